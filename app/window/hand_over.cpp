#include "app/window/hand_over.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLockFile>

#include <sys/stat.h>
#include <unistd.h>

namespace rootscope {
namespace {

constexpr int mostMillisecondsToAnswer = 3000;
constexpr qint64 mostHandoverBytes = 16 << 20;

QStringList handoverKinds() {
    return {"files", "array", "step"};
}

QByteArray jsonLineOf(const Handover& handover) {
    QJsonArray paths;
    for (const QString& path : handover.paths)
        paths << QFileInfo(path).absoluteFilePath(); // The window has a working folder of its own.
    QJsonObject options;
    for (const auto& [name, value] : handover.options.asKeyValueRange())
        options[name] = value;
    const QJsonObject json{
        {"kind", handoverKinds()[static_cast<int>(handover.kind)]}, {"paths", paths}, {"options", options}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

bool makePrivateFolder(const QByteArray& path) {
    mkdir(path.constData(), S_IRWXU);
    struct stat status = {};
    return lstat(path.constData(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == getuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

void serve(QLocalSocket* sender, const std::function<void(const Handover&)>& take) {
    QObject::connect(sender, &QLocalSocket::disconnected, sender, &QObject::deleteLater);
    QObject::connect(sender, &QLocalSocket::readyRead, sender, [sender, take] {
        if (!sender->canReadLine()) {
            if (sender->bytesAvailable() > mostHandoverBytes)
                sender->abort();
            return;
        }
        if (const std::optional<Handover> handover = Handover::parse(sender->readLine())) {
            sender->write("\n");
            take(*handover);
        }
        sender->disconnectFromServer();
    });
}

} // namespace

std::optional<Handover> Handover::parse(const QByteArray& json) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const qsizetype kind = handoverKinds().indexOf(object["kind"].toString());
    const QStringList paths = object["paths"].toVariant().toStringList();
    if (kind < 0 || paths.isEmpty())
        return {};
    Handover handover{static_cast<Kind>(kind), paths};
    const QJsonObject options = object["options"].toObject();
    for (const QString& name : options.keys())
        handover.options[name] = options[name].toVariant().toString();
    return handover;
}

// The Python package's socket_path() finds the same.
QString windowSocket() {
    if (QGuiApplication::platformName() == "offscreen")
        return {};
    const QByteArray runtime = qgetenv("XDG_RUNTIME_DIR");
    const QByteArray folder =
        (access(runtime.constData(), W_OK) == 0 ? runtime : "/tmp") + "/rootscope-" + QByteArray::number(getuid());
    const QByteArray display = qgetenv("DISPLAY") + ' ' + qgetenv("WAYLAND_DISPLAY");
    const QByteArray name = QCryptographicHash::hash(display, QCryptographicHash::Sha256).toHex().left(12);
    return makePrivateFolder(folder) ? QFile::decodeName(folder + '/' + name) : QString();
}

bool handOver(const QString& socket, const Handover& handover) {
    if (socket.isEmpty())
        return false;
    QLocalSocket window;
    window.connectToServer(socket);
    return window.waitForConnected(mostMillisecondsToAnswer) && window.write(jsonLineOf(handover)) > 0 &&
           window.waitForReadyRead(mostMillisecondsToAnswer);
}

HandoverListener::HandoverListener(const QString& socket, const std::function<void(const Handover&)>& take)
    : lock_(std::make_unique<QLockFile>(socket + ".lock")) {
    lock_->setStaleLockTime(0); // It is stale only once its process has ended.
    if (socket.isEmpty() || !lock_->tryLock())
        return;
    QLocalServer::removeServer(socket); // A window that was killed leaves it behind.
    auto* server = new QLocalServer(this);
    server->setListenBacklogSize(1024); // A loop may send many while the window draws one.
    connect(server, &QLocalServer::newConnection, this, [server, take] {
        while (QLocalSocket* sender = server->nextPendingConnection())
            serve(sender, take);
    });
    server->listen(socket);
}

HandoverListener::~HandoverListener() {
    delete findChild<QLocalServer*>(); // Before the lock is free, or it would remove the next window's socket.
}

} // namespace rootscope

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
constexpr qint64 mostDeliveryBytes = 16 << 20;

QStringList deliveryKinds() {
    return {"files", "array", "step"};
}

QByteArray lineOf(const Delivery& delivery) {
    QJsonArray paths;
    for (const QString& path : delivery.paths)
        paths << QFileInfo(path).absoluteFilePath(); // The window has a working folder of its own.
    QJsonObject options;
    for (const auto& [name, value] : delivery.options.asKeyValueRange())
        options[name] = value;
    const QJsonObject json{
        {"kind", deliveryKinds()[static_cast<int>(delivery.kind)]}, {"paths", paths}, {"options", options}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

bool makePrivateFolder(const QByteArray& path) {
    mkdir(path.constData(), S_IRWXU);
    struct stat status = {};
    return lstat(path.constData(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == getuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

void serve(QLocalSocket* sender, const std::function<void(const Delivery&)>& take) {
    QObject::connect(sender, &QLocalSocket::disconnected, sender, &QObject::deleteLater);
    QObject::connect(sender, &QLocalSocket::readyRead, sender, [sender, take] {
        if (!sender->canReadLine()) {
            if (sender->bytesAvailable() > mostDeliveryBytes)
                sender->abort();
            return;
        }
        if (const std::optional<Delivery> delivery = Delivery::parse(sender->readLine())) {
            sender->write("\n");
            take(*delivery);
        }
        sender->disconnectFromServer();
    });
}

} // namespace

std::optional<Delivery> Delivery::parse(const QByteArray& json) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const qsizetype kind = deliveryKinds().indexOf(object["kind"].toString());
    const QStringList paths = object["paths"].toVariant().toStringList();
    if (kind < 0 || paths.isEmpty())
        return {};
    Delivery delivery{static_cast<Kind>(kind), paths};
    const QJsonObject options = object["options"].toObject();
    for (const QString& name : options.keys())
        delivery.options[name] = options[name].toVariant().toString();
    return delivery;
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

bool handOver(const QString& socket, const Delivery& delivery) {
    if (socket.isEmpty())
        return false;
    QLocalSocket window;
    window.connectToServer(socket);
    return window.waitForConnected(mostMillisecondsToAnswer) && window.write(lineOf(delivery)) > 0 &&
           window.waitForReadyRead(mostMillisecondsToAnswer);
}

Receiver::Receiver(const QString& socket, const std::function<void(const Delivery&)>& take)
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

Receiver::~Receiver() {
    delete findChild<QLocalServer*>(); // Before the lock is free, or it would remove the next window's socket.
}

} // namespace rootscope

#pragma once

#include <QMap>
#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

class QLockFile;

// How a second start of the program, and the Python package, reach an open window: by one line of JSON on a local
// socket, which the window answers with an empty line.
namespace rootscope {

/// {"kind": "files", "paths": ["/a/b.jpg"], "options": {"method": "exact"}}
struct Handover {
    enum class Kind {
        Files, ///< Whatever can be opened.
        Array, ///< One file of features, with options.
        Step,  ///< The same, as the newest of the series in its folder.
    };

    Kind kind = Kind::Files;
    QStringList paths;
    QMap<QString, QString> options;

    static std::optional<Handover> parse(const QByteArray& json);
};

/// Of this user and display, in a folder that nobody else can enter. Empty if there is no such folder, or no display.
QString windowSocket();

/// Whether a window has taken it.
bool handOver(const QString& socket, const Handover& handover);

/// Listens while it lives, unless another window does.
class HandoverListener : public QObject {
public:
    HandoverListener(const QString& socket, const std::function<void(const Handover&)>& take);
    ~HandoverListener() override;

private:
    std::unique_ptr<QLockFile> lock_;
};

} // namespace rootscope

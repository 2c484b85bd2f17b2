#pragma once

#include "engine/core/progress.h"

#include <QByteArray>
#include <QMap>
#include <QUrl>

namespace rootscope {

struct HttpReply {
    int status = 0;                       ///< Zero if no answer came.
    QMap<QByteArray, QByteArray> headers; ///< By lower-case name.
    QString failure;                      ///< Why the answer is missing or incomplete.
};

struct HttpRequest {
    QUrl url;
    QByteArray token; ///< Sent to the URL's own origin only, never where a redirect leads elsewhere.
    qint64 from = 0;  ///< The first byte wanted.
};

/// Follows redirects within the origin, and stops at one that leaves it: the hub describes a file in that reply.
HttpReply httpHead(const HttpRequest& request, const Progress& progress);

/// Hands over the body of a successful reply piece by piece, with that reply's status.
HttpReply httpGet(const HttpRequest& request, const std::function<void(int status, const QByteArray&)>& receive,
                  const Progress& progress);

} // namespace rootscope

#include "engine/io/http.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace rootscope {
namespace {

using Receiver = std::function<void(int, const QByteArray&)>;

QUrl originOf(const QUrl& url) {
    return url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

/// A HEAD request if there is no receiver.
HttpReply exchange(const QUrl& url, const HttpRequest& wanted, const Receiver& receive, const Progress& progress) {
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(receive ? 120'000 : 30'000);
    request.setRawHeader("Accept-Encoding", "identity"); // Sizes and ranges then refer to the file itself.
    if (!wanted.token.isEmpty() && originOf(url) == originOf(wanted.url))
        request.setRawHeader("Authorization", "Bearer " + wanted.token);
    if (wanted.from > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(wanted.from) + '-');

    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(receive ? network.get(request) : network.head(request));
    const auto status = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
    // The loop only waits. Exceptions must not pass through it, so the work is done between its runs.
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    tick.start(30);
    while (!reply->isFinished()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        progress.checkpoint();
        if (receive && status() / 100 == 2 && reply->isReadable())
            receive(status(), reply->readAll());
    }
    HttpReply result{status(), {}, reply->error() == QNetworkReply::NoError ? QString() : reply->errorString()};
    for (const auto& [name, value] : reply->rawHeaderPairs())
        result.headers[name.toLower()] = value;
    return result;
}

HttpReply follow(const HttpRequest& request, const Receiver& receive, const Progress& progress) {
    // Qt's networking needs an application object, which a program that uses the engine alone may not have made.
    static int noArguments = 0;
    [[maybe_unused]] static const auto* const application =
        QCoreApplication::instance() != nullptr ? nullptr : new QCoreApplication(noArguments, nullptr);
    QUrl url = request.url;
    for (int redirects = 0; redirects < 10; ++redirects) {
        HttpReply reply = exchange(url, request, receive, progress);
        url = url.resolved(QUrl::fromEncoded(reply.headers.value("location")));
        if (reply.status / 100 != 3 || (!receive && originOf(url) != originOf(request.url)))
            return reply;
        if (url.scheme() != "https" && url.scheme() != request.url.scheme())
            break;
    }
    return {.failure = "unsafe or endless redirection"};
}

} // namespace

HttpReply httpHead(const HttpRequest& request, const Progress& progress) {
    return follow(request, {}, progress);
}

HttpReply httpGet(const HttpRequest& request, const Receiver& receive, const Progress& progress) {
    return follow(request, receive, progress);
}

} // namespace rootscope

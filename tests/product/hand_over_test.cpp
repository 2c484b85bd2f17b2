// What a second start of the program, and the Python package, hand to an open window.
#include "app/window/inbox.h"
#include "tests/support/window_driver.h"
#include "widgets/panels/photo_list.h"

#include <future>

namespace rootscope::testing {
namespace {

QString arrayFile(const QString& name, const std::vector<int64_t>& shape = {40, 4, 5}) {
    Array array{shape, std::vector<float>(std::reduce(shape.begin(), shape.end(), int64_t{1}, std::multiplies()))};
    QRandomGenerator random(qHash(name));
    std::ranges::generate(array.values, [&] { return static_cast<float>(random.generateDouble()); });
    return featureFile(name, array);
}

struct ServedWindow : WindowDriver {
    ServedWindow() : WindowDriver({arrayFile("opened/first.npy")}) {}

    void deliver(Handover::Kind kind, const QString& path, const QMap<QString, QString>& options = {}) {
        inbox.take({kind, {path}, options});
        settle();
    }
    QString step(const QString& series, int number, const QMap<QString, QString>& options = {}) {
        QString path = arrayFile(QString("%1/%1-%2.npy").arg(series).arg(number));
        deliver(Handover::Kind::Step, path, options);
        return path;
    }
    QString shownPath() { return qt(shown().source.path); }

    Inbox inbox{window};
};

} // namespace

class HandOverTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFirstWindowListens() {
        const QTemporaryDir folder;
        const QString socket = folder.filePath("socket");
        const Handover sent{Handover::Kind::Step, {"/a/ünï\ncode.npy"}, {{"grid", "2x3"}}};
        const auto isTaken = [&] {
            std::future<bool> answer = std::async(std::launch::async, [&] { return handOver(socket, sent); });
            std::ignore = QTest::qWaitFor(
                [&] { return answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }, 60'000);
            return answer.get();
        };
        QVERIFY(!isTaken());
        QList<Handover> received;
        {
            const HandoverListener first(socket, [&](const Handover& handover) { received << handover; });
            std::ignore = HandoverListener(socket, [](const Handover&) { QFAIL("The second window listens."); });
            QVERIFY(isTaken());
        }
        QVERIFY(!isTaken());
        QCOMPARE(received.size(), 1);
        QCOMPARE(received[0].kind, sent.kind);
        QCOMPARE(received[0].paths, sent.paths);
        QCOMPARE(received[0].options, sent.options);
    }

    void aSeriesIsFollowedUntilTheUserGoesBack() {
        ServedWindow served;
        auto* list = served.window.findChild<PhotoList*>();
        const QString first = served.step("run", 9, {{"iterations", "3"}});
        served.window.workspace().session.set("iterations", "7");
        const QString second = served.step("run", 10, {{"iterations", "3"}});
        QCOMPARE(served.shownPath(), second);
        QCOMPARE(served.shown().setting.method.iterations, 7);

        QTRY_COMPARE(list->paths(), QStringList({first, second}));
        list->step(-1);
        const QString third = served.step("run", 11);
        QCOMPARE(served.shownPath(), first);
        QTRY_COMPARE(list->paths(), QStringList({first, second, third}));
        list->step(2);
        const QString fourth = served.step("run", 12);
        QCOMPARE(served.shownPath(), fourth);
    }

    void aStepThatFailsDoesNotEndTheSeries() {
        ServedWindow served;
        const QString sound = served.step("diverging", 0);
        served.deliver(Handover::Kind::Step, featureFile("diverging/diverging-1.npy", {{1, 1, 2}, {1, NAN}}));
        VERIFY_CONTAINS(served.message(), "NaN");
        QCOMPARE(served.shownPath(), sound);
        const QString next = served.step("diverging", 2);
        QCOMPARE(served.shownPath(), next);
        QVERIFY(!served.window.findChild<MessageBar*>()->isVisible());
    }

    void ofABurstTheFirstAndTheLastAreDrawn() {
        ServedWindow served;
        QStringList drawn;
        connect(&served.window.workspace().explorer, &Explorer::updated, this, [&] { drawn << served.shownPath(); });
        QStringList paths;
        for (int i = 0; i < 5; ++i)
            paths << arrayFile(QString("burst/%1.npy").arg(i));
        for (const QString& path : paths)
            served.inbox.take({Handover::Kind::Array, {path}});
        QTRY_COMPARE(served.shownPath(), paths.back());
        QVERIFY(drawn.contains(paths.front()));
        QVERIFY(!drawn.contains(paths[2]));
        served.window.workspace().explorer.disconnect(this);
    }

    void optionsLastForTheirArrayAlone() {
        ServedWindow served;
        served.deliver(Handover::Kind::Array, arrayFile("arrays/tokens.npy", {12, 40}), {{"grid", "3x4"}});
        VERIFY_CONTAINS(served.shownPath(), "tokens.npy");
        served.deliver(Handover::Kind::Array, arrayFile("arrays/map.npy"));
        VERIFY_CONTAINS(served.shownPath(), "map.npy");
        QVERIFY(!served.shown().setting.model.arrangement.grid);

        served.deliver(Handover::Kind::Array, arrayFile("arrays/other.npy"), {{"colour", "red"}});
        VERIFY_CONTAINS(served.message(), "no option colour");
        served.deliver(Handover::Kind::Array, arrayFile("arrays/other.npy"), {{"iterations", "99"}});
        VERIFY_CONTAINS(served.message(), "iterations");
        VERIFY_CONTAINS(served.shownPath(), "map.npy");
    }
};

const Suite handOverSuite("hand_over", make<HandOverTest>);

} // namespace rootscope::testing

#include "hand_over_test.moc"

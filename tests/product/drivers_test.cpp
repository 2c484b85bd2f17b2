// The real program on machines whose driver is a stub.
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rootscope::testing {
namespace {

/// See tests/stubs/driver.cpp.
QStringList withDriver(const QString& answers) {
    return {"LD_LIBRARY_PATH=" STUB_DRIVER_DIR, "STUB_DRIVER=" + answers, "XDG_CACHE_HOME=" + scratch(answers)};
}

/// A file that does not load hides any real driver.
QStringList withoutDriver() {
    return {"LD_LIBRARY_PATH=" + QFileInfo(writeFile("no driver/libcuda.so.1", "")).path()};
}

QStringList inspecting(const QString& device) {
    return {"inspect",
            seededPhoto("a.png", 1),
            seededPhoto("b.png", 2),
            "--json",
            "--model",
            seededModel(),
            "--size",
            "64",
            "--device",
            device};
}

QString deviceOf(const Outcome& outcome) {
    return QJsonDocument::fromJson(outcome.out.toUtf8())[1]["device"].toString();
}

} // namespace

class DriversTest : public QObject {
    Q_OBJECT

private slots:
    void aGpuThatCannotBeUsedIsLeftWithTheReason_data() {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("reason");
        QTest::newRow("old driver") << "12040 0 86"
                                    << "supports CUDA 12.4, not 13. Install NVIDIA's driver 580";
        QTest::newRow("old card") << "13000 0 61"
                                  << "Stub 0 has compute capability 6.1";
        QTest::newRow("both old") << "11080 0 70"
                                  << "compute capability 7.0";
        QTest::newRow("does not start") << "13000 803"
                                        << "does not start (the stub was told to fail)";
        // By the machine, either its libraries are missing or they fail the check.
        QTest::newRow("promises, and cannot compute") << "13000 0 61 90"
                                                      << "The GPU cannot be used, as ";
    }

    void aGpuThatCannotBeUsedIsLeftWithTheReason() {
        QFETCH(QString, driver);
        QFETCH(QString, reason);
        const Outcome automatic = run(inspecting("auto"), withDriver(driver));
        QCOMPARE(automatic.status, 0);
        QCOMPARE(deviceOf(automatic), "cpu");
        VERIFY_CONTAINS(automatic.errors, reason);
        QCOMPARE(automatic.errors.count('\n'), 1);

        const Outcome named = run(inspecting("cuda"), withDriver(driver));
        QCOMPARE(named.status, 1);
        VERIFY_CONTAINS(named.errors, reason);

        const Outcome doctor = run({"doctor"}, withDriver(driver));
        QCOMPARE(doctor.status, 1);
        VERIFY_CONTAINS(doctor.out, reason);
        VERIFY_CONTAINS(doctor.out.simplified(), "Runs on cpu");

        // What stops ./run engine from passing on the CPU alone.
        QCOMPARE(
            run({"gpu"}, withDriver(driver), QCoreApplication::applicationDirPath() + "/rootscope-engine-bench").status,
            1);
    }

    void theDoctorListsTheDriverAndEachCard() {
        const QJsonDocument report =
            QJsonDocument::fromJson(run({"doctor", "--json"}, withDriver("12020 0 61 86")).out.toUtf8());
        QCOMPARE(report["driver_cuda"].toString(), "12.2");
        QCOMPARE(report["cards"][1].toObject(),
                 QJsonObject({{"name", "Stub 1"}, {"capability", "8.6"}, {"memory", qint64{8} << 30}}));
        // The second card is the one that would serve, and no more than the driver was loaded to find out that it
        // cannot.
        VERIFY_CONTAINS(report["problem"].toString(), "driver 580");
        QCOMPARE(report["libraries"].toArray().toVariantList().count(STUB_DRIVER_DIR "/libcuda.so.1"), 1);
        QVERIFY(!report.toJson().contains("libtorch_cuda"));
        VERIFY_CONTAINS(run({"doctor", "--device", "cuda:2"}, withDriver("13000 0 86 86")).out, "the last is cuda:1");
    }

    void withNoCardTheCpuIsUsedInSilence() {
        if (QFile::exists("/dev/nvidiactl"))
            QSKIP("This machine has a card, which would be reported.");
        for (const QStringList& machine : {withoutDriver(), withDriver("13000 100")}) {
            const Outcome outcome = run(inspecting("auto"), machine);
            QCOMPARE(deviceOf(outcome), "cpu");
            QCOMPARE(outcome.errors, "");
            QCOMPARE(run({"doctor"}, machine).status, 0);
            VERIFY_CONTAINS(run(inspecting("cuda"), machine).errors, "CUDA is not available");
        }
    }

    void theCpuByNameNeverLoadsTheDriver() {
        const auto loadsDriver = [](const QString& device) {
            return run(inspecting(device), withDriver("13000 803") << "LD_DEBUG=files").errors.contains("libcuda.so.1");
        };
        QVERIFY(loadsDriver("auto"));
        QVERIFY(!loadsDriver("cpu"));
    }

    void cudaIsFetchedOnlyForADriverAndCardThatRunIt() {
        const QMap<QString, int> statusFor{{"echo 580.65.06, 8.6", 0},
                                           {"echo 595.1, 6.1; echo 595.1, 12.0", 0},
                                           {"echo 550.54.15, 8.6", 1},
                                           {"echo 580.65.06, 7.0", 1},
                                           {"echo Failed to initialize NVML; exit 18", 1}};
        for (const QString& answer : statusFor.keys()) {
            const QString script = "nvidia-smi() { " + answer + "; }; source \"$0\"; wants_cuda";
            QCOMPARE(run({"-c", script, TEST_DATA "/../../packaging/setup/functions.sh"}, {"ROOTSCOPE_CUDA="}, "bash")
                         .status,
                     statusFor[answer]);
        }
    }
};

const Suite driversSuite("drivers", make<DriversTest>);

} // namespace rootscope::testing

#include "drivers_test.moc"

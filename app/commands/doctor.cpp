#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/failure.h"
#include "engine/analysis/analyzer.h"
#include "engine/analysis/diagnosis.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rootscope {
namespace {

QJsonObject asJson(const Diagnosis& found) {
    QJsonArray cards;
    for (const Card& card : found.driver.cards)
        cards.append(QJsonObject{
            {"name", qt(card.name)}, {"capability", qt(card.capabilityText())}, {"memory", qint64{card.memory}}});
    QJsonArray libraries;
    for (const std::string& path : found.libraries)
        libraries.append(qt(path));
    return {{"threads", found.threads},
            {"vectors", qt(found.vectors)},
            {"libtorch", qt(found.libTorch)},
            {"driver_cuda", found.driver.present ? qt(found.driver.cudaVersion()) : QJsonValue()},
            {"cards", cards},
            {"libraries", libraries},
            {"distance", found.distance ? *found.distance : QJsonValue()},
            {"device", qt(found.device)},
            {"problem", found.obstacle ? translated(*found.obstacle) : QJsonValue()}};
}

void printDiagnosis(const Diagnosis& found) {
    QList<QStringList> rows{{"Processor", QString("%1 threads, %2").arg(found.threads).arg(qt(found.vectors))},
                            {"LibTorch", qt(found.libTorch)},
                            {"Driver", found.driver.present
                                           ? "NVIDIA's, for CUDA up to " + qt(found.driver.cudaVersion())
                                           : "None of NVIDIA's"}};
    for (size_t index = 0; index < found.driver.cards.size(); ++index) {
        const Card& card = found.driver.cards[index];
        rows.append({QString("cuda:%1").arg(index), QString("%1, compute capability %2, %3 GiB")
                                                        .arg(qt(card.name), qt(card.capabilityText()),
                                                             QString::number(qRound(card.memory / 0x1p30)))});
    }
    for (const std::string& path : found.libraries)
        rows.append({&path == found.libraries.data() ? "Libraries" : "", qt(path)});
    if (found.distance)
        rows.append(
            {"Check", QString("Passed: the GPU's results are within %1 of the CPU's").arg(*found.distance, 0, 'e', 0)});
    rows.append({"Runs on", qt(found.device)});
    printTable(rows, 2);
    if (found.obstacle)
        print('\n' + translated(*found.obstacle));
}

} // namespace

int doctorCommand(const QStringList& words) {
    const Arguments arguments(words, "doctor",
                              "Reports the processor, driver, cards and libraries, checks the GPU against the CPU, and "
                              "says what to do if it cannot be used. The status is then 1.",
                              {"device"}, {{"json", "Print the report as JSON."}});
    std::ignore = arguments.positional(0, 0);
    Analyzer analyzer;
    const Diagnosis found = diagnose(arguments.setting(analyzer).model.device);
    if (arguments.has("json"))
        printJson(asJson(found));
    else
        printDiagnosis(found);
    return found.obstacle ? 1 : 0;
}

} // namespace rootscope

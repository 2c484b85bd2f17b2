#pragma once

#include "app/recipe/recipe.h"
#include "engine/core/array.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

// Everything is made afresh under one temporary folder: the tests need no network, no GPU and no trained weights.
namespace rootscope::testing {

/// Declaring one makes a test class known by its name.
struct Suite {
    Suite(const char* name, QObject* (*make)());
};

template <class Test>
QObject* make() {
    return new Test;
}

/// A path under the temporary folder, with its folders made.
QString scratch(const QString& name);
QString writeFile(const QString& name, const QByteArray& bytes);
QByteArray readFile(const QString& path);

/// A small ResNet with ten classes, whose last feature map has 512 channels.
QString seededModel(unsigned seed = 1);
QImage seededImage(unsigned seed, QSize size = {240, 160});
QString seededPhoto(const QString& name, unsigned seed, QSize size = {240, 160});
QString featureFile(const QString& name, const Array& array);
Array readArray(const QString& path);

/// A folder for each of red, green and blue, with so many photos of random shapes under that tint. They are numbered
/// from the seed on.
void tintedClasses(const QString& folder, int perClass, unsigned seed, int tint = 110);

/// In CUB's layout: gulls 1 to 4 and terns 5 to 8, the even ones for testing. Each has a box on its left half, a
/// visible part at (30, 20) and a hidden one. Gives the folder.
QString tinyCub(const QString& folder);

/// Every file below a folder, with its content.
QMap<QString, QByteArray> filesBelow(const QString& folder);

/// The small ResNet at 128 pixels, on the CPU.
Setting smallSetting();
Request smallRequest(const QString& photo);
Recipe smallRecipe(const QStringList& photos, const QString& view = "overview");
/// The same as options.
QStringList smallOptions();

struct Outcome {
    int status;
    QString out, errors;
};

/// Runs the real program, or another.
Outcome run(const QStringList& arguments, const QStringList& environment = {}, const QString& program = {});

/// A command within this process, which is quicker than to start the program. The folder is the same.
Outcome runHere(const QStringList& arguments);

/// What it prints with --json.
QJsonDocument jsonOf(const QStringList& arguments);

/// A safetensors file again, with its metadata edited.
QByteArray withMetadata(const QString& path, const std::function<void(std::map<std::string, std::string>&)>& edit);

/// The line that the work's failure would be reported with; empty if it succeeds.
QString failureOf(const std::function<void()>& work);

} // namespace rootscope::testing

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = text;                                                                                   \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

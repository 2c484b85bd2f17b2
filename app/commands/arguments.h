#pragma once

#include "app/recipe/recipe.h"

#include <QCommandLineParser>

namespace rootscope {

class Analyzer;

/// One command's arguments. Wrong usage throws a UsageError.
class Arguments {
public:
    /// Which of a recipe's options the command takes.
    enum class Takes { Request, Recipe };

    /// `words` starts with the command's name. Prints the help and exits if asked to.
    Arguments(const QStringList& words, const QString& usage, const QString& description, Takes takes,
              const QList<QCommandLineOption>& own = {});

    [[nodiscard]] bool has(const QString& name) const { return parser_.isSet(name); }
    [[nodiscard]] QString value(const QString& name) const { return parser_.value(name); }
    [[nodiscard]] QStringList values(const QString& name) const { return parser_.values(name); }
    [[nodiscard]] int number(const QString& name, int least, int most) const;
    [[nodiscard]] QStringList positional(qsizetype least, qsizetype most = std::numeric_limits<int>::max()) const;

    /// The given settings with the options applied. An option that is repeated multiplies them.
    /// A head or a second-order checkpoint named here supplies the defaults.
    [[nodiscard]] std::vector<Request> settings(Analyzer& analyzer,
                                                const std::vector<Request>& base = {Request()}) const;
    /// For commands that take each option once.
    [[nodiscard]] Request setting(Analyzer& analyzer) const;
    void applyTo(View& view, Composition& composition) const;

private:
    QCommandLineParser parser_;
};

} // namespace rootscope

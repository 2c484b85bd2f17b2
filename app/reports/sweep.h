#pragma once

#include "app/recipe/recipe.h"

namespace rootscope {

/// Settings that differ in nothing but the option on the axis.
struct SweepLine {
    QString name;
    int style = 0;
    Marks marks = Marks::LineAndDots;
    std::vector<size_t> settings;
    std::vector<double> x;
};

/// Settings, laid out along one axis.
struct Sweep {
    Axis axis;
    std::vector<SweepLine> lines;
};

/// The option that the settings are best plotted against; empty if they are all one.
QString sweptOption(const std::vector<Setting>& settings);

Sweep sweepOf(const std::vector<Setting>& settings, const QString& option);

/// What sets a setting's features apart from the others'; empty if all have the same. Markup.
QString describeFeaturesAmong(const Setting& setting, std::vector<Setting> all);

} // namespace rootscope

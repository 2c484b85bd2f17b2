#pragma once

#include "engine/analysis/analyzer.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace rootscope {

/// Chooses an option to vary, and its values.
class SweepChooser : public QWidget {
    Q_OBJECT

public:
    /// Gives the settings, off the GUI thread, as that may open models. It is told one of the inputs.
    using Settings = std::function<std::vector<Setting>(const std::string& example, Analyzer&, const Progress&)>;

    /// Of those that it knows, only the named options are offered.
    explicit SweepChooser(const QStringList& options);

    /// Empty if nothing is to vary.
    [[nodiscard]] QString option() const;
    /// Each of the bases with each value. Throws a UsageError for a value that will not do.
    [[nodiscard]] Settings varying(const std::vector<Setting>& bases) const;

private:
    QComboBox* option_;
    QLineEdit* values_;
};

} // namespace rootscope

#pragma once

#include <QComboBox>
#include <QCoreApplication>

namespace marrow {

/// A choice among the installed presets and any preset file.
class PresetBox final : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(marrow::PresetBox)

public:
    /// With `offerNone`, the first entry keeps the rig as it is.
    explicit PresetBox(bool offerNone);

    /// A name or a file, for `loadPreset`; empty for none.
    [[nodiscard]] QString preset() const { return chosen_; }
    void choose(const QString& nameOrFile);

    std::function<void()> changed;

private:
    void pickFile();

    QString chosen_;
};

} // namespace marrow

#pragma once

#include "core/io/write.h"

#include <QCoreApplication>
#include <QGroupBox>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSettings;

namespace marrow {

/// The name and licence terms of a VRM avatar.
class VrmForm final : public QGroupBox {
    Q_DECLARE_TR_FUNCTIONS(marrow::VrmForm)

public:
    /// Starts from what `remember` last stored, or else from the strictest terms.
    explicit VrmForm(const QSettings& settings);

    [[nodiscard]] VrmMeta meta() const;
    /// All but the avatar's name, which belongs to one character.
    void remember(QSettings& settings) const;

private:
    QLineEdit *name_, *author_;
    QComboBox *users_, *commerce_, *changes_;
    QCheckBox *credit_, *sharing_;
};

} // namespace marrow

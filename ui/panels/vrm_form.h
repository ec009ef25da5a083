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

    /// Shows the scene's own name, authors and terms, where it has them. Nothing changes while they are the same.
    void startFrom(const Scene& scene);

    [[nodiscard]] VrmMeta meta() const;
    /// All but the avatar's name, which belongs to one character, and what came from its file.
    void remember(QSettings& settings) const;

private:
    void display(const VrmMeta& terms);

    QLineEdit *name_, *author_;
    QComboBox *users_, *commerce_, *changes_;
    QCheckBox *credit_, *sharing_;
    VrmMeta usual_, own_; ///< The user's last terms, and the scene's.
    bool hasOwnTerms_ = false;
};

} // namespace marrow

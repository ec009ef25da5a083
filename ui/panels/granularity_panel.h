#pragma once

#include "core/model/rig.h"

#include <QCoreApplication>
#include <QWidget>
#include <memory>
#include <optional>

class QLabel;
class QSlider;

namespace marrow {

struct CreatureAnalysis;
struct Workspace;

/// The slider that gives a creature fewer or more joints. The skeleton follows it at once, and one drag is one undo
/// step. Joints that the user has placed stay.
class GranularityPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::GranularityPanel)

public:
    explicit GranularityPanel(Workspace& workspace);

private:
    void moved();
    void recut(const std::shared_ptr<const CreatureAnalysis>& analysis);
    void commit();
    void showDocument();

    Workspace& workspace_;
    QSlider* slider_;
    QLabel* status_;
    std::optional<Rig> before_; ///< As it was when the present change began.
};

} // namespace marrow

#pragma once

#include "core/animation/swing.h"

#include <QElapsedTimer>
#include <QTimer>

namespace marrow {

class Document;

/// Swings the document's chains as its pose changes, and for as long afterwards as they move. Only in Mode::Pose.
/// Make it before whatever draws the pose, so that no frame is drawn without the swing.
class LiveSwing final : public QObject {
public:
    explicit LiveSwing(Document& document);

    [[nodiscard]] bool isOn() const { return on_; }
    void setOn(bool on);

private:
    void follow();
    void advance();
    void stop();

    Document& document_;
    bool on_ = true;
    std::optional<Swing> atRest_, swing_; ///< The first is kept for as long as the rig is the same.
    Pose stepped_, swung_;                ///< What the last step took and gave.
    float owed_ = 0, calm_ = 0;           ///< Seconds that are not yet stepped, and since the pose last changed.
    QElapsedTimer clock_;
    QTimer ticker_;
};

} // namespace marrow

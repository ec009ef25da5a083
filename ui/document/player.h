#pragma once

#include "core/model/clip.h"

#include <QElapsedTimer>
#include <QTimer>
#include <memory>

namespace marrow {

class Document;

/// Poses the document from a clip, in a loop. It lets go of the clip when the joints are edited or renumbered.
class Player final : public QObject {
    Q_OBJECT

public:
    explicit Player(Document& document);

    /// A clip of the document's skeleton, shown paused at its start. Null returns to the bind pose.
    void setClip(std::shared_ptr<const Clip> clip);
    [[nodiscard]] const std::shared_ptr<const Clip>& clip() const { return clip_; }

    void setPlaying(bool playing);
    [[nodiscard]] bool playing() const { return ticker_.isActive(); }
    void seek(float seconds);
    [[nodiscard]] float seconds() const { return seconds_; }

Q_SIGNALS:
    void changed(); ///< The clip, or whether it plays.
    void moved();

private:
    void tick();

    Document& document_;
    std::shared_ptr<const Clip> clip_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    float seconds_ = 0;
};

} // namespace marrow

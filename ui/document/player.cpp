#include "ui/document/player.h"

#include "core/model/face_shapes.h"
#include "ui/document/document.h"

namespace marrow {

Player::Player(Document& document) : document_(document) {
    ticker_.setInterval(16);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::poseChanged, this, [this] {
        if (clip_ && document_.pose().empty()) setClip(nullptr);
    });
}

void Player::setClip(std::shared_ptr<const Clip> clip) {
    ticker_.stop();
    clip_ = std::move(clip);
    seek(0);
    Q_EMIT changed();
}

void Player::setPlaying(bool playing) {
    if (playing == this->playing() || !clip_) return;
    sinceTick_.start();
    playing ? ticker_.start() : ticker_.stop();
    Q_EMIT changed();
}

void Player::seek(float seconds) {
    seconds_ = clip_ ? std::clamp(seconds, 0.0f, clip_->duration()) : 0;
    document_.setPose(clip_ ? poseAt(*clip_, document_.rig().skeleton.size(), seconds_) : Pose{});
    document_.setExpression(clip_ ? morphWeightsAt(*clip_, *document_.rig().scene, seconds_) : MorphWeights{});
    Q_EMIT moved();
}

void Player::tick() {
    const float duration = clip_->duration();
    const float elapsed = static_cast<float>(sinceTick_.restart()) / 1000;
    seek(duration > 0 ? std::fmod(seconds_ + elapsed, duration) : 0);
}

} // namespace marrow

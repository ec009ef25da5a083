#include "ui/viewport/live_swing.h"

#include "ui/document/document.h"

namespace marrow {
namespace {

Pose poseBetween(const Pose& from, Pose to, float share) {
    for (size_t joint = 0; joint < to.size(); ++joint)
        to[joint] = {from[joint].rotation.slerp(share, to[joint].rotation),
                     from[joint].translation + share * (to[joint].translation - from[joint].translation),
                     to[joint].scale};
    return to;
}

/// A test pose, or a clip that starts again from where it set out.
bool isJump(const Pose& from, const Pose& to, float size) {
    for (size_t joint = 0; joint < to.size(); ++joint)
        if (from[joint].rotation.angularDistance(to[joint].rotation) > radians(75) ||
            (from[joint].translation - to[joint].translation).norm() > size / 3)
            return true;
    return false;
}

float spanOf(const Skeleton& skeleton) {
    Box box;
    for (const Joint& joint : skeleton.joints) box.extend(joint.position);
    return box.sizes().maxCoeff();
}

} // namespace

LiveSwing::LiveSwing(Document& document) : document_(document) {
    ticker_.setInterval(16);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &LiveSwing::advance);
    connect(&document, &Document::poseChanged, this, &LiveSwing::follow);
    connect(&document, &Document::modeChanged, this, &LiveSwing::follow);
    connect(&document, &Document::rigChanged, this, [this] {
        atRest_.reset();
        stop();
        follow();
    });
}

void LiveSwing::setOn(bool on) {
    on_ = on;
    follow();
}

void LiveSwing::stop() {
    ticker_.stop();
    if (std::exchange(swing_, std::nullopt)) document_.showSwing({});
}

void LiveSwing::follow() {
    if (!on_ || document_.mode() != Mode::Pose || document_.pose().empty()) return stop();
    if (!atRest_) atRest_.emplace(document_.rig());
    if (atRest_->empty()) return;
    if (!ticker_.isActive()) clock_.start();
    calm_ = 0;
    ticker_.start(); // Anew, so that it only fires when no pose comes.
    advance();
}

void LiveSwing::advance() {
    constexpr int mostSteps = 6;
    constexpr float longestCalm = 3;
    const Skeleton& skeleton = document_.rig().skeleton;
    const float span = spanOf(skeleton);
    Pose pose = document_.pose();
    pose.resize(skeleton.joints.size());
    if (!swing_ || isJump(stepped_, pose, span)) {
        swing_ = atRest_;
        swing_->settleIn(stepped_ = pose);
        owed_ = Swing::stepSeconds;
    }
    // A machine that is behind lets the swing go slower rather than fall further behind.
    owed_ = std::min(owed_ + static_cast<float>(clock_.restart()) / 1000, mostSteps * Swing::stepSeconds);
    const int steps = static_cast<int>(owed_ / Swing::stepSeconds + 0.25f);
    for (int step = 1; step <= steps; ++step)
        swung_ = swing_->step(poseBetween(stepped_, pose, static_cast<float>(step) / static_cast<float>(steps)));
    if (steps > 0) stepped_ = pose;
    owed_ -= static_cast<float>(steps) * Swing::stepSeconds;
    calm_ += static_cast<float>(steps) * Swing::stepSeconds;
    if (calm_ > longestCalm || (calm_ > 0.2f && swing_->stir() < 2e-5f * span)) ticker_.stop();
    for (const SpringChain& chain : swing_->springs().chains)
        for (const int joint : chain.joints) pose[joint].rotation = swung_[joint].rotation;
    document_.showSwing(std::move(pose));
}

} // namespace marrow

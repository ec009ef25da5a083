#include "ui/panels/clip_thumbnail.h"

#include "core/animation/body_axes.h"
#include "core/animation/sampling.h"
#include "core/model/humanoid.h"

#include <QPainter>

namespace marrow {
namespace {

constexpr float longestSeconds = 6;
constexpr size_t mostBones = 80;

/// Each joint that is drawn, and the one that its line comes from. Fingers and controls would only be clutter.
std::vector<std::pair<int, int>> bonesOf(const Skeleton& skeleton) {
    const bool hasRoles = skeleton.findRole("pelvis") >= 0;
    const auto isDrawn = [&](const Joint& joint) {
        return !hasRoles ||
               !(joint.role.empty() || joint.role == "root" || joint.kind == JointKind::Twist || isFinger(joint.role));
    };
    std::vector<std::pair<int, int>> bones;
    for (int joint = 0; joint < skeleton.size() && bones.size() < mostBones; ++joint) {
        int above = skeleton.joints[joint].parent;
        while (above >= 0 && !isDrawn(skeleton.joints[above])) above = skeleton.joints[above].parent;
        if (above >= 0 && isDrawn(skeleton.joints[joint])) bones.emplace_back(joint, above);
    }
    return bones;
}

} // namespace

ClipThumbnail::ClipThumbnail(const Clip& clip, const Skeleton& skeleton) {
    const auto bones = bonesOf(skeleton);
    if (bones.empty()) return;
    for (const auto& bone : bones) far_.push_back(sideOf(skeleton.joints[bone.first].role) == Side::Left);
    const Quat view = pitch(8) * yaw(isHumanoid(skeleton) ? 55 : 70) * uprightOf(skeleton);
    auto times = frameTimes(std::min(clip.duration(), longestSeconds), framesPerSecond);
    if (times.size() > 1) times.pop_back();
    Eigen::AlignedBox2f box;
    for (const float seconds : times) {
        const auto frames = posedFrames(skeleton, poseAt(clip, skeleton.size(), seconds));
        const float middle = (view * frames[bones[0].second].translation()).x(); // The camera keeps pace.
        for (const auto& bone : bones)
            for (const int joint : {bone.first, bone.second}) {
                const Vec3 seen = view * frames[joint].translation();
                box.extend(ends_.emplace_back(seen.x() - middle, -seen.y()));
            }
    }
    const float size = box.sizes().maxCoeff();
    for (Vec2& end : ends_) end = (end - box.center()) / size + Vec2(0.5f, 0.5f);
    if (!(size > 0 && std::isfinite(size))) ends_.clear();
}

void ClipThumbnail::paint(QPainter& painter, const QRectF& square, int frame, const QColor& colour) const {
    if (isEmpty()) return;
    const size_t each = 2 * far_.size(), first = static_cast<size_t>(frame) % (ends_.size() / each) * each;
    const auto at = [&](size_t index) {
        return square.topLeft() + QPointF(ends_[first + index].x(), ends_[first + index].y()) * square.width();
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, square.width() / 28, Qt::SolidLine, Qt::RoundCap));
    for (size_t bone = 0; bone < far_.size(); ++bone) {
        painter.setOpacity(far_[bone] ? 0.45 : 1);
        painter.drawLine(at(2 * bone), at(2 * bone + 1));
    }
    painter.restore();
}

} // namespace marrow

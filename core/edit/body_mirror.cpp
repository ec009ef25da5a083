#include "core/edit/body_mirror.h"

#include "core/edit/mirror.h"

namespace marrow {
namespace {

/// Reflects, and then turns and stretches one bone onto the other.
Affine ontoTwin(const Mat3& reflection, const Vec3& from, const Vec3& to, const Vec3& twinFrom, const Vec3& twinTo) {
    const Vec3 span = to - from, twinSpan = twinTo - twinFrom, along = span.normalized();
    const float stretch = span.norm() > 0 ? std::clamp(twinSpan.norm() / span.norm(), 0.5f, 2.0f) : 1;
    Affine map(Mat3(rotationBetween(reflection * span, twinSpan).toRotationMatrix() * reflection *
                    (Mat3::Identity() + (stretch - 1) * along * along.transpose())));
    map.translation() = twinFrom - map.linear() * from;
    return map;
}

} // namespace

BodyMirror::BodyMirror(const Skeleton& skeleton, const PaintSurface& surface) : surface_(surface) {
    const Mat3 reflection = bodyReflection(skeleton).linear();
    const auto& joints = skeleton.joints;
    std::vector<int> twins;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int twin = twins.emplace_back(mirrorJoint(skeleton, joint));
        twins_.push_back(twin >= 0 && joints[twin].carriesWeight() ? twin : joint);
    }
    Box box;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const Joint& own = joints[joint];
        if (own.kind == JointKind::Control || own.kind == JointKind::Twist) continue;
        box.extend(own.position);
        const int base = own.parent >= 0 && joints[own.parent].carriesWeight() ? own.parent : joint;
        Bone& bone = bones_.emplace_back(Bone{joints[base].position, own.position, sideOf(joints[base])});
        if (twins[base] < 0 || twins[joint] < 0) continue;
        bone.toTwin =
            ontoTwin(reflection, bone.from, bone.to, joints[twins[base]].position, joints[twins[joint]].position);
        if (bone.side == Side::Centre && sideOf(own) == Side::Left)
            left_ += own.position - joints[twins[joint]].position;
    }
    left_ = left_.norm() > 0 ? left_.normalized() : Vec3::UnitX();
    size_ = bones_.empty() ? 0 : box.sizes().maxCoeff();
}

std::optional<BodyMirror::Reflection> BodyMirror::opposite(const Vec3& place, const Vec3& normal) const {
    const Bone* nearest = nullptr;
    double total = 0, most = 0;
    Eigen::Vector3d placeSum(0, 0, 0), normalSum(0, 0, 0);
    for (const Bone& bone : bones_) {
        const Vec3 out = place - (bone.from + alongSegment(place, bone.from, bone.to) * (bone.to - bone.from));
        // A bone in front of the skin belongs to another limb, however near: a hanging arm is nearer to the flank
        // than the spine is.
        const double distance = (out.norm() + 8 * std::max(0.0f, -out.dot(normal))) / (size_ + 1e-12) + 1e-4;
        const double share = std::pow(distance, -8);
        if (share > most) most = share, nearest = &bone;
        if (!bone.toTwin) continue;
        total += share;
        placeSum += share * (*bone.toTwin * place).cast<double>();
        normalSum += share * (bone.toTwin->linear() * normal).cast<double>();
    }
    if (!nearest || !nearest->toTwin) return std::nullopt;

    const Vec3 guess = (placeSum / total).cast<float>(), facing = normalSum.normalized().cast<float>();
    const float reach = 0.05f * size_;
    const auto agrees = [&](const SurfacePoint& point) {
        return surface_.mesh().areaNormal(point.triangle).dot(facing) > 0;
    };
    SurfacePoint found = surface_.nearest(guess);
    if (found.triangle < 0 || found.distance > reach) return std::nullopt;
    if (!agrees(found) && found.distance > 1e-4f * size_) { // It has landed on the limb across a narrow gap.
        float best = reach;
        for (const SurfacePoint& hit : surface_.allHits({guess - reach * facing, facing}))
            if (const float away = std::abs(hit.distance - reach); agrees(hit) && away < best) best = away, found = hit;
    }
    const float leftward = (place - guess).dot(left_);
    const Side side = (place - guess).norm() < 1e-3f * size_ ? Side::Centre
                      : nearest->side != Side::Centre        ? nearest->side
                      : leftward > 0                         ? Side::Left
                                                             : Side::Right;
    return Reflection{found, side};
}

std::optional<BodyMirror::Reflection> BodyMirror::opposite(const SurfacePoint& point) const {
    return opposite(point.position, surface_.mesh().areaNormal(point.triangle).normalized());
}

WeightRow BodyMirror::swapped(const WeightRow& row) const {
    WeightRow other;
    for (const auto& [joint, weight] : row) accumulate(other, twins_[joint], weight);
    return other;
}

} // namespace marrow

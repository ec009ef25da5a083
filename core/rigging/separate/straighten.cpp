#include "core/rigging/separate/straighten.h"

#include "core/model/humanoid.h"

namespace marrow {
namespace {

/// How a head is held: turned about +Y and then tilted about its own +Z.
Quat headTurn(const Vec3& angles) {
    return turn(Vec3::UnitY(), angles[0]) * turn(Vec3::UnitZ(), angles[1]);
}

/// The turn of the head from facing +Z, if some plane mirrors it far better than the one across `usual`'s +X.
std::optional<Quat> facingOf(const Shape& shape, const Vec3& joint, const Vec3& up, const Quat& usual) {
    std::vector<Vec3> points;
    Box box;
    for (const Vec3& point : shape.samples.positions) {
        const float above = (point - joint).dot(up);
        const float aside = (point - joint - above * up).norm();
        if (above > -0.01f * shape.height() && aside < 0.09f * shape.height())
            points.push_back(point), box.extend(point);
    }
    if (points.size() < 50) return std::nullopt;
    points.resize(std::min<size_t>(points.size(), 200));
    const float size = box.sizes().maxCoeff();
    // The third number moves the plane along its normal.
    const auto mismatch = [&](const Vec3& plane) {
        const Vec3 normal = usual * headTurn(plane) * Vec3::UnitX();
        float sum = 0;
        for (const Vec3& point : points) {
            const Vec3 image = point - 2 * (normal.dot(point - box.center()) - plane[2] * size) * normal;
            sum += std::min(shape.rays.nearest(image).distance / size, 0.12f);
        }
        return sum / static_cast<float>(points.size()) + 0.001f;
    };
    const auto settled = [&](Vec3 plane, int firstFree) {
        float least = mismatch(plane);
        for (float step = 0.1f; step > 0.005f;) {
            const float before = least;
            for (int axis = firstFree; axis < 3; ++axis)
                for (const float way : {step, -step}) {
                    const Vec3 next = plane + (axis == 2 ? 0.3f : 1) * way * Vec3::Unit(axis);
                    if (std::abs(next[0]) > radians(70) || std::abs(next[1]) > radians(35)) continue;
                    if (const float found = mismatch(next); found < least) least = found, plane = next;
                }
            if (least == before) step /= 2;
        }
        return std::pair{least, plane};
    };
    const float straight = settled(Vec3::Zero(), 2).first;
    auto best = settled(Vec3::Zero(), 0);
    for (const float degrees : {-50.0f, -25.0f, 25.0f, 50.0f})
        if (const auto found = settled({radians(degrees), 0, 0}, 0); found.first < best.first) best = found;
    if (best.first > 0.6f * straight) return std::nullopt;
    return usual * headTurn(best.second);
}

/// No turn for one that is within what the joints' own errors explain, and all of a larger one.
Quat unlessSlight(const Quat& whole) {
    return Quat::Identity().slerp(smoothStep(radians(3), radians(6), whole.angularDistance(Quat::Identity())), whole);
}

} // namespace

Straightening straightened(const Skeleton& given, const Shape& shape, float armDropDegrees) {
    Skeleton skeleton = given;
    const auto at = [&](const char* role) { return given.joints[given.findRole(role)].position; };
    const int pelvis = given.findRole("pelvis"), head = given.findRole("head");
    const Vec3 hips = at("thigh_l") - at("thigh_r"), shoulders = at("upperarm_l") - at("upperarm_r");
    const Vec3 spine = at("upperarm_l") + at("upperarm_r") - at("thigh_l") - at("thigh_r");
    // A back has a slope of its own, so only a stoop beyond that is taken out.
    const auto heldAcross = [&](const Vec3& across) {
        const Quat level = turn(Vec3::UnitY(), std::atan2(-across.z(), across.x())) *
                           turn(Vec3::UnitZ(), std::atan2(across.y(), std::hypot(across.x(), across.z())));
        const Vec3 rising = level.conjugate() * spine;
        const float stoop = std::atan2(rising.z(), rising.y());
        return unlessSlight(level * turn(Vec3::UnitX(), stoop - std::clamp(stoop, -radians(12), radians(12))));
    };
    const Quat low = heldAcross(hips), high = heldAcross(shoulders);
    const int crown = given.findRole("head_end");
    const Vec3 up = crown < 0 ? high * Vec3::UnitY() : Vec3(given.joints[crown].position - at("head")).normalized();
    const Quat face = facingOf(shape, at("head"), up, high).value_or(high);

    // How each joint of the spine is held now. The rest follow their parents.
    std::vector<std::optional<Quat>> held(given.size());
    std::vector<int> back;
    for (int joint = given.joints[head].parent; joint >= 0 && joint != pelvis; joint = given.joints[joint].parent) {
        if (descendsFrom(given, given.findRole("upperarm_l"), joint))
            back.push_back(joint);
        else
            held[joint] = high.slerp(0.5f, face);
    }
    for (int place = 0; place < countOf(back); ++place)
        held[back[place]] = high.slerp(static_cast<float>(place) / static_cast<float>(back.size()), low);
    held[pelvis] = low, held[head] = face;

    Pose trunk(given.size());
    std::vector<Quat> turns(given.size());
    for (int index = 0; index < given.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const Quat inherited = joint.parent < 0 ? Quat::Identity() : turns[joint.parent];
        turns[index] = held[index] ? held[index]->conjugate() : inherited;
        if (descendsFrom(given, index, head) || joint.role.starts_with("neck")) {
            const Vec3 axis = high * Vec3::UnitY(), nose = turns[index].conjugate() * Vec3::UnitZ();
            joint.orientation = rotationBetween(high * Vec3::UnitZ(), nose - nose.dot(axis) * axis) * joint.orientation;
        }
        trunk[index].rotation =
            joint.orientation.conjugate() * inherited.conjugate() * turns[index] * joint.orientation;
    }
    Pose pose = humanoidRestPose(posed(skeleton, trunk), armDropDegrees);
    for (int index = 0; index < given.size(); ++index)
        pose[index].rotation = (trunk[index].rotation * pose[index].rotation).normalized();
    return {std::move(skeleton), std::move(pose)};
}

} // namespace marrow

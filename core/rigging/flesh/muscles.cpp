#include "core/rigging/flesh/muscles.h"

#include "core/model/helpers.h"

#include <optional>

namespace marrow::flesh {
namespace {

float shareOn(const Body& body, int place, int limb) {
    if (body.matter[place] != Matter::Flesh) return 0;
    float share = 0;
    for (const auto& [joint, weight] : body.weights.of(place)) share += body.members[joint].owner == limb ? weight : 0;
    return share;
}

/// The belly lies where the skin on its side stands farthest from the bone, and fills the room between the two.
std::optional<Muscle> fitMuscle(const Body& body, int joint, const Vec3& axis) {
    Muscle muscle{.limb = body.members[joint].ownerAbove, .joint = joint, .axis = axis};
    const Member& limb = body.members[muscle.limb];
    const Vec3 span = body.members[joint].bone.head - limb.bone.head, along = span.normalized();
    if (span.norm() < 2 * limb.girth || axis.cross(along).norm() < 0.5f) return std::nullopt;
    const Vec3 out = axis.cross(along).normalized(), across = along.cross(out);
    double total = 0, station = 0, height = 0, width = 0;
    for (int place = 0; place < body.count(); ++place) {
        const Vec3 offset = body.mesh.positions[place] - limb.bone.head;
        const float t = offset.dot(along) / span.norm(), up = offset.dot(out);
        if (t < 0.15f || t > 0.85f || up <= 0 || up > 2.5f * limb.girth) continue;
        const double weight = body.areas[place] * shareOn(body, place, muscle.limb) * std::pow(up / limb.girth, 3.0f);
        total += weight, station += weight * t, height += weight * up;
        width += weight * std::pow(offset.dot(across), 2.0f);
    }
    if (total <= 0) return std::nullopt;
    const auto mean = [&](double sum) { return static_cast<float>(sum / total); };
    const float skin = 1.1f * mean(height);
    muscle.centre = limb.bone.head + std::clamp(mean(station), 0.4f, 0.6f) * span + 0.4f * skin * out;
    muscle.axes << along, out, across;
    muscle.radii = {0.32f * span.norm(), 0.6f * skin, std::max(1.5f * std::sqrt(mean(width)), 0.4f * skin)};
    muscle.lever = 0.6f * limb.girth;
    return muscle;
}

void balance(const Body& body, std::span<const Vec3> normals, Muscle& muscle) {
    const auto gained = [&](float sinking) {
        muscle.sinking = sinking;
        double volume = 0;
        for (int place = 0; place < body.count(); ++place) {
            const Vec3 bulge = muscle.bulgeAt(body, place);
            const Vec3 outward = body.mesh.positions[place] - muscle.centre;
            volume += body.areas[place] * bulge.dot(normals[place]) * (outward.dot(normals[place]) < 0 ? -1 : 1);
        }
        return static_cast<float>(volume);
    };
    const float risen = gained(0), sunk = risen - gained(1);
    muscle.sinking = sunk > 0 ? std::clamp(risen / sunk, 0.0f, 0.5f) : 0;
}

} // namespace

float Muscle::swellIn(const Skeleton& skeleton, const Pose& pose) const {
    if (joint >= countOf(pose)) return 0;
    const Quat turned = turnInModel(skeleton.joints[joint], pose[joint].rotation);
    const float angle = 2 * std::atan2(turned.vec().dot(axis), turned.w());
    return 1 / std::sqrt(std::clamp(1 - lever * angle / (2 * radii.x()), 0.6f, 1.15f)) - 1;
}

Vec3 Muscle::bulgeAt(const Body& body, int place) const {
    const float share = shareOn(body, place, limb);
    if (share == 0) return Vec3::Zero();
    const Vec3 local = axes.transpose() * (body.mesh.positions[place] - centre), unit = local.cwiseQuotient(radii);
    // The skin sticks to the ellipsoid where it lies on it, and drops off within a shell round it.
    const float belly = smoothStep(1.9f, 0.9f, unit.norm()) * smoothStep(1.2f, 0, std::abs(unit.x())) *
                        smoothStep(-0.6f, 0.4f, unit.y());
    const float round = smoothStep(1.9f, 1.2f, std::abs(unit.x())) * smoothStep(4, 3, unit.norm());
    return share * (belly - sinking * round) * (axes * Vec3(0, local.y(), local.z()));
}

std::vector<Muscle> musclesOf(const Body& body, const Ranges& ranges) {
    const auto normals = vertexNormals(body.mesh);
    std::vector<Muscle> muscles;
    for (int joint = 0; joint < body.skeleton.size(); ++joint) {
        const Member& member = body.members[joint];
        if (!member.bends || member.ownerAbove < 0 || !body.members[member.ownerAbove].isLimb) continue;
        const Vec3 axis = turnInModel(body.skeleton.joints[joint], ranges[joint][0]).vec().normalized();
        for (const float sign : {1.0f, -1.0f})
            if (auto muscle = fitMuscle(body, joint, sign * axis))
                balance(body, normals, muscles.emplace_back(*muscle));
    }
    return muscles;
}

} // namespace marrow::flesh

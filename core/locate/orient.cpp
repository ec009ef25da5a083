#include "core/locate/orient.h"

#include "core/locate/body.h"
#include "core/locate/views.h"
#include "core/volume/mirror_plane.h"

namespace marrow {
namespace {

struct Estimate {
    Vec3 up = Vec3::Zero(), forward = Vec3::Zero();
    float logit = 0;
};

/// The stance network's mean answer over every way to lay the principal axes on X, Y and Z.
Result<Estimate> estimate(const SurfaceSamples& samples, neural::Device device) {
    const Affine principal = stanceView(samples.positions);
    std::vector<Affine> views;
    for (const Mat3& placement : axisPlacements()) views.push_back(Affine(placement) * principal);
    const auto sightings = sight(samples, views, neural::stanceLayout, device);
    if (!sightings) return sightings.error();
    const Sighting agreed = consensus(sightings->looks);
    const Vec3 origin = principal.inverse().translation();
    return Estimate{(agreed.joints[0] - origin).normalized(), (agreed.joints[1] - origin).normalized(),
                    agreed.traits[0]};
}

std::optional<Vec3> axisNear(const Vec3& direction, float degrees) {
    int axis = 0;
    if (direction.cwiseAbs().maxCoeff(&axis) < std::cos(radians(degrees))) return std::nullopt;
    return Vec3::Unit(axis) * (direction[axis] < 0 ? -1 : 1);
}

Mat3 uprightFrom(const Vec3& up, const Vec3& forward) {
    const Vec3 side = up.cross(forward), left = side.norm() > 1e-3f ? side.normalized() : up.unitOrthogonal();
    return (Mat3() << left, up, left.cross(up)).finished().transpose();
}

/// Artists stand their models on an axis, and a symmetric one shows its left exactly. Either beats the estimate.
Mat3 settled(const Shape& shape, const Estimate& found, std::optional<Vec3> up, std::optional<Vec3> forward) {
    const bool forwardGiven = forward.has_value();
    if (!up && forwardGiven) up = (found.up - found.up.dot(*forward) * *forward).normalized();
    if (up && up->isZero()) up = forward->unitOrthogonal();
    const bool upGiven = up && !forwardGiven;
    const Vec3 vertical = upGiven ? *up : axisNear(up.value_or(found.up), 12).value_or(up.value_or(found.up));
    const Vec3 level = uprightFrom(vertical, forward.value_or(found.forward)).row(2);
    Mat3 upright = uprightFrom(vertical, forwardGiven ? level : axisNear(level, 20).value_or(level));
    if (forwardGiven || upright.cwiseAbs().rowwise().maxCoeff().minCoeff() == 1) return upright;
    const MirrorPlane plane = refineMirrorPlane(shape, upright.row(0));
    const Vec3 left = plane.normal.dot(upright.row(0)) < 0 ? Vec3(-plane.normal) : plane.normal;
    if (plane.match < 0.8f || left.dot(upright.row(0)) < 0.9f) return upright;
    const Vec3 front = left.cross(vertical).normalized();
    return uprightFrom(upGiven ? vertical : front.cross(left), front);
}

} // namespace

Result<Stance> standHumanoid(const Shape& shape, const std::optional<Vec3>& up, const std::optional<Vec3>& forward,
                             neural::Device device) {
    const auto found = estimate(shape.samples, device);
    if (!found) return found.error();
    std::vector<Mat3> candidates{up && forward ? uprightFrom(*up, *forward) : settled(shape, *found, up, forward)};
    if (!forward) candidates.emplace_back(Vec3(-1, 1, -1).asDiagonal() * candidates[0]);
    const auto asGiven = [](const Mat3& candidate) { return candidate.trace() > 2; };
    if (!up && !forward && std::ranges::none_of(candidates, asGiven)) candidates.emplace_back(Mat3::Identity());

    // The body network sees more detail, such as toes and a face, and has the last word.
    std::vector<std::pair<float, int>> scores;
    std::vector<float> logits;
    for (const Mat3& candidate : candidates) {
        const auto sightings =
            sightBody(movedSubset(shape.samples, 0, 2 * neural::bodyLayout.points, Affine(candidate)), 2, device);
        if (!sightings) return sightings.error();
        logits.push_back(consensus(sightings->looks).traits[0]);
        const int index = countOf(scores);
        const float prior = (index == 0 ? 2.0f : index == 1 ? 0.0f : -6.0f) + (asGiven(candidate) ? 1.0f : 0.0f);
        scores.emplace_back(logits.back() + prior, index);
    }
    std::ranges::sort(scores, std::greater{});
    const int best = scores[0].second;
    return Stance{candidates[best], sigmoid((found->logit + logits[best]) / 2),
                  scores.size() == 1 || scores[0].first > scores[1].first + 1.5f};
}

} // namespace marrow

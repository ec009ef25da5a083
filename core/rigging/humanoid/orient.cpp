#include "core/rigging/humanoid/orient.h"

#include "core/geometry/mirror_plane.h"
#include "core/model/humanoid.h"
#include "core/rigging/humanoid/body.h"
#include "core/rigging/humanoid/views.h"

namespace marrow {
namespace {

struct Estimate {
    Vec3 up = Vec3::Zero(), forward = Vec3::Zero();
    float logit = 0, aliveLogit = 0;
};

/// The stance network's mean answer over every way to lay the principal axes on X, Y and Z.
Result<Estimate> estimate(Networks& networks, const SurfaceSamples& samples) {
    const Affine principal = stanceView(samples.positions);
    std::vector<Affine> views;
    for (const Mat3& placement : axisPlacements()) views.push_back(Affine(placement) * principal);
    const auto sightings = sight(networks, samples, views, neural::stanceLayout);
    if (!sightings) return sightings.error();
    const Sighting agreed = consensus(*sightings);
    const Vec3 origin = principal.inverse().translation();
    return Estimate{(agreed.joints[0] - origin).normalized(), (agreed.joints[1] - origin).normalized(),
                    agreed.traits[0], agreed.traits[1]};
}

/// Artists stand their models on an axis, and a symmetric one shows its left exactly. Either beats the estimate.
Mat3 settled(const Shape& shape, const Estimate& found, std::optional<Vec3> up, std::optional<Vec3> forward) {
    const bool forwardGiven = forward.has_value();
    if (!up && forwardGiven) up = (found.up - found.up.dot(*forward) * *forward).normalized();
    if (up && up->isZero()) up = forward->unitOrthogonal();
    const bool upGiven = up && !forwardGiven;
    const Vec3 vertical = upGiven ? *up : snapped(up.value_or(found.up), 12);
    const Vec3 level = uprightFrom(vertical, forward.value_or(found.forward)).row(2);
    Mat3 upright = uprightFrom(vertical, forwardGiven ? level : snapped(level, 20));
    if (forwardGiven) return upright;
    const MirrorPlane plane = refineMirrorPlane(shape, upright.row(0));
    const Vec3 left = plane.normal.dot(upright.row(0)) < 0 ? Vec3(-plane.normal) : plane.normal;
    const float agreement = left.dot(upright.row(0));
    const bool square = upright.cwiseAbs().rowwise().maxCoeff().minCoeff() == 1;
    if (plane.match < 0.8f || agreement < 0.85f || (square && agreement > std::cos(radians(6)))) return upright;
    const Vec3 front = left.cross(vertical).normalized();
    const bool onAxis = vertical.cwiseAbs().maxCoeff() == 1 && std::abs(left.dot(vertical)) < 0.05f;
    return uprightFrom(upGiven || onAxis ? vertical : front.cross(left), front);
}

/// A way to stand the figure, and what the body network makes of it.
struct Candidate {
    Mat3 upright;
    float prior = 0;
    Sighting body;

    [[nodiscard]] float logit() const { return body.traits[0]; }
    [[nodiscard]] float score() const { return logit() + prior; }
};

Mat3 yawed(const Mat3& upright, float angle) {
    return Mat3(turn(Vec3::UnitY(), angle)) * upright;
}

/// Turned so that the line of the shoulders and hips lies along X.
Mat3 squared(const Candidate& candidate) {
    Vec3 left = Vec3::Zero();
    for (int place = 0; place < countOf(bodyJoints()); ++place)
        if (const std::string& role = standardHumanoid().joints[bodyJoints()[place]].role;
            role == "upperarm_l" || role == "thigh_l")
            left += candidate.body.joints[place] - candidate.body.joints[bodyMirrors()[place]];
    const float angle = std::atan2(left.z(), left.x());
    return std::abs(angle) < radians(10) ? candidate.upright : yawed(candidate.upright, angle);
}

} // namespace

Result<Stance> standHumanoid(Networks& networks, const Shape& shape, const std::optional<Vec3>& up,
                             const std::optional<Vec3>& forward) {
    const auto found = estimate(networks, shape.samples);
    if (!found) return found.error();
    const Mat3 first = up && forward ? uprightFrom(*up, *forward) : settled(shape, *found, up, forward);
    const Mat3 reversed = Vec3(-1, 1, -1).asDiagonal() * first;
    const auto asGiven = [](const Mat3& upright) { return upright.trace() > 2; };
    std::vector<Candidate> candidates{{first, asGiven(first) ? 3.0f : 2.0f}};
    if (!forward) candidates.push_back({reversed, asGiven(reversed) ? 1.0f : 0.0f});
    if (!up && !forward && !asGiven(first) && !asGiven(reversed)) candidates.push_back({Mat3::Identity(), -5});

    // The body network sees more detail, such as toes and a face, and has the last word.
    const auto rank = [&]() -> Status {
        for (Candidate& candidate : candidates) {
            if (!candidate.body.traits.empty()) continue;
            const auto sightings = sightBody(
                networks, movedSubset(shape.samples, 0, 2 * neural::bodyLayout.points, Affine(candidate.upright)), 2);
            if (!sightings) return sightings.error();
            candidate.body = consensus(*sightings);
        }
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
        return Done{};
    };
    if (const Status ranked = rank(); !ranked) return ranked.error();
    const auto isSure = [&] {
        const auto rival = std::ranges::find_if(candidates, [&](const Candidate& other) {
            return other.upright.row(2).dot(candidates[0].upright.row(2)) < 0.5f ||
                   other.upright.row(1).dot(candidates[0].upright.row(1)) < 0.5f;
        });
        return rival == candidates.end() || candidates[0].score() > rival->score() + 1.5f;
    };
    Stance stance{candidates[0].upright, sigmoid((found->logit + candidates[0].logit()) / 2),
                  sigmoid(found->aliveLogit), isSure()};
    if (forward || found->logit < 4 || candidates[0].logit() > 4) return stance;

    // Surely a person, but not seen from the front, as happens with a scan of one side. Walk round it.
    for (const float eighths : {1.0f, 2.0f, 3.0f, 5.0f, 6.0f, 7.0f})
        candidates.push_back({yawed(first, eighths * pi / 4), -1});
    if (const Status ranked = rank(); !ranked) return ranked.error();
    stance.upright = squared(candidates[0]);
    stance.sure = isSure();
    return stance;
}

} // namespace marrow

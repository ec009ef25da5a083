#include "core/rigging/creature/stance.h"

#include "core/base/side_by_side.h"
#include "core/geometry/mirror_plane.h"
#include "core/neural/networks.h"
#include "core/rigging/creature/stance_view.h"
#include "core/rigging/creature/writer.h"

namespace marrow {
namespace {

using namespace creature;

constexpr float leastChance = 3e-4f; // The network is never taken to be surer than this allows.
constexpr int looks = 4;             // The network sees each frame this many times, a quarter turn apart.
/// On unseen creatures the encoder is surer than it is right: at its word, it levels one that hovers or rears.
constexpr float encodersSay = 0.3f;

/// The three frames that could have left and right along their X: the mirror plane's normal, and two directions across
/// it, since a fish or a ray is almost as symmetric the wrong way.
/// They follow the file's axes if the plane does, and otherwise the shape's length.
std::vector<Mat3> framesAround(const Shape& shape, const Vec3& normal) {
    int axis = 0;
    Vec3 along = Vec3::Zero();
    if (normal.cwiseAbs().minCoeff(&axis) < 1e-3f) {
        along[axis] = 1;
    } else {
        const auto& points = shape.samples.positions;
        Mat3 spread = Mat3::Zero();
        for (size_t index = 0; index < points.size(); ++index) {
            const Vec3 chord = (points[index] - points[(index + 1 + points.size() / 2) % points.size()]).cross(normal);
            spread += chord * chord.transpose();
        }
        along = principalAxes(spread).col(0);
    }
    const Vec3 second = (along - along.dot(normal) * normal).normalized(), third = normal.cross(second);
    return {uprightFrom(second, third), uprightFrom(third, normal), uprightFrom(normal, second)};
}

using Scores = Eigen::Array<float, stanceAngles, 2>;

/// For each frame, the logarithm of the probability of each class. All are equal if the network cannot be run.
std::vector<Scores> askNetwork(Networks& networks, const Shape& shape, const std::vector<Mat3>& frames) {
    neural::Array cells{{countOf(frames) * looks, stanceCells, stanceCells, stanceCells, 2}, {}};
    constexpr int stride = stanceAngles / looks;
    for (const Mat3& frame : frames)
        for (int look = 0; look < looks; ++look) {
            const Mat3 toView = stanceOfClass(static_cast<float>(stride * look), false) * frame;
            const auto view = stanceView(shape.volume, shape.samples.positions, toView);
            cells.values.insert(cells.values.end(), view.begin(), view.end());
        }
    std::vector<Scores> scores(frames.size(), Scores::Zero());
    const auto outputs = networks.run("creature_stance", {{"cells", std::move(cells)}});
    if (!outputs) return scores;
    const float* answer = outputs->at("stance").values.data();
    for (Scores& score : scores)
        for (int look = 0; look < looks; ++look, answer += stanceClasses)
            for (int reversed = 0; reversed < 2; ++reversed)
                for (int angle = 0; angle < stanceAngles; ++angle)
                    score(angle, reversed) +=
                        answer[reversed * stanceAngles + (angle + stride * look) % stanceAngles] / looks;
    return scores;
}

/// Up and forward as the skeleton generator's encoder senses them: first from every frame, and then from all round
/// the left-right axis that this suggests. Both are zero if it cannot be run.
std::array<Vec3, 2> senseAxes(Networks& networks, const Beads& beads, const std::vector<Mat3>& frames) {
    std::vector<Mat3> turns;
    const auto lookRound = [&](const Mat3& frame, int count) {
        for (int look = 0; look < count; ++look)
            turns.emplace_back(stanceOfClass(static_cast<float>(look * stanceAngles) / count, look % 2 == 1) * frame);
    };
    for (const Mat3& frame : frames) lookRound(frame, turns.empty() ? 8 : 4);
    const auto first = sensedAxes(networks, beads, turns);
    if (!first) return {Vec3::Zero(), Vec3::Zero()};
    turns.clear();
    lookRound(uprightFrom((*first)[0], (*first)[1]), 8);
    const auto second = sensedAxes(networks, beads, turns);
    if (!second) return *first;
    return {((*first)[0] + (*second)[0]) / 2, ((*first)[1] + (*second)[1]) / 2};
}

/// How much likelier than a slanted one a stance is, as a logarithm. Files are mostly +Y up and facing +Z, or +Z up and
/// facing -Y.
float customary(const Vec3& up, const Vec3& forward) {
    if (up.y() > 0.98f) return forward.z() > 0.9f ? 7.5f : 6.0f;
    if (up.z() > 0.98f) return forward.y() < -0.9f ? 6.0f : 5.0f;
    return up.cwiseAbs().maxCoeff() > 0.98f ? 3.5f : 0.0f;
}

/// If a symmetric model was made with `axis` up, its mirror plane holds that axis or lies across it. Otherwise it is
/// near the axis only by chance.
bool isSquareTo(const MirrorPlane& plane, const Vec3& axis) {
    const float lean = std::abs(plane.normal.dot(axis));
    return !plane.symmetric() || lean < std::sin(radians(3)) || lean > std::cos(radians(3));
}

/// A model is usually made standing on the plane through its origin.
float grounded(const Shape& shape, const Vec3& up) {
    if (up.cwiseAbs().maxCoeff() < 0.98f) return 0;
    const Vec3 axis = snapped(up, 20);
    const float lowest = std::min(axis.dot(shape.bounds.min()), axis.dot(shape.bounds.max()));
    return std::abs(lowest) < 0.025f * shape.longestSide() ? 4.5f : 0.0f;
}

/// The way up in which the creature comes to rest on a floor, if that is only a small tilt away.
Vec3 resting(const Shape& shape, const Vec3& up, const Vec3& left, bool symmetric) {
    const auto& points = shape.samples.positions;
    Vec3 centre = Vec3::Zero();
    for (const Vec3& point : points) centre += (point - points.front()) / static_cast<float>(points.size());
    centre += points.front();
    const auto height = [&](const Vec3& direction) {
        float most = 0;
        for (const Vec3& point : points) most = std::max(most, direction.dot(centre - point));
        return most;
    };
    Vec3 best = up;
    float lowest = height(up);
    for (float step = radians(3); step > radians(0.1f);) {
        const Vec3 from = best;
        for (int way = 0; way < 16; way += symmetric ? 8 : 1) {
            const Vec3 tilted = turn(turn(up, static_cast<float>(way) * pi / 8) * left, step) * from;
            if (const float lower = height(tilted); lower < lowest) lowest = lower, best = tilted;
        }
        if (best.dot(up) < std::cos(radians(18))) return up;
        if (best == from) step /= 2;
    }
    return best;
}

} // namespace

Mat3 standCreature(Networks& networks, const Shape& shape, const std::optional<Vec3>& up,
                   const std::optional<Vec3>& forward) {
    if (up && forward) return uprightFrom(*up, *forward);
    MirrorPlane plane;
    Beads beads;
    sideBySide([&] { beads = beadsOf(bodyOf(shape.volume, Mat3::Identity(), shape.bounds, false, 110)); },
               [&] { plane = findMirrorPlane(shape); });
    // A posed body's plane is only a hint, which the file's axes overrule if they are near.
    auto frames = framesAround(shape, snapped(plane.normal, plane.match > 0.8f ? 2 : 18));
    const auto [sensedUp, sensedForward] = senseAxes(networks, beads, frames);
    if (!plane.symmetric() && !sensedUp.isZero()) frames.push_back(uprightFrom(sensedUp, sensedForward));
    const auto scores = askNetwork(networks, shape, frames);

    Mat3 best = Mat3::Identity(), refined = best;
    float highest = -std::numeric_limits<float>::infinity();
    for (size_t frame = 0; frame < frames.size(); ++frame)
        for (int reversed = 0; reversed < 2; ++reversed)
            for (int angle = 0; angle < stanceAngles; ++angle) {
                const auto upright = [&](float steps) -> Mat3 {
                    return stanceOfClass(steps, reversed).transpose() * frames[frame];
                };
                const auto chance = [&](int by) {
                    return std::exp(scores[frame]((angle + stanceAngles + by) % stanceAngles, reversed)) + leastChance;
                };
                const Mat3 candidate = upright(static_cast<float>(angle));
                // A creature that rears or stoops looks like a level one that is turned a little.
                float score = std::log(chance(0) + (chance(-1) + chance(1)) / 2) + (frame == 0 ? 3 * plane.match : 0);
                score += encodersSay * (candidate.row(1).dot(sensedUp) + candidate.row(2).dot(sensedForward));
                if (isSquareTo(plane, snapped(candidate.row(1), 20)))
                    score += customary(candidate.row(1), candidate.row(2)) + grounded(shape, candidate.row(1));
                if (up) score += 200 * candidate.row(1).dot(up->normalized());
                if (forward) score += 200 * candidate.row(2).dot(forward->normalized());
                if (score <= highest) continue;
                highest = score, best = candidate;
                refined = upright(static_cast<float>(angle) +
                                  (chance(1) - chance(-1)) / (chance(-1) + chance(0) + chance(1)));
            }

    if (forward) {
        const Vec3 ahead = forward->normalized(), top = snapped(ahead.cross(Vec3(best.row(0))).normalized(), 10);
        return uprightFrom(top - top.dot(ahead) * ahead, ahead);
    }
    Vec3 top = up ? up->normalized() : snapped(best.row(1), 20);
    if (!up && !isSquareTo(plane, top)) top = best.row(1);
    if (!up && top.cwiseAbs().maxCoeff() < 1) top = resting(shape, refined.row(1), refined.row(0), plane.symmetric());
    return uprightFrom(top, snapped(Vec3(best.row(0)).cross(top).normalized(), 8));
}

} // namespace marrow

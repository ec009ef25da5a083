#include "core/animation/arms.h"

#include "core/animation/body_axes.h"
#include "core/animation/clearance.h"
#include "core/animation/sampling.h"
#include "core/base/parallel.h"

namespace marrow {
namespace {

using Moves = std::vector<Affine>;

struct Arm {
    const Skeleton& skeleton;
    int shoulder, elbow, wrist, knuckle;

    Arm(const Skeleton& owner, Side side)
        : skeleton(owner), shoulder(owner.findRole(onSide("upperarm", side))),
          elbow(owner.findRole(onSide("lowerarm", side))), wrist(owner.findRole(onSide("hand", side))),
          knuckle(std::max(owner.findRole(onSide("middle_01", side)), owner.findRole(onSide("index_01", side)))) {}

    [[nodiscard]] bool isWhole() const {
        return shoulder >= 0 && elbow > shoulder && wrist > elbow && descendsFrom(skeleton, wrist, elbow) &&
               descendsFrom(skeleton, elbow, shoulder) && span(shoulder, elbow) > 0 && span(elbow, wrist) > 0;
    }
    [[nodiscard]] const Vec3& bound(int joint) const { return skeleton.joints[joint].position; }
    [[nodiscard]] float span(int from, int to) const { return (bound(to) - bound(from)).norm(); }
    [[nodiscard]] float length() const { return span(shoulder, elbow) + span(elbow, wrist); }
    [[nodiscard]] float palmLength() const { return knuckle < 0 ? 0.38f * span(elbow, wrist) : span(wrist, knuckle); }
    [[nodiscard]] Vec3 at(int joint, const Moves& moves) const { return moves[joint] * bound(joint); }
    [[nodiscard]] Vec3 palm(const Moves& moves) const {
        const Vec3 along = (knuckle < 0 ? bound(wrist) - bound(elbow) : bound(knuckle) - bound(wrist)).normalized();
        return moves[wrist] * (bound(wrist) + 0.8f * palmLength() * along);
    }

    void swing(const Vec3& axis, float angle, Moves& moves) const {
        if (axis.isZero(0)) return;
        moveBranch(skeleton, shoulder, turnAbout(at(shoulder, moves), turn(axis.normalized(), angle)), moves);
    }

    /// Moves the wrist by `shift`, or as near to that as it reaches. The hand turns with the forearm, or by as little
    /// of that as `steady` leaves.
    void shiftWrist(const Vec3& shift, float steady, Moves& moves) const {
        const Vec3 top = at(shoulder, moves), middle = at(elbow, moves), end = at(wrist, moves);
        const Vec3 goal = end + shift - top, upper = middle - top, lower = end - middle;
        const float a = upper.norm(), b = lower.norm(), bent = std::atan2(upper.cross(lower).norm(), upper.dot(lower));
        const float wanted = std::acos(std::clamp((goal.squaredNorm() - a * a - b * b) / (2 * a * b), -0.85f, 1.0f));
        // A straight arm shows no hinge, and one that locks straight looks stiff.
        const Vec3 usual = moves[elbow].linear() * (bound(wrist) - bound(elbow)).cross(forward).normalized();
        const Vec3 hinge = (upper.cross(lower) / (a * b) + 0.05f * usual).normalized();
        if (hinge.isZero(0)) return;
        const Quat flex = turn(hinge, std::max(wanted, std::min(bent, 0.2f)) - bent);
        const Quat aim = rotationBetween(upper + flex * lower, goal);
        moveBranch(skeleton, elbow, turnAbout(middle, flex), moves);
        moveBranch(skeleton, shoulder, turnAbout(top, aim), moves);
        moveBranch(skeleton, wrist,
                   turnAbout(at(wrist, moves), Quat::Identity().slerp(steady, (aim * flex).conjugate())), moves);
    }

    Vec3 forward = Vec3::UnitZ();
};

/// The least amount up to `most` at which `depthAt` is not above 0; failing that, the one at which it is least.
float leastThatClears(float most, const std::function<float(float)>& depthAt) {
    constexpr int steps = 12;
    float best = 0, least = depthAt(0);
    for (int step = 1; step <= steps && least > 0; ++step) {
        float amount = most * static_cast<float>(step) / steps;
        const float depth = depthAt(amount);
        if (depth > 0.9f * least) continue;
        for (float half = most / steps / 2; depth <= 0 && half > most / steps / 20; half /= 2)
            if (depthAt(amount - half) <= 0) amount -= half;
        best = amount;
        least = depth;
    }
    return best;
}

class ArmFitting {
public:
    ArmFitting(const Clip& clip, const Rig& rig, const std::vector<float>& times, float framesPerSecond)
        : skeleton_(rig.skeleton), body_(rig), arms_{Arm(skeleton_, Side::Left), Arm(skeleton_, Side::Right)},
          upright_(uprightOf(skeleton_)), times_(times), touching_(times.size()), loops_(endsAsItBegan(clip)),
          reach_(static_cast<int>(0.12f * framesPerSecond)) {
        for (Arm& arm : arms_) arm.forward = upright_.conjugate() * Vec3::UnitZ();
        for (const float seconds : times) frames.push_back(rigidMovesAt(clip, skeleton_, seconds));
    }

    void space(float degrees) {
        for (Moves& moves : frames)
            for (const int side : {0, 1}) {
                const Arm& arm = arms_[side];
                const int chest = std::max(skeleton_.joints[arm.shoulder].parent, 0);
                const Vec3 out = moves[chest].linear() * (upright_.conjugate() * Vec3(side == 0 ? 1 : -1, 0, 0));
                const Vec3 axis = (arm.at(arm.elbow, moves) - arm.at(arm.shoulder, moves)).normalized().cross(out);
                arm.swing(axis, radians(degrees) * axis.norm(), moves); // An arm that points out already stays.
            }
    }

    /// Lifts each arm from the shoulder. Flesh gives, so an elbow may press in a little.
    void clearElbows() {
        for (const int side : {0, 1}) {
            const Arm& arm = arms_[side];
            const float give = 0.05f * arm.length() + std::max(body_.depth(body_.elbows[side], rest()), 0.0f);
            const auto lift = [&](float angle, Moves& moves) {
                const Vec3 elbow = arm.at(arm.elbow, moves);
                arm.swing((elbow - arm.at(arm.shoulder, moves)).cross(body_.outward(elbow, moves)), angle, moves);
            };
            const auto angles = smoothed([&](int frame) {
                return leastThatClears(radians(50), [&](float angle) {
                    Moves moves = frames[frame];
                    lift(angle, moves);
                    return body_.depth(body_.elbows[side], moves) - give;
                });
            });
            for (size_t frame = 0; frame < frames.size(); ++frame) lift(angles[frame], frames[frame]);
        }
    }

    /// Where the source's hands are near each other, ours are as near, for their size.
    void joinHands(const Clip& source, const Skeleton& from) {
        const Arm left(from, Side::Left), right(from, Side::Right);
        if (!left.isWhole() || !right.isWhole() || !(left.palmLength() > 0)) return;
        const Quat toOurs = upright_.conjugate() * uprightOf(from);
        const float scale = arms_[0].palmLength() / left.palmLength();
        for (size_t frame = 0; frame < frames.size(); ++frame) {
            const Moves theirs = rigidMovesAt(source, from, times_[frame]);
            const Vec3 apart = left.palm(theirs) - right.palm(theirs);
            const float share = touching_[frame] = 1 - smoothStep(0.25f, 0.65f, apart.norm() / left.length());
            Moves& moves = frames[frame];
            const Vec3 wanted = share * scale * (toOurs * apart) + (1 - share) * gap(moves);
            if (share > 0) setGap(wanted, moves);
        }
    }

    /// Hands that touch leave the body together.
    void clearHands() {
        const auto push = [&](int frame, int side, float distance, const Moves& before, Moves& moves) {
            const Vec3 own = arms_[side].palm(before), other = arms_[1 - side].palm(before);
            const Vec3 way = body_.outward(own + touching_[frame] * (other - own) / 2, before);
            if (distance > 0) arms_[side].shiftWrist(distance * way, std::max(touching_[frame], 0.5f), moves);
        };
        std::array<std::vector<float>, 2> distances;
        for (const int side : {0, 1})
            distances[side] = smoothed([&](int frame) {
                return leastThatClears(0.8f * arms_[side].length(), [&](float distance) {
                    Moves moves = frames[frame];
                    push(frame, side, distance, frames[frame], moves);
                    return body_.depth(body_.hands[side], moves);
                });
            });
        for (int frame = 0; frame < countOf(frames); ++frame) {
            const Moves before = frames[frame];
            const float farther = std::max(distances[0][frame], distances[1][frame]);
            for (const int side : {0, 1})
                push(frame, side, std::lerp(distances[side][frame], farther, touching_[frame]), before, frames[frame]);
        }
    }

    std::vector<Moves> frames;

private:
    [[nodiscard]] Moves rest() const { return Moves(skeleton_.joints.size(), Affine::Identity()); }
    [[nodiscard]] Vec3 gap(const Moves& moves) const { return arms_[0].palm(moves) - arms_[1].palm(moves); }

    /// What one arm cannot reach, the other makes up; so straight arms end up closing like scissors.
    void setGap(const Vec3& wanted, Moves& moves) const {
        for (int round = 0; round < 12; ++round) {
            const Vec3 lacking = (wanted - gap(moves)) / 2;
            if (lacking.norm() < 1e-3f * arms_[0].length()) return;
            arms_[0].shiftWrist(lacking, 1, moves);
            arms_[1].shiftWrist(-lacking, 1, moves);
        }
    }

    [[nodiscard]] std::vector<float> smoothed(const std::function<float(int frame)>& needed) const {
        std::vector<float> amounts(frames.size());
        parallelFor(countOf(frames), 8, [&](int frame) { amounts[frame] = needed(frame); });
        return envelope(amounts, reach_, loops_);
    }

    const Skeleton& skeleton_;
    const Clearance body_;
    std::array<Arm, 2> arms_;
    Quat upright_;
    const std::vector<float>& times_;
    std::vector<float> touching_; ///< At each frame, from 0 to 1.
    bool loops_;
    int reach_;
};

} // namespace

Clip withArmsFitted(const Clip& clip, const Rig& rig, const Clip& source, const Skeleton& from, float spacingDegrees,
                    float framesPerSecond) {
    if (!Arm(rig.skeleton, Side::Left).isWhole() || !Arm(rig.skeleton, Side::Right).isWhole()) return clip;
    const auto times = frameTimes(clip.duration(), framesPerSecond);
    ArmFitting fitting(clip, rig, times, framesPerSecond);
    fitting.space(spacingDegrees);
    fitting.clearElbows();
    fitting.joinHands(source, from);
    fitting.clearHands();
    fitting.clearHands(); // One that has left the belly may have met a thigh.
    size_t frame = 0;
    return sampledClip(clip.name, times, [&](float) { return poseOf(rig.skeleton, fitting.frames[frame++]); });
}

} // namespace marrow

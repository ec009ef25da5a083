#include "core/animation/footing.h"

#include "core/animation/sampling.h"

namespace marrow {
namespace {

using Moves = std::vector<Affine>;

/// All but the root, what is above it, and the joint that holds a base.
bool isInBody(const Animal& animal, int joint) {
    const int root = animal.skeleton.findRole("root");
    return animal.skeleton.joints[joint].role != "still" && (root < 0 || !descendsFrom(animal.skeleton, root, joint));
}

/// How far each bending bone is turned from rest about the leg's axis. A `fold` of 0 is straight, and 1 is as at rest.
std::vector<float> turnsAt(const AnimalLeg& leg, float fold) {
    std::vector<float> turns{0};
    for (size_t joint = 0; joint < leg.angles.size(); ++joint) {
        const float rest = leg.angles[joint], flex = leg.flexes[joint], natural = rest * flex > 0 ? rest : 0;
        const float angle = natural * std::min(fold, 1.0f) + flex * std::max(fold - 1, 0.0f);
        turns.push_back(turns.back() + std::clamp(angle, -2.6f, 2.6f) - rest);
    }
    return turns;
}

/// From the hip to the ankle.
Vec3 spanAt(const AnimalLeg& leg, float fold) {
    const auto turns = turnsAt(leg, fold);
    Vec3 span = Vec3::Zero();
    for (int bone = 0; bone < leg.bending; ++bone)
        span += turn(leg.axis, turns[bone]) * (leg.points[bone + 1] - leg.points[bone]);
    return span;
}

Vec3 ankleFor(const AnimalLeg& leg, const Foothold& foot) {
    return leg.bending < countOf(leg.joints) ? Vec3(foot.place + foot.turn * (leg.ankle() - leg.contact))
                                             : Vec3(foot.place + leg.ankle() - leg.contact);
}

Affine carrierOf(const Animal& animal, const AnimalLeg& leg, const Moves& moves) {
    const int parent = animal.skeleton.joints[leg.joints[0]].parent;
    return moves[parent < 0 || animal.skeleton.joints[parent].role == "root" ? leg.joints[0] : parent];
}

/// What a leg cannot make up by bending, because it is one bone or too short, it makes up by sliding at the hip.
void bend(const Animal& animal, const AnimalLeg& leg, const Affine& carrier, const Foothold& foot, Moves& moves) {
    const Vec3 ankle = ankleFor(leg, foot), goal = carrier.inverse(Eigen::Isometry) * ankle - leg.hip();
    float fold = 0;
    for (float step = 1.6f; step > 1e-5f; step /= 2)
        if (spanAt(leg, fold + step).norm() > goal.norm()) fold += step;
    const Vec3 span = spanAt(leg, fold), rest = leg.ankle() - leg.hip();
    const Quat swivel =
        leg.sprawls ? rotationBetween({rest.x(), 0, rest.z()}, {goal.x(), 0, goal.z()}) : Quat::Identity();
    const Quat aim = rotationBetween(swivel * span, goal) * swivel;

    const auto turns = turnsAt(leg, fold);
    Vec3 place = leg.hip() + goal - aim * span;
    for (int bone = 0; bone < countOf(leg.joints); ++bone) {
        Affine move = Eigen::Translation3f(ankle - leg.ankle()) * turnAbout(leg.ankle(), foot.turn);
        if (bone < leg.bending) {
            const Quat turned = aim * turn(leg.axis, turns[bone]);
            move = carrier * Eigen::Translation3f(place - leg.points[bone]) * turnAbout(leg.points[bone], turned);
            place += turned * (leg.points[bone + 1] - leg.points[bone]);
        }
        moveBranch(animal.skeleton, leg.joints[bone], move * moves[leg.joints[bone]].inverse(), moves);
    }
}

class Grounding {
public:
    explicit Grounding(const Animal& animal) : animal_(animal), give_(0.002f * animal.bounds.sizes().y()) {
        const Skeleton& skeleton = animal.skeleton;
        for (const RoleChain& chain : animal.chains)
            if (!chain.stem.starts_with("leg") && !chain.is("spine") && chain.stem != "shoulder")
                branches_.push_back({chain.joints[0]});
        std::ranges::sort(branches_, {}, &Branch::top);
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const auto carries = [&](int above) { return descendsFrom(skeleton, joint, above); };
            const auto inLeg = [&](const AnimalLeg& leg) { return std::ranges::any_of(leg.joints, carries); };
            if (!isInBody(animal, joint)) continue;
            auto points = animal.skin.outermost(joint);
            std::ranges::copy(animal.skin.thinned(animal.skin.ofJoint[joint], 32), std::back_inserter(points));
            std::ranges::copy(points, std::back_inserter(std::ranges::any_of(animal.legs, inLeg) ? legs_ : trunk_));
            for (Branch& branch : branches_)
                if (carries(branch.top)) std::ranges::copy(points, std::back_inserter(branch.points));
        }
    }

    /// How far the front and the back of the body must sink for every foot to be in reach.
    [[nodiscard]] Vec2 sinkingFor(const AnimalFrame& frame) const {
        Vec2 sinking(0, 0);
        for (size_t index = 0; index < frame.feet.size(); ++index) {
            const AnimalLeg& leg = animal_.legs[index];
            const Vec3 span = carrierOf(animal_, leg, frame.moves) * leg.hip() - ankleFor(leg, frame.feet[index]);
            const float reach = 0.992f * spanAt(leg, 0).norm(), aside = std::hypot(span.x(), span.z());
            const float tooHigh = span.y() - std::sqrt(std::max(reach * reach - aside * aside, 0.0f));
            float& end = sinking[leg.hip().z() > animal_.centre.z() ? 0 : 1];
            end = std::max(end, std::min(tooHigh, 0.35f * animal_.legHeight));
        }
        return sinking;
    }

    void sink(const Vec2& sinking, Moves& moves) const {
        const AnimalLeg &first = animal_.legs.front(), &last = animal_.legs.back();
        const Vec3 front = carrierOf(animal_, first, moves) * first.hip(),
                   back = carrierOf(animal_, last, moves) * last.hip();
        Affine change(Eigen::Translation3f(0, -sinking.maxCoeff(), 0));
        if (animal_.legs.size() > 2 && first.hip().z() - last.hip().z() > 0.7f * animal_.legHeight) {
            const Quat tilt = rotationBetween(front - back, front - back + Vec3(0, sinking[1] - sinking[0], 0));
            change = Eigen::Translation3f(0, -sinking[1], 0) * turnAbout(back, tilt);
        }
        moveBody(animal_, change, moves);
    }

    void clearFloor(Moves& moves) const {
        for (const Branch& branch : branches_)
            for (int round = 0; round < 3; ++round) {
                const auto [depth, place] = deepest(branch.points, moves);
                const Vec3 pivot = moves[branch.top] * animal_.at(branch.top),
                           axis = (place - pivot).cross(Vec3::UnitY());
                if (depth <= 0 || axis.isZero(0)) break;
                const float angle = std::min(depth / axis.norm(), 0.2f);
                moveBranch(animal_.skeleton, branch.top, turnAbout(pivot, turn(axis.normalized(), angle)), moves);
            }
        moveBody(animal_, Affine(Eigen::Translation3f(0, deepest(trunk_, moves).first, 0)), moves);
    }

    /// A creature that kneels or lies down rests on its legs, whatever its feet do.
    void restOnLegs(Moves& moves) const {
        const float depth = deepest(legs_, moves).first - 2 * give_;
        if (depth > 0) moveBody(animal_, Affine(Eigen::Translation3f(0, depth, 0)), moves);
    }

    /// A sole that dips, because its foot tilts or its skin follows the shin, is raised onto the floor, and
    /// well clear of it in mid-step.
    void plant(const AnimalLeg& leg, Foothold foot, Moves& moves) const {
        const Affine carrier = carrierOf(animal_, leg, moves);
        const float clearance = 0.6f * std::clamp(foot.place.y() - animal_.floor, 0.0f, 0.2f * leg.length);
        for (int round = 0; round < 3; ++round) {
            bend(animal_, leg, carrier, foot, moves);
            const float depth = deepest(leg.sole, moves, clearance).first;
            if (depth <= 0) break;
            foot.place.y() += depth;
        }
    }

private:
    struct Branch {
        int top;
        std::vector<int> points;
    };

    /// How far below the floor the lowest of the points is, and where. What hangs below it at rest may go on doing so.
    [[nodiscard]] std::pair<float, Vec3> deepest(const std::vector<int>& points, const Moves& moves,
                                                 float clearance = 0) const {
        std::pair<float, Vec3> found{0, Vec3::Zero()};
        for (const int point : points) {
            const Vec3 place = animal_.skin.at(point, moves);
            const float depth = std::min(animal_.floor, animal_.skin.places[point].y()) + clearance - give_ - place.y();
            if (depth > found.first) found = {depth, place};
        }
        return found;
    }

    const Animal& animal_;
    float give_;
    std::vector<Branch> branches_;
    std::vector<int> trunk_, legs_; ///< The points of all but the legs, and theirs.
};

} // namespace

void moveBody(const Animal& animal, const Affine& change, std::vector<Affine>& moves) {
    for (int joint = 0; joint < countOf(moves); ++joint)
        if (isInBody(animal, joint)) moves[joint] = change * moves[joint];
}

Clip groundedClip(std::string name, const Animal& animal, const std::vector<float>& times,
                  std::vector<AnimalFrame> frames, bool loops) {
    const Grounding grounding(animal);
    std::vector<float> front, back;
    for (const AnimalFrame& frame : frames) {
        const Vec2 sinking = grounding.sinkingFor(frame);
        front.push_back(sinking[0]);
        back.push_back(sinking[1]);
    }
    front = envelope(front, 5, loops);
    back = envelope(back, 5, loops);
    size_t index = 0;
    return sampledClip(std::move(name), times, [&](float) {
        AnimalFrame& frame = frames[index];
        if (!frame.feet.empty()) grounding.sink({front[index], back[index]}, frame.moves);
        ++index;
        grounding.clearFloor(frame.moves);
        for (size_t leg = 0; leg < frame.feet.size(); ++leg)
            grounding.plant(animal.legs[leg], frame.feet[leg], frame.moves);
        grounding.restOnLegs(frame.moves);
        return poseOf(animal.skeleton, frame.moves);
    });
}

} // namespace marrow

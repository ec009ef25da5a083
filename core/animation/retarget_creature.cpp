#include "core/animation/retarget_creature.h"

#include "core/animation/footing.h"
#include "core/animation/sampling.h"

namespace marrow {
namespace {

/// For each joint of `to` outside the legs, the joint of `from` whose turn it takes, or -1.
std::vector<int> partnersOf(const Animal& from, const Animal& to) {
    std::vector<int> partners;
    for (const Joint& joint : to.skeleton.joints)
        partners.push_back(joint.role == "root" || joint.role == "still" || joint.kind == JointKind::End
                               ? -1
                               : from.skeleton.findRole(joint.role));
    for (const RoleChain& chain : to.chains) {
        const auto other = std::ranges::find_if(
            from.chains, [&](const RoleChain& each) { return each.stem == chain.stem && each.side == chain.side; });
        const int count = countOf(chain.joints);
        for (int link = 0; link < count; ++link)
            partners[chain.joints[link]] = other == from.chains.end() || chain.stem.starts_with("leg")
                                               ? -1
                                               : other->joints[((link + 1) * countOf(other->joints) - 1) / count];
    }
    return partners;
}

/// The source's foot through the clip.
struct FootPath {
    std::vector<Vec3> places;
    float ground; ///< Its height when it stands.
};

FootPath pathOf(const Animal& source, const AnimalLeg& leg, const std::vector<std::vector<Affine>>& motion) {
    FootPath path;
    std::vector<float> heights;
    for (const auto& moves : motion)
        heights.push_back(path.places.emplace_back(moves[leg.joints.back()] * leg.contact).y());
    std::ranges::sort(heights);
    const float low = heights[heights.size() / 5];
    path.ground = std::abs(low - leg.contact.y()) < 0.15f * source.legHeight ? low : leg.contact.y();
    return path;
}

} // namespace

std::optional<Clip> retargetCreature(const Clip& clip, const Skeleton& from, const Rig& to,
                                     const RetargetOptions& options) {
    const Animal source(Rig{.skeleton = from}), target(to);
    const int pelvis = from.findRole("pelvis");
    if (pelvis < 0 || target.legs.size() < 2 || source.legs.size() != target.legs.size()) return {};
    if (!(source.legHeight > 0 && target.legHeight > 0)) return {};
    std::vector<const AnimalLeg*> twins;
    for (const AnimalLeg& leg : target.legs) {
        const auto twin = std::ranges::find_if(
            source.legs, [&](const AnimalLeg& each) { return each.left == leg.left && each.rank == leg.rank; });
        if (twin == source.legs.end()) return {};
        twins.push_back(&*twin);
    }
    const float scale = target.legHeight / source.legHeight;
    const auto partners = partnersOf(source, target);
    const auto times = frameTimes(clip.duration(), options.framesPerSecond);
    std::vector<std::vector<Affine>> motion;
    for (const float seconds : times) motion.push_back(rigidMovesAt(clip, source.skeleton, seconds));
    std::vector<FootPath> paths;
    for (const AnimalLeg* twin : twins) paths.push_back(pathOf(source, *twin, motion));
    const auto middleOf = [](const Animal& animal, const std::vector<Affine>& moves) {
        Vec3 sum = Vec3::Zero();
        for (const AnimalLeg& leg : animal.legs) sum += moves[leg.joints[0]] * leg.hip();
        return Vec3(sum / static_cast<float>(animal.legs.size()));
    };

    std::vector<AnimalFrame> frames;
    for (const auto& theirs : motion) {
        const size_t moment = frames.size();
        const Quat body = Quat(theirs[pelvis].linear()).normalized();
        AnimalFrame& frame = frames.emplace_back(AnimalFrame{std::vector(partners.size(), Affine::Identity())});
        auto& ours = frame.moves;
        moveBody(target, turnAbout(target.centre, body), ours);
        for (int joint = 0; joint < countOf(partners); ++joint) {
            if (partners[joint] < 0) continue;
            const Quat change(theirs[partners[joint]].linear() * ours[joint].linear().transpose());
            moveBranch(target.skeleton, joint, turnAbout(ours[joint] * target.at(joint), change.normalized()), ours);
        }
        const Vec3 wanted = target.centre + scale * (middleOf(source, theirs) - source.centre);
        moveBody(target, Affine(Eigen::Translation3f(wanted - middleOf(target, ours))), ours);

        // On its feet, it keeps them to the floor's measure. Once it rears or lies down, they keep to its hips.
        const float toppled = 1 - smoothStep(0.55f, 0.85f, (body * Vec3::UnitY()).y());
        const Quat heading = Quat(body.w(), 0, body.y(), 0).normalized();
        const Quat facing =
            Quat::Identity().slerp(smoothStep(0.3f, 0.7f, heading.angularDistance(Quat::Identity())), heading);
        for (size_t index = 0; index < twins.size(); ++index) {
            const AnimalLeg &leg = target.legs[index], &twin = *twins[index];
            const Vec3 &theirFoot = paths[index].places[moment], stand = neutralOf(target, leg);
            const float raised = std::max(theirFoot.y() - paths[index].ground, 0.0f);
            const float airborne = smoothStep(0.01f, 0.12f, raised / source.legHeight);
            Vec3 onFloor = target.centre + scale * (theirFoot - source.centre) +
                           facing * (stand - target.centre - scale * (neutralOf(source, twin) - source.centre));
            onFloor.y() = target.floor + scale * raised * smoothStep(0, 0.03f, raised / source.legHeight);
            const Vec3 onHip =
                ours[leg.joints[0]] * leg.hip() + body * (stand - leg.hip()) +
                scale * (theirFoot - theirs[twin.joints[0]] * twin.hip() - body * (twin.contact - twin.hip()));
            const Quat tilt =
                Quat(theirs[twin.joints[std::min(twin.bending, countOf(twin.joints) - 1)]].linear()).normalized();
            frame.feet.push_back(
                {onFloor + toppled * (onHip - onFloor), facing.slerp(std::max(0.7f * airborne, toppled), tilt)});
        }
    }
    return groundedClip(clip.name, target, times, std::move(frames), endsAsItBegan(clip));
}

} // namespace marrow

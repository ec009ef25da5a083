#include "core/rigging/creature/creature.h"

#include "core/base/side_by_side.h"
#include "core/neural/networks.h"
#include "core/rigging/creature/chains.h"
#include "core/rigging/creature/draft_anatomy.h"
#include "core/rigging/creature/settle.h"
#include "core/rigging/creature/writer.h"

namespace marrow {
namespace {

using namespace creature;

struct Reading {
    Anatomy anatomy;
    std::ptrdiff_t legs = 0;
    std::optional<float> baseTop;
    std::optional<Vec3> onward; ///< The tip of the only limb, if that grows from the very end of the main line.
};

/// Traced again from the main line outward, the limbs meet the spine rather than each other.
Reading read(const Body& body, const std::vector<Vec3>& waypoints, const HeatMaps* maps) {
    const auto branches = traceCurves(body, waypoints);
    const Axis axis = divideAxis(body, branches.front().curve, maps);
    auto limbs = findLimbs(body, axis, branches, maps);
    std::optional<Vec3> onward;
    if (const auto limb = std::ranges::find_if(limbs, &Limb::major);
        std::ranges::count_if(limbs, &Limb::major) == 1 && limb->station < 0.05f) {
        onward = limb->curve.back();
        limb->part = Part::Fin, limb->name = "tail_branch";
    }
    const auto isLeg = [](const Limb& limb) { return limb.major() && limb.part == Part::Leg; };
    return {layChains(body, axis, limbs, maps), std::ranges::count_if(limbs, isLeg), baseTop(body, branches), onward};
}

Anatomy tracedAnatomy(const Body& body, const std::vector<Branch>& curves, const HeatMaps* maps) {
    auto waypoints = axisWaypoints(body, curves, maps);
    Reading reading = read(body, waypoints, maps);
    if (reading.onward) {
        // A tail that curls forward is not the hindmost point of a snake.
        waypoints.front() = *reading.onward;
        reading = read(body, waypoints, maps);
    }
    if (reading.baseTop) {
        // A base ties the legs into loops, of which a tree follows only one side.
        Reading lifted = read(above(body, *reading.baseTop), waypoints, maps);
        if (lifted.legs > reading.legs) reading = std::move(lifted);
    }
    return std::move(reading.anatomy);
}

/// Each given joint stands in for the joint of the draft that is nearest to where its role was put without it.
Writer::Given givenLinks(const Draft& draft, const Skeleton& unaided, const Skeleton& given) {
    Writer::Given links;
    for (const Joint& joint : given.joints) {
        const int own = unaided.findRole(joint.role);
        for (int run = 0; run < countOf(draft) && own >= 0; ++run)
            for (int link = 0; link <= draft[run].bones(); ++link)
                if ((draft[run].points[link] - unaided.joints[own].position).norm() < 0.005f)
                    links[{run, link}] = joint.position;
    }
    return links;
}

/// Moves the chains' joints from where one draft has them to where another does. Their roles stay.
void moveJoints(Anatomy& anatomy, const Draft& from, const Draft& to) {
    for (Chain& chain : anatomy.chains) {
        std::vector<Vec3> points = chain.curve.points();
        for (size_t run = 0; run < from.size() && chain.knotted; ++run)
            for (size_t link = 0; link < from[run].points.size(); ++link)
                for (size_t joint = 0; joint < points.size(); ++joint)
                    if (chain.curve.points()[joint] == from[run].points[link]) points[joint] = to[run].points[link];
        chain.curve = Curve(std::move(points));
    }
}

/// It has no chains if the generator is muddled.
Result<Anatomy> writtenAnatomy(const Writer& writer, const Draft& written, const Body& body,
                               const std::vector<Branch>& curves, const Skeleton& given, float givenAt) {
    if (isMuddled(written)) return Anatomy{};
    const Draft draft = mended(body, curves, settled(body, written));
    Anatomy anatomy = anatomyOf(body, draft, curves);
    if (given.joints.empty()) return anatomy;

    const auto links = givenLinks(draft, cutSkeleton({std::make_shared<Anatomy>(anatomy)}, givenAt), given);
    const auto rewritten = writer.rewrite(draft, links);
    if (!rewritten) return rewritten.error();
    Body lopsided = body;
    lopsided.symmetric = false;
    Draft suited = settled(lopsided, *rewritten);
    for (const auto& [at, position] : links) suited[at.first].points[at.second] = position;
    moveJoints(anatomy, draft, suited);
    return anatomy;
}

/// No creature at all: a ball, a box, a sheet or a rod. The generator would find one in it anyway.
bool isPlain(const Body& body, const std::vector<Branch>& curves) {
    return isSheetOrCrossbar(body) || (curves.size() == 1 && body.depth(Vec3::Zero()) > 0.45f);
}

} // namespace

Result<CreatureAnalysis> analyseCreature(Networks& networks, const Shape& shape, const CreatureOptions& options,
                                         const Progress& progress) {
    const Body body = bodyOf(shape, options.upright);
    if (!progress.advance(0.15f)) return cancelled();
    std::vector<Branch> curves;
    std::optional<Writer> writer;
    Result<Draft> draft = Draft{};
    const auto write = [&] {
        if (options.method == CreatureMethod::Generator) draft = writer.emplace(networks, body).write();
    };
    sideBySide(write, [&] { curves = traceCurves(body); });
    if (!progress.advance(0.7f)) return cancelled();
    const Skeleton given = transformed(options.given, body.toShape.inverse());
    const bool mayFallBack = networks.wanted() != neural::Device::Cuda;

    std::optional<Anatomy> anatomy;
    std::optional<Error> unwritten;
    if (writer && !isPlain(body, curves)) {
        auto written = draft ? writtenAnatomy(*writer, *draft, body, curves, given, options.givenAt) : draft.error();
        if (!written && !mayFallBack) return written.error();
        if (!written) unwritten = written.error();
        if (written && !written->chains.empty()) anatomy = std::move(*written);
    }
    if (!anatomy && options.method != CreatureMethod::Curves) {
        const auto heat = predictHeat(networks, body, curves);
        if (!heat && !mayFallBack) return heat.error();
        if (heat) anatomy = tracedAnatomy(body, curves, &*heat);
        if (!heat)
            progress.warn(Message::tr("The creature's joints were placed from its shape alone. %1")
                              .arg(heat.error().message.text()));
        else if (unwritten)
            progress.warn(Message::tr("The creature's joints were placed without the skeleton generator. %1")
                              .arg(unwritten->message.text()));
    }
    if (!anatomy) anatomy = tracedAnatomy(body, curves, nullptr);
    for (const Joint& joint : given.joints) anatomy->given[joint.role] = joint.position;
    anatomy->givenAt = options.givenAt;
    if (!progress.advance(1)) return cancelled();
    return CreatureAnalysis{std::make_shared<Anatomy>(std::move(*anatomy)), body.toShape};
}

} // namespace marrow

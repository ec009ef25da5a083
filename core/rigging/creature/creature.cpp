#include "core/rigging/creature/creature.h"

#include "core/neural/networks.h"
#include "core/rigging/creature/chains.h"

namespace marrow {
namespace {

using namespace creature;

struct Reading {
    Anatomy anatomy;
    std::ptrdiff_t legs = 0;
    std::optional<float> baseTop;
};

/// Traced again from the main line outward, the limbs meet the spine rather than each other.
Reading read(const Body& body, const std::vector<Vec3>& waypoints, const HeatMaps* maps) {
    const auto branches = traceCurves(body, waypoints);
    const Axis axis = divideAxis(body, branches.front().curve, maps);
    const auto limbs = findLimbs(body, axis, branches, maps);
    const auto isLeg = [](const Limb& limb) { return limb.major() && limb.part == Part::Leg; };
    return {layChains(body, axis, limbs, maps), std::ranges::count_if(limbs, isLeg), baseTop(body, branches)};
}

} // namespace

Result<CreatureAnalysis> analyseCreature(Networks& networks, const Shape& shape, const CreatureOptions& options,
                                         const Progress& progress) {
    const Body body = bodyOf(shape, options.upright);
    if (!progress.advance(0.15f)) return cancelled();
    const auto curves = traceCurves(body);
    if (!progress.advance(0.4f)) return cancelled();

    CreatureAnalysis analysis{.toShape = body.toShape};
    std::optional<HeatMaps> heat;
    if (options.network) {
        if (auto predicted = predictHeat(networks, body, curves)) {
            heat = std::move(*predicted);
        } else if (networks.wanted() == neural::Device::Cuda) {
            return predicted.error();
        } else {
            progress.warn(Message::tr("The creature's joints were placed from its shape alone. %1")
                              .arg(predicted.error().message.text()));
        }
    }
    const HeatMaps* maps = heat ? &*heat : nullptr;
    if (!progress.advance(0.7f)) return cancelled();

    const auto waypoints = axisWaypoints(body, curves, maps);
    Reading reading = read(body, waypoints, maps);
    if (reading.baseTop) {
        // A base ties the legs into loops, of which a tree follows only one side.
        Reading lifted = read(above(body, *reading.baseTop), waypoints, maps);
        if (lifted.legs > reading.legs) reading = std::move(lifted);
    }
    analysis.anatomy = std::make_shared<Anatomy>(std::move(reading.anatomy));
    if (!progress.advance(1)) return cancelled();
    return analysis;
}

} // namespace marrow

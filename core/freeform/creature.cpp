#include "core/freeform/creature.h"

#include "core/freeform/chains.h"

namespace marrow {

Result<CreatureAnalysis> analyseCreature(const Shape& shape, const CreatureOptions& options, const Progress& progress) {
    const Body body = bodyOf(shape, options.upright);
    if (!progress.advance(0.15f)) return cancelled();
    const auto curves = traceCurves(body);
    if (!progress.advance(0.4f)) return cancelled();

    CreatureAnalysis analysis{.toShape = body.toShape};
    std::optional<HeatMaps> heat;
    if (options.network) {
        neural::Device device = options.device;
        if (auto predicted = predictHeat(body, curves, device)) {
            heat = std::move(*predicted);
            analysis.device = device;
        } else if (options.device == neural::Device::Cuda) {
            return predicted.error();
        } else {
            progress.warn(predicted.error().message);
            progress.warn(Message::tr("The creature's joints were placed from its shape alone."));
        }
    }
    const HeatMaps* maps = heat ? &*heat : nullptr;
    if (!progress.advance(0.7f)) return cancelled();

    // Traced again from the main line outward, the limbs meet the spine rather than each other.
    const auto branches = traceCurves(body, axisWaypoints(body, curves, maps));
    const Axis axis = divideAxis(body, branches.front().curve, maps);
    const auto limbs = findLimbs(body, axis, branches, maps);
    analysis.anatomy = std::make_shared<Anatomy>(layChains(body, axis, limbs, maps));
    if (!progress.advance(1)) return cancelled();
    return analysis;
}

} // namespace marrow

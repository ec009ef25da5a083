#include "core/rigging/style/sinkhorn.h"

#include "core/neural/networks.h"
#include "core/rigging/style/soft_minimum.h"

#include <cmath>

namespace marrow {
namespace {

constexpr float cooling = 0.7f;   ///< What each stage multiplies the blur by.
constexpr float overshoot = 1.4f; ///< Over-relaxation, which about halves the iterations.
constexpr int fewestBlocks = 16;  ///< A cloud of fewer blocks gains nothing from a coarse level.

float damping(float blur, const SinkhornOptions& options) {
    return options.reach ? 1 / (1 + blur * blur / (*options.reach * *options.reach)) : 1;
}

/// Moves `potential` towards the one that meets its marginal, and returns the share of mass that was out of place.
float update(std::vector<float>& potential, const BlockedCloud& mine, const std::vector<float>& opposite,
             const BlockedCloud& other, float blur, float damped, float step) {
    const float epsilon = blur * blur;
    const auto minima = softMinimum(mine, other, opposite, epsilon);
    float misplaced = 0;
    for (int slot = 0; slot < mine.slots(); ++slot) {
        const float change = damped * minima[slot] - potential[slot];
        misplaced += mine.masses[slot] * std::abs(change) / epsilon;
        // The overshoot is bounded, since far from the solution it would diverge.
        potential[slot] += change + (step - 1) * std::clamp(change, -epsilon, epsilon);
    }
    return misplaced;
}

/// Two clouds and their potentials, in slot order.
struct Level {
    BlockedCloud from, to;
    std::vector<float> ofFrom = std::vector<float>(from.slots()), ofTo = std::vector<float>(to.slots());

    /// Returns false if cancelled.
    bool iterate(float blur, int iterations, const SinkhornOptions& options, const Progress& progress) {
        const float damped = damping(blur, options);
        for (int iteration = 0; iteration < iterations; ++iteration) {
            if (!progress.advance(static_cast<float>(iteration) / static_cast<float>(iterations))) return false;
            const float step = iteration > 0 && iteration + 1 < iterations ? overshoot : 1;
            const float misplaced = update(ofFrom, from, ofTo, to, blur, damped, step);
            update(ofTo, to, ofFrom, from, blur, damped, step);
            if (iteration > 0 && misplaced < options.tolerance) break;
        }
        return true;
    }

    /// Cools from the blur `start` to `end`, without iterating at `end` itself.
    void cool(float start, float end, int iterations, const SinkhornOptions& options) {
        for (float blur = start; blur * std::sqrt(cooling) > end; blur *= cooling)
            iterate(blur, iterations, options, {});
    }
};

/// A blur so wide that its plan is found at once.
float firstBlur(const Cloud& from, const Cloud& to, const SinkhornOptions& options) {
    Box box;
    for (const Cloud* cloud : {&from, &to})
        for (int i = 0; i < cloud->size(); ++i) box.extend(Vec3(cloud->point(i)));
    return std::min(box.diagonal().norm() / 2, options.reach.value_or(HUGE_VALF));
}

} // namespace

Result<Transport> solveTransport(const Cloud& from, const Cloud& to, const SinkhornOptions& options,
                                 const Progress& progress) {
    Level fine{BlockedCloud(from), BlockedCloud(to)};
    float blur = firstBlur(from, to, options);
    if (std::min(fine.from.blocks, fine.to.blocks) >= fewestBlocks) {
        const float handover = std::max({options.blur, fine.from.blockRadius() / 2, fine.to.blockRadius() / 2});
        Level coarse{BlockedCloud(fine.from.coarsened()), BlockedCloud(fine.to.coarsened())};
        coarse.cool(blur, handover, 10, options);
        coarse.iterate(handover, 100, options, {});
        update(fine.ofTo, fine.to, coarse.ofFrom, coarse.from, handover, damping(handover, options), 1);
        blur = handover * cooling;
    }
    fine.cool(blur, options.blur, std::clamp(options.maxIterations / 5, 1, 50), options);
    if (!fine.iterate(options.blur, options.maxIterations, options, progress)) return cancelled();
    update(fine.ofFrom, fine.from, fine.ofTo, fine.to, options.blur, damping(options.blur, options), 1);
    return Transport{fine.from.toPoints(fine.ofFrom, from.size()), fine.to.toPoints(fine.ofTo, to.size()),
                     options.blur};
}

Result<Transport> solveTransport(Networks& networks, const Cloud& from, const Cloud& to, const SinkhornOptions& options,
                                 const Progress& progress) {
    const auto device = networks.device();
    if (!device && networks.wanted() == neural::Device::Cuda) return device.error();
    if (device && *device == neural::Device::Cuda) return solveTransportOnTorch(networks, from, to, options);
    return solveTransport(from, to, options, progress);
}

Result<Transport> solveTransportOnTorch(Networks& networks, const Cloud& from, const Cloud& to,
                                        const SinkhornOptions& options) {
    const neural::Arrays inputs{{"from", {{from.size(), from.dimensions}, from.features}},
                                {"to", {{to.size(), to.dimensions}, to.features}},
                                {"fromMasses", {{from.size()}, from.masses}},
                                {"toMasses", {{to.size()}, to.masses}},
                                {"settings",
                                 {{5},
                                  {firstBlur(from, to, options), options.blur, options.reach.value_or(0),
                                   options.tolerance, static_cast<float>(options.maxIterations)}}}};
    auto outputs = networks.run("sinkhorn", inputs);
    if (!outputs) return outputs.error();
    return Transport{std::move((*outputs)["from"].values), std::move((*outputs)["to"].values), options.blur};
}

Transport selfTransport(const Cloud& cloud, const SinkhornOptions& options) {
    const BlockedCloud blocked(cloud);
    std::vector<float> potential(blocked.slots());
    for (int iteration = 0; iteration < 3; ++iteration) { // Averaged symmetric steps converge this fast.
        const auto minima = softMinimum(blocked, blocked, potential, options.blur * options.blur);
        for (int slot = 0; slot < blocked.slots(); ++slot)
            potential[slot] = (potential[slot] + damping(options.blur, options) * minima[slot]) / 2;
    }
    potential = blocked.toPoints(potential, cloud.size());
    return {potential, potential, options.blur};
}

std::vector<Destination> destinations(const Cloud& from, const Cloud& to, const Transport& transport) {
    const BlockedCloud rows(from), columns(to);
    const float epsilon = transport.blur * transport.blur;
    std::vector<Vec3> means;
    const auto minima = softMinimum(rows, columns, columns.toSlots(transport.to), epsilon, &means);
    std::vector<Destination> found(from.size());
    for (int slot = 0; slot < from.size(); ++slot) {
        const int point = rows.source[slot];
        found[point] = {means[slot], std::exp((transport.from[point] - minima[slot]) / epsilon)};
    }
    return found;
}

} // namespace marrow

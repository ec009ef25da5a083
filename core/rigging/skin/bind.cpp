#include "core/rigging/skin/bind.h"

#include "core/base/parallel.h"
#include "core/base/side_by_side.h"
#include "core/model/influences.h"
#include "core/rigging/skin/by_part.h"
#include "core/rigging/skin/diffusion.h"
#include "core/rigging/skin/heat.h"
#include "core/rigging/skin/learned.h"
#include "core/rigging/skin/pieces.h"
#include "core/rigging/skin/placement.h"
#include "core/rigging/skin/pressed.h"
#include "core/rigging/skin/transfer.h"

namespace marrow {
namespace {

constexpr std::array<std::string_view, 3> methodNames{"learned", "heat", "rigid"};

void sharpen(Field& field, float power) {
    for (auto row : field.rowwise()) {
        for (float& weight : row) weight = weight > 1e-4f ? std::pow(weight, power) : 0;
        row /= row.sum();
    }
}

/// The field as weights on joints, less the faint tails that diffusion leaves everywhere.
Weights strongestOf(const Field& field, const std::vector<Bone>& bones, int slots) {
    constexpr float faint = 0.01f;
    Weights weights(static_cast<int>(field.rows()), slots);
    parallelBlocks(weights.vertexCount(), 1024, [&](int begin, int end) {
        std::vector<Influence> row;
        for (int vertex = begin; vertex < end; ++vertex) {
            const float floor = faint * field.row(vertex).maxCoeff();
            row.clear();
            for (int bone = 0; bone < countOf(bones); ++bone)
                if (field(vertex, bone) > floor) row.push_back({bones[bone].joint, field(vertex, bone) - floor});
            setFading(weights, vertex, row);
        }
    });
    return weights;
}

} // namespace

std::string_view nameOf(SkinMethod method) {
    return methodNames[static_cast<size_t>(method)];
}

std::optional<SkinMethod> skinMethodNamed(std::string_view name) {
    const auto found = std::ranges::find(methodNames, name);
    if (found == methodNames.end()) return std::nullopt;
    return static_cast<SkinMethod>(found - methodNames.begin());
}

struct Binder::Prepared {
    SkinSurface surface;
    std::optional<Laplacian> laplacian;
    std::optional<Transfer> transfer;
    std::optional<Confiner> confiner;
    mutable std::mutex turn;
    mutable std::shared_ptr<const Reach> lastReach;

    std::shared_ptr<const Reach> reach(const std::vector<Bone>& bones, const Confinement& confinement) const {
        std::unique_lock lock(turn);
        const auto earlier = lastReach;
        lock.unlock();
        const auto found = std::make_shared<const Reach>(reachOf(surface, bones, confinement, earlier.get()));
        lock.lock();
        return lastReach = found;
    }

    Prepared(const Scene& scene, const Shape& shape) : surface(skinSurfaceOf(shape)) {
        const auto prepareSolving = [&] {
            laplacian.emplace(surface);
            confiner.emplace(surface.mesh, surface.opposites, surface.volume, surface.size);
        };
        sideBySide(prepareSolving, [&] { transfer.emplace(scene, shape, surface); });
    }
};

Binder::Binder(const Scene& scene, const Shape& shape) : prepared_(std::make_shared<Prepared>(scene, shape)) {}

Result<Weights> Binder::bind(Networks& networks, const Skeleton& skeleton, const SkinOptions& options,
                             const Progress& progress) const {
    const SkinSurface& surface = prepared_->surface;
    const Skeleton body = withPartJointsAsControls(skeleton);
    if (const Status placed = checkPlacement(body, surface); !placed) return placed.error();
    const auto bones = inferBones(body, surface.volume, surface.size);
    const Confinement confinement = (*prepared_->confiner)(body);
    const auto kept = prepared_->reach(bones, confinement);
    const Reach& reach = *kept;
    if (!progress.advance(0.3f)) return cancelled();

    const bool learned = options.method != SkinMethod::Heat;
    const float softer = 2 * std::clamp(options.smoothness, 0.0f, 1.0f) - 1;
    const float width = learned ? 0.22f * std::pow(5.0f, softer) : 0.6f * std::pow(2.5f, softer);
    std::array<std::optional<Diffusion>, 2> blurs; // The last, and the network's.
    parallelFor(learned ? 2 : 1, 1, [&](int which) {
        const auto radii = blendRadii(surface, reach, which == 0 ? width : Features::heatWidth);
        blurs[which].emplace(surface, *prepared_->laplacian, radii);
    });
    auto claims = learned ? learnedWeights(networks, Features(surface, *blurs[1], bones, reach), reach, countOf(bones))
                          : nearestBones(surface, bones, reach);
    if (!claims) return claims.error();
    if (!progress.advance(0.7f)) return cancelled();

    Field field = std::move(*claims);
    // The network's own blends are soft already, so tighter ones need more than less blur.
    if (learned && softer < 0) sharpen(field, 1 - softer);
    followLayersBeneath(surface, field);
    confine(field, surface, reach, bones, confinement);
    field = (*blurs[0])(field);
    if (options.method == SkinMethod::Rigid)
        stiffenAllPieces(surface, field);
    else
        stiffenHardPieces(surface, reach, field);
    if (!progress.advance(0.9f)) return cancelled();

    const int slots = std::max(1, options.maxInfluences);
    return (*prepared_->transfer)(strongestOf(field, bones, std::max(slots, 8)), skeleton, slots, confinement.empty());
}

Result<Weights> bindSkin(Networks& networks, const Scene& scene, const Shape& shape, const Skeleton& skeleton,
                         const SkinOptions& options, const Progress& progress) {
    if (!progress.advance(0)) return cancelled();
    return Binder(scene, shape).bind(networks, skeleton, options, progress.part(0.2f, 1));
}

} // namespace marrow

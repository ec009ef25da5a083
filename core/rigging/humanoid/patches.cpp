#include "core/rigging/humanoid/patches.h"

#include "core/base/parallel.h"
#include "core/neural/networks.h"

namespace marrow {
namespace {

MARROW_VECTORISED void squaredDistances(const float* packed, int count, const Vec3& to, float* squared) {
    const float x = to.x(), y = to.y(), z = to.z();
    for (int i = 0; i < count; ++i) {
        const float dx = packed[i] - x, dy = packed[count + i] - y, dz = packed[2 * count + i] - z;
        squared[i] = dx * dx + dy * dy + dz * dz;
    }
}

/// The points within `reach`, squared, which grows until there are `wanted`. Samples come in random order, so the
/// first of them are a fair picture of the patch, and no sorting is needed.
void gather(const std::vector<float>& squared, float reach, int wanted, std::vector<int>& found) {
    for (int count = 0; count < wanted; reach = 1.6f * reach + 1e-6f) {
        count = 0;
        for (int i = 0; i < countOf(squared) && count < wanted; ++i) {
            found[count] = i;
            count += !(squared[i] > reach);
        }
    }
}

} // namespace

SurfaceSamples movedSubset(const SurfaceSamples& samples, int first, int count, const Affine& by) {
    const int total = countOf(samples.positions);
    const Mat3 rotation = by.linear() / by.linear().col(0).norm();
    SurfaceSamples moved;
    for (int i = 0; i < std::min(count, total); ++i) {
        moved.positions.push_back(by * samples.positions[(first + i) % total]);
        moved.normals.emplace_back(rotation * samples.normals[(first + i) % total]);
    }
    return moved;
}

std::vector<int> addPatches(neural::Arrays& batch, const SurfaceSamples& cloud, const neural::PatchLayout& layout) {
    const int total = countOf(cloud.positions), wanted = std::min(layout.neighbours, total);
    const std::vector<int> spread = farthestPoints(cloud.positions, layout.patches + 1);
    float gap = std::numeric_limits<float>::infinity(); // Squared; every point is this near to some centre.
    for (int i = 0; i + 1 < countOf(spread); ++i)
        gap = std::min(gap, (cloud.positions[spread[i]] - cloud.positions[spread.back()]).squaredNorm());

    std::vector<float> packed(3 * cloud.positions.size()), squared(total), centres, edges;
    for (int i = 0; i < total; ++i)
        for (int axis = 0; axis < 3; ++axis) packed[axis * total + i] = cloud.positions[i][axis];
    const auto put = [](std::vector<float>& values, const Vec3& a, const Vec3& b) {
        values.insert(values.end(), {a.x(), a.y(), a.z(), b.x(), b.y(), b.z()});
    };
    constexpr float edgeScale = 12; // Brings a patch's offsets to about the size of its normals.
    std::vector<int> neighbours(wanted), middles;
    for (int patch = 0; patch < layout.patches; ++patch) {
        const int middle = middles.emplace_back(spread[patch % countOf(spread)]);
        const Vec3& centre = cloud.positions[middle];
        put(centres, centre, cloud.normals[middle]);
        squaredDistances(packed.data(), total, centre, squared.data());
        gather(squared, 1.1f * gap, wanted, neighbours);
        for (int edge = 0; edge < layout.neighbours; ++edge) {
            const int other = neighbours[edge % wanted];
            put(edges, edgeScale * (cloud.positions[other] - centre), cloud.normals[other]);
        }
    }
    addToBatch(batch, "centres", {layout.patches, 6}, centres);
    addToBatch(batch, "edges", {layout.patches, layout.neighbours, 6}, edges);
    return middles;
}

Sightings sightingsIn(const neural::Arrays& outputs, std::span<const Affine> views, const neural::PatchLayout& layout) {
    const float* joints = outputs.at("joints").values.data();
    const float* spread = outputs.at("spread").values.data();
    const float* traits = outputs.at("traits").values.data();
    Sightings sightings;
    for (const Affine& view : views) {
        const Affine back = view.inverse();
        Sighting& look = sightings.emplace_back();
        for (int joint = 0; joint < layout.joints; ++joint, joints += 3) {
            look.joints.push_back(back * Vec3(joints));
            look.errors.push_back(std::exp(*spread++) * back.linear().col(0).norm());
        }
        look.traits.assign(traits, traits + layout.traits);
        traits += layout.traits;
    }
    return sightings;
}

Result<Sightings> sight(Networks& networks, const SurfaceSamples& samples, std::span<const Affine> views,
                        const neural::PatchLayout& layout, const Briefing& brief) {
    const int looks = countOf(views), stride = countOf(samples.positions) / looks, grain = std::max(1, looks / 4);
    std::vector<Result<Sightings>> parts(looks, Sightings{});
    parallelBlocks(looks, grain, [&](int begin, int end) {
        neural::Arrays inputs;
        for (int look = begin; look < end; ++look) {
            addPatches(inputs, movedSubset(samples, look * stride, layout.points, views[look]), layout);
            if (brief) brief(inputs, look);
        }
        if (const auto outputs = networks.run(layout.name, inputs))
            parts[begin] = sightingsIn(*outputs, views.subspan(begin, end - begin), layout);
        else
            parts[begin] = outputs.error();
    });
    Sightings all;
    for (const auto& part : parts) {
        if (!part) return part.error();
        all.insert(all.end(), part->begin(), part->end());
    }
    return all;
}

Sighting consensus(std::span<const Sighting> looks) {
    Sighting agreed = looks.front();
    for (int joint = 0; joint < countOf(agreed.joints); ++joint) {
        Vec3 mean = Vec3::Zero();
        float total = 0, variance = 0;
        const auto say = [&](const Sighting& look) {
            return std::pow(agreed.errors[joint] / look.errors[joint], 2.0f);
        };
        for (const Sighting& look : looks) {
            total += say(look);
            mean += say(look) / total * (look.joints[joint] - mean);
        }
        for (const Sighting& look : looks)
            variance +=
                say(look) / total * ((look.joints[joint] - mean).squaredNorm() + std::pow(look.errors[joint], 2.0f));
        agreed.joints[joint] = mean;
        agreed.errors[joint] = std::sqrt(variance);
    }
    for (int trait = 0; trait < countOf(agreed.traits); ++trait) {
        agreed.traits[trait] = 0;
        for (const Sighting& look : looks) agreed.traits[trait] += look.traits[trait] / countOf(looks);
    }
    return agreed;
}

} // namespace marrow

#include "core/model/tissue.h"

#include "core/base/parallel.h"
#include "core/model/helpers.h"

#include <bit>
#include <numeric>

namespace marrow {
namespace {

/// A project file may hold anything.
bool suitsRig(const Envelope& envelope, const Rig& rig) {
    return envelope.joints.size() == static_cast<size_t>(rig.weights->vertexCount()) * Envelope::slots &&
           envelope.weights.size() == envelope.joints.size() * Envelope::entries &&
           std::ranges::all_of(envelope.joints, [&](int joint) { return joint < rig.skeleton.size(); });
}

bool suitsRig(const Weights& plain, const Rig& rig) {
    const auto known = [&](const Influence& each) { return each.joint >= 0 && each.joint < rig.skeleton.size(); };
    return plain.slots > 0 && plain.vertexCount() == rig.weights->vertexCount() &&
           std::ranges::all_of(plain.influences, known);
}

} // namespace

Envelope::Entries entriesOf(const Quat& turn) {
    Envelope::Entries entries;
    entries.leftCols<3>() = turn.toRotationMatrix() - Mat3::Identity();
    entries.col(3).setConstant(2 * turn.vec().squaredNorm());
    return entries;
}

std::uint64_t signatureOf(const Weights& weights) {
    std::uint64_t hash = 1;
    for (const auto& [joint, weight] : weights.influences)
        hash = (std::rotl(hash, 5) ^ (std::uint64_t{std::bit_cast<std::uint32_t>(weight)} << 16) ^
                static_cast<std::uint64_t>(joint)) *
               0x9e3779b97f4a7c15U;
    return hash | 1;
}

bool hasFreshFit(const Rig& rig) {
    const Tissue* tissue = rig.tissue.get();
    return tissue && tissue->plain && rig.weights && tissue->fitted == signatureOf(*rig.weights) &&
           suitsRig(*tissue->plain, rig) && (!tissue->envelope || suitsRig(*tissue->envelope, rig));
}

void addEnvelope(std::span<Vec3> points, std::span<const int> vertices, const Rig& rig, const Pose& pose) {
    const Envelope& envelope = *rig.tissue->envelope;
    const Mat3 since = (rig.placement * envelope.placement.inverse()).linear();
    const Quat turned(Mat3(since / since.col(0).norm()));
    std::vector<Envelope::Entries> entries(rig.skeleton.joints.size(), Envelope::Entries::Zero());
    for (int joint = 0; joint < std::min(countOf(pose), rig.skeleton.size()); ++joint)
        entries[joint] =
            entriesOf(turned.conjugate() * turnInModel(rig.skeleton.joints[joint], pose[joint].rotation) * turned);
    parallelFor(countOf(points), 4096, [&](int point) {
        Vec3 offset = Vec3::Zero();
        const size_t first = static_cast<size_t>(vertices[point]) * Envelope::slots;
        for (size_t slot = first; slot < first + Envelope::slots; ++slot)
            if (const int joint = envelope.joints[slot]; joint >= 0)
                offset += Eigen::Map<const Envelope::Entries>(&envelope.weights[slot * Envelope::entries])
                              .cwiseProduct(entries[joint])
                              .rowwise()
                              .sum();
        points[point] += since * offset;
    });
}

std::vector<Vec3> envelopeOffsets(const Rig& rig, const Pose& pose) {
    if (pose.empty() || !rig.tissue || !rig.tissue->envelope || !hasFreshFit(rig)) return {};
    std::vector<int> vertices(rig.weights->vertexCount());
    std::iota(vertices.begin(), vertices.end(), 0);
    std::vector<Vec3> offsets(vertices.size(), Vec3::Zero());
    addEnvelope(offsets, vertices, rig, pose);
    return offsets;
}

void remapWeights(Rig& rig, std::span<const int> newIndex) {
    const bool fresh = hasFreshFit(rig);
    rig.weights = std::make_shared<Weights>(remapped(*rig.weights, newIndex));
    if (!fresh) return;
    Tissue tissue = *rig.tissue;
    tissue.fitted = signatureOf(*rig.weights);
    tissue.plain = std::make_shared<Weights>(remapped(*tissue.plain, newIndex));
    if (tissue.envelope) {
        Envelope envelope = *tissue.envelope;
        for (int& joint : envelope.joints) joint = joint < 0 ? joint : newIndex[joint];
        tissue.envelope = std::make_shared<Envelope>(std::move(envelope));
    }
    rig.tissue = std::make_shared<Tissue>(std::move(tissue));
}

} // namespace marrow

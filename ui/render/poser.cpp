#include "ui/render/poser.h"

#include "core/animation/driven.h"
#include "core/model/morph.h"
#include "ui/render/gpu_texture.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <numeric>

namespace marrow {
namespace {

// As in mesh.vert.
constexpr int blockRows = 4000, rowsPerJoint = 5, influencesInAttributes = 8, mostShapes = 4 * blockRows;

/// The weight of every morph target, through the meshes in order.
std::vector<float> morphWeightsOf(const View& view) {
    std::vector<float> weights;
    const auto shares = correctiveShares(view.rig, view.pose);
    for (const Mesh& mesh : view.rig.scene->meshes)
        for (const MorphTarget& target : mesh.morphTargets) {
            const auto set = view.expression.find(target.name);
            weights.push_back(set == view.expression.end() ? target.weight : set->second);
            for (size_t index = 0; index < shares.size(); ++index)
                if (view.rig.correctives[index].morphTarget == target.name) weights.back() += shares[index];
        }
    return weights;
}

/// Calls `visit` with the scene's vertex, its offset and the number of the shape, for every offset of every shape.
template <class Visit>
void forEachOffset(const Scene& scene, const Visit& visit) {
    int firstVertex = 0, shape = 0;
    for (const Mesh& mesh : scene.meshes) {
        for (const MorphTarget& target : mesh.morphTargets)
            for (const Offsets* offsets : shapesOf(target)) {
                for (size_t index = 0; index < offsets->vertices.size() && shape < mostShapes; ++index)
                    visit(firstVertex + offsets->vertices[index], offsets->positions[index], shape);
                ++shape;
            }
        firstVertex += countOf(mesh.positions);
    }
}

std::vector<Vec4> jointRows(const std::vector<Affine>& transforms, Skinning skinning) {
    std::vector<Vec4> rows(transforms.size() * rowsPerJoint, Vec4::Zero());
    for (size_t joint = 0; joint < transforms.size(); ++joint) {
        Vec4* row = &rows[joint * rowsPerJoint];
        Affine matrix = transforms[joint];
        if (skinning == Skinning::DualQuaternion) {
            const Mat3 rotation = nearestRotation(matrix.linear());
            const Quat real = Quat(rotation).normalized();
            const Vec3 half = matrix.translation() / 2;
            row[3] = real.coeffs();
            row[4] = (Quat(0, half.x(), half.y(), half.z()) * real).coeffs();
            matrix = Affine(Mat3(rotation.transpose() * matrix.linear()));
        }
        for (int line = 0; line < 3; ++line) row[line] = matrix.matrix().row(line);
    }
    return rows;
}

template <class Item>
void fillBlock(Qt3DCore::QBuffer* block, const std::vector<Item>& items) {
    block->setData(gpu::bytesOf(items).leftJustified(blockRows * sizeof(Vec4), 0, true));
}

} // namespace

Poser::Poser(gpu::Effect& effect, Qt3DCore::QNode* root)
    : effect_(effect), root_(root), joints_(new Qt3DCore::QBuffer(root)), shares_(new Qt3DCore::QBuffer(root)) {
    for (const auto& [name, block] : {std::pair("Joints", joints_), {"Shapes", shares_}}) {
        fillBlock<float>(block, {});
        effect_.set(name, QVariant::fromValue(block));
    }
    for (const char* table : {"rowTable", "influenceTable", "offsets"}) setTable(table, {});
}

void Poser::load(const Scene& scene, Qt3DCore::QGeometry* geometry) {
    weights_ = {};
    const int vertices = vertexCount(scene);
    QByteArray positions;
    for (const Mesh& mesh : scene.meshes) positions += gpu::bytesOf(mesh.positions);
    gpu::addAttribute(geometry, "position", gpu::newBuffer(geometry, positions), vertices, {3, 0, 3});
    influences_ = gpu::newBuffer(geometry, QByteArray(qsizetype{vertices} * qsizetype{sizeof(Vec4)}, 0));
    for (int index = 0; const char* name : {"joints0", "weights0", "joints1", "weights1"})
        influenceAttributes_[index++] = gpu::addAttribute(geometry, name, influences_, vertices, {4, 0, 4});

    std::vector<int> starts(vertices + 1);
    forEachOffset(scene, [&](int vertex, const Vec3&, int) { ++starts[vertex + 1]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Vec3> runs(vertices);
    for (int vertex = 0; vertex < vertices; ++vertex)
        runs[vertex] = Eigen::Vector3i(starts[vertex] % gpu::tableWidth, starts[vertex] / gpu::tableWidth,
                                       starts[vertex + 1] - starts[vertex])
                           .cast<float>();
    gpu::addAttribute(geometry, "offsetRun", gpu::newBuffer(geometry, gpu::bytesOf(runs)), vertices, {3, 0, 3});
    std::vector<Vec4> entries(starts.back());
    forEachOffset(scene, [&](int vertex, const Vec3& offset, int shape) {
        entries[starts[vertex]++] << offset, static_cast<float>(shape);
    });
    setTable("offsets", std::move(entries));
}

bool Poser::update(const View& view) {
    const Rig& rig = view.rig;
    const int slots = rig.weights && !view.pose.empty() ? rig.weights->slots : 0;
    const bool tabled = slots > influencesInAttributes || (slots > 0 && rig.skeleton.size() * rowsPerJoint > blockRows);
    effect_.set("influences", tabled ? 0 : slots);
    effect_.set("tabledInfluences", tabled ? slots : 0);
    effect_.set("dualQuaternions", view.look.skinning == Skinning::DualQuaternion);
    updateShares(view);
    if (slots == 0) return false;
    updateWeights(rig.weights, tabled);
    auto rows = jointRows(skinningTransforms(rig.skeleton, view.pose), view.look.skinning);
    tabled ? setTable("rowTable", std::move(rows)) : fillBlock(joints_, rows);
    return tabled;
}

void Poser::updateWeights(const std::shared_ptr<const Weights>& weights, bool tabled) {
    if (std::exchange(weights_, {weights, tabled}) == std::pair(weights, tabled)) return;
    const size_t slots = weights->slots, vertices = weights->vertexCount();
    if (tabled) {
        std::vector<Vec4> pairs((vertices * slots + 1) / 2, Vec4::Zero());
        for (size_t place = 0; place < vertices * slots; ++place) {
            const Influence& influence = weights->of(static_cast<int>(place / slots))[place % slots];
            (place % 2 == 0 ? pairs[place / 2].head<2>() : pairs[place / 2].tail<2>()) =
                Vec2(static_cast<float>(influence.joint), influence.weight);
        }
        return setTable("influenceTable", std::move(pairs));
    }
    const size_t stride = slots <= 4 ? 8 : 16;
    std::vector<float> values(stride * vertices);
    for (int vertex = 0; vertex < weights->vertexCount(); ++vertex)
        for (int slot = 0; const Influence& influence : weights->of(vertex)) {
            float* place = &values[vertex * stride + slot / 4 * 8 + slot % 4];
            place[0] = static_cast<float>(influence.joint);
            place[4] = influence.weight;
            ++slot;
        }
    influences_->setData(gpu::bytesOf(values));
    for (size_t index = 0; index < influenceAttributes_.size(); ++index) {
        influenceAttributes_[index]->setByteStride(stride * sizeof(float));
        influenceAttributes_[index]->setByteOffset(4 * index % stride * sizeof(float));
    }
}

void Poser::updateShares(const View& view) {
    const auto weights = morphWeightsOf(view);
    std::vector<float> shares;
    for (auto weight = weights.begin(); const Mesh& mesh : view.rig.scene->meshes)
        for (const MorphTarget& target : mesh.morphTargets)
            std::ranges::copy(shapeShares(target, *weight++), std::back_inserter(shares));
    const bool morphed = std::ranges::any_of(shares, [](float share) { return share != 0; });
    effect_.set("morphed", morphed);
    if (morphed) fillBlock(shares_, shares);
}

void Poser::setTable(const char* uniform, std::vector<Vec4> entries) {
    Qt3DCore::QNode* table = gpu::newTable(std::move(entries), root_);
    effect_.set(uniform, QVariant::fromValue(table));
    delete std::exchange(tables_[uniform], table);
}

} // namespace marrow

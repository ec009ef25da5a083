#include "ui/render/actor.h"

#include "core/edit/part_edits.h"
#include "core/model/image.h"
#include "ui/render/display_mesh.h"
#include "ui/render/gpu_texture.h"

#include <QVector4D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRasterMode>
#include <Qt3DRender/QRenderPass>

namespace marrow {

using namespace Qt3DCore;
using namespace Qt3DRender;

namespace {

enum Paint { Materials, Clay, Tint, Heat }; // As in mesh.frag.

/// `textures` holds those that were made already, by their images' keys.
QMaterial* materialFor(const DisplayMesh::Batch& batch, const gpu::Effect& effect, std::map<qint64, QNode*>& textures,
                       QNode* parent) {
    const Material& source = batch.material;
    const Vec4& colour = source.baseColour;
    const float cutoff = source.alphaMode == AlphaMode::Opaque ? 0
                         : source.alphaMode == AlphaMode::Mask ? source.alphaCutoff
                                                               : -1;
    QMaterial* material = effect.newMaterial(parent);
    material->addParameter(new QParameter("baseColour", QVector4D(srgbFromLinear(colour[0]), srgbFromLinear(colour[1]),
                                                                  srgbFromLinear(colour[2]), colour[3])));
    QImage white(1, 1, QImage::Format_RGBA8888);
    white.fill(Qt::white);
    int maps = 0;
    for (const auto& [name, image, sampling] : {std::tuple("colourMap", &batch.colourMap, &source.baseColourMap),
                                                {"normalMap", &batch.normalMap, &source.normalMap},
                                                {"metalMap", &batch.metalMap, &source.metallicRoughnessMap},
                                                {"occlusionMap", &batch.occlusionMap, &source.occlusionMap},
                                                {"emissionMap", &batch.emissionMap, &source.emissionMap}}) {
        QNode*& texture = textures[image->cacheKey()];
        if (!texture) texture = gpu::newTexture(image->isNull() ? white : *image, *sampling, parent);
        material->addParameter(new QParameter(name, QVariant::fromValue(texture)));
        maps += image->isNull() ? 0 : 1;
    }
    material->addParameter(new QParameter("hasMaps", maps > 1));
    material->addParameter(new QParameter("cutoff", cutoff));
    material->addParameter(new QParameter("emission", gpu::variantOf(source.emission)));
    material->addParameter(new QParameter("metallic", std::clamp(source.metallic, 0.0f, 1.0f)));
    material->addParameter(new QParameter("roughness", std::clamp(source.roughness, 0.0f, 1.0f)));
    material->addParameter(new QParameter("normalStrength", batch.normalMap.isNull() ? 0.0f : source.normalStrength));
    material->addParameter(new QParameter("occlusionStrength", source.occlusionStrength));
    return material;
}

QRenderState* newWireframe() {
    auto* raster = new QRasterMode;
    raster->setRasterMode(QRasterMode::Lines);
    return raster;
}

std::vector<Vec4> weightTints(const Weights& weights, int joint, int jointCount) {
    std::vector<Vec4> colours(jointCount);
    for (int index = 0; index < jointCount; ++index) colours[index] << distinctColour(index), index == joint ? 1 : 0;
    std::vector<Vec4> tints(weights.vertexCount(), Vec4::Zero());
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex)
        for (const Influence& influence : weights.of(vertex))
            tints[vertex] += influence.weight * colours[influence.joint];
    return tints;
}

} // namespace

Actor::Actor(QEntity* root) : root_(root), effect_("mesh", root), poser_(effect_, root) {
    for (int stop = 0; stop < 5; ++stop)
        effect_.set(("heat" + std::to_string(stop)).c_str(), gpu::variantOf(heatColour(static_cast<float>(stop) / 4)));
}

bool Actor::update(const View& view, const Affine& placement, bool light) {
    const Rig& rig = view.rig;
    const bool loading = rig.scene != scene_;
    if (loading) load(rig);
    if (!body_) return loading;
    for (QEntity* drawing : fullOnly_) drawing->setEnabled(!light);
    for (QEntity* drawing : lightOnly_) drawing->setEnabled(light);

    const bool retabled = poser_.update(view);
    effect_.set("toEye", gpu::variantOf((view.camera.toEye() * placement).matrix()));
    effect_.set("toClip", gpu::variantOf(view.camera.toClip()));
    updatePaint(view);
    updateStates(view);
    updateShading(view.look.shading);
    return loading || retabled;
}

void Actor::load(const Rig& rig) {
    delete std::exchange(body_, nullptr);
    fullOnly_.clear();
    lightOnly_.clear();
    scene_ = rig.scene;
    tintSource_ = {};
    stateSource_ = {};
    bounds_ = framedBounds(rig);
    const int vertices = vertexCount(*scene_);
    if (vertices == 0) return;

    const DisplayMesh mesh = displayMeshOf(*scene_);
    body_ = new QEntity(root_);
    auto* geometry = new QGeometry(body_);
    const auto zeros = [&](qsizetype floats) { return gpu::newBuffer(geometry, QByteArray(4 * floats * vertices, 0)); };
    auto* surface = gpu::newBuffer(geometry, gpu::bytesOf(mesh.vertices));
    gpu::addAttribute(geometry, "normal", surface, vertices, {3, 0, 9});
    gpu::addAttribute(geometry, "uv", surface, vertices, {2, 3, 9});
    gpu::addAttribute(geometry, "colour", surface, vertices, {4, 5, 9});
    gpu::addAttribute(geometry, "tint", tints_ = zeros(4), vertices, {4, 0, 4});
    gpu::addAttribute(geometry, "state", vertexStates_ = zeros(2), vertices, {2, 0, 2});
    poser_.load(*scene_, geometry);
    auto* indices = new QAttribute(gpu::newBuffer(geometry, gpu::bytesOf(mesh.indices)), QAttribute::UnsignedInt, 1,
                                   mesh.indices.size());
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);

    std::map<qint64, QNode*> textures;
    for (const DisplayMesh::Batch& batch : mesh.batches) {
        QMaterial* material = materialFor(batch, effect_, textures, body_);
        const auto primitive = batch.points ? QGeometryView::Points : QGeometryView::Triangles;
        QEntity* full = gpu::addDrawing(body_, geometry, material, primitive, batch.full.first, batch.full.count);
        if (batch.light.first == batch.full.first) continue;
        fullOnly_.push_back(full);
        if (batch.light.count > 0)
            lightOnly_.push_back(
                gpu::addDrawing(body_, geometry, material, primitive, batch.light.first, batch.light.count));
    }
}

void Actor::updatePaint(const View& view) {
    const VertexColours& colours = view.overlay.colours;
    const bool overlaid = colours && countOf(*colours) == vertexCount(*scene_);
    const bool weighted = !overlaid && view.rig.weights && view.look.weights != WeightColours::None;
    Paint paint = view.look.shading == Shading::Textured ? Materials : Clay;
    if (overlaid || weighted) {
        paint = weighted && view.look.weights == WeightColours::OneJoint ? Heat : Tint;
        const decltype(tintSource_) source{overlaid ? std::shared_ptr<const void>(colours) : view.rig.weights,
                                           view.joint};
        if (std::exchange(tintSource_, source) != source) {
            auto tints =
                weighted ? weightTints(*view.rig.weights, view.joint, view.rig.skeleton.size()) : std::vector<Vec4>();
            if (overlaid)
                for (const Vec3& colour : *colours) tints.emplace_back(colour.x(), colour.y(), colour.z(), 0);
            tints_->setData(gpu::bytesOf(tints));
        }
    }
    effect_.set("paint", static_cast<int>(paint));
}

void Actor::updateStates(const View& view) {
    const decltype(stateSource_) source{view.rig.parts, view.region};
    if (std::exchange(stateSource_, source) == source) return;
    const auto hidden = hiddenVertices(view.rig);
    std::vector<Vec2> states(vertexCount(*scene_), Vec2::Zero());
    for (size_t vertex = 0; vertex < hidden.size(); ++vertex) states[vertex].x() = hidden[vertex];
    if (view.region && view.region->size() == states.size())
        for (size_t vertex = 0; vertex < states.size(); ++vertex) states[vertex].y() = (*view.region)[vertex] ? 0 : 1;
    vertexStates_->setData(gpu::bytesOf(states));
}

void Actor::updateShading(Shading shading) {
    if (std::exchange(shading_, shading) == shading) return;
    effect_.set("xray", shading == Shading::XRay);
    for (QRenderState* state : states_) delete state;
    auto* depth = new QDepthTest;
    depth->setDepthFunction(shading == Shading::XRay ? QDepthTest::Always : QDepthTest::Less);
    auto* culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    states_ = {depth, culling};
    if (shading == Shading::Wireframe) states_.push_back(newWireframe());
    if (shading == Shading::XRay) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        states_.push_back(blend);
    }
    for (QRenderState* state : states_) effect_.pass().addRenderState(state);
}

} // namespace marrow

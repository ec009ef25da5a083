#include "ui/tools/editor.h"

#include "core/edit/part_edits.h"
#include "core/rigging/skin/by_part.h"

namespace marrow {
namespace {

const QString rebinding = "rebind", preparing = "binder", welding = "surface"; // Quiet jobs show no title.

} // namespace

Editor::Editor(Workspace& workspace) : workspace_(workspace) {
    connect(&document(), &Document::replaced, this, [this] { waiting_.clear(); });
    connect(&document(), &Document::rigChanged, this, &Editor::follow);
    connect(&document(), &Document::poseChanged, this, [this] { posed_.clear(); });
    connect(&workspace.jobs, &Jobs::changed, this, &Editor::releaseWaiting, Qt::QueuedConnection);
}

Brush Editor::brush() const {
    return {settings_.brush, settings_.brushSize * size_, settings_.brushStrength, settings_.mirrored};
}

void Editor::setRegion(Region region) {
    if (std::exchange(region_, region) != region) Q_EMIT regionChanged();
}

void Editor::selectRegion(std::span<const int> vertices, Selecting how) {
    auto mask =
        region_ && how != Selecting::Anew ? *region_ : std::vector<std::uint8_t>(vertexCount(*document().rig().scene));
    for (const int vertex : vertices) mask[vertex] = how != Selecting::Less;
    const bool any = std::ranges::find(mask, 1) != mask.end();
    setRegion(any ? std::make_shared<const std::vector<std::uint8_t>>(std::move(mask)) : nullptr);
}

void Editor::applyTags(const QString& text, Rig rig) {
    if (!rig.weights) return document().apply(text, repainted(std::move(rig)));
    workspace_.jobs.run(
        text, JobKind::Edit, [rig](const Progress&) { return Result(obeyingTags(rig)); },
        [this, text](Rig bound) { document().apply(text, reshaped(std::move(bound))); });
}

Change Editor::reshaped(Rig rig) const {
    const bool stale = settings_.weightsFollow || !rig.weights || document().weightsStale();
    return {std::move(rig), stale ? WeightsAre::Stale : WeightsAre::Fresh};
}

Change Editor::repainted(Rig rig) const {
    return {std::move(rig), document().weightsStale() ? WeightsAre::Stale : WeightsAre::Fresh};
}

void Editor::whenWeightsAreFresh(std::function<void()> then) {
    waiting_.push_back(std::move(then));
    releaseWaiting();
}

void Editor::releaseWaiting() {
    if (workspace_.jobs.running(rebinding)) return;
    for (const auto& then : std::exchange(waiting_, {})) then();
}

const PaintSurface* Editor::surface() {
    if (document().hasMesh() && !std::exchange(surfaceAsked_, true))
        workspace_.jobs.run(
            welding, JobKind::Quiet,
            [scene = scene_](const Progress&) { return Result(std::make_shared<const PaintSurface>(*scene)); },
            [this](std::shared_ptr<const PaintSurface> surface) {
                surface_ = std::move(surface);
                Q_EMIT changed();
            });
    return surface_.get();
}

std::optional<SurfacePoint> Editor::hit(const Ray& ray) {
    return surface() ? surface_->hit(ray, posedPositions(), hidden_) : std::nullopt;
}

std::span<const Vec3> Editor::posedPositions() {
    if (!surface()) return {};
    const Rig& rig = document().rig();
    const auto& positions = surface_->mesh().positions;
    if (document().pose().empty() || !rig.weights) return positions;
    if (posed_.empty())
        posed_ = deformed(positions, *rig.weights,
                          skinningTransforms(rig.skeleton, drivenPose(rig.skeleton, document().pose())), skinning);
    return posed_;
}

void Editor::follow() {
    if (document().previewing()) return workspace_.jobs.cancel(rebinding);
    posed_.clear();
    if (std::exchange(parts_, document().rig().parts) != parts_) hidden_ = hiddenVertices(document().rig());
    if (std::exchange(scene_, document().rig().scene) != scene_) {
        workspace_.jobs.cancel(welding);
        surface_.reset();
        surfaceAsked_ = false;
        binder_.reset();
        size_ = framedBounds(document().rig()).sizes().maxCoeff();
        setRegion(nullptr);
        Q_EMIT changed();
    }
    if (!binder_ && document().hasMesh() && document().hasSkeleton()) {
        binder_ = std::make_shared<Lazy<Binder>>(
            [scene = scene_, shape = document().shape()](const Progress& progress) -> Result<Binder> {
                const auto built = shape->get(progress);
                if (!built) return built.error();
                return Binder(*scene, **built);
            });
        preloadNeuralBackend();
        // Ahead of the first drag, which needs the shape at once and the binder soon after.
        workspace_.jobs.run(
            preparing, JobKind::Quiet, [binder = binder_](const Progress& progress) { return binder->get(progress); },
            [](const std::shared_ptr<const Binder>&) {});
    }
    if (std::exchange(reboundRevision_, document().revision()) != document().revision()) rebind();
}

void Editor::rebind() {
    const bool bindable = binder_ && std::ranges::any_of(document().rig().skeleton.joints, &Joint::carriesWeight);
    if (!document().weightsStale() || !bindable) return workspace_.jobs.cancel(rebinding);
    workspace_.jobs.run(
        rebinding, JobKind::Quiet,
        [&networks = workspace_.networks, rig = document().rig(), binder = binder_,
         options = document().skinOptions](const Progress& progress) -> Result<std::shared_ptr<const Weights>> {
            // A binder is slow to notice Cancel, so quick edits take turns rather than pile up.
            static std::mutex oneAtATime;
            const std::lock_guard turn(oneAtATime);
            if (!progress.advance(0)) return cancelled();
            const auto ready = binder->get(progress);
            if (!ready) return ready.error();
            auto weights = (*ready)->bind(networks, rig.skeleton, options, progress);
            if (!weights) return weights.error();
            Rig fresh = rig;
            fresh.weights = std::make_shared<const Weights>(keepingPaint(std::move(*weights), rig));
            const Rig bound = boundByParts(fresh);
            // It puts back a joint that the user has deleted, which only an edit may do.
            return bound.skeleton.size() == rig.skeleton.size() ? bound.weights : fresh.weights;
        },
        // Any edit since has cancelled or replaced this job, so the weights suit the present skeleton.
        [this](std::shared_ptr<const Weights> weights) { document().refreshWeights(std::move(weights)); });
}

} // namespace marrow

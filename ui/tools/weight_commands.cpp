#include "ui/tools/weight_commands.h"

#include "core/edit/part_edits.h"
#include "core/edit/weight_copies.h"
#include "core/io/read.h"
#include "core/rigging/label/label.h"
#include "ui/tools/joint_commands.h"

namespace marrow {

void WeightCommands::flood() const {
    const int joint = document_.selected();
    const Brush brush = editor_.brush();
    if (brush.kind != BrushKind::Smooth && !JointCommands(editor_).acceptsPaint(joint))
        return document_.fail(JointCommands::tr("Select a joint that carries weight and is not locked."));
    run(tr("Flood Weights"), editor_.region(),
        [=](const Rig& rig, const PaintSurface& surface, VertexMask mask, const Progress&) {
            return flooded(rig, surface, joint, brush, mask);
        });
}

void WeightCommands::mirror(Side from) const {
    run(tr("Mirror Weights"), editor_.region(),
        [=](const Rig& rig, const PaintSurface& surface, VertexMask mask, const Progress&) {
            return withWeightsMirrored(rig, surface, from, mask);
        });
}

void WeightCommands::copyFromMesh(int mesh) const {
    const Edit copy = [=](const Rig& rig, const PaintSurface& surface, VertexMask mask, const Progress&) {
        return mesh < countOf(rig.scene->meshes) ? withWeightsOfMesh(rig, surface, mesh, mask) : rig;
    };
    if (editor_.region()) return run(tr("Copy Weights"), editor_.region(), copy);
    editor_.workspace().stage.pickOnMesh(
        tr("Click the mesh that is to take the weights."), [self = *this, copy](const MeshHit& hit) {
            const Scene& scene = *self.document_.rig().scene;
            std::vector<std::uint8_t> mask(vertexCount(scene));
            for (const int vertex : verticesOfMesh(scene, meshOfVertex(scene, hit.vertex))) mask[vertex] = 1;
            self.run(tr("Copy Weights"), std::make_shared<const std::vector<std::uint8_t>>(std::move(mask)), copy);
        });
}

void WeightCommands::copyFromFile(const QString& file) const {
    run(tr("Copy Weights"), editor_.region(),
        [path = pathOf(file), &networks = editor_.workspace().networks](
            const Rig& rig, const PaintSurface& surface, VertexMask mask, const Progress& progress) -> Result<Rig> {
            const auto donor = readRig(path, progress.part(0, 0.5f));
            if (!donor) return donor.error();
            return withWeightsOf(rig, surface, withRoles(networks, *donor, {}, progress.part(0.5f, 1)), mask);
        });
}

void WeightCommands::run(const QString& title, const Region& region, Edit edit) const {
    editor_.whenWeightsAreFresh([=, &editor = editor_, edit = std::move(edit)] {
        if (!editor.document().rig().weights) return;
        editor.workspace().jobs.run(
            title, JobKind::Edit,
            [=, rig = editor.document().rig(), known = editor.sharedSurface()](const Progress& progress) {
                const auto surface = known ? known : std::make_shared<const PaintSurface>(*rig.scene);
                return edit(rig, *surface, maskOf(region), progress);
            },
            [=, &editor](Rig rig) { editor.document().apply(title, editor.repainted(std::move(rig))); });
    });
}

} // namespace marrow

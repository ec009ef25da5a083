#include "core/pipeline/cutting.h"

#include "core/animation/webbing.h"
#include "core/model/scene_shape.h"
#include "core/rigging/separate/separate.h"

namespace marrow {

Result<std::shared_ptr<const Shape>> cutContacts(Rig& rig, const Shape& shape, const Progress& progress) {
    auto cut = separate(rig, shape, progress.part(0, 0.6f));
    if (!cut) return cut.error();
    if (cut->scene == rig.scene) return std::shared_ptr<const Shape>();
    rig = std::move(*cut);
    progress.warn(Message::tr("Parts that were fused together were cut apart, so the mesh has new vertices after its "
                              "own. Choose to keep the mesh if it must not change."));
    auto rebuilt = buildShape(*rig.scene); // Whatever it has to warn of was said the first time.
    if (!rebuilt) return rebuilt.error();
    if (!progress.advance(1)) return cancelled();
    return std::make_shared<const Shape>(std::move(*rebuilt));
}

Scene unplaced(const Scene& cut, const Scene& given, const Affine& placement) {
    Scene scene = given;
    for (size_t index = 0; index < scene.meshes.size(); ++index) {
        const Mesh& own = given.meshes[index];
        Mesh& mesh = scene.meshes[index];
        if (cut.meshes[index].positions.size() == own.positions.size()) {
            mesh.instanceOf = cut.meshes[index].instanceOf;
            continue;
        }
        mesh = cut.meshes[index];
        transform(mesh, placement.inverse());
        std::ranges::copy(own.positions, mesh.positions.begin());
        std::ranges::copy(own.normals, mesh.normals.begin());
        std::ranges::copy(own.tangents, mesh.tangents.begin());
    }
    return scene;
}

void warnOfWebbing(const Rig& rig, const Progress& progress) {
    for (const Message& words : wordsFor(webbingOf(rig))) progress.warn(words);
}

} // namespace marrow

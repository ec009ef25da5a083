#include "training/face/lookalikes.h"

#include "training/face/cartoons.h"

namespace marrow::face {

Lookalikes::Lookalikes(const std::vector<RiggedCharacter>& characters) {
    // Model-labelled.
    const std::array faceless{"man_spacesuit", "man_swat", "ual_mannequin", "base_male", "base_female", "knight"};
    for (const auto& [file, rig] : characters) {
        Figure figure;
        for (int index = 0; const Mesh& mesh : rig.scene->meshes) {
            append(figure.mesh, {mesh.positions, triangulated(mesh)});
            for (int face = 0; face < mesh.faceCount(); ++face)
                figure.surfaces.insert(figure.surfaces.end(), mesh.face(face).size() - 2,
                                       mesh.faceMaterials.empty() ? index : mesh.faceMaterials[face] + 1);
            ++index;
        }
        for (Vec3& position : figure.mesh.positions) position = file.upright * position;
        const Box box = boundsOf(figure.mesh.positions);
        for (Vec3& position : figure.mesh.positions)
            position = (position - Vec3(0, box.min().y(), 0)) / box.sizes().y();
        const auto names = [&, name = file.name()](const char* word) { return name.find(word) != std::string::npos; };
        if (std::ranges::any_of(faceless, names)) faceless_.push_back(figure);
        all_.push_back(std::move(figure));
    }
}

Head Lookalikes::any(Random& random) const {
    const bool ofHead = !faceless_.empty() && random.chance(0.3f), behind = !ofHead && random.chance(0.5f);
    const Figure& figure = random.pick(ofHead ? faceless_ : all_);
    const float height = ofHead   ? random.uniform(0.9f, 0.95f)
                         : behind ? random.uniform(0.5f, 0.95f)
                                  : random.uniform(0.1f, 0.45f);
    const float scale = ofHead ? random.logUniform(130, 260) : random.logUniform(50, 200),
                side = behind ? -scale : scale;
    Head head{.landmarks = cartoonHead(random).landmarks, .shapedEyes = false, .shapedMouth = false};
    TriangleMesh placed{figure.mesh.positions, {}};
    for (Vec3& position : placed.positions)
        position = (position - Vec3(0, height, 0)).cwiseProduct(Vec3(side, scale, side));
    const int shuffle = random.below(1000);
    for (size_t triangle = 0; triangle < figure.surfaces.size(); ++triangle) {
        if (placed.positions[figure.mesh.triangles[triangle][0]].head<2>().norm() > 40) continue;
        placed.triangles.push_back(figure.mesh.triangles[triangle]);
        head.stuff.push_back(
            std::array{Stuff::Cloth, Stuff::Gear, Stuff::Hair}[Random(shuffle + figure.surfaces[triangle]).below(3)]);
    }
    head.mesh = withoutLooseVertices(placed);
    return head;
}

} // namespace marrow::face

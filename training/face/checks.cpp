#include "training/face/checks.h"

#include "core/geometry/ray_caster.h"
#include "core/model/face_shapes.h"
#include "core/model/morph.h"
#include "core/rigging/face/anatomy.h"

namespace marrow::face {
namespace {

/// The bust with no vertices shared, as shapes may part what is welded at rest.
class Sitting {
public:
    Sitting(const Rig& rig, const Anatomy& face) : rig_(rig), face_(face) {
        for (const SourceTriangle& surface : face.bust.surfaces) {
            const int first = countOf(rest.positions);
            rest.triangles.push_back({first, first + 1, first + 2});
            for (const int vertex : surface.corners)
                rest.positions.emplace_back(face.toFace * rig.scene->meshes[surface.mesh].positions[vertex]);
        }
    }

    [[nodiscard]] TriangleMesh at(const std::string& shape) const {
        const Rig shaped = wearing(rig_, {{shape, 1.0f}});
        TriangleMesh mesh{{}, rest.triangles};
        for (const SourceTriangle& surface : face_.bust.surfaces)
            for (const int vertex : surface.corners)
                mesh.positions.emplace_back(face_.toFace * shaped.scene->meshes[surface.mesh].positions[vertex]);
        return mesh;
    }

    [[nodiscard]] Organ organOf(int triangle) const { return face_.organs[face_.bust.mesh.triangles[triangle][0]]; }

    /// Without hair, glasses and lashes, which may be seen through.
    [[nodiscard]] TriangleMesh bare(TriangleMesh mesh) const {
        for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
            if (!isAdded(triangle) && (organOf(triangle) == Organ::Still || organOf(triangle) == Organ::Trim))
                mesh.triangles[triangle] = {0, 0, 0};
        return mesh;
    }

    [[nodiscard]] bool isInner(int triangle) const {
        return face_.bust.surfaces[triangle].mesh == rig_.face->innerMouth;
    }

    /// Of an inner mouth, or of a lid, which is the last thing added to its mesh and replaces no face.
    [[nodiscard]] bool isAdded(int triangle) const {
        const SourceTriangle& surface = face_.bust.surfaces[triangle];
        return isInner(triangle) || std::ranges::any_of(rig_.face->incisions, [&](const FaceIncision& cut) {
                   return cut.mesh == surface.mesh && cut.corners.empty() && surface.corners[0] >= cut.verticesBefore;
               });
    }

    TriangleMesh rest;

private:
    const Rig& rig_;
    const Anatomy& face_;
};

float eyeHiddenOn(const Sitting& sitting, const Anatomy& face, int side) {
    const EyeAnatomy& eye = face.eyes[side];
    const Relief open = eyeRelief(sitting.bare(sitting.rest), eye);
    const auto showing = [&](const Relief& view) {
        float count = 0;
        for (int pixel = 0; pixel < countOf(view.shot().depths); ++pixel) {
            const int triangle = view.shot().triangles[pixel];
            if (triangle < 0 || sitting.isAdded(triangle)) continue;
            const Vec3 place = sitting.rest.pointOn(triangle, view.shot().barycentrics[pixel]);
            count += sitting.organOf(triangle) == eyeOn(side) ||
                     (eye.build == EyeBuild::Painted && eye.outline.contains(place.x(), place.y()));
        }
        return count;
    };
    const Relief shut = eyeRelief(sitting.bare(sitting.at(side == 0 ? "eyeBlinkLeft" : "eyeBlinkRight")), eye);
    return 1 - showing(shut) / std::max(showing(open), 1.0f);
}

void checkOpenJaw(const Sitting& sitting, const Anatomy& face, FaceCheck& check) {
    const float width = 2 * face.mouthHalfWidth();
    const Vec3 middle = face.landmarks[LipLine] - Vec3(0, face.mouthScale.y(), 0);
    const TriangleMesh gaping = sitting.bare(sitting.at("jawOpen"));
    const Relief shut(sitting.bare(sitting.rest), middle, 2 * width, 256), open(gaping, middle, 2 * width, 256);
    float shown = 0, through = 0;
    for (int pixel = 0; pixel < 256 * 256; ++pixel) {
        const Vec3 place = open.placeOf(pixel), from = place - middle;
        if (std::abs(from.x()) > width / 2 || std::abs(from.y()) > 1.5f * face.mouthScale.y()) continue;
        const int triangle = open.shot().triangles[pixel];
        if (triangle < 0 || place.z() < middle.z() - 12 * std::max(face.mouthScale.z(), 1.0f)) {
            through += shut.has(pixel);
            continue;
        }
        const Vec3 atRest = sitting.rest.pointOn(triangle, open.shot().barycentrics[pixel]);
        shown += sitting.isInner(triangle) || atRest.z() < shut.depthAt(atRest.x(), atRest.y(), atRest.z()) - 0.4f;
    }
    check.mouthShown = shown / (128 * 128);
    check.seenThrough = through / (128 * 128);
}

/// A tooth is through if the outer skin lies between it and the back of the mouth, and none lies beyond it.
void checkTeeth(const Sitting& sitting, const Rig& rig, const Anatomy& face, FaceCheck& check) {
    const Vec3 throat = face.landmarks[LipLine] - Vec3(0, 0.5f * face.mouthScale.y(), 4.5f * face.mouthScale.z());
    const RayCaster whole(sitting.bare(sitting.rest));
    std::vector<Triangle> outer;
    std::vector<int> teeth;
    for (int triangle = 0; triangle < countOf(sitting.rest.triangles); ++triangle) {
        const Vec3 middle = sitting.rest.pointOn(triangle, Vec3::Constant(1.0f / 3)),
                   out = (middle - throat).normalized();
        const int material = face.bust.surfaces[triangle].material;
        if (sitting.isInner(triangle)
                ? rig.scene->materials[material].name == "MouthTeeth"
                : sitting.organOf(triangle) == Organ::UpperTeeth || sitting.organOf(triangle) == Organ::LowerTeeth)
            teeth.push_back(3 * triangle);
        else if (sitting.organOf(triangle) == Organ::Skin && !sitting.isAdded(triangle) &&
                 (middle - throat).norm() < 12 && !whole.firstHit({middle + 0.02f * out, out}))
            outer.push_back(sitting.rest.triangles[triangle]);
    }
    if (teeth.empty()) return;
    for (const std::string& shape : rig.face->shapes) {
        if (shape.starts_with("eye") || shape.starts_with("brow")) continue;
        const TriangleMesh shaped{sitting.at(shape).positions, outer};
        const RayCaster skin(withoutLooseVertices(shaped));
        const auto count = static_cast<int>(std::ranges::count_if(teeth, [&](int vertex) {
            const Vec3& place = shaped.positions[vertex];
            return skin.blocked(throat, place) && !skin.firstHit({place, (place - throat).normalized()});
        }));
        if (count > check.teethThrough) check.teethThrough = count, check.worstForTeeth = shape;
    }
}

} // namespace

Rig wearing(Rig rig, const MorphWeights& expression) {
    Scene scene{.materials = rig.scene->materials};
    const MorphWeights own = inOwnNames(expression, *rig.scene);
    for (const Mesh& mesh : rig.scene->meshes) {
        Mesh& shaped = scene.meshes.emplace_back(Mesh{
            mesh.name, mesh.positions, {}, mesh.colours, mesh.uvSets, mesh.corners, mesh.faceEnds, mesh.faceMaterials});
        shaped.hidden = mesh.hidden;
        for (const MorphTarget& target : mesh.morphTargets)
            if (own.contains(target.name)) addMorph(shaped.positions, target, own.at(target.name));
    }
    rig.scene = std::make_shared<Scene>(std::move(scene));
    return rig;
}

FaceCheck checkFace(const Rig& rig, const FaceRecord& truth, const Quat& upright) {
    Landmarks landmarks;
    std::ranges::copy(truth.landmarks, landmarks.begin());
    const Anatomy face = anatomyOf(rig, landmarks, upright);
    const Sitting sitting(rig, face);
    FaceCheck check;
    if (rig.face->eyes) check.eyeHidden = std::min(eyeHiddenOn(sitting, face, 0), eyeHiddenOn(sitting, face, 1));
    if (rig.face->mouth) checkOpenJaw(sitting, face, check);
    if (rig.face->mouth) checkTeeth(sitting, rig, face, check);
    return check;
}

} // namespace marrow::face

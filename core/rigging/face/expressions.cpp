#include "core/rigging/face/expressions.h"

#include "core/base/parallel.h"
#include "core/geometry/ray_caster.h"
#include "core/model/face_shapes.h"
#include "core/rigging/face/eyes.h"

namespace marrow::face {
namespace {

/// Each viseme as a mix of ARKit's shapes. A name that ends in * stands for both sides.
const std::map<std::string, MorphWeights>& visemeMixes() {
    static const std::map<std::string, MorphWeights> mixes{
        {"viseme_sil", {{"mouthPress*", 0.08f}}},
        {"viseme_PP", {{"mouthPress*", 0.45f}, {"mouthRollLower", 0.25f}, {"mouthRollUpper", 0.25f}}},
        {"viseme_FF", {{"jawOpen", 0.06f}, {"mouthRollLower", 0.55f}, {"mouthUpperUp*", 0.3f}}},
        {"viseme_TH", {{"jawOpen", 0.2f}, {"tongueOut", 0.4f}, {"mouthUpperUp*", 0.15f}}},
        {"viseme_DD", {{"jawOpen", 0.14f}, {"mouthLowerDown*", 0.25f}, {"mouthUpperUp*", 0.15f}}},
        {"viseme_kk", {{"jawOpen", 0.2f}, {"mouthLowerDown*", 0.2f}, {"mouthStretch*", 0.15f}}},
        {"viseme_CH", {{"jawOpen", 0.05f}, {"mouthFunnel", 0.55f}, {"mouthUpperUp*", 0.2f}, {"mouthLowerDown*", 0.2f}}},
        {"viseme_SS", {{"mouthLowerDown*", 0.4f}, {"mouthUpperUp*", 0.2f}, {"mouthSmile*", 0.2f}}},
        {"viseme_nn", {{"jawOpen", 0.12f}, {"mouthLowerDown*", 0.15f}, {"tongueOut", 0.1f}}},
        {"viseme_RR", {{"jawOpen", 0.1f}, {"mouthFunnel", 0.35f}, {"mouthPucker", 0.25f}}},
        {"viseme_aa", {{"jawOpen", 0.5f}, {"mouthLowerDown*", 0.15f}, {"mouthUpperUp*", 0.15f}}},
        {"viseme_E", {{"jawOpen", 0.25f}, {"mouthSmile*", 0.25f}, {"mouthLowerDown*", 0.3f}, {"mouthUpperUp*", 0.15f}}},
        {"viseme_I", {{"jawOpen", 0.1f}, {"mouthSmile*", 0.4f}, {"mouthLowerDown*", 0.35f}, {"mouthUpperUp*", 0.15f}}},
        {"viseme_O", {{"jawOpen", 0.35f}, {"mouthFunnel", 0.5f}, {"mouthPucker", 0.4f}}},
        {"viseme_U", {{"jawOpen", 0.12f}, {"mouthFunnel", 0.35f}, {"mouthPucker", 0.8f}}}};
    return mixes;
}

class Sculptor {
public:
    Sculptor(const Scene& scene, const Mask& mask, const Anatomy& face, const Template& model, const Transfer& transfer)
        : scene_(scene), mask_(mask), face_(face), model_(model), transfer_(transfer) {
        const std::vector<Vec3>& places = mask.mesh.positions;
        const auto isOuter = [&](int vertex) {
            const Vec3 &place = places[vertex], from = (place - face.landmarks[LipLine]).cwiseQuotient(face.mouthScale);
            return face.organs[vertex] == Organ::Skin && from.norm() < 7 && from.y() > -3.5f && from.z() > -4.5f &&
                   place.z() > face.skin.depthAt(place.x(), place.y(), 0) - 0.3f;
        };
        const auto isNear = [&](int vertex) {
            return face.organs[vertex] == Organ::Skin &&
                   (places[vertex] - face.landmarks[LipLine]).cwiseQuotient(face.mouthScale).norm() < 4.5f;
        };
        for (const Triangle& corners : face.bust.mesh.triangles) {
            const bool outer = std::ranges::all_of(corners, isOuter);
            if (outer) cheeks_.push_back(corners);
            if ((outer || !face.hasCavity) && std::ranges::any_of(corners, isNear)) walls_.push_back(corners);
        }
        rest_ = cheeksAt(std::vector<Vec3>(places.size(), Vec3::Zero()));
    }

    /// Teeth and the lining give way where the skin comes in on them.
    [[nodiscard]] std::vector<Vec3> finished(const std::string& shape) const {
        std::vector<Vec3> offsets = offsetsOf(shape);
        if (isOfUpperFace(shape)) return offsets;
        const Relief cheeks = cheeksAt(offsets);
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            const bool isAdded = vertex >= face_.organs.size(), isTongue = mask_.organs[vertex] == Organ::Tongue;
            if (mask_.ties[vertex].rigid == 0 || isTongue || (!isAdded && mask_.organs[vertex] == Organ::Skin))
                continue;
            const Vec3 &rest = mask_.mesh.positions[vertex], place = rest + offsets[vertex];
            const float room = std::min(depthAround(rest_, rest) - rest.z(), 0.25f * face_.mouthScale.z());
            const float excess = place.z() + room - depthAround(cheeks, place);
            if (excess > 0 && excess < 3 * face_.mouthScale.z()) offsets[vertex].z() -= excess;
        }
        if (mask_.organs.size() > face_.organs.size() && !face_.hasTeeth) drawTeethIn(offsets);
        return offsets;
    }

private:
    /// Added teeth also keep within the skin as the throat sees it, which holds where lips curl round beside them.
    void drawTeethIn(std::vector<Vec3>& offsets) const {
        const Vec3 throat = face_.landmarks[LipLine] - Vec3(0, 0.5f, 4.5f).cwiseProduct(face_.mouthScale);
        TriangleMesh shaped{mask_.mesh.positions, walls_};
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex) shaped.positions[vertex] += offsets[vertex];
        const RayCaster skin(withoutLooseVertices(shaped));
        const float margin = 0.1f * face_.mouthScale.z();
        for (size_t vertex = face_.organs.size(); vertex < offsets.size(); ++vertex) {
            if (mask_.organs[vertex] != Organ::UpperTeeth && mask_.organs[vertex] != Organ::LowerTeeth) continue;
            const Vec3 way = shaped.positions[vertex] - throat;
            const auto hit = skin.firstHit({throat, way.normalized()}, way.norm() + margin);
            if (hit && hit->distance > way.norm() / 2)
                offsets[vertex] -= (way.norm() + margin - hit->distance) * way.normalized();
        }
    }

    [[nodiscard]] float depthAround(const Relief& skin, const Vec3& place) const {
        float depth = 1e3f;
        for (const float step : {-0.2f, -0.1f, 0.0f, 0.1f, 0.2f})
            depth = std::min(depth, -skin.depthAt(place.x(), place.y() + step * face_.mouthScale.y(), -depth));
        return depth;
    }

    /// From behind, since a lip that rolls in comes nearer to the teeth than its front does.
    [[nodiscard]] Relief cheeksAt(const std::vector<Vec3>& offsets) const {
        TriangleMesh skin{mask_.mesh.positions, cheeks_};
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex)
            skin.positions[vertex] = (skin.positions[vertex] + offsets[vertex]).cwiseProduct(Vec3(1, 1, -1));
        return {skin, face_.landmarks[LipLine], 11 * face_.mouthScale.head<2>().maxCoeff(), 160};
    }

    [[nodiscard]] std::vector<Vec3> offsetsOf(const std::string& shape) const {
        if (shape.starts_with("eyeBlink")) return mask_.blinks[shape.ends_with("Right")];
        std::vector<Vec3> offsets(mask_.ties.size(), Vec3::Zero());
        if (const auto mix = visemeMixes().find(shape); mix != visemeMixes().end()) {
            for (const auto& [name, weight] : mix->second) {
                const std::string stem = name.substr(0, name.find('*'));
                for (const std::string& part :
                     stem == name ? std::vector{name} : std::vector{stem + "Left", stem + "Right"})
                    addPart(offsets, part, weight);
            }
            return offsets;
        }
        if (shape == "tongueOut") return tongueOut();
        const Template::Shape& own = model_.shapes.at(shape);
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex)
            offsets[vertex] = transfer_.offsetOf(mask_.ties[vertex], own);
        if (shape.starts_with("eyeLook")) addGaze(offsets, shape);
        return offsets;
    }

    /// The artist's shape for the meshes that have it, and otherwise ours.
    void addPart(std::vector<Vec3>& offsets, const std::string& shape, float weight) const {
        std::vector<Vec3> part = offsetsOf(shape);
        const MorphWeights own = inOwnNames({{shape, 1.0f}}, scene_);
        std::vector<const Offsets*> theirs(scene_.meshes.size());
        for (size_t mesh = 0; mesh < theirs.size(); ++mesh)
            for (const MorphTarget& target : scene_.meshes[mesh].morphTargets)
                if (own.contains(target.name)) theirs[mesh] = &target.offsets;
        for (const auto& [mesh, vertex, place] : mask_.sources)
            if (theirs[mesh] != nullptr) part[place] = face_.toFace.linear() * offsetOf(*theirs[mesh], vertex);
        for (size_t vertex = 0; vertex < part.size(); ++vertex) offsets[vertex] += weight * part[vertex];
    }

    void addGaze(std::vector<Vec3>& offsets, const std::string& shape) const {
        const int side = shape.ends_with("Right");
        const auto is = [&](const char* way) { return shape.find(way) != std::string::npos ? 1.0f : 0.0f; };
        const Vec2 toward((is("Out") - is("In")) * (side == 0 ? 1 : -1), is("Up") - is("Down"));
        const EyeAnatomy& eye = face_.eyes[side];
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            if (eye.build != EyeBuild::Lidded) offsets[vertex] *= 0.3f;
            if (const Organ organ = mask_.organs[vertex]; organ == eyeOn(side) || organ == Organ::Skin)
                offsets[vertex] += gazeOffset(eye, mask_.mesh.positions[vertex], organ == eyeOn(side), toward);
        }
    }

    [[nodiscard]] std::vector<Vec3> tongueOut() const {
        Box box;
        std::vector<Vec3> offsets(mask_.ties.size(), Vec3::Zero());
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex)
            if (mask_.organs[vertex] == Organ::Tongue) box.extend(mask_.mesh.positions[vertex]);
        if (box.isEmpty()) return offsets;
        const Vec3 way(0, 0.35f * face_.mouthScale.y(),
                       face_.landmarks[LipLine].z() + 1.8f * face_.mouthScale.z() - box.max().z());
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex)
            if (mask_.organs[vertex] == Organ::Tongue)
                offsets[vertex] = smoothStep(box.min().z(), box.max().z(), mask_.mesh.positions[vertex].z()) * way;
        return offsets;
    }

    const Scene& scene_;
    const Mask& mask_;
    const Anatomy& face_;
    const Template& model_;
    const Transfer& transfer_;
    std::vector<Triangle> cheeks_; ///< The outside of the skin around the mouth.
    std::vector<Triangle> walls_;  ///< The nearer skin, but for that of a cavity.
    Relief rest_;
};

/// For each mesh, in model space. A normal turns as the surface around its vertex does.
std::vector<Offsets> meshOffsets(const Scene& scene, const Mask& mask, const std::vector<Vec3>& restNormals,
                                 const Affine& toFace, const std::vector<Vec3>& offsets) {
    constexpr float least = 0.004f; // Less is fading out, and need not be stored.
    TriangleMesh shaped = mask.mesh;
    for (size_t vertex = 0; vertex < offsets.size(); ++vertex) shaped.positions[vertex] += offsets[vertex];
    const std::vector<Vec3> normals = vertexNormals(shaped);
    const Mat3 toModel = toFace.linear().inverse();
    std::vector<Offsets> all(scene.meshes.size());
    for (const auto& [mesh, vertex, place] : mask.sources) {
        if (!(offsets[place].norm() > least)) continue;
        all[mesh].vertices.push_back(vertex);
        all[mesh].positions.emplace_back(toModel * offsets[place]);
        if (scene.meshes[mesh].normals.empty()) continue;
        const Vec3& normal = scene.meshes[mesh].normals[vertex];
        const Quat turned = rotationBetween(toModel * restNormals[place], toModel * normals[place]);
        all[mesh].normals.emplace_back(turned * normal - normal);
    }
    for (Offsets& own : all) sortOffsets(own);
    return all;
}

} // namespace

bool isOfUpperFace(std::string_view shape) {
    return shape.starts_with("eye") || shape.starts_with("brow");
}

std::vector<std::string> addShapes(Scene& scene, const std::vector<std::string>& wanted, const Mask& mask,
                                   const Anatomy& face, const Template& model, const Transfer& transfer) {
    const Sculptor sculptor(scene, mask, face, model, transfer);
    const std::vector<Vec3> normals = vertexNormals(mask.mesh);
    std::vector<std::vector<Offsets>> shapes(wanted.size());
    parallelFor(countOf(wanted), 1, [&](int shape) {
        shapes[shape] = meshOffsets(scene, mask, normals, face.toFace, sculptor.finished(wanted[shape]));
    });
    std::vector<std::string> added;
    for (size_t shape = 0; shape < wanted.size(); ++shape) {
        bool moves = false;
        for (size_t mesh = 0; mesh < scene.meshes.size(); ++mesh) {
            if (shapes[shape][mesh].vertices.empty()) continue;
            scene.meshes[mesh].morphTargets.push_back({wanted[shape], std::move(shapes[shape][mesh])});
            moves = true;
        }
        if (moves) added.push_back(wanted[shape]);
    }
    return added;
}

} // namespace marrow::face

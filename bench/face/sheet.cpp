#include "bench/face/sheet.h"

#include "core/base/must.h"
#include "core/rigging/face/bust.h"
#include "training/face/checks.h"

namespace marrow::face {
namespace {

const std::vector<std::pair<MorphWeights, float>> looks{
    {{}, 0},
    {{{"eyeBlinkLeft", 1}, {"eyeBlinkRight", 0.5f}, {"mouthSmileLeft", 1}, {"mouthSmileRight", 1}}, 0},
    {{{"jawOpen", 1}, {"browInnerUp", 1}, {"eyeLookOutLeft", 1}, {"eyeLookInRight", 1}}, 0},
    {{{"viseme_O", 1}, {"eyeBlinkLeft", 1}, {"eyeBlinkRight", 1}}, 40}};

std::vector<Vec3> drawn(const Rig& rig, Palette& palette, const Affine& view, int side) {
    const auto size = static_cast<float>(side);
    const Bust bust = bustOf(rig, view, {Vec3(0, -size, -2 * size), Vec3(size, 0, size)});
    const Snapshot shot = snapshotOf(bust, *rig.scene, palette, Affine::Identity(), side);
    const std::vector<Vec3> normals = vertexNormals(bust.mesh);
    // Some files have lost their textures.
    const bool isBlack = std::ranges::all_of(bust.surfaces, [&](const SourceTriangle& surface) {
        return palette.at(*rig.scene, surface, Vec3::UnitX()).head<3>().maxCoeff() < 0.05f;
    });
    std::vector<Vec3> tile(shot.depths.size(), Vec3(0.1f, 0.3f, 0.4f));
    for (size_t pixel = 0; pixel < tile.size(); ++pixel) {
        const int triangle = shot.triangles[pixel];
        if (triangle < 0) continue;
        const Vec3 flat = bust.mesh.areaNormal(triangle).normalized();
        Vec3 normal = 0.3f * flat;
        for (int corner = 0; corner < 3; ++corner)
            normal += shot.barycentrics[pixel][corner] * normals[bust.mesh.triangles[triangle][corner]];
        const float light = (flat.z() < 0 ? -1 : 1) * normal.normalized().dot(Vec3(0.25f, 0.45f, 0.86f));
        tile[pixel] = (0.25f + 0.75f * std::max(light, 0.0f)) *
                      palette.at(*rig.scene, bust.surfaces[triangle], shot.barycentrics[pixel])
                          .head<3>()
                          .cwiseMax(isBlack ? 0.7f : 0.0f);
    }
    return tile;
}

} // namespace

void ContactSheet::add(const Rig& rig, const FaceRecord& found, const Quat& upright) {
    Landmarks marks;
    Affine view = pixelsOf(upright * rig.skeleton.joints[rig.skeleton.findRole("head")].position, Mat3::Identity(),
                           0.5f * boundsOf(rig).sizes().maxCoeff());
    if (!found.landmarks.empty()) {
        std::ranges::copy(found.landmarks, marks.begin());
        view = closeUpOf(moved(marks, Affine(upright)));
    }
    const Eigen::Translation3f centre(side_ / 2.0f, side_ * -0.47f, 0);
    view = centre * Eigen::Scaling((rig.face ? 0.85f : 0.5f) * side_ / pictureSide) *
           Eigen::Translation3f(pictureSide / -2.0f, pictureSide / 2.0f, 0) * view * upright;
    Palette palette(rig.scene);
    for (const auto& [expression, yaw] : looks) {
        const Affine turned = centre * turn(Vec3::UnitY(), radians(yaw)) * centre.inverse() * view;
        std::vector<Vec3>& tile = tiles_.emplace_back(static_cast<size_t>(side_) * side_, Vec3::Zero());
        if (rig.face || expression.empty()) tile = drawn(wearing(rig, expression), palette, turned, side_);
        for (size_t index = 0; index < found.landmarks.size() && expression.empty(); ++index) {
            const Vec3 place = (view * found.landmarks[index]).cwiseAbs().cwiseMin(side_ - 2.0f);
            for (const int step : {0, 1, side_, side_ + 1})
                tile[static_cast<int>(place.y()) * side_ + static_cast<int>(place.x()) + step] =
                    rig.face ? Vec3(0, 0.9f, 0.2f) : Vec3(1, 0, 0);
        }
    }
}

void ContactSheet::add(const Portrait& portrait) {
    std::vector<Vec3> colours, shapes;
    for (int pixel = 0; pixel < side_ * side_; ++pixel) {
        const float* at =
            &portrait
                 .picture[static_cast<size_t>(pictureChannels) *
                          (pixel / side_ * pictureSide / side_ * pictureSide + pixel % side_ * pictureSide / side_)];
        colours.emplace_back(Vec3::Constant(2 * at[0] + 0.5f * at[5]) + 0.2f * Vec3(at[6], -at[6], -at[7]));
        shapes.emplace_back(Vec3::Constant(2 * at[0] + 0.3f * (at[3] + at[4]) + 0.15f * at[2]));
    }
    for (size_t landmark = 0; landmark < portrait.sure.size(); ++landmark) {
        const Eigen::Vector2i at =
            (Vec2(&portrait.landmarks[2 * landmark]) * pixelsACell * side_ / pictureSide).cast<int>();
        if (portrait.sure[landmark] > 0.3f) colours[at.y() * side_ + at.x()] = {0, 1, 0};
    }
    tiles_.insert(tiles_.end(), {colours, shapes});
}

void ContactSheet::write(const Path& path) const {
    const int columns = across_ * countOf(looks), rows = (countOf(tiles_) + columns - 1) / columns;
    Pixels sheet{columns * side_, rows * side_};
    for (int y = 0; y < sheet.height; ++y)
        for (int x = 0; x < sheet.width; ++x) {
            const int tile = y / side_ * columns + x / side_;
            const Vec3 colour = tile < countOf(tiles_) ? tiles_[tile][y % side_ * side_ + x % side_] : Vec3::Zero();
            for (const float channel : {colour.x(), colour.y(), colour.z(), 1.0f})
                sheet.rgba.push_back(static_cast<std::uint8_t>(255 * std::clamp(channel, 0.0f, 1.0f)));
        }
    must(writeFile(path, encodePng(sheet)));
}

} // namespace marrow::face

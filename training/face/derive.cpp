#include "training/face/derive.h"

#include "core/model/face_shapes.h"

namespace marrow::face {
namespace {

Affine motionOfLowerTeeth(const FaceKit& kit, const std::vector<Vec3>& offsets) {
    Vec3 centre = Vec3::Zero(), shift = Vec3::Zero();
    constexpr float count = FaceKit::eyeballs - FaceKit::lowerTeeth;
    for (int vertex = FaceKit::lowerTeeth; vertex < FaceKit::eyeballs; ++vertex)
        centre += kit.neutral.positions[vertex] / count, shift += offsets[vertex] / count;
    if (shift.norm() < 0.05f) return Affine::Identity();
    Mat3 covariance = Mat3::Zero();
    for (int vertex = FaceKit::lowerTeeth; vertex < FaceKit::eyeballs; ++vertex) {
        const Vec3 from = kit.neutral.positions[vertex] - centre;
        covariance += (from + offsets[vertex] - shift) * from.transpose();
    }
    return Eigen::Translation3f(centre + shift) * Affine(nearestRotation(covariance)) * Eigen::Translation3f(-centre);
}

} // namespace

std::vector<Vec3> kitShape(const FaceKit& kit, const std::string& name) {
    if (kit.expressions.contains(name)) return kit.expressions.at(name);
    if (name.ends_with("Left")) return kit.expressions.at(name.substr(0, name.size() - 4) + "_L");
    if (name.ends_with("Right")) return kit.expressions.at(name.substr(0, name.size() - 5) + "_R");
    std::vector<Vec3> both = kit.expressions.at(name + "_L");
    for (size_t vertex = 0; vertex < both.size(); ++vertex) both[vertex] += kit.expressions.at(name + "_R")[vertex];
    return both;
}

Template derivedTemplate(const FaceKit& kit) {
    Template model;
    const std::vector<Vec3>&places = kit.neutral.positions, &open = kit.expressions.at("jawOpen");
    for (int landmark = 0; landmark < landmarkCount; ++landmark)
        model.landmarks[landmark] = places[kit.landmarks[landmark]];
    const Affine jaw = motionOfLowerTeeth(kit, open);
    std::vector<int> chosen;
    for (int vertex = 0; vertex < FaceKit::mouthEnd; ++vertex) {
        const Vec3& place = places[vertex];
        if (place.x() < -1e-3f) continue;
        const float toLips = (place - lipLineAt(model.landmarks, std::min(place.x(), 2.5f))).norm();
        const float toEye = (place - eyeCentre(model.landmarks, 0)).norm();
        const float spacing = std::min({0.2f + 0.11f * toLips, 0.12f + 0.14f * toEye, 1.6f});
        const bool onLip =
            place.x() < 2.5f && std::abs(place.y() - model.landmarks[LipLine].y()) < 1.5f && place.z() > 7;
        const float lip = !onLip ? 0 : open[vertex].y() < 0.42f * (jaw * place - place).y() ? -1 : 1;
        bool crowded = place.x() > 1e-3f && place.x() < spacing / 2;
        for (size_t other = 0; other < chosen.size() && !crowded; ++other)
            crowded = model.lips[other] * lip >= 0 && (places[chosen[other]] - place).norm() < spacing;
        if (crowded) continue;
        chosen.push_back(vertex);
        model.lips.push_back(lip);
    }
    for (size_t index = 0, half = chosen.size(); index < half; ++index) {
        const Vec3 mirrored = places[chosen[index]].cwiseProduct(Vec3(-1, 1, 1));
        if (mirrored.x() > -1e-3f) continue;
        const auto distance = [&](const Vec3& place) { return (place - mirrored).squaredNorm(); };
        chosen.push_back(static_cast<int>(std::ranges::min_element(places, {}, distance) - places.begin()));
        model.lips.push_back(model.lips[index]);
    }
    for (const int vertex : chosen) model.points.push_back(places[vertex]);
    for (const std::string_view name : arkitShapes().first(arkitShapes().size() - 1)) {
        const std::vector<Vec3> offsets = kitShape(kit, std::string(name));
        Template::Shape& shape = model.shapes[std::string(name)] = {.jaw = motionOfLowerTeeth(kit, offsets)};
        for (const int vertex : chosen) shape.offsets.push_back(offsets[vertex]);
    }
    return model;
}

} // namespace marrow::face

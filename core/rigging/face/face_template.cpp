#include "core/rigging/face/face_template.h"

#include "core/model/face_shapes.h"
#include "core/neural/safetensors.h"

namespace marrow::face {
namespace {

neural::Array arrayOfPoints(std::span<const Vec3> points) {
    neural::Array array{{countOf(points), 3}};
    for (const Vec3& point : points) array.values.insert(array.values.end(), point.begin(), point.end());
    return array;
}

std::vector<Vec3> pointsNamed(const neural::Arrays& arrays, const std::string& name) {
    std::vector<Vec3> points;
    if (const auto found = arrays.find(name); found != arrays.end())
        for (size_t first = 0; first + 3 <= found->second.values.size(); first += 3)
            points.emplace_back(&found->second.values[first]);
    return points;
}

} // namespace

Result<Template> readTemplate(const Path& path) {
    auto file = readTensors(path);
    if (!file) return file.error();
    const Error damaged{
        Problem::Unreadable,
        Message::tr("The model file %1 is damaged or of another version. Install Marrow again.").arg(path.string())};
    Template face{.points = pointsNamed(file->arrays, "points"), .lips = file->arrays["lips"].values};
    const std::vector<Vec3> landmarks = pointsNamed(file->arrays, "landmarks");
    if (landmarks.size() != landmarkCount || face.points.size() < 100 || face.lips.size() != face.points.size())
        return damaged;
    std::ranges::copy(landmarks, face.landmarks.begin());
    for (const std::string_view name : arkitShapes().first(arkitShapes().size() - 1)) {
        Template::Shape& shape = face.shapes[std::string(name)];
        shape.offsets = pointsNamed(file->arrays, std::string(name));
        const std::vector<Vec3> jaw = pointsNamed(file->arrays, std::string(name) + ".jaw");
        if (shape.offsets.size() != face.points.size() || jaw.size() != 4) return damaged;
        for (int column = 0; column < 4; ++column) shape.jaw.affine().col(column) += jaw[column];
    }
    return face;
}

Status writeTemplate(const Template& face, const Path& path) {
    TensorFile file{{{"points", arrayOfPoints(face.points)},
                     {"landmarks", arrayOfPoints(face.landmarks)},
                     {"lips", {{countOf(face.lips)}, face.lips}}}};
    for (const auto& [name, shape] : face.shapes) {
        const Eigen::Matrix<float, 3, 4> change = shape.jaw.affine() - Affine::Identity().affine();
        file.arrays[name] = arrayOfPoints(shape.offsets);
        file.arrays[name + ".jaw"] = {{4, 3}, {change.data(), change.data() + change.size()}};
    }
    return writeTensors(file, path, FloatType::Float16);
}

} // namespace marrow::face

#include "core/io/gltf/draco.h"

#include "core/io/common/refusal.h"

#include <draco/compression/decode.h>

namespace marrow::io::gltf {

DracoMesh::DracoMesh(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) refuseDamaged("KHR_draco_mesh_compression");
    mesh_ = std::move(decoded).value();
    checkMeshSize(mesh_->num_points(), mesh_->num_faces());
}

size_t DracoMesh::vertexCount() const {
    return mesh_->num_points();
}

std::vector<int> DracoMesh::corners() const {
    std::vector<int> corners;
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face)
        for (const auto& point : mesh_->face(face)) corners.push_back(static_cast<int>(point.value()));
    return corners;
}

std::vector<float> DracoMesh::floats(int id, int width, bool normalised) const {
    const draco::PointAttribute* attribute = mesh_->GetAttributeByUniqueId(id);
    if (!attribute) refuseDamaged("KHR_draco_mesh_compression");
    const int given = std::min<int>(width, attribute->num_components());
    const draco::DataType type = attribute->data_type();
    float full = type == draco::DT_UINT8 ? 255.0f : type == draco::DT_UINT16 ? 65535.0f : 1.0f;
    if (!normalised || attribute->normalized()) full = 1;
    std::vector<float> values(vertexCount() * width, 1);
    for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
        float* value = &values[static_cast<size_t>(point.value()) * width];
        const auto index = attribute->mapped_index(point);
        if (index.value() >= attribute->size() ||
            !attribute->ConvertValue(index, static_cast<std::int8_t>(given), value))
            refuseDamaged("KHR_draco_mesh_compression");
        for (int column = 0; column < given; ++column) value[column] /= full;
    }
    return values;
}

} // namespace marrow::io::gltf

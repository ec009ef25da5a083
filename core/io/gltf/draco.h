#pragma once

#include <memory>
#include <string_view>
#include <vector>

namespace draco {
class Mesh;
}

namespace marrow::io::gltf {

/// A primitive that KHR_draco_mesh_compression packed.
class DracoMesh {
public:
    explicit DracoMesh(std::string_view bytes);

    [[nodiscard]] size_t vertexCount() const;
    [[nodiscard]] std::vector<int> corners() const;
    /// The attribute with that id, each value cut or padded with ones to `width` numbers.
    [[nodiscard]] std::vector<float> floats(int id, int width, bool normalised) const;

private:
    std::shared_ptr<const draco::Mesh> mesh_;
};

} // namespace marrow::io::gltf

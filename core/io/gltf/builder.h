#pragma once

#include "core/io/common/bytes.h"
#include "core/io/gltf/file.h"
#include "core/io/writers.h"

namespace marrow::io::gltf {

enum class Target { None = 0, Vertices = 34962, Indices = 34963 };

/// A glTF in the making: its JSON and its one buffer.
struct Builder {
    Json root = Json::object();
    std::string buffer;

    /// Each of these returns the index of what it added.
    int add(const char* array, Json entry);
    int addView(std::string_view bytes, Target target);
    int addAccessor(std::string_view bytes, Component component, int width, Target target);
    /// With the least and greatest value of each column, which positions and key times must state.
    int addBounded(std::string_view floats, int width, Target target);

    void useExtension(const std::string& name, bool required = false);
};

[[nodiscard]] Json arrayOf(std::span<const float> numbers);
template <int Size>
[[nodiscard]] Json arrayOf(const Eigen::Matrix<float, Size, 1>& vector) {
    return arrayOf(std::span(vector.data(), Size));
}

/// Adds the materials with their textures and images, and returns how many UV sets each needs.
std::vector<int> addMaterials(Builder& builder, const Export& job);

/// `firstVertex` is the scene's number for the mesh's first vertex.
int addMesh(Builder& builder, const Rig& rig, const Mesh& mesh, int firstVertex, const std::vector<int>& uvSetsNeeded);

/// Joints must be the first nodes, in order. `nodeOfMesh` is -1 for a mesh that was left out.
void addClips(Builder& builder, const Rig& rig, const std::vector<int>& nodeOfMesh);
void addVrm(Builder& builder, const Export& job);

} // namespace marrow::io::gltf

#pragma once

#include "core/io/common/bytes.h"
#include "core/io/common/tree.h"
#include "core/io/gltf/file.h"
#include "core/io/writers.h"

namespace marrow::io::gltf {

enum class Target { None = 0, Vertices = 34962, Indices = 34963 };

/// A glTF in the making: its JSON and its one buffer.
struct Builder {
    Builder(const Rig& source, const TreeOptions& options);

    const Rig& rig;
    const Asset& asset;
    Tree tree;
    std::vector<int> numberOf; ///< Each branch's number among the file's nodes.
    Json root = Json::object();
    std::string buffer;
    int zeros = -1; ///< The view that `viewOfZeros` made.

    /// Each of these returns the index of what it added.
    int add(const char* array, Json entry);
    int addView(std::string_view bytes, Target target);
    int addAccessor(std::string_view bytes, Component component, int width, Target target);
    /// With the least and greatest value of each column, which positions and key times must state.
    int addBounded(std::string_view floats, int width, Target target);
    /// Vectors of zero, enough for any mesh, for sparse accessors to start from: Godot 3 misreads one without a view.
    int viewOfZeros();

    void useExtension(const std::string& name, bool required = false);

    /// The branch of one of the asset's nodes, or if that is not written, of the nearest above it; or -1.
    [[nodiscard]] int branchFor(const Json& node) const;
    /// Gives the file's numbers to the nodes that `json` names. False if one has nothing to stand for it.
    bool renumberNodes(Json& json) const;
    /// Adds to the object's `extras` and `extensions`.
    void putExtras(Json& owner, const Extras& extras);
};

[[nodiscard]] Json arrayOf(std::span<const float> numbers);
template <int Size>
[[nodiscard]] Json arrayOf(const Eigen::Matrix<float, Size, 1>& vector) {
    return arrayOf(std::span(vector.data(), Size));
}

/// Adds the materials with their textures and images, and returns how many UV sets each needs.
std::vector<int> addMaterials(Builder& builder, const Export& job);

/// A mesh's rows among the rig's weights.
struct Binding {
    int firstVertex = 0;
    std::span<const int> placeInSkin; ///< For each joint; empty for a mesh that is not skinned.
};

/// In-betweens become targets of their own, after the others. `extras.inBetweens` then says, for each target, whose
/// shape it is and at which weight it is whole.
int addMesh(Builder& builder, const Mesh& mesh, const Binding& binding, const std::vector<int>& uvSetsNeeded);

/// The weights of all those targets, given those of the mesh's own.
[[nodiscard]] std::vector<float> targetWeights(const Mesh& mesh, std::span<const float> weights);

/// Adds the nodes with their meshes and skin, the cameras, lights and scenes.
void addScene(Builder& builder, const std::vector<int>& uvSetsNeeded, const Progress& progress);

void addClips(Builder& builder); ///< After all else, since a clip may point at any of it.

/// For a .vrm, and for any glTF whose input had such data.
void addVrm(Builder& builder, const Export& job);

} // namespace marrow::io::gltf

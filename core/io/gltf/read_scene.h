#pragma once

#include "core/io/gltf/file.h"

namespace marrow::io::gltf {

/// Takes out the extensions that can be neither read nor carried, because they point into data that is written anew.
/// Returns their names.
[[nodiscard]] std::vector<std::string> dropUnportable(Json& root);

/// An object's `extras`, and those of its extensions that are not read into fields of their own.
[[nodiscard]] Extras extrasOf(const Json& object);

/// Gives a model that has its nodes their traits, and the asset its cameras, lights, scenes, variants and credit.
void readScene(const File& file, Model& model);

/// Charges all that the file declares, before any of it is decoded.
void chargeDeclared(File& file, Budget& budget);

/// Primitives for which this is the same share their vertices.
[[nodiscard]] std::string vertexRunOf(const Json& primitive);

/// The model must have its materials and variants. It may get more materials.
[[nodiscard]] Part readMesh(File& file, const Json& mesh, Model& model, const Progress& progress);

/// Takes the `weights` of a mesh or a node.
void readMorphWeights(const Json& owner, Mesh& mesh);

/// Turns VRM 0.x into 1.0 in place, materials included. Returns whether it was one, and so faces -Z.
bool upgradeVrm(Json& root);

/// Undoes what the writer does for in-betweens, which glTF lacks: see `addMesh`.
void foldInBetweens(Model& model);

} // namespace marrow::io::gltf

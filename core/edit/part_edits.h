#pragma once

#include "core/edit/paint_surface.h"
#include "core/model/parts.h"
#include "core/model/rig.h"

/// Tagging and hiding parts by hand. A rig without parts counts as all flesh.
namespace marrow {

/// The scene's numbers for the vertices of one mesh.
[[nodiscard]] std::vector<int> verticesOfMesh(const Scene& scene, int mesh);
[[nodiscard]] int meshOfVertex(const Scene& scene, int vertex);

/// The vertices that the surface joins to `vertex` without passing into a part of another kind.
[[nodiscard]] std::vector<int> pieceAt(const Rig& rig, const PaintSurface& surface, int vertex);

/// With `vertices` tagged by the user, and no longer marked as painted, so that the next binding obeys the tag.
/// A rigid part follows `joint`, a soft one hangs from it, and flesh belongs to its limb. With a `joint` of -1 binding
/// chooses, and flesh belongs to the limb of the nearest bone.
[[nodiscard]] Rig withTag(Rig rig, std::span<const int> vertices, PartKind kind, int joint = -1);

/// With its rigid, soft and still parts weighted as they are tagged. A rigid part that the user left to find its joint
/// gets a bone of its own if that is a hand. What has become flesh needs binding again.
[[nodiscard]] Rig obeyingTags(const Rig& rig);

/// With `vertices` hidden from the editor's view or shown again. They keep their tags.
[[nodiscard]] Rig withHidden(Rig rig, std::span<const int> vertices, bool hidden);
[[nodiscard]] Rig withNothingHidden(Rig rig);

/// With the parts that follow the joint named `from` following `to`; empty leaves the choice to binding.
[[nodiscard]] Rig withPartsOnJoint(Rig rig, const std::string& from, const std::string& to);

/// For each vertex, whether it is hidden; empty if none is.
[[nodiscard]] std::vector<std::uint8_t> hiddenVertices(const Rig& rig);

} // namespace marrow

#pragma once

#include "core/base/files.h"
#include "core/model/rig.h"

#include <optional>

/// The one place that says which characters networks may learn from. Files of one pack share a body and a skeleton, so
/// whole packs are held out.
namespace marrow {

enum class Split {
    Training,
    ShapesOnly, ///< For training, but its skeleton is no model to follow.
    Validation,
    Scan, ///< It has no rig, and is never trained on.
};

enum class Collection {
    Packs,   ///< `characters/`: a few large packs. The published figures are of these.
    Artists, ///< `artists/`: a character or two each by many artists, with no map of their joints.
};

struct CharacterFile {
    Path path;
    Split split = Split::Training;
    BodyKind kind = BodyKind::Creature;
    Collection collection = Collection::Packs;
    std::string pack;
    bool realistic = false;          ///< A validation humanoid of the packs that has a real person's proportions.
    Mat3 upright = Mat3::Identity(); ///< Stands it +Y up and facing +Z.

    /// Within its collection: "humanoid/cesium_man.glb".
    [[nodiscard]] std::string name() const { return path.parent_path().filename() / path.filename(); }
};

/// What is left empty chooses all.
struct Selection {
    std::vector<Split> splits;
    std::optional<BodyKind> kind;
    std::optional<Collection> collection;
};

/// The chosen characters in the manifests under `data`, each once: the packs by name, and then the artists' by name.
/// `data` need not have `artists`.
[[nodiscard]] Result<std::vector<CharacterFile>> characterFiles(const Path& data, const Selection& selection = {});

struct RiggedCharacter {
    CharacterFile file;
    Rig rig;
};

/// Reads the chosen files, on all threads.
[[nodiscard]] Result<std::vector<RiggedCharacter>> readCharacters(const Path& data, const Selection& selection);

} // namespace marrow

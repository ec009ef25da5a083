#pragma once

#include "core/model/rig.h"
#include "training/humanoid/makehuman_data.h"

namespace marrow {
class Random;
}

namespace marrow::skin {

/// Dressed MakeHuman figures on several of its rigs, which have the face bones, twist bones and layered clothes that
/// the training packs lack.
class Figures {
public:
    /// `folder` is the MakeHuman data. Throws if it cannot be read.
    explicit Figures(const Path& folder);

    [[nodiscard]] Rig any(Random& random) const;

private:
    struct Bone {
        std::string name;
        int parent = -1;
        std::vector<int> head, tail; ///< Each end is the mean of these base vertices.
    };

    struct Armature {
        std::vector<Bone> bones;                     ///< Parents first.
        std::vector<std::vector<Influence>> weights; ///< For each base vertex.
    };

    static Armature readArmature(const Path& folder, const std::string& name);
    /// Every face bone becomes a leaf of the head, which keeps much of the weight, as in games.
    static void flattenFace(Armature& armature, Random& random);

    humanoid::MakeHuman data_;
    std::vector<Armature> armatures_;
};

} // namespace marrow::skin

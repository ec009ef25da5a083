#pragma once

#include "core/base/files.h"
#include "core/geometry/triangle_mesh.h"
#include "core/model/weights.h"

#include <map>

namespace marrow::humanoid {

/// The MakeHuman data set in memory, in its own decimetres. Weights and joints are those of its `game_engine` rig,
/// numbered as in the standard humanoid.
struct MakeHuman {
    using Target = std::vector<std::pair<int, Vec3>>;

    /// A body-part slider: the targets for its negative and positive halves, for one side or both.
    struct Slider {
        std::string name;
        std::vector<std::string> negative, positive;
    };

    /// A garment, hair or stand-in body, whose vertices follow the base mesh's.
    struct Asset {
        struct Anchor {
            std::array<int, 3> vertices{};
            Vec3 shares{1, 0, 0};
            Vec3 offset{0, 0, 0};
        };
        struct Ruler {
            int from = 0, to = 0;
            float length = 0; ///< 0 if the asset does not scale its offsets.
        };

        std::string name, slot;
        std::vector<Anchor> anchors;
        std::array<Ruler, 3> rulers;
        std::vector<Triangle> triangles;
        std::vector<int> hides;
        Weights weights;
    };

    TriangleMesh base; ///< All vertices, scaffolding too, but only the skin's faces.
    Weights weights;
    std::vector<std::vector<int>> jointVertices; ///< Each joint is the mean of these.
    std::map<std::string, Target> targets;       ///< By path, without the extension.
    std::vector<Slider> sliders;
    std::vector<Asset> assets;
    std::map<std::string, std::vector<Quat>> poses; ///< Each joint's turn in model space.
};

/// Keeps the file's vertex order, which other files refer to. With `group`, only that group's faces. It throws.
[[nodiscard]] TriangleMesh readObj(const Path& path, const std::string& group = {});
/// Gzipped or plain lines of a vertex and its offset. Empty if the file is missing.
[[nodiscard]] MakeHuman::Target readTarget(const Path& path);

[[nodiscard]] Result<MakeHuman> readMakeHuman(const Path& folder);

} // namespace marrow::humanoid

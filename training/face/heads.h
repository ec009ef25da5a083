#pragma once

#include "core/base/random.h"
#include "core/rigging/face/landmarks.h"
#include "training/humanoid/makehuman_data.h"

namespace marrow::face {

/// What a triangle of a head is, which decides its paint.
enum class Stuff : std::uint8_t { Skin, Eyeball, Mouth, Hair, Lashes, Gear, Cloth };

/// In centimetres, facing +Z, with its eyes near y = 3.5.
struct Head {
    TriangleMesh mesh;
    std::vector<Stuff> stuff; ///< For each triangle.
    Landmarks landmarks{};
    bool realistic = false;
    bool shapedEyes = true, shapedMouth = true, nose = true; ///< What the geometry alone shows.

    void add(const TriangleMesh& part, Stuff of);
};

/// The ICT Face Model Light.
struct FaceKit {
    static constexpr int outsideEnd = 11248, mouthEnd = 13294, socketsEnd = 14062, upperTeeth = 17039,
                         lowerTeeth = 19247, eyeballs = 21451, eyeballsEnd = 24591;

    TriangleMesh neutral;
    std::vector<std::vector<Vec3>> identities;
    std::map<std::string, std::vector<Vec3>> expressions;
    std::array<int, landmarkCount> landmarks{};
};

[[nodiscard]] Result<FaceKit> readFaceKit(const Path& folder);

/// Makes realistic heads, of both data sets and at many resolutions.
class Sitters {
public:
    Sitters(FaceKit kit, humanoid::MakeHuman people);

    [[nodiscard]] Head fromKit(Random& random) const;
    [[nodiscard]] Head fromMakeHuman(Random& random) const;

private:
    struct Resolution {
        Head head;
        std::vector<int> sources; ///< The kit's vertex that each follows.
    };

    FaceKit kit_;
    humanoid::MakeHuman people_;
    std::array<int, landmarkCount> peoplesLandmarks_;
    std::vector<Resolution> resolutions_;
};

} // namespace marrow::face

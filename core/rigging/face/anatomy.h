#pragma once

#include "core/rigging/face/bust.h"

/// In face space, a face looks along +Z with its eyes where the template's are, so lengths are as on a person, in cm.
namespace marrow::face {

inline constexpr float eyeGap = 6.6f, eyeLevel = 3.5f, eyeDepth = 9.3f;

/// What a connected piece of a head is.
enum class Organ : std::uint8_t {
    Still, ///< Hair, hats and glasses.
    Skin,
    Trim, ///< Brows, lashes, beards and lips that lie on the skin.
    LeftEye,
    RightEye,
    UpperTeeth,
    LowerTeeth,
    Tongue,
};

[[nodiscard]] constexpr Organ eyeOn(int side) {
    return side == 0 ? Organ::LeftEye : Organ::RightEye;
}

enum class EyeBuild {
    Painted, ///< Part of the skin, or mostly so.
    Lidded,  ///< A ball behind an opening in the skin.
    Loose,   ///< A piece that stands on the skin.
};

struct EyeAnatomy {
    EyeBuild build = EyeBuild::Painted;
    EyeOutline outline;
    Vec3 middle{0, 0, 0}; ///< Of the opening.
    Box ball;             ///< Of its own pieces; empty if it has none.
    Vec3 pivot{0, 0, 0};
    bool round = false; ///< Whether it can turn about its pivot and keep its place.
};

struct Anatomy {
    Affine toFace = Affine::Identity(); ///< From model space.
    Landmarks landmarks{};
    Bust bust;
    std::vector<Organ> organs; ///< For each of the bust's vertices.
    Relief skin;
    std::array<EyeAnatomy, 2> eyes;
    Vec3 mouthScale{1, 1, 1}; ///< Against the template's.
    bool sealed = true;       ///< Whether the skin joins the lips.
    bool hasCavity = false, hasTeeth = false;

    /// The bust with only the triangles of some organs.
    [[nodiscard]] TriangleMesh only(std::initializer_list<Organ> wanted) const;
    /// How far a place is above the line where the lips meet.
    [[nodiscard]] float aboveLips(const Vec3& place) const { return place.y() - lipLineAt(landmarks, place.x()).y(); }
    [[nodiscard]] float mouthHalfWidth() const {
        return (landmarks[MouthCorner].x() - landmarks[sided(MouthCorner, 1)].x()) / 2;
    }
};

/// Sorts the head's pieces into organs. `landmarks` are in model space, which `upright` stands up.
[[nodiscard]] Anatomy anatomyOf(const Rig& rig, const Landmarks& landmarks, const Quat& upright);

/// Around an eye: a close view of `mesh`, which is in face space.
[[nodiscard]] Relief eyeRelief(const TriangleMesh& mesh, const EyeAnatomy& eye);

/// For each of the bust's vertices: 1 if it goes with the upper lip, and -1 with the lower. Where lips touch or cross,
/// that is found along the surface.
[[nodiscard]] std::vector<float> lipSides(const Anatomy& anatomy);

} // namespace marrow::face

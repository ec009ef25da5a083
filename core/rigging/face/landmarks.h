#pragma once

#include "core/model/face_record.h"

#include <array>
#include <span>

namespace marrow::face {

/// Places in a FaceRecord. Each name that has a side is the left one, and `sided` gives the right.
enum Landmark {
    Eye = 0,  ///< Eight: the inner corner, three along the upper lid, the outer corner, three back along the lower.
    Brow = 8, ///< Three, from the inner end.
    MouthCorner = 11,
    LipLineSide,
    NoseWing,
    LipLine = 28,
    UpperLip,
    LowerLip,
    NoseBridge,
    NoseTip,
    NoseBase,
    Chin,
};

inline constexpr int landmarkCount = FaceRecord::landmarkCount, landmarksASide = 14;

using Landmarks = std::array<Vec3, landmarkCount>;

/// `side` is 0 for the character's left, and 1 for its right.
[[nodiscard]] constexpr int sided(int landmark, int side) {
    return landmark + side * landmarksASide;
}

[[nodiscard]] constexpr int mirrorOf(int landmark) {
    return landmark >= LipLine ? landmark : (landmark + landmarksASide) % LipLine;
}

[[nodiscard]] Landmarks moved(Landmarks landmarks, const Affine& by);
[[nodiscard]] Vec3 eyeCentre(const Landmarks& landmarks, int side);

/// The edge of an eye from the front, through its eight landmarks: anything from an almond to a square.
class EyeOutline {
public:
    EyeOutline() = default;
    EyeOutline(const Landmarks& landmarks, int side);

    /// From -1 at the inner corner to 1 at the outer.
    [[nodiscard]] float across(float x) const { return (x - middle_.x()) / half_.x(); }
    [[nodiscard]] float xAt(float across) const { return middle_.x() + across * half_.x(); }
    [[nodiscard]] float top(float across) const { return heightOf(lids_[0], across); }
    [[nodiscard]] float bottom(float across) const { return heightOf(lids_[1], across); }
    [[nodiscard]] float width() const { return 2 * std::abs(half_.x()); }
    [[nodiscard]] float height() const { return top(0) - bottom(0); }
    [[nodiscard]] bool contains(float x, float y) const;

private:
    struct Lid {
        float rise = 0, skew = 0, taper = 1;
    };

    [[nodiscard]] float heightOf(const Lid& lid, float across) const;

    Vec2 middle_{0, 0}, half_{1, 0};
    std::array<Lid, 2> lids_;
};

/// The place where the lips meet at `x`, through the five landmarks on that line. It is level beyond the corners.
[[nodiscard]] Vec3 lipLineAt(const Landmarks& landmarks, float x);

} // namespace marrow::face

#pragma once

#include "core/geometry/point_index.h"
#include "core/rigging/face/anatomy.h"
#include "core/rigging/face/face_template.h"

namespace marrow::face {

/// How one place on a face follows the template.
struct Tie {
    std::vector<std::pair<int, float>> points; ///< The template's, and their shares.
    Vec3 scale{1, 1, 1};
    Vec3 inJaw{0, 0, 0}; ///< Its place in the template, if the mouth is only scaled.
    float rigid = 0;     ///< How far it is bone or tooth, rather than skin.
    float lower = 0;     ///< How far the bone is the lower jaw.
};

/// Carries the template's shapes to a face, through a warp that puts the face's landmarks on the template's.
class Transfer {
public:
    Transfer(const Template& model, const Anatomy& anatomy);

    /// `side` is as from `lipSides`.
    [[nodiscard]] Tie tieOf(const Vec3& place, Organ organ, float side) const;
    [[nodiscard]] Vec3 offsetOf(const Tie& tie, const Template::Shape& shape) const;
    /// The weight for the jaw's joint that comes nearest to `jawOpen`.
    [[nodiscard]] float jawShareOf(const Tie& tie) const;
    [[nodiscard]] Vec3 jawPivot() const;

private:
    struct Sheet {
        std::vector<int> points;
        PointIndex index;
    };

    [[nodiscard]] static Sheet sheetWithout(const Template& model, float lip);
    [[nodiscard]] Vec3 warped(const Vec3& place) const;
    /// Returns the distance to the nearest.
    float gather(const Sheet& sheet, const Vec3& place, float share, Tie& tie) const;

    const Template& model_;
    const Anatomy& face_;
    Sheet upper_, lower_;
    std::vector<int> anchors_; ///< The landmarks that hold the warp.
    Eigen::MatrixX2f warp_;
};

} // namespace marrow::face

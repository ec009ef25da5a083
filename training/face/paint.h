#pragma once

#include "training/face/heads.h"

namespace marrow::face {

/// A random texture and fine relief for one head, as a function of the place on it.
class Paint {
public:
    struct Dab {
        Vec3 colour;      ///< sRGB.
        float relief = 0; ///< Along +Z.
    };

    /// `pixel` is the size of one, by which edges are softened.
    Paint(const Head& head, float pixel, Random& random);

    [[nodiscard]] Dab at(const Vec3& place, Stuff stuff) const;
    [[nodiscard]] bool showsEyes() const { return eyes_; }
    [[nodiscard]] bool showsMouth() const { return mouth_; }
    [[nodiscard]] bool isPlain() const { return plain_; } ///< One colour all over, as a mesh without textures is.

private:
    [[nodiscard]] float cover(float inside) const { return std::clamp(0.5f + inside / soft_, 0.0f, 1.0f); }
    [[nodiscard]] float noise(float x, float y) const;
    void paintEye(Dab& dab, const Vec3& place, bool onBall) const;
    void paintBrow(Dab& dab, const Vec3& place) const;
    void paintMouth(Dab& dab, const Vec3& place) const;
    void paintSkin(Dab& dab, const Vec3& place) const;

    Landmarks marks_;
    std::array<EyeOutline, 2> outlines_;
    std::array<Vec3, 2> eyeCentres_;
    std::array<float, 256> grain_{};
    Vec3 skin_, hair_, gear_, cloth_, white_, iris_, lips_, ink_, shadow_, inside_;
    Vec2 gaze_;
    bool plain_, eyes_, mouth_;
    float soft_, irisSize_, pupil_, glint_, liner_, lowerLiner_, shading_, socket_, lidRelief_, eyeHeight_;
    float browWidth_, lipShare_, lineWidth_, gape_, groove_, pout_, beard_, hairline_, blush_, mottle_, scale_, nose_;
};

} // namespace marrow::face

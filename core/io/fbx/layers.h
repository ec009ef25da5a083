#pragma once

#include "core/io/fbx/curve.h"
#include "core/io/fbx/objects.h"

namespace marrow::io::fbx {

/// Decodes each of a file's curves once.
class Curves {
public:
    explicit Curves(const CurveFormat& format) : format_(format) {}

    [[nodiscard]] const Curve& of(const Object& curve);

private:
    CurveFormat format_;
    std::unordered_map<const Object*, Curve> decoded_;
};

/// What one layer of a stack says of one property.
struct LayerEntry {
    const Object *layer, *curveNode;
    const Object* weightNode; ///< The curve node of the layer's weight, or null.
    bool isBase;
};

/// A property of one or three numbers as a stack's layers animate it together.
class Animated {
public:
    /// `entries` go from the lowest layer up. With none, it keeps the value that `owner` has.
    Animated(const Object& owner, std::string_view property, std::span<const LayerEntry> entries, Curves& curves);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] bool changes() const;
    [[nodiscard]] Vec3 at(double time) const;

    /// As Curve has them.
    void addMoments(std::vector<double>& moments, const Sampling& sampling) const;
    [[nodiscard]] double momentCount(const Sampling& sampling) const;

private:
    enum class Kind { Plain, Rotation, Scale };
    enum class Mode { Add, Replace, Mix };

    struct Number {
        const Curve* curve = nullptr;
        float value = 0; ///< Without a curve.

        [[nodiscard]] float at(double time) const { return curve ? curve->at(time) : value; }
    };

    struct Layer {
        std::array<Number, 3> numbers;
        Number percent{nullptr, 100};
        Mode mode = Mode::Replace;
        bool composes = false; ///< Rotations follow one another and scales multiply, where otherwise numbers add up.
    };

    static Number numberOf(const Object* curveNode, std::string_view channel, float otherwise, Curves& curves);
    [[nodiscard]] Vec3 blended(const Vec3& below, const Layer& layer, double time) const;
    [[nodiscard]] std::vector<const Curve*> allCurves() const;

    Kind kind_;
    int width_ = 3, order_ = 0;
    Vec3 rest_;
    std::vector<Layer> layers_;
};

} // namespace marrow::io::fbx

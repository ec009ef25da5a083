#include "core/io/fbx/layers.h"

#include "core/io/fbx/conventions.h"
#include "core/io/fbx/node_transform.h"

namespace marrow::io::fbx {
namespace {

/// A mirroring scale keeps its sign.
Vec3 raised(const Vec3& scale, float power) {
    return scale.unaryExpr([&](float factor) { return std::copysign(std::pow(std::abs(factor), power), factor); });
}

} // namespace

const Curve& Curves::of(const Object& curve) {
    return decoded_.try_emplace(&curve, curve.record, format_).first->second;
}

Animated::Animated(const Object& owner, std::string_view property, std::span<const LayerEntry> entries, Curves& curves)
    : kind_(property == transformProperties[1]   ? Kind::Rotation
            : property == transformProperties[2] ? Kind::Scale
                                                 : Kind::Plain),
      order_(kind_ == Kind::Rotation ? rotationOrderOf(owner) : 0),
      rest_(owner.vector(property, kind_ == Kind::Scale ? 1 : 0)) {
    const bool isVector = std::ranges::count(transformProperties, property) > 0 ||
                          (!entries.empty() && entries[0].curveNode->property("d|X"));
    width_ = isVector ? 3 : 1;
    const std::string own = "d|" + std::string(property);
    const std::array<std::string_view, 3> channels{isVector ? std::string_view("d|X") : own, "d|Y", "d|Z"};
    for (const auto& [given, curveNode, weightNode, isBase] : entries) {
        Layer& layer = layers_.emplace_back();
        for (int axis = 0; axis < width_; ++axis)
            layer.numbers[axis] = numberOf(curveNode, channels[axis], rest_[axis], curves);
        if (isBase) continue;
        layer.percent = numberOf(weightNode, "d|Weight", given->number("Weight", 100), curves);
        layer.mode = static_cast<Mode>(std::clamp(given->choice("BlendMode"), 0, 2));
        layer.composes = kind_ != Kind::Plain && given->choice(kind_ == Kind::Scale ? "ScaleAccumulationMode"
                                                                                    : "RotationAccumulationMode") == 0;
    }
}

Animated::Number Animated::numberOf(const Object* curveNode, std::string_view channel, float otherwise,
                                    Curves& curves) {
    if (!curveNode) return {nullptr, otherwise};
    for (const auto& [object, property] : curveNode->children)
        if (property == channel && object->is("AnimationCurve") && !curves.of(*object).isEmpty())
            return {&curves.of(*object)};
    return {nullptr, curveNode->number(channel, otherwise)};
}

Vec3 Animated::blended(const Vec3& below, const Layer& layer, double time) const {
    const Vec3 value(layer.numbers[0].at(time), layer.numbers[1].at(time), layer.numbers[2].at(time));
    const float weight = layer.percent.at(time) / 100;
    const float kept = layer.mode == Mode::Add ? 1 : layer.mode == Mode::Mix ? 1 - weight : 0;
    if (!layer.composes) return kept * below + weight * value;
    if (kind_ == Kind::Scale)
        return (kept == 0 ? Vec3::Ones() : raised(below, kept)).cwiseProduct(raised(value, weight));
    if (layer.mode == Mode::Replace) return value;
    const Quat lower = fromEuler(below, order_), own = fromEuler(value, order_);
    return anglesInOrder(
        layer.mode == Mode::Add ? lower * Quat::Identity().slerp(weight, own) : lower.slerp(weight, own), order_);
}

Vec3 Animated::at(double time) const {
    if (layers_.empty()) return rest_;
    Vec3 value = Vec3::Constant(kind_ == Kind::Scale && layers_[0].composes ? 1 : 0);
    for (const Layer& layer : layers_) value = blended(value, layer, time);
    return value;
}

std::vector<const Curve*> Animated::allCurves() const {
    std::vector<const Curve*> curves;
    for (const Layer& layer : layers_)
        for (const Number& number : {layer.numbers[0], layer.numbers[1], layer.numbers[2], layer.percent})
            if (number.curve) curves.push_back(number.curve);
    return curves;
}

bool Animated::changes() const {
    return std::ranges::any_of(allCurves(), &Curve::changes);
}

void Animated::addMoments(std::vector<double>& moments, const Sampling& sampling) const {
    constexpr double mostFrames = 100'000;
    const size_t first = moments.size();
    for (const Curve* curve : allCurves()) curve->addMoments(moments, sampling, kind_ == Kind::Rotation);
    // Layers that weigh, scale or turn one another are not linear even where each of them is.
    const auto isSum = [](const Layer& layer) { return !layer.composes && !layer.percent.curve; };
    if (std::ranges::all_of(layers_, isSum) || !changes()) return;
    const auto [from, to] = std::ranges::minmax(std::span(moments).subspan(first));
    sampling.addFrames(moments, from, to, mostFrames);
}

double Animated::momentCount(const Sampling& sampling) const {
    double most = 0;
    for (const Curve* curve : allCurves()) most = std::max(most, curve->momentCount(sampling, kind_ == Kind::Rotation));
    return most;
}

} // namespace marrow::io::fbx

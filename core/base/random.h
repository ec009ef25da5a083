#pragma once

#include "core/base/math.h"

#include <cmath>
#include <cstdint>

namespace marrow {

/// Seeded random numbers (SplitMix64) that, unlike the standard distributions, are the same with every compiler.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) { state_ = bits(); }

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31);
    }

    float uniform() { return static_cast<float>(bits() >> 40) * 0x1p-24f; } ///< In [0, 1).
    float uniform(float low, float high) { return low + (high - low) * uniform(); }
    float logUniform(float low, float high) { return low * std::pow(high / low, uniform()); }
    int below(int count) { return static_cast<int>(bits() % static_cast<std::uint64_t>(count)); }
    bool chance(float probability) { return uniform() < probability; }

    float normal(float deviation = 1) {
        const float radius = std::sqrt(-2 * std::log(1 - uniform()));
        return deviation * radius * std::cos(2 * pi * uniform());
    }

    Vec3 normal3(float deviation = 1) { return {normal(deviation), normal(deviation), normal(deviation)}; }
    Vec3 direction() { return normal3().normalized(); }
    Quat rotation() { return Quat{normal(), normal(), normal(), normal()}.normalized(); }

    template <class Container>
    const auto& pick(const Container& items) {
        return items[below(countOf(items))];
    }

private:
    std::uint64_t state_;
};

} // namespace marrow

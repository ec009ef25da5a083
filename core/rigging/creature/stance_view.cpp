#include "core/rigging/creature/stance_view.h"

namespace marrow::creature {

Mat3 stanceOfClass(float steps, bool reversed) {
    return Mat3(turn(Vec3::UnitX(), 2 * pi * steps / stanceAngles) * turn(Vec3::UnitY(), reversed ? pi : 0));
}

std::vector<float> stanceView(const Volume& volume, const std::vector<Vec3>& outline, const Mat3& toView) {
    Box bounds;
    for (const Vec3& point : outline) bounds.extend(toView * point);
    const float cell = bounds.sizes().maxCoeff() / (stanceCells - 1);
    const Affine toVolume = Affine(toView.inverse()) * Eigen::Translation3f(bounds.center()) * Eigen::Scaling(cell) *
                            Eigen::Translation3f(Vec3::Constant(-(stanceCells - 1) / 2.0f));
    const Vec3 reach = bounds.sizes() / (2 * cell) + Vec3::Constant(1.5f);
    std::vector<float> values;
    values.reserve(2 * stanceCells * stanceCells * stanceCells);
    for (int z = 0; z < stanceCells; ++z)
        for (int y = 0; y < stanceCells; ++y)
            for (int x = 0; x < stanceCells; ++x) {
                const Vec3 at = Vec3i(x, y, z).cast<float>();
                const bool near = ((at.array() - (stanceCells - 1) / 2.0f).abs() < reach.array()).all();
                const float depth = near ? -volume.distance(toVolume * at) / cell : -1;
                values.push_back(std::clamp(depth + 0.9f, 0.0f, 1.0f));
                values.push_back(std::clamp(depth / 1.5f, 0.0f, 2.0f));
            }
    return values;
}

} // namespace marrow::creature

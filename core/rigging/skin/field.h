#pragma once

#include <Eigen/Core>

namespace marrow {

/// One row per vertex of a SkinSurface and one column per bone.
using Field = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

} // namespace marrow

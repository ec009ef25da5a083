#pragma once

#include "core/model/tissue.h"
#include "core/rigging/flesh/student.h"

namespace marrow::flesh {

/// Fits the weight of each entry of each joint's matrix by ridge regression (Wang and Phillips 2002). A joint's reach
/// takes the place of their painted influence maps.
class EnvelopeFit {
public:
    EnvelopeFit(const Student& student, float ridge);

    /// Fills the pupil's part of an Envelope. Safe on many threads at once.
    void fit(const Pupil& pupil, std::span<int> joints, std::span<float> weights) const;

private:
    const Student& student_;
    float ridge_;
    std::vector<int> first_;                 ///< For each joint that bends, the first of its four columns.
    std::array<Eigen::MatrixXd, 3> entries_; ///< For each row of the matrices, its entries in each pose.
    std::array<Eigen::MatrixXd, 3> overlaps_;
};

} // namespace marrow::flesh

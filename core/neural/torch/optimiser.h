#pragma once

#include "core/neural/torch/module.h"

namespace marrow::neural {

/// Muon (Jordan et al. 2024) for hidden matrices and AdamW for the rest, scaled to share one learning rate.
class Optimiser {
public:
    /// Moves the parameters along their gradients, which it clips and then clears.
    void step(const std::map<std::string, Parameter>& parameters, float learningRate, at::ScalarType precision);

    Tensors memory; ///< Moments and the step count: all that a resumed run needs.

private:
    Tensor& moment(const std::string& name, const Tensor& like);
};

} // namespace marrow::neural

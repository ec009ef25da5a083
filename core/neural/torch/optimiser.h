#pragma once

#include "core/neural/torch/module.h"

namespace marrow::neural {

/// Muon (Jordan et al. 2024) for hidden matrices and AdamW for the rest, scaled to share one learning rate.
/// It reads nothing back from the device, and moves like parameters together, so a GPU gets few and large jobs.
class Optimiser {
public:
    /// Moves the parameters along their gradients, which it clips and then clears.
    void step(const std::map<std::string, Parameter>& parameters, float learningRate, at::ScalarType precision);

    /// All that a resumed run needs.
    Tensors moments;
    std::int64_t steps = 0;

private:
    Tensor& moment(const std::string& name, const Tensor& like);
    /// The directions in which to move. `gradients` is flat for AdamW, and a stack of matrices for Muon.
    Tensor adam(const Tensor& gradients);
    Tensor muon(const Tensor& gradients, at::ScalarType precision);
};

} // namespace marrow::neural

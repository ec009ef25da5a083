#pragma once

#include "core/training/humanoid/cast.h"
#include "core/training/humanoid/packs.h"
#include "core/volume/shape.h"

namespace marrow {

/// Judges the locator's networks on the validation packs and on unseen generated bodies. Errors are in % of height.
class Evaluation {
public:
    Evaluation(const Cast& cast, Path data) : cast_(cast), data_(std::move(data)) {}

    Result<std::string> body(bool thorough);
    Result<std::string> hand(bool thorough);
    Result<std::string> stance(bool thorough);

    struct Subject {
        PackCharacter character;
        Shape shape;
    };

private:
    Status prepare();

    const Cast& cast_;
    Path data_;
    std::vector<Subject> humanoids_;
};

} // namespace marrow

#pragma once

#include "app/cli/values.h"
#include "core/rigging/skin/bind.h"

namespace marrow::cli {

/// The options of the commands that make weights.
[[nodiscard]] inline Options skinOptions(SkinOptions& skin, int& twistJoints, bool& keepMesh, bool& enveloping) {
    const std::vector<std::string> methods{"learned", "heat", "rigid", "enveloping"};
    const auto choose = [&skin, &enveloping, methods](size_t index) {
        const auto method = skinMethodNamed(methods[index]);
        skin.method = method.value_or(SkinMethod::Learned);
        enveloping = !method;
    };
    return {{"--method", oneOf(methods, choose),
             "How weights are made: as artists paint them (the default), by bone heat, one joint for each piece, or "
             "by multi-weight enveloping of the flesh or the examples."},
            {"--smoothness", number(skin.smoothness, "0..1", 0, 1),
             "From tight creases to wide blends at the joints. Default: 0.5."},
            {"--twist", wholeNumber(twistJoints, 0, 2),
             "Add this many twist joints to each upper arm, forearm, thigh and calf."},
            {"--keep-mesh", flag(keepMesh), "Never cut or add geometry. Default: limbs that are fused are cut apart."}};
}

} // namespace marrow::cli

#pragma once

#include "app/cli/values.h"
#include "core/rigging/skin/bind.h"

namespace marrow::cli {

/// The options of the commands that make weights.
[[nodiscard]] inline Options skinOptions(SkinOptions& skin, int& twistJoints, bool& keepMesh) {
    std::vector<std::pair<std::string, SkinMethod>> methods;
    for (const SkinMethod method : {SkinMethod::Learned, SkinMethod::Heat, SkinMethod::Rigid})
        methods.emplace_back(marrow::nameOf(method), method);
    return {{"--method", choice(skin.method, methods),
             "How weights are made: as artists paint them (the default), by bone heat, or one joint for each piece."},
            {"--smoothness", number(skin.smoothness, "0..1", 0, 1),
             "From tight creases to wide blends at the joints. Default: 0.5."},
            {"--twist", wholeNumber(twistJoints, 0, 2),
             "Add this many twist joints to each upper arm, forearm, thigh and calf."},
            {"--keep-mesh", flag(keepMesh), "Never cut or add geometry. Default: limbs that are fused are cut apart."}};
}

} // namespace marrow::cli

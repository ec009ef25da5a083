#pragma once

#include "core/base/files.h"
#include "core/rigging/face/landmarks.h"

#include <map>

namespace marrow::face {

/// A face that knows how to move: points on a head and inside its mouth, in face space. See models/face_template.md.
struct Template {
    struct Shape {
        std::vector<Vec3> offsets;       ///< For each point.
        Affine jaw = Affine::Identity(); ///< What the lower teeth do.
    };

    Landmarks landmarks{};
    std::vector<Vec3> points;
    std::vector<float> lips;             ///< For each point: 1 on the upper lip, -1 on the lower, and 0 elsewhere.
    std::map<std::string, Shape> shapes; ///< All of ARKit's but `tongueOut`.
};

[[nodiscard]] Result<Template> readTemplate(const Path& path = dataPath("models/face_template.safetensors"));
[[nodiscard]] Status writeTemplate(const Template& face, const Path& path);

} // namespace marrow::face

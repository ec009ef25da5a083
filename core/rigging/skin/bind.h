#pragma once

#include "core/geometry/shape.h"
#include "core/model/scene.h"
#include "core/model/skeleton.h"
#include "core/model/weights.h"

#include <optional>

namespace marrow {

class Networks;

enum class SkinMethod {
    Learned, ///< A small network weighs heat, geodesic and visibility features. Nearest to what artists paint.
    Heat,    ///< Bone heat (Baran and Popović 2007): soft, and the same rule for every character.
    Rigid,   ///< Every loose piece follows one joint, for machines and figures made of blocks.
};

/// "learned", "heat" or "rigid".
[[nodiscard]] std::string_view nameOf(SkinMethod method);
[[nodiscard]] std::optional<SkinMethod> skinMethodNamed(std::string_view name);

struct SkinOptions {
    int maxInfluences = 4; ///< Joints kept per vertex; at least 1.
    SkinMethod method = SkinMethod::Learned;
    float smoothness = 0.5f; ///< From 0, tight creases, to 1, wide blends.

    bool operator==(const SkinOptions&) const = default;
};

/// Keeps the part of binding that does not depend on the skeleton, for binding one mesh again and again.
/// It holds on to neither argument, is cheap to copy, and is safe on many threads at once.
class Binder {
public:
    Binder(const Scene& scene, const Shape& shape);

    /// As `bindSkin`.
    [[nodiscard]] Result<Weights> bind(Networks& networks, const Skeleton& skeleton, const SkinOptions& options = {},
                                       const Progress& progress = {}) const;

private:
    struct Prepared;
    std::shared_ptr<const Prepared> prepared_;
};

/// Weights for every vertex of `scene`, whose Shape is `shape`. Only joints that carry weight get any, and vertices
/// that share a place get the same. Fails with Unsuitable when the skeleton lies outside the mesh or is at another
/// scale.
[[nodiscard]] Result<Weights> bindSkin(Networks& networks, const Scene& scene, const Shape& shape,
                                       const Skeleton& skeleton, const SkinOptions& options = {},
                                       const Progress& progress = {});

} // namespace marrow

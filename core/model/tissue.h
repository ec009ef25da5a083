#pragma once

#include "core/model/rig.h"

namespace marrow {

/// Multi-weight enveloping (Wang and Phillips 2002): each entry of a joint's matrix has a weight of its own. The matrix
/// is that of the joint's turn on its parent, and the sum is added to the vertex before it is blended.
struct Envelope {
    static constexpr int slots = 6, entries = 12;
    using Entries = Eigen::Matrix<float, 3, 4>;

    std::vector<int> joints;               ///< `slots` for each scene vertex; -1 in a spare one.
    std::vector<float> weights;            ///< `entries` for each of those, column by column.
    Affine placement = Affine::Identity(); ///< The rig's, when this was fitted.
};

/// What an envelope weighs of a turn about the model's axes: how its matrix differs from rest, and in the fourth
/// column, which a turn leaves empty, how far it bends.
[[nodiscard]] Envelope::Entries entriesOf(const Quat& turn);

/// How flesh is simulated, and what is fitted to it or to examples. The weights always are.
struct FleshOptions {
    static constexpr int mostHelpers = 64, mostCorrectives = 128;

    float muscle = 0.5f;     ///< How far muscles bulge, from 0 to 1.
    int helpers = 0;         ///< The most joints to add.
    int correctives = 48;    ///< The most corrective shapes.
    bool enveloping = false; ///< Fit an envelope in place of correctives.

    bool operator==(const FleshOptions&) const = default;
};

/// What the artist has said of a character's flesh, and what is needed to fit it again.
struct Tissue {
    static constexpr int unbrushed = 128;

    FleshOptions options;
    bool simulated = false; ///< Whether the last fit was to simulated flesh, and so can be made again.
    /// For each scene vertex, a factor on `options.muscle`, times `unbrushed`. Vertices past its end are not brushed.
    std::vector<std::uint8_t> brushed;
    std::uint64_t fitted = 0; ///< The `signatureOf` the weights that the last fit left; 0 if there was none.
    std::shared_ptr<const Weights> plain; ///< The weights before that fit.
    std::shared_ptr<const Envelope> envelope;

    [[nodiscard]] float brushAt(int vertex) const {
        return vertex < countOf(brushed) ? static_cast<float>(brushed[vertex]) / unbrushed : 1;
    }
};

[[nodiscard]] std::uint64_t signatureOf(const Weights& weights);

/// Whether flesh was fitted, and no weight has changed since. Only then do `plain` and `envelope` hold.
[[nodiscard]] bool hasFreshFit(const Rig& rig);

/// What the envelope adds to each vertex of the scene before skinning, in `pose`. Empty if there is none that holds.
[[nodiscard]] std::vector<Vec3> envelopeOffsets(const Rig& rig, const Pose& pose);
/// The same for some vertices, of a rig whose envelope is known to hold.
void addEnvelope(std::span<Vec3> points, std::span<const int> vertices, const Rig& rig, const Pose& pose);

/// `remapped` for the rig's weights and for those that its tissue keeps.
void remapWeights(Rig& rig, std::span<const int> newIndex);

} // namespace marrow

#include "core/rigging/skin/learned.h"

#include "core/base/files.h"
#include "core/base/parallel.h"

#include <cstring>

namespace marrow {
namespace {

constexpr int firstWidth = 64, secondWidth = 32, rows = Reach::most;

/// The file's one tensor, field by field. Each candidate is encoded by itself, then judged beside a mean of all the
/// vertex's candidates, weighted by their heat.
struct Network {
    float encode[Features::count][firstWidth], encodeBias[firstWidth];
    float own[firstWidth][secondWidth], context[firstWidth][secondWidth], judgeBias[secondWidth];
    float score[secondWidth];
    float direct[Features::count]; ///< Past both layers, so that what they learn is a correction to bone heat.
};

Result<Network> loadNetwork() {
    const Path path = dataPath("models/skin.safetensors");
    const auto bytes = readFile(path);
    std::uint64_t header = 0;
    if (bytes && bytes->size() > sizeof header) std::memcpy(&header, bytes->data(), sizeof header);
    if (header == 0 || bytes->size() - sizeof header - sizeof(Network) != header || header > bytes->size())
        return Error{Problem::Unreadable,
                     Message::tr("%1 is missing or damaged. Install Marrow again.").arg(path.string())};
    Network network;
    std::memcpy(&network, bytes->data() + sizeof header + header, sizeof network);
    return network;
}

using Lanes = float __attribute__((vector_size(32))); // Copied in and out: the arrays are not aligned for it.
constexpr int lanes = 8;

/// out = max(0, in * matrix + bias), with all the rows' sums held in registers.
template <int Inputs, int Outputs>
[[gnu::always_inline]] inline void layer(const float* in, const float (&matrix)[Inputs][Outputs], const float* bias,
                                         float* out) {
    for (int column = 0; column < Outputs; column += lanes) {
        Lanes sums[rows];
        for (Lanes& sum : sums) std::memcpy(&sum, bias + column, sizeof sum);
        for (int input = 0; input < Inputs; ++input) {
            Lanes factors;
            std::memcpy(&factors, &matrix[input][column], sizeof factors);
#pragma GCC unroll 8
            for (int row = 0; row < rows; ++row) sums[row] += in[row * Inputs + input] * factors;
        }
        for (int row = 0; row < rows; ++row) {
            const Lanes kept = sums[row] > 0 ? sums[row] : Lanes{};
            std::memcpy(out + row * Outputs + column, &kept, sizeof kept);
        }
    }
}

/// Rows past the vertex's candidates must be zero.
MARROW_VECTORISED void scoreCandidates(const Network& network, const float* features, float* scores) {
    float encoded[rows * firstWidth], judged[rows * secondWidth], mean[firstWidth] = {}, bias[secondWidth];
    layer(features, network.encode, network.encodeBias, encoded);
    for (int row = 0; row < rows; ++row)
        for (int unit = 0; unit < firstWidth; ++unit)
            mean[unit] += features[row * Features::count + Features::heatColumn] * encoded[row * firstWidth + unit];
    std::copy_n(network.judgeBias, secondWidth, bias);
    for (int input = 0; input < firstWidth; ++input)
        for (int unit = 0; unit < secondWidth; ++unit) bias[unit] += mean[input] * network.context[input][unit];
    layer(encoded, network.own, bias, judged);
    std::fill_n(scores, rows, 0.0f);
    for (int input = 0; input < Features::count; ++input)
        for (int row = 0; row < rows; ++row)
            scores[row] += features[row * Features::count + input] * network.direct[input];
    for (int unit = 0; unit < secondWidth; ++unit)
        for (int row = 0; row < rows; ++row) scores[row] += judged[row * secondWidth + unit] * network.score[unit];
}

} // namespace

Result<Field> learnedWeights(Networks& /*networks*/, const Features& features, const Reach& reach, int boneCount) {
    static const Result<Network> network = loadNetwork();
    if (!network) return network.error();
    const int vertices = countOf(reach.candidates) / reach.slots;
    Field field = Field::Zero(vertices, boneCount);
    parallelFor(vertices, 128, [&](int vertex) {
        std::array<Features::Row, rows> described{};
        features.describe(vertex, described);
        float scores[rows], total = 0;
        scoreCandidates(*network, described[0].data(), scores);
        const float best = *std::max_element(scores, scores + reach.slots);
        for (int slot = 0; slot < reach.slots; ++slot)
            total += scores[slot] = std::exp(std::max(scores[slot] - best, -20.0f));
        for (int slot = 0; slot < reach.slots; ++slot)
            field(vertex, reach.of(vertex)[slot].bone) = scores[slot] / total;
    });
    return field;
}

} // namespace marrow

#include "core/rigging/style/soft_minimum.h"

#include "core/base/parallel.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace marrow {
namespace {

constexpr int blockSize = BlockedCloud::blockSize;
constexpr int laneCount = 8;
constexpr float nothing = -1e30f;
constexpr float negligible = 16; ///< Terms this many powers of two below the largest are left out.

using Lanes = float __attribute__((vector_size(4 * laneCount)));
using IntLanes = int __attribute__((vector_size(4 * laneCount)));

/// Halves `order` across its widest feature until the pieces are blocks.
void sortIntoBlocks(const Cloud& cloud, std::span<int> order) {
    if (countOf(order) <= blockSize) return;
    int widest = 0;
    float width = -1;
    for (int d = 0; d < cloud.dimensions; ++d) {
        const auto [least, most] = std::ranges::minmax(order, {}, [&](int i) { return cloud.point(i)[d]; });
        const float span = cloud.point(most)[d] - cloud.point(least)[d];
        if (span > width) width = span, widest = d;
    }
    const int half = (countOf(order) + 2 * blockSize - 1) / (2 * blockSize) * blockSize;
    std::ranges::nth_element(order, order.begin() + half, {},
                             [&](int i) { return std::pair(cloud.point(i)[widest], i); });
    sortIntoBlocks(cloud, order.first(half));
    sortIntoBlocks(cloud, order.subspan(half));
}

/// Replaces each x <= 0 with 2^x, to six digits.
[[gnu::always_inline]] inline void raiseTwoTo(Lanes& x) {
    x = x < -100.0f ? Lanes{} - 100.0f : x;
    const IntLanes whole = __builtin_convertvector(x - 0.5f, IntLanes);
    const Lanes r = (x - __builtin_convertvector(whole, Lanes)) * std::numbers::ln2_v<float>;
    const Lanes series = 1 + r * (1 + r * (1 / 2.f + r * (1 / 6.f + r * (1 / 24.f + r * (1 / 120.f)))));
    x = (Lanes)((IntLanes)series + (whole << 23));
}

/// The columns of one call, with everything in powers of two.
struct Columns {
    const BlockedCloud& cloud;
    std::vector<float> offsets;      ///< For each slot, its term at distance zero.
    std::vector<float> blockOffsets; ///< The largest in each block.
    float steepness = 0;             ///< What a squared distance is multiplied by.
};

/// For each block of columns, the most that one of its terms can be for any row of `rowBlock`.
MARROW_VECTORISED void boundBlocks(const BlockedCloud& rows, int rowBlock, const Columns& columns, float* bounds) {
    const int blocks = columns.cloud.blocks;
    const float steepness = columns.steepness / 4;
    std::ranges::copy(columns.blockOffsets, bounds);
    for (int d = 0; d < rows.dimensions; ++d) {
        const float low = rows.low[d * rows.blocks + rowBlock], high = rows.high[d * rows.blocks + rowBlock];
        const float* lows = columns.cloud.low.data() + d * blocks;
        const float* highs = columns.cloud.high.data() + d * blocks;
        for (int block = 0; block < blocks; ++block) {
            const float above = lows[block] - high, below = low - highs[block];
            const float twiceGap = above + std::abs(above) + below + std::abs(below);
            bounds[block] -= steepness * twiceGap * twiceGap;
        }
    }
}

/// The logarithm of the sum, and the mean position if asked for, for the `laneCount` rows that begin at `row`.
/// The sum is kept relative to its largest term so far, so it neither overflows nor vanishes at any blur.
MARROW_VECTORISED void sumTerms(const float* row, const Columns& columns, const float* bounds, int firstBlock,
                                float* logSums, Vec3* means) {
    const int dimensions = columns.cloud.dimensions, blocks = columns.cloud.blocks;
    Lanes largest = Lanes{} + nothing, sum{}, moment[3]{};
    float threshold = 2 * nothing;
    for (int step = 0; step < blocks; ++step) {
        const int block = firstBlock + step < blocks ? firstBlock + step : firstBlock + step - blocks;
        if (bounds[block] < threshold) continue;
        const float* column = columns.cloud.features.data() + block * dimensions * blockSize;
        Lanes terms[blockSize], top = largest;
        for (int start = 0; start < blockSize; start += 8) {
            Lanes squared[8]{};
            for (int d = 0; d < dimensions; ++d) {
                Lanes mine;
                std::memcpy(&mine, row + d * blockSize, sizeof mine);
#pragma GCC unroll 8
                for (int j = 0; j < 8; ++j) {
                    const Lanes gap = mine - column[d * blockSize + start + j];
                    squared[j] += gap * gap;
                }
            }
#pragma GCC unroll 8
            for (int j = 0; j < 8; ++j) {
                const Lanes term = columns.offsets[block * blockSize + start + j] - columns.steepness * squared[j];
                terms[start + j] = term;
                top = term > top ? term : top;
            }
        }
        Lanes kept = largest - top;
        raiseTwoTo(kept);
        sum *= kept;
        for (int j = 0; j < blockSize; ++j) {
            terms[j] -= top;
            raiseTwoTo(terms[j]);
            sum += terms[j];
        }
        for (int d = 0; means && d < 3; ++d) {
            moment[d] *= kept;
            for (int j = 0; j < blockSize; ++j) moment[d] += terms[j] * column[d * blockSize + j];
        }
        largest = top;
        threshold = top[0];
        for (int lane = 1; lane < laneCount; ++lane) threshold = std::min(threshold, +top[lane]);
        threshold -= negligible;
    }
    for (int lane = 0; lane < laneCount; ++lane) {
        logSums[lane] = largest[lane] + std::log2(sum[lane]);
        for (int d = 0; means && d < 3; ++d) means[lane].data()[d] = moment[d][lane] / sum[lane];
    }
}

} // namespace

BlockedCloud::BlockedCloud(const Cloud& cloud)
    : dimensions(cloud.dimensions), blocks((cloud.size() + blockSize - 1) / blockSize), source(cloud.size()),
      features(static_cast<size_t>(slots()) * dimensions), masses(slots()), logMasses(slots(), nothing),
      low(static_cast<size_t>(blocks) * dimensions, -nothing), high(low.size(), nothing) {
    std::iota(source.begin(), source.end(), 0);
    sortIntoBlocks(cloud, source);
    source.resize(slots(), int{source.back()});
    for (int slot = 0; slot < slots(); ++slot) {
        const int block = slot / blockSize;
        for (int d = 0; d < dimensions; ++d) {
            const float value = cloud.point(source[slot])[d];
            features[(block * dimensions + d) * blockSize + slot % blockSize] = value;
            low[d * blocks + block] = std::min(low[d * blocks + block], value);
            high[d * blocks + block] = std::max(high[d * blocks + block], value);
        }
        if (slot >= cloud.size()) continue;
        masses[slot] = std::max(cloud.masses[source[slot]], 1e-20f);
        logMasses[slot] = std::log(masses[slot]);
    }
}

Cloud BlockedCloud::coarsened() const {
    Cloud coarse{.dimensions = dimensions};
    for (int block = 0; block < blocks; ++block) {
        const auto mass = masses.begin() + block * blockSize;
        coarse.masses.push_back(std::accumulate(mass, mass + blockSize, 0.0f));
        for (int d = 0; d < dimensions; ++d) {
            const auto values = features.begin() + (block * dimensions + d) * blockSize;
            coarse.features.push_back(std::inner_product(mass, mass + blockSize, values, 0.0f) / coarse.masses.back());
        }
    }
    return coarse;
}

float BlockedCloud::blockRadius() const {
    float squared = 0;
    for (size_t i = 0; i < low.size(); ++i) squared += (high[i] - low[i]) * (high[i] - low[i]);
    return std::sqrt(squared / static_cast<float>(blocks)) / 2;
}

std::vector<float> BlockedCloud::toSlots(std::span<const float> ofPoints) const {
    std::vector<float> values(slots());
    for (int slot = 0; slot < slots(); ++slot) values[slot] = ofPoints[source[slot]];
    return values;
}

std::vector<float> BlockedCloud::toPoints(std::span<const float> ofSlots, int points) const {
    std::vector<float> values(points);
    for (int slot = 0; slot < points; ++slot) values[source[slot]] = ofSlots[slot];
    return values;
}

std::vector<float> softMinimum(const BlockedCloud& rows, const BlockedCloud& columns, std::span<const float> potential,
                               float epsilon, std::vector<Vec3>* means) {
    constexpr float log2e = std::numbers::log2e_v<float>;
    Columns terms{columns, std::vector<float>(columns.slots()), std::vector(columns.blocks, nothing), log2e / epsilon};
    for (int slot = 0; slot < columns.slots(); ++slot) {
        terms.offsets[slot] = log2e * columns.logMasses[slot] + terms.steepness * potential[slot];
        terms.blockOffsets[slot / blockSize] = std::max(terms.blockOffsets[slot / blockSize], terms.offsets[slot]);
    }
    std::vector<float> minima(rows.slots());
    if (means) means->resize(rows.slots());
    parallelBlocks(rows.blocks, 32, [&](int begin, int end) {
        std::vector<float> bounds(columns.blocks);
        for (int block = begin; block < end; ++block) {
            boundBlocks(rows, block, terms, bounds.data());
            const int best = static_cast<int>(std::ranges::max_element(bounds) - bounds.begin());
            for (int lane = 0; lane < blockSize; lane += laneCount) {
                const int slot = block * blockSize + lane;
                sumTerms(&rows.features[block * rows.dimensions * blockSize + lane], terms, bounds.data(), best,
                         &minima[slot], means ? &(*means)[slot] : nullptr);
            }
        }
    });
    for (float& value : minima) value /= -terms.steepness;
    return minima;
}

} // namespace marrow

#include "core/rigging/style/soft_minimum.h"

#include "core/base/parallel.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace marrow {
namespace {

constexpr int blockSize = BlockedCloud::blockSize;
constexpr float nothing = -1e30f;
constexpr float negligible = 16; ///< Terms this many powers of two below the largest are left out.

/// One number for each row of a block. The loops over it are plain, so that any compiler makes vector code of them.
using Lanes = std::array<float, blockSize>;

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

/// 2^x for x <= 0, to six digits.
inline float twoTo(float x) {
    // Negative floats are in the order of their bits, and a comparison of those needs no branch.
    x = std::bit_cast<float>(std::min(std::bit_cast<std::uint32_t>(x), std::bit_cast<std::uint32_t>(-100.0f)));
    const int whole = static_cast<int>(x - 0.5f);
    const float r = (x - static_cast<float>(whole)) * std::numbers::ln2_v<float>;
    const float series = 1 + r * (1 + r * (1 / 2.f + r * (1 / 6.f + r * (1 / 24.f + r * (1 / 120.f)))));
    return std::bit_cast<float>(std::bit_cast<int>(series) + whole * (1 << 23));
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

/// The logarithm of the sum, and the mean position if asked for, for the block of rows at `row`.
/// The sum is kept relative to its largest term so far, so it neither overflows nor vanishes at any blur.
MARROW_VECTORISED void sumTerms(const float* row, const Columns& columns, const float* bounds, int firstBlock,
                                float* logSums, Vec3* means) {
    const int dimensions = columns.cloud.dimensions, blocks = columns.cloud.blocks;
    const float steepness = columns.steepness;
    Lanes largest, sum{}, moment[3]{};
    largest.fill(nothing);
    float threshold = 2 * nothing;
    for (int step = 0; step < blocks; ++step) {
        const int block = firstBlock + step < blocks ? firstBlock + step : firstBlock + step - blocks;
        if (bounds[block] < threshold) continue;
        const float* column = columns.cloud.features.data() + block * dimensions * blockSize;
        const float* offsets = columns.offsets.data() + block * blockSize;
        Lanes terms[blockSize], top = largest;
        for (int j = 0; j < blockSize; j += 4) { // Four columns at a time, whose sums do not wait for each other.
            Lanes first{}, second{}, third{}, fourth{};
            for (int d = 0; d < dimensions; ++d) {
                const float *mine = row + d * blockSize, *theirs = column + d * blockSize + j;
                for (int lane = 0; lane < blockSize; ++lane) {
                    first[lane] += (mine[lane] - theirs[0]) * (mine[lane] - theirs[0]);
                    second[lane] += (mine[lane] - theirs[1]) * (mine[lane] - theirs[1]);
                    third[lane] += (mine[lane] - theirs[2]) * (mine[lane] - theirs[2]);
                    fourth[lane] += (mine[lane] - theirs[3]) * (mine[lane] - theirs[3]);
                }
            }
            for (int lane = 0; lane < blockSize; ++lane) {
                terms[j][lane] = offsets[j] - steepness * first[lane];
                terms[j + 1][lane] = offsets[j + 1] - steepness * second[lane];
                terms[j + 2][lane] = offsets[j + 2] - steepness * third[lane];
                terms[j + 3][lane] = offsets[j + 3] - steepness * fourth[lane];
            }
        }
        for (const Lanes& term : terms)
            for (int lane = 0; lane < blockSize; ++lane) top[lane] = std::max(top[lane], term[lane]);
        for (int lane = 0; lane < blockSize; ++lane) {
            const float kept = twoTo(largest[lane] - top[lane]);
            sum[lane] *= kept, moment[0][lane] *= kept, moment[1][lane] *= kept, moment[2][lane] *= kept;
        }
        for (Lanes& term : terms)
            for (int lane = 0; lane < blockSize; ++lane) sum[lane] += term[lane] = twoTo(term[lane] - top[lane]);
        for (int d = 0; means && d < 3; ++d)
            for (int j = 0; j < blockSize; ++j)
                for (int lane = 0; lane < blockSize; ++lane)
                    moment[d][lane] += terms[j][lane] * column[d * blockSize + j];
        largest = top;
        threshold = std::ranges::min(top) - negligible;
    }
    for (int lane = 0; lane < blockSize; ++lane) {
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
            const int slot = block * blockSize;
            sumTerms(&rows.features[slot * rows.dimensions], terms, bounds.data(), best, &minima[slot],
                     means ? &(*means)[slot] : nullptr);
        }
    });
    for (float& value : minima) value /= -terms.steepness;
    return minima;
}

} // namespace marrow

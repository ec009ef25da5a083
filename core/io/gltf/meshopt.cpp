#include "core/io/gltf/meshopt.h"

#include "core/io/common/bytes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <meshoptimizer.h>

namespace marrow::io::gltf {
namespace {

// Debian's meshoptimizer is older than version 1 of the attribute stream and than the colour filter, so those two are
// decoded here, after the appendices of KHR_meshopt_compression.

constexpr size_t groupSize = 16, largestBlock = 256;
using Column = std::array<std::uint8_t, largestBlock>;

[[noreturn]] void refuseStream() {
    refuseDamaged("meshopt_compression");
}

/// Sixteen deltas of `bits` each. One whose bits are all set follows as a whole byte.
void readGroup(ByteReader& reader, unsigned bits, std::uint8_t* deltas) {
    const std::string_view packed = reader.take(2UL * bits);
    const unsigned full = (1U << bits) - 1;
    for (unsigned at = 0; at < groupSize && bits > 0; ++at) {
        const unsigned within = at * bits % 8, shift = bits == 1 ? within : 8 - bits - within;
        const unsigned delta = static_cast<std::uint8_t>(packed[at * bits / 8]) >> shift & full;
        deltas[at] = delta == full && bits < 8 ? reader.read<std::uint8_t>() : static_cast<std::uint8_t>(delta);
    }
}

/// One byte's deltas for a block of elements.
Column readColumn(ByteReader& reader, unsigned control, size_t count) {
    constexpr unsigned allZero = 2, literal = 3;
    constexpr std::array<unsigned, 5> widths{0, 1, 2, 4, 8};
    Column deltas{};
    if (control == literal) std::memcpy(deltas.data(), reader.take(count).data(), count);
    if (control >= allZero) return deltas;
    const size_t groups = (count + groupSize - 1) / groupSize;
    const std::string_view header = reader.take((groups + 3) / 4);
    for (size_t group = 0; group < groups; ++group) {
        const unsigned choice = static_cast<std::uint8_t>(header[group / 4]) >> group % 4 * 2 & 3U;
        readGroup(reader, widths[control + choice], &deltas[group * groupSize]);
    }
    return deltas;
}

/// The four bytes that follow `previous`. A channel's mode adds by bytes, adds by pairs, or flips turned bits.
std::uint32_t followed(std::uint32_t previous, std::uint32_t deltas, unsigned mode) {
    if ((mode & 15U) == 2) return previous ^ std::rotr(deltas, static_cast<int>(mode >> 4));
    if (mode > 1) refuseStream();
    const unsigned bits = 8U << mode, mask = (1U << bits) - 1;
    std::uint32_t next = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        const unsigned zigzag = deltas >> shift & mask, step = (zigzag & 1U) != 0 ? ~(zigzag >> 1) : zigzag >> 1;
        next |= (((previous >> shift) + step) & mask) << shift;
    }
    return next;
}

void decodeAttributes(const Packed& packed, std::string& out) {
    const size_t stride = packed.stride, channels = stride / 4, tail = stride + channels;
    const size_t padded = std::max<size_t>(tail, 24), block = std::min(8192 / stride & ~(groupSize - 1), largestBlock);
    if (packed.bytes.size() < 1 + padded) refuseStream();
    std::string previous(packed.bytes.substr(packed.bytes.size() - tail, stride));
    const std::string_view modes = packed.bytes.substr(packed.bytes.size() - channels);
    ByteReader reader(packed.bytes.substr(1, packed.bytes.size() - 1 - padded));
    for (size_t first = 0; first < packed.count; first += block) {
        const size_t count = std::min(block, packed.count - first);
        const std::string_view controls = reader.take(channels);
        for (size_t channel = 0; channel < channels; ++channel) {
            std::array<Column, 4> columns;
            for (unsigned byte = 0; byte < 4; ++byte)
                columns[byte] =
                    readColumn(reader, static_cast<std::uint8_t>(controls[channel]) >> 2 * byte & 3U, count);
            auto value = load<std::uint32_t>(&previous[4 * channel]);
            for (size_t at = 0; at < count; ++at) {
                const std::array deltas{columns[0][at], columns[1][at], columns[2][at], columns[3][at]};
                value =
                    followed(value, std::bit_cast<std::uint32_t>(deltas), static_cast<std::uint8_t>(modes[channel]));
                patch(out, (first + at) * stride + 4 * channel, value);
            }
            patch(previous, 4 * channel, value);
        }
    }
    if (reader.remaining() > 0) refuseStream();
}

/// From YCoCg to RGB. The alpha's highest bit marks how many bits the components have.
template <class T>
void decodeColours(std::string& bytes) {
    using Signed = std::make_signed_t<T>;
    for (size_t at = 0; at < bytes.size(); at += 4 * sizeof(T)) {
        auto colour = load<std::array<T, 4>>(&bytes[at]);
        const int luma = colour[0], orange = static_cast<Signed>(colour[1]), green = static_cast<Signed>(colour[2]);
        const int full = std::max((1 << std::bit_width(colour[3])) - 1, 1), alpha = colour[3] & full / 2;
        const std::array whole{luma + orange - green, luma + green, luma - orange - green, 2 * alpha + alpha % 2};
        for (size_t channel = 0; channel < 4; ++channel)
            colour[channel] = static_cast<T>(
                std::lround(1.0 * std::clamp(whole[channel], 0, full) * std::numeric_limits<T>::max() / full));
        patch(bytes, at, colour);
    }
}

void unfilter(const Packed& packed, std::string& bytes) {
    const size_t stride = packed.stride;
    if (packed.filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), packed.count, stride);
    else if (packed.filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), packed.count, stride);
    else if (packed.filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), packed.count, stride);
    else if (packed.filter == "COLOR" && stride == 4)
        decodeColours<std::uint8_t>(bytes);
    else if (packed.filter == "COLOR" && stride == 8)
        decodeColours<std::uint16_t>(bytes);
    else if (packed.filter != "NONE")
        refuseFeature("meshopt_compression " + packed.filter);
}

} // namespace

std::string unpacked(const Packed& packed) {
    constexpr size_t bestRatio = 1024;
    const size_t count = packed.count, stride = packed.stride;
    const bool attributes = packed.mode == "ATTRIBUTES", indices = packed.mode == "INDICES";
    const bool fits = attributes ? stride > 0 && stride <= 256 && stride % 4 == 0
                                 : (stride == 2 || stride == 4) && (indices || count % 3 == 0);
    if (!fits || count * stride > bestRatio * packed.bytes.size()) refuseStream();
    std::string bytes(count * stride, '\0');
    using Decode = int (*)(void*, size_t, size_t, const unsigned char*, size_t);
    const Decode decode = attributes ? meshopt_decodeVertexBuffer
                          : indices  ? static_cast<Decode>(meshopt_decodeIndexSequence)
                                     : static_cast<Decode>(meshopt_decodeIndexBuffer);
    if (attributes && packed.bytes.starts_with('\xa1'))
        decodeAttributes(packed, bytes);
    else if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.bytes.data()),
                    packed.bytes.size()) != 0)
        refuseStream();
    unfilter(packed, bytes);
    return bytes;
}

} // namespace marrow::io::gltf

#pragma once

#include "core/io/common/refusal.h"

#include <bit>
#include <cstdint>
#include <cstring>

namespace marrow::io {

static_assert(std::endian::native == std::endian::little, "Numbers are copied to and from files as they lie in memory");

template <class T>
[[nodiscard]] T load(const char* at) {
    T value;
    std::memcpy(static_cast<void*>(&value), at, sizeof(T));
    return value;
}

template <class T>
void store(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

/// Overwrites what was stored at `offset`.
template <class T>
void patch(std::string& bytes, size_t offset, const T& value) {
    std::memcpy(bytes.data() + offset, &value, sizeof(T));
}

template <class Container>
[[nodiscard]] std::string_view bytesOf(const Container& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(*items.data())};
}

/// Little-endian numbers in turn. Reading past the end refuses the file as cut off.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] size_t offset() const { return offset_; }
    [[nodiscard]] size_t remaining() const { return bytes_.size() - offset_; }

    std::string_view take(size_t count) {
        if (count > remaining()) refuseCutOff();
        offset_ += count;
        return {bytes_.data() + offset_ - count, count};
    }

    template <class T>
    T read() {
        return load<T>(take(sizeof(T)).data());
    }

private:
    std::string_view bytes_;
    size_t offset_ = 0;
};

} // namespace marrow::io

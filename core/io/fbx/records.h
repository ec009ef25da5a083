#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace marrow::io::fbx {

/// One of a record's values. Its bytes stay in the file, and an array is only decoded when it is asked for.
struct Value {
    char type = 0; ///< The binary format's code; or 'T' for a text file's string and '*' for its array.
    double number = 0;
    std::int64_t integer = 0; ///< For an array, its length.
    std::string_view bytes;
    bool compressed = false;
};

/// A node of the tree that an FBX file is. Whatever is missing reads as empty or zero.
struct Record {
    std::string_view name;
    std::vector<Value> values;
    std::vector<Record> children;

    [[nodiscard]] explicit operator bool() const { return !name.empty(); }
    [[nodiscard]] const Record& operator[](std::string_view child) const;

    [[nodiscard]] double number(size_t index = 0) const { return index < values.size() ? values[index].number : 0; }
    [[nodiscard]] std::int64_t integer(size_t index = 0) const {
        return index < values.size() ? values[index].integer : 0;
    }
    [[nodiscard]] std::string_view text(size_t index = 0) const {
        return index < values.size() ? values[index].bytes : "";
    }

    /// As `text`, with the quotation marks and line breaks that a text file spells out.
    [[nodiscard]] std::string unescapedText(size_t index = 0) const;

    /// How many numbers its array has, without unpacking them.
    [[nodiscard]] double length() const;

    /// The record's array, as float, int or std::int64_t.
    template <class T>
    [[nodiscard]] std::vector<T> array() const;
    /// Its array of floats, in which a text file's whole numbers are their bits.
    [[nodiscard]] std::vector<float> floatsFromBits() const;
};

/// The top records of a binary or text FBX, as the children of one. They point into `bytes`. Refuses
/// versions before 7.
[[nodiscard]] Record parseRecords(std::string_view bytes);

} // namespace marrow::io::fbx

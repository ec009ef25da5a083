#pragma once

#include "core/io/common/model.h"

#include <deque>
#include <map>
#include <nlohmann/json.hpp>

namespace marrow::io::gltf {

using Json = nlohmann::json;

enum Component { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

/// The member of that name, or null, which also serves as an empty array or object.
[[nodiscard]] const Json& member(const Json& object, const char* name);
[[nodiscard]] const Json& extension(const Json& object, const char* name);
/// The member of that name, which must be an array if it is there.
[[nodiscard]] const Json& list(const Json& object, const char* name);

[[nodiscard]] std::string textOr(const Json& object, const char* name, const std::string& otherwise = {});
[[nodiscard]] float numberOr(const Json& object, const char* name, float otherwise);
[[nodiscard]] size_t sizeOr(const Json& object, const char* name, size_t otherwise = 0);
/// Fills `values` from the array of that name, if there is one.
void readNumbers(const Json& object, const char* name, std::span<float> values);
/// `value` as an index below `count`, or a refusal.
[[nodiscard]] int indexBelow(const Json& value, size_t count);

/// How many numbers an accessor of that type has in an element.
[[nodiscard]] int widthOf(const std::string& type);
/// A buffer view's packing under either of its names, or null.
[[nodiscard]] const Json& meshoptOf(const Json& view);

/// JSON as Extras keep it: no text for null or an empty object.
[[nodiscard]] std::string textOf(const Json& json);
/// The other way. Null for text that is no JSON.
[[nodiscard]] Json carried(const std::string& text);

/// A glTF's JSON and the data that it refers to.
class File {
public:
    explicit File(Source& source);

    [[nodiscard]] const Json& root() const { return root_; }
    [[nodiscard]] Json& root() { return root_; }
    [[nodiscard]] Source& source() const { return source_; }
    /// An entry of one of the top-level arrays.
    [[nodiscard]] const Json& entry(const char* array, const Json& index) const;

    [[nodiscard]] std::string_view buffer(const Json& index);
    [[nodiscard]] std::string_view view(const Json& index);
    /// How many elements an accessor has. It refuses a count that the data cannot back.
    [[nodiscard]] size_t count(const Json& accessor);
    /// An accessor's elements, each cut or padded with ones to `width` numbers.
    [[nodiscard]] std::vector<float> floats(const Json& accessor, int width);
    [[nodiscard]] std::vector<int> indices(const Json& accessor);
    /// An accessor's vectors that are not zero, as `positions`. A sparse one costs only what it holds.
    [[nodiscard]] Offsets offsets(const Json& accessor);
    /// Whether the accessor, given whole, has nothing but zeros outside its sparse part.
    [[nodiscard]] bool startsAsZeros(const Json& accessor);

private:
    template <class T>
    std::pair<std::vector<int>, std::vector<T>> changes(const Json& accessor, int width);
    template <class T>
    std::vector<T> elements(const Json& index, int width);

    Source& source_;
    Json root_;
    std::string_view chunk_;
    std::deque<std::string> owned_;
    std::map<int, std::string_view> buffers_, views_;
    std::map<int, bool> blankViews_;
};

/// The content of a `data:` URI, if it is one.
[[nodiscard]] std::optional<std::string> inlineData(std::string_view uri);

void readMaterials(File& file, Model& model);

} // namespace marrow::io::gltf

#include "core/io/gltf/file.h"

#include "core/io/common/bytes.h"
#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"
#include "core/io/gltf/meshopt.h"
#include "core/model/morph.h"

namespace marrow::io::gltf {
namespace {

/// Evenly spaced elements in a buffer view.
struct Layout {
    const char* data = nullptr;
    size_t count = 0, stride = 0, component = Float;
    int width = 1;
    bool normalised = false;
};

size_t componentSize(size_t component) {
    if (component == Byte || component == UnsignedByte) return 1;
    if (component == Short || component == UnsignedShort) return 2;
    if (component != UnsignedInt && component != Float) refuseDamaged("componentType");
    return 4;
}

/// `layout`, placed at the view and offset that `reference` gives.
Layout located(File& file, const Json& reference, Layout layout) {
    const Json& index = member(reference, "bufferView");
    const std::string_view bytes = file.view(index);
    const size_t size = layout.width * componentSize(layout.component), offset = sizeOr(reference, "byteOffset");
    layout.stride = std::max(size, sizeOr(file.entry("bufferViews", index), "byteStride"));
    if (layout.count == 0) return layout;
    if (offset + size > bytes.size() || layout.count - 1 > (bytes.size() - offset - size) / layout.stride)
        refuseCutOff();
    layout.data = bytes.data() + offset;
    return layout;
}

Layout layoutOf(const Json& accessor) {
    return {.count = sizeOr(accessor, "count"),
            .component = sizeOr(accessor, "componentType"),
            .width = widthOf(textOr(accessor, "type")),
            .normalised = member(accessor, "normalized") == true};
}

template <class Stored, class T>
void convert(const Layout& layout, T* out, int width) {
    for (size_t element = 0; element < layout.count; ++element) {
        for (int column = 0; column < std::min(width, layout.width); ++column) {
            T value = static_cast<T>(load<Stored>(layout.data + element * layout.stride + column * sizeof(Stored)));
            if constexpr (std::is_integral_v<Stored> && !std::is_integral_v<T>)
                if (layout.normalised)
                    value = std::max(value / static_cast<T>(std::numeric_limits<Stored>::max()), T(-1));
            out[element * width + column] = value;
        }
    }
}

template <class T>
std::vector<T> decoded(const Layout& layout, int width) {
    std::vector<T> out(layout.count * width, 1);
    switch (layout.component) {
    case Byte: convert<std::int8_t>(layout, out.data(), width); break;
    case UnsignedByte: convert<std::uint8_t>(layout, out.data(), width); break;
    case Short: convert<std::int16_t>(layout, out.data(), width); break;
    case UnsignedShort: convert<std::uint16_t>(layout, out.data(), width); break;
    case UnsignedInt: convert<std::uint32_t>(layout, out.data(), width); break;
    default:
        if (std::is_integral_v<T>) refuseDamaged("componentType");
        convert<float>(layout, out.data(), width);
    }
    return out;
}

/// Nesting is bounded because copying and printing JSON recurse.
constexpr int deepest = 200;

Json parsed(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\\') ++at;
        if (letter == '"') quoted = !quoted;
        if (!quoted) depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        if (depth > deepest) refuseDamaged("JSON");
    }
    if (depth > 0) refuseCutOff();
    Json root = Json::parse(asUtf8(text), nullptr, false, true);
    if (!root.is_object()) refuseDamaged("JSON");
    return root;
}

} // namespace

const Json& member(const Json& object, const char* name) {
    static const Json none;
    const auto found = object.find(name);
    return found == object.end() ? none : *found;
}

const Json& extension(const Json& object, const char* name) {
    return member(member(object, "extensions"), name);
}

const Json& list(const Json& object, const char* name) {
    const Json& value = member(object, name);
    if (!value.is_null() && !value.is_array()) refuseDamaged(name);
    return value;
}

std::string textOr(const Json& object, const char* name, const std::string& otherwise) {
    const Json& value = member(object, name);
    return value.is_string() ? value.get<std::string>() : otherwise;
}

float numberOr(const Json& object, const char* name, float otherwise) {
    const Json& value = member(object, name);
    return value.is_number() ? value.get<float>() : otherwise;
}

size_t sizeOr(const Json& object, const char* name, size_t otherwise) {
    const Json& value = member(object, name);
    if (value.is_null()) return otherwise;
    if (!value.is_number() || value.get<double>() < 0 || value.get<double>() > 1e15) refuseDamaged(name);
    return value.get<size_t>();
}

void readNumbers(const Json& object, const char* name, std::span<float> values) {
    const Json& given = list(object, name);
    if (given.is_null()) return;
    for (size_t index = 0; index < values.size(); ++index) {
        if (index >= given.size() || !given[index].is_number()) refuseDamaged(name);
        values[index] = given[index].get<float>();
    }
}

int indexBelow(const Json& value, size_t count) {
    if (!value.is_number() || value.get<double>() < 0 || value.get<double>() >= static_cast<double>(count))
        refuseIndex();
    return value.get<int>();
}

int widthOf(const std::string& type) {
    if (type == "SCALAR") return 1;
    if (type == "MAT4") return 16;
    if (type != "VEC2" && type != "VEC3" && type != "VEC4") refuseDamaged("accessor.type");
    return type.back() - '0';
}

const Json& meshoptOf(const Json& view) {
    const Json& packing = extension(view, "KHR_meshopt_compression");
    return packing.is_object() ? packing : extension(view, "EXT_meshopt_compression");
}

std::string textOf(const Json& json) {
    const bool saysNothing = json.is_null() || (json.is_object() && json.empty());
    return saysNothing ? "" : json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json carried(const std::string& text) {
    if (text.empty()) return {};
    Json json = Json::parse(
        text, [](int depth, Json::parse_event_t, Json&) { return depth <= deepest; }, false);
    return json.is_discarded() ? Json() : json;
}

std::optional<std::string> inlineData(std::string_view uri) {
    if (!uri.starts_with("data:")) return std::nullopt;
    const size_t comma = uri.find(',');
    const std::string_view content = uri.substr(comma + 1);
    return uri.substr(0, comma).ends_with(";base64") ? fromBase64(content) : percentDecoded(content);
}

File::File(Source& source) : source_(source) {
    dropByteOrderMark(source.bytes);
    std::string_view text = source.bytes;
    if (text.starts_with("glTF")) {
        ByteReader reader(source.bytes);
        reader.take(4);
        if (const auto version = reader.read<std::uint32_t>(); version != 2)
            refuseVersion("glTF " + std::to_string(version), "glTF 2");
        const size_t size = reader.read<std::uint32_t>();
        if (size > source.bytes.size()) refuseCutOff();
        for (text = {}; reader.offset() + 8 <= size;) {
            const auto length = reader.read<std::uint32_t>();
            const std::string_view type = reader.take(4), content = reader.take(length);
            if (type == "JSON" && text.empty()) text = content;
            if (type.starts_with("BIN") && chunk_.empty()) chunk_ = content;
        }
    } else if (!trimmed(text).starts_with('{')) {
        refuseType("glTF");
    }
    root_ = parsed(trimmed(text));
    const std::string version = textOr(member(root_, "asset"), "version");
    if (version.empty()) refuseType("glTF 2.0");
    if (!version.starts_with('2')) refuseVersion("glTF " + version.substr(0, 8), "glTF 2");
}

const Json& File::entry(const char* array, const Json& index) const {
    const Json& entries = list(root_, array);
    const int position = indexBelow(index, entries.size());
    return entries[position];
}

std::string_view File::buffer(const Json& index) {
    const Json& buffer = entry("buffers", index);
    if (const auto known = buffers_.find(index.get<int>()); known != buffers_.end()) return known->second;
    const std::string uri = textOr(buffer, "uri");
    if (uri.empty()) return chunk_;
    auto bytes = inlineData(uri);
    for (const std::string& name : {percentDecoded(uri), uri})
        if (auto file = bytes ? std::nullopt : readSidecar(source_, name)) bytes = std::move(file->bytes);
    if (!bytes) refuseMissing(source_, uri);
    return buffers_[index.get<int>()] = owned_.emplace_back(std::move(*bytes));
}

std::string_view File::view(const Json& index) {
    const Json& view = entry("bufferViews", index);
    if (const auto known = views_.find(index.get<int>()); known != views_.end()) return known->second;
    const Json &packing = meshoptOf(view), &place = packing.is_object() ? packing : view;
    ByteReader reader(buffer(member(place, "buffer")));
    reader.take(sizeOr(place, "byteOffset"));
    const std::string_view bytes = reader.take(sizeOr(place, "byteLength"));
    if (!packing.is_object()) return bytes;
    return views_[index.get<int>()] =
               owned_.emplace_back(unpacked({bytes, sizeOr(packing, "count"), sizeOr(packing, "byteStride"),
                                             textOr(packing, "mode"), textOr(packing, "filter", "NONE")}));
}

size_t File::count(const Json& index) {
    const Json& accessor = entry("accessors", index);
    const Layout layout = layoutOf(accessor);
    if (accessor.contains("bufferView")) located(*this, accessor, layout);
    checkMeshSize(static_cast<double>(layout.count), 0);
    return layout.count;
}

/// The places and values of an accessor's sparse part.
template <class T>
std::pair<std::vector<int>, std::vector<T>> File::changes(const Json& accessor, int width) {
    const Json &sparse = member(accessor, "sparse"), &places = member(sparse, "indices");
    if (sparse.is_null()) return {};
    Layout layout = layoutOf(accessor);
    const size_t whole = std::exchange(layout.count, sizeOr(sparse, "count"));
    auto at =
        decoded<int>(located(*this, places, {.count = layout.count, .component = sizeOr(places, "componentType")}), 1);
    if (std::ranges::any_of(at, [&](int place) { return static_cast<size_t>(place) >= whole; })) refuseIndex();
    return {std::move(at), decoded<T>(located(*this, member(sparse, "values"), layout), width)};
}

template <class T>
std::vector<T> File::elements(const Json& index, int width) {
    const Json& accessor = entry("accessors", index);
    auto values = accessor.contains("bufferView") ? decoded<T>(located(*this, accessor, layoutOf(accessor)), width)
                                                  : std::vector<T>(count(index) * width);
    const auto [at, changed] = changes<T>(accessor, width);
    for (size_t change = 0; change < at.size(); ++change)
        std::copy_n(&changed[change * width], width, &values[static_cast<size_t>(at[change]) * width]);
    return values;
}

std::vector<float> File::floats(const Json& accessor, int width) {
    return elements<float>(accessor, width);
}

std::vector<int> File::indices(const Json& accessor) {
    return elements<int>(accessor, 1);
}

bool File::startsAsZeros(const Json& accessor) {
    if (!accessor.contains("bufferView")) return true;
    const Json& index = member(accessor, "bufferView");
    if (!meshoptOf(entry("bufferViews", index)).is_null()) return false;
    const auto [known, isNew] = blankViews_.try_emplace(index.get<int>());
    if (isNew) known->second = view(index).find_first_not_of('\0') == std::string_view::npos;
    return known->second;
}

Offsets File::offsets(const Json& index) {
    const auto vectorsOf = [](const std::vector<float>& numbers) {
        std::vector<Vec3> vectors(numbers.size() / 3);
        if (!vectors.empty()) std::ranges::copy(numbers, vectors[0].data());
        return vectors;
    };
    const Json& accessor = entry("accessors", index);
    if (!startsAsZeros(accessor)) return sparseOffsets(vectorsOf(floats(index, 3)));
    auto [places, values] = changes<float>(accessor, 3);
    Offsets offsets{std::move(places), vectorsOf(values)};
    sortOffsets(offsets);
    return offsets;
}

} // namespace marrow::io::gltf

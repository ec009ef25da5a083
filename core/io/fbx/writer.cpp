#include "core/io/fbx/writer.h"

#include <set>

namespace marrow::io::fbx {
namespace {

constexpr std::uint32_t version = 7400;
constexpr size_t closingBytes = 13;

struct ValueWriter {
    std::string& bytes;

    void number(char type, auto value) const {
        bytes += type;
        store(bytes, value);
    }
    void sized(char type, std::string_view content) const {
        number(type, static_cast<std::uint32_t>(content.size()));
        bytes += content;
    }
    void operator()(bool value) const { number('C', value ? 'T' : 'F'); }
    void operator()(int value) const { number('I', value); }
    void operator()(Id value) const { number('L', value); }
    void operator()(double value) const { number('D', value); }
    void operator()(Writer::Single value) const { number('F', value.number); }
    void operator()(std::string_view text) const { sized('S', text); }
    void operator()(Writer::Raw raw) const { sized('R', raw.bytes); }
};

} // namespace

Writer::Writer(size_t expectedSize) {
    bytes_.reserve(expectedSize);
    bytes_ += signature;
    store(bytes_, version);
}

size_t Writer::begin(std::string_view name, std::span<const Value> values) {
    const size_t start = bytes_.size();
    bytes_.append(12, '\0');
    bytes_ += static_cast<char>(name.size());
    bytes_ += name;
    const size_t first = bytes_.size();
    for (const Value& value : values) std::visit(ValueWriter{bytes_}, value);
    patch(bytes_, start + 4, static_cast<std::uint32_t>(values.size()));
    patch(bytes_, start + 8, static_cast<std::uint32_t>(bytes_.size() - first));
    return start;
}

void Writer::end(size_t start) {
    checkFileSize(bytes_.size());
    patch(bytes_, start, static_cast<std::uint32_t>(bytes_.size()));
}

void Writer::record(std::string_view name, Values values, const Body& body) {
    const size_t start = begin(name, values);
    if (body) body();
    if (body || values.size() == 0) bytes_.append(closingBytes, '\0');
    end(start);
}

char* Writer::beginArray(std::string_view name, char type, size_t count, size_t size) {
    const size_t start = begin(name, {});
    checkFileSize(bytes_.size() + count * size);
    patch(bytes_, start + 4, std::uint32_t{1});
    patch(bytes_, start + 8, static_cast<std::uint32_t>(13 + count * size));
    bytes_ += type;
    for (const size_t number : {count, size_t{0}, count * size}) store(bytes_, static_cast<std::uint32_t>(number));
    bytes_.resize(bytes_.size() + count * size);
    end(start);
    return bytes_.data() + bytes_.size() - count * size;
}

void Writer::property(std::string_view name, std::string_view type, std::string_view flags, Values values) {
    static const std::map<std::string_view, std::string_view> labels{
        {"int", "Integer"}, {"double", "Number"}, {"Vector3D", "Vector"}, {"KTime", "Time"}, {"ColorRGB", "Color"}};
    const auto label = labels.find(type);
    std::vector<Value> all{name, type, label == labels.end() ? "" : label->second, flags};
    all.insert(all.end(), values);
    record("P", all);
}

void Writer::property(std::string_view name, std::string_view type, std::string_view flags, const Vec3& value) {
    property(name, type, flags, Values{value.x(), value.y(), value.z()});
}

Id Writer::object(const std::string& type, const std::string& name, std::string_view family, std::string_view subtype,
                  const Body& body) {
    const Id id = ++lastId_;
    ++counts_[type];
    ++counts_[""];
    record(type, {id, name + '\0' + '\1' + std::string(family), subtype}, body);
    return id;
}

void Writer::connect(Id child, Id parent, const std::string& property) {
    connections_.push_back({child, parent, property});
}

void Writer::writeDefinitions() {
    counts_["GlobalSettings"] = counts_[""] = 1;
    const auto count = [&](const char* type) {
        record("Count", {0});
        countOffsets_[type] = bytes_.size() - sizeof(int);
    };
    record("Definitions", {}, [&] {
        record("Version", {100});
        count("");
        for (const char* type :
             {"GlobalSettings", "NodeAttribute", "Geometry", "Model", "Pose", "Deformer", "Material", "Texture",
              "Video", "AnimationStack", "AnimationLayer", "AnimationCurveNode", "AnimationCurve"})
            record("ObjectType", {type}, [&] { count(type); });
    });
}

void Writer::writeConnections() {
    record("Connections", {}, [&] {
        for (const auto& [child, parent, property] : connections_)
            property.empty() ? record("C", {"OO", child, parent}) : record("C", {"OP", child, parent, property});
    });
}

std::string Writer::finish() {
    for (const auto& [type, offset] : countOffsets_) patch(bytes_, offset, counts_[type]);
    bytes_.append(closingBytes, '\0');
    // Autodesk's reader checks this code against the header's FileId and CreationTime.
    bytes_ += "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e";
    bytes_.append(4, '\0');
    bytes_.append(16 - bytes_.size() % 16, '\0');
    store(bytes_, version);
    bytes_.append(120, '\0');
    bytes_ += "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";
    return std::move(bytes_);
}

void writeMatrix(Writer& out, std::string_view name, const Affine& matrix, double scale) {
    out.array<double>(name, 16, [&](const auto& put) {
        for (int at = 0; at < 16; ++at) put(matrix.data()[at] * (at >= 12 && at < 15 ? scale : 1));
    });
}

Id ticksOf(float seconds) {
    // A float misses a frame by a few thousand ticks, and editors show that as a key between frames.
    constexpr double finestFrame = ticksPerSecond / 600;
    const double ticks = seconds * ticksPerSecond, onFrame = std::round(ticks / finestFrame) * finestFrame;
    return std::llround(std::abs(ticks - onFrame) <= 1e-7 * std::abs(ticks) ? onFrame : ticks);
}

std::vector<std::string> setNames(std::vector<std::string> given, size_t count, const std::string& stem) {
    given.resize(count);
    std::set<std::string> taken;
    for (size_t set = 0; set < count; ++set) {
        if (given[set].empty()) given[set] = set == 0 ? stem : stem + std::to_string(set + 1);
        while (!taken.insert(given[set]).second) given[set] += "_" + std::to_string(set + 1);
    }
    return given;
}

} // namespace marrow::io::fbx

#include "core/neural/safetensors.h"

#include <Eigen/Core>
#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>
#include <optional>

namespace marrow {
namespace {

using nlohmann::json;

template <class Stored, class Number>
std::vector<Number> numbersIn(std::string_view bytes) {
    std::vector<Stored> stored(bytes.size() / sizeof(Stored));
    std::ranges::copy(bytes, reinterpret_cast<char*>(stored.data()));
    return {stored.begin(), stored.end()};
}

template <class Stored, class Number>
void append(std::string& data, const std::vector<Number>& numbers) {
    const std::vector<Stored> stored(numbers.begin(), numbers.end());
    data.append(reinterpret_cast<const char*>(stored.data()), stored.size() * sizeof(Stored));
}

/// Takes its bytes out of `unclaimed`, so that overlapping entries cannot multiply the file's size.
std::optional<neural::Array> arrayOf(const json& entry, std::string_view data, size_t& unclaimed) {
    const auto begin = entry.at("data_offsets").at(0).get<size_t>(), end = entry.at("data_offsets").at(1).get<size_t>();
    neural::Array array{entry.at("shape").get<std::vector<std::int64_t>>(), {}};
    const std::string type = entry.at("dtype");
    double bytes = type == "F16" ? 2 : type == "F32" ? 4 : type == "I64" ? 8 : NAN;
    for (const std::int64_t size : array.shape) bytes *= size < 0 ? NAN : static_cast<double>(size);
    if (begin > end || end > data.size() || end - begin > unclaimed || bytes != static_cast<double>(end - begin))
        return std::nullopt;
    unclaimed -= end - begin;
    data = data.substr(begin, end - begin);
    if (type == "I64") array.integers = numbersIn<std::int64_t, std::int64_t>(data);
    if (type == "F32") array.values = numbersIn<float, float>(data);
    if (type == "F16") array.values = numbersIn<Eigen::half, float>(data);
    return array;
}

} // namespace

Result<TensorFile> parseTensors(std::string_view bytes, const std::string& name) {
    const Error damaged{
        Problem::Unreadable,
        Message::tr("The model file %1 is damaged or of another version. Install Marrow again.").arg(name)};
    std::uint64_t headerSize = 0;
    if (bytes.size() < sizeof headerSize) return damaged;
    std::memcpy(&headerSize, bytes.data(), sizeof headerSize);
    bytes.remove_prefix(sizeof headerSize);
    if (headerSize > bytes.size()) return damaged;
    const std::string_view data = bytes.substr(headerSize);
    TensorFile file;
    try {
        const json header = json::parse(bytes.substr(0, headerSize));
        size_t unclaimed = data.size();
        for (const auto& [key, entry] : header.items()) {
            if (key == "__metadata__")
                entry.get_to(file.notes);
            else if (auto array = arrayOf(entry, data, unclaimed))
                file.arrays[key] = std::move(*array);
            else
                return damaged;
        }
    } catch (const json::exception&) {
        return damaged;
    }
    return file;
}

Result<TensorFile> readTensors(const Path& path) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    return parseTensors(*bytes, path.string());
}

Status writeTensors(const TensorFile& file, const Path& path, FloatType type) {
    json header{{"__metadata__", file.notes}};
    std::string data;
    for (const auto& [name, array] : file.arrays) {
        const size_t begin = data.size();
        const bool whole = !array.integers.empty(), half = type == FloatType::Float16;
        if (half && std::ranges::any_of(array.values, [](float value) { return std::abs(value) > 65504; }))
            return Error{Problem::Unwritable, {"%1 holds a value too large for float16. Save it as float32.", {name}}};
        if (whole)
            append<std::int64_t>(data, array.integers);
        else if (half)
            append<Eigen::half>(data, array.values);
        else
            append<float>(data, array.values);
        header[name] = {{"dtype", whole  ? "I64"
                                  : half ? "F16"
                                         : "F32"},
                        {"shape", array.shape},
                        {"data_offsets", {begin, data.size()}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t size = text.size();
    return writeFile(path, std::string(reinterpret_cast<const char*>(&size), sizeof size) + text + data);
}

} // namespace marrow

#include "core/neural/safetensors.h"

#include <cstring>
#include <nlohmann/json.hpp>
#include <optional>

namespace marrow {
namespace {

using nlohmann::json;

/// Takes its bytes out of `unclaimed`, so that overlapping entries cannot multiply the file's size.
std::optional<neural::Array> arrayOf(const json& entry, std::string_view data, size_t& unclaimed) {
    const auto begin = entry.at("data_offsets").at(0).get<size_t>(), end = entry.at("data_offsets").at(1).get<size_t>();
    neural::Array array{entry.at("shape").get<std::vector<std::int64_t>>(), {}};
    double bytes = sizeof(float);
    for (const std::int64_t size : array.shape) bytes *= size < 0 ? NAN : static_cast<double>(size);
    if (entry.at("dtype") != "F32" || begin > end || end > data.size() || end - begin > unclaimed ||
        bytes != static_cast<double>(end - begin))
        return std::nullopt;
    unclaimed -= end - begin;
    array.values.resize((end - begin) / sizeof(float));
    if (end > begin) std::memcpy(array.values.data(), data.data() + begin, end - begin);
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

Status writeTensors(const TensorFile& file, const Path& path) {
    json header{{"__metadata__", file.notes}};
    std::string data;
    for (const auto& [name, array] : file.arrays) {
        const size_t begin = data.size();
        data.append(reinterpret_cast<const char*>(array.values.data()), array.values.size() * sizeof(float));
        header[name] = {{"dtype", "F32"}, {"shape", array.shape}, {"data_offsets", {begin, data.size()}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t size = text.size();
    return writeFile(path, std::string(reinterpret_cast<const char*>(&size), sizeof size) + text + data);
}

} // namespace marrow

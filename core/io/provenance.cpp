#include "core/io/provenance.h"

#include "core/base/reading.h"
#include "core/io/common/refusal.h"
#include "core/io/formats.h"
#include "core/io/gltf/file.h"
#include "core/io/project/codec.h"
#include "core/io/read.h"

namespace marrow {
namespace {

/// The header's first Creator record: its name, the type and length of its text, and the text.
bool isOurFbx(std::string_view start) {
    constexpr std::string_view record = "\7CreatorS";
    const size_t at = start.find(record);
    return at != std::string_view::npos &&
           start.substr(std::min(at + record.size() + 4, start.size())).starts_with("Marrow");
}

} // namespace

bool wasWrittenByMarrow(const Path& path) {
    if (!isWritable(path)) return false;
    const auto ours = io::guarded(path, [&]() -> Result<bool> {
        const std::string extension = extensionOf(path);
        auto bytes = peekFile(path, extension == ".fbx" ? 2048 : std::string::npos);
        if (!bytes) return false;
        if (extension == ".fbx") return isOurFbx(*bytes);
        if (extension == ".marrow") return io::decodeProject(*bytes).extras.empty();
        io::Source source{path, std::move(*bytes)};
        const io::gltf::File file(source);
        return io::gltf::textOr(io::gltf::member(file.root(), "asset"), "generator").starts_with("Marrow");
    });
    return ours && *ours;
}

bool isRigWrittenByMarrow(const Path& path) {
    if (!wasWrittenByMarrow(path)) return false;
    auto bytes = peekFile(path);
    const auto rig = bytes ? parseRig(std::move(*bytes), path) : bytes.error();
    return rig && rig->weights;
}

} // namespace marrow

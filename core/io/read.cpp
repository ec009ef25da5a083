#include "core/io/read.h"

#include "core/base/reading.h"
#include "core/io/common/archive.h"
#include "core/io/common/isolation.h"
#include "core/io/common/refusal.h"
#include "core/io/common/sidecars.h"
#include "core/io/formats.h"
#include "core/io/project/codec.h"
#include "core/io/readers.h"

namespace marrow {
namespace {

Rig rigOf(io::Source& source) {
    if (extensionOf(source.path) == ".zip" && !source.bytes.empty()) io::enterArchive(source);
    if (source.bytes.empty()) io::refuse(Problem::Unreadable, Message::tr("%1 is empty. Copy or export it again."));
    const std::string extension = extensionOf(source.path);
    if (extension == ".marrow") return io::decodeProject(source.bytes).rig;
    if (extension == ".fbx") return io::readWith(io::readFbx, source);
    if (extension == ".obj") return io::readWith(io::readObj, source);
    if (extension == ".ply") return io::readWith(io::readPly, source);
    if (extension == ".stl") return io::readWith(io::readStl, source);
    if (extension == ".xyz") return io::readWith(io::readXyz, source);
    if (extension == ".bvh") return io::readWith(io::readBvh, source);
    // Assimp and Draco are not safe from damaged input.
    if (extension == ".dae" || io::usesDraco(source.bytes)) return io::readIsolated(source);
    return io::readWith(io::readGltf, source);
}

void checkType(const Path& path) {
    if (!isReadable(path))
        io::refuse(
            Problem::Unreadable,
            Message::tr("%1 is not a type that Marrow reads. Export it as FBX, GLB, glTF, VRM, OBJ, PLY, STL or DAE."));
}

/// A scan past the limits is gigabytes long, so its header is looked at before the rest is loaded.
void checkHeader(const Path& path) {
    constexpr size_t headerBytes = 65536;
    std::error_code failed;
    const size_t size = std::filesystem::file_size(path, failed);
    if (failed || size <= headerBytes) return;
    const auto start = peekFile(path, headerBytes);
    if (start && extensionOf(path) == ".ply") io::checkPlyStart(*start);
    if (start && extensionOf(path) == ".stl") io::checkStlStart(*start, size);
}

} // namespace

Rig io::readWith(Model (*reader)(Source&), Source& source) {
    const Progress progress = source.progress;
    source.progress = progress.part(0, 0.9f);
    source.budget.creditFile(static_cast<double>(source.bytes.size()));
    Model model = reader(source);
    std::string().swap(source.bytes);
    Rig rig = assemble(std::move(model), progress.part(0.9f, 1));
    if (vertexCount(*rig.scene) == 0 && rig.skeleton.joints.empty())
        refuse(Problem::Unreadable, Message::tr("%1 holds no mesh and no skeleton. Export the character again."));
    return rig;
}

Result<Rig> readRig(const Path& path, const Progress& progress, const ReadOptions& options) {
    return io::guarded(path, [&]() -> Result<Rig> {
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) checkType(path);
        checkHeader(path);
        auto bytes = readFile(path);
        if (!bytes) return bytes.error();
        return parseRig(std::move(*bytes), path, progress.part(0.1f, 1), options);
    });
}

Result<Rig> parseRig(std::string bytes, const Path& path, const Progress& progress, const ReadOptions& options) {
    io::Source source{.path = path, .bytes = std::move(bytes), .progress = progress};
    source.sidecars.allowed = options.allowedFolders;
    auto rig = io::guarded(path, [&]() -> Result<Rig> {
        checkType(path);
        return rigOf(source);
    });
    if (options.withheld) std::ranges::for_each(source.sidecars.withheld, options.withheld);
    if (rig) io::warnOfWithheld(source);
    return rig;
}

} // namespace marrow

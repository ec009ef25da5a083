#include "core/io/read.h"

#include "core/io/common/isolation.h"
#include "core/io/common/refusal.h"
#include "core/io/formats.h"
#include "core/io/project/codec.h"
#include "core/io/readers.h"

namespace marrow {
namespace {

using Reader = io::Model (*)(io::Source&);

Reader readerFor(const std::string& extension) {
    if (extension == ".fbx") return io::readFbx;
    if (extension == ".obj") return io::readObj;
    if (extension == ".ply") return io::readPly;
    if (extension == ".stl") return io::readStl;
    if (extension == ".dae") return io::readCollada;
    if (extension == ".bvh") return io::readBvh;
    return io::readGltf;
}

Rig parse(io::Source source) {
    const Progress progress = source.progress;
    source.progress = progress.part(0, 0.9f);
    io::Model model = readerFor(extensionOf(source.path))(source);
    source.bytes = std::string();
    Rig rig = io::assemble(std::move(model), progress.part(0.9f, 1));
    if (vertexCount(*rig.scene) == 0 && rig.skeleton.joints.empty())
        io::refuse(Problem::Unreadable, Message::tr("%1 holds no mesh and no skeleton. Export the character again."));
    return rig;
}

/// Whether the file's bytes go to Assimp or Draco, which are not safe from damaged input.
bool needsIsolation(const io::Source& source) {
    const Reader reader = readerFor(extensionOf(source.path));
    return reader == io::readCollada || (reader == io::readGltf && io::usesDraco(source.bytes));
}

void checkType(const Path& path) {
    if (!isReadable(path))
        io::refuse(
            Problem::Unreadable,
            Message::tr("%1 is not a type that Marrow reads. Export it as FBX, GLB, glTF, VRM, OBJ, PLY, STL or DAE."));
}

} // namespace

Result<Rig> readRig(const Path& path, const Progress& progress) {
    return io::guarded(path, [&]() -> Result<Rig> {
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) checkType(path);
        auto bytes = readFile(path);
        if (!bytes) return bytes.error();
        return parseRig(std::move(*bytes), path, progress.part(0.1f, 1));
    });
}

Result<Rig> parseRig(std::string bytes, const Path& path, const Progress& progress) {
    return io::guarded(path, [&]() -> Result<Rig> {
        checkType(path);
        if (bytes.empty()) io::refuse(Problem::Unreadable, Message::tr("%1 is empty. Copy or export it again."));
        if (extensionOf(path) == ".marrow") return io::decodeProject(bytes).rig;
        io::Source source{path, std::move(bytes), progress};
        return needsIsolation(source) ? io::readIsolated(std::move(source), parse) : parse(std::move(source));
    });
}

} // namespace marrow

#include "core/io/read.h"

#include "core/io/common/refusal.h"
#include "core/io/formats.h"
#include "core/io/project/codec.h"
#include "core/io/readers.h"

namespace marrow {
namespace {

io::Model parse(io::Source source) {
    const std::string extension = extensionOf(source.path);
    if (extension == ".obj") return io::readObj(source);
    if (extension == ".ply") return io::readPly(source);
    if (extension == ".stl") return io::readStl(source);
    return io::readGltf(source);
}

} // namespace

Result<Rig> readRig(const Path& path, const Progress& progress) {
    return io::guarded(path, [&]() -> Result<Rig> {
        auto bytes = readFile(path);
        if (!bytes) return bytes.error();
        if (bytes->empty()) io::refuse(Problem::Unreadable, Message::tr("%1 is empty. Copy or export it again."));
        if (extensionOf(path) == ".marrow") return io::decodeProject(*bytes).rig;
        Rig rig = io::assemble(parse({path, std::move(*bytes), progress.part(0.1f, 0.9f)}), progress.part(0.9f, 1));
        if (vertexCount(*rig.scene) == 0 && rig.skeleton.joints.empty())
            io::refuse(Problem::Unreadable,
                       Message::tr("%1 holds no mesh and no skeleton. Export the character again."));
        return rig;
    });
}

} // namespace marrow

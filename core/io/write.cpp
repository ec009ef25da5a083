#include "core/io/write.h"

#include "core/io/common/refusal.h"
#include "core/io/formats.h"
#include "core/io/losses.h"
#include "core/io/project/codec.h"
#include "core/io/writers.h"

namespace marrow {

Status writeRig(const Rig& rig, const Path& path, const WriteOptions& options, const Progress& progress) {
    return io::guarded(path, [&]() -> Status {
        if (!isWritable(path))
            io::refuse(Problem::Usage,
                       Message::tr(
                           "%1 is not a type that Marrow writes. End its name in .fbx, .glb, .gltf, .vrm or .marrow."));
        io::checkWritable(rig);
        const std::string extension = extensionOf(path);
        for (const Message& loss : lossesOf(rig, extension)) progress.warn(loss);
        const io::Export job{rig, path, options, progress};
        const std::string bytes = extension == ".marrow" ? io::encodeProject({rig, {}})
                                  : extension == ".fbx"  ? io::encodeFbx(job)
                                                         : io::encodeGltf(job);
        io::advance(progress, 0.8f);
        return writeFile(path, bytes);
    });
}

Status writeRig(const Rig& rig, const Path& path, const Progress& progress) {
    return writeRig(rig, path, WriteOptions{}, progress);
}

} // namespace marrow

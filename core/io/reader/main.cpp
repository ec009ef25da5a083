// marrow-reader: reads the one file that `readIsolated` sends it, which is DAE or else glTF with Draco.

#include "core/base/process.h"
#include "core/io/common/isolation.h"
#include "core/io/formats.h"
#include "core/io/readers.h"

int main() {
    using namespace marrow;
    return serveParent([](std::string request) {
        return io::answerIsolated(std::move(request), [](io::Source& source) {
            return io::readWith(extensionOf(source.path) == ".dae" ? io::readCollada : io::readGltf, source);
        });
    });
}

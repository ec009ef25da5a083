#include "core/io/common/bytes.h"
#include "core/io/common/seams.h"
#include "core/io/common/text.h"
#include "core/io/readers.h"

namespace marrow::io {
namespace {

constexpr size_t headerSize = 84, facetSize = 50;

std::vector<Vec3> binaryCorners(std::string_view bytes) {
    ByteReader reader(bytes);
    reader.take(headerSize - 4);
    const size_t count = reader.read<std::uint32_t>();
    const char* facets = reader.take(count * facetSize).data();
    checkMeshSize(0, static_cast<double>(count));
    std::vector<Vec3> corners(3 * count);
    for (size_t corner = 0; corner < corners.size(); ++corner)
        corners[corner] = load<Vec3>(facets + corner / 3 * facetSize + (1 + corner % 3) * sizeof(Vec3));
    return corners;
}

std::vector<Vec3> textCorners(std::string_view text) {
    std::vector<Vec3> corners;
    bool closed = false;
    for (Scanner scanner(text); !scanner.skipSpace().atEnd();) {
        const std::string word = lowered(scanner.word());
        if (word == "vertex") {
            for (float& coordinate : corners.emplace_back())
                coordinate = static_cast<float>(scanner.skipSpace().number());
            checkMeshSize(static_cast<double>(corners.size()), 0);
            closed = false;
        } else if (word == "endloop" && corners.size() % 3 != 0) {
            scanner.refuse();
        } else if (word == "end" || word.starts_with("endsolid")) {
            closed = true;
        }
    }
    if (!closed || corners.size() % 3 != 0) refuseCutOff();
    return corners;
}

/// A binary header may begin with "solid" too, so the size and the content decide.
bool isText(std::string& bytes) {
    if (bytes.size() >= headerSize && bytes.size() == headerSize + facetSize * load<std::uint32_t>(&bytes[80]))
        return false;
    dropByteOrderMark(bytes);
    const std::string_view start = std::string_view(bytes).substr(0, 512);
    if (trimmed(start).find('\0') != std::string::npos || (bytes.size() > 512 && start.back() == '\0')) return false;
    if (!lowered(trimmed(start)).starts_with("solid")) refuseType("STL");
    return true;
}

} // namespace

void checkStlStart(std::string_view start, size_t fileSize) {
    const size_t count = start.size() < headerSize ? 0 : load<std::uint32_t>(&start[headerSize - 4]);
    if (fileSize == headerSize + facetSize * count) checkMeshSize(0, static_cast<double>(count));
}

Model readStl(Source& source) {
    const auto corners = isText(source.bytes) ? textCorners(source.bytes) : binaryCorners(source.bytes);
    source.bytes = std::string();
    advance(source.progress, 0.5f);
    if (!std::ranges::all_of(corners, [](const Vec3& corner) { return corner.allFinite(); })) refuseNotFinite();
    Model model;
    Mesh& mesh = model.parts.emplace_back().mesh;
    mesh.name = source.path.stem().string();
    mesh.corners = firstAtSamePlace(corners);
    for (int corner = 0; corner < countOf(corners); ++corner) {
        const int first = mesh.corners[corner];
        mesh.corners[corner] = first == corner ? countOf(mesh.positions) : mesh.corners[first];
        if (first == corner) mesh.positions.push_back(corners[corner]);
    }
    return model;
}

} // namespace marrow::io

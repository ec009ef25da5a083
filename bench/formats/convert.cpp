// bench-convert CHARACTERS OUT [FILE...]
// Converts every file of CHARACTERS/*/original to FBX and GLB. It compares their contents as we read them and as
// Blender does, and Blender's vertices and pictures (left in OUT) of the original and of each copy, midway through the
// last clip.
#include "core/base/must.h"
#include "core/geometry/point_index.h"
#include "core/io/formats.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/image.h"
#include "tests/engines/readers.h"
#include "tests/io/samples.h"

#include <cstdio>

namespace {

using namespace marrow;

/// Meshes, UV sets, materials, textures, morph targets and clips.
std::string countsOf(const Rig& rig) {
    size_t uvSets = 0, targets = 0;
    for (const Mesh& mesh : rig.scene->meshes) {
        uvSets += mesh.uvSets.size();
        targets += mesh.morphTargets.size();
    }
    const size_t textures =
        std::ranges::count_if(rig.scene->images, [](const Image& image) { return !image.bytes.empty(); });
    std::string text;
    for (const size_t count :
         {rig.scene->meshes.size(), uvSets, rig.scene->materials.size(), textures, targets, rig.clips.size()})
        text += std::to_string(count) + ' ';
    return text;
}

std::string countsOf(const BlenderAnswer& answer) {
    std::string text;
    for (const char* name : {"meshes", "uvSets", "materials", "textures", "morphTargets"})
        text += std::to_string(answer.counts[name].toInt()) + ' ';
    return text;
}

/// The furthest that a vertex of `a` is from all of `b`, in percent of its size.
float distance(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    const PointIndex index(b);
    float largest = 0;
    for (const Vec3& point : a) largest = std::max(largest, (b[index.nearest(point)] - point).norm());
    return 100 * largest / boundsOf(a).sizes().maxCoeff();
}

/// The mean difference of the pixels that either picture covers, in percent of full scale.
float difference(const Path& first, const Path& second) {
    const auto a = must(decodeImage({"", "", must(readFile(first))})).rgba,
               b = must(decodeImage({"", "", must(readFile(second))})).rgba;
    float total = 0, covered = 0;
    for (size_t at = 0; at < a.size(); at += 4) {
        if (a[at + 3] == 0 && b[at + 3] == 0) continue;
        for (size_t channel = at; channel < at + 3; ++channel)
            total += static_cast<float>(std::abs(a[channel] * a[at + 3] - b[channel] * b[at + 3])) / (255 * 255);
        covered += 3;
    }
    return 100 * total / covered;
}

void measure(const Path& original, const Path& out) {
    const std::string name = original.stem().string();
    const Rig rig = must(readRig(original));
    BlenderView view{.framed = boundsOf(*rig.scene)};
    if (!rig.clips.empty()) {
        view.clip = rig.clips.back()->name;
        view.seconds = std::floor(rig.clips.back()->duration()) / 2 + 0.25f;
        view.framed = boundsOf(verticesAt(rig, *rig.clips.back(), view.seconds));
    }
    std::vector<BlenderRequest> requests{
        {original, {view}}, {out / (name + ".fbx"), {view}}, {out / (name + ".glb"), {view}}};
    for (size_t index = 0; index < 3; ++index) {
        requests[index].views[0].picture = out / (name + "-" + std::to_string(index) + ".png");
        if (index > 0) must(writeRig(rig, requests[index].file));
    }
    must(validateGltf({requests[2].file}));
    auto asked = askBlender(requests);
    if (!asked) { // Debian's Blender has no Draco.
        std::printf("Blender cannot open %s, so its rows in Blender are against the GLB copy.\n",
                    original.filename().c_str());
        requests[0].file = requests[2].file;
        asked = askBlender(requests);
    }
    const auto answers = must(std::move(asked));
    for (size_t index = 1; index < 3; ++index) {
        const auto compared = [](const std::string& before, const std::string& after) {
            return before == after ? "same" : before + "to " + after;
        };
        std::printf("| %s | %s | %s | %s | %.3f | %.1f |\n", original.filename().c_str(),
                    extensionOf(requests[index].file).c_str(),
                    compared(countsOf(rig), countsOf(must(readRig(requests[index].file)))).c_str(),
                    compared(countsOf(answers[0]), countsOf(answers[index])).c_str(),
                    distance(answers[0].views[0], answers[index].views[0]),
                    difference(requests[0].views[0].picture, requests[index].views[0].picture));
    }
    std::fflush(stdout);
}

} // namespace

int main(int count, char** words) {
    if (count < 3) return std::puts("usage: bench-convert CHARACTERS OUT [FILE...]"), 2;
    std::filesystem::create_directories(words[2]);
    std::vector<Path> files(words + 3, words + count);
    for (const char* folder : {"humanoid/original", "creature/original"})
        for (const auto& entry : std::filesystem::directory_iterator(Path(words[1]) / folder))
            if (count == 3 && isReadable(entry.path())) files.push_back(entry.path());
    std::ranges::sort(files);
    std::puts("| Original | To | Counts | Counts in Blender | Vertices off, % of size | Picture off, % |");
    for (const Path& file : files) measure(file, words[2]);
}

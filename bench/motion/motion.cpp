// bench-motion CHARACTERS OUT [--pictures] [HUMANOID...]
// Puts every clip of CHARACTERS/motion and the stock clips on humanoids, and measures how far the exports, as Blender
// and Autodesk's SDK play them, are from our own preview. --pictures renders frames to OUT.
#include "core/pipeline/motions.h"

#include "bench/networks.h"
#include "core/base/must.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/rigging/label/label.h"
#include "tests/engines/readers.h"
#include "tests/io/motion_gap.h"
#include "tests/io/samples.h"

#include <cstdio>

namespace {

using namespace marrow;

/// Four moments of each clip, between our keys and on the frames that the SDK bakes.
std::vector<float> momentsOf(const Clip& clip) {
    std::vector<float> moments;
    for (const float share : {0.1f, 0.35f, 0.6f, 0.85f})
        moments.push_back((2 * std::floor(share * clip.duration() * 12) + 1) / 24);
    return moments;
}

void measure(const Path& character, const std::vector<Rig>& motions, const Path& out, bool pictures) {
    const std::string name = character.stem().string();
    Rig rig = withRoles(networks, must(readRig(character)));
    rig = transformed(rig, Affine(Eigen::Scaling(1.75f / boundsOf(*rig.scene).sizes().y())));
    rig.clips.clear();
    for (const Rig& motion : motions) rig = must(withClipsOf(networks, std::move(rig), motion));
    std::vector<BlenderRequest> requests{{out / (name + ".fbx"), {}}, {out / (name + ".glb"), {}}};
    for (const BlenderRequest& request : requests) must(writeRig(rig, request.file));
    const Rig converted = must(readThroughSdk(requests[0].file));
    std::vector<Moved> previews;
    float sdk = 0;
    for (const auto& clip : rig.clips) {
        sdk = std::max(sdk, motionGap(rig, converted, clip->name, momentsOf(*clip)));
        for (const float seconds : momentsOf(*clip)) {
            previews.push_back({flattened(*rig.scene).positions, verticesAt(rig, *clip, seconds)});
            for (BlenderRequest& request : requests) request.views.push_back({clip->name, seconds});
            if (pictures)
                requests[1].views.back().picture = out / (name + "-" + std::to_string(100 + previews.size()) + ".png");
        }
    }
    std::printf("| %s |", name.c_str());
    for (const BlenderAnswer& answer : must(askBlender(requests))) {
        float gap = 0;
        for (size_t view = 0; view < previews.size(); ++view)
            gap = std::max(gap, largestGap(previews[view], {answer.rest, answer.views[view]}));
        std::printf(" %.3f |", 1000 * gap);
    }
    std::printf(" %.3f |\n", 1000 * sdk);
    std::fflush(stdout);
}

} // namespace

int main(int count, char** words) {
    if (count < 3) return std::puts("usage: bench-motion CHARACTERS OUT [--pictures] [HUMANOID...]"), 2;
    const Path data = words[1], out = words[2];
    std::vector<std::string> names(words + 3, words + count);
    const bool pictures = std::erase(names, "--pictures") > 0;
    if (names.empty())
        names = {"rocketbox_male_adult_01.glb", "sketchfab_man_in_suit.glb", "cesium_man.glb", "vrm_godette.vrm",
                 "kenney_medium.glb"};
    std::filesystem::create_directories(out);
    std::vector<Rig> motions;
    for (const char* file : {"quaternius_clips.glb", "mesh2motion_clips.glb"})
        motions.push_back(must(readMotion(networks, data / "motion" / file)));
    for (const char* stock : {"idle", "walk", "wave"}) motions.push_back(must(readMotion(networks, stock)));
    std::puts("| Humanoid, at 1.75 m | FBX in Blender, mm | GLB in Blender, mm "
              "| FBX through the SDK, mm |");
    for (const std::string& name : names) measure(data / "humanoid" / name, motions, out, pictures);
}

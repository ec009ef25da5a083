// bench-motion CHARACTERS OUT [--pictures] [HUMANOID...]
// Puts every clip of CHARACTERS/motion and the stock clips on humanoids, and measures how far planted feet slide and
// how far the exports, as Blender and Autodesk's SDK play them, are from our own preview. --pictures renders frames to
// OUT.
#include "core/pipeline/motions.h"

#include "bench/networks.h"
#include "core/animation/puppet.h"
#include "core/animation/retarget.h"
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

float legLength(const Skeleton& skeleton) {
    const Leg leg(skeleton, Side::Left);
    const auto at = [&](int joint) { return skeleton.joints[joint].position; };
    return (at(leg.thigh) - at(leg.calf)).norm() + (at(leg.calf) - at(leg.foot)).norm();
}

/// While the source's ball is on the floor, how far the target's gets from doing the same: from staying put, or in a
/// clip that walks on the spot, from moving with the ground. A rig without a ball is judged where the source's would
/// be.
float slideOf(const Clip& clip, const Skeleton& from, const Clip& retargeted, const Skeleton& to) {
    const float scale = legLength(to) / legLength(from);
    float largest = 0;
    for (const Side side : {Side::Left, Side::Right}) {
        const Leg source(from, side), target(to, side);
        const Vec3 ball = from.joints[source.ball].position;
        const Vec3 toe = target.ball >= 0
                             ? to.joints[target.ball].position
                             : to.joints[target.foot].position + scale * (ball - from.joints[source.foot].position);
        std::optional<Vec3> atLanding;
        for (float seconds = 0; seconds < clip.duration(); seconds += 1 / 90.0f) {
            const Vec3 theirs = skinningTransforms(from, poseAt(clip, from.size(), seconds))[source.foot] * ball;
            const Vec3 ours = skinningTransforms(to, poseAt(retargeted, to.size(), seconds))[target.foot] * toe;
            const bool planted = theirs.y() < ball.y() + 0.02f * legLength(from);
            atLanding = planted ? std::optional(atLanding.value_or(ours - scale * theirs)) : std::nullopt;
            if (planted) largest = std::max(largest, (ours - scale * theirs - *atLanding).norm());
        }
    }
    return largest;
}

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
    float slide = 0, unplanted = 0;
    for (const Rig& motion : motions) {
        for (const auto& clip : motion.clips) {
            rig.clips.push_back(std::make_shared<Clip>(must(retarget(*clip, motion.skeleton, rig.skeleton))));
            const Clip plain = must(retarget(*clip, motion.skeleton, rig.skeleton, {.plantFeet = false}));
            slide = std::max(slide, slideOf(*clip, motion.skeleton, *rig.clips.back(), rig.skeleton));
            unplanted = std::max(unplanted, slideOf(*clip, motion.skeleton, plain, rig.skeleton));
        }
    }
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
    std::printf("| %s | %.2f | %.2f |", name.c_str(), 100 * slide / 1.75f, 100 * unplanted / 1.75f);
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
    std::puts("| Humanoid, at 1.75 m | Slide, % of height | Without planting | FBX in Blender, mm | GLB in Blender, mm "
              "| FBX through the SDK, mm |");
    for (const std::string& name : names) measure(data / "humanoid" / name, motions, out, pictures);
}

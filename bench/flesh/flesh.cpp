#include "core/pipeline/flesh.h"
#include "bench/networks.h"
#include "core/animation/loose_joints.h"
#include "core/animation/range_of_motion.h"
#include "core/animation/swing.h"
#include "core/base/random.h"
#include "core/model/deform.h"
#include "core/model/humanoid.h"
#include "core/model/scene_shape.h"
#include "core/model/twist.h"
#include "core/pipeline/motions.h"
#include "core/pipeline/rigging.h"
#include "core/rigging/flesh/teacher.h"
#include "core/rigging/label/label.h"
#include "tests/flesh/measures.h"

#include <cstdio>
#include <ctime>

namespace marrow {
namespace {

constexpr const char* usage = R"(Usage:
  bench-flesh table MOTION RIG...    each way of skinning against simulated flesh, on the frames of MOTION
  bench-flesh teacher MOTION RIG...  the simulation alone
  bench-flesh skeleton RIG...        a skeleton from 10 poses of each, judged on 10 others
  bench-flesh swing RIG...           legs through a skirt in the built-in run, and the time of a step
MOTION is a humanoid's clips. A creature takes seeded poses that no fit has seen.
)";

template <class T>
T need(Result<T> result) {
    if (result) return std::move(*result);
    std::fprintf(stderr, "%s\n", result.error().message.text().c_str());
    std::exit(1);
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Four frames of each clip, and the one in which linear blending loses the most.
std::vector<Pose> trialPoses(const Rig& rig, const flesh::Body& body, const flesh::Ranges& ranges, const Rig& motion) {
    constexpr int framesTried = 16;
    if (!isHumanoid(rig.skeleton)) return flesh::trainingPoses(body, {ranges}, 24, 77);
    std::vector<Pose> poses;
    for (const auto& clip : need(withClipsOf(networks, rig, motion)).clips) {
        const auto timeOf = [&](int frame) { return clip->duration() * static_cast<float>(frame) / framesTried; };
        std::pair<float, int> worst{2, 0};
        for (int frame = 0; frame < framesTried; ++frame)
            worst = std::min(worst, {volumeShare(body, played(rig, *clip, timeOf(frame))), frame});
        for (const int frame : {2, 6, 10, 14, worst.second})
            poses.push_back(withTwistDriven(rig.skeleton, poseAt(*clip, rig.skeleton.size(), timeOf(frame))));
    }
    return poses;
}

struct Worst {
    float lost = 0, gained = 0, distance = 0;
};

Worst worstOf(const flesh::Body& body, const Frames& frames, const Frames& taught) {
    Worst worst;
    for (size_t frame = 0; frame < frames.size(); ++frame) {
        const float change = volumeShare(body, frames[frame]) - 1;
        worst = {std::max(worst.lost, -change), std::max(worst.gained, change),
                 std::max(worst.distance, skinDistance(body, frames[frame], taught[frame]))};
    }
    return worst;
}

/// The farthest that any vertex is from its fellow, as a share of the body's size. NaN if any is not finite.
float farthest(const flesh::Body& body, const Frames& a, const Frames& b) {
    float most = 0;
    for (size_t frame = 0; frame < a.size(); ++frame)
        for (size_t vertex = 0; vertex < a[frame].size(); ++vertex) {
            const float distance = (a[frame][vertex] - b[frame][vertex]).norm();
            if (!std::isfinite(distance)) return std::numeric_limits<float>::quiet_NaN();
            most = std::max(most, distance);
        }
    return most / body.size;
}

void compare(const Rig& rig, const Rig& motion, bool fits) {
    const Shape shape = need(buildShape(*rig.scene));
    const auto repertoire = repertoireOf(networks, rig);
    const flesh::Ranges& ranges = repertoire.ranges;
    const flesh::Body body(rig, shape, ranges, flesh::leastSimulatedGirth);
    const auto poses = trialPoses(rig, body, ranges, motion);
    double start = processorSeconds();
    const Frames taught = taughtFrames(body, need(flesh::simulated(body, shape, ranges, {}, poses)));
    const Frames linear = exportedFrames(rig, poses);
    const Worst plain = worstOf(body, linear, taught), teacher = worstOf(body, taught, taught);
    std::printf("teacher: volume -%.2f%% to +%.2f%% (linear -%.2f%%), at most %.1f%% of the size from linear, %zu "
                "poses, %.1f s\n",
                100 * teacher.lost, 100 * teacher.gained, 100 * plain.lost, 100 * farthest(body, taught, linear),
                poses.size(), processorSeconds() - start);
    if (!fits) return;
    const auto show = [&](const char* name, const Frames& frames, double seconds) {
        const Worst worst = worstOf(body, frames, taught);
        std::printf("  %-24s lost %5.2f%%  gained %5.2f%%  distance %.3f%%  nearer %3.0f%%  %.1f s\n", name,
                    100 * worst.lost, 100 * worst.gained, 100 * worst.distance,
                    100 * (1 - worst.distance / plain.distance), seconds);
    };
    show("linear blending", linear, 0);
    Frames screwed;
    for (const Pose& pose : poses)
        screwed.push_back(deformed(flattened(*rig.scene).positions, *rig.weights,
                                   skinningTransforms(rig.skeleton, pose), Skinning::DualQuaternion));
    show("dual quaternions", screwed, 0);
    const auto lessons = need(flesh::simulated(body, shape, ranges, {}, flesh::trainingPoses(body, repertoire)));
    for (const auto& [name, options] : {std::pair{"weights alone", FleshOptions{.correctives = 0}},
                                        {"16 helpers", {.helpers = 16, .correctives = 0}},
                                        {"correctives", {}},
                                        {"helpers and correctives", {.helpers = 16}},
                                        {"enveloping", {.enveloping = true}},
                                        {"helpers and enveloping", {.helpers = 16, .enveloping = true}}}) {
        start = processorSeconds();
        const Rig fitted = need(flesh::fittedToLessons(rig, body, lessons, {options, true}));
        const double seconds = processorSeconds() - start;
        show(name, exportedFrames(fitted, poses), seconds);
    }
}

/// The artist's rig makes the examples, and Marrow sees only their vertices.
void findSkeleton(const Rig& artists) {
    constexpr int examplesGiven = 10, posesHeldOut = 10;
    const auto ranges = jointRanges(artists.skeleton);
    const TriangleMesh mesh = flattened(*artists.scene);
    Random random(5);
    const auto posedMesh = [&] {
        Pose pose(ranges.size());
        for (size_t joint = 0; joint < ranges.size(); ++joint)
            if (!ranges[joint].empty()) {
                const Quat& extreme = random.pick(ranges[joint]);
                pose[joint].rotation = Quat::Identity().slerp(random.uniform(), extreme);
            }
        pose = withLooseJointsCarried(artists.skeleton, carriersOf(artists.skeleton), std::move(pose));
        return TriangleMesh{deformed(mesh.positions, *artists.weights, skinningTransforms(artists.skeleton, pose)),
                            mesh.triangles};
    };
    std::vector<PoseExample> examples;
    for (int count = 0; count < examplesGiven; ++count)
        examples.push_back({std::to_string(count), std::make_shared<Scene>(sceneOf(posedMesh(), "pose"))});
    const Rigged guess =
        need(rigCharacter(networks, {std::make_shared<Scene>(sceneOf(mesh, "rest"))}, {.keepMesh = true}));
    const double start = processorSeconds();
    const Rig found = need(riggedFromExamples(guess.rig, *guess.shape, examples, guess.rig.placement, {}));
    const double seconds = processorSeconds() - start;
    const auto missOf = [&](const Rig& rig, std::vector<Vec3> wanted) {
        for (Vec3& point : wanted) point = guess.rig.placement * point;
        return 100 * missOfBestPose(rig, wanted) / guess.shape->height();
    };
    float given = 0, heldOut = 0, byShape = 0;
    for (const PoseExample& example : examples)
        given = std::max(given, missOf(found, example.scene->meshes[0].positions));
    for (int count = 0; count < posesHeldOut; ++count) {
        const auto wanted = posedMesh().positions;
        heldOut = std::max(heldOut, missOf(found, wanted)), byShape = std::max(byShape, missOf(guess.rig, wanted));
    }
    std::printf("worst given pose %.2f%%, worst other %.2f%% (from the shape alone %.2f%%), %d joints added, %.1f s\n",
                given, heldOut, byShape, found.skeleton.size() - guess.rig.skeleton.size(), seconds);
}

void swingThroughRun(const Rig& still) {
    constexpr int timedSteps = 300;
    const Rig rig = need(withClipsOf(networks, still, need(readMotion(networks, "run"))));
    const Clip& run = *rig.clips.back();
    Swing swing(rig);
    const Clip baked = withSwing(run, rig.skeleton, swing), sprung = withSwing(run, rig.skeleton, Swing(rig, false));
    swing.settleIn(poseAt(run, rig.skeleton.size(), 0));
    const double start = processorSeconds();
    for (int step = 0; step < timedSteps; ++step)
        (void)swing.step(poseAt(run, rig.skeleton.size(), std::fmod(static_cast<float>(step) / 60, run.duration())));
    const double milliseconds = 1000 * (processorSeconds() - start) / timedSteps;
    std::printf("leg edges through: stiff %.2f%%, springs alone %.2f%%, baked %.2f%%; %zu chains, %.2f ms a step\n",
                100 * legThroughSkirt(rig, run), 100 * legThroughSkirt(rig, sprung), 100 * legThroughSkirt(rig, baked),
                swing.springs().chains.size(), milliseconds);
}

} // namespace
} // namespace marrow

int main(int count, char** words) {
    using namespace marrow;
    const std::string command = count > 2 ? words[1] : "";
    const bool moves = command == "table" || command == "teacher";
    if (!moves && command != "skeleton" && command != "swing") return std::fputs(usage, stderr), 2;
    const Rig motion = moves ? need(readMotion(networks, words[2])) : Rig{};
    for (int word = moves ? 3 : 2; word < count; ++word) {
        Rig rig = withRoles(networks, need(readRig(words[word])));
        rig.clips.clear();
        std::printf("%-28s ", Path(words[word]).stem().string().c_str());
        if (moves) compare(rig, motion, command == "table");
        if (command == "skeleton") findSkeleton(rig);
        if (command == "swing") swingThroughRun(rig);
        std::fflush(stdout);
    }
}

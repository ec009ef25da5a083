// bench-clips OUT RIG... --clips CLIP... [--no-measures]
// Puts clips, from files or built in, on rigged characters. For a humanoid it measures the slide of the feet and how
// the hands fare, and for a creature its footwork. OUT gets a strip of frames for each character, a row for each clip.
#include "bench/creatures/sheet.h"
#include "bench/motion/measures.h"
#include "core/animation/retarget.h"
#include "core/animation/sampling.h"
#include "core/animation/stock_clips.h"
#include "core/base/must.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/model/humanoid.h"
#include "core/neural/networks.h"
#include "core/pipeline/motions.h"
#include "core/rigging/label/label.h"

#include <cstdio>

namespace {

using namespace marrow;
using namespace marrow::bench;

constexpr int framesInAStrip = 8;

void addStrip(Sheet& sheet, const Rig& rig, const Clip& clip) {
    const Quat view = rig.kind == BodyKind::Humanoid ? yaw(-55) : pitch(clip.name == "walk" ? 0 : 15) * yaw(-75);
    std::vector<TriangleMesh> frames;
    Box all;
    for (int frame = 0; frame < framesInAStrip; ++frame) {
        TriangleMesh& mesh = frames.emplace_back(flattened(*rig.scene));
        mesh.positions = skinAt(rig, clip, clip.duration() * static_cast<float>(frame) / framesInAStrip);
        all.extend(boundsOf(mesh.positions));
    }
    Box floor = all;
    floor.min().y() = -0.01f * all.sizes().y(), floor.max().y() = 0;
    for (TriangleMesh& mesh : frames) {
        append(mesh, boxMesh(floor));
        mesh.positions.insert(mesh.positions.end(), {all.min(), all.max()}); // Every tile then has one scale.
        sheet.add(mesh, {}, view.toRotationMatrix());
    }
}

void measurePerson(const Rig& rig, const std::vector<Rig>& motions) {
    float slide = 0, unplanted = 0;
    std::array<float, 2> gaps{};
    std::array<std::pair<int, int>, 2> inside{};
    for (const Rig& motion : motions) {
        const bool builtIn = motion.skeleton.joints.empty();
        const Skeleton& from = builtIn ? standardHumanoid() : motion.skeleton;
        for (const auto& given : motion.clips) {
            const Clip source = builtIn ? stockClip(given->name).value() : *given;
            for (const int plain : {0, 1}) {
                const Clip clip = must(retarget(source, from, rig, {.plantFeet = plain == 0, .fitArms = plain == 0}));
                const auto [count, of] = framesWithAHandInside(rig, clip);
                inside[plain].first += count, inside[plain].second += of;
                gaps[plain] = std::max(gaps[plain], handGap(rig, {source, from, clip}));
                float& worst = plain == 0 ? slide : unplanted;
                worst = std::max(worst, ballSlide(rig, {source, from, clip}));
                if (plain == 0 && count > 0)
                    std::fprintf(stderr, "%s: inside in %d of %d\n", clip.name.c_str(), count, of);
            }
        }
    }
    std::printf(" slide %.2f%% (unplanted %.2f%%), hands inside %.1f%% (unfitted %.1f%%), gap %.2f palms (%.2f)\n",
                100 * slide / 1.75f, 100 * unplanted / 1.75f, 100.0 * inside[0].first / inside[0].second,
                100.0 * inside[1].first / inside[1].second, gaps[0], gaps[1]);
}

void measureCreature(const Rig& travelling) {
    const float percent = boundsOf(*travelling.scene).sizes().y() / 100;
    std::puts("");
    for (const auto& clip : travelling.clips) {
        const Footwork footwork = footworkOf(travelling, *clip);
        std::printf("  %s: tips slide %.2f%%, soles %.2f%%, below the floor %.2f%%\n", clip->name.c_str(),
                    footwork.tipSlide / percent, footwork.soleSlide / percent, footwork.depth / percent);
    }
}

} // namespace

int main(int count, char** words) {
    std::vector<std::string> arguments(words + 1, words + count);
    const bool measures = std::erase(arguments, "--no-measures") == 0;
    const auto divide = std::ranges::find(arguments, "--clips");
    if (divide == arguments.end() || divide - arguments.begin() < 2)
        return std::puts("usage: bench-clips OUT RIG... --clips CLIP... [--no-measures]"), 2;
    Networks& networks = *new Networks;
    std::vector<Rig> motions;
    for (auto name = divide + 1; name != arguments.end(); ++name) motions.push_back(must(readMotion(networks, *name)));
    std::filesystem::create_directories(arguments[0]);
    for (auto file = arguments.begin() + 1; file != divide; ++file) {
        Rig rig = withRoles(networks, must(readRig(*file)));
        const Box box = boundsOf(*rig.scene);
        rig.clips.clear();
        if (rig.kind == BodyKind::Humanoid)
            rig = transformed(rig, Affine(Eigen::Scaling(1.75f / box.sizes().y())));
        else
            rig = transformed(rig, Affine(Eigen::Translation3f(0, -box.min().y(), 0)));
        const auto withAll = [&](bool travels) {
            Rig moving = rig;
            for (const Rig& motion : motions)
                if (auto added = withClipsOf(networks, moving, motion, {}, {.rootMotion = travels})) moving = *added;
            return moving;
        };
        Sheet sheet(framesInAStrip, 230);
        const Rig moving = withAll(false);
        for (const auto& clip : moving.clips) addStrip(sheet, moving, *clip);
        const std::string name = Path(*file).stem().string();
        if (!moving.clips.empty()) must(writeFile(Path(arguments[0]) / (name + ".png"), encodePng(sheet.pixels())));
        if (!measures) continue;
        std::printf("%s:", name.c_str());
        rig.kind == BodyKind::Humanoid ? measurePerson(rig, motions) : measureCreature(withAll(true));
    }
}

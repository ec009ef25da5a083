// Measures faces. See docs/figures.md.
//   bench-face artists FILE...        our shapes against those that the files have
//   bench-face check SHEET FILE...    blinks, mouths, teeth and time, and a contact sheet
//   bench-face scans SHEET DATA N     the same for N generated one-skin heads, against their true landmarks
//   bench-face kit SHEET DATA N       both, for N heads of the kit that the template comes from
//   bench-face samples SHEET DATA N   N samples as the network trains on them
#include "bench/face/sheet.h"
#include "bench/networks.h"
#include "core/base/must.h"
#include "core/io/read.h"
#include "core/model/face_shapes.h"
#include "core/model/morph.h"
#include "core/pipeline/faces.h"
#include "core/pipeline/rigging.h"
#include "core/rigging/label/label.h"
#include "training/face/cartoons.h"
#include "training/face/checks.h"
#include "training/face/derive.h"
#include "training/face/scans.h"

#include <cstdio>
#include <ctime>

using namespace marrow;

namespace {

Rig readWithHead(const Path& path) {
    const Rig rig = withRoles(networks, must(readRig(path)));
    return canHaveFace(rig) ? rig : must(rigCharacter(networks, rig)).rig;
}

/// Over the vertices of `theirs`, which keep their numbers in `ours`.
float cosineOf(const Scene& ours, const Scene& theirs, const std::string& shape) {
    const auto offsetsIn = [&](const Scene& scene, size_t mesh) {
        std::vector<Vec3> offsets(scene.meshes[mesh].positions.size(), Vec3::Zero());
        for (const MorphTarget& target : scene.meshes[mesh].morphTargets)
            if (inOwnNames({{shape, 1.0f}}, scene).contains(target.name)) addOffsets(offsets, target.offsets);
        return offsets;
    };
    Vec3 sums = Vec3::Zero();
    for (size_t mesh = 0; mesh < theirs.meshes.size(); ++mesh) {
        const std::vector<Vec3> made = offsetsIn(ours, mesh), drawn = offsetsIn(theirs, mesh);
        for (size_t vertex = 0; vertex < drawn.size(); ++vertex)
            sums += Vec3(made[vertex].dot(drawn[vertex]), made[vertex].squaredNorm(), drawn[vertex].squaredNorm());
    }
    return sums[0] / std::sqrt(sums[1] * sums[2] + 1e-30f);
}

/// Prints each shape's cosine, and returns their mean.
float compareWithOwnShapes(const std::string& name, const Rig& artists) {
    const std::array shapes{"jawOpen",         "eyeBlinkLeft", "eyeBlinkRight", "mouthSmileLeft",
                            "mouthSmileRight", "mouthPucker",  "browInnerUp"};
    Scene bare = *artists.scene;
    for (Mesh& mesh : bare.meshes) mesh.morphTargets.clear();
    const Rig stripped{std::make_shared<Scene>(std::move(bare)), artists.skeleton, artists.weights};
    const Rig ours = must(rigFace(networks, stripped, false));
    float sum = 0;
    std::printf("%s:", name.c_str());
    for (const char* shape : shapes) {
        const float cosine = cosineOf(*ours.scene, *artists.scene, shape);
        std::printf(" %s %.2f", shape, cosine);
        sum += cosine;
    }
    std::printf("\n");
    return sum / countOf(shapes);
}

/// A head of the kit, with all its parts and its own shapes.
Rig kitHead(const face::FaceKit& kit, Random& random) {
    Scene scene = sceneOf(kit.neutral, "Head");
    Mesh& mesh = scene.meshes[0];
    scene.materials = {{}, {.baseColour = {0, 0, 0, 0.2f}, .alphaMode = AlphaMode::Blend}};
    for (const Triangle& corners : kit.neutral.triangles) // Its lashes, tear lines and shadows come last.
        mesh.faceMaterials.push_back(corners[0] < face::FaceKit::eyeballsEnd ? 0 : 1);
    for (const auto& identity : kit.identities) addOffsets(mesh.positions, sparseOffsets(identity), random.normal());
    for (const std::string_view shape : arkitShapes().first(arkitShapes().size() - 1))
        mesh.morphTargets.push_back({std::string(shape), sparseOffsets(kitShape(kit, std::string(shape)))});
    return face::headRig(std::move(scene), {0, -3, 0});
}

void check(const std::string& name, Rig rig, const FaceRecord* truth, face::ContactSheet& sheet) {
    const FaceOptions options = faceOptionsFor(rig, false);
    const std::clock_t start = std::clock();
    const FaceRecord found = must(findFace(networks, rig, options));
    if (found.eyes || found.mouth) rig = must(withFace(rig, found, options));
    std::printf("%-44s %.2f CPU s", name.c_str(), static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    if (!rig.face) {
        std::printf("  no face found");
    } else {
        const face::FaceCheck result = face::checkFace(rig, truth != nullptr ? *truth : found, options.upright);
        std::printf("  %2zu shapes, %zu joints, %zu cuts", rig.face->shapes.size(), rig.face->joints.size(),
                    rig.face->incisions.size());
        if (result.eyeHidden) std::printf(", eye hidden %.1f%%", 100 * *result.eyeHidden);
        if (result.mouthShown)
            std::printf(", mouth %.2f, see-through %.3f, teeth through %d %s", *result.mouthShown, result.seenThrough,
                        result.teethThrough, result.worstForTeeth.c_str());
    }
    std::printf("\n");
    sheet.add(rig, found, options.upright);
}

} // namespace

int main(int argc, char** argv) try {
    const std::span<char*> words(argv, argc);
    const std::string mode = argc > 2 ? words[1] : "";
    if (mode == "artists") {
        float sum = 0;
        for (const Path file : words.subspan(2))
            sum += compareWithOwnShapes(file.filename().string(), readWithHead(file));
        std::printf("mean cosine %.3f\n", sum / static_cast<float>(argc - 2));
        return 0;
    }
    const bool generates = (mode == "scans" || mode == "samples" || mode == "kit") && argc == 5;
    const int count = generates ? std::stoi(words[4]) : argc - 3;
    face::ContactSheet sheet(count > 12 ? 160 : count > 3 ? 240 : 440, count > 12 ? 3 : count > 3 ? 2 : 1);
    if (mode == "check") {
        for (const Path file : words.subspan(3))
            if (const Rig rig = readWithHead(file); canHaveFace(rig))
                check(file.filename().string(), rig, nullptr, sheet);
            else
                std::printf("%-44s no head, so no face found\n", file.filename().string().c_str());
    } else if (generates) {
        const Path data = words[3];
        const face::FaceKit kit = must(face::readFaceKit(data / "face"));
        const face::Sitters sitters(kit, must(humanoid::readMakeHuman(data / "makehuman")));
        for (int index = 0; index < count; ++index) {
            Random random(0x5ca9 + index);
            if (mode == "kit") {
                Rig rig = kitHead(kit, random);
                compareWithOwnShapes("kit", rig);
                check("kit", face::wearing(rig, {}), nullptr, sheet);
                continue;
            }
            const face::Head head = index % 3 == 2 ? face::cartoonHead(random) : sitters.fromKit(random);
            if (mode == "samples") {
                sheet.add(portraitOf(index % 3 == 1 ? sitters.fromMakeHuman(random) : head, random));
                continue;
            }
            const auto [rig, truth] = scanOf(head, index % 2 == 0 ? 0.12f : 0.25f, random);
            check(head.realistic ? "person" : "cartoon", rig, &truth, sheet);
        }
    } else {
        std::fputs("Usage: bench-face artists FILE... | check SHEET FILE... | scans|kit|samples SHEET DATA COUNT\n",
                   stderr);
        return 2;
    }
    sheet.write(words[2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench-face: %s\n", error.what());
    return 1;
}

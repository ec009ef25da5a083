#include "training/face/heads.h"

#include "core/geometry/point_index.h"
#include "core/geometry/weld.h"
#include "training/humanoid/makehuman.h"

namespace marrow::face {
namespace {

/// The vertices of the left side's landmarks and then of the centre's, model-labelled. The right side's mirror them.
using HalfLandmarks = std::array<int, landmarkCount - landmarksASide>;
constexpr HalfLandmarks ofKit{3587, 2853, 2924, 3756, 2811, 3725, 3728, 2832, 3615, 4114, 2509,
                              6213, 6216, 5222, 5533, 0,    5518, 978,  4857, 1147, 966};
constexpr HalfLandmarks ofMakeHuman{7769, 11483, 6785, 11467, 6805, 7759, 13370, 13368, 7007, 7002, 7031,
                                    7162, 7226,  7098, 468,   466,  492,  133,   294,   312,  5171};

std::array<int, landmarkCount> onBothSides(const HalfLandmarks& half, const std::vector<Vec3>& positions) {
    const PointIndex index(positions);
    std::array<int, landmarkCount> all{};
    for (int landmark = 0; landmark < countOf(half); ++landmark) {
        all[landmark + landmarksASide] = half[landmark];
        if (landmark >= landmarksASide) continue;
        all[landmark] = half[landmark];
        all[mirrorOf(landmark)] = index.nearest(positions.at(half[landmark]).cwiseProduct(Vec3(-1, 1, 1)));
    }
    return all;
}

template <class Keep>
TriangleMesh facesWhere(TriangleMesh mesh, const Keep& keep) {
    std::erase_if(mesh.triangles, [&](const Triangle& triangle) { return !keep(triangle[0]); });
    return withoutLooseVertices(mesh);
}

} // namespace

void Head::add(const TriangleMesh& part, Stuff of) {
    append(mesh, part);
    stuff.resize(mesh.triangles.size(), of);
}

Result<FaceKit> readFaceKit(const Path& folder) try {
    FaceKit kit{humanoid::readObj(folder / "neutral.obj")};
    std::map<std::string, std::vector<Vec3>> identities;
    for (const auto& [name, into] : {std::pair{"identities", &identities}, {"expressions", &kit.expressions}})
        for (const auto& entry : std::filesystem::directory_iterator(folder / name)) {
            std::vector<Vec3>& offsets = (*into)[entry.path().stem().stem().string()];
            offsets.assign(kit.neutral.positions.size(), Vec3::Zero());
            for (const auto& [vertex, offset] : humanoid::readTarget(entry.path())) offsets.at(vertex) = offset;
        }
    for (auto& identity : identities) kit.identities.push_back(std::move(identity.second));
    kit.landmarks = onBothSides(ofKit, kit.neutral.positions);
    return kit;
} catch (const std::exception& error) {
    return Error{Problem::Unreadable,
                 Message{"The face data cannot be read: %1. docs/training.md says what it holds."}.arg(error.what())};
}

Sitters::Sitters(FaceKit kit, humanoid::MakeHuman people)
    : kit_(std::move(kit)), people_(std::move(people)),
      peoplesLandmarks_(onBothSides(ofMakeHuman, people_.base.positions)) {
    const auto range = [&](int begin, int end) {
        return facesWhere(kit_.neutral, [&](int vertex) { return vertex >= begin && vertex < end; });
    };
    const TriangleMesh skin = range(0, FaceKit::socketsEnd), eyes = range(FaceKit::eyeballs, FaceKit::eyeballsEnd);
    const PointIndex index({kit_.neutral.positions.begin(), kit_.neutral.positions.begin() + FaceKit::eyeballsEnd});
    for (const int triangles : {900, 1400, 2000, 3000, 4500, 7000, 10000, 14000}) {
        Resolution& level = resolutions_.emplace_back();
        level.head.add(withoutLooseVertices(simplified(skin, triangles)), Stuff::Skin);
        level.head.add(withoutLooseVertices(simplified(eyes, 200 + triangles / 12)), Stuff::Eyeball);
        for (const Vec3& position : level.head.mesh.positions) level.sources.push_back(index.nearest(position));
    }
}

Head Sitters::fromKit(Random& random) const {
    const Resolution& level = random.pick(resolutions_);
    Head head = level.head;
    head.realistic = true;
    for (int landmark = 0; landmark < landmarkCount; ++landmark)
        head.landmarks[landmark] = kit_.neutral.positions[kit_.landmarks[landmark]];
    const auto mix = [&](const std::vector<Vec3>& offsets, float weight) {
        for (size_t vertex = 0; vertex < level.sources.size(); ++vertex)
            head.mesh.positions[vertex] += weight * offsets[level.sources[vertex]];
        for (int landmark = 0; landmark < landmarkCount; ++landmark)
            head.landmarks[landmark] += weight * offsets[kit_.landmarks[landmark]];
    };
    const float spread = random.uniform(0.7f, 1.5f);
    for (const auto& identity : kit_.identities) mix(identity, random.normal(spread));
    for (const std::string name : {"mouthSmile", "mouthFrown", "eyeSquint", "eyeWide", "eyeBlink", "browDown",
                                   "browInnerUp", "mouthPress", "mouthStretch"}) {
        const float weight = random.uniform(0, name == "eyeBlink" ? 0.4f : 0.7f);
        if (random.chance(0.2f))
            for (const char* side : {"_L", "_R"}) mix(kit_.expressions.at(name + side), weight);
    }
    for (const char* name : {"mouthRollLower", "mouthRollUpper", "mouthPucker", "jawForward", "jawOpen"})
        if (random.chance(0.12f)) mix(kit_.expressions.at(name), random.uniform(0, name[0] == 'j' ? 0.1f : 0.4f));
    return head;
}

Head Sitters::fromMakeHuman(Random& random) const {
    const std::vector<Vec3> body = morphed(people_, randomBuild(people_, random));
    Head head{.realistic = true};
    for (int landmark = 0; landmark < landmarkCount; ++landmark)
        head.landmarks[landmark] = body[peoplesLandmarks_[landmark]];
    head.landmarks[LipLine].y() = head.landmarks[LipLineSide].y(); // No vertex lies just where the lips meet.
    const Vec3 left = eyeCentre(head.landmarks, 0), right = eyeCentre(head.landmarks, 1);
    const Affine place = Eigen::Translation3f(0, 3.5f, 9.3f) * Eigen::Scaling(6.5f / (left - right).norm()) *
                         Eigen::Translation3f(-(left + right) / 2);
    head.landmarks = moved(head.landmarks, place);

    humanoid::Wardrobe worn = randomWardrobe(people_, random);
    std::erase_if(worn, [](const auto* asset) { // That stand-in has no features for the labels to be on.
        return asset->slot == "shoes" || asset->slot == "bottom" || asset->name == "verylowpoly";
    });
    if (random.chance(0.88f))
        worn.push_back(&*std::ranges::find(people_.assets, "eyes", &humanoid::MakeHuman::Asset::slot));
    TriangleMesh all = dressed(people_, body, worn).mesh;
    for (Vec3& position : all.positions) position = place * position;
    int end = 0;
    const auto take = [&](size_t vertices, Stuff of) {
        const int begin = std::exchange(end, end + static_cast<int>(vertices));
        head.add(facesWhere(all,
                            [&](int vertex) {
                                const Vec3& at = all.positions[vertex];
                                return vertex >= begin && vertex < end && at.y() > -24 && at.z() > -3;
                            }),
                 of);
    };
    take(body.size(), Stuff::Skin);
    const std::map<std::string, Stuff> ofSlot{{"proxy", Stuff::Skin}, {"eyes", Stuff::Eyeball}, {"hair", Stuff::Hair}};
    for (const auto* asset : worn)
        take(asset->anchors.size(), ofSlot.contains(asset->slot) ? ofSlot.at(asset->slot) : Stuff::Cloth);
    return head;
}

} // namespace marrow::face

#include "core/base/must.h"
#include "core/base/random.h"
#include "core/geometry/primitives.h"
#include "core/rigging/skin/shortlist.h"
#include "tests/support/checks.h"

using namespace marrow;

class ShortlistTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRackMeasuresAsEachBoneDoes() {
        Random random(1);
        std::vector<Bone> bones;
        for (int index = 0; index < 21; ++index) {
            Bone& bone = bones.emplace_back(Bone{.head = random.normal3(1)});
            bone.tail = index % 7 == 0 ? bone.head : random.normal3(1);
            for (int branch = 0; branch < index % 3; ++branch) bone.branches.push_back(random.normal3(1));
        }
        BoneRack rack(bones);
        for (int trial = 0; trial < 50; ++trial) {
            const Vec3 point = random.normal3(1.5f);
            const std::span<float> squares = rack.measure(point);
            QCOMPARE(squares.size(), bones.size());
            for (size_t bone = 0; bone < bones.size(); ++bone)
                VERIFY_BELOW(std::abs(std::sqrt(squares[bone]) - (bones[bone].nearest(point) - point).norm()), 1e-4);
        }
    }

    void eachVertexEndsWithTheBonesThatAreNearestOverTheSurface() {
        const SkinSurface surface = skinSurfaceOf(
            must(buildShape(capsuleMesh({-1, 0, 0}, {1, 0.3f, 0}, 0.4f, 0.3f, 12, 6), {.maxCells = 5000})));
        const int vertices = surface.vertexCount(), bones = 13;
        Random random(2);
        std::vector<Shortlist> lists(vertices);
        Eigen::ArrayXXf truth = Eigen::ArrayXXf::Constant(bones, vertices, 100);
        for (int bone = 0; bone < bones; ++bone) {
            const int seed = random.below(vertices);
            lists[seed].offer(bone, truth(bone, seed) = random.uniform(0.05f, 0.3f));
        }
        for (int round = 0; round < vertices; ++round)
            for (int vertex = 0; vertex < vertices; ++vertex)
                for (const Neighbour& other : surface.around(vertex))
                    truth.col(vertex) = truth.col(vertex).min(truth.col(other.vertex) + other.length);

        spreadOverSurface(surface, lists);
        for (int vertex = 0; vertex < vertices; ++vertex) {
            Eigen::ArrayXf sorted = truth.col(vertex);
            std::ranges::sort(sorted);
            for (int slot = 0; slot < Shortlist::length; ++slot) {
                const float found = lists[vertex].distances[slot];
                VERIFY_BELOW(found, 1.04f * sorted[slot]);
                VERIFY_BELOW(0.9999f * truth(lists[vertex].bones[slot], vertex), found);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ShortlistTest)
#include "shortlist_test.moc"

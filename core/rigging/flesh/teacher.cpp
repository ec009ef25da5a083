#include "core/rigging/flesh/teacher.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/rigging/flesh/elasticity.h"
#include "core/rigging/flesh/muscles.h"

namespace marrow::flesh {
namespace {

constexpr float fullMuscle = 3; ///< How many times a real muscle's swell the top of the slider gives.

/// A joint's rigid motion, also as a dual quaternion.
struct Motion {
    Affine move;
    Vec4 real, dual;

    explicit Motion(const Affine& by = Affine::Identity()) : move(by) {
        const Quat rotation = Quat(nearestRotation(by.linear())).normalized();
        const Vec3 half = by.translation() / 2;
        real = rotation.coeffs(), dual = (Quat(0, half.x(), half.y(), half.z()) * rotation).coeffs();
    }
};

/// How a place follows the simulation: by `share` of what that does to the place `source`.
struct Follower {
    int source = 0;
    float share = 1;
};

/// Flesh that is joined to something rigid eases into it.
std::vector<Follower> followersOf(const Body& body) {
    std::vector<Vec3> seam, flesh;
    std::vector<int> fleshPlaces;
    for (const Triangle& corners : body.mesh.triangles)
        for (int corner = 0; corner < 3; ++corner)
            if (body.matter[corners[corner]] == Matter::Rigid &&
                body.matter[corners[(corner + 1) % 3]] != Matter::Rigid)
                seam.push_back(body.mesh.positions[corners[corner]]);
    const bool anySoft = std::ranges::count(body.matter, Matter::Soft) > 0;
    for (int place = 0; anySoft && place < body.count(); ++place)
        if (body.matter[place] == Matter::Flesh)
            flesh.push_back(body.mesh.positions[place]), fleshPlaces.push_back(place);
    const PointIndex seamIndex(seam), fleshIndex(flesh);
    std::vector<Follower> followers(body.count());
    parallelFor(body.count(), 1024, [&](int place) {
        const Vec3& point = body.mesh.positions[place];
        Follower& follower = followers[place] = {place, body.matter[place] == Matter::Flesh ? 1.0f : 0.0f};
        if (const int near = body.matter[place] == Matter::Soft ? fleshIndex.nearest(point) : -1; near >= 0) {
            const int source = fleshPlaces[near];
            if (body.hops(body.weights.of(place)[0].joint, body.weights.of(source)[0].joint) <= 2)
                follower = {source, smoothStep(0.05f * body.size, 0.01f * body.size, (flesh[near] - point).norm())};
        }
        if (const int near = seamIndex.nearest(point); near >= 0)
            follower.share *= smoothStep(0, 0.02f * body.size, (seam[near] - point).norm());
    });
    return followers;
}

/// Every array that has poses in it has them running fastest.
struct Simulation {
    const Body& body;
    Tissue tissue;
    Lattice lattice;
    std::vector<Muscle> muscles;
    std::vector<Follower> followers;
    size_t poses = 0;
    std::vector<Motion> motions = {}; ///< By joint.
    std::vector<Vec3> shifts = {};    ///< By node.
    std::vector<float> swells = {};   ///< By muscle.

    [[nodiscard]] Vec3 blended(int place, size_t pose) const {
        Vec3 sum = Vec3::Zero();
        for (const auto& [joint, weight] : body.weights.of(place))
            if (weight > 0) sum += weight * (motions[joint * poses + pose].move * body.mesh.positions[place]);
        return sum;
    }

    [[nodiscard]] Vec3 screwed(int place, size_t pose, const Vec3& point) const {
        const auto row = body.weights.of(place);
        const Vec4& leader = motions[row[0].joint * poses + pose].real;
        Vec4 real = Vec4::Zero(), dual = Vec4::Zero();
        for (const auto& [joint, weight] : row) {
            const Motion& motion = motions[joint * poses + pose];
            const float signedWeight = motion.real.dot(leader) < 0 ? -weight : weight;
            real += signedWeight * motion.real, dual += signedWeight * motion.dual;
        }
        const float scale = 1 / real.norm();
        const Quat rotation(Vec4(scale * real));
        return rotation * point + 2 * (Quat(Vec4(scale * dual)) * rotation.conjugate()).vec();
    }

    void fleshAt(int place, std::span<Vec3> points) const {
        std::ranges::fill(points, body.mesh.positions[place]);
        const float strength = fullMuscle * tissue.options.muscle * tissue.brushAt(body.vertexAt[place]);
        for (size_t muscle = 0; muscle < muscles.size(); ++muscle)
            if (const Vec3 bulge = strength * muscles[muscle].bulgeAt(body, place); !bulge.isZero(0))
                for (size_t pose = 0; pose < poses; ++pose) points[pose] += swells[muscle * poses + pose] * bulge;
        for (size_t pose = 0; pose < poses; ++pose) points[pose] = screwed(place, pose, points[pose]);
        const Embedded embedded = lattice.embed(body, place);
        for (int corner = 0; embedded.element >= 0 && corner < 8; ++corner) {
            const Vec3* own = &shifts[lattice.elements[embedded.element].nodes[corner] * poses];
            const float share = embedded.share(corner);
            for (size_t pose = 0; pose < poses; ++pose) points[pose] += share * own[pose];
        }
    }

    void targetsOf(int place, std::span<Vec3> points) const {
        const auto [source, share] = followers[place];
        if (share > 0) fleshAt(source, points);
        if (share == 1 && source == place) return;
        for (size_t pose = 0; pose < poses; ++pose) {
            const Vec3 change = share > 0 ? Vec3(share * (points[pose] - blended(source, pose))) : Vec3::Zero();
            points[pose] = blended(place, pose) + change;
        }
    }
};

} // namespace

Result<Lessons> simulated(const Body& body, const Shape& shape, const Ranges& ranges, const Tissue& tissue,
                          std::vector<Pose> poses, const Progress& progress) {
    constexpr int posesBetweenReports = 16;
    const size_t count = poses.size();
    const auto simulation = std::make_shared<Simulation>(
        Simulation{body, tissue, Lattice(body, shape), musclesOf(body, ranges), followersOf(body), count});
    const Elasticity elasticity(body, shape, simulation->lattice);
    simulation->motions.resize(body.members.size() * count);
    simulation->shifts.resize(simulation->lattice.nodes.size() * count);
    for (const Muscle& muscle : simulation->muscles)
        for (const Pose& pose : poses) simulation->swells.push_back(muscle.swellIn(body.skeleton, pose));
    for (int first = 0; first < countOf(poses); first += posesBetweenReports) {
        if (!progress.advance(static_cast<float>(first) / static_cast<float>(count))) return cancelled();
        parallelFor(std::min(posesBetweenReports, countOf(poses) - first), 1, [&](int index) {
            const int pose = first + index;
            const auto moves = skinningTransforms(body.skeleton, poses[pose]);
            for (size_t joint = 0; joint < moves.size(); ++joint)
                simulation->motions[joint * count + pose] = Motion(moves[joint]);
            const auto shifts = elasticity.settle(moves);
            for (size_t node = 0; node < shifts.size(); ++node) simulation->shifts[node * count + pose] = shifts[node];
        });
    }
    return Lessons{std::move(poses),
                   [simulation](int place, std::span<Vec3> points) { simulation->targetsOf(place, points); }};
}

} // namespace marrow::flesh

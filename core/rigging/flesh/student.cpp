#include "core/rigging/flesh/student.h"

#include "core/base/parallel.h"
#include "core/model/helpers.h"
#include "core/rigging/skin/simplex.h"

#include <numeric>

namespace marrow::flesh {
namespace {

constexpr int mostSamples = 3000, mostCandidates = 9;

std::vector<int> placesByArea(const Body& body) {
    const double step = std::accumulate(body.areas.begin(), body.areas.end(), 0.0) / mostSamples;
    std::vector<int> places;
    double due = step / 2;
    for (int place = 0; step > 0 && place < body.count(); ++place)
        if (due -= body.areas[place]; due < 0) {
            places.push_back(place);
            due += step * std::ceil(-due / step);
        }
    return places;
}

struct Candidate {
    int joint;
    float guess, freedom; ///< The less freedom, the more it costs to leave the guess.
};

} // namespace

Student::Student(const Body& taught, const Lessons& given, int slots, float doubt, std::vector<char> kept,
                 std::vector<char> locked)
    : body(taught), lessons(given), skeleton(body.skeleton), moves_(body.members.size()), slots_(slots),
      doubt_(static_cast<float>(poseCount()) * std::pow(doubt * body.size, 2.0f)), kept_(std::move(kept)),
      locked_(std::move(locked)) {
    for (const Pose& pose : lessons.poses)
        for (int joint = 0; const Affine& move : skinningTransforms(skeleton, pose)) moves_[joint++].push_back(move);
    const auto places = placesByArea(body);
    samples.resize(places.size());
    parallelFor(countOf(places), 32, [&](int sample) { samples[sample] = pupilAt(places[sample]); });
}

std::vector<Affine> Student::movesOf(int parent, const HelperRule& rule) const {
    const Joint& joint = skeleton.joints[parent];
    std::vector<Affine> moves;
    for (int pose = 0; pose < poseCount(); ++pose) {
        const Quat turned = turnInModel(joint, lessons.poses[pose][parent].rotation);
        const Vec4 response = rule.response * turnFeatures(turned);
        Affine own(std::max(1 + response.w(), leastHelperScale) * heldBack(turned, rule.hold).toRotationMatrix());
        own.translation() = joint.position + response.head<3>() - own.linear() * joint.position;
        moves.push_back(moves_[parent][pose] * own);
    }
    return moves;
}

int Student::addHelper(int parent, const HelperRule& rule) {
    const Joint& above = skeleton.joints[parent];
    std::string name;
    for (int number = 1; name.empty() || skeleton.find(name) >= 0; ++number)
        name = numbered(above.name + "_helper", number);
    skeleton.joints.push_back({name, parent, above.position, above.orientation, JointKind::Twist});
    moves_.emplace_back();
    setRule(skeleton.size() - 1, rule);
    return skeleton.size() - 1;
}

void Student::setRule(int helper, const HelperRule& rule) {
    skeleton.joints[helper].helper = std::make_shared<HelperRule>(rule);
    moves_[helper] = movesOf(skeleton.joints[helper].parent, rule);
}

Pupil Student::pupilAt(int place) const {
    Pupil pupil{place, body.reachesOf(place), std::vector<Vec3>(lessons.poses.size())};
    lessons.targets(place, pupil.targets);
    fitRow(pupil);
    return pupil;
}

void Student::fitRow(Pupil& pupil) const {
    constexpr float fixed = 1e-3f;
    const auto guess = body.weights.of(pupil.place);
    pupil.row.assign(guess.begin(), guess.end());
    std::erase_if(pupil.row, [](const Influence& each) { return each.weight <= 0; });
    if (kept_[pupil.place] || pupil.reaches.empty()) return;

    // The lessons never move a finger or a lock of hair by itself, so they can say nothing of its weight.
    const auto isFree = [&](int joint) {
        return !locked_[joint] &&
               (body.members[joint].owner == joint || skeleton.joints[joint].kind == JointKind::Twist);
    };
    std::vector<Candidate> candidates;
    for (const auto& [joint, weight] : pupil.row) candidates.push_back({joint, weight, isFree(joint) ? 1 : fixed});
    const bool crowded = std::ranges::count(candidates, fixed, &Candidate::freedom) > 0;
    const auto offer = [&](int joint, float freedom) {
        const auto found = std::ranges::find(candidates, joint, &Candidate::joint);
        if (found == candidates.end())
            candidates.push_back({joint, 0, freedom});
        else if (found->guess == 0)
            found->freedom = std::max(found->freedom, freedom);
    };
    for (const auto& [joint, share] : crowded ? std::span<const Reach>() : pupil.reaches) {
        for (int helper = body.skeleton.size(); helper < skeleton.size(); ++helper)
            if (skeleton.joints[helper].parent == joint) offer(helper, share);
        // A new bone only gains where its neighbour rules, so that far limbs never pull.
        for (const auto& [from, to] :
             {std::pair{joint, body.members[joint].ownerAbove}, {body.members[joint].ownerAbove, joint}})
            if (const float beside = body.weights.of(pupil.place, from);
                beside > 0.05f && isFree(to) && skeleton.joints[to].carriesWeight())
                offer(to, 0.7f * share * beside);
    }
    std::ranges::stable_sort(candidates, std::greater{},
                             [](const Candidate& each) { return each.guess > 0 ? 2 : each.freedom; });
    candidates.resize(
        std::min({countOf(candidates), std::max(mostCandidates, countOf(pupil.row)), SimplexProblem::most}));

    SimplexProblem problem{countOf(candidates)};
    Eigen::MatrixXf misses(3 * poseCount(), problem.count);
    const Vec3& rest = body.mesh.positions[pupil.place];
    for (int a = 0; a < problem.count; ++a) {
        for (int pose = 0; pose < poseCount(); ++pose)
            misses.col(a).segment<3>(3 * pose) = moves_[candidates[a].joint][pose] * rest - pupil.targets[pose];
        for (int b = 0; b <= a; ++b) problem.gram[b][a] = problem.gram[a][b] = misses.col(a).dot(misses.col(b));
        const double stiffness = doubt_ / std::pow(candidates[a].freedom, 2.0f) + 1e-5 * problem.gram[a][a];
        problem.gram[a][a] += stiffness;
        problem.pull[a] = stiffness * candidates[a].guess;
    }
    const auto solved = solveOnSimplex(problem, slots_);
    std::vector<Influence> row;
    for (int a = 0; a < problem.count; ++a)
        if (solved[a] > 1e-4) row.push_back({candidates[a].joint, static_cast<float>(solved[a])});
    Weights normalised(1, slots_);
    if (!normalised.set(0, row)) return;
    pupil.row = normalised.influences;
    std::erase_if(pupil.row, [](const Influence& each) { return each.weight <= 0; });
}

std::vector<Vec3> Student::blended(const Pupil& pupil) const {
    std::vector<Vec3> points(lessons.poses.size(), Vec3::Zero());
    for (const auto& [joint, weight] : pupil.row)
        for (int pose = 0; pose < poseCount(); ++pose)
            points[pose] += weight * (moves_[joint][pose] * body.mesh.positions[pupil.place]);
    return points;
}

std::vector<Vec3> Student::lacks(const Pupil& pupil) const {
    std::vector<Vec3> offsets;
    offsets.reserve(lessons.poses.size());
    for (int pose = 0; pose < poseCount(); ++pose) {
        Eigen::Matrix4f blend = Eigen::Matrix4f::Zero();
        for (const auto& [joint, weight] : pupil.row) blend += weight * moves_[joint][pose].matrix();
        const Mat3 linear = blend.topLeftCorner<3, 3>();
        const Vec3 miss = pupil.targets[pose] - linear * body.mesh.positions[pupil.place] - blend.col(3).head<3>();
        // Damped where the blend collapses. Undoing that takes vast offsets, which stick out in every pose nearby.
        const Mat3 normal = 0.88f * linear.transpose() * linear + 0.12f * Mat3::Identity();
        offsets.emplace_back(normal.inverse() * (linear.transpose() * miss));
    }
    return offsets;
}

} // namespace marrow::flesh

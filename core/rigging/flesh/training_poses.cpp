#include "core/rigging/flesh/training_poses.h"

#include "core/base/random.h"
#include "core/model/twist.h"

namespace marrow::flesh {
namespace {

/// Nearer to a half turn, blending collapses and teaches nothing that holds elsewhere.
constexpr float widestTurn = radians(140);

Vec3 turnVector(const Quat& rotation) {
    const Eigen::AngleAxisf turned(rotation);
    return turned.angle() * turned.axis();
}

/// The joints that bend as one: those of a spine, a neck or a tail, and any other by itself.
std::vector<std::vector<int>> bendingRunsOf(const Body& body) {
    const auto stemOf = [&](int joint) {
        const std::string& role = body.skeleton.joints[joint].role;
        return role.starts_with("spine") ? 1 : role.starts_with("neck") ? 2 : role.starts_with("tail") ? 3 : 0;
    };
    std::vector<std::vector<int>> runs;
    for (int joint = 0; joint < body.skeleton.size(); ++joint) {
        if (!body.members[joint].bends) continue;
        const int above = body.members[joint].ownerAbove;
        auto run = std::ranges::find_if(runs, [&](const auto& each) { return each.back() == above; });
        if (run == runs.end() || stemOf(joint) == 0 || stemOf(joint) != stemOf(above)) run = runs.emplace(runs.end());
        run->push_back(joint);
    }
    return runs;
}

/// Mostly towards the extreme `towards`. A run's bend is dealt out unevenly, since animators often put it all in one
/// joint.
void bendRun(std::span<const int> run, const Ranges& ranges, int towards, Random& random, Pose& pose) {
    const int aside = random.below(1 << 16);
    const float mix = std::pow(random.uniform(), 1.5f) / 2, amount = 1.15f * random.uniform();
    std::vector<float> shares;
    float total = 0;
    for (size_t index = 0; index < run.size(); ++index)
        total += shares.emplace_back(std::pow(random.uniform(), 2.5f) + 1e-3f);
    for (size_t index = 0; index < run.size(); ++index) {
        const std::vector<Quat>& range = ranges[run[index]];
        const Vec3 first = turnVector(range[towards % range.size()]), second = turnVector(range[aside % range.size()]);
        const float share = std::min(shares[index] / total * static_cast<float>(run.size()), 2.6f);
        const Vec3 mixed = share * amount * (first + mix * (1.3f * second - first));
        pose[run[index]].rotation = turn(mixed.normalized(), std::min(mixed.norm(), widestTurn));
    }
}

/// Each is the farthest from rest and from those before it, by how much flesh its joints' turns move.
std::vector<Pose> mostUnlike(const Body& body, std::span<const Pose> poses, int count) {
    Pose last(body.members.size());
    std::vector<float> distances(poses.size(), std::numeric_limits<float>::max());
    std::vector<Pose> chosen;
    while (countOf(chosen) < count && !poses.empty()) {
        for (size_t index = 0; index < poses.size(); ++index) {
            float distance = 0;
            for (size_t joint = 0; joint < last.size(); ++joint)
                if (body.members[joint].bends)
                    distance += std::pow(body.members[joint].girth *
                                             last[joint].rotation.angularDistance(poses[index][joint].rotation),
                                         2.0f);
            distances[index] = std::min(distances[index], distance);
        }
        const auto farthest = std::ranges::max_element(distances);
        if (!(*farthest > std::pow(0.005f * body.size, 2.0f))) break;
        for (size_t joint = 0; joint < last.size(); ++joint)
            if (body.members[joint].bends) last[joint].rotation = poses[farthest - distances.begin()][joint].rotation;
        chosen.push_back(last);
    }
    return chosen;
}

} // namespace

std::vector<Pose> trainingPoses(const Body& body, const Repertoire& repertoire, int count, std::uint64_t seed) {
    Random random(seed);
    std::vector<Pose> poses(count, Pose(body.members.size()));
    for (const std::vector<int>& run : bendingRunsOf(body)) {
        // Every extreme has its turn, and the main bend a few more.
        std::vector<int> order;
        for (int index = 0; index < count; ++index) order.push_back(index % 5 == 0 ? 0 : index - index / 5);
        for (int index = count - 1; index > 0; --index) std::swap(order[index], order[random.below(index + 1)]);
        for (int index = 0; index < count; ++index) bendRun(run, repertoire.ranges, order[index], random, poses[index]);
    }
    for (Pose& pose : mostUnlike(body, repertoire.poses, count / 2)) poses.push_back(std::move(pose));
    for (Pose& pose : poses) {
        for (JointPose& joint : pose)
            if (const Eigen::AngleAxisf turned(joint.rotation); turned.angle() > widestTurn)
                joint.rotation = turn(turned.axis(), widestTurn);
        pose = withTwistDriven(body.skeleton, std::move(pose));
    }
    return poses;
}

} // namespace marrow::flesh

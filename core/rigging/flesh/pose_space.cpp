#include "core/rigging/flesh/pose_space.h"

#include "core/base/parallel.h"
#include "core/model/correctives.h"

#include <Eigen/Cholesky>

namespace marrow::flesh {
namespace {

/// The search for one joint's correctives, by orthogonal matching pursuit over the lessons' own rotations.
class KeySearch {
public:
    KeySearch(const Student& student, std::span<const std::vector<Vec3>> lacks, int joint) {
        const int poses = student.poseCount();
        for (const Pose& pose : student.lessons.poses) {
            const Eigen::AngleAxisf turned(pose[joint].rotation);
            for (const float factor : {1.0f, 1.3f})
                if (turned.angle() > radians(10) && factor * turned.angle() < radians(170))
                    keys_.push_back(turn(turned.axis(), factor * turned.angle()));
        }
        cones_.resize(poses, countOf(keys_));
        for (int key = 0; key < countOf(keys_); ++key)
            for (int pose = 0; pose < poses; ++pose)
                cones_(pose, key) =
                    std::max(0.0f, 1 - keys_[key].angularDistance(student.lessons.poses[pose][joint].rotation) /
                                           keys_[key].angularDistance(Quat::Identity()));
        Eigen::MatrixXf moments = Eigen::MatrixXf::Zero(poses, poses), own(poses, 3);
        for (size_t sample = 0; sample < lacks.size(); ++sample) {
            const float reach = student.samples[sample].reachOf(joint);
            if (reach < 0.3f) continue;
            for (int pose = 0; pose < poses; ++pose) own.row(pose) = reach * lacks[sample][pose];
            for (int pose = 0; pose < poses; ++pose)
                moments.col(pose) += own(pose, 0) * own.col(0) + own(pose, 1) * own.col(1) + own(pose, 2) * own.col(2);
        }
        explained_ = Eigen::MatrixXf::Zero(poses, countOf(keys_));
        for (int key = 0; key < countOf(keys_); ++key)
            for (int pose = 0; pose < poses; ++pose) explained_.col(key) += cones_(pose, key) * moments.col(pose);
        left_ = moments.trace();
        findBest();
    }

    float gain = 0; ///< Of the best key that is left.

    Quat takeBest() {
        const Quat taken = keys_[best_];
        const float length = cones_.col(best_).norm();
        const Eigen::VectorXf direction = cones_.col(best_) / length, image = explained_.col(best_) / length;
        left_ -= direction.dot(image);
        for (int key = 0; key < countOf(keys_); ++key) {
            const float shared = direction.dot(cones_.col(key));
            cones_.col(key) -= shared * direction;
            explained_.col(key) -= shared * image;
            // Two keys that are nearly one would fight each other.
            if (keys_[key].angularDistance(taken) < 0.25f * taken.angularDistance(Quat::Identity()))
                cones_.col(key).setZero();
        }
        findBest();
        return taken;
    }

private:
    void findBest() {
        // With many poses, any key explains a little of what other joints do by chance.
        const float chance = cones_.rows() > 30 ? left_ / static_cast<float>(cones_.rows()) : 0;
        gain = 0;
        for (int key = 0; key < countOf(keys_); ++key) {
            const float squared = cones_.col(key).squaredNorm();
            const float own = cones_.col(key).dot(explained_.col(key)) / (squared + 0.05f) - chance;
            if (squared > 0.02f && own > gain) gain = own, best_ = key;
        }
    }

    std::vector<Quat> keys_;
    Eigen::MatrixXf cones_, explained_; ///< A column for each key, less what the keys that were taken cover.
    float left_ = 0;
    int best_ = 0;
};

} // namespace

CorrectiveFit::CorrectiveFit(const Student& student, int most, float ridge) : student_(student), ridge_(ridge) {
    if (most <= 0) return;
    const Body& body = student.body;
    std::vector<std::vector<Vec3>> lacks(student.samples.size());
    parallelFor(countOf(lacks), 64, [&](int sample) { lacks[sample] = student.lacks(student.samples[sample]); });
    std::vector<std::optional<KeySearch>> searches(body.members.size());
    parallelFor(countOf(searches), 1, [&](int joint) {
        if (body.members[joint].bends) searches[joint].emplace(student, lacks, joint);
    });
    const float leastGain =
        static_cast<float>(student.poseCount() * countOf(lacks)) * std::pow(1e-5f * body.size, 2.0f);
    std::vector<std::vector<Quat>> keys(searches.size());
    for (int taken = 0; taken < most; ++taken) {
        const auto best =
            std::ranges::max_element(searches, {}, [](const auto& each) { return each ? each->gain : 0; });
        if (!*best || !((*best)->gain > leastGain)) break;
        keys[best - searches.begin()].push_back((*best)->takeBest());
    }
    for (int joint = 0; joint < countOf(keys); ++joint)
        for (int number = 0; const Quat& key : keys[joint]) {
            const std::string& name = body.skeleton.joints[joint].name;
            correctives.push_back({numbered(std::string(correctivePrefix) + name, ++number), {{name, key}}});
            joints_.push_back(joint);
        }
    const PoseSpace space(body.skeleton, correctives);
    shares_.resize(student.poseCount(), countOf(correctives));
    for (int pose = 0; pose < student.poseCount(); ++pose)
        for (int column = 0; const float share : space.shares(student.lessons.poses[pose]))
            shares_(pose, column++) = share;
    overlaps_ = shares_.transpose().lazyProduct(shares_);
}

std::vector<std::pair<int, Vec3>> CorrectiveFit::offsetsOf(const Pupil& pupil) const {
    std::vector<std::pair<int, Vec3>> offsets;
    for (int corrective = 0; corrective < countOf(joints_); ++corrective)
        if (pupil.reachOf(joints_[corrective]) > 0) offsets.emplace_back(corrective, Vec3::Zero());
    if (offsets.empty()) return offsets;
    const auto lacks = student_.lacks(pupil);
    const int count = countOf(offsets);
    Eigen::MatrixXd normal(count, count), wanted(student_.poseCount(), 3);
    for (int pose = 0; pose < student_.poseCount(); ++pose) wanted.row(pose) = lacks[pose].cast<double>();
    for (int a = 0; a < count; ++a) {
        for (int b = 0; b < count; ++b) normal(b, a) = overlaps_(offsets[b].first, offsets[a].first);
        const double reach = pupil.reachOf(joints_[offsets[a].first]);
        normal(a, a) += ridge_ + 0.02 * normal(a, a) * (1 / (reach * reach) - 1);
    }
    const Eigen::LDLT<Eigen::MatrixXd> factors(normal);
    Eigen::VectorXd pull(count);
    for (int axis = 0; axis < 3; ++axis) {
        for (int a = 0; a < count; ++a) pull[a] = shares_.col(offsets[a].first).dot(wanted.col(axis));
        const Eigen::VectorXd solved = factors.solve(pull);
        for (int a = 0; a < count; ++a) offsets[a].second[axis] = static_cast<float>(solved[a]);
    }
    // What is too small to see fades out, which keeps the shapes sparse.
    const float unseen = 2e-4f * student_.body.size;
    for (auto& [corrective, offset] : offsets) offset *= smoothStep(unseen, 2 * unseen, offset.norm());
    std::erase_if(offsets, [](const auto& each) { return !(each.second.squaredNorm() > 0); });
    return offsets;
}

} // namespace marrow::flesh

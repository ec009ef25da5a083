#include "core/model/correctives.h"

#include "core/geometry/clusters.h"

#include <Eigen/Cholesky>
#include <set>

namespace marrow {

PoseSpace::PoseSpace(const Skeleton& skeleton, std::span<const Corrective> correctives) {
    std::vector<Pose> poses;
    DisjointSets related(countOf(correctives));
    std::vector<int> user(skeleton.joints.size(), -1);
    for (int index = 0; index < countOf(correctives); ++index) {
        auto& key = keys_.emplace_back();
        Pose& pose = poses.emplace_back();
        for (const auto& [name, rotation] : correctives[index].pose) {
            const int joint = skeleton.find(name);
            if (joint < 0) continue;
            key.emplace_back(joint, rotation);
            pose.resize(std::max(countOf(pose), joint + 1));
            pose[joint].rotation = rotation;
            if (user[joint] >= 0) related.join(user[joint], index);
            user[joint] = index;
        }
    }
    const Pieces sets = std::move(related).numbered();
    families_.resize(sets.count);
    for (int index = 0; index < countOf(correctives); ++index) families_[sets.ofVertex[index]].members.push_back(index);
    for (auto& [members, mixing] : families_) {
        const int count = countOf(members);
        Eigen::MatrixXd overlaps(count, count);
        for (int column = 0; column < count; ++column)
            for (int row = 0; row < count; ++row) overlaps(row, column) = cone(members[row], poses[members[column]]);
        const Eigen::LDLT<Eigen::MatrixXd> normal(overlaps.transpose().lazyProduct(overlaps) +
                                                  1e-5 * Eigen::MatrixXd::Identity(count, count));
        mixing.resize(count, count);
        for (int row = 0; row < count; ++row) mixing.col(row) = normal.solve(Eigen::VectorXd(overlaps.row(row)));
    }
}

std::vector<float> PoseSpace::shares(const Pose& pose) const {
    std::vector<float> result(keys_.size());
    for (const auto& [members, mixing] : families_) {
        Eigen::VectorXd mixed = Eigen::VectorXd::Zero(countOf(members));
        for (int member = 0; member < countOf(members); ++member)
            mixed += cone(members[member], pose) * mixing.col(member);
        for (int member = 0; member < countOf(members); ++member)
            result[members[member]] = mixed[member] < 1e-3 ? 0 : static_cast<float>(std::min(mixed[member], 1.0));
    }
    return result;
}

double PoseSpace::cone(int corrective, const Pose& pose) const {
    double apart = 0, fromRest = 0;
    for (const auto& [joint, rotation] : keys_[corrective]) {
        apart += std::pow(rotation.angularDistance(joint < countOf(pose) ? pose[joint].rotation : Quat::Identity()), 2);
        fromRest += std::pow(rotation.angularDistance(Quat::Identity()), 2);
    }
    return fromRest > 0 ? std::max(0.0, 1 - std::sqrt(apart / fromRest)) : 0;
}

Rig withoutCorrectives(Rig rig, const std::function<bool(const Corrective&)>& unwanted) {
    std::set<std::string> names;
    for (const Corrective& corrective : rig.correctives)
        if (unwanted(corrective)) names.insert(corrective.morphTarget);
    if (names.empty()) return rig;
    Scene scene = *rig.scene;
    const auto goes = [&](const MorphTarget& target) { return names.contains(target.name); };
    for (auto& shared : rig.clips) {
        if (shared->morphTracks.empty()) continue;
        Clip clip = *shared;
        std::erase_if(clip.morphTracks, [&](const MorphTrack& track) {
            return goes(scene.meshes[track.mesh].morphTargets[track.target]);
        });
        for (MorphTrack& track : clip.morphTracks) {
            const auto& targets = scene.meshes[track.mesh].morphTargets;
            track.target -= static_cast<int>(std::count_if(targets.begin(), targets.begin() + track.target, goes));
        }
        shared = std::make_shared<Clip>(std::move(clip));
    }
    for (Mesh& mesh : scene.meshes) std::erase_if(mesh.morphTargets, goes);
    std::erase_if(rig.correctives, [&](const Corrective& each) { return names.contains(each.morphTarget); });
    rig.scene = std::make_shared<Scene>(std::move(scene));
    return rig;
}

} // namespace marrow

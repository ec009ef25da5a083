#include "core/rigging/flesh/enveloping.h"

#include "core/model/helpers.h"

#include <Eigen/Cholesky>

namespace marrow::flesh {

EnvelopeFit::EnvelopeFit(const Student& student, float ridge) : student_(student), ridge_(ridge) {
    const Body& body = student.body;
    int columns = 0;
    for (const Member& member : body.members) first_.push_back(columns), columns += member.bends ? 4 : 0;
    for (int axis = 0; axis < 3; ++axis) {
        entries_[axis].resize(student.poseCount(), columns);
        for (int joint = 0; joint < body.skeleton.size(); ++joint)
            for (int pose = 0; body.members[joint].bends && pose < student.poseCount(); ++pose) {
                const Quat turned =
                    turnInModel(body.skeleton.joints[joint], student.lessons.poses[pose][joint].rotation);
                entries_[axis].row(pose).segment<4>(first_[joint]) = entriesOf(turned).row(axis).cast<double>();
            }
        overlaps_[axis] = entries_[axis].transpose().lazyProduct(entries_[axis]);
    }
}

void EnvelopeFit::fit(const Pupil& pupil, std::span<int> joints, std::span<float> weights) const {
    // The joints that turn far and lie near come first. Each fades as the first one that is left out catches up.
    std::vector<std::pair<float, Reach>> ranked;
    for (const Reach& reach : pupil.reaches) {
        const Member& member = student_.body.members[reach.joint];
        const float distance = (student_.body.mesh.positions[pupil.place] - member.bone.head).norm();
        const auto turning =
            static_cast<float>(std::sqrt(overlaps_[0](first_[reach.joint] + 3, first_[reach.joint] + 3)));
        ranked.emplace_back(reach.share * std::sqrt(turning) / (distance + 0.02f * student_.body.size), reach);
    }
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.first; });
    const float leftOut = ranked.size() > joints.size() ? ranked[joints.size()].first : 0;
    std::erase_if(ranked, [&](const auto& each) { return !(each.first > 1.001f * leftOut); });
    if (ranked.empty()) return;

    const auto lacks = student_.lacks(pupil);
    const int count = 4 * countOf(ranked);
    const auto columnOf = [&](int unknown) { return first_[ranked[unknown / 4].second.joint] + unknown % 4; };
    Eigen::MatrixXd normal(count, count);
    Eigen::VectorXd pull(count), wanted(student_.poseCount());
    for (int axis = 0; axis < 3; ++axis) {
        for (int pose = 0; pose < student_.poseCount(); ++pose) wanted[pose] = lacks[pose][axis];
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < count; ++b) normal(b, a) = overlaps_[axis](columnOf(b), columnOf(a));
            const auto& [rank, reach] = ranked[a / 4];
            const double share = reach.share * std::min(3 * (1 - leftOut / rank), 1.0f);
            normal(a, a) += ridge_ + 0.05 * normal(a, a) * (1 / (share * share) - 1);
            pull[a] = entries_[axis].col(columnOf(a)).dot(wanted);
        }
        const Eigen::VectorXd solved = Eigen::LDLT<Eigen::MatrixXd>(normal).solve(pull);
        for (int a = 0; a < count; ++a) weights[3 * a + axis] = static_cast<float>(solved[a]);
    }
    for (size_t slot = 0; slot < ranked.size(); ++slot) joints[slot] = ranked[slot].second.joint;
}

} // namespace marrow::flesh

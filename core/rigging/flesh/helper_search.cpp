#include "core/rigging/flesh/helper_search.h"

#include "core/base/parallel.h"
#include "core/model/helpers.h"

#include <Eigen/Cholesky>

namespace marrow::flesh {
namespace {

/// A sample that a helper moves, and how far it then is from its targets.
struct Moved {
    Vec3 rest;
    float weight;
    std::vector<Vec3> misses;
};

/// The rule whose response takes away most of the misses. It is linear in the response, so one solve finds it.
HelperRule improved(const Student& student, int parent, HelperRule rule, std::span<const Moved> moved) {
    const Joint& joint = student.skeleton.joints[parent];
    Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(16, 16);
    Eigen::VectorXd pull = Eigen::VectorXd::Zero(16);
    float mass = 1e-6f, spread = 0;
    Vec3 lever = Vec3::Zero();
    for (const auto& [rest, weight, misses] : moved) {
        mass += weight * weight;
        lever += weight * weight * (rest - joint.position);
        spread += weight * weight * (rest - joint.position).squaredNorm();
    }
    for (int pose = 0; pose < student.poseCount(); ++pose) {
        const Quat turned = turnInModel(joint, student.lessons.poses[pose][parent].rotation);
        const Mat3 held = heldBack(turned, rule.hold).toRotationMatrix(),
                   outer = student.movesOf(parent)[pose].linear();
        const Mat3 both = outer * held;
        Vec4 slope = Vec4::Zero();
        for (const auto& [rest, weight, misses] : moved) {
            slope.head<3>() += weight * misses[pose];
            slope.w() += weight * misses[pose].dot(both * (rest - joint.position));
        }
        slope.head<3>() = (outer.transpose() * slope.head<3>()).eval();
        Eigen::Matrix4f curvature;
        curvature << mass * Mat3::Identity(), held * lever, (held * lever).transpose(), spread;
        const Vec4 features = turnFeatures(turned);
        for (int a = 0; a < 4; ++a) {
            pull.segment<4>(4 * a) += (features[a] * slope).cast<double>();
            for (int b = 0; b < 4; ++b)
                normal.block<4, 4>(4 * a, 4 * b) += (features[a] * features[b] * curvature).cast<double>();
        }
    }
    for (int entry = 0; entry < 16; ++entry) { // Turns that no lesson shows get no response.
        const double ridge = 1e-3 * student.poseCount() * (entry % 4 == 3 ? spread + 1e-12 : mass);
        normal(entry, entry) += ridge;
        pull[entry] -= ridge * rule.response(entry);
    }
    const Eigen::VectorXd step = Eigen::LDLT<Eigen::MatrixXd>(normal).solve(pull);
    for (int entry = 0; entry < 16 && step.allFinite(); ++entry)
        rule.response(entry) += static_cast<float>(step[entry]);
    return rule;
}

struct Proposal {
    int parent;
    HelperRule first, rule;
    float gain = 0;
    bool fresh = false;
};

/// Blends the helper into the samples as they stand, which is much cheaper than fitting all their weights again.
void appraise(const Student& student, std::span<const std::vector<Vec3>> present, Proposal& proposal) {
    constexpr int rounds = 4;
    proposal.rule = proposal.first, proposal.fresh = true;
    for (int round = 0; round < rounds; ++round) {
        const auto moves = student.movesOf(proposal.parent, proposal.rule);
        std::vector<Moved> moved;
        std::vector<Vec3> ways(moves.size());
        proposal.gain = 0;
        for (size_t sample = 0; sample < present.size(); ++sample) {
            const Pupil& pupil = student.samples[sample];
            const float reach = pupil.reachOf(proposal.parent);
            if (reach < 0.3f) continue;
            const Vec3& rest = student.body.mesh.positions[pupil.place];
            float along = 0, length = student.doubt() / (reach * reach);
            for (size_t pose = 0; pose < moves.size(); ++pose) {
                ways[pose] = moves[pose] * rest - present[sample][pose];
                along += ways[pose].dot(pupil.targets[pose] - present[sample][pose]);
                length += ways[pose].squaredNorm();
            }
            const float weight = std::min(along / length, 0.8f);
            if (weight <= 0) continue;
            proposal.gain += weight * (2 * along - weight * length);
            Moved& each = moved.emplace_back(Moved{rest, weight, pupil.targets});
            for (size_t pose = 0; pose < moves.size(); ++pose)
                each.misses[pose] -= present[sample][pose] + weight * ways[pose];
        }
        if (round + 1 < rounds) proposal.rule = improved(student, proposal.parent, proposal.rule, moved);
    }
}

/// One that stays halfway and swells, and one on either bone that does.
std::vector<Proposal> proposalsFor(const Body& body) {
    std::vector<Proposal> proposals;
    for (int joint = 0; joint < body.skeleton.size(); ++joint)
        for (const float hold : {0.5f, 1.0f, 0.0f}) {
            if (!body.members[joint].bends || body.members[joint].ownerAbove < 0) continue;
            HelperRule rule{hold};
            rule.response(3, 3) = 0.3f;
            proposals.push_back({joint, rule, rule});
        }
    return proposals;
}

void refitSamples(Student& student, int parent) {
    parallelFor(countOf(student.samples), 64, [&](int sample) {
        if (student.samples[sample].reachOf(parent) > 0) student.fitRow(student.samples[sample]);
    });
}

void polish(Student& student, int helper) {
    const Joint& joint = student.skeleton.joints[helper];
    std::vector<Moved> moved;
    for (const Pupil& pupil : student.samples) {
        const auto own = std::ranges::find(pupil.row, helper, &Influence::joint);
        if (own == pupil.row.end()) continue;
        Moved& each =
            moved.emplace_back(Moved{student.body.mesh.positions[pupil.place], own->weight, student.blended(pupil)});
        for (size_t pose = 0; pose < each.misses.size(); ++pose)
            each.misses[pose] = pupil.targets[pose] - each.misses[pose];
    }
    student.setRule(helper, improved(student, joint.parent, *joint.helper, moved));
    refitSamples(student, joint.parent);
}

} // namespace

Status addHelpers(Student& student, int most, const Progress& progress) {
    if (most <= 0) return Done{};
    auto proposals = proposalsFor(student.body);
    const float leastGain =
        static_cast<float>(student.poseCount() * countOf(student.samples)) * std::pow(2e-5f * student.body.size, 2.0f);
    std::vector<std::vector<Vec3>> present(student.samples.size());
    for (int added = 0; added < most && !proposals.empty(); ++added) {
        if (!progress.advance(0.8f * static_cast<float>(added) / static_cast<float>(most))) return cancelled();
        parallelFor(countOf(present), 128,
                    [&](int sample) { present[sample] = student.blended(student.samples[sample]); });
        if (added == 0)
            parallelFor(countOf(proposals), 1, [&](int index) { appraise(student, present, proposals[index]); });
        // A gain only falls as helpers are added, so just the one in the lead has to be known anew.
        auto best = std::ranges::max_element(proposals, {}, &Proposal::gain);
        for (; !best->fresh; best = std::ranges::max_element(proposals, {}, &Proposal::gain))
            appraise(student, present, *best);
        if (!(best->gain > leastGain)) break;
        const int parent = best->parent, helper = student.addHelper(parent, best->rule);
        proposals.erase(best);
        for (Proposal& other : proposals) other.fresh &= student.body.hops(other.parent, parent) > 2;
        refitSamples(student, parent);
        polish(student, helper);
    }
    for (int round = 0; round < 3; ++round) {
        if (!progress.advance(0.8f + 0.06f * static_cast<float>(round))) return cancelled();
        for (int helper = student.body.skeleton.size(); helper < student.skeleton.size(); ++helper)
            polish(student, helper);
    }
    return Done{};
}

} // namespace marrow::flesh

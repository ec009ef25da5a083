#include "training/humanoid/evaluation.h"

#include "core/base/must.h"
#include "core/geometry/weld.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/rigging/humanoid/locate.h"
#include "core/rigging/humanoid/orient.h"
#include "core/rigging/humanoid/views.h"
#include "training/humanoid/damage.h"
#include "training/humanoid/packs.h"
#include "training/humanoid/poses.h"

#include <numeric>

namespace marrow::humanoid {
namespace {

constexpr std::uint64_t unseenSeed = 0xe7a1'0000'0000'0001;

struct Tally {
    std::vector<float> values;

    void add(float value) { values.insert(std::ranges::upper_bound(values, value), value); }
    [[nodiscard]] double mean() const { return std::reduce(values.begin(), values.end(), 0.0) / countOf(values); }
    [[nodiscard]] double median() const {
        return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
    }
    [[nodiscard]] double percentBelow(float limit) const {
        return 100.0 * static_cast<double>(std::ranges::lower_bound(values, limit) - values.begin()) / countOf(values);
    }
    [[nodiscard]] std::string summary() const {
        if (values.empty()) return "none";
        return Message{"median %1, mean %2, worst %3, of %4"}
            .arg(median())
            .arg(mean())
            .arg(values.back())
            .arg(countOf(values))
            .text();
    }
};

/// Errors by joint, left and right together.
struct JointTallies {
    std::map<std::string, Tally> byRole;

    void add(const std::string& role, float error) {
        byRole[sideOf(role) == Side::Centre ? role : role.substr(0, role.size() - 2)].add(error);
    }
    [[nodiscard]] std::string medians() const {
        std::string text;
        for (const auto& [role, tally] : byRole) text += Message{" %1 %2"}.arg(role).arg(tally.median()).text();
        return text;
    }
};

template <class... Arguments>
std::string line(const std::string& pattern, const Arguments&... arguments) {
    Message message{pattern + "\n"};
    ((message = message.arg(arguments)), ...);
    return message.text();
}

Shape shapeOf(const TriangleMesh& mesh) {
    return must(buildShape(sceneOf(mesh, {})));
}

Skeleton locate(Networks& networks, const Shape& shape, const std::vector<Pin>& pins = {}) {
    return must(locateHumanoid(networks, shape, {.pins = pins})).skeleton;
}

float limbPercent(const Skeleton& found, const Skeleton& truth, float height) {
    return 100 * limbError(found, truth).value_or(NAN) / height;
}

/// The error of each joint that both skeletons have.
std::map<std::string, float> errorsOf(const Skeleton& found, const Skeleton& truth, float height) {
    std::map<std::string, float> errors;
    for (const Joint& joint : truth.joints)
        if (const int own = found.findRole(joint.role); own > 0)
            errors[joint.role] = 100 * (found.joints[own].position - joint.position).norm() / height;
    return errors;
}

float limbPercent(Networks& networks, const Puppet& puppet, float height) {
    Skeleton labelled = puppet.skeleton;
    for (Joint& joint : labelled.joints)
        if (joint.confidence == 0) joint.role.clear();
    return limbPercent(locate(networks, shapeOf(puppet.mesh)), labelled, height);
}

void tryHardships(Networks& networks, const Rig& rig, float height, Random& random,
                  std::map<std::string, Tally>& growth) {
    const Puppet rest = puppetOf(rig);
    const float before = limbPercent(networks, rest, height);
    for (const auto& [name, posture] :
         {std::pair{"walking", Posture::Walking}, {"arms down", Posture::ArmsDown}, {"sitting", Posture::Sitting}}) {
        Puppet moved = rest;
        applyPose(moved, randomPose(rest.skeleton, posture, random));
        growth[name].add(limbPercent(networks, moved, height) - before);
    }
    Puppet damaged = rest;
    damaged.mesh = weld(rest.mesh).mesh;
    tatter(damaged.mesh, random);
    growth["damaged"].add(limbPercent(networks, damaged, height) - before);
}

/// Pins the worst joint where the artist has it, and notes how the errors of the joints next to it change.
void tryPinning(Networks& networks, const Shape& shape, const Skeleton& found, const Skeleton& truth, Tally& change) {
    auto before = errorsOf(found, truth, shape.height());
    std::erase_if(before, [](const auto& entry) { return isFinger(entry.first); });
    const std::string worst =
        std::ranges::max_element(before, {}, [](const auto& entry) { return entry.second; })->first;
    const auto after = errorsOf(locate(networks, shape, {{worst, truth.joints[truth.findRole(worst)].position}}), truth,
                                shape.height());
    const auto measuredParent = [&](const std::string& role) {
        int joint = found.joints[found.findRole(role)].parent;
        while (joint > 0 && !before.contains(found.joints[joint].role)) joint = found.joints[joint].parent;
        return found.joints[joint].role;
    };
    for (const auto& [role, error] : before)
        if (measuredParent(role) == worst || measuredParent(worst) == role) change.add(after.at(role) - error);
}

/// `joints` holds each one's confidence and error.
std::string confidenceLines(std::vector<std::pair<float, float>> joints) {
    std::ranges::sort(joints);
    const auto large = [](const auto& joint) { return joint.second > 5; };
    std::string text =
        line("Errors above 5: %1, of which %2 are in the tenth of %3 body joints with the lowest confidence",
             std::ranges::count_if(joints, large),
             std::count_if(joints.begin(), joints.begin() + countOf(joints) / 10, large), countOf(joints));
    for (int quarter = 0; quarter < 4; ++quarter) {
        Tally confidence, errors;
        for (int joint = quarter * countOf(joints) / 4; joint < (quarter + 1) * countOf(joints) / 4; ++joint) {
            confidence.add(joints[joint].first);
            errors.add(joints[joint].second);
        }
        text += line("  mean confidence %1: %2% within 3", confidence.mean(), errors.percentBelow(3));
    }
    return text;
}

/// The paper's yardstick for a joint: the mean of the nearer half of the surface around it, across its bones.
float girthAt(const Shape& shape, const Skeleton& skeleton, int index) {
    const Joint& joint = skeleton.joints[index];
    Tally reaches;
    for (const Quat& frame : {joint.orientation, skeleton.joints[joint.parent].orientation})
        for (int spoke = 0; spoke < 16; ++spoke)
            if (const auto hit =
                    shape.rays.firstHit({joint.position, frame * turn(Vec3::UnitY(), spoke * pi / 8) * Vec3::UnitX()}))
                reaches.add(hit->distance);
    if (reaches.values.size() < 2) return joint.parent > 0 ? girthAt(shape, skeleton, joint.parent) : shape.volume.cell;
    reaches.values.resize(reaches.values.size() / 2);
    return static_cast<float>(reaches.mean());
}

} // namespace

Result<std::string> judgeBody(Networks& networks, const Cast&, const Path& data, bool thorough) {
    std::string text;
    Tally realistic, stylised, artists;
    std::map<std::string, Tally> growth;
    std::vector<std::pair<float, float>> joints;
    Tally all, pinning;
    JointTallies byJoint;
    Random random(unseenSeed);
    for (const auto& [file, rig] : must(readHumanoids(data, Split::Validation, Collection::Packs))) {
        const Shape shape = must(buildShape(*rig.scene));
        const Skeleton found = locate(networks, shape);
        const float error = limbPercent(found, rig.skeleton, shape.height());
        (file.realistic ? realistic : stylised).add(error);
        all.add(error);
        if (!thorough) continue;
        text += line("  %1 %2", file.name(), error);
        for (const auto& [role, distance] : errorsOf(found, rig.skeleton, shape.height()))
            if (!isFinger(role)) {
                joints.emplace_back(found.joints[found.findRole(role)].confidence, distance);
                byJoint.add(role, distance);
            }
        tryHardships(networks, rig, shape.height(), random, growth);
        tryPinning(networks, shape, found, rig.skeleton, pinning);
    }
    for (const auto& [file, rig] : must(readHumanoids(data, Split::Validation, Collection::Artists))) {
        const Shape shape = must(buildShape(*rig.scene));
        artists.add(limbPercent(locate(networks, shape), rig.skeleton, shape.height()));
    }
    text += line("Limb error, all: %1\n  realistic: %2\n  stylised: %3", all.summary(), realistic.summary(),
                 stylised.summary());
    text += line("  and on single artists' rigs, model-labelled: %1", artists.summary());
    if (!thorough) return text;
    text += line("Median by joint:%1", byJoint.medians());
    for (const auto& [name, tally] : growth)
        text += line("Growth when %1: %2; %3% under 1", name, tally.summary(), tally.percentBelow(1));
    return text + line("Change beside a pinned joint: %1", pinning.summary()) + confidenceLines(joints);
}

Result<std::string> judgeHands(Networks& networks, const Cast& cast, const Path& data, bool thorough) {
    std::array<Tally, 2> errors, inGirths; // Body, then fingers.
    Tally withoutNormals, artists;
    JointTallies byJoint;
    int missed = 0;
    Random random(unseenSeed);
    for (int body = 0; body < (thorough ? 60 : 8); ++body) {
        const Puppet puppet = cast.jitteredBody(random);
        Shape shape = shapeOf(puppet.mesh);
        const auto asMakeHuman = [&] {
            return must(locateHumanoid(networks, shape, {.respaceSpine = false})).skeleton;
        };
        const Skeleton found = asMakeHuman();
        missed += puppet.skeleton.size() - found.size();
        for (const auto& [role, error] : errorsOf(found, puppet.skeleton, shape.height())) {
            errors[isFinger(role)].add(error);
            if (!isFinger(role)) byJoint.add(role, error);
            inGirths[isFinger(role)].add(error / 100 * shape.height() /
                                         girthAt(shape, puppet.skeleton, puppet.skeleton.findRole(role)));
        }
        std::ranges::fill(shape.samples.normals, Vec3::Zero());
        for (const auto& [role, error] :
             errorsOf(thorough ? asMakeHuman() : Skeleton{}, puppet.skeleton, shape.height()))
            if (!isFinger(role)) withoutNormals.add(error);
    }
    std::string text = line("Generated bodies: MPJPE %1 for the body, %2 for the fingers; %3 finger joints not found",
                            errors[0].mean(), errors[1].mean(), missed);
    if (!thorough) return text;
    text += line("  median by joint:%1", byJoint.medians());
    text += line("  with no normals for the body network: %1 for the body", withoutNormals.mean());
    for (const float factor : {0.1f, 0.25f, 0.5f, 1.0f})
        text += line("  PCJ at %1: %2% body, %3% fingers", factor, inGirths[0].percentBelow(factor),
                     inGirths[1].percentBelow(factor));
    for (const auto& [file, rig] : must(readHumanoids(data, Split::Validation, Collection::Packs))) {
        const Shape shape = must(buildShape(*rig.scene));
        const Skeleton found = locate(networks, shape);
        Tally own;
        for (const auto& [role, error] : errorsOf(found, rig.skeleton, shape.height()))
            if (isFinger(role)) own.add(error);
        const auto fingerJoints = [](const Skeleton& skeleton) {
            return std::ranges::count_if(
                skeleton.joints, [](const Joint& joint) { return isFinger(joint.role) && joint.carriesWeight(); });
        };
        text += line("  %1: %2 finger joints, the artist %3; error %4", file.name(), fingerJoints(found),
                     fingerJoints(rig.skeleton), own.summary());
        if (!own.values.empty()) artists.add(static_cast<float>(own.mean()));
    }
    return text + line("Finger error on the validation rigs: %1", artists.summary());
}

Result<std::string> judgeStance(Networks& networks, const Cast&, const Path& data, bool thorough) {
    std::string text;
    Tally angles, growth;
    int characters = 0, rightKinds = 0;
    const auto judgeKind = [&](const std::string& name, const Shape& shape, bool humanoid) {
        const Stance stance = must(standHumanoid(networks, shape));
        ++characters;
        rightKinds += (stance.likeness > 0.5f) == humanoid;
        if (std::abs(stance.likeness - humanoid) > 0.1f || stance.alive < 0.8f)
            text += line("  %1 has a likeness of %2, and %3 of being alive", name, stance.likeness, stance.alive);
    };
    Random random(unseenSeed);
    for (const auto& [file, rig] : must(readHumanoids(data, Split::Validation, Collection::Packs))) {
        const Shape shape = must(buildShape(*rig.scene)), light = must(buildShape(*rig.scene, {.maxCells = 1000}));
        judgeKind(file.name(), shape, true);
        if (!thorough) continue;
        const float before = limbPercent(locate(networks, shape), rig.skeleton, shape.height());
        std::vector<Mat3> placements = axisPlacements();
        for (int tilt = 0; tilt < 6; ++tilt) placements.push_back(random.rotation().toRotationMatrix());
        for (const Mat3& placement : placements) {
            const Affine residue(
                Mat3(must(standHumanoid(networks, transformed(light, Affine(placement)))).upright * placement));
            angles.add(Quat(residue.linear()).angularDistance(Quat::Identity()) * 180 / pi);
            growth.add(residue.matrix().isIdentity(0)
                           ? 0
                           : limbPercent(locate(networks, transformed(shape, residue)),
                                         transformed(rig.skeleton, residue), shape.height()) -
                                 before);
        }
    }
    for (const auto& [file, rig] :
         must(readCharacters(data, {{Split::Validation}, BodyKind::Creature, Collection::Packs})))
        judgeKind(file.name(), must(buildShape(*rig.scene, {.maxCells = 1000})), false);
    text += line("The kind is right for %1 of %2", rightKinds, characters);
    if (!thorough) return text;
    return text +
           line("Stood within 15 degrees in %1% of runs; the angle: %2\nGrowth of the limb error: %3; %4% under 0.3",
                angles.percentBelow(15), angles.summary(), growth.summary(), growth.percentBelow(0.3f));
}

} // namespace marrow::humanoid

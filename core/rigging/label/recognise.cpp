#include "core/rigging/label/recognise.h"

#include "core/neural/networks.h"

namespace marrow::label {
namespace {

struct Opinion {
    Evidence evidence;
    float humanoid = 0; ///< The chance that the rig is one.
};

Result<Opinion> askNetwork(Networks& networks, const Tree& tree, const Mat3& turn, std::span<const Flesh> flesh) {
    const Features features = featuresOf(tree, turn, flesh);
    const auto outputs = networks.run(networkName, batchOf(std::span(&features, 1)));
    if (!outputs) return outputs.error();
    Opinion opinion{Evidence(tree.joints.size()), outputs->at("humanoid").values[0]};
    const auto& parts = outputs->at("parts").values;
    for (int joint = 0, row = 0; joint < tree.size(); ++joint) {
        Scores& scores = opinion.evidence[joint];
        if (row < countOf(features.joints) && features.joints[row] == joint) {
            std::copy_n(parts.begin() + row++ * partCount, partCount, scores.values.begin());
            continue;
        }
        // A twig that the network did not see carries on its parent's chain, if that is of a kind that repeats.
        const Part above = tree.parent(joint) < 0 ? Part::Other : opinion.evidence[tree.parent(joint)].best();
        scores[above >= Part::Limb || above == Part::Finger || above == Part::Thumb ? above : Part::Other] = 1;
    }
    return opinion;
}

/// A clear name overrules the network, but leaves enough of its view for the rules of anatomy to overrule the name.
Evidence combined(Evidence evidence, const Evidence& names) {
    constexpr float doubt = 0.02f, sway = 150;
    for (size_t joint = 0; joint < evidence.size(); ++joint) {
        float total = 0;
        for (int part = 0; part < partCount; ++part) {
            float& score = evidence[joint].values[part];
            total += score += (score + doubt) * sway * names[joint].values[part] * names[joint].values[part];
        }
        for (float& score : evidence[joint].values) score /= total;
    }
    return evidence;
}

bool hasArmsAndLegs(const Roles& roles) {
    return std::ranges::all_of(std::array{"lowerarm_l", "lowerarm_r", "calf_l", "calf_r"},
                               [&](const char* role) { return std::ranges::find(roles, role) != roles.end(); });
}

/// The turn that stands a body upright and facing +Z, unless it nearly is. The network then takes a second look, since
/// most of its training was in that placement.
std::optional<Mat3> uprightTurn(const Facing& facing) {
    if (facing.up.y() > 0.9f && facing.left.x() > 0.9f) return {};
    Mat3 upright;
    upright << facing.left.transpose(), facing.up.transpose(), facing.forward().transpose();
    return upright;
}

Result<std::optional<Humanoid>> asHumanoid(Networks& networks, const Tree& tree, const Evidence& firstLook,
                                           const Evidence& names) {
    auto found = humanoidRoles(tree, combined(firstLook, names));
    const auto turn = found ? uprightTurn(found->facing) : std::nullopt;
    if (!turn) return found;
    const auto again = askNetwork(networks, tree, *turn, {});
    if (!again) return again.error();
    return humanoidRoles(tree, combined(again->evidence, names));
}

Result<Creature> asCreature(Networks& networks, const Tree& tree, const Evidence& names) {
    const auto flesh = fleshOf(tree.rig);
    const auto look = [&](const Mat3& turn) -> Result<Creature> {
        const auto opinion = askNetwork(networks, tree, turn, flesh);
        if (!opinion) return opinion.error();
        return creatureRoles(tree, combined(forCreature(opinion->evidence), forCreature(names)));
    };
    auto found = look(Mat3::Identity());
    const auto turn = found ? uprightTurn(found->facing) : std::nullopt;
    return turn ? look(*turn) : found;
}

} // namespace

bool namesSettle(const Tree& tree, const Evidence& names, const Humanoid& found) {
    if (!found.stands || !hasArmsAndLegs(found.roles)) return false;
    const auto jointOf = [&](const std::string& role) {
        const auto at = std::ranges::find(found.roles, role);
        return at == found.roles.end() ? -1 : static_cast<int>(at - found.roles.begin());
    };
    for (const auto& [role, part] : {std::pair{"pelvis", Part::Pelvis}, {"head", Part::Head}})
        if (jointOf(role) < 0 || names[jointOf(role)][part] < 0.8f) return false;
    // A hand or a foot with a name that we do not know.
    for (const std::string side : {"_l", "_r"})
        for (const auto& [bone, next] : {std::pair{"lowerarm", "hand"}, {"calf", "foot"}})
            for (const int child : tree.children[jointOf(bone + side)])
                if (jointOf(next + side) < 0 && names[child][names[child].best()] == 0) return false;
    return true;
}

Recognised recogniseByNames(const Tree& tree, const Evidence& names) {
    if (const auto found = humanoidRoles(tree, names); found && (found->stands || !hasArmsAndLegs(found->roles)))
        return {BodyKind::Humanoid, found->roles};
    return {BodyKind::Unknown, creatureRoles(tree, forCreature(names)).roles};
}

Result<Recognised> recogniseByNetwork(Networks& networks, const Tree& tree, const Evidence& names) {
    const auto opinion = askNetwork(networks, tree, Mat3::Identity(), {});
    if (!opinion) return opinion.error();
    const auto named = humanoidRoles(tree, names);
    const bool namedAsAnimal = !named && std::ranges::count(names, Part::Limb, &Scores::best) >= 4;
    if (!namedAsAnimal && opinion->humanoid > (named && named->stands ? 0.02f : 0.5f)) {
        const auto humanoid = asHumanoid(networks, tree, opinion->evidence, names);
        if (!humanoid) return humanoid.error();
        if (*humanoid) return Recognised{BodyKind::Humanoid, (*humanoid)->roles};
    }
    const auto creature = asCreature(networks, tree, names);
    if (!creature) return creature.error();
    return Recognised{BodyKind::Creature, creature->roles};
}

} // namespace marrow::label

#include "core/rigging/label/names.h"
#include "core/rigging/label/roles.h"

namespace marrow::label {
namespace {

using enum Part;

constexpr float leastScore = 0.2f; ///< Below this, a part of a limb is taken to be absent.

/// The joint for each part of a limb, from the top down; -1 for an absent one. The first is always there.
using Joints = std::vector<int>;
using Pair = std::array<Joints, 2>;

const std::vector<Part> armParts{UpperArm, LowerArm, Hand}, legParts{Thigh, Calf, Foot, Ball};

/// The best-scoring run of `parts` down the hierarchy, over the joints that are `free`. Empty if there is none.
Joints bestLimb(const Tree& tree, const Evidence& evidence, const std::vector<Part>& parts,
                const std::vector<bool>& free) {
    struct Run {
        float score = 0;
        std::array<int, 4> joints{-1, -1, -1, -1};
    };
    // For each joint, the best run strictly below it that starts with each part.
    std::vector<std::array<Run, 4>> below(evidence.size());
    Run best;
    for (int joint = tree.size() - 1; joint >= 0; --joint) {
        std::array<Run, 4> runs = below[joint];
        for (int part = 0; part < countOf(parts) && free[joint]; ++part) {
            const float gain = evidence[joint][parts[part]] - (part == 0 ? leastScore / 10 : leastScore);
            if (gain <= 0) continue;
            Run run;
            for (int next = part + 1; next < countOf(parts); ++next)
                if (below[joint][next].score > run.score) run = below[joint][next];
            run.score += gain;
            run.joints[part] = joint;
            if (run.score >= runs[part].score) runs[part] = run;
        }
        if (runs[0].score >= best.score) best = runs[0];
        for (int part = 0; part < countOf(parts) && tree.parent(joint) >= 0; ++part)
            if (Run& kept = below[tree.parent(joint)][part]; runs[part].score >= kept.score) kept = runs[part];
    }
    return best.score > 0 ? Joints(best.joints.begin(), best.joints.begin() + countOf(parts)) : Joints{};
}

int lowestOf(const Joints& limb) {
    return *std::find_if(limb.rbegin(), limb.rend(), [](int joint) { return joint >= 0; });
}

/// Two limbs that share no joint. What is in or above them stops being `free` for other limbs.
std::optional<Pair> bestPair(const Tree& tree, const Evidence& evidence, const std::vector<Part>& parts,
                             std::vector<bool>& free) {
    Pair pair;
    for (Joints& limb : pair) {
        limb = bestLimb(tree, evidence, parts, free);
        if (limb.empty()) return {};
        for (int joint = limb[0]; joint < tree.size(); ++joint)
            if (tree.under(joint, limb[0])) free[joint] = false;
        for (const int joint : tree.pathDownTo(limb[0], -1)) free[joint] = false;
    }
    return pair;
}

/// Fills in the parts that hang from somewhere else, as a foot that is its own IK target does.
void findDetached(const Tree& tree, const Evidence& evidence, const std::vector<Part>& parts, Pair& pair) {
    for (int part = 1; part < countOf(parts); ++part)
        for (int which = 0; which < 2; ++which) {
            Joints& limb = pair[which];
            const int above = limb[part - 1], twin = pair[1 - which][part - 1];
            if (limb[part] >= 0 || above < 0 || twin < 0) continue;
            float best = 0.5f;
            for (int joint = 0; joint < tree.size(); ++joint) {
                const bool used = std::ranges::count(pair[0], joint) + std::ranges::count(pair[1], joint) > 0;
                if (used || evidence[joint][parts[part]] <= best ||
                    tree.distance(joint, above) >= tree.distance(joint, twin))
                    continue;
                best = evidence[joint][parts[part]];
                limb[part] = joint;
            }
        }
}

struct Body {
    Pair arms, legs; ///< Left, then right, once `face` has run.
    int head = -1, pelvis = -1;

    [[nodiscard]] bool inLimb(const Tree& tree, int joint) const {
        for (const Pair* pair : {&arms, &legs})
            for (const Joints& limb : *pair)
                if (tree.under(joint, limb[0]) || std::ranges::count(limb, joint) > 0) return true;
        return false;
    }
};

int findHead(const Tree& tree, const Evidence& evidence, const Body& body) {
    int head = -1;
    float best = leastScore / 10;
    for (int joint = 0; joint < tree.size(); ++joint) {
        // Among equals the highest in the hierarchy wins, unless it is the first of two that are both called neck.
        const bool lastNeck = tree.parent(joint) == head && head >= 0 && evidence[head].best() == Neck;
        if (evidence[joint][Head] + (lastNeck ? 1e-4f : 0) <= best || body.inLimb(tree, joint)) continue;
        best = evidence[joint][Head];
        head = joint;
    }
    return head;
}

/// The joint that scores as the pelvis; failing that, the lowest joint of the trunk.
int findPelvis(const Tree& tree, const Evidence& evidence, const Body& body) {
    int pelvis = -1;
    float best = leastScore;
    for (int joint = 0; joint < tree.size(); ++joint) {
        const float score = evidence[joint][Pelvis] * (tree.under(body.head, joint) ? 1 : 0.7f);
        if (score <= best || tree.under(joint, body.head) || body.inLimb(tree, joint)) continue;
        best = score;
        pelvis = joint;
    }
    if (pelvis >= 0) return pelvis;
    for (const int joint : tree.pathDownTo(body.head, -1))
        if (!tree.weightless(joint) && evidence[joint].best() != Control) return joint;
    return -1;
}

/// How far the lowest part of the mesh lies along `forward` from `ankles`, in shares of the body's size.
float soleOffset(const Scene& scene, const Facing& facing, const Vec3& ankles) {
    float floor = std::numeric_limits<float>::max();
    for (const Mesh& mesh : scene.meshes)
        for (const Vec3& point : mesh.positions) floor = std::min(floor, facing.up.dot(point));
    float ahead = 0, behind = 0;
    for (const Mesh& mesh : scene.meshes)
        for (const Vec3& point : mesh.positions) {
            if (facing.up.dot(point) > floor + 0.04f * facing.size) continue;
            ahead = std::max(ahead, facing.forward().dot(point - ankles));
            behind = std::min(behind, facing.forward().dot(point - ankles));
        }
    return (ahead + behind) / 2 / facing.size;
}

/// Positive if the body faces as `facing` says, and negative if the other way. Toes count most, and names are only one
/// voice among several, since some rigs are named as they look from the front.
float facingVote(const Tree& tree, const Body& body, const Facing& facing) {
    const auto lean = [&](const Vec3& offset, float full) {
        return std::clamp(facing.forward().dot(offset) / (full * facing.size), -1.0f, 1.0f);
    };
    float vote = facing.forward().z();
    Vec3 ankles = Vec3::Zero();
    for (int which = 0; which < 2; ++which) {
        const Joints& leg = body.legs[which];
        if (leg[2] >= 0 && leg[3] >= 0) vote += 1.5f * lean(tree.at(leg[3]) - tree.at(leg[2]), 0.04f);
        if (leg[1] >= 0 && leg[2] >= 0)
            vote += 0.2f * lean(tree.at(leg[1]) - (tree.at(leg[0]) + tree.at(leg[2])) / 2, 0.02f);
        ankles += tree.at(leg[2] >= 0 ? leg[2] : lowestOf(leg)) / 2;
        for (const int joint : {leg[0], body.arms[which][0]})
            if (const Side named = sideInName(tree.joints[joint].name); named != Side::Centre)
                vote += (named == Side::Left) == (which == 0) ? 0.3f : -0.3f;
    }
    // A sole reaches forward of its ankle; of a knee or a hip that is much less sure.
    const float trust = body.legs[0][2] >= 0 ? 1.5f : 0.7f;
    return vote + trust * std::clamp(soleOffset(*tree.rig.scene, facing, ankles) / 0.025f, -1.0f, 1.0f);
}

/// Finds the body's directions, and puts its left limbs first.
Facing face(const Tree& tree, Body& body) {
    const auto across = [&](const Pair& pair) { return Vec3(tree.at(pair[0][0]) - tree.at(pair[1][0])); };
    if (across(body.arms).dot(across(body.legs)) < 0) std::swap(body.legs[0], body.legs[1]);
    const Vec3 feet = (tree.at(lowestOf(body.legs[0])) + tree.at(lowestOf(body.legs[1]))) / 2;
    const Vec3 ankles = body.legs[0][2] < 0 || body.legs[1][2] < 0
                            ? feet
                            : Vec3((tree.at(body.legs[0][2]) + tree.at(body.legs[1][2])) / 2);
    Facing facing{.left = (across(body.arms) + across(body.legs)).normalized(),
                  .middle = (tree.at(body.legs[0][0]) + tree.at(body.legs[1][0])) / 2};
    const Vec3 rising = tree.at(body.head) - ankles;
    facing.up = (rising - facing.left * rising.dot(facing.left)).normalized();
    facing.size = std::max(1.2f * rising.norm(), 1e-12f);
    if (facingVote(tree, body, facing) < 0) {
        facing.left = -facing.left;
        std::swap(body.arms[0], body.arms[1]);
        std::swap(body.legs[0], body.legs[1]);
    }
    return facing;
}

/// Splits the way from the pelvis to the head into spine and neck. Of a long spine, three joints are the standard ones.
void addTrunkRoles(const Tree& tree, const Evidence& evidence, const Body& body, Roles& roles) {
    const auto path = tree.pathDownTo(body.head, body.pelvis);
    int spines = countOf(path);
    float gain = 0, bestGain = 0;
    for (int index = countOf(path) - 1; index >= 0; --index) {
        gain += evidence[path[index]][Neck] - evidence[path[index]][Spine];
        if (gain > bestGain && evidence[path[index]][Neck] > leastScore) bestGain = gain, spines = index;
    }
    const std::array picks{spines / 5, spines < 4 ? 1 : 2 * spines / 3, std::max(2, spines - 1)};
    for (int index = 0; index < std::min(spines, 3); ++index) roles[path[picks[index]]] = numbered("spine", index + 1);
    for (int index = spines, necks = 0; index < countOf(path) && necks < 2; ++index)
        if (index == spines || evidence[path[index]].best() == Neck) roles[path[index]] = numbered("neck", ++necks);
}

/// The joint between the trunk and the arm; or one that hangs elsewhere, but lies on that side and is so called.
int clavicleOf(const Tree& tree, const Evidence& evidence, const Body& body, int which, const Roles& roles) {
    const int arm = body.arms[which][0], otherArm = body.arms[1 - which][0];
    int clavicle = -1;
    float best = leastScore;
    for (int joint = 0; joint < tree.size(); ++joint) {
        if (evidence[joint][Clavicle] <= leastScore || !roles[joint].empty() || tree.under(otherArm, joint) ||
            tree.under(body.head, joint) || body.inLimb(tree, joint))
            continue;
        const bool beside = tree.weighted(joint) && tree.distance(joint, arm) < tree.distance(joint, otherArm);
        const float score = evidence[joint][Clavicle] * (tree.under(arm, joint) ? 1 : beside ? 0.4f : 0);
        if (score > best) best = score, clavicle = joint;
    }
    return clavicle;
}

/// The twist joints of the bone from `top` to `bottom`, numbered away from the shoulder, wrist, hip or ankle.
void addTwistRoles(const Tree& tree, const Evidence& evidence, int top, int bottom, int numberedFrom, Roles& roles) {
    std::vector<int> twists;
    for (int joint = top + 1; joint < tree.size(); ++joint)
        if (roles[joint].empty() && tree.under(joint, top) && !tree.under(joint, bottom) &&
            (evidence[joint].best() == Twist || (tree.weighted(joint) && tree.under(bottom, joint))))
            twists.push_back(joint);
    std::ranges::stable_sort(twists, {}, [&](int joint) { return tree.distance(joint, numberedFrom); });
    const std::string bone = roles[top].substr(0, roles[top].size() - 2), side = roles[top].substr(bone.size());
    for (int index = 0; index < countOf(twists); ++index)
        roles[twists[index]] = numbered(bone + "_twist", index + 1) + side;
}

void addLimbRoles(const Tree& tree, const Evidence& evidence, const Joints& limb, std::span<const char* const> stems,
                  const std::string& side, Roles& roles) {
    for (int part = 0; part < countOf(limb); ++part)
        if (limb[part] >= 0) roles[limb[part]] = stems[part] + side;
    for (int part = 0; part < 2; ++part)
        if (limb[part] >= 0 && limb[part + 1] >= 0)
            addTwistRoles(tree, evidence, limb[part], limb[part + 1], limb[2 * part], roles);
}

bool stands(const Tree& tree, const Body& body, const Facing& facing) {
    const Vec3 trunk = (tree.at(body.head) - facing.middle).normalized();
    return std::ranges::all_of(body.legs, [&](const Joints& leg) {
        const int lowest = leg[2] >= 0 ? leg[2] : lowestOf(leg);
        return (tree.at(leg[0]) - tree.at(lowest)).normalized().dot(trunk) > 0.75f;
    });
}

} // namespace

std::optional<Humanoid> humanoidRoles(const Tree& tree, const Evidence& evidence) {
    std::vector<bool> free(evidence.size(), true);
    const auto legs = bestPair(tree, evidence, legParts, free), arms = bestPair(tree, evidence, armParts, free);
    if (!legs || !arms) return {};
    Body body{*arms, *legs};
    findDetached(tree, evidence, legParts, body.legs);
    findDetached(tree, evidence, armParts, body.arms);
    body.head = findHead(tree, evidence, body);
    if (body.head < 0) return {};
    body.pelvis = findPelvis(tree, evidence, body);

    Humanoid found{Roles(evidence.size()), face(tree, body)};
    found.stands = stands(tree, body, found.facing);
    Roles& roles = found.roles;
    addTrunkRoles(tree, evidence, body, roles);
    if (body.pelvis >= 0) roles[body.pelvis] = "pelvis";
    roles[body.head] = "head";
    for (int which = 0; which < 2; ++which) {
        const std::string side = which == 0 ? "_l" : "_r";
        addLimbRoles(tree, evidence, body.arms[which], std::array{"upperarm", "lowerarm", "hand"}, side, roles);
        addLimbRoles(tree, evidence, body.legs[which], std::array{"thigh", "calf", "foot", "ball"}, side, roles);
    }
    for (int which = 0; which < 2; ++which) {
        const std::string side = which == 0 ? "_l" : "_r";
        const Joints &arm = body.arms[which], &leg = body.legs[which];
        if (const int clavicle = clavicleOf(tree, evidence, body, which, roles); clavicle >= 0)
            roles[clavicle] = "clavicle" + side;
        if (arm[1] >= 0) addFingerRoles(tree, evidence, arm[1], arm[2], side, found.facing, roles);
        if (const int end = leg[3] < 0 ? -1 : endOf(tree, evidence, leg[3], roles); end >= 0)
            roles[end] = "ball_end" + side;
    }
    if (const int end = endOf(tree, evidence, body.head, roles); end >= 0) roles[end] = "head_end";
    addRootRole(tree, body.pelvis, roles);
    addAppendageRoles(tree, evidence, found.facing, roles);
    return found;
}

} // namespace marrow::label

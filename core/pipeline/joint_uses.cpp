#include "core/pipeline/joint_uses.h"

#include "core/model/asset.h"

namespace marrow {
namespace {

/// A name's words in lower case, each between spaces: " left hand ik " for "LeftHand_IK.001".
std::string wordsOf(const std::string& name) {
    std::string words = " ";
    bool afterSmall = false;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z', small = letter >= 'a' && letter <= 'z';
        if (!small && (!capital || afterSmall)) words += ' ';
        if (small || capital) words += static_cast<char>(letter | 0x20);
        afterSmall = small;
    }
    return words + ' ';
}

bool hasWord(const std::string& name, std::initializer_list<const char*> any) {
    const std::string words = wordsOf(name);
    return std::ranges::any_of(any, [&](const char* word) { return words.find(word) != std::string::npos; });
}

/// What its name and place make of a joint, given the kinds of those above it.
JointKind kindOf(const Skeleton& skeleton, const Joint& joint, bool leaf, const Shape& shape) {
    const float height = shape.volume.distance(joint.position);
    const bool aboveBody = joint.parent < 0 || skeleton.joints[joint.parent].kind == JointKind::Control;
    const bool onFloor = joint.position.y() < shape.bounds.min().y() + 0.005f * shape.height();
    if (hasWord(joint.name, {" ik ", " pole ", " target ", " ctrl ", " control ", " mch "}) ||
        isNamedAsSocket(joint.name) || joint.origin == stillOrigin || (aboveBody && !leaf && (height > 0 || onFloor)))
        return JointKind::Control;
    if (leaf && (hasWord(joint.name, {" end ", " nub ", " tip ", " site "}) || height > 0.01f * shape.longestSide()))
        return JointKind::End;
    return JointKind::Deform;
}

/// Whether `point` lies on a bone that has weight, as the helpers do that shadow a deforming skeleton.
bool liesOnWeightedBone(const Skeleton& skeleton, const Vec3& point, float reach) {
    return std::ranges::any_of(skeleton.joints, [&](const Joint& joint) {
        const Joint& start = joint.parent < 0 ? joint : skeleton.joints[joint.parent];
        return (joint.carriesWeight() && (joint.position - point).norm() < reach) ||
               (start.carriesWeight() && distanceToSegment(point, start.position, joint.position) < reach);
    });
}

} // namespace

bool isNamedAsSocket(const std::string& name) {
    return hasWord(name,
                   {" socket ", " attach ", " attachment ", " mount ", " slot ", " holder ", " prop ", " weapon "});
}

Skeleton withDeformingJoints(Skeleton skeleton, const Shape& shape) {
    const Skeleton given = skeleton;
    const auto children = childLists(skeleton);
    // Weights on only a few joints, such as a hat's on the head, say nothing of the others.
    const auto weighted = std::ranges::count_if(given.joints, &Joint::carriesWeight);
    const bool isBound = weighted > 3 || (weighted > 0 && 4 * weighted > given.size());
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const bool leaf = children[index].empty();
        if (joint.carriesWeight() || (weighted > 0 && joint.origin.empty()))
            continue; // Our own joints know their kind.
        const JointKind kind = kindOf(skeleton, joint, leaf, shape);
        if (!isBound) {
            joint.kind = kind;
            continue;
        }
        // A leaf counts only at the end of a chain that was missed. Elsewhere it is the tip that it seems to be.
        const bool endsMissedChain = joint.parent >= 0 && skeleton.joints[joint.parent].carriesWeight() &&
                                     !given.joints[joint.parent].carriesWeight();
        const Vec3 middle =
            leaf ? joint.position : Vec3((joint.position + given.joints[children[index][0]].position) / 2);
        if (leaf && endsMissedChain && kind == JointKind::End) joint.kind = kind;
        if (kind == JointKind::Deform && (!leaf || endsMissedChain) &&
            shape.volume.distance(middle) < 0.01f * shape.longestSide() &&
            !liesOnWeightedBone(given, middle, 0.003f * shape.longestSide()))
            joint.kind = kind;
    }
    // Weights that missed most of the bones, as those of a hat alone do, say nothing about the leaves either.
    if (const auto had = std::ranges::count_if(given.joints, &Joint::carriesWeight);
        had > 0 && std::ranges::count_if(skeleton.joints, &Joint::carriesWeight) > 2 * had)
        for (int index = 0; index < skeleton.size(); ++index)
            if (Joint& joint = skeleton.joints[index];
                children[index].empty() && !joint.carriesWeight() && !joint.origin.empty())
                joint.kind = kindOf(skeleton, joint, true, shape);
    return skeleton;
}

} // namespace marrow

#include "training/label/sample.h"

#include "training/creature/generator.h"

namespace marrow::label {
namespace {

using enum Part;

/// Without the joints marked `removed`, whose children go to their parents.
Sample without(const Sample& sample, const std::vector<bool>& removed) {
    Sample kept{.humanoid = sample.humanoid};
    std::vector<int> newIndex;
    for (int index = 0; index < sample.skeleton.size(); ++index) {
        Joint joint = sample.skeleton.joints[index];
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
        newIndex.push_back(removed[index] ? joint.parent : kept.skeleton.size());
        if (removed[index]) continue;
        kept.skeleton.joints.push_back(std::move(joint));
        kept.parts.push_back(sample.parts[index]);
        if (!sample.flesh.empty()) kept.flesh.push_back(sample.flesh[index]);
    }
    return kept;
}

Box boundsOf(const Skeleton& skeleton) {
    Box box;
    for (const Joint& joint : skeleton.joints) box.extend(joint.position);
    return box;
}

/// An end joint under every leaf, as Blender's exporter adds.
void addEnds(Sample& sample, Random& random) {
    const auto children = childLists(sample.skeleton);
    const float size = boundsOf(sample.skeleton).sizes().maxCoeff();
    for (int index = 0; index < countOf(children); ++index) {
        const Joint joint = sample.skeleton.joints[index];
        if (!children[index].empty() || sample.parts[index] == End) continue;
        Vec3 onward =
            joint.parent < 0 ? Vec3(0, 1, 0) : Vec3(joint.position - sample.skeleton.joints[joint.parent].position);
        if (sample.parts[index] == Head && sample.humanoid) onward = Vec3(0, random.uniform(0.08f, 0.4f) * size, 0);
        if (sample.parts[index] == Foot || sample.parts[index] == Control) onward = Vec3(0, 0, 0.07f * size);
        sample.add(End, index,
                   joint.position + onward * std::min(random.uniform(0.5f, 1), 0.3f * size / (onward.norm() + 1e-9f)));
    }
}

/// The same joints under `count` more, on the floor, which the sample's roots hang from.
Sample underRoots(const Sample& sample, int count) {
    Sample rooted{.humanoid = sample.humanoid};
    const Box box = boundsOf(sample.skeleton);
    for (int index = 0; index < count; ++index) rooted.add(Control, index - 1, {0, box.min().y(), 0});
    for (Joint joint : sample.skeleton.joints) {
        joint.parent += count;
        rooted.skeleton.joints.push_back(std::move(joint));
    }
    rooted.parts.insert(rooted.parts.end(), sample.parts.begin(), sample.parts.end());
    rooted.flesh = sample.flesh;
    if (!rooted.flesh.empty()) rooted.flesh.insert(rooted.flesh.begin(), count, Flesh{});
    return rooted;
}

std::optional<Part> partOfGenerated(const Joint& joint, bool underHead) {
    if (joint.kind == JointKind::End) return End;
    if (joint.name.starts_with("head")) return underHead ? Other : Head;
    for (const auto& [stem, part] : {std::pair{"spine", Spine},
                                     {"neck", Neck},
                                     {"tail", Tail},
                                     {"ear", Ear},
                                     {"wing", Wing},
                                     {"fin", Fin},
                                     {"leg", Limb},
                                     {"arm", Limb},
                                     {"tentacle", Limb}})
        if (joint.name.starts_with(stem)) return part;
    return {};
}

/// Poles for the limbs, and feet that are either their own IK targets or have one.
void addLimbControls(Sample& sample, Random& random) {
    const auto children = childLists(sample.skeleton);
    const float size = boundsOf(sample.skeleton).sizes().maxCoeff();
    const bool detached = random.chance(0.6f), poles = random.chance(0.6f);
    const Vec3 poleOffset = size * Vec3{0, random.uniform(0.05f, 0.2f), random.uniform(0.1f, 0.4f)};
    for (int joint = 0; joint < countOf(children); ++joint) {
        if (sample.parts[joint] != Limb || !children[joint].empty()) continue;
        const Vec3 foot = sample.skeleton.joints[joint].position;
        if (detached)
            sample.skeleton.joints[joint].parent = -1;
        else
            sample.add(Control, -1, foot);
        if (poles) sample.add(Control, -1, foot + poleOffset);
    }
}

/// What a finely rigged creature has besides its main chains: toes, feathers and a face.
void addFinery(Sample& sample, Random& random) {
    const auto children = childLists(sample.skeleton);
    const float size = boundsOf(sample.skeleton).sizes().maxCoeff();
    const int toes = random.chance(0.5f) ? 2 + random.below(3) : 0, toeLinks = 1 + random.below(2);
    const int featherLinks = random.below(3), facePairs = random.below(6);
    const float feather = size * random.uniform(0.04f, 0.12f);
    for (int joint = 0; joint < countOf(children); ++joint) {
        const Vec3 at = sample.skeleton.joints[joint].position;
        const float side = at.x() < 0 ? -1 : 1;
        const auto run = [&](Part part, const Vec3& step, int links) {
            for (int link = 1, parent = joint; link <= links; ++link)
                parent = sample.add(part, parent, at + link * step);
        };
        if (sample.parts[joint] == Limb && children[joint].empty())
            for (int toe = 0; toe < toes; ++toe)
                run(Limb, size * Vec3(0.012f * (toe - (toes - 1) / 2.0f), -0.005f, 0.02f), toeLinks);
        if (sample.parts[joint] == Wing) run(Wing, feather * Vec3(0.3f * side, 0, -1), featherLinks);
        if (sample.parts[joint] == Tail && children[joint].empty() && toes % 2 == 1)
            for (const float fan : {-0.5f, 0.0f, 0.5f}) run(Tail, feather * Vec3(fan, 0, -1), 2 * featherLinks);
        if (sample.parts[joint] != Head) continue;
        onBothSides(random, [&](float faceSide) {
            for (int pair = 0; pair < facePairs; ++pair)
                run(Other,
                    size * Vec3{faceSide * random.uniform(0.01f, 0.04f), random.uniform(-0.04f, 0.05f),
                                random.uniform(0.01f, 0.1f)},
                    1);
        });
    }
}

/// Starts each limb and wing with one more joint, near the spine, as a shoulder blade or a hip bone does.
Sample withGirdles(const Sample& sample, float share) {
    Sample result;
    std::vector<int> newIndex;
    for (int index = 0; index < sample.skeleton.size(); ++index) {
        const Joint& joint = sample.skeleton.joints[index];
        const Part part = sample.parts[index].value_or(Other);
        int parent = joint.parent < 0 ? -1 : newIndex[joint.parent];
        if ((part == Limb || part == Wing) && parent >= 0 && sample.parts[joint.parent] == Spine)
            parent = result.add(part, parent,
                                joint.position + share * (result.skeleton.joints[parent].position - joint.position));
        newIndex.push_back(result.add(part, parent, joint.position));
    }
    return result;
}

} // namespace

int Sample::add(Part part, int parent, const Vec3& position) {
    const JointKind kind = part == End ? JointKind::End : part == Control ? JointKind::Control : JointKind::Deform;
    skeleton.joints.push_back({.parent = parent, .position = position, .kind = kind});
    parts.emplace_back(part);
    if (!flesh.empty()) flesh.emplace_back();
    return skeleton.size() - 1;
}

Sample generateCreatureSample(Random& random) {
    const creature::BodyPlan plan = creature::anyBodyPlan(random);
    const bool personable = plan >= creature::BodyPlan::Upright; // These would teach that people are no humanoids.
    Sample sample{creature::generateCreature(random.bits(), personable ? std::nullopt : std::optional(plan)).skeleton};
    std::vector<bool> removed;
    for (const Joint& joint : sample.skeleton.joints) {
        const bool underHead = joint.parent >= 0 && sample.skeleton.joints[joint.parent].name.starts_with("head");
        sample.parts.push_back(partOfGenerated(joint, underHead));
        removed.push_back(joint.kind == JointKind::End);
    }
    if (random.chance(0.7f)) sample = without(sample, removed);
    if (random.chance(0.35f)) sample = withGirdles(sample, random.uniform(0.4f, 1));
    if (random.chance(0.35f))
        addFinery(sample, random);
    else if (random.chance(0.4f))
        addLimbControls(sample, random);
    return sample;
}

Sample varied(Sample sample, Random& random) {
    if (random.chance(0.3f)) {
        std::vector<bool> removed;
        for (const auto& part : sample.parts) removed.push_back(part == End);
        sample = without(sample, removed);
    }
    if (random.chance(0.2f)) addEnds(sample, random);
    if (random.chance(0.35f)) sample = underRoots(sample, 1 + random.below(2));

    const Vec3 stretch{random.logUniform(0.8f, 1.25f), random.logUniform(0.8f, 1.25f), random.logUniform(0.8f, 1.25f)};
    const float jitter =
        boundsOf(sample.skeleton).sizes().maxCoeff() * (random.chance(0.5f) ? 0 : random.uniform(0, 0.005f));
    for (Joint& joint : sample.skeleton.joints)
        joint.position = joint.position.cwiseProduct(stretch) + random.normal3(jitter);
    const float fatness = random.logUniform(0.7f, 1.4f);
    for (Flesh& flesh : sample.flesh) {
        flesh.offset = flesh.offset.cwiseProduct(stretch);
        flesh.extents *= fatness * random.logUniform(0.85f, 1.2f);
        flesh.share *= random.logUniform(0.6f, 1.6f);
    }
    return sample;
}

} // namespace marrow::label

#include "training/creature/specimen.h"

namespace marrow::creature {
namespace {

constexpr int specimenCells = 76;

/// Each bone has the part of the joint that moves it.
Specimen specimenWith(Body body, const Skeleton& skeleton) {
    Specimen specimen = bareSpecimen(std::move(body));
    specimen.curve = curvePoints(specimen.body, traceCurves(specimen.body));
    for (const Joint& joint : skeleton.joints) {
        if (joint.carriesWeight()) specimen.joints.push_back(joint.position);
        if (joint.parent < 0) continue;
        const Joint& parent = skeleton.joints[joint.parent];
        specimen.bones.push_back({parent.position, joint.position, partNamed(parent.name)});
    }
    return specimen;
}

/// The joints that carry weight and lie in the body, each under its nearest such ancestor.
Skeleton withoutControls(const Skeleton& skeleton, const Body& body, std::vector<int>& newIndex) {
    Skeleton kept;
    std::vector<int> nearestKept;
    for (Joint joint : skeleton.joints) {
        joint.parent = joint.parent < 0 ? -1 : nearestKept[joint.parent];
        const bool keep = joint.carriesWeight() && body.depth(joint.position) > -0.025f;
        newIndex.push_back(keep ? kept.size() : -1);
        nearestKept.push_back(keep ? kept.size() : joint.parent);
        if (keep) kept.joints.push_back(std::move(joint));
    }
    return kept;
}

/// Hangs every tree but the largest from the nearest joint outside it. Parents may then follow their children.
void joinTrees(Skeleton& skeleton) {
    std::vector<int> rootOf, sizes(skeleton.size(), 0);
    for (const Joint& joint : skeleton.joints) {
        rootOf.push_back(joint.parent < 0 ? countOf(rootOf) : rootOf[joint.parent]);
        ++sizes[rootOf.back()];
    }
    const auto main = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
    for (int root = 0; root < skeleton.size(); ++root) {
        if (rootOf[root] != root || root == main) continue;
        Joint& orphan = skeleton.joints[root];
        const auto gap = [&](int joint) { return (skeleton.joints[joint].position - orphan.position).norm(); };
        orphan.parent = main;
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (rootOf[joint] == main && gap(joint) < gap(orphan.parent)) orphan.parent = joint;
    }
}

/// Gives the head and every last joint an End, on the far side of the vertices that it moves most.
void addEnds(Skeleton& skeleton, const Rig& rig, const std::vector<int>& newIndex, const Affine& toBody) {
    std::vector<Box> moved(skeleton.size());
    const auto positions = flattened(*rig.scene).positions;
    for (int vertex = 0; vertex < countOf(positions); ++vertex)
        if (const int joint = newIndex[rig.weights->of(vertex).front().joint]; joint >= 0)
            moved[joint].extend(toBody * positions[vertex]);
    for (int index = 0; index < countOf(moved); ++index) {
        const Joint joint = skeleton.joints[index];
        const bool last = std::ranges::count(skeleton.joints, index, &Joint::parent) == 0;
        if (moved[index].isEmpty() || !(last || partNamed(joint.name) == Part::Head)) continue;
        const Vec3 end = joint.position + 1.7f * (moved[index].center() - joint.position);
        skeleton.joints.push_back({.name = joint.name, .parent = index, .position = end, .kind = JointKind::End});
    }
}

} // namespace

std::optional<Part> partNamed(std::string name) {
    using enum Part;
    static constexpr std::pair<std::string_view, Part> words[]{
        {"tentacle", Tentacle}, {"tail", Tail},   {"wing", Wing},      {"leg", Leg},
        {"foot", Leg},          {"ff", Leg},      {"toe", Leg},        {"arm", Arm},
        {"claw", Arm},          {"hand", Arm},    {"index", Arm},      {"pinky", Arm},
        {"middle", Arm},        {"thumb", Arm},   {"fin", Fin},        {"ear", Ear},
        {"neck", Neck},         {"head", Head},   {"face", Head},      {"nose", Head},
        {"mouth", Head},        {"spine", Spine}, {"torso", Spine},    {"body", Spine},
        {"back", Spine},        {"hip", Spine},   {"shoulder", Spine}, {"chest", Spine},
        {"abdomen", Spine}};
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const auto& [word, part] : words)
        if (name.find(word) != std::string::npos) return part;
    return {};
}

Specimen bareSpecimen(Body body) {
    Specimen specimen{.body = std::move(body)};
    const Volume& volume = specimen.body.volume;
    std::vector<Vec3> skin;
    for (int cell = 0; cell < countOf(volume.distances); ++cell)
        if (std::abs(volume.distances[cell]) < 0.5f * volume.cell)
            skin.push_back(volume.centre(volume.coordinates(cell)));
    Random random(1);
    for (int count = 0; count < 100 && !skin.empty(); ++count) {
        const Vec3 way = count < 6 ? Vec3((count % 2 ? 1.0f : -1.0f) * Vec3::Unit(count / 2)) : random.direction();
        specimen.outline.push_back(
            *std::ranges::max_element(skin, {}, [&](const Vec3& point) { return way.dot(point); }));
    }
    return specimen;
}

Body bodyOf(const GeneratedCreature& creature, int cellsAlong) {
    const Volume volume = volumeOf(creature.body, cellsAlong);
    Box bounds;
    for (int cell = 0; cell < countOf(volume.distances); ++cell)
        if (volume.distances[cell] < 0.5f * volume.cell) bounds.extend(volume.centre(volume.coordinates(cell)));
    return bodyOf(volume, Mat3::Identity(), bounds, creature.symmetric, cellsAlong);
}

Specimen specimenOf(const GeneratedCreature& creature) {
    Body body = bodyOf(creature, specimenCells);
    const Skeleton skeleton = transformed(creature.skeleton, body.toShape.inverse());
    Specimen specimen = specimenWith(std::move(body), skeleton);
    specimen.granularity = creature.granularity;
    return specimen;
}

std::optional<Specimen> specimenOf(const LoadedCreature& creature, const Mat3& upright) {
    if (!creature.rig.weights) return {};
    Body body = bodyOf(creature.shape, upright, 110);
    const Affine toBody = body.toShape.inverse();
    std::vector<int> newIndex;
    Skeleton skeleton = withoutControls(transformed(creature.rig.skeleton, toBody), body, newIndex);
    const int joints = skeleton.size();
    if (joints <= 5 || joints > 400) return {};
    joinTrees(skeleton);

    Box reach; // Of the flesh around the joints, since a fish's own joints span no volume.
    for (const Joint& joint : skeleton.joints)
        for (const float way : {-1.0f, 1.0f})
            reach.extend(joint.position + Vec3::Constant(way * std::max(body.depth(joint.position), 0.0f)));
    if (reach.intersection(body.bounds).volume() <= 0.2f * reach.merged(body.bounds).volume()) return {};

    addEnds(skeleton, creature.rig, newIndex, toBody);
    Specimen specimen = specimenWith(std::move(body), skeleton);
    specimen.granularity = std::clamp(0.5f + 0.35f * std::log2(static_cast<float>(joints) / 28), 0.0f, 1.0f);
    return specimen;
}

} // namespace marrow::creature

#include "training/humanoid/cast.h"

#include "core/geometry/weld.h"
#include "training/creature/generator.h"
#include "training/humanoid/accessories.h"
#include "training/humanoid/damage.h"
#include "training/humanoid/packs.h"
#include "training/humanoid/poses.h"
#include "training/humanoid/stylised.h"

namespace marrow::humanoid {
namespace {

Posture anyPosture(Random& random) {
    const float draw = random.uniform();
    if (draw < 0.12f) return Posture::AsModelled;
    if (draw < 0.54f) return Posture::Spread;
    if (draw < 0.71f) return Posture::ArmsDown;
    if (draw < 0.86f) return Posture::Walking;
    return draw < 0.96f ? Posture::Gesturing : Posture::Sitting;
}

void strikePose(Puppet& puppet, Posture posture, Random& random) {
    Pose pose = randomPose(puppet.skeleton, posture, random);
    if (random.chance(0.75f)) poseFingers(puppet.skeleton, pose, random);
    applyPose(puppet, pose);
}

/// Takes the same finger or fingers off both hands, mostly from the outer edge, as artists do.
void removeFingers(Puppet& puppet, Random& random) {
    const int first = random.pick(std::array{4, 4, 4, 4, 3, 3, 3, 2, 1, 0});
    const int last = first == 3 && random.chance(0.75f) ? 4 : first;
    const float most =
        random.uniform(0.15f, 0.9f); // Of a vertex's weight, for it to stay: the more, the longer the stump.
    std::vector<float> shares(puppet.mesh.positions.size());
    for (int finger = first; finger <= last; ++finger) {
        puppet.fingers[finger] = false;
        for (int vertex = 0; vertex < countOf(shares); ++vertex)
            for (const auto& [joint, weight] : puppet.weights.of(vertex))
                if (puppet.skeleton.joints[joint].role.starts_with(fingerNames[finger])) shares[vertex] += weight;
    }
    std::erase_if(puppet.mesh.triangles, [&](const Triangle& face) {
        return std::ranges::any_of(face, [&](int vertex) { return shares[vertex] > most; });
    });
}

/// A copy of both arms, lower on the trunk and hanging further.
void addSecondArms(Puppet& puppet, Random& random) {
    const Vec3 drop = random.uniform(0.25f, 0.6f) * (puppet.at("pelvis") - puppet.at("neck_01"));
    const float droop = random.uniform(0, 0.6f), scale = random.uniform(0.75f, 1);
    TriangleMesh arms{puppet.mesh.positions};
    for (const std::string role : {"upperarm_l", "upperarm_r"}) {
        const auto onArm = [&, top = puppet.skeleton.findRole(role)](int vertex) {
            return descendsFrom(puppet.skeleton, puppet.weights.of(vertex)[0].joint, top);
        };
        const Vec3& shoulder = puppet.at(role);
        const Quat lowered = turn(Vec3::UnitZ(), sideOf(role) == Side::Left ? -droop : droop);
        for (int vertex = 0; vertex < countOf(arms.positions); ++vertex)
            if (Vec3& position = arms.positions[vertex]; onArm(vertex))
                position = shoulder + drop + scale * (lowered * (position - shoulder));
        for (const Triangle& face : puppet.mesh.triangles)
            if (std::ranges::all_of(face, onArm)) arms.triangles.push_back(face);
    }
    append(puppet.mesh, arms);
}

void damage(TriangleMesh& mesh, Random& random) {
    const bool oneSided = random.chance(0.05f); // As from a depth camera, which also fuses and tatters.
    if (random.chance(oneSided ? 0.6f : 0.07f)) mesh = scanned(mesh, random);
    if (random.chance(0.06f) && mesh.triangles.size() < 12'000)
        mesh = simplified(weld(mesh).mesh, 300 + random.below(1200));
    if (oneSided) keepOneSide(mesh, random);
    if (random.chance(oneSided ? 0.5f : 0.07f)) tatter(mesh, random);
    if (random.chance(0.04f)) addPedestal(mesh, random);
}

} // namespace

Cast::Cast(const Sourcebook& book) : makeHuman_(book.makeHuman), creatures_(book.creatures) {
    for (const RiggedCharacter& character : book.humanoids) packs_.push_back(puppetOf(character.rig));
}

Puppet Cast::human(Random& random, bool clothed) const {
    const std::vector<Vec3> body = morphed(makeHuman_, randomBuild(makeHuman_, random));
    return dressed(makeHuman_, body, clothed ? randomWardrobe(makeHuman_, random) : Wardrobe{});
}

Puppet Cast::jitteredBody(Random& random) const {
    Puppet puppet = human(random, random.chance(0.5f));
    applyPose(puppet, jitteredPose(puppet.skeleton, 15, random));
    return puppet;
}

Puppet Cast::anyone(Random& random) const {
    const float draw = random.uniform();
    Puppet puppet = draw < 0.38f  ? human(random, random.chance(0.9f))
                    : draw < 0.8f ? stylisedPuppet(random)
                                  : random.pick(packs_);
    const bool real = draw < 0.22f;
    if (real)
        reshape(puppet, random, 0.15f * random.uniform());
    else
        reshape(puppet, random, draw < 0.38f ? random.uniform(0.3f, 1) : draw < 0.8f ? 0.1f : 0.55f * random.uniform());
    if (!real && random.chance(0.12f)) makeFurry(puppet, random);
    accessorise(puppet, random, real ? 0.2f : draw < 0.8f ? 0.9f : 0.4f);
    if (real && random.chance(0.15f)) {
        const auto pose = std::next(makeHuman_.poses.begin(), random.below(countOf(makeHuman_.poses)));
        Puppet moved = puppet;
        applyPose(moved, storedPose(puppet.skeleton, pose->second));
        if ((moved.at("neck_01") - moved.at("pelvis")).normalized().y() > 0.8f) return moved;
    }
    strikePose(puppet, anyPosture(random), random);
    damage(puppet.mesh, random);
    return puppet;
}

Puppet Cast::handModel(Random& random) const {
    const float draw = random.uniform();
    Puppet puppet = draw < 0.42f ? human(random, random.chance(0.6f)) : stylisedPuppet(random);
    // Only a pack's hand with all five fingers rigged says for sure which fingers the mesh has.
    if (const Puppet& pack = random.pick(packs_); draw > 0.75f && std::ranges::all_of(pack.fingers, std::identity{}))
        puppet = pack;
    if (std::ranges::all_of(puppet.fingers, std::identity{}) && random.chance(0.3f)) removeFingers(puppet, random);
    const float most = random.uniform();
    reshape(puppet, random, random.uniform(0, most));
    strikePose(puppet,
               random.chance(0.3f)    ? Posture::AsModelled
               : random.chance(0.75f) ? Posture::Spread
                                      : Posture::ArmsDown,
               random);
    return puppet;
}

TriangleMesh Cast::animal(Random& random) const {
    if (random.chance(0.1f)) {
        Puppet puppet = random.chance(0.6f) ? human(random, true) : random.pick(packs_);
        strikePose(puppet, Posture::Spread, random);
        addSecondArms(puppet, random);
        return puppet.mesh;
    }
    const float draw = random.uniform();
    if (draw < 0.27f) return random.pick(creatures_);
    if (draw > 0.84f) {
        Puppet puppet = random.chance(0.6f) ? human(random, false) : stylisedPuppet(random);
        reshape(puppet, random, random.uniform(0.3f, 0.8f));
        makeSaurian(puppet, random);
        strikePose(puppet, random.pick(std::array{Posture::Walking, Posture::Gesturing, Posture::Sitting}), random);
        return puppet.mesh;
    }
    // Those that stand up are the easiest to take for people, so there are more of them.
    using enum creature::BodyPlan;
    constexpr std::array upright{Dinosaur, Dinosaur, Dinosaur, Dragon, Snake,
                                 Centaur,  Centaur,  Percher,  Flier,  Crawler};
    const auto plan = draw < 0.6f ? std::optional(random.pick(upright)) : std::nullopt;
    return meshOf(creature::generateCreature(random.bits(), plan).body, 44);
}

} // namespace marrow::humanoid

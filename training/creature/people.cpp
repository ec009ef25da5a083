#include "training/creature/people.h"

#include "core/base/must.h"
#include "core/model/scene_shape.h"
#include "training/humanoid/packs.h"
#include "training/humanoid/poses.h"

namespace marrow::creature {
namespace {

std::vector<LabelledChain> chainsOfPerson(const Skeleton& skeleton) {
    const auto chain = [&](Member member, std::initializer_list<const char*> stems, Side side = Side::Centre) {
        LabelledChain found{member};
        for (const char* stem : stems) found.joints.push_back(skeleton.findRole(onSide(stem, side)));
        if (member == Member::Arm) found.girdle = skeleton.findRole(onSide("clavicle", side));
        return found;
    };
    std::vector chains{chain(Member::Head, {"head"}),
                       chain(Member::Spine, {"pelvis", "spine_02", "spine_03", "neck_01"})};
    for (const Side side : {Side::Left, Side::Right})
        chains.push_back(chain(Member::Leg, {"thigh", "calf", "foot"}, side));
    for (const Side side : {Side::Left, Side::Right})
        chains.push_back(chain(Member::Arm, {"upperarm", "lowerarm", "hand"}, side));
    return chains;
}

} // namespace

std::vector<Puppet> puppetsOfPerson(const Rig& person, Random& random) {
    humanoid::Puppet figure = humanoid::puppetOf(person);
    std::vector<Puppet> puppets;
    for (const bool posed : {false, true}) {
        if (posed) applyPose(figure, humanoid::randomPose(figure.skeleton, humanoid::Posture::Walking, random));
        const Rig rig{.scene = std::make_shared<Scene>(sceneOf(figure.mesh, {})),
                      .skeleton = figure.skeleton,
                      .weights = std::make_shared<Weights>(figure.weights)};
        const LoadedCreature loaded{rig, must(buildShape(*rig.scene, {.maxCells = 200'000}))};
        puppets.push_back(puppetsOf(loaded, chainsOfPerson(rig.skeleton), Mat3::Identity()).front());
        puppets.back().density = 0.4f;
    }
    return puppets;
}

} // namespace marrow::creature

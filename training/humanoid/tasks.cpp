#include "core/geometry/outside_views.h"
#include "core/rigging/humanoid/patches.h"
#include "core/rigging/humanoid/views.h"
#include "training/humanoid/cast.h"
#include "training/humanoid/evaluation.h"
#include "training/humanoid/specimen.h"
#include "training/humanoid/things.h"
#include "training/parts/troupe.h"
#include "training/stock.h"

namespace marrow::humanoid {
namespace {

using neural::PatchLayout;

Quat wobble(Random& random, float degrees) {
    const float angle = radians(random.normal(degrees));
    return turn(random.direction(), angle);
}

/// Its outer surface in the body's view, which is also returned.
std::pair<SurfaceSamples, Affine> outerCloud(const TriangleMesh& mesh, int count, Random& random) {
    const TriangleMesh used = withoutLooseVertices(mesh);
    const auto cloud =
        sampleOuterSurface(used, OutsideViews(used, boundsOf(used.positions), 144), count, random.bits());
    const Affine view = bodyView(used.positions);
    return {movedSubset(cloud, 0, count, view), view};
}

/// Where characters come from. The troupe's are dressed and posed as scans of people are.
struct Sources {
    Cast cast;
    parts::Troupe troupe;
};

Specimen makeBody(const Sources& sources, Random& random) {
    constexpr int points = 3 * neural::bodyLayout.points / 2, joints = neural::bodyLayout.joints;
    const Cast& cast = sources.cast;
    if (random.chance(0.3f)) {
        parts::Lesson lesson = sources.troupe.wholePerson(true, random);
        return {std::move(lesson.evidence.samples), lesson.joints, lesson.jointWeights, {1}};
    }
    if (random.chance(0.13f))
        return {outerCloud(random.chance(0.85f) ? cast.animal(random) : anyThing(random), points, random).first,
                {joints, Vec3::Zero()},
                std::vector<float>(joints),
                {0}};
    const bool plain = random.chance(0.15f);
    const Puppet puppet = plain ? cast.jitteredBody(random) : cast.anyone(random);
    const auto [cloud, view] = outerCloud(puppet.mesh, points, random);
    Specimen specimen{cloud, {}, {}, {1}, plain};
    for (const int index : bodyJoints()) {
        const Joint& joint = puppet.skeleton.joints[index];
        const bool framesHand = descendsFrom(puppet.skeleton, joint.parent, wristJoint(sideOf(joint.role)));
        specimen.joints.push_back(view * joint.position);
        specimen.jointWeights.push_back(joint.confidence * (framesHand ? 0.5f : 1) * (plain ? 1.5f : 1));
    }
    return specimen;
}

Specimen showBody(const Specimen& specimen, Random& random) {
    const bool mirrored = random.chance(0.5f), backward = random.chance(0.05f);
    Specimen body = shown(specimen, neural::bodyLayout.points, mirrored ? mirrorInX() : Affine::Identity(), random);
    for (int joint = 0; mirrored && joint < countOf(body.joints); ++joint) {
        body.joints[joint] = mirrorInX() * specimen.joints[bodyMirrors()[joint]];
        body.jointWeights[joint] = specimen.jointWeights[bodyMirrors()[joint]];
    }
    if (!body.plain) warpByLattice(body, random.uniform(), random);
    Quat lean = random.chance(0.5f) ? Quat::Identity() : wobble(random, 5);
    if (random.chance(0.15f)) lean = turn(Vec3::UnitY(), random.normal(0.3f)) * lean;
    // What is no humanoid is stood as the stance network would stand it: on its tail, most likely.
    if (body.traits[0] == 0 && random.chance(0.6f)) {
        const float most = random.uniform(0, 90), pitch = radians(random.uniform(0, most));
        lean = wobble(random, 10) * turn(Vec3::UnitX(), -pitch);
    } else if (body.traits[0] == 0) {
        const Mat3 placement =
            random.pick(axisPlacements()) * nearestRotation(stanceView(body.cloud.positions).linear());
        lean = wobble(random, 20) * Quat(placement);
    }
    if (backward) {
        lean = turn(Vec3::UnitY(), random.chance(0.6f) ? pi : radians(random.uniform(60, 300))) * lean;
        body.traits = {0};
        std::ranges::fill(body.jointWeights, 0.0f);
    }
    body = shown(body, neural::bodyLayout.points, Affine(lean), random);
    // Some clouds come without normals, so that the network does not lean on them alone.
    if (random.chance(0.03f)) std::ranges::fill(body.cloud.normals, Vec3::Zero());
    return shown(body, neural::bodyLayout.points, bodyView(body.cloud.positions), random);
}

/// Its two "joints" are the directions up and forward, at half length. Its traits are being a humanoid, and being
/// alive.
Specimen makeStance(const Sources& sources, Random& random) {
    const Cast& cast = sources.cast;
    const std::vector<Vec3> axes{{0, 0.5f, 0}, {0, 0, 0.5f}};
    if (random.chance(0.15f))
        return {sources.troupe.wholePerson(false, random).evidence.samples, axes, {0.3f, 0.3f}, {1, 1}};
    const bool humanoid = random.chance(0.5f);
    const bool thing = !humanoid && random.chance(0.22f);
    const TriangleMesh mesh = humanoid ? cast.anyone(random).mesh : thing ? anyThing(random) : cast.animal(random);
    const float weight = humanoid ? 0.3f : 0;
    return {outerCloud(mesh, 3 * neural::stanceLayout.points / 2, random).first,
            axes,
            {weight, weight},
            {humanoid ? 1.0f : 0, thing ? 0 : 1.0f}};
}

Specimen showStance(const Specimen& specimen, Random& random) {
    Specimen figure =
        shown(specimen, neural::stanceLayout.points, random.chance(0.5f) ? mirrorInX() : Affine::Identity(), random);
    warpByLattice(figure, 1.3f * random.uniform(), random);
    const Mat3 placement = random.pick(axisPlacements());
    const Affine view = Affine(Mat3(wobble(random, 3) * placement)) * stanceView(figure.cloud.positions);
    figure = shown(figure, neural::stanceLayout.points, view, random);
    figure.joints = {0.5f * view.linear().col(1).normalized(), 0.5f * view.linear().col(2).normalized()};
    return figure;
}

Specimen makeHand(const Sources& sources, Random& random) {
    const Cast& cast = sources.cast;
    const bool plain = random.chance(0.12f);
    const Puppet puppet = plain ? cast.jitteredBody(random) : cast.handModel(random);
    const Side side = random.chance(0.5f) ? Side::Left : Side::Right;
    const Affine view = handView(puppet.skeleton, side);
    Specimen specimen{sampleCrop(puppet.mesh, view, 1.35f, 2 * neural::handLayout.points),
                      {},
                      {},
                      {puppet.fingers.begin(), puppet.fingers.end()},
                      plain};
    for (int link = 0; link < neural::handLayout.joints; ++link) {
        const Joint& joint = puppet.skeleton.joints[wristJoint(side) + link];
        specimen.joints.push_back(view * joint.position);
        specimen.jointWeights.push_back(link == 0 || puppet.fingers[(link - 1) / 4] ? joint.confidence / 3 : 0);
    }
    return specimen;
}

/// As the body network would frame it: a little off in place, size and direction, and now and then rolled right over.
Specimen showHand(const Specimen& specimen, Random& random) {
    Specimen hand = specimen;
    if (!hand.plain) warpByLattice(hand, random.uniform(), random);
    const float roll = random.normal(random.chance(0.12f) ? 1.6f : 0.25f), scale = random.logUniform(0.78f, 1.25f);
    const Quat lean = wobble(random, 12) * turn(Vec3::UnitY(), roll);
    const Affine view = Eigen::Translation3f(random.normal3(0.07f)) * Affine(lean) * Eigen::Scaling(scale);
    hand = shown(hand, countOf(hand.cloud.positions), view, random);
    SurfaceSamples inside;
    const float noise = random.chance(0.2f) ? random.uniform() : 0;
    for (int sample = 0;
         sample < countOf(hand.cloud.positions) && countOf(inside.positions) < neural::handLayout.points; ++sample) {
        if (hand.cloud.positions[sample].norm() > 1 && sample > 0) continue;
        const Vec3 shake = noise * Vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
        inside.positions.emplace_back(hand.cloud.positions[sample] + 0.03f * shake);
        inside.normals.push_back((hand.cloud.normals[sample] + 0.6f * shake).normalized());
    }
    hand.cloud = inside;
    return hand;
}

struct Recipe {
    PatchLayout layout;
    Specimen (*make)(const Sources&, Random&);
    Specimen (*show)(const Specimen&, Random&);
    Result<std::string> (*judge)(Networks&, const Cast&, const Path&, bool thorough);
    int batchSize, reuse;
};

class PatchTask final : public TrainingTask {
public:
    PatchTask(const Recipe& recipe, Sources sources, const Path& data)
        : recipe_(recipe), sources_(std::move(sources)), data_(data),
          stock_(
              [this](Random& random) {
                  for (;;)
                      if (Specimen fresh = recipe_.make(sources_, random); fresh.cloud.positions.size() >= 64)
                          return fresh;
              },
              {.reuse = recipe.reuse, .most = 8000}) {}

    [[nodiscard]] int batchSize() const override { return recipe_.batchSize; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        const PatchLayout& layout = recipe_.layout;
        neural::Arrays batch;
        for (int item = 0; item < step.size; ++item) {
            const Specimen specimen = recipe_.show(*stock_.draw(step, random), random);
            addPatches(batch, specimen.cloud, layout);
            std::vector<float> joints;
            for (const Vec3& joint : specimen.joints) joints.insert(joints.end(), joint.begin(), joint.end());
            addToBatch(batch, "joints", {layout.joints, 3}, joints);
            addToBatch(batch, "joint_weights", {layout.joints}, specimen.jointWeights);
            addToBatch(batch, "traits", {layout.traits}, specimen.traits);
        }
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool thorough) override {
        return recipe_.judge(networks, sources_.cast, data_, thorough);
    }

private:
    Recipe recipe_;
    Sources sources_;
    Path data_;
    Stock<Specimen> stock_;
};

TaskEntry entryFor(const Recipe& recipe) {
    return {recipe.layout.name, [recipe](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
                const auto book = readSourcebook(data);
                if (!book) return book.error();
                return {std::make_unique<PatchTask>(recipe, Sources{Cast(*book), parts::Troupe(*book)}, data)};
            }};
}

const TaskEntry entries[] = {entryFor({neural::bodyLayout, makeBody, showBody, judgeBody, 24, 20}),
                             entryFor({neural::handLayout, makeHand, showHand, judgeHands, 32, 20}),
                             entryFor({neural::stanceLayout, makeStance, showStance, judgeStance, 48, 36})};

} // namespace
} // namespace marrow::humanoid

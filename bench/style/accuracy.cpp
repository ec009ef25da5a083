#include "bench/networks.h"
#include "bench/style/characters.h"
#include "core/model/deform.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/rigging/style/portrait.h"

#include <cstdio>

namespace marrow::bench {
namespace {

struct Mean {
    double sum = 0, count = 0, largest = 0;

    void add(double value) { sum += value, ++count, largest = std::max(largest, value); }
    [[nodiscard]] double value() const { return count > 0 ? sum / count : NAN; }
};

struct Row {
    Mean shared, named, jointToJoint, jointToBone, boneToBone, score;
    int swaps = 0;

    void print(const std::string& pack, const char* method) const {
        if (jointToJoint.count == 0) return;
        std::printf("%-20s %5.0f %-9s %7.2f %7.2f %6.2f %6.2f %6.2f %6d %5.2f\n", pack.c_str(), jointToJoint.count,
                    method, shared.value(), named.value(), jointToJoint.value(), jointToBone.value(),
                    boneToBone.value(), swaps, score.value());
    }
};

/// Adds one result. `styled` says that it has the example's joints, and not the standard ones.
void addResult(Row& row, const Skeleton& found, bool styled, const Character& example, const Character& target) {
    const Skeleton& truth = target.rig.skeleton;
    const double percent = 100 / (target.mapped.empty() ? target.shape.longestSide() : target.shape.height());
    Mean shared, named;
    for (const auto& [role, joint] : example.mapped)
        if (target.mapped.contains(role))
            shared.add((found.joints[styled ? joint : found.findRole(role)].position -
                        truth.joints[target.mapped.at(role)].position)
                           .norm());
    const float middle = target.shape.bounds.center().x();
    for (const Joint& joint : found.joints) {
        const int same = truth.find(joint.name);
        if (!styled || same < 0 || !joint.carriesWeight()) continue;
        const Vec3& wanted = truth.joints[same].position;
        named.add((joint.position - wanted).norm());
        const bool sided = std::abs(wanted.x() - middle) * percent > 3;
        if (sided && (wanted.x() - middle) * (joint.position.x() - middle) < 0) ++row.swaps;
    }
    if (shared.count > 0) row.shared.add(shared.value() * percent);
    if (named.count > 0) row.named.add(named.value() * percent);
    const SkeletonDistances distances = chamferDistances(found, truth);
    const double ofLongest = 100 / target.shape.longestSide();
    row.jointToJoint.add(distances.jointToJoint * ofLongest);
    row.jointToBone.add(distances.jointToBone * ofLongest);
    row.boneToBone.add(distances.boneToBone * ofLongest);
}

void draw(const Settings& settings, const std::string& name, const TriangleMesh& mesh, const Skeleton& skeleton,
          BodyKind kind) {
    if (settings.pictures.empty()) return;
    const float yaw = radians(kind == BodyKind::Creature ? 80 : 20);
    orThrow(writeFile(settings.pictures / (name + ".png"), encodePng(portrait(mesh, skeleton, 400, yaw))));
}

/// By the artist's own weights: arms 35 degrees up or down, elbows bent, legs apart, and 1.37 times the size.
Rig reposed(const Character& character) {
    const Skeleton& skeleton = character.rig.skeleton;
    Pose pose(skeleton.joints.size());
    const auto rotate = [&](const std::string& role, const Vec3& axis, float degrees) {
        if (!character.mapped.contains(role)) return;
        const int joint = character.mapped.at(role);
        pose[joint].rotation = turn(skeleton.joints[joint].orientation.conjugate() * axis, radians(degrees));
    };
    for (const std::string side : {"_l", "_r"}) {
        const float sign = side == "_l" ? 1 : -1;
        const auto at = [&](const std::string& role) { return character.mapped.at(role + side); };
        const bool elbowed = character.mapped.contains("lowerarm" + side);
        const Vec3 arm = elbowed
                             ? Vec3(skeleton.joints[at("lowerarm")].position - skeleton.joints[at("upperarm")].position)
                             : Vec3(sign, 0, 0);
        rotate("upperarm" + side, Vec3::UnitZ(), sign * (arm.normalized().y() < -0.4f ? 35.0f : -35.0f));
        rotate("lowerarm" + side, arm.cross(Vec3::UnitZ()).normalized(), 20);
        // A foot that is not a child of its leg would be left behind.
        if (character.mapped.contains("foot" + side) && descendsFrom(skeleton, at("foot"), at("thigh")))
            rotate("thigh" + side, Vec3::UnitZ(), sign * 8);
    }
    TriangleMesh mesh = flattened(*character.rig.scene);
    mesh.positions = deformed(mesh.positions, *character.rig.weights, skinningTransforms(skeleton, pose));
    const Rig rig{.scene = std::make_shared<Scene>(sceneOf(mesh, "reposed")), .skeleton = posed(skeleton, pose)};
    return transformed(rig, Affine(Eigen::Scaling(1.37f)));
}

double meanError(const Skeleton& found, const Skeleton& truth, const Shape& shape) {
    Mean error;
    for (int joint = 0; joint < truth.size(); ++joint)
        if (truth.joints[joint].carriesWeight())
            error.add((found.joints[joint].position - truth.joints[joint].position).norm());
    return 100 * error.value() / shape.height();
}

} // namespace

void measurePairs(const std::vector<Pack>& packs, const Settings& settings) {
    std::puts(
        "Shared: the joints of joint_map.json. Named: all weighted joints of the same name. Both are in % of height\n"
        "(creatures: of the longest side), and J2J, J2B and B2B in % of the longest side.\n"
        "pack                 pairs method     shared   named    J2J    J2B    B2B  swaps   fit");
    std::array<Row, 3> all;
    constexpr std::array names{"no style", "paper", "ours"};
    for (const Pack& pack : packs) {
        const auto characters = loadPack(pack, settings);
        std::array<Row, 3> rows;
        for (const Character& example : std::span(characters).first(std::min(countOf(characters), settings.examples))) {
            for (const Character& target : characters) {
                if (&target == &example) continue;
                const Skeleton& guide = target.guide;
                for (int method = 0; method < 3; ++method) {
                    if (method == 1 && !settings.paper) continue;
                    const StyleOptions options{.method =
                                                   method == 1 ? StyleMethod::Transport : StyleMethod::Articulated};
                    const StyleFit fit = method == 0
                                             ? StyleFit{.skeleton = guide}
                                             : orThrow(fitStyle(networks, example.style, target.shape, guide, options));
                    for (Row* row : {&rows[method], &all[method]}) {
                        addResult(*row, fit.skeleton, method > 0, example, target);
                        if (method > 0) row->score.add(fit.score);
                    }
                    draw(settings, target.name + (method == 0 ? "" : " from " + example.name) + " " + names[method],
                         target.shape.surface, fit.skeleton, target.style.kind);
                }
            }
        }
        for (int method = 0; method < 3; ++method) rows[method].print(pack.name, names[method]);
    }
    for (int method = 0; method < 3; ++method) all[method].print("all", names[method]);
}

void measureSelf(const Settings& settings) {
    std::puts("Mean error of the weighted joints, in % of height.\n"
              "example                                          own mesh  reposed");
    Mean own, moved;
    for (const Pack& pack : humanoidPacks()) {
        const auto characters = loadPack(pack, settings);
        for (const Character& example : std::span(characters).first(std::min(countOf(characters), settings.examples))) {
            const Rig copy = reposed(example);
            const Shape shape = orThrow(buildShape(*copy.scene));
            const StyleFit same = orThrow(fitStyle(networks, example.style, example.shape, example.guide));
            const StyleFit other = orThrow(
                fitStyle(networks, example.style, shape, orThrow(findGuide(networks, shape, BodyKind::Humanoid))));
            const double first = meanError(same.skeleton, example.rig.skeleton, example.shape);
            const double second = meanError(other.skeleton, copy.skeleton, shape);
            own.add(first), moved.add(second);
            std::printf("%-48s %8.3f %8.3f\n", example.name.c_str(), first, second);
            draw(settings, example.name + " reposed", shape.surface, other.skeleton, BodyKind::Humanoid);
        }
    }
    std::printf("%-48s %8.3f %8.3f\n%-48s %8.3f %8.3f\n", "mean", own.value(), moved.value(), "worst", own.largest,
                moved.largest);
}

} // namespace marrow::bench

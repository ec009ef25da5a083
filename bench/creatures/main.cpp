#include "bench/creatures/census.h"
#include "bench/creatures/measures.h"
#include "bench/creatures/sheet.h"
#include "core/animation/check_poses.h"
#include "core/animation/role_chains.h"
#include "core/base/random.h"
#include "core/model/deform.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/neural/networks.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/creature/heat_peaks.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/skin/bind.h"
#include "training/creature/generator.h"
#include "training/creature/packs.h"
#include "training/split.h"

#include <cstdio>
#include <ctime>

namespace {

using namespace marrow;
using namespace creature;

constexpr const char* usage = R"(Usage: bench-creatures DATA [options]
  --set validation|training|shapes|scans|generated   (validation)
  --from packs|artists   (packs)
  --only A,B         files whose names hold one of these
  --methods A,B      generator, hourglass and curves, as in `marrow rig`; peaks: the hourglass's peaks and their
                     spanning tree; artist: the file's own skeleton (curves,hourglass,generator)
  --granularity G    (0.5)
  --stride yes       first swing the legs of the generator's own rig, as in mid-stride
  --models FOLDER    other weights than the shipped ones
  --axes manifest|found   stand each creature up by the manifest, or as `marrow rig` does (manifest)
  --stance N         also stand each creature up, as it lies and from N random placements
  --picture FILE     a contact sheet of the last method's skeletons
  --views A,B        its tiles: side, front, top, quarter, posed (side,quarter)
)";

using Flags = std::map<std::string, std::string>;
using Row = Eigen::Array<float, 15, 1>;
constexpr const char* heading =
    "  J2J   J2B   B2B   P@1   R@1  F1@1   P@5   R@5  F1@5 inside  near  lone joints CPU s limbs";

std::vector<std::string> splitAtCommas(const std::string& text) {
    std::vector<std::string> items{""};
    for (const char letter : text) letter == ',' ? void(items.emplace_back()) : items.back().push_back(letter);
    return items;
}

float cpuSeconds() {
    return static_cast<float>(std::clock()) / CLOCKS_PER_SEC;
}

/// The network's own skeleton, without names or frames: the minimum spanning tree of `peaks` under `boneCost`, from the
/// peak nearest to the middle.
Skeleton spanningTree(const Body& body, const HeatMaps& maps, const std::vector<Peak>& peaks) {
    struct Waiting {
        Vec3 position;
        float cost;
        int parent = -1;
    };
    std::vector<Waiting> waiting;
    for (const Peak& peak : peaks) waiting.push_back({peak.position, 100 + peak.position.norm()});
    Skeleton tree;
    while (!waiting.empty()) {
        const auto cheapest = std::ranges::min_element(waiting, {}, &Waiting::cost);
        tree.joints.push_back({"joint_" + std::to_string(tree.size()), cheapest->parent, cheapest->position});
        waiting.erase(cheapest);
        for (Waiting& other : waiting)
            if (const float cost = boneCost(body, maps, tree.joints.back().position, other.position); cost < other.cost)
                other.cost = cost, other.parent = tree.size() - 1;
    }
    return tree;
}

Result<Skeleton> skeletonBy(Networks& networks, const std::string& method, const LoadedCreature& creature,
                            const Mat3& upright, float granularity) {
    const Shape& shape = creature.shape;
    if (method == "artist") return creature.rig.skeleton;
    if (method == "peaks") {
        const Body body = bodyOf(shape, upright);
        const auto maps = predictHeat(networks, body, traceCurves(body));
        if (!maps) return maps.error();
        return transformed(spanningTree(body, *maps, jointPeaks(body, *maps)), body.toShape);
    }
    const Progress loud({.warned = [](const Message& warning) { std::puts(warning.text().c_str()); }});
    const std::map<std::string, CreatureMethod> methods{{"generator", CreatureMethod::Generator},
                                                        {"hourglass", CreatureMethod::Hourglass},
                                                        {"curves", CreatureMethod::Curves}};
    if (!methods.contains(method)) return Error{Problem::Usage, {"There is no method named %1.", {method}}};
    const auto analysis = analyseCreature(networks, shape, {upright, methods.at(method)}, loud);
    if (!analysis) return analysis.error();
    return cutSkeleton(*analysis, granularity);
}

/// With each leg swung 20 degrees one way or the other, and bent, as in a trot.
Result<LoadedCreature> inStride(Networks& networks, const LoadedCreature& creature, const Mat3& upright) {
    const auto skeleton = skeletonBy(networks, "generator", creature, upright, 0.5f);
    if (!skeleton) return skeleton.error();
    const auto weights = bindSkin(networks, *creature.rig.scene, creature.shape, *skeleton);
    if (!weights) return weights.error();
    Pose pose(skeleton->joints.size());
    int legs = 0;
    for (const RoleChain& chain : roleChains(*skeleton)) {
        if (!chain.is("leg")) continue;
        const float swing = (legs + legs / 2) % 2 == 0 ? 20 : -20;
        ++legs;
        for (int link = 0; link < 2; ++link) {
            const Quat toJoint = skeleton->joints[chain.joints[link]].orientation.conjugate();
            pose[chain.joints[link]].rotation = turn(toJoint * Vec3(upright.row(0)), radians(link == 0 ? swing : 15));
        }
    }
    TriangleMesh mesh = flattened(*creature.rig.scene);
    mesh.positions = deformed(mesh.positions, *weights, skinningTransforms(*skeleton, pose));
    const auto scene = std::make_shared<Scene>(sceneOf(mesh, "creature"));
    auto shape = buildShape(*scene);
    if (!shape) return shape.error();
    return LoadedCreature{{scene}, std::move(*shape)};
}

/// Distances and shares are in percent. "lone" counts the side joints of a symmetric mesh that have no mirror.
/// "limbs" is left to the caller: whether the legs, wings and tail are right.
Row measured(const Skeleton& ours, const LoadedCreature& creature, const Mat3& upright, float seconds) {
    Row row = Row::Zero();
    const float size = creature.shape.longestSide();
    if (const Skeleton& artists = creature.rig.skeleton; artists.size() > 0 && ours.size() > 0) {
        const auto [joints, mixed, bones] = chamferDistances(ours, artists);
        const Agreement strict = agreement(ours, artists, 0.01f * size), loose = agreement(ours, artists, 0.05f * size);
        row.head<9>() << joints / size, mixed / size, bones / size, strict.precision, strict.recall, strict.f1(),
            loose.precision, loose.recall, loose.f1();
    }
    row[9] = shareInside(ours, creature.shape, 0);
    row[10] = shareInside(ours, creature.shape, 0.005f * size);
    row *= 100;
    const int lone = unmirroredJoints(ours);
    row[11] = lone > 0 && bodyOf(creature.shape, upright, 16).symmetric ? static_cast<float>(lone) : 0;
    row[12] = static_cast<float>(weightedJoints(ours));
    row[13] = seconds;
    return row;
}

void print(const std::string& name, const std::string& method, const Row& row, const std::string& note = {}) {
    std::printf("%-32.32s %-9s", name.c_str(), method.c_str());
    for (int column = 0; column < row.size(); ++column)
        std::printf(column < 3 || column == 13 ? "%5.2f " : "%5.1f ", row[column]);
    std::puts(note.c_str());
}

void printCalibration(std::vector<Verdict> verdicts) {
    std::ranges::sort(verdicts, {}, &Verdict::confidence);
    for (size_t fifth = 0; fifth < 5 && verdicts.size() >= 5; ++fifth) {
        const size_t first = fifth * verdicts.size() / 5, last = (fifth + 1) * verdicts.size() / 5;
        Vec2 mean = Vec2::Zero();
        for (size_t joint = first; joint < last; ++joint)
            mean += Vec2(verdicts[joint].confidence, verdicts[joint].near) / static_cast<float>(last - first);
        std::printf("Mean confidence %.2f: %.0f%% of joints within 3 of an artist's bone\n", mean.x(), 100 * mean.y());
    }
}

Status draw(Networks& networks, Sheet& sheet, const std::string& view, const LoadedCreature& creature,
            const Skeleton& skeleton, const Mat3& upright) {
    const float yaw = view == "front" ? 0 : view == "side" || view == "top" ? 90 : 50;
    const float pitch = view == "top" ? 90 : yaw == 50 ? 20 : 0;
    const Mat3 camera = turn(Vec3::UnitX(), radians(pitch)) * turn(Vec3::UnitY(), radians(yaw)) * upright;
    TriangleMesh mesh = flattened(*creature.rig.scene);
    if (view != "posed") {
        sheet.add(mesh, skeleton, camera, creature.rig.skeleton);
        return Done{};
    }
    const auto weights = bindSkin(networks, *creature.rig.scene, creature.shape, skeleton);
    if (!weights) return weights.error();
    const Pose pose = checkPose(skeleton, "bent").value_or(Pose{});
    mesh.positions = deformed(mesh.positions, *weights, skinningTransforms(skeleton, pose));
    sheet.add(mesh, posed(skeleton, pose), camera);
    return Done{};
}

/// How often up and forward both come out within 30 degrees: as the file lies, and from random placements.
Result<Vec2> stoodUp(Networks& networks, const LoadedCreature& creature, const Mat3& upright, int placements,
                     Random& random) {
    const auto right = [&](const Mat3& found) {
        return (found * upright.transpose()).diagonal().minCoeff() > std::cos(radians(30));
    };
    Vec2 shares(right(standCreature(networks, creature.shape)) ? 100 : 0, 0);
    for (int trial = 0; trial < placements; ++trial) {
        const Mat3 placement(random.rotation());
        const auto shape = buildShape(transformed(*creature.rig.scene, Affine(placement)));
        if (!shape) return shape.error();
        if (right(standCreature(networks, *shape) * placement)) shares[1] += 100 / static_cast<float>(placements);
    }
    return shares;
}

bool chosen(const CharacterFile& file, Flags& flags) {
    constexpr std::array sets{"training", "shapes", "validation", "scans"};
    return (flags["--set"] == "generated" || flags["--set"] == sets[static_cast<int>(file.split)]) &&
           std::ranges::any_of(splitAtCommas(flags["--only"]), [&](const std::string& word) {
               return file.path.filename().string().find(word) != std::string::npos;
           });
}

/// Stand-ins for files, named by their seeds.
std::vector<CharacterFile> generatedFiles() {
    std::vector<CharacterFile> files;
    for (int seed = 0; seed < 36; ++seed) files.push_back({std::to_string(seed)});
    return files;
}

GeneratedCreature generatedBy(const CharacterFile& file) {
    const int seed = std::stoi(file.path);
    return generateCreature(seed, static_cast<BodyPlan>(seed % (static_cast<int>(BodyPlan::Merfolk) + 1)));
}

Result<LoadedCreature> loadGenerated(const CharacterFile& file) {
    const GeneratedCreature creature = generatedBy(file);
    const auto scene = std::make_shared<Scene>(sceneOf(meshOf(creature.body), "creature"));
    auto shape = buildShape(*scene);
    if (!shape) return shape.error();
    return LoadedCreature{{scene, creature.skeleton}, std::move(*shape)};
}

Status run(const Path& data, Flags flags) {
    Networks networks(neural::Device::Auto, flags["--models"]);
    const bool generated = flags["--set"] == "generated";
    const auto files =
        generated ? generatedFiles()
                  : characterFiles(data, {{},
                                          BodyKind::Creature,
                                          flags["--from"] == "artists" ? Collection::Artists : Collection::Packs});
    if (!files) return files.error();
    const auto methods = splitAtCommas(flags["--methods"]), views = splitAtCommas(flags["--views"]);
    Sheet sheet(countOf(views) == 4 ? 4 : 6, 320);
    std::map<std::string, Row> sums;
    std::vector<Verdict> verdicts;
    Vec2 stances = Vec2::Zero();
    Random random(1);
    float count = 0;
    std::printf("%41s%s\n", "", heading);
    for (const CharacterFile& file : *files) {
        if (!chosen(file, flags)) continue;
        auto creature = generated ? loadGenerated(file) : loadCreature(file.path);
        if (creature && flags["--stride"] == "yes") creature = inStride(networks, *creature, file.upright);
        if (!creature) return creature.error();
        ++count;
        const Mat3 upright = flags["--axes"] == "found" ? standCreature(networks, creature->shape) : file.upright;
        for (const std::string& method : methods) {
            if (method.empty()) continue;
            const float start = cpuSeconds();
            const auto skeleton =
                skeletonBy(networks, method, *creature, upright, std::strtof(flags["--granularity"].c_str(), nullptr));
            if (!skeleton) return skeleton.error();
            Row row = measured(*skeleton, *creature, upright, cpuSeconds() - start);
            const Census census = censusOf(*skeleton);
            row[14] = (generated ? censusOf(generatedBy(file)) == census : isRight(census, file.path.stem())) ? 100 : 0;
            sums.try_emplace(method, Row::Zero()).first->second += row;
            print(file.path.stem(), method, row, census.text());
            if (method != methods.back()) continue;
            tallyConfidence(*skeleton, creature->rig.skeleton, 0.03f * creature->shape.longestSide(), verdicts);
            for (const std::string& view : flags.contains("--picture") ? views : std::vector<std::string>{})
                if (auto drawn = draw(networks, sheet, view, *creature, *skeleton, upright); !drawn) return drawn;
        }
        if (!flags.contains("--stance")) continue;
        const auto shares = stoodUp(networks, *creature, file.upright, std::atoi(flags["--stance"].c_str()), random);
        if (!shares) return shares.error();
        std::printf("%-32s stood up: %.0f as it lies, %.0f placed at random\n", file.path.stem().c_str(), shares->x(),
                    shares->y());
        stances += *shares;
    }
    for (const auto& [method, sum] : sums) print(Message{"Mean of %1", {}}.arg(count).text(), method, sum / count);
    printCalibration(verdicts);
    if (flags.contains("--stance"))
        std::printf("Stood up: %.0f%% as they lie, %.0f%% placed at random\n", stances.x() / count,
                    stances.y() / count);
    return flags.contains("--picture") && count > 0 ? writeFile(flags["--picture"], encodePng(sheet.pixels())) : Done{};
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2 || argc % 2 != 0) {
        std::fputs(usage, stderr);
        return 2;
    }
    Flags flags{{"--set", "validation"},
                {"--methods", "curves,hourglass,generator"},
                {"--granularity", "0.5"},
                {"--models", dataPath("models").string()},
                {"--views", "side,quarter"}};
    for (int word = 2; word < argc; word += 2) flags[argv[word]] = argv[word + 1];
    const Status status = run(argv[1], flags);
    if (!status) std::fprintf(stderr, "%s\n", status.error().message.text().c_str());
    return status ? 0 : 1;
}

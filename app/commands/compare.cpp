#include "app/commands/commands.h"
#include "app/commands/common.h"
#include "app/commands/json.h"
#include "app/measure/difference.h"
#include "core/rigging/label/label.h"

namespace marrow::cli {
namespace {

struct Measure {
    const char* field;
    std::string label;
    std::optional<float> value;
    const char* unit;
};

std::vector<Measure> measuresOf(const Difference& difference) {
    const auto chamfer = [&](float SkeletonDistances::*part) {
        return difference.chamfer ? std::optional(*difference.chamfer.*part) : std::nullopt;
    };
    const char *ofSide = "% of the longest side", *ofHeight = "% of the height";
    return {{"j2j", "Joint to joint", chamfer(&SkeletonDistances::jointToJoint), ofSide},
            {"j2b", "Joint to bone", chamfer(&SkeletonDistances::jointToBone), ofSide},
            {"b2b", "Bone to bone", chamfer(&SkeletonDistances::boneToBone), ofSide},
            {"limbError", "Limb error", difference.limbError, ofHeight},
            {"meanJointError", "Paired joints, mean", difference.meanJointError, ofHeight},
            {"maxJointError", "Paired joints, worst", difference.maxJointError, ofHeight},
            {"weightL1", "Weight L1", difference.weightL1, ", on a scale from 0 to 2"}};
}

class CompareCommand final : public Command {
public:
    Usage usage() override {
        return {"compare",
                "A B [--json]",
                "Measures the joints, bones and weights of rig A against those of rig B, where they stand. Distances "
                "are in percent of B's size. Weights are compared when both have the same mesh in the same place, so "
                "rig with --keep-placement to compare with an artist's rig.",
                2,
                2,
                Options{{"--json", flag(json_), "Print the measures as JSON."}} + processOptions()};
    }

    Status run(Networks& networks, const std::vector<Path>& inputs) override {
        std::vector<Rig> rigs;
        for (const Path& input : inputs) {
            const Job job(input.string());
            const auto rig = readRigged(input, job.progress());
            if (!rig) return rig.error();
            rigs.push_back(withRoles(networks, *rig, {}, job.progress()));
        }
        const Difference difference = differenceOf(rigs[0], rigs[1]);
        const int sizeA = rigs[0].skeleton.size(), sizeB = rigs[1].skeleton.size();
        Json json{{"jointsA", sizeA}, {"jointsB", sizeB}, {"pairedJoints", difference.pairedJoints}};
        std::string sheet = Message{"Joints                %1 and %2, of which %3 are paired\n"}
                                .arg(sizeA)
                                .arg(sizeB)
                                .arg(difference.pairedJoints)
                                .text();
        for (Measure& measure : measuresOf(difference)) {
            json[measure.field] = measure.value ? Json(*measure.value) : Json();
            measure.label.resize(22, ' ');
            sheet += measure.label +
                     (measure.value ? withDecimals(*measure.value, 3) + measure.unit : "not comparable") + '\n';
        }
        print(json_ ? textOf(json) : sheet);
        return Done{};
    }

private:
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> compareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace marrow::cli

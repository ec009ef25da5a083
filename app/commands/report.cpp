#include "app/commands/report.h"

#include "app/cli/console.h"
#include "app/commands/json.h"

namespace marrow::cli {
namespace {

Json deformationOf(const Outcome& outcome) {
    Json joints = Json::array();
    for (const auto& [joint, faults] : outcome.deformation) {
        const int written = joint.role.empty() ? -1 : outcome.skeleton.findRole(joint.role);
        joints.push_back({{"joint", written < 0 ? joint.name : outcome.skeleton.joints[written].name},
                          {"stretch", faults.stretch},
                          {"lostVolume", faults.lostVolume},
                          {"crack", faults.crack},
                          {"farVertices", faults.farVertices},
                          {"severity", faults.severity}});
    }
    return joints;
}

Json jsonOf(const Outcome& outcome) {
    Json report{{"input", outcome.input.string()}};
    if (!outcome.error.empty()) {
        report["error"] = outcome.error;
        return report;
    }
    report["output"] = outcome.output.string();
    report["kind"] = nameOf(outcome.kind);
    report["device"] = outcome.device == neural::Device::Cuda ? "cuda" : "cpu";
    report["seconds"] = outcome.seconds;
    for (const Job::Stage& stage : outcome.stages)
        report["stages"].push_back({{"name", stage.name}, {"seconds", stage.seconds}});
    for (const auto row : outcome.transform.matrix().rowwise())
        report["transform"].push_back({row[0], row[1], row[2], row[3]});
    report["joints"] = cli::jsonOf(outcome.skeleton);
    if (!outcome.deformation.empty()) report["deformation"] = deformationOf(outcome);
    if (outcome.styleFit) report["styleFit"] = *outcome.styleFit;
    report["warnings"] = outcome.warnings;
    return report;
}

} // namespace

Tally tallyOf(std::span<const Outcome> outcomes) {
    Tally tally;
    for (const Outcome& outcome : outcomes) {
        ++(outcome.error.empty() ? tally.rigged : tally.refused);
        tally.warned += outcome.error.empty() && !outcome.warnings.empty();
    }
    return tally;
}

std::string nameOf(BodyKind kind) {
    return kind == BodyKind::Humanoid ? "humanoid" : kind == BodyKind::Creature ? "creature" : "unknown";
}

std::string summaryOf(const Outcome& outcome) {
    return outcome.output.string() + ": " + (outcome.kind == BodyKind::Unknown ? "" : nameOf(outcome.kind) + ", ") +
           std::to_string(outcome.skeleton.size()) + " joints, " + withDecimals(outcome.seconds, 1) + " s";
}

std::string reportOf(const Outcome& outcome) {
    return textOf(jsonOf(outcome));
}

std::string reportOf(std::span<const Outcome> outcomes, std::span<const Skipped> skipped) {
    const Tally tally = tallyOf(outcomes);
    Json files = Json::array();
    for (const Outcome& outcome : outcomes) files.push_back(jsonOf(outcome));
    Json left = Json::array();
    for (const auto& [file, reason] : skipped) left.push_back({{"file", file.string()}, {"reason", reason}});
    return textOf({{"rigged", tally.rigged},
                   {"warned", tally.warned},
                   {"refused", tally.refused},
                   {"files", files},
                   {"skipped", left}});
}

} // namespace marrow::cli

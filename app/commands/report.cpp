#include "app/commands/report.h"

#include "app/cli/console.h"
#include "app/commands/json.h"
#include "core/model/humanoid.h"
#include "core/model/parts.h"

namespace marrow::cli {
namespace {

/// What a joint is called in the file.
std::string writtenName(const Joint& joint, const Outcome& outcome) {
    const int written = joint.role.empty() ? -1 : outcome.skeleton.findRole(joint.role);
    return written < 0 ? joint.name : outcome.skeleton.joints[written].name;
}

Json partsOf(const Outcome& outcome) {
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json parts = Json::array();
    for (const auto& [part, joint, vertices] : outcome.parts)
        parts.push_back({{"kind", marrow::nameOf(part.kind)},
                         {"joint", orNull(writtenName(joint, outcome))},
                         {"role", orNull(part.role)},
                         {"vertices", vertices},
                         {"byUser", part.byUser}});
    return parts;
}

/// The joints of a humanoid's body that the mesh has no flesh for.
Json absencesOf(const Skeleton& skeleton) {
    Json absent = Json::array();
    for (const Joint& joint : skeleton.joints)
        if (const int standard = standardHumanoid().findRole(joint.role);
            standard >= 0 && standardHumanoid().joints[standard].carriesWeight() && !joint.carriesWeight())
            absent.push_back(joint.name);
    return absent;
}

Json deformationOf(const Outcome& outcome) {
    Json joints = Json::array();
    for (const auto& [joint, faults] : outcome.deformation) {
        joints.push_back({{"joint", writtenName(joint, outcome)},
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
    if (!outcome.parts.empty()) report["parts"] = partsOf(outcome);
    if (!outcome.parts.empty() && outcome.kind == BodyKind::Humanoid) report["absent"] = absencesOf(outcome.skeleton);
    if (!outcome.deformation.empty()) report["deformation"] = deformationOf(outcome);
    if (outcome.webbing) report["webbing"] = *outcome.webbing;
    report["cuts"] = Json::array();
    for (const auto& parts : outcome.cuts) report["cuts"].push_back({{"parts", parts}});
    if (outcome.styleFit) report["styleFit"] = *outcome.styleFit;
    report["warnings"] = outcome.warnings;
    return report;
}

} // namespace

std::vector<ReportedPart> reportedParts(const Rig& rig) {
    if (!rig.parts) return {};
    std::vector<ReportedPart> reported;
    const std::vector<int> counts = vertexCounts(*rig.parts);
    for (int index = 0; index < countOf(counts); ++index) {
        const Part& part = rig.parts->list[index];
        if (const auto same = std::ranges::find(reported, part, &ReportedPart::part); same != reported.end()) {
            same->vertices += counts[index];
            continue;
        }
        const std::string& name = part.kind == PartKind::Flesh ? part.limb : part.joint;
        const int joint = name.empty() ? -1 : std::max(rig.skeleton.find(name), rig.skeleton.findRole(name));
        reported.push_back({part, joint < 0 ? Joint{} : rig.skeleton.joints[joint], counts[index]});
    }
    return reported;
}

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

std::vector<std::array<std::string, 2>> cutsOf(const Rig& rig) {
    if (!rig.parts) return {};
    const auto name = [&](int index) {
        const Part& part = rig.parts->list[index];
        return part.kind != PartKind::Flesh ? std::string(marrow::nameOf(part.kind))
               : part.limb.empty()          ? "trunk"
                                            : part.limb;
    };
    std::vector<std::array<std::string, 2>> cuts;
    for (const Cut& cut : rig.parts->cuts) cuts.push_back({name(cut.parts[0]), name(cut.parts[1])});
    return cuts;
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

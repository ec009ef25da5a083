#include "app/commands/output.h"

#include "core/export/preset.h"
#include "core/io/formats.h"
#include "core/model/humanoid.h"
#include "core/pipeline/motions.h"

namespace marrow::cli {
namespace {

Value trimOf(ClipOptions& target) {
    return {"FROM,TO", "two times in seconds, the earlier first, such as 0.5,2", [&target](const std::string& word) {
                const size_t comma = word.find(',');
                const auto from = numberIn(word.substr(0, comma)), to = numberIn(word.substr(comma + 1));
                if (comma == std::string::npos || !from || !to) return false;
                target.fromSeconds = *from;
                target.toSeconds = *to;
                return *from >= 0 && *to > *from;
            }};
}

} // namespace

Option Output::pathOption(std::string help) {
    return {"--output", file(path, "OUT"), std::move(help), "-o"};
}

Options Output::options(const std::string& defaultPreset) {
    return Options{
               {"--preset", text(exporting.preset, "NAME"),
                "Joint names and axes for an engine: game, blender, mixamo, unreal, unity, godot, vrm, or a preset "
                "file "
                "of your own. Default: " +
                    defaultPreset + "."},
               {"--max-influences", wholeNumber(exporting.maxInfluences, 1, 16),
                "The most joints that may move one vertex. New weights have 4."},
               {"--clip", files(clips_, Value::Count::Repeatable),
                "Retarget and add the animations of this file, or a built-in clip: idle, walk, run, jump, crouch, sit, "
                "turn, wave, swim, fly, slither or range_of_motion. Repeatable."},
               {"--root-motion", flag(exporting.clips.rootMotion),
                "Put the added clips' travel on the root. Built-in ones then leave their spot."},
               {"--clip-trim", trimOf(exporting.clips), "Keep this span of each added clip, in seconds."},
               {"--clip-mirror", flag(exporting.clips.mirror), "Exchange left and right in the added clips."},
               {"--clip-loop", flag(exporting.clips.loop), "Ease the end of each added clip into its start."},
               {"--clip-speed", number(exporting.clips.speed, "FACTOR", 0.1f, 10),
                "Play the added clips this many times as fast."},
               {"--arm-spacing", number(exporting.clips.armSpacingDegrees, "DEGREES", -45, 45),
                "Hold the arms this much farther out in the added clips."},
               {"--dynamics", flag(exporting.dynamics),
                "Bake the swing of hair, skirts, capes and tails into every clip."},
               {"--height", number(heightMetres, "METRES", 0.001f, 10000), "Scale the character to this height."},
               {"--keep-placement", flag(keepPlacement), "Leave every vertex where the input has it."},
               {"--vrm-name", text(exporting.write.vrm.name, "NAME"),
                "The avatar's name in a VRM. Default: the file's."},
               {"--vrm-author", texts(exporting.write.vrm.authors, "NAME"),
                "An author to credit in a VRM. Repeatable."},
               {"--report", file(report, "OUT.json"), "Also write the joints, warnings and times as JSON."},
               overwriteOption(overwrite),
           } +
           flesh.options() + processOptions();
}

bool Output::asksForMore() const {
    return !exporting.preset.empty() || exporting.maxInfluences || !clips_.empty() || heightMetres || !report.empty() ||
           exporting.dynamics || flesh.toSimulate({});
}

Status Output::checkOptions(const std::vector<Path>& inputs) const {
    if (path.empty()) return usageError({"Say where to write the result, with -o."});
    if (keepPlacement && heightMetres)
        return usageError({"--height moves vertices, so it rules out --keep-placement."});
    if (clips_.empty() && exporting.clips != ClipOptions{})
        return usageError(
            {"--root-motion, --arm-spacing and the --clip-... options change the clips that --clip adds. Give one."});
    if (Status sound = flesh.check(); !sound) return sound;
    if (!exporting.preset.empty())
        if (const auto preset = loadPreset(exporting.preset); !preset) return preset.error();
    if (report.empty()) return Done{};
    const auto isReport = [&](const Path& other) { return isSameFile(other, report); };
    if (isReport(path) || (!overwrite && (std::ranges::any_of(inputs, isReport) || isReadable(report))))
        return usageError(Message{"The report would replace a model at %1. Name a .json file."}.arg(report.string()));
    return Done{};
}

Status Output::checkPath() const {
    if (isWritable(path)) return checkWritable(path);
    return usageError(Message{"The name %1 must end in .fbx, .glb, .gltf, .vrm or .marrow."}.arg(path.string()));
}

Status Output::checkReport() const {
    return report.empty() ? Done{} : checkOutput(report, overwrite);
}

Status Output::writeReport(std::string_view text) const {
    if (Status sound = checkReport(); !sound || report.empty()) return sound;
    return writeFile(report, text);
}

Status Output::readClips(Networks& networks, const Progress& progress) {
    for (const Path& clip : clips_) {
        auto motion = readMotion(networks, clip.string(), progress, readOptions());
        if (!motion) return naming(clip, motion.error());
        exporting.motions.push_back(std::move(*motion));
    }
    return Done{};
}

void Output::defaultPresetTo(const std::string& preset, const Path& file) {
    if (exporting.preset.empty()) exporting.preset = extensionOf(file) == ".vrm" ? "vrm" : preset;
}

Status Output::noteDeformation(const Rig& rig, const Shape& shape, Outcome& outcome, const Progress& progress) const {
    if (report.empty()) return Done{};
    const auto check = checkDeformation(rig, shape, progress.stage({"Checking the deformation"}, 1, 1));
    if (!check) return check.error();
    if (isHumanoid(rig.skeleton)) outcome.webbing = 100 * check->webbing.share;
    for (const JointFaults& faults : check->joints)
        outcome.deformation.emplace_back(rig.skeleton.joints[faults.joint], faults);
    return Done{};
}

Status Output::convert(Networks& networks, Outcome& outcome, const Step& step, Job& job) const {
    auto rig = readInput(outcome.input, job.progress().part(0, 0.15f));
    if (!rig) return rig.error();
    // Before the long work, and again after it, since a step may read further files.
    const auto checkBoth = [&] {
        const Status sound = checkOutput(outcome.output, overwrite);
        return sound ? checkReport() : sound;
    };
    if (Status sound = checkBoth(); !sound) return sound;
    ExportOptions options = exporting;
    options.flesh = flesh.toSimulate(*rig);
    const float stepped = options.flesh ? 0.35f : 0.85f;
    rig = step(std::move(*rig), outcome, job.progress().part(0.15f, stepped));
    if (!rig) return naming(outcome.input, rig.error());
    outcome.parts = reportedParts(*rig);
    if (Status sound = checkBoth(); !sound) return sound;

    outcome.cuts = cutsOf(*rig);
    options.keepPose |= keepPlacement;
    const auto written =
        exportRig(networks, *rig, outcome.output, options, job.progress().stage({"Writing"}, stepped, 1));
    outcome.device = networks.deviceInUse();
    if (!written)
        return written.error().problem == Problem::Unsuitable ? naming(outcome.input, written.error())
                                                              : written.error();
    outcome.kind = written->kind;
    outcome.skeleton = written->skeleton;
    outcome.transform = written->placement;
    outcome.stages = job.finishStages();
    outcome.seconds = job.seconds();
    outcome.warnings = job.warnings();
    return Done{};
}

Status Output::run(Networks& networks, const Path& input, const Step& step) {
    if (Status sound = checkOptions({input}); !sound) return sound;
    if (Status sound = checkPath(); !sound) return sound;
    if (Status sound = checkReport(); !sound) return sound;
    Job job;
    if (Status read = readClips(networks, job.progress().part(0, 0)); !read) return read;
    Outcome outcome{input, path};
    if (Status converted = convert(networks, outcome, step, job); !converted) return converted;
    if (Status reported = writeReport(reportOf(outcome)); !reported) return reported;
    announce(summaryOf(outcome));
    return Done{};
}

Result<Rig> withHeight(const Rig& rig, std::optional<float> metres) {
    if (!metres) return rig;
    const float height = vertexCount(*rig.scene) > 0 ? boundsOf(*rig.scene).sizes().y() : 0;
    if (!std::isfinite(*metres / height))
        return Error{Problem::Unsuitable, {"There is no mesh with a height to scale. Leave out --height."}};
    return transformed(rig, Affine(Eigen::Scaling(*metres / height)));
}

} // namespace marrow::cli

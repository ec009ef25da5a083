#include "app/commands/batch.h"
#include "app/commands/commands.h"
#include "app/commands/networks.h"
#include "app/commands/part_options.h"
#include "app/commands/skin_options.h"
#include "core/animation/driven.h"
#include "core/io/formats.h"
#include "core/io/style_file.h"
#include "core/pipeline/flesh.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/styles.h"

namespace marrow::cli {
namespace {

Value axis(std::optional<Vec3>& target) {
    return {"AXIS", "one of +x, -x, +y, -y, +z, -z", [&target](const std::string& word) {
                const bool hasSign = word.starts_with('+') || word.starts_with('-');
                if (word.size() != (hasSign ? 2 : 1)) return false;
                const int index = std::tolower(static_cast<unsigned char>(word.back())) - 'x';
                if (index < 0 || index > 2) return false;
                target = Vec3::Unit(index) * (word.front() == '-' ? -1 : 1);
                return true;
            }};
}

Value pins(std::vector<Pin>& target) {
    return {"NAME=X,Y,Z", "a joint and its place, such as hand_l=0.7,1.4,0",
            [&target](const std::string& word) {
                const auto pin = namedPointIn(word);
                if (pin) target.push_back({pin->name, pin->point});
                return pin.has_value();
            },
            Value::Count::Repeatable};
}

Value format(std::string& extension) {
    std::vector<std::pair<std::string, std::string>> formats;
    for (const std::string_view each : writableExtensions) formats.emplace_back(each.substr(1), each);
    return choice(extension, formats);
}

class RigCommand final : public Command {
public:
    Usage usage() override {
        using enum BodyKind;
        const Options own{
            output_.pathOption("The file to write: .fbx, .glb, .gltf, .vrm or .marrow. For a batch, a folder."),
            {"--format", format(extension_), "The type of the files that a batch writes. Default: fbx."},
            {"--kind", choice(options_.kind, {{"auto", Unknown}, {"humanoid", Humanoid}, {"creature", Creature}}),
             "What the character is. Default: auto, found from its shape."},
            {"--detail", wholeNumber(options_.detail, 1, 3),
             "1: the main body. 2 (the default): fingers and toes too. 3: also chains for hair, skirts and tails."},
            {"--granularity", number(options_.granularity, "0..1", 0, 1),
             "For creatures: from few joints to many. Default: 0.5."},
            {"--creature-method",
             choice(options_.creatureMethod, {{"generator", CreatureMethod::Generator},
                                              {"hourglass", CreatureMethod::Hourglass},
                                              {"curves", CreatureMethod::Curves}}),
             "How a creature's joints are found. Default: generator."},
            {"--examples", files(output_.flesh.examples, Value::Count::List),
             "Find the joints and weights from these files, each the same mesh in another pose."},
            {"--face", flag(options_.face),
             "Also rig the face: a jaw, eyes, ARKit's shapes, visemes, and any lids and inner mouth that it lacks."},
            {"--pin", pins(options_.pins), "Hold a joint at a place, in the input's coordinates. Repeatable."},
            {"--up", axis(options_.up), "The input's up axis, such as +z. Default: found from the shape."},
            {"--forward", axis(options_.forward), "The way that the input faces, such as -y. Default: found too."},
            {"--rest-pose", choice(options_.restArmDropDegrees, {{"t", 0.0f}, {"a", 45.0f}}),
             "Bind a humanoid in a T-pose or an A-pose. Default: as it stands."},
            deviceOption(device)};
        return {
            "rig",
            "IN... -o OUT [OPTION]...",
            "Places a skeleton in a mesh or a scan, binds it, and writes it +Y up, facing +Z, on the floor and at a "
            "plausible size. IN is FBX, glTF, GLB, VRM, OBJ, PLY, STL, DAE, XYZ, a zip of one, or a project. Several "
            "inputs, or a folder of them, make a batch.",
            1,
            std::numeric_limits<int>::max(),
            own + styleOptions() +
                skinOptions(options_.skin, twistJoints_, options_.keepMesh, output_.flesh.enveloping) +
                Options{tags_.option()} + output_.options("game")};
    }

    Status run(Networks& networks, const std::vector<Path>& inputs) override {
        const bool batch = isBatch(inputs);
        if (Status sound = output_.checkOptions(inputs); !sound) return sound;
        if (Status sound = checkOptions(batch); !sound) return sound;
        if (Status started = startNetworks(networks); !started) return started;
        if (Status prepared = prepareStyle(networks); !prepared) return prepared;

        if (extension_.empty())
            extension_ = !batch ? extensionOf(output_.path) : output_.exporting.preset == "vrm" ? ".vrm" : ".fbx";
        if (!options_.style || options_.styleOptions.placementOnly) output_.defaultPresetTo("game", "rig" + extension_);
        if (output_.exporting.dynamics) options_.detail = 3;
        options_.keepMesh |= !output_.flesh.examples.empty();
        options_.heightMetres = output_.heightMetres;
        options_.keepPlacement = output_.keepPlacement;
        options_.skin.maxInfluences = output_.exporting.maxInfluences.value_or(options_.skin.maxInfluences);
        const auto step = std::bind_front(&RigCommand::rig, this, std::ref(networks));
        return batch ? runBatch(networks, inputs, extension_, output_, step)
                     : output_.run(networks, inputs.front(), step);
    }

private:
    [[nodiscard]] Options styleOptions() {
        StyleOptions& style = options_.styleOptions;
        return {
            {"--style", file(style_, "EXAMPLE"),
             "Fit the skeleton of this rigged file or saved style, with its names, axes, rest pose, sockets and "
             "clips."},
            {"--style-method",
             choice(style.method, {{"articulated", StyleMethod::Articulated}, {"transport", StyleMethod::Transport}}),
             "Match the bodies bone by bone (the default), or as wholes."},
            {"--style-placement", flag(style.placementOnly),
             "Keep Marrow's skeleton, and take only the places of the example's joints."},
            {"--style-strength", number(styleStrength_, "0..1", 0, 1), "As --style-placement, but part of the way."},
            {"--style-pose", flag(options_.stylePose),
             "Bind in the example's rest pose, which is the default for people."}};
    }

    [[nodiscard]] Status prepareStyle(Networks& networks) {
        if (style_.empty()) return Done{};
        auto style = loadStyle(networks, style_, Job(style_.string()).progress(), readOptions());
        if (!style) return naming(style_, style.error());
        options_.style = std::make_shared<Style>(std::move(*style));
        options_.styleOptions.placementOnly |= styleStrength_.has_value();
        options_.styleOptions.strength = styleStrength_.value_or(1);
        return Done{};
    }

    [[nodiscard]] bool isBatch(const std::vector<Path>& inputs) const {
        std::error_code ignored;
        const bool namesFolder =
            !output_.path.has_filename() ||
            (!isWritable(output_.path) && (!extension_.empty() || is_directory(output_.path, ignored)));
        return namesFolder || inputs.size() > 1 || (is_directory(inputs.front(), ignored) && !isWritable(output_.path));
    }

    [[nodiscard]] Status checkOptions(bool batch) const {
        if (options_.up && options_.forward && options_.up->dot(*options_.forward) != 0)
            return usageError({"--up and --forward must name different axes."});
        if ((options_.restArmDropDegrees.has_value() + options_.stylePose + output_.keepPlacement) > 1)
            return usageError({"Choose one of --rest-pose, --style-pose and --keep-placement."});
        if (!output_.flesh.examples.empty() && (batch || !style_.empty()))
            return usageError({"--examples shows the joints of one mesh, so it rules out a batch and --style."});
        const StyleOptions& style = options_.styleOptions;
        if (style_.empty() &&
            (style.placementOnly || styleStrength_ || options_.stylePose || style.method != StyleMethod::Articulated))
            return usageError({"The style options need an example, given with --style."});
        std::error_code ignored;
        if (batch && isWritable(output_.path) && !is_directory(output_.path, ignored))
            return usageError({"With several inputs, -o names a folder and --format the type of file."});
        if (!batch && !extension_.empty() && extension_ != extensionOf(output_.path))
            return usageError(Message{"--format does not agree with the name %1."}.arg(output_.path.string()));
        return Done{};
    }

    Result<Rig> rig(Networks& networks, const Rig& input, Outcome& outcome, const Progress& progress) const {
        const auto tagged = tags_.appliedTo(input);
        if (!tagged) return tagged.error();
        auto examples = output_.flesh.readExamples(progress.part(0, 0));
        if (!examples) return examples.error();
        const float guessed = examples->empty() ? 1 : 0.4f;
        auto rigged = rigCharacter(networks, *tagged, options_, progress.part(0, guessed));
        if (!rigged) return rigged.error();
        if (!examples->empty()) {
            auto fitted = riggedFromExamples(rigged->rig, *rigged->shape, std::move(*examples), rigged->rig.placement,
                                             output_.flesh.toFitToExamples(), progress.part(guessed, 1));
            if (!fitted) return fitted.error();
            rigged->rig = std::move(*fitted);
        }
        if (const Status known = tags_.checkJoints(rigged->rig.skeleton); !known) return known.error();
        outcome.styleFit = rigged->styleFit;
        Rig rig = twistJoints_ > 0 ? withTwist(rigged->rig, twistJoints_) : rigged->rig;
        if (const Status noted = output_.noteDeformation(rig, *rigged->shape, outcome, progress); !noted)
            return noted.error();
        return rig;
    }

    RigOptions options_;
    PartTags tags_;
    Path style_;
    std::optional<float> styleStrength_;
    int twistJoints_ = 0;
    std::string extension_;
    Output output_;
};

} // namespace

std::unique_ptr<Command> rigCommand() {
    return std::make_unique<RigCommand>();
}

} // namespace marrow::cli

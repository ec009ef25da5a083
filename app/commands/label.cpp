#include "core/rigging/label/label.h"
#include "app/commands/commands.h"
#include "app/commands/networks.h"
#include "app/commands/output.h"
#include "core/base/memory.h"
#include "core/export/apply.h"
#include "core/model/scene_shape.h"
#include "core/neural/networks.h"
#include "core/pipeline/faces.h"
#include "core/rigging/detail/chains.h"

namespace marrow::cli {
namespace {

using Corrections = std::vector<std::pair<std::string, std::string>>;

Value corrections(Corrections& target) {
    return {"JOINT=ROLE", "a joint and its role, such as Bone.012=hand_l",
            [&target](const std::string& word) {
                const size_t equals = word.rfind('=');
                if (equals == std::string::npos) return false;
                target.emplace_back(word.substr(0, equals), word.substr(equals + 1));
                return true;
            },
            Value::Count::Repeatable};
}

class LabelCommand final : public Command {
public:
    Usage usage() override {
        const Options own{
            output_.pathOption(),
            {"--role", corrections(corrections_),
             "Correct what a joint is, by the name that it has in the game preset, or by nothing. Repeatable."},
            {"--detail", wholeNumber(detail_, 1, 3),
             "3 adds chains of joints for hair, skirts, capes and tails. No level takes a joint away."},
            {"--face", flag(face_), "Add the face shapes, jaw, eyes, lids and inner mouth that it lacks."},
            {"--keep-mesh", flag(keepMesh_), "With --face: never cut or add geometry."},
            {"--ignore-names", flag(ignoreNames_), "Go by the shape alone, for names that mislead."},
            deviceOption(device)};
        return {"label",
                "IN -o OUT [OPTION]...",
                "Recognises the joints of an existing rig, whatever they are called, and gives them a preset's names. "
                "Their places, axes, weights and clips stay as they are.",
                1,
                1,
                own + output_.options("game")};
    }

    Status run(Networks& networks, const std::vector<Path>& inputs) override {
        output_.defaultPresetTo("game", output_.path);
        output_.exporting.namesOnly = true;
        Status status =
            output_.run(networks, inputs.front(), std::bind_front(&LabelCommand::label, this, std::ref(networks)));
        if (status) std::ranges::for_each(renamed_, announce);
        return status;
    }

private:
    Result<Rig> label(Networks& networks, const Rig& input, Outcome& outcome, const Progress& progress) {
        if (input.skeleton.size() == 0) return noSkeleton(outcome.input);
        if (const Status usable = checkDevice(networks); !usable) return usable.error();
        // It warns only when the network fails, and then goes by names. A memory limit must not change the result.
        std::optional<Message> failure;
        const Progress watched({.warned = [&](const Message& warning) { failure = failure.value_or(warning); }});
        Rig rig = withRoles(networks, input, {.useNames = !ignoreNames_, .keepRoles = !ignoreNames_},
                            memoryIsLimited() ? watched : progress);
        if (failure) return Error{Problem::TooLarge, *failure};
        for (const auto& [name, role] : corrections_) {
            const int joint = rig.skeleton.find(name);
            if (joint < 0) return noJoint(name);
            rig = withRole(rig, joint, role);
        }
        if (detail_ == 3) {
            const auto shape = buildShape(*rig.scene, {}, progress.stage({"Studying the shape"}, 0.2f, 0.5f));
            const auto chained =
                shape ? addHangingChains(networks, rig, *shape, progress.part(0.5f, 1)) : shape.error();
            if (!chained) return chained.error();
            rig = *chained;
        }
        if (face_) {
            const auto faced = rigFace(networks, rig, keepMesh_, progress.stage({"Rigging the face"}, 0.8f, 1));
            if (!faced) return faced.error();
            rig = *faced;
        }
        const auto preset = loadPreset(output_.exporting.preset);
        if (!preset) return preset.error();
        const std::vector<std::string> names = presetJointNames(rig, *preset);
        for (int joint = 0; joint < std::min(input.skeleton.size(), countOf(names)); ++joint)
            if (const std::string& old = input.skeleton.joints[joint].name; old != names[joint])
                renamed_.push_back(old + " -> " + names[joint]);
        return withHeight(rig, output_.heightMetres);
    }

    Corrections corrections_;
    std::vector<std::string> renamed_;
    int detail_ = 2;
    bool ignoreNames_ = false, face_ = false, keepMesh_ = false;
    Output output_;
};

} // namespace

std::unique_ptr<Command> labelCommand() {
    return std::make_unique<LabelCommand>();
}

} // namespace marrow::cli

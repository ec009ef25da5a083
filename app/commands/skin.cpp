#include "app/commands/commands.h"
#include "app/commands/common.h"
#include "app/commands/networks.h"
#include "app/commands/output.h"
#include "app/commands/part_options.h"
#include "app/commands/skin_options.h"
#include "core/model/scene_shape.h"
#include "core/pipeline/parts.h"
#include "core/pipeline/reskin.h"
#include "core/rigging/label/label.h"

namespace marrow::cli {
namespace {

class SkinCommand final : public Command {
public:
    Usage usage() override {
        const Options own{
            output_.pathOption(),
            {"--skeleton", file(skeleton_), "Bind to this file's skeleton, which must already stand in the mesh."},
            {"--examples", files(output_.flesh.examples, Value::Count::List),
             "Fit weights and corrective shapes to these files, each the same mesh in another pose."},
            {"--bake-dqs", flag(options_.bakeDualQuaternions),
             "Fit weights and corrective shapes so that linear blending looks like dual quaternions."},
            deviceOption(device)};
        return {"skin",
                "IN -o OUT [OPTION]...",
                "Makes new weights for IN's own skeleton, which keeps its names, places, axes and clips.",
                1,
                1,
                own + skinOptions(options_.skin, options_.twistJoints, keepMesh_, output_.flesh.enveloping) +
                    Options{tags_.option()} + output_.options("the names and axes stay as they are")};
    }

    Status run(Networks& networks, const std::vector<Path>& inputs) override {
        if (options_.bakeDualQuaternions && !output_.flesh.examples.empty())
            return usageError({"Choose either --examples or --bake-dqs."});
        if (options_.bakeDualQuaternions && output_.flesh.toSimulate({}))
            return usageError({"Choose either --flesh or --bake-dqs."});
        options_.exampleFit = output_.flesh.toFitToExamples();
        options_.cut = !keepMesh_;
        options_.skin.maxInfluences = output_.exporting.maxInfluences.value_or(options_.skin.maxInfluences);
        if (options_.skin.method != SkinMethod::Heat)
            if (Status started = startNetworks(networks); !started) return started;
        return output_.run(networks, inputs.front(), std::bind_front(&SkinCommand::skin, this, std::ref(networks)));
    }

private:
    Status readOtherFiles(const Progress& progress) {
        if (!skeleton_.empty()) {
            const auto source = readRigged(skeleton_, progress);
            if (!source) return source.error();
            options_.skeletonFrom = *source;
        }
        auto examples = output_.flesh.readExamples(progress);
        if (!examples) return examples.error();
        options_.examples = std::move(*examples);
        return Done{};
    }

    Result<Rig> skin(Networks& networks, Rig input, Outcome& outcome, const Progress& progress) {
        if (const Status read = readOtherFiles(progress.part(0, 0)); !read) return read.error();
        Rig& jointed = options_.skeletonFrom ? *options_.skeletonFrom : input;
        if (jointed.skeleton.size() == 0) return noSkeleton(outcome.input);
        if (options_.twistJoints > 0 || options_.skin.method != SkinMethod::Heat)
            jointed = withRoles(networks, jointed, {}, progress.part(0, 0));

        const auto shape = buildShape(*input.scene, {}, progress.stage({"Studying the shape"}, 0, 0.4f));
        if (!shape) return shape.error();
        Result<Rig> parted = input;
        // Bone heat is the same rule for every character, and needs no network.
        if (options_.skin.method != SkinMethod::Heat)
            parted =
                withParts(networks, input, jointed.skeleton, *shape, progress.stage({"Finding its parts"}, 0.4f, 0.5f));
        if (parted) parted = tags_.appliedTo(*parted);
        if (!parted) return parted.error();
        if (const Status known = tags_.checkJoints(jointed.skeleton); !known) return known.error();
        const auto rig = reskin(networks, *parted, *shape, options_, progress.part(0.5f, 1));
        if (!rig) return rig.error();
        if (const Status noted = output_.noteDeformation(*rig, *shape, outcome, progress); !noted) return noted.error();
        return withHeight(*rig, output_.heightMetres);
    }

    Path skeleton_;
    ReskinOptions options_;
    PartTags tags_;
    bool keepMesh_ = false;
    Output output_;
};

} // namespace

std::unique_ptr<Command> skinCommand() {
    return std::make_unique<SkinCommand>();
}

} // namespace marrow::cli

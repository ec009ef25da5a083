#include "app/commands/commands.h"
#include "app/commands/networks.h"
#include "app/commands/output.h"
#include "core/io/formats.h"
#include "core/io/style_file.h"
#include "core/pipeline/styles.h"

namespace marrow::cli {
namespace {

class ConvertCommand final : public Command {
public:
    Usage usage() override {
        return {"convert",
                "IN -o OUT [OPTION]...",
                "Writes a model, a rig or a project in another format or for another engine. Nothing is rigged again, "
                "and its clips are kept.",
                1,
                1,
                Options{output_.pathOption(
                    "The file to write: .fbx, .glb, .gltf, .vrm, .marrow, or .marrowstyle to save a rig as a style.")} +
                    output_.options("the names and axes stay as they are")};
    }

    Status run(Networks& networks, const std::vector<Path>& inputs) override {
        if (extensionOf(output_.path) == styleExtension) return saveStyle(networks, inputs.front());
        return output_.run(networks, inputs.front(), [this](const Rig& rig, Outcome&, const Progress&) {
            return withHeight(rig, output_.heightMetres);
        });
    }

private:
    [[nodiscard]] Status saveStyle(Networks& networks, const Path& example) const {
        if (output_.asksForMore()) return usageError({"A style keeps the example as it is, so it takes only -o."});
        if (Status sound = checkWritable(output_.path); !sound) return sound;
        if (Status started = startNetworks(networks); !started) return started;
        const auto style = loadStyle(networks, example, Job().progress(), readOptions());
        if (!style) return naming(example, style.error());
        if (Status sound = checkOutput(output_.path, output_.overwrite); !sound) return sound;
        if (Status written = writeStyle(*style, output_.path); !written) return written;
        announce(output_.path.string() + ": a style of " + std::to_string(style->skeleton.size()) + " joints");
        return Done{};
    }

    Output output_;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<ConvertCommand>();
}

} // namespace marrow::cli

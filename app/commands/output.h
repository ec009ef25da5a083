#pragma once

#include "app/commands/common.h"
#include "app/commands/flesh_options.h"
#include "app/commands/report.h"
#include "core/pipeline/export.h"

namespace marrow::cli {

/// The options and the last steps of every command that writes a rig.
class Output {
public:
    Path path;
    Path report;
    ExportOptions exporting;
    FleshRequest flesh;
    std::optional<float> heightMetres;
    bool keepPlacement = false;
    bool overwrite = false;

    /// Changes the rig that was read. It may add to the outcome what only it knows.
    using Step = std::function<Result<Rig>(Rig rig, Outcome& outcome, const Progress& progress)>;

    [[nodiscard]] Option pathOption(std::string help = "The file to write: .fbx, .glb, .gltf, .vrm or .marrow.");
    [[nodiscard]] Options options(const std::string& defaultPreset);

    /// Whether any option was given that changes the rig or reports on it.
    [[nodiscard]] bool asksForMore() const;
    /// Refuses options that do not go together, and a report that would replace one of `inputs`.
    [[nodiscard]] Status checkOptions(const std::vector<Path>& inputs) const;
    /// Refuses a `path` that cannot take a rig.
    [[nodiscard]] Status checkPath() const;
    /// As `checkOutput` for the report, if there is to be one.
    [[nodiscard]] Status checkReport() const;
    [[nodiscard]] Status writeReport(std::string_view text) const; ///< If there is to be one.
    /// Reads the files of --clip.
    [[nodiscard]] Status readClips(Networks& networks, const Progress& progress);

    /// Reads `outcome.input`, applies `step`, writes `outcome.output`, and fills in the rest of `outcome`.
    [[nodiscard]] Status convert(Networks& networks, Outcome& outcome, const Step& step, Job& job) const;
    /// The whole of a command with one input, from the checks to the report.
    [[nodiscard]] Status run(Networks& networks, const Path& input, const Step& step);

    /// Adds the deformation check of a newly bound rig to `outcome`, if there is to be a report.
    [[nodiscard]] Status noteDeformation(const Rig& rig, const Shape& shape, Outcome& outcome,
                                         const Progress& progress) const;

    /// Unless the user named a preset, takes this one, or `vrm` for such a file.
    void defaultPresetTo(const std::string& preset, const Path& file);

private:
    std::vector<Path> clips_;
};

/// Scaled about the origin so that it is `metres` high, if that is given.
[[nodiscard]] Result<Rig> withHeight(const Rig& rig, std::optional<float> metres);

} // namespace marrow::cli

#pragma once

#include "ui/tools/editor.h"

#include <QCoreApplication>

namespace marrow {

/// The edits that change many weights at once: in the selected region, or else everywhere. The rig must have weights.
/// Each runs as a job and is one undo step.
class WeightCommands {
    Q_DECLARE_TR_FUNCTIONS(marrow::WeightCommands)

public:
    explicit WeightCommands(Editor& editor) : editor_(editor), document_(editor.document()) {}

    void flood() const; ///< With the brush, for the selected joint.
    void mirror(Side from) const;
    /// Without a region, it asks for a click on the mesh that is to take the weights.
    void copyFromMesh(int mesh) const;
    void copyFromFile(const QString& file) const;

private:
    using Edit = std::function<Result<Rig>(const Rig&, const PaintSurface&, VertexMask, const Progress&)>;
    void run(const QString& title, const Region& region, Edit edit) const;

    Editor& editor_;
    Document& document_;
};

} // namespace marrow

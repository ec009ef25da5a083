#pragma once

#include "core/io/project.h"
#include "ui/tools/editor.h"

namespace marrow {

/// What a project keeps beside its rig, so that editing goes on as it left off.
struct EditingState {
    SkinOptions skin;
    bool weightsFollow = true;
    bool weightsStale = false;
    QString file;           ///< Only in an autosave: the document's own.
    QString preset, format; ///< The target's. The format is empty in a project that has no target.
    std::shared_ptr<const Style> style;
};

[[nodiscard]] EditingState editingStateOf(const Editor& editor);
[[nodiscard]] Project projectOf(const Rig& rig, const EditingState& state);

/// What the project holds of it. In a file that has none, weights are the artist's own, so they do not follow joints.
[[nodiscard]] EditingState editingStateOf(const Project& project);

/// Makes the project the editor's document.
void startEditing(Editor& editor, const Project& project, const QString& file);

} // namespace marrow

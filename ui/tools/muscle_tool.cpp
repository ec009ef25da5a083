#include "ui/tools/muscle_tool.h"

#include "core/edit/muscle_brush.h"
#include "core/model/tissue.h"

namespace marrow {

MuscleTool::MuscleTool(Editor& editor) : BrushTool(editor) {
    const auto show = [this] { showStrengths(); };
    QObject::connect(&editor, &Editor::changed, &listener_, show);
    QObject::connect(&document_, &Document::rigChanged, &listener_, show);
    QObject::connect(&document_, &Document::modeChanged, &listener_, show);
}

QString MuscleTool::hint() const {
    return tr("Drag to make muscles stronger; Ctrl weakens and Shift smooths. Then fit the flesh again.");
}

bool MuscleTool::press(const Pointer& pointer) {
    const auto centres = beginStroke(pointer);
    if (centres.empty() || !document_.rig().weights) return false;
    editor_.workspace().player.setPlaying(false);
    dab(pointer, centres);
    return true;
}

void MuscleTool::drag(const Pointer& pointer) {
    if (const auto centres = continueStroke(pointer); !centres.empty()) dab(pointer, centres);
}

void MuscleTool::release() {
    document_.commitPreview(tr("Paint Muscles"));
}

void MuscleTool::dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres) {
    Brush brush = brushFor(pointer);
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) brush.kind = BrushKind::Subtract;
    document_.preview(editor_.repainted(withMuscleBrushed(document_.rig(), *editor_.surface(), centres, brush)));
}

void MuscleTool::showStrengths() {
    Stage& stage = editor_.workspace().stage;
    const Rig& rig = document_.rig();
    const bool onStage = shown_ && stage.overlay().colours == shown_;
    if (editor_.settings().skinTool != SkinTool::Muscle || document_.mode() != Mode::Weights) {
        shown_ = nullptr;
        if (onStage) stage.show({});
        return;
    }
    const int count = vertexCount(*rig.scene);
    if (onStage && shownOf_ == rig.tissue && countOf(*shown_) == count) return;
    std::vector<Vec3> colours;
    for (int vertex = 0; vertex < count; ++vertex)
        colours.push_back(heatColour((rig.tissue ? rig.tissue->brushAt(vertex) : 1) / 2));
    shown_ = std::make_shared<const std::vector<Vec3>>(std::move(colours));
    shownOf_ = rig.tissue;
    stage.show({.colours = shown_});
}

} // namespace marrow

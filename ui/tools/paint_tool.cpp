#include "ui/tools/paint_tool.h"

#include "ui/render/skeleton_painter.h"
#include "ui/tools/joint_commands.h"
#include "ui/tools/picking.h"

#include <QLocale>
#include <QPainter>

namespace marrow {
namespace {

void paintReadout(QPainter& painter, const QPointF& corner, const Rig& rig, int vertex) {
    auto influences = rig.weights->of(vertex);
    while (influences.back().weight <= 0 && influences.size() > 1) influences = influences.first(influences.size() - 1);
    const auto nameOf = [&](int joint) { return QString::fromStdString(rig.skeleton.joints[joint].name); };
    const QFontMetrics metrics = painter.fontMetrics();
    int width = 0;
    for (const Influence& influence : influences)
        width = std::max(width, metrics.horizontalAdvance(nameOf(influence.joint) + "   0.00"));
    const int line = metrics.height() + 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 19, 23, 215));
    painter.drawRoundedRect(QRectF(corner, QSizeF(width + 32, line * countOf(influences) + 10)), 4, 4);
    QRectF row(corner + QPointF(24, 5), QSizeF(width, line));
    for (const auto& [joint, weight] : influences) {
        painter.fillRect(QRectF(row.left() - 16, row.center().y() - 5, 10, 10), colourOf(distinctColour(joint)));
        painter.setPen(QColor(228, 230, 235));
        painter.drawText(row, Qt::AlignVCenter, nameOf(joint));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, QLocale().toString(weight, 'f', 2));
        row.translate(0, line);
    }
}

} // namespace

QString PaintTool::hint() const {
    return tr("Ctrl+click picks a joint. Drag on the mesh to paint its weight; Shift smooths. [ and ] size the brush.");
}

void PaintTool::hover(const Pointer& pointer) {
    BrushTool::hover(pointer);
    hovered_ = pointer.modifiers.testFlag(Qt::ControlModifier) ? pickJoint(document_, pointer).joint : -1;
}

bool PaintTool::press(const Pointer& pointer) {
    const auto centres = beginStroke(pointer);
    painting_ = false;
    const Rig& rig = document_.rig();
    const int joint = document_.selected();
    const bool smoothing = brushFor(pointer).kind == BrushKind::Smooth;
    const bool onMesh = vertex_ >= 0 && rig.weights;
    if (pointer.modifiers.testFlag(Qt::ControlModifier) || (joint < 0 && !smoothing)) {
        const int picked = pickJoint(document_, pointer).joint;
        if (picked >= 0 || onMesh) document_.select(picked >= 0 ? picked : rig.weights->of(vertex_)[0].joint);
        return picked >= 0 || onMesh;
    }
    if (!onMesh) return false;
    if (!smoothing && !JointCommands(editor_).acceptsPaint(joint)) {
        document_.fail(JointCommands::tr("Select a joint that carries weight and is not locked."));
        return true;
    }
    editor_.workspace().player.setPlaying(false);
    painting_ = true;
    dab(pointer, centres);
    return true;
}

void PaintTool::drag(const Pointer& pointer) {
    if (const auto centres = continueStroke(pointer); painting_ && !centres.empty()) dab(pointer, centres);
}

void PaintTool::release() {
    document_.commitPreview(tr("Paint Weights"));
}

void PaintTool::paint(QPainter& painter, const Camera& camera) const {
    const Rig& rig = document_.rig();
    if (vertex_ < 0 || !rig.weights || vertex_ >= rig.weights->vertexCount()) return;
    BrushTool::paint(painter, camera);
    const float left = std::min(place_.x() + 0.75f * radiusPixels_ + 14, camera.size.x() - 190);
    paintReadout(painter, {left, std::min(place_.y() + 0.75f * radiusPixels_ + 10, camera.size.y() - 100)}, rig,
                 vertex_);
}

void PaintTool::dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres) {
    document_.preview(editor_.repainted(brushed(document_.rig(), *editor_.surface(), centres, document_.selected(),
                                                brushFor(pointer), maskOf(editor_.region()))));
}

} // namespace marrow

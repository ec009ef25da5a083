#include "ui/viewport/heads_up.h"

#include "core/model/parts.h"
#include "ui/render/skeleton_painter.h"

#include <QCoreApplication>
#include <QPainter>

namespace marrow {
namespace {

constexpr float knobRadius = 8.5f;

struct Knob {
    int axis;
    bool positive;
    Vec2 place;
    float nearness;
};

Vec2 axesCentre(const Camera& camera) {
    return {camera.size.x() - 54, 54};
}

/// The farthest first.
std::vector<Knob> knobsOf(const Camera& camera) {
    std::vector<Knob> knobs;
    for (int axis = 0; axis < 3; ++axis)
        for (const float sign : {1.0f, -1.0f}) {
            const Vec3 seen = camera.orientation().conjugate() * (sign * Vec3::Unit(axis));
            knobs.push_back({axis, sign > 0, axesCentre(camera) + 32 * Vec2(seen.x(), -seen.y()), seen.z()});
        }
    std::ranges::sort(knobs, {}, &Knob::nearness);
    return knobs;
}

} // namespace

void paintAxes(QPainter& painter, const Camera& camera) {
    for (const Knob& knob : knobsOf(camera)) {
        const QColor colour = axisColour(knob.axis);
        painter.setPen(QPen(colour, knob.positive ? 2 : 1));
        if (knob.positive) painter.drawLine(pointOf(axesCentre(camera)), pointOf(knob.place));
        painter.setBrush(knob.positive ? colour : colour.darker(300));
        painter.drawEllipse(pointOf(knob.place), knobRadius - 1, knobRadius - 1);
        painter.setPen(QColor(15, 16, 20));
        if (knob.positive)
            painter.drawText(QRectF(knob.place.x() - 10, knob.place.y() - 10, 20, 20), Qt::AlignCenter,
                             QChar('X' + knob.axis));
    }
}

std::optional<Viewpoint> axisKnobAt(const Camera& camera, const Vec2& place) {
    using enum Viewpoint;
    constexpr Viewpoint views[3][2] = {{Right, Left}, {Bottom, Top}, {Back, Front}};
    std::optional<Viewpoint> found;
    for (const Knob& knob : knobsOf(camera))
        if ((knob.place - place).norm() <= knobRadius)
            found = views[knob.axis][knob.positive != (knob.nearness > 0.999f)];
    return found;
}

void paintHeatScale(QPainter& painter, const Camera& camera) {
    const QRectF bar(28, camera.size.y() - 26, 140, 10);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    for (const float stop : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) scale.setColorAt(stop, colourOf(heatColour(stop)));
    painter.fillRect(bar, scale);
    painter.setPen(QColor(215, 218, 225));
    painter.drawText(bar.adjusted(-14, -8, 14, 8), Qt::AlignVCenter | Qt::AlignLeft, "0");
    painter.drawText(bar.adjusted(-14, -8, 14, 8), Qt::AlignVCenter | Qt::AlignRight, "1");
}

void paintCuts(QPainter& painter, const Camera& camera, const Rig& rig, int chosen) {
    if (!rig.parts) return;
    const auto placeOf = [&](int vertex) {
        auto mesh = rig.scene->meshes.begin();
        for (; vertex >= countOf(mesh->positions); ++mesh) vertex -= countOf(mesh->positions);
        return pointOf(camera.project(mesh->positions[vertex]));
    };
    for (int number = 0; const Cut& cut : rig.parts->cuts) {
        QList<QLineF> lines;
        for (const auto& [from, to] : cut.line) lines << QLineF(placeOf(from), placeOf(to));
        painter.setPen(number++ == chosen ? QPen(Qt::white, 3) : QPen(QColor(255, 48, 96), 2));
        painter.drawLines(lines);
    }
}

QString viewName(const Camera& camera) {
    const Vec3 sight = camera.forward();
    if (std::abs(sight.x()) > 0.9999f) return QCoreApplication::translate("marrow::Viewport", "Side");
    if (sight.z() < -0.9999f) return QCoreApplication::translate("marrow::Viewport", "Front");
    return sight.z() > 0.9999f ? QCoreApplication::translate("marrow::Viewport", "Back") : QString();
}

void paintLabel(QPainter& painter, const Vec2& place, const QString& text) {
    const QRectF plate(pointOf(place), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(14, 6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 19, 23, 190));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QColor(228, 230, 235));
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace marrow

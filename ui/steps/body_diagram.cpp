#include "ui/steps/body_diagram.h"

#include "core/edit/joint_edits.h"
#include "core/model/humanoid.h"
#include "ui/document/document.h"
#include "ui/render/skeleton_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace marrow {
namespace {

const QSizeF sheet(310, 196); // The middle of its top edge is the origin.

struct Dot {
    std::string role;
    QPointF place;
    QPointF from; ///< Where its bone comes from.
    double girth; ///< Of the flesh round that bone.
};

std::vector<Dot> laidOut() {
    std::vector<Dot> dots{{"pelvis", {0, 98}, {0, 90}, 29},   {"spine_01", {0, 84}, {0, 90}, 26},
                          {"spine_02", {0, 71}, {0, 80}, 28}, {"spine_03", {0, 58}, {0, 62}, 34},
                          {"neck_01", {0, 35}, {0, 44}, 10},  {"head", {0, 20}, {0, 15}, 24}};
    std::vector<Dot> left{{"clavicle_l", {9, 46}, {0, 48}, 13},   {"upperarm_l", {22, 47}, {9, 46}, 13},
                          {"lowerarm_l", {48, 56}, {22, 47}, 11}, {"hand_l", {72, 58}, {48, 56}, 9},
                          {"thigh_l", {11, 107}, {6, 98}, 17},    {"calf_l", {14, 143}, {11, 107}, 16},
                          {"foot_l", {15, 177}, {14, 143}, 12},   {"ball_l", {25, 187}, {15, 182}, 10}};
    const QPointF wrist(108, 172);
    left.push_back({"hand_l", wrist, wrist + QPointF(0, 8), 24});
    const std::pair<QPointF, QPointF> fingers[] = {{{-17, -14}, {-9.5, -9.5}},
                                                   {{-16, -42}, {-3, -14}},
                                                   {{-2, -46}, {0, -15}},
                                                   {{11, -43}, {2.8, -14}},
                                                   {{23, -35}, {5.5, -11.5}}};
    for (int finger = 0; const auto& [knuckle, step] : fingers) {
        const std::string name = fingerNames[finger++];
        for (int link = 0; link < 4; ++link) {
            const QPointF place = wrist + knuckle + link * step;
            left.push_back({onSide(link < 3 ? numbered(name, link + 1) : name + "_end", Side::Left), place,
                            link == 0 ? wrist + QPointF(0.3 * knuckle.x(), 0) : place - step, link == 0 ? 16 : 11.5});
        }
    }
    for (const Dot& dot : left) {
        dots.push_back(dot);
        dots.push_back(
            {mirroredRole(dot.role), {-dot.place.x(), dot.place.y()}, {-dot.from.x(), dot.from.y()}, dot.girth});
    }
    return dots;
}

const std::vector<Dot>& dots() {
    static const std::vector<Dot> all = laidOut();
    return all;
}

} // namespace

BodyDiagram::BodyDiagram(Document& document) : document_(document) {
    setObjectName("bodyDiagram");
    setAccessibleName(tr("Joints of the body and hands"));
    setFixedHeight(qRound(sheet.height()));
    setMouseTracking(true);
    for (const auto signal : {&Document::rigChanged, &Document::selectionChanged})
        connect(&document, signal, this, [this] { update(); });
}

QPoint BodyDiagram::placeOf(const std::string& role) const {
    return toWidget().map(std::ranges::find(dots(), role, &Dot::role)->place).toPoint();
}

QTransform BodyDiagram::toWidget() const {
    const double scale = std::min(1.0, width() / sheet.width());
    return QTransform::fromTranslate(width() / 2.0, 0).scale(scale, scale);
}

int BodyDiagram::jointAt(const QPointF& place) const {
    int nearest = -1;
    double least = 11;
    for (const Dot& dot : dots())
        if (const double away = QLineF(toWidget().map(dot.place), place).length(); away < least)
            if (const int joint = document_.rig().skeleton.findRole(dot.role); joint >= 0)
                least = away, nearest = joint;
    return nearest;
}

void BodyDiagram::paintEvent(QPaintEvent*) {
    const Skeleton& skeleton = document_.rig().skeleton;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const int named = hovered_ >= 0 ? hovered_ : document_.selected(); named >= 0 && named < skeleton.size()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(0, 0, width() / 2 - 16, 36), Qt::TextWrapAnywhere,
                         QString::fromStdString(skeleton.joints[named].name));
    }
    painter.setTransform(toWidget());
    for (const Dot& dot : dots()) {
        if (isFinger(dot.role) && skeleton.findRole(dot.role) < 0 && dot.girth < 16) continue;
        painter.setPen(QPen(QColor(62, 66, 76), dot.girth, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(dot.from, dot.place);
    }
    for (const Dot& dot : dots()) {
        const int joint = skeleton.findRole(dot.role);
        if (joint < 0) continue;
        const bool selected = document_.isSelected(joint);
        const double radius = selected || joint == hovered_ ? 5.2 : 3.8;
        painter.setPen(isDoubtful(skeleton.joints[joint]) ? QPen(doubtColour(), 2.2) : QPen(QColor(20, 21, 25), 1));
        painter.setBrush(selected ? QColor(Qt::white) : colourOf(sideOf(dot.role)));
        painter.drawEllipse(dot.place, radius, radius);
    }
}

void BodyDiagram::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = jointAt(event->position());
    update();
}

void BodyDiagram::mousePressEvent(QMouseEvent* event) {
    const int joint = jointAt(event->position());
    event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier) ? document_.toggleSelected(joint)
                                                                   : document_.select(joint);
}

void BodyDiagram::leaveEvent(QEvent*) {
    hovered_ = -1;
    update();
}

} // namespace marrow

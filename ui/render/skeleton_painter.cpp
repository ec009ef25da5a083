#include "ui/render/skeleton_painter.h"

#include "core/edit/joint_edits.h"
#include "core/edit/mirror.h"

#include <QPainter>
#include <numeric>

namespace marrow {
namespace {

const QColor outline(14, 16, 20, 210);

QColor highlighted(const QColor& colour, int joint, const Highlights& highlights) {
    if (joint == highlights.selected || std::ranges::count(highlights.selection, joint) > 0) return Qt::white;
    return joint == highlights.hovered ? colour.lighter(135) : colour;
}

void paintBone(QPainter& painter, const Camera& camera, const Affine& from, const Vec3& tip, float widest,
               const QColor& colour, bool faint) {
    const Vec3 base = from.translation(), span = tip - base;
    const float length = span.norm();
    if (!(length > 0)) return;
    const int crosswise = std::abs(from.linear().col(2).normalized().dot(span)) < 0.9f * length ? 2 : 0;
    const Quat axes = frameAlong(span, from.linear().col(crosswise));
    const float width = std::min(0.085f * length, widest);
    std::array<Vec3, 4> waist;
    for (int corner = 0; corner < 4; ++corner)
        waist[corner] = base + 0.16f * span + axes * (width * Vec3(corner < 2 ? 1 : -1, 0, corner % 3 == 0 ? 1 : -1));

    const Vec3 sight = camera.rayAt(camera.project(base)).direction;
    const Vec3 light = camera.orientation() * Vec3(-0.42f, 0.52f, 0.74f);
    painter.setPen(faint ? QPen(QColor(colour.red(), colour.green(), colour.blue(), 150), 0) : QPen(outline, 0));
    for (int face = 0; face < 8; ++face) {
        const Vec3 &a = waist[face % 4], &b = waist[(face + 1) % 4], &apex = face < 4 ? tip : base;
        const Vec3 normal = (face < 4 ? 1.0f : -1.0f) * (b - a).cross(apex - a).normalized();
        if (normal.dot(sight) >= 0) continue;
        const float shade = 0.68f + 0.32f * normal.dot(light);
        painter.setBrush(QColor::fromRgbF(colour.redF() * shade, colour.greenF() * shade, colour.blueF() * shade,
                                          faint ? 0.12f : 0.88f));
        const QPointF corners[] = {pointOf(camera.project(a)), pointOf(camera.project(b)),
                                   pointOf(camera.project(apex))};
        painter.drawConvexPolygon(corners, 3);
    }
}

void paintJoint(QPainter& painter, const QPointF& centre, const Joint& joint, double radius, const QColor& colour) {
    if (isDoubtful(joint)) {
        painter.setPen(QPen(doubtColour(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius + 3, radius + 3);
    }
    painter.setPen(QPen(outline, 0));
    painter.setBrush(colour);
    if (joint.kind == JointKind::Control)
        painter.drawRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius));
    else
        painter.drawEllipse(centre, radius, radius);
    painter.setBrush(outline);
    if (joint.pinned) painter.drawEllipse(centre, radius / 3, radius / 3);
}

} // namespace

QColor colourOf(Side side) {
    if (side == Side::Centre) return {226, 214, 150};
    return side == Side::Left ? QColor(86, 180, 255) : QColor(255, 146, 64);
}

QColor doubtColour() {
    return {255, 64, 160};
}

QColor axisColour(int axis) {
    return axis == 0 ? QColor(245, 90, 95) : axis == 1 ? QColor(135, 205, 70) : QColor(75, 145, 255);
}

void paintSkeleton(QPainter& painter, const Camera& camera, const Skeleton& skeleton, const Pose& pose,
                   const Highlights& highlights) {
    const auto frames = posedFrames(skeleton, pose);
    const auto at = [&](int joint) -> Vec3 { return frames[joint].translation(); };
    std::vector<float> depths(frames.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) depths[joint] = camera.depthOf(at(joint));
    std::vector<int> order(frames.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int joint) { return depths[joint]; });
    std::erase_if(order, [&](int joint) { return !camera.sees(at(joint)); });

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<float> shortestBone(frames.size(), camera.sceneSize);
    for (const int index : order) {
        const Joint& joint = skeleton.joints[index];
        if (joint.parent < 0 || joint.kind == JointKind::Twist || !camera.sees(at(joint.parent))) continue;
        if (joint.kind == JointKind::Control || skeleton.joints[joint.parent].kind == JointKind::Control) {
            painter.setPen(QPen(QColor(200, 205, 215, 110), 0, Qt::DotLine));
            painter.drawLine(pointOf(camera.project(at(joint.parent))), pointOf(camera.project(at(index))));
            continue;
        }
        for (const int end : {index, joint.parent})
            shortestBone[end] = std::min(shortestBone[end], (at(index) - at(joint.parent)).norm());
        const QColor colour = highlighted(colourOf(sideOf(skeleton.joints[joint.parent])), joint.parent, highlights);
        paintBone(painter, camera, frames[joint.parent], at(index), 0.009f * camera.sceneSize, colour,
                  highlights.faint);
    }
    for (const int index : order) {
        const Joint& joint = skeleton.joints[index];
        for (int axis = 0; highlights.axes && axis < 3; ++axis) {
            const float length = std::min(0.45f * shortestBone[index], 0.03f * camera.sceneSize);
            const Vec3 tip = at(index) + length * frames[index].linear().col(axis).normalized();
            painter.setPen(QPen(axisColour(axis), 1.8));
            painter.drawLine(pointOf(camera.project(at(index))), pointOf(camera.project(tip)));
        }
        const bool lifted = index == highlights.selected || index == highlights.hovered;
        const float radius = std::clamp(0.16f * shortestBone[index] / camera.unitsPerPixel(at(index)), 1.8f, 4.5f);
        paintJoint(painter, pointOf(camera.project(at(index))), joint, radius + (lifted ? 1.5 : 0),
                   highlighted(colourOf(sideOf(joint)), index, highlights));
    }
    painter.restore();
}

void paintGhosts(QPainter& painter, const Camera& camera, const Skeleton& ghosts, const Skeleton& present) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(QColor(255, 255, 255, 60));
    for (const Joint& ghost : ghosts.joints) {
        if (!camera.sees(ghost.position)) continue;
        const QPointF place = pointOf(camera.project(ghost.position));
        painter.setPen(QPen(QColor(255, 255, 255, 150), 0, Qt::DashLine));
        if (ghost.parent >= 0) painter.drawLine(place, pointOf(camera.project(ghosts.joints[ghost.parent].position)));
        painter.setPen(QPen(QColor(255, 255, 255, 190), 0));
        painter.drawEllipse(place, 3, 3);
        if (const int namesake = present.find(ghost.name); namesake >= 0)
            painter.drawLine(place, pointOf(camera.project(present.joints[namesake].position)));
    }
    painter.restore();
}

} // namespace marrow

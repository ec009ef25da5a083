#include "core/rigging/face/transfer.h"

#include <Eigen/LU>

namespace marrow::face {

Transfer::Sheet Transfer::sheetWithout(const Template& model, float lip) {
    std::vector<int> points;
    std::vector<Vec3> places;
    for (int point = 0; point < countOf(model.points); ++point)
        if (model.lips[point] != lip) places.push_back(model.points[points.emplace_back(point)]);
    return {points, PointIndex(places)};
}

Transfer::Transfer(const Template& model, const Anatomy& anatomy)
    : model_(model), face_(anatomy), upper_(sheetWithout(model, -1)), lower_(sheetWithout(model, 1)) {
    for (int landmark = 0; landmark < landmarkCount; ++landmark)
        if (landmark >= LipLine || landmark % landmarksASide >= Brow || landmark % 2 == 0) anchors_.push_back(landmark);
    // A spline whose kernel is the distance itself does not overshoot between close landmarks.
    const int count = countOf(anchors_);
    Eigen::MatrixXd system = Eigen::MatrixXd::Zero(count + 3, count + 3), wanted = Eigen::MatrixXd::Zero(count + 3, 2);
    for (int row = 0; row < count; ++row) {
        const Vec3& from = face_.landmarks[anchors_[row]];
        for (int column = 0; column < count; ++column)
            system(row, column) = row == column ? -0.02 : (from - face_.landmarks[anchors_[column]]).head<2>().norm();
        for (int term = 0; term < 3; ++term)
            system(row, count + term) = system(count + term, row) = term < 2 ? from[term] : 1;
        wanted.row(row) = (model.landmarks[anchors_[row]] - from).head<2>().cast<double>();
    }
    system.diagonal().tail<3>().setConstant(1e-6);
    warp_ = system.partialPivLu().solve(wanted).cast<float>();
}

Vec3 Transfer::warped(const Vec3& place) const {
    const int count = countOf(anchors_);
    Vec2 shift = warp_.bottomRows<3>().transpose() * Vec3(place.x(), place.y(), 1);
    float depth = 0, total = 0;
    for (int row = 0; row < count; ++row) {
        const Vec3& from = face_.landmarks[anchors_[row]];
        const float squared = (place - from).head<2>().squaredNorm(), weight = 1 / ((squared + 1) * (squared + 1));
        shift += std::sqrt(squared) * warp_.row(row).transpose();
        depth += weight * (model_.landmarks[anchors_[row]].z() - from.z());
        total += weight;
    }
    return place + Vec3(shift.x(), shift.y(), depth / total);
}

float Transfer::gather(const Sheet& sheet, const Vec3& place, float share, Tie& tie) const {
    const std::vector<int> near = sheet.index.nearest(place, 11);
    const auto squared = [&](int found) { return (model_.points[sheet.points[found]] - place).squaredNorm(); };
    const float outer = squared(near.back()) + 1e-6f;
    float total = 0;
    for (const int found : near) total += std::pow(outer - squared(found), 2.0f);
    for (const int found : std::span(near).first(near.size() - 1))
        tie.points.emplace_back(sheet.points[found], share * std::pow(outer - squared(found), 2.0f) / total);
    return std::sqrt(squared(near.front()));
}

Tie Transfer::tieOf(const Vec3& place, Organ organ, float side) const {
    const Vec3 fromLips = (place - face_.landmarks[LipLine]).cwiseQuotient(face_.mouthScale);
    const float depth = face_.skin.depthAt(place.x(), place.y(), place.z()) - place.z();
    Tie tie{.inJaw = model_.landmarks[LipLine] + fromLips, .lower = (1 - side) / 2};
    const Vec3 at = warped(place);
    if (organ >= Organ::UpperTeeth) {
        tie.rigid = 1;
        tie.lower = organ == Organ::UpperTeeth ? 0 : 1;
        tie.scale = face_.mouthScale;
        return tie;
    } else if (face_.hasTeeth && !face_.sealed && std::abs(fromLips.x()) < 3 && std::abs(fromLips.y()) < 2) {
        // Gums and teeth may be of one piece with the skin.
        const float behind = lipLineAt(face_.landmarks, place.x()).z() - place.z();
        tie.rigid = smoothStep(0.9f, 1.6f, std::min(behind, depth) / face_.mouthScale.z()) *
                    smoothStep(3, 2.4f, std::abs(fromLips.x()));
    }
    tie.scale = Vec3::Ones() + smoothStep(2.5f, -1, at.y()) * (face_.mouthScale - Vec3::Ones());

    const float corner = model_.landmarks[MouthCorner].x();
    const float upper = 0.5f + 0.5f * side * smoothStep(1.02f * corner, 0.8f * corner, std::abs(at.x()));
    const bool nearLips = std::abs(at.y() - model_.landmarks[LipLine].y()) < 2.5f && std::abs(at.x()) < 4.5f;
    const float share = nearLips ? upper : side > 0 ? 1 : 0;
    float distance = 0;
    if (share > 0) distance = gather(upper_, at, share, tie);
    if (share < 1) distance = gather(lower_, at, 1 - share, tie);
    if (organ == Organ::Trim && at.y() > 0) tie.scale *= smoothStep(4, 2, distance);
    return tie;
}

Vec3 Transfer::offsetOf(const Tie& tie, const Template::Shape& shape) const {
    Vec3 skin = Vec3::Zero();
    for (const auto& [point, share] : tie.points) skin += share * shape.offsets[point];
    if (tie.rigid == 0) return skin.cwiseProduct(tie.scale);
    const Vec3 bone = tie.lower * (shape.jaw * tie.inJaw - tie.inJaw);
    return (skin + tie.rigid * (bone - skin)).cwiseProduct(tie.scale);
}

float Transfer::jawShareOf(const Tie& tie) const {
    const Template::Shape& open = model_.shapes.at("jawOpen");
    float skin = 0;
    for (const auto& [point, share] : tie.points) {
        const Vec3 whole = open.jaw * model_.points[point] - model_.points[point];
        skin += share * std::clamp(open.offsets[point].dot(whole) / (whole.squaredNorm() + 0.1f), 0.0f, 1.0f);
    }
    return std::lerp(skin, tie.lower, tie.rigid);
}

Vec3 Transfer::jawPivot() const {
    const Affine& open = model_.shapes.at("jawOpen").jaw;
    const Eigen::Matrix2f turned = Eigen::Matrix2f::Identity() - open.linear().bottomRightCorner<2, 2>();
    const Vec2 still = turned.inverse() * open.translation().tail<2>();
    Vec3 pivot = face_.landmarks[LipLine] +
                 (Vec3(0, still.x(), still.y()) - model_.landmarks[LipLine]).cwiseProduct(face_.mouthScale);
    pivot.x() = 0;
    return pivot;
}

} // namespace marrow::face

#include "core/rigging/face/eyes.h"

namespace marrow::face {
namespace {

constexpr float meetingHeight = 0.18f; ///< Where the lids meet, as a share of the opening from its bottom.

/// The heights of the eye's edges, as they are seen at each column of a relief.
class Opening {
public:
    Opening(const Relief& ball, const Relief& skin, const EyeAnatomy& eye) : ball_(ball), eye_(eye) {
        const int size = ball.shot().side;
        for (int column = 0; column < size; ++column) {
            Box shown;
            for (int pixel = column; pixel < size * size; pixel += size)
                if (ball.has(pixel) && (!skin.has(pixel) || skin.shot().depths[pixel] < ball.shot().depths[pixel]))
                    shown.extend(ball.placeOf(pixel));
            if (!shown.isEmpty()) columns_.push_back(shown);
        }
    }

    [[nodiscard]] bool isEmpty() const { return columns_.empty(); }

    /// The opening at `x`, or at its nearer end, and how far outside it that is.
    [[nodiscard]] std::pair<Box, float> at(float x) const {
        const auto distance = [&](const Box& column) { return std::abs(column.min().x() - x); };
        const Box& nearest = *std::ranges::min_element(columns_, {}, distance);
        return {nearest, distance(nearest)};
    }

    /// The angle about the eye's pivot of the eyeball's surface at a height.
    [[nodiscard]] float angleOf(float x, float y, float lift) const {
        const float depth = ball_.depthAt(x, y, eye_.middle.z()) + lift - eye_.pivot.z();
        return std::atan2(y - eye_.pivot.y(), std::max(depth, 0.2f * eye_.outline.width()));
    }

private:
    const Relief& ball_;
    const EyeAnatomy& eye_;
    std::vector<Box> columns_;
};

/// Each lid turns about the eye's pivot, by less the farther the skin is from its edge.
std::vector<Vec3> turnedLids(const Anatomy& face, int side, const Opening& opening, float overlap) {
    const EyeAnatomy& eye = face.eyes[side];
    const float width = eye.outline.width(), toBrow = face.landmarks[sided(Brow + 1, side)].y() - eye.outline.top(0);
    std::vector<Vec3> offsets(face.organs.size(), Vec3::Zero());
    for (size_t vertex = 0; vertex < offsets.size(); ++vertex) {
        const Vec3 &place = face.bust.mesh.positions[vertex], from = place - eye.pivot;
        const Organ organ = face.organs[vertex];
        if ((organ != Organ::Skin && organ != Organ::Trim) || (place - eye.middle).norm() > 1.5f * width + 1) continue;
        const auto [column, outside] = opening.at(place.x());
        const float x = column.min().x(), bottom = column.min().y(), top = column.max().y();
        const float lift = 0.05f * width, angle = std::atan2(from.y(), from.z());
        const float high = opening.angleOf(x, top, lift), low = opening.angleOf(x, bottom, lift);
        const bool upper = place.y() > (top + bottom) / 2;
        const float meeting = std::lerp(low, high, meetingHeight);
        const float turnBy = upper ? meeting - high - overlap * std::min(1.0f, 0.4f + 3 * (high - low)) : meeting - low;
        const float beyond = upper ? place.y() - top : bottom - place.y();
        const float reach = upper ? std::clamp(0.5f * toBrow, 0.25f * width, 0.42f * width) : 0.35f * width;
        const float firm = organ == Organ::Trim ? 0.6f * reach : 0.2f * reach;
        const float share = smoothStep(reach + firm / 2, firm, beyond) *
                            smoothStep(0.2f * width, 0.02f * width, outside) * smoothStep(1.9f, 1.3f, std::abs(angle));
        offsets[vertex] = turn(Vec3::UnitX(), -share * turnBy) * from - from;
    }
    return offsets;
}

Blink lidsShut(const Anatomy& face, int side) {
    const EyeAnatomy& eye = face.eyes[side];
    TriangleMesh skin = face.only({Organ::Skin});
    const Relief ball = eyeRelief(face.only({eyeOn(side)}), eye);
    const auto shown = [&](const Relief& cover) {
        int count = 0;
        for (int pixel = 0; pixel < countOf(ball.shot().depths); ++pixel)
            count += ball.has(pixel) && (!cover.has(pixel) || cover.shot().depths[pixel] < ball.shot().depths[pixel]);
        return count;
    };
    const Relief open = eyeRelief(skin, eye);
    const Opening opening(ball, open, eye);
    Blink best{std::vector<Vec3>(face.organs.size(), Vec3::Zero())};
    int least = shown(open);
    for (const float overlap : {0.04f, 0.09f, 0.15f, 0.24f}) {
        if (opening.isEmpty() || 200 * least < shown(open)) break;
        std::vector<Vec3> offsets = turnedLids(face, side, opening, overlap);
        std::vector<bool> moves(offsets.size());
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            skin.positions[vertex] = face.bust.mesh.positions[vertex] + offsets[vertex];
            moves[vertex] = offsets[vertex].norm() > 0.004f * eye.outline.width();
        }
        keepInFront(skin, moves, ball, eye, 0.12f * eye.outline.width());
        const int left = shown(eyeRelief(skin, eye));
        if (left >= least) continue;
        least = left;
        for (size_t vertex = 0; vertex < offsets.size(); ++vertex)
            best.offsets[vertex] = skin.positions[vertex] - face.bust.mesh.positions[vertex];
    }
    best.shuts = 50 * least < shown(open);
    return best;
}

Blink squeezed(const Anatomy& face, int side) {
    const EyeAnatomy& eye = face.eyes[side];
    const bool loose = eye.build == EyeBuild::Loose;
    const float width = eye.outline.width(), height = eye.outline.height();
    Blink blink{std::vector<Vec3>(face.organs.size(), Vec3::Zero()), loose};
    const Pieces pieces = connectedPieces(face.only({Organ::Trim}));
    std::vector<bool> isLashes(pieces.count, true); // Rather than a brow: all of it keeps to the eye's edge.
    for (size_t vertex = 0; vertex < blink.offsets.size(); ++vertex) {
        const Vec3& place = face.bust.mesh.positions[vertex];
        if (place.y() > eye.outline.top(0.7f * std::clamp(eye.outline.across(place.x()), -1.0f, 1.0f)) + 0.25f * height)
            isLashes[pieces.ofVertex[vertex]] = false;
    }
    for (size_t vertex = 0; vertex < blink.offsets.size(); ++vertex) {
        const Vec3& place = face.bust.mesh.positions[vertex];
        const float across = eye.outline.across(place.x());
        const float top = eye.outline.top(across), bottom = eye.outline.bottom(across);
        const float edge = std::clamp(place.y(), bottom, top), beyond = std::abs(place.y() - edge);
        const float way = std::lerp(bottom, top, loose ? 0.3f : meetingHeight) - edge;
        float drop = 0;
        if (face.organs[vertex] == eyeOn(side))
            drop = 0.995f * (std::lerp(eye.outline.bottom(0), eye.outline.top(0), 0.3f) - place.y());
        else if ((place - eye.middle).norm() > width + height || std::abs(across) > 1.4f)
            continue;
        else if (face.organs[vertex] == Organ::Trim && isLashes[pieces.ofVertex[vertex]])
            drop = way * smoothStep(0.6f * height, 0.4f * height, beyond);
        else if (face.organs[vertex] == Organ::Skin && !loose)
            drop = 0.97f * way * smoothStep(0.5f * height + 0.2f * width, 0, beyond);
        const float rise =
            face.skin.depthAt(place.x(), place.y() + drop, 0) - face.skin.depthAt(place.x(), place.y(), 0);
        blink.offsets[vertex] = {0, drop, std::clamp(rise, -0.3f * width, 0.3f * width)};
    }
    for (int step = 0; step < 8 && loose; ++step) { // Unless there is a hole behind it.
        const Vec3 within = (eye.middle + face.landmarks[sided(Eye + step, side)]) / 2;
        blink.shuts &= face.skin.depthAt(within.x(), within.y(), -1e3f) > eye.ball.min().z() - width;
    }
    return blink;
}

} // namespace

Blink blinkOf(const Anatomy& face, int side) {
    return face.eyes[side].build == EyeBuild::Lidded ? lidsShut(face, side) : squeezed(face, side);
}

Vec3 gazeOffset(const EyeAnatomy& eye, const Vec3& place, bool ofBall, const Vec2& toward) {
    const Vec3 from = place - eye.pivot;
    if (ofBall && eye.round)
        return turn(Vec3::UnitY(), radians(30) * toward.x()) * turn(Vec3::UnitX(), radians(-22) * toward.y()) * from -
               from;
    const Vec2 size(eye.outline.width(), eye.outline.height());
    const Vec2 slide = 0.16f * toward.cwiseProduct(size);
    if (ofBall) return {slide.x(), slide.y(), 0};
    if (!eye.ball.isEmpty() || std::abs(place.z() - eye.middle.z()) > size.x()) return Vec3::Zero();
    const float out = 2 * (place - eye.middle).head<2>().cwiseQuotient(size).norm();
    return smoothStep(1.1f, 0.35f, out) * Vec3(slide.x(), slide.y(), 0);
}

void keepInFront(TriangleMesh& lid, const std::vector<bool>& movable, const Relief& behind, const EyeAnatomy& eye,
                 float reach) {
    const float clearance = 0.012f * eye.outline.width();
    for (int round = 0; round < 4; ++round) {
        const Relief own = eyeRelief(lid, eye);
        std::map<int, float> pushes;
        for (int pixel = 0; pixel < countOf(own.shot().depths); ++pixel) {
            const float sunk = behind.shot().depths[pixel] + clearance - own.shot().depths[pixel];
            if (!own.has(pixel) || !behind.has(pixel) || sunk < clearance / 2 || sunk > reach) continue;
            const Triangle& corners = lid.triangles[own.shot().triangles[pixel]];
            for (int corner = 0; corner < 3; ++corner)
                if (float& push = pushes[corners[corner]]; movable[corners[corner]])
                    push = std::max(push, sunk * std::min(1.0f, 3 * own.shot().barycentrics[pixel][corner]));
        }
        for (const auto& [vertex, push] : pushes) lid.positions[vertex].z() += push;
    }
}

} // namespace marrow::face

#include "core/rigging/face/snap.h"

namespace marrow::face {
namespace {

void snapEye(const Anatomy& face, int side, Landmarks& marks) {
    const Relief ball = eyeRelief(face.only({eyeOn(side)}), face.eyes[side]);
    const Relief skin = eyeRelief(face.only({Organ::Skin}), face.eyes[side]);
    const int size = ball.shot().side;
    std::vector<std::pair<int, int>> columns; // The top and bottom pixels of each that shows the eye.
    for (int column = 0; column < size; ++column) {
        std::pair ends{-1, -1};
        for (int pixel = column; pixel < size * size; pixel += size)
            if (ball.has(pixel) && (!skin.has(pixel) || skin.shot().depths[pixel] < ball.shot().depths[pixel]))
                ends = {ends.first < 0 ? pixel : ends.first, pixel};
        if (ends.first >= 0) columns.push_back(ends);
    }
    if (columns.size() < 8) return;
    if (side == 1) std::ranges::reverse(columns);
    for (int step = 0; step <= 4; ++step) {
        const auto [top, bottom] = columns[step * (columns.size() - 1) / 4];
        marks[sided(Eye + step, side)] = ball.placeOf(top);
        marks[sided(Eye + (8 - step) % 8, side)] =
            step % 4 == 0 ? Vec3((ball.placeOf(top) + ball.placeOf(bottom)) / 2) : ball.placeOf(bottom);
    }
}

/// Moves the line up or down and bends it, to where it is deepest and darkest.
void snapLips(const Anatomy& face, const Scene& scene, Palette& palette, Landmarks& marks) {
    const float half = face.mouthHalfWidth(), unit = face.mouthScale.y();
    const Relief front(face.bust.mesh, marks[LipLine], 2.4f * half, 256);
    std::vector<float> light(front.shot().depths.size());
    for (int pixel = 0; pixel < countOf(light); ++pixel)
        if (front.has(pixel))
            light[pixel] =
                palette.at(scene, face.bust.surfaces[front.shot().triangles[pixel]], front.shot().barycentrics[pixel])
                    .head<3>()
                    .mean();
    const auto valley = [&](float x, float y) {
        float sum = 0;
        for (const float reach : {0.1f * unit, 0.3f * unit}) {
            const int at = front.pixelAt(x, y), up = front.pixelAt(x, y + reach), down = front.pixelAt(x, y - reach);
            if (at < 0 || !front.has(up) || !front.has(down)) continue;
            const std::vector<float>& depths = front.shot().depths;
            sum += std::clamp(front.has(at) ? ((depths[up] + depths[down]) / 2 - depths[at]) / reach : 9, -1.0f, 1.5f);
            sum += ((light[up] + light[down]) / 2 - light[at]) / (light[up] + light[down] + 0.1f) * 3;
        }
        return sum;
    };
    const Landmarks seen = marks;
    const auto merit = [&](const Landmarks& tried) {
        float sum = 0;
        for (int step = -14; step <= 14; ++step) {
            const Vec3 place = lipLineAt(tried, marks[LipLine].x() + half * static_cast<float>(step) / 15);
            sum +=
                valley(place.x(), place.y()) - 2 * std::pow((place.y() - lipLineAt(seen, place.x()).y()) / unit, 2.0f);
        }
        return sum;
    };
    const std::array<int, 5> line{sided(MouthCorner, 1), sided(LipLineSide, 1), LipLine, LipLineSide, MouthCorner};
    const std::array<std::array<float, 5>, 7> moves{{{1, 1, 1, 1, 1},
                                                     {1, 0.16f, 0, 0.16f, 1},
                                                     {0, 0.84f, 1, 0.84f, 0},
                                                     {-1, -0.4f, 0, 0.4f, 1},
                                                     {0, 0, 0.5f, 0, 0},
                                                     {0.5f, 0, 0, 0, 0},
                                                     {0, 0, 0, 0, 0.5f}}};
    float best = merit(marks) + 0.01f;
    for (const float stride : {0.025f, 0.015f, 0.008f})
        for (const auto& move : moves) {
            const Landmarks from = marks;
            for (int step = -14; step <= 14; ++step) {
                Landmarks tried = from;
                for (size_t point = 0; point < line.size(); ++point)
                    tried[line[point]].y() += stride * unit * static_cast<float>(step) * move[point];
                if (const float value = merit(tried); value > best) best = value, marks = tried;
            }
        }
}

/// Where lips are apart, the corners are the nearest places to the middle at which the surface leads from one to the
/// other.
void snapCorners(const Anatomy& face, Landmarks& marks) {
    const std::vector<float> sides = lipSides(face);
    const std::vector<Vec3>& places = face.bust.mesh.positions;
    const float middle = marks[LipLine].x(), half = face.mouthHalfWidth();
    std::array<float, 2> reaches{2 * half, 2 * half};
    for (const Triangle& corners : face.only({Organ::Skin}).triangles)
        for (int corner = 0; corner < 3; ++corner) {
            const int from = corners[corner], to = corners[(corner + 1) % 3];
            const Vec3& outer =
                places[std::abs(places[from].x() - middle) > std::abs(places[to].x() - middle) ? from : to];
            const Vec3 away = (outer - lipLineAt(marks, outer.x())).cwiseQuotient(face.mouthScale);
            if (sides[from] * sides[to] > 0 || std::abs(away.y()) > 0.6f || away.z() < -0.4f) continue;
            float& reach = reaches[outer.x() < middle];
            reach = std::min(reach, std::abs(outer.x() - middle));
        }
    if (std::min(reaches[0], reaches[1]) < 0.7f * half || std::max(reaches[0], reaches[1]) > 1.2f * half) return;
    const Landmarks seen = marks;
    for (const int side : {0, 1})
        marks[sided(MouthCorner, side)] = lipLineAt(seen, middle + (side == 0 ? 1 : -1) * reaches[side]);
}

} // namespace

Landmarks snappedLandmarks(const Anatomy& face, const Scene& scene, Palette& palette) {
    Landmarks marks = face.landmarks;
    snapLips(face, scene, palette, marks);
    if (!face.sealed) snapCorners(face, marks);
    for (Vec3& place : marks) {
        const float step = 0.12f * face.mouthScale.y(), seen = place.z();
        const auto depth = [&](float lift) { return face.skin.depthAt(place.x(), place.y() + lift, -1e3f); };
        const float skin = std::max(depth(0), std::min(depth(step), depth(-step))); // Not down a slit.
        if (skin > seen - 4) place.z() = skin;
    }
    for (const int side : {0, 1}) {
        if (!face.eyes[side].ball.isEmpty())
            for (int step = 0; step < 8; ++step)
                marks[sided(Eye + step, side)] = face.landmarks[sided(Eye + step, side)];
        if (face.eyes[side].build != EyeBuild::Painted) snapEye(face, side, marks);
    }
    return marks;
}

} // namespace marrow::face

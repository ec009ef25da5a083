#include "core/rigging/face/picture.h"

namespace marrow::face {
namespace {

/// Keeps small values, and draws large ones in to 1.
float squashed(float value) {
    return value / (1 + std::abs(value));
}

/// Brightness, red against green, and yellow against blue.
Vec3 opponentColour(const Vec3& colour) {
    const float sum = colour.sum() + 0.25f;
    return {colour.dot(Vec3(0.3f, 0.59f, 0.11f)), (colour.x() - colour.y()) / sum,
            ((colour.x() + colour.y()) / 2 - colour.z()) / sum};
}

} // namespace

Snapshot snapshotOf(const TriangleMesh& mesh, const Affine& toPixels, int side, const Opacity& opaque) {
    const size_t pixels = static_cast<size_t>(side) * side;
    Snapshot shot{side, std::vector<int>(pixels, -1), std::vector<Vec3>(pixels, Vec3::Zero()),
                  std::vector<float>(pixels, 0)};
    std::vector<Vec3> places(mesh.positions.size());
    const Mat3 linear = Vec3(1, -1, 1).asDiagonal() * toPixels.linear();
    const Vec3 shift = toPixels.translation().cwiseProduct(Vec3(1, -1, 1)) - Vec3(0.5f, 0.5f, 0);
    for (size_t vertex = 0; vertex < places.size(); ++vertex) places[vertex] = linear * mesh.positions[vertex] + shift;
    const auto last = static_cast<float>(side - 1);
    const auto upTo = [&](float high) { return static_cast<int>(std::min(high, last)); };
    const auto from = [&](float low) { return side - static_cast<int>(last + 1 - std::max(low, 0.0f)); };
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const Triangle& corners = mesh.triangles[triangle];
        const Vec3 &a = places[corners[0]], &b = places[corners[1]], &c = places[corners[2]];
        const Vec3 low = a.cwiseMin(b).cwiseMin(c), high = a.cwiseMax(b).cwiseMax(c);
        if (!(high.x() >= 0 && high.y() >= 0 && low.x() <= last && low.y() <= last)) continue;
        const int left = from(low.x()), right = upTo(high.x()), top = from(low.y()), bottom = upTo(high.y());
        if (left > right || top > bottom) continue;
        const Vec3 ab = b - a, ac = c - a;
        const float scale = 1 / (ab.x() * ac.y() - ab.y() * ac.x());
        for (int row = top; row <= bottom; ++row)
            for (int column = left; column <= right; ++column) {
                const float x = static_cast<float>(column) - a.x(), y = static_cast<float>(row) - a.y();
                const float u = (x * ac.y() - y * ac.x()) * scale, v = (ab.x() * y - ab.y() * x) * scale;
                if (!(u >= -1e-5f && v >= -1e-5f && u + v <= 1.00001f)) continue;
                const int pixel = row * side + column;
                const float depth = a.z() + u * ab.z() + v * ac.z();
                if (shot.triangles[pixel] >= 0 && depth <= shot.depths[pixel]) continue;
                const Vec3 barycentric(1 - u - v, u, v);
                if (opaque && !opaque(triangle, barycentric)) continue;
                shot.triangles[pixel] = triangle;
                shot.barycentrics[pixel] = barycentric;
                shot.depths[pixel] = depth;
            }
    }
    return shot;
}

Affine pixelsOf(const Vec3& centre, const Mat3& facing, float span) {
    Affine toPixels(Mat3(pictureSide / span * facing.transpose()));
    toPixels.translation() = Vec3(pictureSide, -pictureSide, 0) / 2 - toPixels.linear() * centre;
    return toPixels;
}

Mat3 facingOf(const Landmarks& landmarks) {
    std::array<float, landmarksASide> yaws{}, rolls{};
    for (int landmark = 0; landmark < landmarksASide; ++landmark) {
        const Vec3 left = landmarks[landmark] - landmarks[mirrorOf(landmark)];
        yaws[landmark] = std::atan2(-left.z(), left.x());
        rolls[landmark] = std::atan2(left.y(), std::hypot(left.x(), left.z()));
    }
    // Hair may be in the way of some, and a modelled face is usually exactly square.
    const auto usual = [](std::array<float, landmarksASide>& angles) {
        std::ranges::sort(angles);
        return std::abs(angles[landmarksASide / 2]) < radians(2) ? 0 : angles[landmarksASide / 2];
    };
    // A profile says little about the head's tilt, so that is taken from the body.
    return (turn(Vec3::UnitY(), usual(yaws)) * turn(Vec3::UnitZ(), usual(rolls))).toRotationMatrix();
}

Affine closeUpOf(const Landmarks& landmarks) {
    const Mat3 facing = facingOf(landmarks);
    const Box box = boundsOf(moved(landmarks, Affine(Mat3(facing.transpose()))));
    return pixelsOf(facing * box.center(), facing, 1.3f * box.sizes().head<2>().maxCoeff());
}

std::vector<float> blurred(const Snapshot& snapshot, const std::vector<float>& values) {
    std::vector<float> across = values, result = values;
    const int side = snapshot.side;
    const auto pass = [&](const std::vector<float>& from, std::vector<float>& to, int step) {
        for (int row = 1; row + 1 < side; ++row)
            for (int pixel = row * side + 1; pixel < (row + 1) * side - 1; ++pixel) {
                const auto at = [&](int other) { return from[snapshot.triangles[other] < 0 ? pixel : other]; };
                to[pixel] = (at(pixel - step) + 2 * from[pixel] + at(pixel + step)) / 4;
            }
    };
    pass(values, across, 1);
    pass(across, result, side);
    return result;
}

std::vector<float> pictureOf(const Snapshot& snapshot, std::span<const Vec3> colours) {
    constexpr int side = pictureSide;
    Vec3 usual = Vec3::Zero();
    float level = 0, count = 1e-6f;
    for (int row = side / 4; row < 3 * side / 4; ++row)
        for (int pixel = row * side + side / 4; pixel < row * side + 3 * side / 4; ++pixel) {
            if (snapshot.triangles[pixel] < 0) continue;
            usual += opponentColour(colours[pixel]);
            level += snapshot.depths[pixel];
            ++count;
        }
    usual /= count, level /= count;
    const std::vector<float>&depths = snapshot.depths, smooth = blurred(snapshot, blurred(snapshot, depths));
    std::vector<float> picture(depths.size() * pictureChannels);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column) {
            const int pixel = row * side + column;
            if (snapshot.triangles[pixel] < 0) continue;
            const auto depthAt = [&](bool inside, int step) {
                return depths[inside && snapshot.triangles[pixel + step] >= 0 ? pixel + step : pixel];
            };
            const Vec3 colour = opponentColour(colours[pixel]) - usual;
            const std::array<float, pictureChannels> channels{
                0.3f,
                squashed((depths[pixel] - level) / 16),
                squashed((depthAt(column + 1 < side, 1) - depthAt(column > 0, -1)) / 1.5f),
                squashed((depthAt(row + 1 < side, side) - depthAt(row > 0, -side)) / 1.5f),
                squashed(4 * (depths[pixel] - smooth[pixel])),
                1.5f * squashed(colour.x() / (0.1f + 0.4f * usual.x())),
                squashed(12 * colour.y()),
                squashed(8 * colour.z())};
            std::ranges::copy(channels, picture.begin() + static_cast<std::ptrdiff_t>(pixel) * pictureChannels);
        }
    return picture;
}

} // namespace marrow::face

#include "core/geometry/outside_views.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace marrow {
namespace {

// Through a cube's faces, edges and corners. The first ones settle most points.
constexpr int viewAxes[13][3] = {{0, 0, 1}, {1, 0, 0},  {0, 1, 0}, {1, 0, 1},  {1, 0, -1}, {0, 1, 1}, {0, 1, -1},
                                 {1, 1, 0}, {1, -1, 0}, {1, 1, 1}, {1, 1, -1}, {1, -1, 1}, {-1, 1, 1}};

/// One stratified pass over the whole area, which keeps the points that can be seen.
SurfaceSamples visibleAmong(int tries, const TriangleMesh& mesh, const OutsideViews& views,
                            const std::vector<double>& areaUpTo, Random& random) {
    SurfaceSamples samples;
    int triangle = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double target = (attempt + static_cast<double>(random.uniform())) / tries * areaUpTo.back();
        while (areaUpTo[triangle] <= target && triangle + 1 < countOf(areaUpTo)) ++triangle;
        const float root = std::sqrt(random.uniform()), share = random.uniform();
        const Vec3 point = mesh.pointOn(triangle, {1 - root, root * share, root * (1 - share)});
        if (!views.region().contains(point)) continue;
        const Vec3 normal = mesh.areaNormal(triangle).normalized();
        const int front = views.exposure(point, normal), back = views.exposure(point, -normal);
        if (front == 0 && back == 0) continue;
        const bool backward = front == back ? random.chance(0.5f) : back > front;
        samples.positions.push_back(point);
        samples.normals.push_back(backward ? Vec3(-normal) : normal);
        samples.triangles.push_back(triangle);
    }
    return samples;
}

/// A tally has 2 for each view that sees a point, and 1 more if some line passes clear through it.
bool isEnough(int tally) {
    return tally >= (tally % 2 == 1 ? 7 : 10); // A clear line alone may be two holes that face each other.
}

MARROW_VECTORISED void tallyRow(const float* __restrict depths, int width, int height, const Vec3& start,
                                const Vec3& step, int begin, int end, int* __restrict tallies) {
    const float x = start.x(), y = start.y(), z = start.z(), dx = step.x(), dy = step.y(), dz = step.z();
    for (int index = begin; index < end; ++index) {
        const auto along = static_cast<float>(index);
        const int column = std::max(std::min(static_cast<int>(x + along * dx), width - 1), 0);
        const int row = std::max(std::min(static_cast<int>(y + along * dy), height - 1), 0);
        const int pixel = 2 * (row * width + column);
        const float depth = z + along * dz, nearest = depths[pixel], farthest = depths[pixel + 1];
        tallies[index] = (tallies[index] + 2 * (depth < nearest) + 2 * (depth > farthest)) | (nearest > farthest);
    }
}

} // namespace

void OutsideViews::View::draw(const Vec3& a, const Vec3& b, const Vec3& c) {
    const auto firstPixel = [](float low, int size) {
        return static_cast<int>(std::clamp(low, 0.0f, static_cast<float>(size)) + 0.999f);
    };
    const auto endPixel = [](float high, int size) {
        return static_cast<int>(std::clamp(high + 1, 0.0f, static_cast<float>(size)));
    };
    const int left = firstPixel(std::min({a.x(), b.x(), c.x()}), width);
    const int right = endPixel(std::max({a.x(), b.x(), c.x()}), width);
    const int top = firstPixel(std::min({a.y(), b.y(), c.y()}), height);
    const int bottom = endPixel(std::max({a.y(), b.y(), c.y()}), height);
    if (left >= right || top >= bottom) return;
    const Vec3 ab = b - a, ac = c - a;
    const float area = ab.x() * ac.y() - ab.y() * ac.x();
    if (std::abs(area) < 1e-6f) return;
    const float ux = ac.y() / area, uy = -ac.x() / area, vx = -ab.y() / area, vy = ab.x() / area;
    constexpr float overlap = 1e-4f; // So that no pixel falls between two neighbours.
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x) {
            const float dx = x - a.x(), dy = y - a.y(), u = ux * dx + uy * dy, v = vx * dx + vy * dy;
            if (std::min({u, v, 1 - u - v}) < -overlap) continue;
            const float depth = a.z() + u * ab.z() + v * ac.z();
            Depths& pixel = pixels[y * width + x];
            pixel = {std::min(pixel.nearest, depth), std::max(pixel.farthest, depth)};
        }
}

OutsideViews::OutsideViews(const TriangleMesh& mesh, const Box& region, int resolution)
    : region_(region), pixel_(region.sizes().maxCoeff() / resolution) {
    region_.min().array() -= pixel_;
    region_.max().array() += pixel_;
    parallelFor(countOf(views_), 1, [&](int index) {
        View& view = views_[index];
        const Vec3 axis = Vec3i(viewAxes[index]).cast<float>().normalized(), across = axis.unitOrthogonal();
        view.toPixels << across.transpose(), axis.cross(across).transpose(), axis.transpose();
        view.toPixels /= pixel_;
        view.offset = view.toPixels.cwiseAbs() * region_.sizes() / 2 + Vec3(0.31f, 0.43f, 0);
        view.width = static_cast<int>(2 * view.offset.x()) + 1;
        view.height = static_cast<int>(2 * view.offset.y()) + 1;
        view.pixels.resize(static_cast<size_t>(view.width) * view.height);
        const Vec3 centre = region_.center();
        std::vector<Vec3> projected(mesh.positions.size());
        for (size_t vertex = 0; vertex < projected.size(); ++vertex)
            projected[vertex] = view.toPixels * (mesh.positions[vertex] - centre) + view.offset;
        for (const auto& [a, b, c] : mesh.triangles) view.draw(projected[a], projected[b], projected[c]);
    });
}

void OutsideViews::findInside(const Vec3& first, float step, std::span<char> inside) const {
    const auto pointAt = [&](int index) { return Vec3(first.x() + step * index, first.y(), first.z()); };
    int begin = 0, end = countOf(inside);
    std::ranges::fill(inside, 0);
    while (begin < end && !region_.contains(pointAt(begin))) ++begin;
    while (begin < end && !region_.contains(pointAt(end - 1))) --end;
    std::vector<int> tallies(inside.size());
    for (const View& view : views_) {
        if (begin == end) return;
        const Vec3 start = view.toPixels * (first - region_.center()) + view.offset + Vec3(0.5f, 0.5f, 0);
        tallyRow(&view.pixels[0].nearest, view.width, view.height, start, step * view.toPixels.col(0), begin, end,
                 tallies.data());
        while (begin < end && isEnough(tallies[begin])) ++begin;
        while (begin < end && isEnough(tallies[end - 1])) --end;
    }
    for (int index = begin; index < end; ++index) inside[index] = !isEnough(tallies[index]);
}

int OutsideViews::exposure(const Vec3& point, const Vec3& normal) const {
    const Vec3 lifted = point - region_.center() + pixel_ * normal;
    int seen = 0;
    for (const View& view : views_) {
        const float facing = pixel_ * view.toPixels.row(2).dot(normal);
        if (std::abs(facing) < 0.2f) continue;
        const Vec3 projected = view.toPixels * lifted + view.offset;
        const Depths depths = view.at(projected);
        seen += facing > 0 ? projected.z() > depths.farthest : projected.z() < depths.nearest;
    }
    return seen;
}

SurfaceSamples sampleOuterSurface(const TriangleMesh& mesh, const OutsideViews& views, int count, std::uint64_t seed) {
    std::vector<double> areaUpTo;
    double area = 0;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
        areaUpTo.push_back(area += mesh.areaNormal(triangle).norm());
    if (!(area > 0)) return {};
    Random random(seed);
    const int trial = std::max(count / 8, 64);
    const int seen = countOf(visibleAmong(trial, mesh, views, areaUpTo, random).positions);
    const double visibleShare = std::max(static_cast<double>(seen) / trial, 0.02);
    SurfaceSamples samples = visibleAmong(static_cast<int>(count / visibleShare), mesh, views, areaUpTo, random);
    for (int i = countOf(samples.positions) - 1; i > 0; --i) {
        const int other = random.below(i + 1);
        std::swap(samples.positions[i], samples.positions[other]);
        std::swap(samples.normals[i], samples.normals[other]);
        std::swap(samples.triangles[i], samples.triangles[other]);
    }
    return samples;
}

} // namespace marrow

#include "core/rigging/creature/flesh.h"

#include "core/geometry/point_index.h"

#include <queue>

namespace marrow::creature {
namespace {

constexpr float unreached = std::numeric_limits<float>::infinity();
constexpr size_t mostPieces = 48;

} // namespace

Flesh::Flesh(const Body& body)
    : volume_(body.volume), member_(volume_.distances.size(), 0), cost_(member_.size(), unreached),
      cameFrom_(member_.size(), -1) {
    for (int code = 0; code < 27; ++code) {
        const Vec3i step(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1);
        if (!step.isZero()) steps_.push_back({volume_.index(step), volume_.cell * step.cast<float>().norm()});
    }
    const Vec3i& size = volume_.size;
    for (int z = 1; z + 1 < size.z(); ++z)
        for (int y = 1; y + 1 < size.y(); ++y)
            for (int x = body.symmetric ? size.x() / 2 : 1; x + 1 < size.x(); ++x) {
                const int cell = volume_.index({x, y, z});
                if (volume_.distances[cell] < 0.65f * volume_.cell) cells_.push_back(cell);
            }
    if (cells_.empty()) cells_.push_back(volume_.index(size / 2));
    for (const int cell : cells_) member_[cell] = 1;
    auto found = pieces();
    const auto scrap = [&](const std::vector<int>& piece) {
        return body.onBase && position(piece.front()).y() < body.bounds.min().y() + 0.1f;
    };
    found.erase(std::remove_if(found.begin() + 1, found.end(), scrap), found.end());
    bridge(std::move(found));
}

std::vector<std::vector<int>> Flesh::pieces() const {
    std::vector<std::vector<int>> found;
    std::vector<char> waiting = member_;
    for (const int seed : cells_) {
        if (!waiting[seed]) continue;
        std::vector<int> piece{seed};
        waiting[seed] = 0;
        for (size_t next = 0; next < piece.size(); ++next)
            for (const Step& step : steps_)
                if (const int cell = piece[next] + step.offset; std::exchange(waiting[cell], 0)) piece.push_back(cell);
        found.push_back(std::move(piece));
    }
    std::ranges::stable_sort(found, std::greater{}, &std::vector<int>::size);
    return found;
}

/// Prim's algorithm over the pieces, from the largest.
void Flesh::bridge(std::vector<std::vector<int>> pieces) {

    for (const int cell : cells_) member_[cell] = 0;
    cells_.clear();
    const auto add = [&](int cell) {
        if (!std::exchange(member_[cell], 1)) cells_.push_back(cell);
    };
    pieces.resize(std::min(pieces.size(), mostPieces));

    struct Loose {
        std::vector<Vec3> skin;
        float gap = unreached;
        Vec3 from{0, 0, 0}, to{0, 0, 0};
    };
    std::vector<Loose> loose(pieces.size());
    for (size_t index = 0; index < pieces.size(); ++index)
        for (const int cell : pieces[index]) {
            add(cell);
            if (pieces.size() > 1 && (radius(cell) < volume_.cell || loose[index].skin.empty()))
                loose[index].skin.push_back(position(cell));
        }
    for (auto joined = loose.begin(); loose.size() > 1;) {
        const std::vector<Vec3> skin = std::move(joined->skin);
        loose.erase(joined);
        const PointIndex index(skin);
        for (Loose& piece : loose)
            for (size_t at = 0; at < piece.skin.size(); at += 1 + piece.skin.size() / 300) {
                const Vec3 &from = piece.skin[at], &to = skin[index.nearest(from)];
                if (const float gap = (to - from).norm(); gap < piece.gap)
                    piece.gap = gap, piece.from = from, piece.to = to;
            }
        joined = std::ranges::min_element(loose, {}, &Loose::gap);
        const Vec3 direction = (joined->to - joined->from).normalized();
        for (float along = 0; along < joined->gap; along += volume_.cell / 2)
            add(volume_.index(volume_.cellAt(joined->from + along * direction)));
    }
}

int Flesh::nearest(const Vec3& point) const {
    if (const int cell = volume_.index(volume_.cellAt(point)); has(cell)) return cell;
    return std::ranges::min(cells_, {}, [&](int cell) { return (position(cell) - point).squaredNorm(); });
}

bool Flesh::narrowAt(int cell, const Vec3& along, float radius) {
    const Vec3 centre = position(cell);
    std::vector<int> section{cell};
    cost_[cell] = 0;
    bool narrow = true;
    for (size_t index = 0; narrow && index < section.size(); ++index)
        for (const Step& step : steps_) {
            const int next = section[index] + step.offset;
            if (!has(next) || cost_[next] == 0) continue;
            const Vec3 offset = position(next) - centre;
            if (std::abs(offset.dot(along)) > 0.6f * volume_.cell) continue;
            narrow = narrow && offset.norm() < radius;
            cost_[next] = 0;
            section.push_back(next);
        }
    for (const int visited : section) cost_[visited] = unreached;
    return narrow;
}

std::vector<int> Flesh::thickestWay(int from, const std::function<bool(int)>& arrived) {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<int> touched{from};
    cost_[from] = 0;
    queue.emplace(0.0f, from);
    int last = from;
    while (!queue.empty()) {
        const auto [cost, cell] = queue.top();
        queue.pop();
        if (cost > cost_[cell]) continue;
        last = cell;
        if (arrived(cell)) break;
        for (const Step& step : steps_) {
            const int next = cell + step.offset;
            if (!has(next)) continue;
            const float room = std::max(1 - volume_.distances[next] / volume_.cell, 0.25f);
            const float total = cost + step.length / (room * room);
            if (total >= cost_[next]) continue;
            if (cost_[next] == unreached) touched.push_back(next);
            cost_[next] = total;
            cameFrom_[next] = cell;
            queue.emplace(total, next);
        }
    }
    std::vector<int> way{last};
    while (way.back() != from) way.push_back(cameFrom_[way.back()]);
    std::ranges::reverse(way);
    for (const int cell : touched) cost_[cell] = unreached;
    return way;
}

} // namespace marrow::creature

#include "core/geometry/debris.h"

namespace marrow {
namespace {

struct Piece {
    Box box;
    float area = 0;
    int triangles = 0;
    int group = -1;
};

struct Group {
    Box box;
    float area = 0;
    int triangles = 0;

    /// A stray cube can be larger than the character, but it is plainer.
    [[nodiscard]] float importance() const { return std::sqrt(area) * static_cast<float>(triangles); }
};

/// Gathers the free pieces near `seed`. A hand may float at some distance; a speck must all but touch.
Group gather(std::vector<Piece>& pieces, int seed, int number) {
    Group group{pieces[seed].box};
    for (int pass = 0, grew = true; grew && pass < 64; ++pass) {
        grew = false;
        for (Piece& piece : pieces) {
            if (piece.group >= 0 || piece.triangles == 0) continue;
            const float size = group.box.sizes().maxCoeff();
            const float reach = std::clamp(piece.box.sizes().maxCoeff(), 0.01f * size, 0.15f * size);
            if (group.box.exteriorDistance(piece.box) > reach) continue;
            piece.group = number;
            group.box.extend(piece.box);
            group.area += piece.area;
            group.triangles += piece.triangles;
            grew = true;
        }
    }
    return group;
}

/// Whether a piece is a wide slab with a flat back that the whole of the rest stands on. A smaller one may be a shield,
/// and is left for the parts network to judge, unless it lies level under the rest.
bool isPedestal(const TriangleMesh& mesh, const Pieces& labels, const std::vector<Piece>& pieces, int index) {
    const Piece& slab = pieces[index];
    Vec3 normal = Vec3::Zero(), anchor = Vec3::Zero();
    Mat3 facing = Mat3::Zero();
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        if (labels.ofVertex[mesh.triangles[triangle][0]] != index) continue;
        normal = mesh.areaNormal(triangle);
        facing += normal.normalized() * normal.transpose();
        anchor = mesh.positions[mesh.triangles[triangle][0]];
    }
    const Mat3 axes = principalAxes(facing);
    normal = axes.col(0);
    if (normal.dot(facing * normal) < 0.5f * facing.trace()) return false;
    Box own, rest;
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        const int piece = labels.ofVertex[vertex];
        if (pieces[piece].group == slab.group)
            (piece == index ? own : rest).extend(axes.transpose() * (mesh.positions[vertex] - anchor));
    }
    if (rest.isEmpty()) return false;
    const float height = rest.sizes().x(), thickness = own.sizes().x(), width = own.sizes().tail<2>().minCoeff();
    const float overlap = std::min(own.max().x() - rest.min().x(), rest.max().x() - own.min().x());
    const bool underneath = std::abs(normal.y()) > 0.99f && normal.y() * (rest.center().x() - own.center().x()) > 0;
    return overlap < 0.02f * height && thickness < 0.2f * height && thickness < 0.4f * width &&
           width > (underneath ? 0.2f * height : 0.55f * rest.sizes().maxCoeff()) &&
           height > 0.4f * rest.sizes().maxCoeff();
}

} // namespace

std::vector<Triangle> withoutDebris(const TriangleMesh& mesh, const Progress& progress) {
    const Pieces labels = connectedPieces(mesh);
    std::vector<Piece> pieces(labels.count);
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        Piece& piece = pieces[labels.ofVertex[mesh.triangles[triangle][0]]];
        for (const int vertex : mesh.triangles[triangle]) piece.box.extend(mesh.positions[vertex]);
        piece.area += mesh.areaNormal(triangle).norm() / 2;
        ++piece.triangles;
    }
    std::vector<int> largestFirst;
    for (int piece = 0; piece < labels.count; ++piece)
        if (pieces[piece].triangles > 0) largestFirst.push_back(piece);
    if (largestFirst.size() < 2) return mesh.triangles;
    std::ranges::stable_sort(largestFirst, std::greater{}, [&](int piece) { return pieces[piece].area; });

    std::vector<Group> groups;
    for (const int seed : largestFirst)
        if (pieces[seed].group < 0 && groups.size() < 32) groups.push_back(gather(pieces, seed, countOf(groups)));
    const float most = std::ranges::max(groups, {}, &Group::importance).importance();
    const auto isFigure = [&](const Group& group) { return group.importance() > 0.3f * most; };
    // Of several figures, the one that the file is about is at its origin.
    const auto body = std::ranges::max_element(groups, {}, [&](const Group& group) {
        const bool central = group.box.exteriorDistance(Vec3(0, 0, 0)) < 0.05f * group.box.sizes().maxCoeff();
        return std::pair(isFigure(group) && central, group.importance());
    });
    const int chosen = static_cast<int>(body - groups.begin());
    // Hundreds of loose crumbs with no main body among them are a surface in their own right.
    if (body->triangles < countOf(mesh.triangles) / 16) return mesh.triangles;

    const auto figures = std::ranges::count_if(groups, isFigure);
    const auto strays = std::ranges::count_if(largestFirst, [&](int piece) { return pieces[piece].group != chosen; });
    if (figures > 1)
        progress.warn(Message::tr("The file holds %1 separate figures, and only one was used: that at the origin, or "
                                  "else the largest. Save each in a file of its own to rig them all.")
                          .arg(figures));
    else if (strays > 0)
        progress.warn(Message::tr("Loose pieces away from the body were ignored when placing joints: %1.").arg(strays));
    for (const int piece : std::span(largestFirst).first(std::min<size_t>(3, largestFirst.size())))
        if (pieces[piece].group == chosen && pieces[piece].area > 0.04f * body->area &&
            isPedestal(mesh, labels, pieces, piece)) {
            pieces[piece].group = -1;
            progress.warn(Message::tr("A floor or pedestal was ignored when placing joints."));
        }

    std::vector<Triangle> kept;
    std::ranges::copy_if(mesh.triangles, std::back_inserter(kept), [&](const Triangle& triangle) {
        return pieces[labels.ofVertex[triangle[0]]].group == chosen;
    });
    return kept;
}

} // namespace marrow

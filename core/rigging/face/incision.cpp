#include "core/rigging/face/incision.h"

namespace marrow::face {
namespace {

Triangle startingAt(const Triangle& corners, int first) {
    return {corners[first], corners[(first + 1) % 3], corners[(first + 2) % 3]};
}

/// Whether an edge is divided or cut depends on its ends alone, so the faces on both sides agree, even across a seam.
class Scalpel {
public:
    Scalpel(Surgery& surgery, const Anatomy& face, int mesh, bool lips, bool eyes)
        : surgery_(surgery), face_(face), mesh_(mesh), lips_(lips), eyes_(eyes) {}

    [[nodiscard]] bool touches(const Triangle& corners) const {
        for (int corner = 0; corner < 3; ++corner) {
            const int from = corners[corner], to = corners[(corner + 1) % 3];
            if (isTooLong(from, to) || crossingOf(from, to) >= 0) return true;
        }
        return false;
    }

    void divide(Triangle corners, int material) {
        int longest = -1;
        float most = 0;
        for (int corner = 0; corner < 3; ++corner) {
            const int from = corners[corner], to = corners[(corner + 1) % 3];
            if (const float length = (at(from) - at(to)).norm(); length > most && isTooLong(from, to))
                most = length, longest = corner;
        }
        if (longest < 0) return cut(corners, material);
        corners = startingAt(corners, longest);
        const auto [a, b, c] = corners;
        const auto [found, isNew] = middles_.try_emplace(std::minmax(a, b));
        if (isNew) found->second = between(a, b, 0.5f);
        const int middle = found->second;
        divide({a, middle, c}, material);
        divide({middle, b, c}, material);
    }

private:
    [[nodiscard]] Vec3 at(int vertex) const { return face_.toFace * surgery_.mesh(mesh_).positions[vertex]; }

    [[nodiscard]] std::pair<int, int> ordered(int a, int b) const {
        return std::ranges::lexicographical_compare(at(a), at(b)) ? std::pair{a, b} : std::pair{b, a};
    }

    [[nodiscard]] bool isTooLong(int a, int b) const {
        const auto [first, second] = ordered(a, b);
        const Vec3 from = at(first), to = at(second);
        const auto isCoarseFor = [&](const Vec3& place, float finest) {
            return (to - from).norm() > std::max(finest, 0.3f) + 0.9f * distanceToSegment(place, from, to);
        };
        const float half = face_.mouthHalfWidth();
        for (int step = -4; step <= 4 && lips_; ++step)
            if (isCoarseFor(lipLineAt(face_.landmarks, face_.landmarks[LipLine].x() + half * step / 4), half / 4.5f))
                return true;
        return eyes_ && std::ranges::any_of(face_.eyes, [&](const EyeAnatomy& eye) {
                   return eye.build == EyeBuild::Painted && isCoarseFor(eye.middle, eye.outline.width() / 3);
               });
    }

    /// How far from `a` to `b` the lip line crosses, or -1.
    [[nodiscard]] float crossingOf(int a, int b) const {
        const float from = face_.aboveLips(at(a)), to = face_.aboveLips(at(b));
        if (!lips_ || (from > 0) == (to > 0)) return -1;
        const float share = std::clamp(from / (from - to), 0.02f, 0.98f);
        const Vec3 place = at(a) + share * (at(b) - at(a));
        const bool inMouth = place.x() < face_.landmarks[MouthCorner].x() &&
                             place.x() > face_.landmarks[sided(MouthCorner, 1)].x() &&
                             place.z() > lipLineAt(face_.landmarks, place.x()).z() - 1.8f * face_.mouthScale.z();
        return inMouth ? share : -1;
    }

    int between(int a, int b, float share) {
        return surgery_.addVertex(mesh_, std::array<VertexShare, 2>{{{a, 1 - share}, {b, share}}});
    }

    /// The new vertex on `own`'s side of the cut. The two sides are a hair apart, so that nothing welds them again.
    int lipOf(int own, int other) {
        const auto [found, isNew] = edges_.try_emplace({own, other});
        const float hair = std::min(0.015f, 0.004f / (at(own) - at(other)).norm());
        if (isNew) found->second = between(own, other, crossingOf(own, other) - hair);
        return found->second;
    }

    void cut(const Triangle& corners, int material) {
        const auto add = [&](const Triangle& part) { surgery_.addTriangle(mesh_, part, material); };
        for (int turns = 0; turns < 3; ++turns) {
            const auto [a, b, c] = startingAt(corners, turns);
            if (crossingOf(a, b) < 0 || crossingOf(b, c) >= 0) continue;
            const int ofA = lipOf(a, b), ofB = lipOf(b, a);
            add({ofB, b, c});
            if (crossingOf(a, c) < 0) return add({a, ofA, c});
            add({a, ofA, lipOf(a, c)});
            return add({ofB, c, lipOf(c, a)});
        }
        add(corners);
    }

    Surgery& surgery_;
    const Anatomy& face_;
    int mesh_;
    bool lips_, eyes_;
    std::map<std::pair<int, int>, int> middles_, edges_;
};

} // namespace

void incise(Surgery& surgery, const Anatomy& face, bool lips, bool eyes) {
    std::map<int, std::vector<bool>> moving; // For each mesh, the vertices of the skin and of what lies on it.
    for (const auto& [mesh, vertex, place] : face.bust.sources)
        if (face.organs[place] == Organ::Skin || (face.organs[place] == Organ::Trim && lips &&
                                                  face.bust.mesh.positions[place].y() < face.landmarks[NoseBase].y()))
            moving.try_emplace(mesh, surgery.mesh(mesh).positions.size()).first->second[vertex] = true;
    for (const auto& [index, vertices] : moving) {
        Scalpel scalpel(surgery, face, index, lips, eyes);
        const Mesh& mesh = surgery.mesh(index);
        const std::vector<Triangle> triangles = triangulated(mesh);
        for (int polygon = 0, next = 0; polygon < mesh.faceCount(); ++polygon) {
            const auto own = std::span(triangles).subspan(next, mesh.face(polygon).size() - 2);
            next += countOf(own);
            bool touched = false;
            for (const Triangle& corners : own)
                touched |=
                    (vertices[corners[0]] || vertices[corners[1]] || vertices[corners[2]]) && scalpel.touches(corners);
            if (!touched) continue;
            surgery.removeFace(index, polygon);
            for (const Triangle& corners : own)
                scalpel.divide(corners, mesh.faceMaterials.empty() ? -1 : mesh.faceMaterials[polygon]);
        }
    }
}

} // namespace marrow::face

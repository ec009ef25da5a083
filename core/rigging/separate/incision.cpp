#include "core/rigging/separate/incision.h"

#include "core/rigging/separate/dressing.h"

namespace marrow::separation {
namespace {

using Edge = std::pair<int, int>; // Its inner end, and then its outer one.

class Surgeon {
public:
    Surgeon(Patient& patient, const Welded& welded, std::span<const char> inside, std::span<const Contact> contacts,
            float size)
        : patient_(patient), welded_(welded), inside_(inside), touched_(inside.size()) {
        for (const Contact& contact : contacts)
            for (const Crossing& crossing : contact.line) {
                const Vec3 span = welded.mesh.positions[crossing.outer] - welded.mesh.positions[crossing.inner];
                const Vec3 half = std::min(kerf / 2 * size / span.norm(), 0.15f) * span;
                stitches_[{crossing.inner, crossing.outer}] = {{crossing.position + half, crossing.position - half}};
                touched_[crossing.inner] = 1;
                around_.extend(crossing.position);
            }
        for (const Contact& contact : contacts)
            for (const Crossing& end : {contact.line.front(), contact.line.back()})
                if (contact.hinged) stitchOn(end) = {{end.position, end.position}, {}, true};
        around_.min().array() -= 0.03f * size;
        around_.max().array() += 0.03f * size;
    }

    Stitch& stitchOn(const Crossing& crossing) { return stitches_.at({crossing.inner, crossing.outer}); }
    [[nodiscard]] const std::array<std::vector<Swatch>, 2>& swatches() const { return swatches_; }

    void cut(int index) {
        index_ = index;
        made_.clear();
        Mesh& mesh = patient_.mesh(index);
        const auto triangles = triangulated(mesh);
        const int thinning = 1 + countOf(welded_.mesh.triangles) / 100'000; // Swatches need not be as fine as a scan.
        std::vector<std::pair<int, std::vector<Triangle>>> replacements;
        for (int face = 0, first = 0, count = mesh.faceCount(); face < count; ++face) {
            const auto own =
                std::span(triangles).subspan(first, mesh.faceEnds.empty() ? 1 : mesh.face(face).size() - 2);
            first += countOf(own);
            const bool crossed = std::ranges::any_of(own, [&](const Triangle& corners) {
                return stitchOn(corners, 0) || stitchOn(corners, 1) || stitchOn(corners, 2);
            });
            if (crossed) replacements.push_back({face, {}});
            for (const Triangle& corners : own) {
                if (crossed || face % thinning == 0) noteSwatch(corners, materialOf(face), crossed);
                if (crossed) split(corners, replacements.back().second);
            }
        }
        if (!replacements.empty()) replace(replacements);
    }

private:
    [[nodiscard]] int placeOf(int vertex) const { return welded_.vertexOf[patient_.firstBefore(index_) + vertex]; }
    [[nodiscard]] int sideOf(int vertex) const { return inside_[placeOf(vertex)]; }
    [[nodiscard]] int materialOf(int face) const {
        const auto& materials = patient_.mesh(index_).faceMaterials;
        return materials.empty() ? -1 : materials[face];
    }

    [[nodiscard]] Edge edgeOf(const Triangle& corners, int edge) const {
        const int a = corners[edge], b = corners[(edge + 1) % 3];
        return sideOf(a) ? Edge{a, b} : Edge{b, a};
    }

    Stitch* stitchOn(const Triangle& corners, int edge) {
        const auto [inner, outer] = edgeOf(corners, edge);
        if (!touched_[placeOf(inner)]) return nullptr;
        const auto found = stitches_.find({placeOf(inner), placeOf(outer)});
        return found == stitches_.end() ? nullptr : &found->second;
    }

    void noteSwatch(const Triangle& corners, int material, bool crossed) {
        const auto& positions = patient_.mesh(index_).positions;
        if (!crossed && std::ranges::none_of(corners, [&](int vertex) { return around_.contains(positions[vertex]); }))
            return;
        for (const int side : {0, 1})
            if (std::ranges::any_of(corners, [&](int vertex) { return sideOf(vertex) == side; }))
                swatches_[side].push_back({index_, corners, material});
    }

    /// A seam along the edge gives each of its sides a vertex of its own.
    int vertexOn(const Edge& edge, Stitch& stitch, int side) {
        const auto [entry, added] = made_.try_emplace({edge, stitch.shared ? 0 : side});
        if (added) {
            const auto& positions = patient_.mesh(index_).positions;
            const float share = alongSegment(stitch.places[side], positions[edge.first], positions[edge.second]);
            const std::array<VertexShare, 2> blend{{{edge.first, 1 - share}, {edge.second, share}}};
            entry->second = patient_.addVertex(index_, blend, stitch.places[side], side ? edge.first : edge.second);
        }
        stitch.vertices[side] = {index_, entry->second};
        return entry->second;
    }

    void split(const Triangle& corners, std::vector<Triangle>& pieces) {
        std::array<std::vector<int>, 2> halves;
        std::vector<int> ring;
        int stitched = 0, apex = 0;
        const auto visit = [&](int vertex, int side) {
            halves[side].push_back(vertex);
            if (ring.empty() || ring.back() != vertex) ring.push_back(vertex);
        };
        for (int edge = 0; edge < 3; ++edge) {
            const int side = sideOf(corners[edge]);
            visit(corners[edge], side);
            if (Stitch* stitch = stitchOn(corners, edge)) {
                for (const int each : {side, 1 - side}) visit(vertexOn(edgeOf(corners, edge), *stitch, each), each);
                ++stitched, apex = corners[(edge + 2) % 3];
            }
        }
        if (stitched == 0) {
            pieces.push_back(corners);
        } else if (stitched == 1) { // Just past the end of a line, where the face must only take in the new vertex.
            std::rotate(ring.begin(), std::ranges::find(ring, apex), ring.end());
            fan(ring, pieces);
        } else {
            const auto& at = patient_.mesh(index_).positions;
            for (auto& half : halves) {
                if (half.size() == 4 && (at[half[1]] - at[half[3]]).norm() < (at[half[0]] - at[half[2]]).norm())
                    std::rotate(half.begin(), half.begin() + 1, half.end());
                fan(half, pieces);
            }
        }
    }

    static void fan(const std::vector<int>& polygon, std::vector<Triangle>& pieces) {
        for (size_t corner = 2; corner < polygon.size(); ++corner)
            pieces.push_back({polygon[0], polygon[corner - 1], polygon[corner]});
    }

    /// A face's first piece takes its place, so every other face keeps its number.
    void replace(const std::vector<std::pair<int, std::vector<Triangle>>>& replacements) {
        Mesh& mesh = patient_.mesh(index_);
        if (mesh.faceEnds.empty()) {
            for (const auto& [face, pieces] : replacements)
                std::ranges::copy(pieces[0], &mesh.corners[3 * size_t(face)]);
        } else {
            std::vector<int> corners, ends;
            auto next = replacements.begin();
            for (int face = 0; face < mesh.faceCount(); ++face) {
                const bool replaced = next != replacements.end() && next->first == face;
                const auto own = replaced ? std::span<const int>(next++->second[0]) : mesh.face(face);
                corners.insert(corners.end(), own.begin(), own.end());
                ends.push_back(countOf(corners));
            }
            mesh.corners = std::move(corners), mesh.faceEnds = std::move(ends);
        }
        for (const auto& [face, pieces] : replacements)
            for (const Triangle& piece : std::span(pieces).subspan(1))
                patient_.addFace(index_, piece, materialOf(face));
    }

    Patient& patient_;
    const Welded& welded_;
    std::span<const char> inside_;
    std::vector<char> touched_;
    Box around_;
    std::map<Edge, Stitch> stitches_;
    std::array<std::vector<Swatch>, 2> swatches_;
    int index_ = 0; ///< The mesh being cut.
    std::map<std::pair<Edge, int>, int> made_;
};

std::vector<MeshVertex> close(Patient& patient, Surgeon& surgeon, const Contact& contact, float size) {
    const Outline& line = contact.line;
    const int count = countOf(line);
    float present = 0, missing = 0;
    for (int index = 0; index < count - contact.hinged; ++index)
        (line[index].joined ? present : missing) += stepAfter(line, index);
    const bool endToEnd = contact.backless && !line.back().joined && stepAfter(line, count - 1) > 0.3f * present;
    const float edge = std::clamp(1.5f * present / static_cast<float>(count), 0.007f * size, 0.02f * size);
    if (count < 3 || missing > 0.5f * present || endToEnd) return {};

    std::vector<Stitch> ring;
    for (int index = 0; index < count; ++index) {
        ring.push_back(surgeon.stitchOn(line[index]));
        const Vec3 &from = line[index].position, &to = line[(index + 1) % count].position;
        const int steps = line[index].joined ? 1 : 1 + static_cast<int>((to - from).norm() / edge);
        for (int step = 1; step < steps; ++step) {
            const Vec3 place = from + static_cast<float>(step) / static_cast<float>(steps) * (to - from);
            ring.push_back({{place, place}, {}, contact.hinged && index == count - 1});
        }
    }
    return closeBothSides(patient, ring, surgeon.swatches(), edge, size);
}

} // namespace

Incision incise(Scene& scene, const Welded& welded, std::span<const char> inside, std::span<const Contact> contacts,
                float size) {
    Patient patient(scene);
    Surgeon surgeon(patient, welded, inside, contacts, size);
    for (int mesh = 0; mesh < patient.meshCount(); ++mesh)
        if (!patient.mesh(mesh).hidden) surgeon.cut(mesh);
    std::vector<std::vector<MeshVertex>> lids;
    for (const Contact& contact : contacts) lids.push_back(close(patient, surgeon, contact, size));

    Incision incision{patient.origins()};
    for (size_t index = 0; index < contacts.size(); ++index) {
        Cut& cut = incision.cuts.emplace_back();
        for (const MeshVertex& vertex : lids[index]) cut.lids.push_back(patient.numberOf(vertex));
        std::ranges::sort(cut.lids);
        const Outline& line = contacts[index].line;
        for (const int side : {0, 1}) {
            const auto at = [&](size_t point) {
                return patient.numberOf(surgeon.stitchOn(line[point % line.size()]).vertices[side]);
            };
            for (size_t point = 0; point < line.size(); ++point)
                if (line[point].joined) cut.line.push_back({at(point), at(point + 1)});
        }
    }
    return incision;
}

} // namespace marrow::separation

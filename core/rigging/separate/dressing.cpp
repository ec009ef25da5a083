#include "core/rigging/separate/dressing.h"

#include "core/geometry/point_index.h"
#include "core/geometry/ray_caster.h"
#include "core/rigging/separate/lid.h"

namespace marrow::separation {
namespace {

/// The place on the skin whose looks a lid's vertex takes.
struct Donor {
    const Swatch* swatch = nullptr;
    Vec3 shares{1, 0, 0};
};

template <class T>
T blended(const std::vector<T>& values, const Donor& donor) {
    const auto& [a, b, c] = donor.swatch->corners;
    return donor.shares[0] * values[a] + donor.shares[1] * values[b] + donor.shares[2] * values[c];
}

/// One side's lid, as far as it lies in one mesh.
class Dresser {
public:
    /// `lid` is on its side already, and `away` points from each of its vertices into that side's flesh.
    Dresser(Patient& patient, int mesh, const TriangleMesh& lid, std::span<const Vec3> away, std::vector<int> rim,
            std::span<const Swatch> swatches, float size)
        : patient_(patient), index_(mesh), mesh_(patient.mesh(mesh)), lid_(lid), normals_(vertexNormals(lid)),
          rim_(std::move(rim)), size_(size), made_(lid.positions.size(), -1) {
        std::vector<Vec3> points;
        for (const int vertex : rim_) points.push_back(mesh_.positions[vertex]);
        const PointIndex onRim(std::move(points));
        TriangleMesh skin;
        std::vector<const Swatch*> own;
        for (const Swatch& swatch : swatches) {
            if (swatch.mesh != mesh) continue;
            const int first = countOf(skin.positions);
            for (const int vertex : swatch.corners) skin.positions.push_back(mesh_.positions[vertex]);
            skin.triangles.push_back({first, first + 1, first + 2});
            own.push_back(&swatch);
        }
        const RayCaster onSkin(skin);
        for (int vertex = 0; vertex < countOf(lid.positions); ++vertex) {
            nearest_.push_back(rim_[onRim.nearest(lid.positions[vertex])]);
            const Vec3 &edge = mesh_.positions[nearest_.back()], out = edge - lid.positions[vertex];
            // The crease itself is dark in a scan, and has the colours of both sides.
            const SurfacePoint found =
                onSkin.nearest(edge + 0.4f * out + (0.005f * size + 0.6f * out.norm()) * away[vertex]);
            donors_.push_back({own[found.triangle], found.barycentric});
        }
    }

    void add(const Triangle& face, std::vector<MeshVertex>& added) {
        const bool whole = std::ranges::all_of(std::array{0, 1, 2}, [&](int corner) {
            return onOneChart(donors_[face[corner]], donors_[face[(corner + 1) % 3]]);
        });
        const Donor& first = donors_[face[0]];
        Triangle corners{};
        for (int corner = 0; corner < 3; ++corner) {
            const int vertex = face[corner];
            if (whole && made_[vertex] >= 0) {
                corners[corner] = made_[vertex];
                continue;
            }
            // Across a seam the face would show whatever lies between two charts, so it shows a scrap of one.
            const Donor scrap{first.swatch, 0.7f * first.shares + 0.3f * Vec3::Unit(corner)};
            corners[corner] = make(vertex, whole ? donors_[vertex] : scrap);
            if (whole) made_[vertex] = corners[corner];
            added.push_back({index_, corners[corner]});
        }
        patient_.addFace(index_, corners, first.swatch->material);
    }

private:
    [[nodiscard]] bool onOneChart(const Donor& a, const Donor& b) const {
        const float apart = (blended(mesh_.positions, a) - blended(mesh_.positions, b)).norm();
        const auto continues = [&](const std::vector<Vec2>& uvs) {
            float pace = 0;
            for (int corner = 0; corner < 3; ++corner) {
                const int from = a.swatch->corners[corner], to = a.swatch->corners[(corner + 1) % 3];
                pace = std::max(pace, (uvs[from] - uvs[to]).norm() /
                                          ((mesh_.positions[from] - mesh_.positions[to]).norm() + 1e-6f * size_));
            }
            return apart < 0.03f * size_ && (blended(uvs, a) - blended(uvs, b)).norm() <= 1.5f * pace * apart + 1e-5f;
        };
        return a.swatch->material == b.swatch->material && std::ranges::all_of(mesh_.uvSets, continues);
    }

    /// The rim's vertices by nearness (Shepard 1968), so that what they carry runs on smoothly over the lid.
    [[nodiscard]] std::vector<VertexShare> blendFor(int vertex) const {
        const auto distanceTo = [&](int other) { return (mesh_.positions[other] - lid_.positions[vertex]).norm(); };
        const float least = distanceTo(nearest_[vertex]);
        std::vector<VertexShare> blend{{nearest_[vertex], 1}};
        if (least == 0) return blend;
        float total = 1;
        for (size_t index = 0; index < rim_.size(); index += 1 + rim_.size() / 100)
            if (const float ratio = least / distanceTo(rim_[index]); ratio > 0.25f)
                total += blend.emplace_back(VertexShare{rim_[index], (ratio - 0.25f) * ratio * ratio}).share;
        for (VertexShare& each : blend) each.share /= total;
        return blend;
    }

    int make(int vertex, const Donor& donor) {
        const int made = patient_.addVertex(index_, blendFor(vertex), lid_.positions[vertex], nearest_[vertex]);
        for (auto& uvs : mesh_.uvSets) uvs[made] = blended(uvs, donor);
        for (auto& colours : mesh_.moreColours) colours[made] = blended(colours, donor);
        if (!mesh_.colours.empty()) mesh_.colours[made] = blended(mesh_.colours, donor);
        if (mesh_.normals.empty()) return made;
        const float depth = (mesh_.positions[nearest_[vertex]] - lid_.positions[vertex]).norm();
        const float own = smoothStep(0, 0.012f * size_, depth);
        const Vec3 rims = mesh_.normals[made], sum = (1 - own) * rims + own * normals_[vertex];
        const Vec3 normal = mesh_.normals[made] = sum.isZero(1e-3f) ? normals_[vertex] : sum.normalized();
        if (!mesh_.tangents.empty())
            mesh_.tangents[made].head<3>() = rotationBetween(rims, normal) * Vec3(mesh_.tangents[made].head<3>());
        return made;
    }

    Patient& patient_;
    int index_;
    Mesh& mesh_;
    const TriangleMesh& lid_;
    std::vector<Vec3> normals_;
    std::vector<int> rim_;
    float size_;
    std::vector<int> made_, nearest_;
    std::vector<Donor> donors_;
};

/// Each face goes into the mesh that has the nearest stretch of the rim.
void dress(Patient& patient, const TriangleMesh& lid, std::span<const Vec3> away, std::span<const MeshVertex> rim,
           std::span<const Swatch> swatches, float size, std::vector<MeshVertex>& added) {
    std::vector<Vec3> points;
    std::map<int, std::vector<int>> rims;
    for (const auto& [mesh, vertex] : rim) {
        points.push_back(patient.mesh(mesh).positions[vertex]);
        rims[mesh].push_back(vertex);
    }
    const PointIndex onRim(std::move(points));
    for (auto& [mesh, vertices] : rims) {
        Dresser dresser(patient, mesh, lid, away, std::move(vertices), swatches, size);
        for (int face = 0; face < countOf(lid.triangles); ++face)
            if (rim[onRim.nearest(lid.pointOn(face, Vec3::Constant(1.0f / 3)))].mesh == mesh)
                dresser.add(lid.triangles[face], added);
    }
}

} // namespace

std::vector<MeshVertex> closeBothSides(Patient& patient, std::span<const Stitch> ring,
                                       const std::array<std::vector<Swatch>, 2>& swatches, float edge, float size) {
    std::vector<Vec3> middles;
    for (const Stitch& stitch : ring) middles.push_back(stitch.middle());
    const TriangleMesh sheet = lidAcross(middles, edge);
    std::vector<Vec3> toLimb = vertexNormals(sheet);
    float agreement = 0; // Negative in a mesh that is inside out.
    for (int index = 0; index < countOf(ring); ++index)
        agreement += toLimb[index].dot(ring[index].places[1] - ring[index].places[0]);

    std::vector<MeshVertex> added;
    for (const int side : {0, 1}) {
        TriangleMesh lid = sheet;
        std::vector<Vec3> away;
        std::vector<MeshVertex> rim;
        for (int vertex = 0; vertex < countOf(lid.positions); ++vertex) {
            away.emplace_back((side == 1) == (agreement >= 0) ? toLimb[vertex] : -toLimb[vertex]);
            const Stitch* stitch = vertex < countOf(ring) ? &ring[vertex] : nullptr;
            if (stitch && stitch->vertices[side].mesh >= 0) {
                lid.positions[vertex] = stitch->places[side];
                rim.push_back(stitch->vertices[side]);
            } else if (!stitch || !stitch->shared) {
                lid.positions[vertex] += kerf / 2 * size * away.back();
            }
        }
        if (side == 1)
            for (Triangle& corners : lid.triangles) std::swap(corners[1], corners[2]);
        dress(patient, lid, away, rim, swatches[side], size, added);
    }
    return added;
}

} // namespace marrow::separation

#include "core/rigging/style/borrowed_weights.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/model/influences.h"
#include "core/rigging/separate/patient.h"

#include <cmath>

namespace marrow {
namespace {

/// What the example says of each vertex of the target's surface.
struct Loan {
    Weights weights;
    std::vector<float> trust; ///< From 0 to 1.
};

float distanceToSkeleton(const Skeleton& skeleton, const Vec3& point) {
    float nearest = HUGE_VALF;
    for (const Joint& joint : skeleton.joints)
        if (joint.parent >= 0 && skeleton.joints[joint.parent].carriesWeight())
            nearest =
                std::min(nearest, distanceToSegment(point, joint.position, skeleton.joints[joint.parent].position));
    return nearest;
}

Loan borrow(const Style& style, const StyleFit& fit, const Shape& shape) {
    const TriangleMesh warped{fit.warped, style.surface.triangles};
    const RayCaster rays(warped);
    const auto normals = vertexNormals(shape.surface), warpedNormals = vertexNormals(warped);
    const float size = shape.longestSide();
    Loan loan{Weights(countOf(normals), 8), std::vector<float>(normals.size())};
    parallelBlocks(countOf(normals), 256, [&](int begin, int end) {
        std::vector<Influence> candidates;
        for (int vertex = begin; vertex < end; ++vertex) {
            const Vec3& position = shape.surface.positions[vertex];
            const SurfacePoint near = rays.nearest(position);
            Vec3 normal = Vec3::Zero();
            candidates.clear();
            for (int corner = 0; corner < 3; ++corner) {
                const int source = warped.triangles[near.triangle][corner];
                normal += near.barycentric[corner] * warpedNormals[source];
                for (const auto& [joint, weight] : style.weights.of(source))
                    if (fit.skeleton.joints[joint].carriesWeight())
                        candidates.push_back({joint, weight * near.barycentric[corner]});
            }
            if (!loan.weights.set(vertex, candidates)) continue;
            // A finger must match far more closely than a trunk, or it would borrow from its neighbour.
            const float allowed =
                std::clamp(0.7f * distanceToSkeleton(fit.skeleton, position), 0.003f * size, 0.03f * size);
            const float facing = smoothStep(-0.2f, 0.4f, normal.normalized().dot(normals[vertex]));
            const float touching = smoothStep(0.002f * size, 0.001f * size, near.distance);
            loan.trust[vertex] = smoothStep(allowed, allowed / 2, near.distance) * std::max(facing, touching);
        }
    });
    return loan;
}

/// Spreads trust and doubt over a short way, so that no seam shows between the two kinds of weights.
void feather(std::vector<float>& trust, const Shape& shape) {
    const TriangleMesh& mesh = shape.surface;
    const float reach = 0.02f * shape.longestSide();
    for (int round = 0; round < 12; ++round) {
        std::vector<float> sums = trust, totals(trust.size(), 1);
        for (const Triangle& triangle : mesh.triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                const int a = triangle[corner], b = triangle[(corner + 1) % 3];
                const float tie = std::max(1 - (mesh.positions[a] - mesh.positions[b]).norm() / reach, 0.0f);
                sums[a] += tie * trust[b], totals[a] += tie;
                sums[b] += tie * trust[a], totals[b] += tie;
            }
        }
        for (size_t vertex = 0; vertex < trust.size(); ++vertex) trust[vertex] = sums[vertex] / totals[vertex];
    }
    for (float& value : trust) value = smoothStep(0.1f, 0.9f, value);
}

/// The example cannot tell the two sides of a cut apart, since they are in one place. A lid is known by the width of
/// the slit in front of it.
void distrustCuts(std::vector<float>& trust, const Shape& shape) {
    const TriangleMesh& mesh = shape.surface;
    const float size = shape.longestSide(), slit = separation::kerf * size;
    std::vector<Vec3> lids;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const Vec3 centre = mesh.pointOn(triangle, Vec3::Constant(1.0f / 3));
        if (!shape.volume.contains(centre)) continue;
        const Vec3 normal = mesh.areaNormal(triangle).normalized();
        const auto hit = shape.rays.firstHit({centre + slit / 2 * normal, normal}, slit);
        if (hit && mesh.areaNormal(hit->triangle).normalized().dot(normal) < -0.98f) lids.push_back(centre);
    }
    if (lids.size() < 10) return;
    const PointIndex index(lids);
    parallelFor(countOf(trust), 1024, [&](int vertex) {
        const Vec3& position = mesh.positions[vertex];
        trust[vertex] *= smoothStep(0.05f * size, 0.1f * size, (lids[index.nearest(position)] - position).norm());
    });
}

/// Our own weights never go to the joints of a face: hair that the example lacks must not follow an eyelid.
Skeleton withoutFace(Skeleton skeleton) {
    const int head = skeleton.findRole("head");
    if (head < 0 || !skeleton.joints[head].carriesWeight()) return skeleton;
    const auto children = childLists(skeleton);
    const auto inChain = [&](int joint) {
        const int parent = skeleton.joints[joint].parent;
        return children[joint].size() == 1 || (parent != head && children[parent].size() == 1);
    };
    for (int joint = head + 1; joint < skeleton.size(); ++joint)
        if (skeleton.joints[joint].carriesWeight() && descendsFrom(skeleton, joint, head) &&
            (!inChain(joint) || skeleton.joints[joint].role.starts_with("eye")))
            skeleton.joints[joint].kind = JointKind::Control;
    return skeleton;
}

} // namespace

Result<Weights> borrowedWeights(Networks& networks, const Style& style, const StyleFit& fit, const Scene& scene,
                                const Shape& shape, const SkinOptions& options, const Progress& progress) {
    auto weights = bindSkin(networks, scene, shape, withoutFace(fit.skeleton), options, progress.part(0, 0.8f));
    if (!weights || options.method == SkinMethod::Rigid) return weights;
    Loan loan = borrow(style, fit, shape);
    feather(loan.trust, shape);
    distrustCuts(loan.trust, shape);
    if (!progress.advance(0.9f)) return cancelled();

    int first = 0;
    for (const Mesh& mesh : scene.meshes) {
        parallelBlocks(countOf(mesh.positions), 1024, [&](int begin, int end) {
            std::vector<Influence> candidates;
            for (int vertex = begin; vertex < end; ++vertex) {
                candidates.clear();
                float own = 1;
                const auto take = [&](int source, float share) {
                    own -= share * loan.trust[source];
                    for (const auto& [joint, weight] : loan.weights.of(source))
                        candidates.push_back({joint, share * loan.trust[source] * weight});
                };
                if (const int source = shape.vertexOf[first + vertex]; source >= 0) {
                    take(source, 1);
                } else {
                    const SurfacePoint near = shape.rays.nearest(mesh.positions[vertex]);
                    for (int corner = 0; corner < 3; ++corner)
                        take(shape.surface.triangles[near.triangle][corner], near.barycentric[corner]);
                }
                for (const auto& [joint, weight] : weights->of(first + vertex))
                    candidates.push_back({joint, own * weight});
                setFading(*weights, first + vertex, candidates);
            }
        });
        first += countOf(mesh.positions);
    }
    return weights;
}

} // namespace marrow

#include "training/humanoid/loft.h"

namespace marrow::humanoid {
namespace {

/// The rings, with a cap that shrinks to a point at each end.
std::vector<Ring> capped(std::vector<Ring> rings, const Vec3& along, float dome) {
    const Ring first = rings.front(), last = rings.back();
    for (const float angle : {0.55f, 1.05f, pi / 2}) {
        const auto cap = [&](Ring ring, float direction) {
            ring.centre += direction * dome * std::min(ring.width, ring.depth) * std::sin(angle) * along;
            ring.width *= std::cos(angle), ring.depth *= std::cos(angle);
            return ring;
        };
        rings.insert(rings.begin(), cap(first, -1));
        rings.push_back(cap(last, 1));
    }
    return rings;
}

void addTube(Puppet& puppet, const std::vector<Ring>& rings, const Profile& profile, const Mat3& axes, float side) {
    const int first = countOf(puppet.mesh.positions), sides = profile.sides;
    const auto jointOf = [&](const std::string& role) {
        return puppet.skeleton.findRole(side < 0 ? mirroredRole(role) : role);
    };
    puppet.weights.influences.resize((first + rings.size() * sides) * puppet.weights.slots);
    for (const Ring& ring : rings) {
        const int main = jointOf(ring.role), second = ring.blend.empty() ? main : jointOf(ring.blend);
        for (int step = 0; step < sides; ++step) {
            const float angle = 2 * pi * (step + 0.5f) / sides, x = std::sin(angle), z = std::cos(angle);
            const float reach = std::lerp(1.0f, 1 / std::max(std::abs(x), std::abs(z)), profile.squareness);
            const Vec3 position = ring.centre + axes * Vec3(reach * x * ring.width, 0, reach * z * ring.depth);
            const int vertex = countOf(puppet.mesh.positions), beside = vertex - step + (step + 1) % sides;
            puppet.mesh.positions.emplace_back(side * position.x(), position.y(), position.z());
            std::array<Influence, 2> influences{{{main, 1}, {second, 1}}};
            puppet.weights.set(vertex, influences);
            if (vertex < first + sides) continue;
            for (Triangle face : {Triangle{vertex - sides, beside - sides, beside}, {vertex - sides, beside, vertex}}) {
                if (side < 0) std::swap(face[1], face[2]);
                puppet.mesh.triangles.push_back(face);
            }
        }
    }
}

} // namespace

void loft(Puppet& puppet, const std::vector<Ring>& rings, const Profile& profile, bool mirrored) {
    const Mat3 axes = frameAlong(rings.back().centre - rings.front().centre, profile.facing).toRotationMatrix();
    const std::vector<Ring> closed = capped(rings, axes.col(1), profile.dome);
    addTube(puppet, closed, profile, axes, 1);
    if (mirrored) addTube(puppet, closed, profile, axes, -1);
}

void lump(Puppet& puppet, const Vec3& centre, const Vec3& radii, const std::string& role, const Profile& profile,
          bool mirrored) {
    std::vector<Ring> rings;
    for (const float height : {-1.0f, -0.88f, -0.55f, 0.0f, 0.55f, 0.88f, 1.0f}) {
        const float girth = std::lerp(std::sqrt(1.03f - height * height), 1.0f, profile.squareness);
        rings.push_back({centre + Vec3(0, height * radii.y(), 0), girth * radii.x(), girth * radii.z(), role});
    }
    loft(puppet, rings, {profile.sides, profile.squareness, 0}, mirrored);
}

} // namespace marrow::humanoid

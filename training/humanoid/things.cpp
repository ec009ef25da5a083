#include "training/humanoid/things.h"

#include "core/geometry/primitives.h"

namespace marrow::humanoid {
namespace {

TriangleMesh furniture(Random& random) {
    const Vec3 size{random.uniform(0.3f, 1.8f), random.uniform(0.5f, 1.2f), random.uniform(0.3f, 1)};
    const float bar = random.uniform(0.04f, 0.15f);
    TriangleMesh mesh = boxMesh({Vec3(0, size.y() - bar, 0), size});
    const bool turned = random.chance(0.5f);
    for (int leg = 0; leg < 4; ++leg) {
        const Vec3 foot(leg % 2 == 0 ? 0 : size.x() - bar, 0, leg < 2 ? 0 : size.z() - bar);
        const Box post(foot, foot + Vec3(bar, size.y(), bar));
        const Vec3 half(0, size.y() / 2, 0);
        append(mesh,
               turned ? capsuleMesh(post.center() - half, post.center() + half, bar / 3, bar / 2) : boxMesh(post));
    }
    if (random.chance(0.6f))
        append(mesh, boxMesh({Vec3(0, size.y(), 0), Vec3(size.x(), size.y() + random.uniform(0.4f, 1), bar)}));
    return mesh;
}

TriangleMesh heap(Random& random) {
    TriangleMesh mesh;
    Vec3 at = Vec3::Zero();
    for (int parts = 1 + random.below(5); parts > 0; --parts) {
        const Vec3 size{random.logUniform(0.01f, 1), random.logUniform(0.1f, 1), random.logUniform(0.1f, 1)};
        const Vec3 next = at + random.normal3(0.6f);
        append(mesh,
               random.chance(0.5f) ? boxMesh({at - size, at + size}) : capsuleMesh(at, next, size.x(), size.y() / 2));
        if (random.chance(0.5f)) at = next;
    }
    return mesh;
}

/// A vase, bottle, lamp or chess piece.
TriangleMesh vessel(Random& random) {
    TriangleMesh mesh;
    Vec3 at = Vec3::Zero();
    float radius = random.logUniform(0.1f, 0.6f);
    for (int parts = 1 + random.below(5); parts > 0; --parts) {
        const Vec3 next = at + random.uniform(0.1f, 0.7f) * Vec3::UnitY();
        const float nextRadius = random.logUniform(0.04f, 0.6f);
        append(mesh, capsuleMesh(at, next, radius, nextRadius));
        at = next, radius = nextRadius;
    }
    return mesh;
}

TriangleMesh vehicle(Random& random) {
    const Vec3 half{random.uniform(0.25f, 0.5f), random.uniform(0.1f, 0.3f), 1};
    const float wheel = random.uniform(0.12f, 0.3f), cab = random.uniform(-0.8f, 0.3f);
    TriangleMesh mesh = boxMesh({-half, half});
    append(mesh, boxMesh({Vec3(-half.x(), 0, cab), Vec3(half.x(), half.y() + random.uniform(0.1f, 0.4f), cab + 0.7f)}));
    for (const float x : {-half.x(), half.x()})
        for (const float z : {-0.65f, 0.65f}) {
            TriangleMesh tyre = capsuleMesh(Vec3::Zero(), Vec3::Zero(), wheel, wheel);
            for (Vec3& position : tyre.positions)
                position = position.cwiseProduct(Vec3(0.4f, 1, 1)) + Vec3(x, -half.y(), z);
            append(mesh, tyre);
        }
    return mesh;
}

TriangleMesh plant(Random& random) {
    const float girth = random.uniform(0.02f, 0.1f), crown = random.chance(0.6f) ? random.uniform(0.1f, 0.4f) : 0;
    TriangleMesh mesh = capsuleMesh(Vec3::Zero(), Vec3::UnitY(), 1.5f * girth, girth);
    for (int branches = 2 + random.below(8); branches > 0; --branches) {
        const Vec3 from(0, random.uniform(0.4f, 1), 0), to = from + Vec3(0, 0.3f, 0) + random.normal3(0.25f);
        append(mesh, capsuleMesh(from, to, 0.7f * girth, 0.3f * girth));
        if (crown > 0) append(mesh, capsuleMesh(to, to, crown, crown));
    }
    return mesh;
}

TriangleMesh sheet(Random& random) {
    TriangleMesh mesh = boxMesh({Vec3::Zero(), Vec3(1, random.uniform(0.3f, 1), 0.002f)}, 8);
    const float wave = random.chance(0.5f) ? 0 : random.uniform(0, 0.15f), rate = random.uniform(2, 8);
    for (Vec3& position : mesh.positions) position.z() += wave * std::sin(rate * position.x());
    return mesh;
}

} // namespace

TriangleMesh anyThing(Random& random) {
    constexpr std::array makers{furniture, furniture, heap, heap, vessel, vehicle, plant, sheet};
    return random.pick(makers)(random);
}

} // namespace marrow::humanoid

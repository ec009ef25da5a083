#include "training/parts/soft.h"

#include "training/humanoid/accessories.h"

namespace marrow::parts {
namespace {

/// The outline of the body, less its arms, that cloth falls over from a height.
class Drape {
public:
    Drape(const Mannequin& figure, float top) : top_(top), step_(figure.stature() / 16) {
        const std::vector<int> owners = segmentsOfJoints(figure.skeleton);
        for (const Triangle& triangle : figure.mesh.triangles) {
            const int vertex = triangle[0];
            const Vec3& position = figure.mesh.positions[vertex];
            if (position.y() > top + step_ / 2 || figure.stuffs[vertex] > Stuff::Plate ||
                segments[owners[figure.weights.of(vertex)[0].joint]].limb[0] == 'u')
                continue;
            levels_[levelAt(position.y())].extend(position);
        }
        const Vec3 least = Vec3::Constant(step_ / 2), spine = figure.at("spine_02");
        levels_[0].extend(spine - least).extend(spine + least);
        for (size_t level = 1; level < levels_.size(); ++level) levels_[level].extend(levels_[level - 1]);
    }

    /// The point at a height and a bearing, which is 0 behind, on an oval of `looseness` times the outline's size.
    [[nodiscard]] Vec3 at(float height, float bearing, float looseness) const {
        const Box& box = levels_[levelAt(height - step_ / 2)];
        return {looseness * box.sizes().x() / 2 * std::sin(bearing), height,
                box.center().z() - looseness * box.sizes().z() / 2 * std::cos(bearing)};
    }

private:
    [[nodiscard]] int levelAt(float height) const {
        return std::clamp(static_cast<int>((top_ - height) / step_), 0, countOf(levels_) - 1);
    }

    float top_, step_;
    std::array<Box, 14> levels_; ///< Each holds those above it.
};

/// Folds that deepen towards the hem.
struct Pleats {
    float depth, count;

    explicit Pleats(Random& random)
        : depth(random.chance(0.5f) ? 0 : random.uniform(0, 0.12f)), count(random.uniform(3, 8)) {}
    float operator()(float u, float v) const { return 1 + depth * v * std::sin(2 * pi * count * u); }
};

/// A tube that swells and tapers, leaves along `span` and bends towards `curve`.
TriangleMesh tress(const Vec3& root, const Vec3& span, const Vec3& curve, float radius, Random& random) {
    const float belly = random.chance(0.35f) ? random.uniform(0, 6) : 0, tip = random.uniform(0.1f, 0.8f),
                wave = random.chance(0.3f) ? random.normal(0.06f) : 0;
    return sheetMesh(7, 10, [&](float u, float v) {
        const Quat frame = frameAlong(span + 2 * v * curve, Vec3::UnitX());
        const float girth = v > 0.99f ? 0 : radius * (std::lerp(1.0f, tip, v) + belly * v * (1 - v));
        return Vec3(root + v * span + v * v * curve +
                    frame * Vec3(girth * std::sin(2 * pi * u) + wave * span.norm() * std::sin(7 * v), 0,
                                 girth * std::cos(2 * pi * u)));
    });
}

/// Sometimes gives a sheet a second side, a little way off.
TriangleMesh lined(TriangleMesh sheet, float size, Random& random) {
    if (random.chance(0.55f)) return sheet;
    const float thickness = size * random.logUniform(0.003f, 0.02f);
    TriangleMesh lining = sheet;
    const std::vector<Vec3> normals = vertexNormals(sheet);
    for (size_t vertex = 0; vertex < normals.size(); ++vertex) lining.positions[vertex] += thickness * normals[vertex];
    append(sheet, lining);
    return sheet;
}

Bond sheetBond(Random& random, float chanceOfBody) {
    return random.chance(chanceOfBody) ? Bond::ToBody : Bond::Whole;
}

TriangleMesh mirrorImage(const TriangleMesh& mesh) {
    return moved(mesh, Affine(Eigen::Scaling(-1.0f, 1.0f, 1.0f)));
}

} // namespace

void addHair(Mannequin& figure, Random& random) {
    const Box head = figure.extent("head");
    const Vec3 centre = head.center(), radii = head.sizes() / 2 * random.uniform(1.05f, 1.3f);
    const float size = figure.stature(), length = radii.y() + size * random.logUniform(0.04f, 0.55f),
                kind = random.uniform();
    const float behind = Drape(figure, figure.at("upperarm_l").y()).at(figure.at("spine_02").y(), 0, 1).z() -
                         size * random.uniform(0, 0.04f);
    const float flare = random.uniform(0.7f, 1.9f), arc = random.uniform(1.8f, 4.6f);
    const Pleats pleats(random);
    // Over the skull as far as a third of the way, and then down, clear of the back.
    const auto mane = [&](float u, float v, float fall) {
        const float bearing = arc * (u - 0.5f), slope = std::min(3 * v, 1.0f) * pi / 2,
                    drop = std::max(1.5f * v - 0.5f, 0.0f) * fall;
        Vec3 point = centre + radii.cwiseProduct(Vec3(std::sin(slope) * std::sin(bearing), std::cos(slope),
                                                      -std::sin(slope) * std::cos(bearing)));
        point.x() *= std::lerp(1.0f, flare, drop / length) * pleats(u, v);
        point.z() = std::lerp(point.z(), std::min(point.z(), behind - 0.4f * radii.z() * std::cos(bearing)),
                              smoothStep(0.3f * radii.y(), radii.y() + 0.1f * size, drop));
        return Vec3(point - Vec3(0, drop, 0));
    };
    if (kind < 0.15f) {
        humanoid::addLongHair(figure, random);
    } else if (kind < 0.5f) {
        figure.attach(lined(sheetMesh(14, 9, [&](float u, float v) { return mane(u, v, length); }), size, random),
                      "head");
        return figure.mark(Stuff::Hair, sheetBond(random, 0.2f));
    } else if (kind < 0.72f) {
        const int cards = 6 + random.below(20);
        for (int card = 0; card < cards; ++card) {
            const float fall = length * random.uniform(0.6f, 1), width = random.uniform(0.8f, 2.2f);
            const Vec3 lift = random.normal3(0.05f * radii.x());
            figure.attach(sheetMesh(1, 9,
                                    [&](float u, float v) {
                                        return Vec3(mane((card + width * u) / (cards + 1), v, fall) + v * lift);
                                    }),
                          "head");
        }
    } else {
        if (random.chance(0.7f))
            figure.attach(sheetMesh(10, 6, [&](float u, float v) { return mane(u, v, radii.y() / 2); }), "head");
        const bool paired = random.chance(0.45f);
        const float bearing = paired ? random.uniform(0.7f, 1.6f) : 0,
                    radius = radii.x() * random.uniform(0.12f, 0.45f);
        const Vec3 out(std::sin(bearing), random.uniform(-0.3f, 0.7f), -std::cos(bearing));
        const Vec3 span = length * random.uniform(0.2f, 0.6f) * out - Vec3(0, 0.5f * length, 0);
        const TriangleMesh plait = tress(centre + radii.cwiseProduct(out.normalized()), span,
                                         Vec3(-0.4f * span.x(), -0.5f * length, -0.4f * span.z()), radius, random);
        figure.attach(plait, "head");
        if (paired) figure.attach(mirrorImage(plait), "head");
    }
    figure.mark(Stuff::Hair, anyBond(random, 0.2f));
}

void addSkirt(Mannequin& figure, Random& random) {
    const float hips = figure.at("thigh_l").y(), leg = hips - figure.at("foot_l").y();
    const float top = std::lerp(hips, figure.at("neck_01").y(),
                                random.chance(0.25f) ? random.uniform(0.4f, 0.8f) : random.uniform(0.1f, 0.35f));
    const float hem = hips - leg * (random.chance(0.4f) ? random.uniform(0.8f, 1.06f) : random.uniform(0.25f, 0.8f));
    const float loose = random.uniform(1.03f, 1.25f), flare = random.logUniform(0.05f, 1.3f),
                bell = random.uniform(0.6f, 1.4f), round = random.uniform(0, 0.9f), kind = random.uniform();
    const float arc = kind < 0.78f ? 2 * pi : kind < 0.92f ? random.uniform(3.5f, 5.8f) : random.uniform(0.7f, 1.5f);
    const Drape drape(figure, top);
    const Pleats pleats(random);
    const bool cone = random.chance(0.5f);
    const int first = countOf(figure.mesh.positions);
    for (int panel = 0; panel < (arc < 2 ? 2 : 1); ++panel)
        figure.attach(
            sheetMesh(24, 10,
                      [&](float u, float v) {
                          const float bearing = panel * pi + arc * (u - 0.5f), height = std::lerp(top, hem, v);
                          const float looseness =
                              (loose + 0.15f * std::min(4 * v, 1.0f) + flare * std::pow(v, bell)) * pleats(u, v);
                          Vec3 point = drape.at(cone ? hips - 0.2f * leg : height, bearing, looseness);
                          const float across = drape.at(height, pi / 2, looseness).x();
                          point.y() = height;
                          point.z() =
                              std::lerp(point.z(), figure.at("pelvis").z() - across * std::cos(bearing), round * v);
                          return point;
                      }),
            "pelvis");
    figure.mark(Stuff::Skirt, sheetBond(random, 0.25f));
    const int pelvis = figure.skeleton.findRole("pelvis"), left = figure.skeleton.findRole("thigh_l"),
              right = figure.skeleton.findRole("thigh_r");
    const float apart = figure.at("thigh_l").x();
    for (int vertex = first; vertex < countOf(figure.stuffs); ++vertex) {
        const Vec3& position = figure.mesh.positions[vertex];
        const float low = smoothStep(hips, hips - 0.3f * leg, position.y()),
                    side = smoothStep(-apart, apart, position.x());
        std::array<Influence, 3> row{{{pelvis, 1 - low}, {left, low * side}, {right, low * (1 - side)}}};
        figure.weights.set(vertex, row);
        if (position.y() > hips + 0.04f * leg) figure.stuffs[vertex] = Stuff::Flesh;
    }
}

void addCape(Mannequin& figure, Random& random) {
    if (random.chance(0.15f)) {
        humanoid::addCape(figure, random);
        return figure.mark(Stuff::Cape);
    }
    const float size = figure.stature(),
                top = std::lerp(figure.at("upperarm_l").y(), figure.at("neck_01").y(), random.uniform(0.2f, 1.2f));
    const float hem = top - (top - figure.at("foot_l").y()) * random.uniform(0.35f, 1),
                arc = random.uniform(1.2f, 3.6f), collar = random.uniform(0.4f, 1.1f), spread = random.uniform(1, 2.3f),
                trail = size * random.logUniform(0.02f, 0.3f), gap = size * random.uniform(0.005f, 0.04f),
                wrap = random.uniform(0.2f, 1.2f);
    const Drape drape(figure, top);
    const Pleats pleats(random);
    const TriangleMesh sheet = sheetMesh(20, 10, [&](float u, float v) {
        const float bearing = arc * (u - 0.5f), height = std::lerp(top, hem, v);
        const float width =
            figure.at("upperarm_l").x() * std::lerp(collar, 1.0f, std::min(5 * v, 1.0f)) * std::lerp(1.0f, spread, v);
        const float back = drape.at(height, 0, 1).z() - gap - trail * v;
        return Vec3(width * std::sin(bearing) / std::sin(std::min(arc, pi) / 2), height,
                    back + 0.6f * wrap * width * (1 - std::cos(bearing)) + width * (1 - pleats(u, v)));
    });
    figure.attach(lined(sheet, size, random), "spine_03");
    figure.mark(Stuff::Cape, sheetBond(random, 0.12f));
}

void addTail(Mannequin& figure, Random& random) {
    const float size = figure.stature(), length = size * random.uniform(0.2f, 0.8f),
                radius = size * random.logUniform(0.01f, 0.06f);
    const Vec3 hips = figure.at("pelvis");
    const Vec3 root{0, hips.y() + random.normal(0.02f * size), Drape(figure, hips.y()).at(hips.y(), 0, 0.75f).z()};
    const Vec3 span = length * Vec3{random.normal(0.1f), random.uniform(-2, 0.5f), -1}.normalized();
    const Vec3 curve = length * Vec3{random.normal(0.15f), random.uniform(-0.4f, 0.6f), random.uniform(-0.2f, 0.3f)};
    figure.attach(tress(root, span, curve, radius, random), "pelvis");
    figure.mark(Stuff::Tail, sheetBond(random, 0.4f));
}

void addWings(Mannequin& figure, Random& random) {
    const float size = figure.stature(),
                height = std::lerp(figure.at("spine_03").y(), figure.at("neck_01").y(), random.uniform(0.2f, 0.8f));
    const Vec3 root = Drape(figure, height).at(height, random.uniform(0.1f, 0.5f), 1);
    const Bond bond = sheetBond(random, 0.25f);
    const float back = random.uniform(0.1f, 0.9f);
    float length = size * random.uniform(0.25f, 0.85f), rise = random.uniform(-0.5f, 0.8f);
    for (int pairs = random.chance(0.2f) ? 2 : 1; pairs > 0; --pairs, rise -= 0.9f, length *= 0.75f) {
        const float chord = random.uniform(0.2f, 0.8f), lead = random.uniform(0, 0.5f),
                    peak = random.uniform(0.5f, 1.6f), scallop = random.chance(0.5f) ? 0 : random.uniform(0, 0.35f),
                    cup = random.normal(0.12f), arch = random.uniform(0, 0.8f);
        const TriangleMesh flat = sheetMesh(16, 4, [&](float u, float v) {
            const float width = chord * (0.08f + std::sin(pi * std::pow(0.98f * u, peak))) *
                                (1 - scallop * v * std::abs(std::sin(4 * pi * u)));
            return Vec3(cup * u * u, u, arch * u * (1 - u) + width * (lead - v));
        });
        const TriangleMesh wing =
            lined(moved(flat, placed(root, Vec3(std::cos(rise), std::sin(rise), -back), Vec3::UnitY(), length)), size,
                  random);
        for (const TriangleMesh& each : {wing, mirrorImage(wing)}) {
            figure.attach(each, "spine_03");
            figure.mark(Stuff::Wing, bond);
        }
    }
}

} // namespace marrow::parts

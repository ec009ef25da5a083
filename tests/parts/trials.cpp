#include "tests/parts/trials.h"

#include "core/geometry/distance_field.h"
#include "core/geometry/primitives.h"
#include "core/geometry/ray_caster.h"

namespace marrow {
namespace {

/// A tube or a part of one through level ovals, each a centre and two radii, over `arc` radians about the back.
TriangleMesh tube(const std::vector<std::pair<Vec3, Vec2>>& ovals, float arc = 2 * pi) {
    constexpr int sides = 24, steps = 6;
    TriangleMesh mesh;
    for (int row = 0; row <= steps * (countOf(ovals) - 1); ++row) {
        const auto &above = ovals[row / steps], &below = ovals[(row + steps - 1) / steps];
        const float share = static_cast<float>(row % steps) / steps;
        const Vec2 radii = above.second + share * (below.second - above.second);
        for (int column = 0; column <= sides; ++column) {
            const float bearing = arc * (static_cast<float>(column) / sides - 0.5f);
            const int at = countOf(mesh.positions);
            mesh.positions.emplace_back(above.first + share * (below.first - above.first) +
                                        Vec3(radii.x() * std::sin(bearing), 0, -radii.y() * std::cos(bearing)));
            if (row == 0 || column == 0) continue;
            mesh.triangles.push_back({at, at - sides - 2, at - 1});
            mesh.triangles.push_back({at, at - sides - 1, at - sides - 2});
        }
    }
    return mesh;
}

TriangleMesh moved(TriangleMesh mesh, const Affine& by) {
    for (Vec3& position : mesh.positions) position = by * position;
    return mesh;
}

/// From `from` to `to`, and open unless `closed`.
TriangleMesh cylinder(const Vec3& from, const Vec3& to, float radius, float endRadius, bool closed = true) {
    const Vec3 top(0, (to - from).norm(), 0), foot = Vec3::Zero();
    std::vector<std::pair<Vec3, Vec2>> ovals{{top, {endRadius, endRadius}}, {foot, {radius, radius}}};
    if (closed) ovals = {{top, {0, 0}}, ovals[0], ovals[1], {foot, {0, 0}}};
    return moved(tube(ovals), Eigen::Translation3f(from) * Affine(frameAlong(to - from, Vec3(0.1f, 0.2f, 1))));
}

TriangleMesh ball(const Vec3& centre, float radius) {
    return capsuleMesh(centre, centre, radius, radius);
}

TriangleMesh block(const Vec3& centre, const Vec3& radii) {
    return boxMesh({centre - radii, centre + radii}, 3);
}

class Builder {
public:
    Builder(const std::string& kind, const Rig& body)
        : rig_(body), body_(flattened(*body.scene)), h_(boundsOf(body).sizes().y()) {
        trial_.kind = kind;
        for (const Joint& joint : body.skeleton.joints)
            if (!joint.role.empty()) trial_.joints[joint.role] = joint.position;
    }

    Trial build() {
        const std::string& kind = trial_.kind;
        if (kind == "robot")
            robot();
        else
            add("body", remains());
        rigidThing(kind), softThing(kind), stillThing(kind);
        if (kind.ends_with("_fused")) fuse();
        return trial_;
    }

private:
    [[nodiscard]] Vec3 at(const std::string& role) const { return trial_.joints.at(role); }
    [[nodiscard]] Vec3 along(const std::string& from, const std::string& to, float share) const {
        return at(from) + share * (at(to) - at(from));
    }
    [[nodiscard]] bool under(int vertex, const std::string& role) const {
        const int joint = rig_.skeleton.findRole(role);
        return joint >= 0 && descendsFrom(rig_.skeleton, rig_.weights->of(vertex)[0].joint, joint);
    }
    /// The box of the body, less its arms, between two heights.
    [[nodiscard]] Box slice(float low, float high) const {
        Box box;
        for (int vertex = 0; vertex < countOf(body_.positions); ++vertex)
            if (const Vec3& point = body_.positions[vertex];
                point.y() >= low && point.y() <= high && !under(vertex, "upperarm_l") && !under(vertex, "upperarm_r"))
                box.extend(point);
        return box;
    }
    [[nodiscard]] Box head() const { return slice(at("head").y(), HUGE_VALF); }
    [[nodiscard]] Box chest() const { return slice(along("pelvis", "neck_01", 0.35f).y(), at("upperarm_l").y()); }
    [[nodiscard]] float girth(const std::string& role, const std::string& end) const {
        float widest = 0;
        for (int vertex = 0; vertex < countOf(body_.positions); ++vertex)
            if (const Vec3& point = body_.positions[vertex];
                under(vertex, role) && !under(vertex, end) && alongSegment(point, at(role), at(end)) > 0.3f)
                widest = std::max(widest, distanceToSegment(point, at(role), at(end)));
        return widest;
    }

    void add(const std::string& region, const TriangleMesh& mesh) {
        std::vector<int>& vertices = trial_.regions[region];
        for (int vertex = vertexCount(trial_.scene), end = vertex + countOf(mesh.positions); vertex < end; ++vertex)
            vertices.push_back(vertex);
        trial_.scene.meshes.push_back(sceneOf(mesh, region).meshes[0]);
    }

    [[nodiscard]] TriangleMesh remains() const {
        const std::string& kind = trial_.kind;
        const auto lost = [&](int vertex) {
            const float height = body_.positions[vertex].y();
            if (kind == "one_leg") return under(vertex, "thigh_l") && height < along("thigh_l", "calf_l", 0.4f).y();
            if (kind == "one_arm") return under(vertex, "upperarm_r");
            if (kind == "bust")
                return height < along("pelvis", "neck_01", 0.45f).y() || under(vertex, "lowerarm_l") ||
                       under(vertex, "lowerarm_r");
            if (kind == "head") return !under(vertex, "neck_01");
            if (kind == "three_fingers" && (under(vertex, "ring_01_l") || under(vertex, "ring_01_r"))) return true;
            return kind.ends_with("_fingers") && (under(vertex, "pinky_01_l") || under(vertex, "pinky_01_r"));
        };
        TriangleMesh mesh = body_;
        std::erase_if(mesh.triangles, [&](const Triangle& face) { return std::ranges::any_of(face, lost); });
        return withoutLooseVertices(mesh);
    }

    void robot() {
        const float r = 0.03f * h_;
        add("chest", block(along("pelvis", "neck_01", 0.68f),
                           {0.8f * at("upperarm_l").x(), 0.3f * (at("neck_01") - at("pelvis")).norm(), 2 * r}));
        add("waist",
            cylinder(along("pelvis", "neck_01", 0.15f), along("pelvis", "neck_01", 0.38f), 1.5f * r, 1.5f * r));
        add("hips", block(along("pelvis", "neck_01", 0.03f), {3 * r, 1.3f * r, 1.7f * r}));
        add("neck", cylinder(at("neck_01"), at("head"), 0.7f * r, 0.7f * r));
        add("head", block(at("head") + Vec3(0, 1.8f * r, 0), Vec3::Constant(1.8f * r)));
        for (const std::string side : {"_l", "_r"}) {
            for (const auto& [from, to] :
                 {std::pair{"upperarm", "lowerarm"}, {"lowerarm", "hand"}, {"thigh", "calf"}, {"calf", "foot"}}) {
                add(from + side,
                    cylinder(along(from + side, to + side, 0.12f), along(from + side, to + side, 0.9f), r, 0.85f * r));
                add(from + ("_ball" + side), ball(at(from + side), r));
            }
            add("hand" + side,
                cylinder(at("hand" + side), along("lowerarm" + side, "hand" + side, 1.55f), 0.8f * r, 0.6f * r));
            add("foot" + side, block(at("foot" + side) + r * Vec3(0, -0.6f, 1), r * Vec3(1, 0.9f, 2.3f)));
        }
    }

    void armour() {
        const Box box = chest();
        const Vec2 radii = 0.6f * Vec2(std::min(box.sizes().x(), 1.8f * at("upperarm_l").x()), box.sizes().z());
        add("cuirass", tube({{{0, box.max().y(), box.center().z()}, radii},
                             {{0, box.min().y(), box.center().z()}, 0.95f * radii}}));
        for (const std::string side : {"_l", "_r"}) {
            add("pauldron" + side, ball(at("upperarm" + side) + Vec3(0, 0.015f * h_, 0), 0.055f * h_));
            for (const auto& [from, to] : {std::pair{"lowerarm", "hand"}, {"thigh", "calf"}, {"calf", "foot"}}) {
                const float radius = 1.1f * girth(from + side, to + side);
                add(from + side, cylinder(along(from + side, to + side, 0.3f), along(from + side, to + side, 0.85f),
                                          radius, 0.85f * radius, false));
            }
        }
    }

    void rigidThing(const std::string& kind) {
        const Vec3 grip = along("hand_r", "middle_01_r", 0.9f), forward = h_ * Vec3::UnitZ(), up = h_ * Vec3::UnitY();
        if (kind == "sword") {
            add(kind, cylinder(grip - 0.06f * forward, grip + 0.05f * forward, 0.009f * h_, 0.009f * h_));
            add(kind, block(grip + 0.055f * forward, h_ * Vec3(0.008f, 0.06f, 0.008f)));
            add(kind, block(grip + 0.3f * forward, h_ * Vec3(0.003f, 0.018f, 0.24f)));
        } else if (kind.starts_with("staff")) {
            add("staff",
                cylinder({grip.x(), 0.01f * h_, grip.z()}, {grip.x(), 1.05f * h_, grip.z()}, 0.012f * h_, 0.012f * h_));
            add("staff", ball({grip.x(), 1.07f * h_, grip.z()}, 0.035f * h_));
        } else if (kind == "shield") {
            const Vec3 arm = (at("hand_l") - at("lowerarm_l")).normalized(),
                       out = Vec3::UnitZ().cross(arm).normalized();
            const Vec3 seat = along("lowerarm_l", "hand_l", 0.6f) + 0.035f * h_ * out;
            add(kind, cylinder(seat, seat + 0.015f * h_ * out, 0.18f * h_, 0.17f * h_));
        } else if (kind == "backpack") {
            const Vec3 centre(0, chest().center().y(), chest().min().z() - 0.055f * h_);
            add(kind, block(centre, h_ * Vec3(0.1f, 0.15f, 0.06f)));
            add(kind, cylinder(centre + h_ * Vec3(-0.15f, 0.18f, 0), centre + h_ * Vec3(0.15f, 0.18f, 0), 0.04f * h_,
                               0.04f * h_));
        } else if (kind == "big_hat") {
            const Vec3 seat = head().center() + Vec3(0, 0.25f * head().sizes().y(), 0);
            add("hat", cylinder(seat, seat + 0.006f * up, 0.22f * h_, 0.22f * h_));
            add("hat", cylinder(seat, seat + 0.27f * up, 0.55f * head().sizes().z(), 0.003f * h_));
        } else if (kind == "eyes_teeth") {
            const Vec3 mouth(0, at("head").y() - 0.005f * h_, head().max().z() - 0.035f * h_);
            add("teeth", block(mouth, h_ * Vec3(0.013f, 0.005f, 0.008f)));
            add("tongue",
                capsuleMesh(mouth - 0.008f * up, mouth - 0.014f * up - 0.025f * forward, 0.005f * h_, 0.007f * h_));
            for (const float x : {-0.018f, 0.018f}) add("eyes", ball(mouth + h_ * Vec3(x, 0.04f, 0.005f), 0.007f * h_));
        } else if (kind == "armour") {
            armour();
        }
    }

    void softThing(const std::string& kind) {
        const float back = chest().min().z(), width = at("upperarm_l").x(), hips = at("thigh_l").y();
        if (kind == "long_hair") {
            const Box box = head();
            const Vec2 radii = 0.58f * Vec2(box.sizes().x(), box.sizes().z());
            add("hair", tube({{box.center() + Vec3(0, 0.55f * box.sizes().y(), 0), 0.2f * radii},
                              {box.center() + Vec3(0, 0.25f * box.sizes().y(), 0), radii},
                              {{0, at("upperarm_l").y(), back}, {1.3f * radii.x(), 0.03f * h_}},
                              {{0, hips + 0.08f * h_, back}, {0.8f * width, 0.03f * h_}}},
                             3.2f));
        } else if (kind == "cape") {
            add(kind, tube({{{0, at("neck_01").y(), back + 0.04f * h_}, {0.7f * width, 0.04f * h_}},
                            {{0, chest().center().y(), back + 0.02f * h_}, {1.3f * width, 0.05f * h_}},
                            {{0, 0.15f * h_, back - 0.03f * h_}, {2 * width, 0.1f * h_}}},
                           2.6f));
        } else if (kind == "wings") {
            for (const float side : {-1.0f, 1.0f})
                add(kind, moved(ball({0, 1, 0}, 1),
                                Eigen::Translation3f(0.02f * side * h_, chest().center().y() + 0.03f * h_, back) *
                                    Affine(frameAlong({side, 0.45f, -0.45f}, Vec3::UnitY())) *
                                    Eigen::Scaling(Vec3(h_ * Vec3(0.004f, 0.28f, 0.14f)))));
        } else if (kind == "tail") {
            const Vec3 root(0, hips, slice(hips - 0.03f * h_, hips + 0.03f * h_).min().z() + 0.01f * h_);
            add(kind, capsuleMesh(root, root + h_ * Vec3(0, -0.36f, -0.2f), 0.025f * h_, 0.01f * h_, 10, 16));
        } else if (kind == "robe" || kind == "skirt") {
            const float hem = kind == "robe" ? 0.04f * h_ : at("calf_l").y();
            const auto oval = [&](float height, const Box& box, float looseness) {
                return std::pair{Vec3(0, height, box.center().z()),
                                 Vec2(looseness * box.sizes().x() / 2, looseness * box.sizes().z() / 2)};
            };
            const Box seat = slice(hips - 0.08f * h_, hips + 0.08f * h_);
            add(kind, tube({oval(hips + 0.08f * h_, slice(hips + 0.05f * h_, hips + 0.11f * h_), 1.1f),
                            oval(hips, seat, 1.3f), oval(hem, slice(hem, hips), 1.8f)}));
        }
    }

    void stillThing(const std::string& kind) {
        if (kind.starts_with("pedestal")) {
            add("pedestal",
                cylinder({0, -0.1f * h_, 0.02f * h_}, {0, 0.004f * h_, 0.02f * h_}, 0.25f * h_, 0.25f * h_));
        } else if (kind == "stray_cubes") {
            add("cubes", block(h_ * Vec3(1.1f, 0.2f, 0), Vec3::Constant(0.2f * h_)));
            add("cubes", block(h_ * Vec3(-0.9f, 1.1f, 0.3f), Vec3::Constant(0.04f * h_)));
            add("cubes", block(h_ * Vec3(0.3f, 0.03f, 0.1f), Vec3::Constant(0.03f * h_)));
        } else if (kind == "two_people") {
            add("second", moved(body_, Eigen::Translation3f(boundsOf(body_.positions).sizes().x() + 0.2f * h_, 0, 0) *
                                           Affine(Eigen::Scaling(0.9f))));
        }
    }

    /// One closed skin over all, each vertex in the region that it is nearest to.
    void fuse() {
        const TriangleMesh whole = flattened(trial_.scene);
        const Box box = boundsOf(whole.positions);
        const Volume volume = signedDistances(whole, OutsideViews(whole, box, 384), 1'500'000);
        const Vec3 margin = Vec3::Constant(3 * volume.cell);
        const TriangleMesh skin =
            isosurface([&](const Vec3& point) { return volume.distance(point) - 0.4f * volume.cell; },
                       {box.min() - margin, box.max() + margin}, volume.cell);
        const RayCaster body(body_);
        const std::string thing = trial_.scene.meshes.back().name;
        trial_.scene = sceneOf(skin, "scan"), trial_.regions.clear();
        for (int vertex = 0; vertex < countOf(skin.positions); ++vertex) {
            const float distance = body.nearest(skin.positions[vertex]).distance;
            // The fillet where they meet is neither's.
            if (distance < volume.cell || distance > 0.025f * h_)
                trial_.regions[distance < volume.cell ? "body" : thing].push_back(vertex);
        }
    }

    const Rig& rig_;
    TriangleMesh body_;
    float h_; ///< The body's height.
    Trial trial_;
};

} // namespace

Trial trialOf(const std::string& kind, const Rig& body) {
    const Box box = boundsOf(body);
    const Vec3 hips = body.skeleton.joints[body.skeleton.findRole("pelvis")].position;
    return Builder(kind, transformed(body, Affine(Eigen::Translation3f(-hips.x(), -box.min().y(), -hips.z())))).build();
}

} // namespace marrow

#include "core/rigging/separate/limbs.h"

#include "core/base/parallel.h"
#include "core/geometry/backless.h"
#include "core/model/humanoid.h"
#include "core/rigging/separate/territory.h"

namespace marrow::separation {
namespace {

struct Plan {
    std::array<const char*, 3> roles;
    float pitByLength, pitByRadius; ///< The pit lies at the greater of these shares of the first bone and its radius.
};

constexpr Plan arm{{"upperarm", "lowerarm", "hand"}, 0.28f, 1.3f};
constexpr Plan leg{{"thigh", "calf", "foot"}, 0.22f, 1.0f};
constexpr std::array<std::pair<Plan, Side>, 4> plans{
    {{arm, Side::Left}, {arm, Side::Right}, {leg, Side::Left}, {leg, Side::Right}}};

int sectionOfStandard(int joint) {
    const Skeleton& standard = standardHumanoid();
    for (int section = 2 * countOf(plans); section > 0; --section) {
        const auto& [plan, side] = plans[(section - 1) / 2];
        if (descendsFrom(standard, joint, standard.findRole(onSide(plan.roles[(section - 1) % 2], side))))
            return section;
    }
    return 0;
}

float depthAt(const Volume& volume, const Vec3& point) {
    return std::max(-volume.distance(point), 0.0f);
}

void addBalls(std::vector<Ball>& balls, const Volume& volume, const Vec3& from, const Vec3& to, float size) {
    const int steps = 1 + static_cast<int>(std::min((to - from).norm() / (0.014f * size), 60.0f));
    for (int step = 0; step < steps; ++step) {
        const Vec3 centre = from + (static_cast<float>(step) + 0.5f) / static_cast<float>(steps) * (to - from);
        balls.push_back({centre, depthAt(volume, centre)});
    }
}

/// A trunk is not round, and its spine is not in the middle.
void widen(std::vector<Ball>& balls, const Volume& volume, const Vec3& up, const Vec3& left) {
    const Quat frame = frameAlong(up, left);
    for (int index = 0, count = countOf(balls); index < count; index += 2)
        for (int way = 0; way < 6; ++way) {
            const Ball ball = balls[index];
            const Quat round = frame * turn(Vec3::UnitY(), pi / 3 * static_cast<float>(way));
            const Vec3 centre = ball.centre + 0.65f * ball.radius * (round * Vec3::UnitZ());
            balls.push_back({centre, std::min(ball.radius, depthAt(volume, centre))});
        }
}

/// Gives each ball an ordinary person's girth, where there is no flesh to measure.
void assumeGirths(Anatomy& anatomy, const std::vector<Ball>& spine, const Vec3& shoulders, float size) {
    constexpr std::array radii{0.03f, 0.028f, 0.022f, 0.028f, 0.022f, 0.045f, 0.032f, 0.045f, 0.032f};
    for (size_t section = 0; section < radii.size(); ++section)
        for (Ball& ball : anatomy.balls[section]) ball.radius = radii[section] * size;
    for (const Ball& ball : spine)
        for (const float aside : {-0.12f, 0.12f})
            anatomy.balls[0].push_back({ball.centre + aside * shoulders, 0.06f * size});
}

void fillWithBalls(Anatomy& anatomy, const Skeleton& skeleton, const Volume& volume, float size, bool backless) {
    const Skeleton& standard = standardHumanoid();
    const auto at = [&](const char* role) { return skeleton.joints[skeleton.findRole(role)].position; };
    // By the standard hierarchy, since an artist's feet may hang from the root.
    std::vector<int> own(standard.size(), -1), above(standard.size(), -1);
    std::vector<char> continues(standard.size());
    std::vector<Ball> spine;
    for (int joint = 1; joint < standard.size(); ++joint) {
        const int parent = standard.joints[joint].parent;
        own[joint] = skeleton.findRole(standard.joints[joint].role);
        above[joint] = own[parent] >= 0 ? parent : above[parent];
        if (own[joint] < 0 || above[joint] < 0) continue;
        continues[above[joint]] = 1;
        const Joint &from = skeleton.joints[own[above[joint]]], &to = skeleton.joints[own[joint]];
        const int section = anatomy.sectionOfJoint[own[above[joint]]];
        const bool toLimb = section == 0 && anatomy.sectionOfJoint[own[joint]] != 0;
        const bool inSpine = section == 0 && sideOf(to.role) == Side::Centre;
        if (from.carriesWeight() || section == 0)
            addBalls(inSpine ? spine : anatomy.balls[section], volume, from.position,
                     toLimb ? Vec3(0.4f * from.position + 0.6f * to.position) : to.position, size);
    }
    for (int joint = 1; joint < standard.size(); ++joint) { // A last bone runs on for as long as there is flesh.
        if (own[joint] < 0 || above[joint] < 0 || continues[joint]) continue;
        const Joint& last = skeleton.joints[own[joint]];
        if (!last.carriesWeight()) continue;
        const Vec3 span = last.position - skeleton.joints[own[above[joint]]].position;
        float share = 0;
        while (share < 0.6f && volume.contains(last.position + (share + 0.1f) * span)) share += 0.1f;
        addBalls(anatomy.balls[anatomy.sectionOfJoint[own[joint]]], volume, last.position, last.position + share * span,
                 size);
    }
    if (backless) return assumeGirths(anatomy, spine, at("upperarm_l") - at("upperarm_r"), size);
    widen(spine, volume, at("head") - at("pelvis"), at("upperarm_l") - at("upperarm_r"));
    anatomy.balls[0].insert(anatomy.balls[0].end(), spine.begin(), spine.end());
}

Limb limbAlong(const Plan& plan, const Vec3& hub, std::vector<Vec3> axis, const Volume& volume, float leastRadius) {
    Limb limb{.hub = hub, .axis = std::move(axis)};
    std::array<float, 5> depths{};
    for (int step = 0; step < 5; ++step)
        depths[step] =
            depthAt(volume, limb.axis[0] + (0.3f + 0.12f * static_cast<float>(step)) * (limb.axis[1] - limb.axis[0]));
    std::ranges::sort(depths);
    limb.radius = std::max(depths[2], leastRadius);
    const float length = limb.firstLength();
    limb.pit = std::clamp(plan.pitByRadius * limb.radius, plan.pitByLength * length, 0.6f * length);
    return limb;
}

void addLimbs(Anatomy& anatomy, int index, const Skeleton& skeleton, const Volume& volume, float size, bool backless) {
    const float least = (backless ? 0.028f : 0.012f) * size;
    const auto& [plan, side] = plans[index];
    const auto first = [&](Side of) -> const Joint& {
        return skeleton.joints[skeleton.findRole(onSide(plans[index].first.roles[0], of))];
    };
    std::vector<Vec3> axis;
    for (const char* role : plan.roles)
        if (const int joint = skeleton.findRole(onSide(role, side)); joint >= 0)
            axis.push_back(skeleton.joints[joint].position);
    if (axis.size() < 2 || !first(side).carriesWeight() || (axis[1] - axis[0]).norm() < 0.01f * size) return;
    const auto add = [&](Limb limb, std::initializer_list<int> sections) {
        limb.role = anatomy.roles[*sections.begin()];
        limb.has.resize(anatomy.roles.size());
        for (const int section : sections) limb.has[section] = 1;
        anatomy.limbs.push_back(std::move(limb));
    };
    const Vec3 middle = (first(Side::Left).position + first(Side::Right).position) / 2;
    const Vec3 head = skeleton.joints[skeleton.findRole("head")].position;
    const Vec3 hub = middle + 0.3f * (head - middle);
    add(limbAlong(plan, hub, axis, volume, least), {2 * index + 1, 2 * index + 2});
    if (axis.size() == 3 && (axis[2] - axis[1]).normalized().dot((axis[0] - axis[1]).normalized()) > 0.5f)
        add(limbAlong(arm, axis[0], {axis[1], axis[2]}, volume, least), {2 * index + 2});
}

/// Each patch's position, and its normal and the normal's length, both scaled by what it costs to face the wrong way.
using PatchBlock = Eigen::Matrix<float, 256, 7>;

MARROW_VECTORISED void lowerMisfits(const float* __restrict block, const Vec3& centre, float radius, float tiny,
                                    float* __restrict least) {
    constexpr int count = PatchBlock::RowsAtCompileTime;
    const float x = centre.x(), y = centre.y(), z = centre.z();
    for (int index = 0; index < count; ++index) {
        const auto column = [&](int which) { return block[which * count + index]; };
        const float dx = column(0) - x, dy = column(1) - y, dz = column(2) - z;
        const float distance = std::sqrt(dx * dx + dy * dy + dz * dz) + tiny, gap = distance - radius;
        const float facing = (dx * column(3) + dy * column(4) + dz * column(5)) / distance;
        const float misfit = 0.5f * (gap + std::abs(gap)) + column(6) - facing, known = least[index];
        least[index] = misfit < known ? misfit : known;
    }
}

} // namespace

float Limb::along(const Vec3& point) const {
    float best = 0, nearest = std::numeric_limits<float>::infinity(), before = 0;
    for (int bone = 0; bone + 1 < countOf(axis); ++bone) {
        const Vec3 span = axis[bone + 1] - axis[bone];
        if (const float distance = distanceToSegment(point, axis[bone], axis[bone + 1]); distance < nearest)
            nearest = distance, best = before + (point - axis[bone]).dot(span.normalized());
        before += span.norm();
    }
    return best;
}

Anatomy anatomyOf(const Skeleton& skeleton, const Volume& volume, float size) {
    Anatomy anatomy{.roles = {""}};
    if (!isHumanoid(skeleton)) return anatomy;
    for (const auto& [plan, side] : plans) anatomy.roles.insert(anatomy.roles.end(), 2, onSide(plan.roles[0], side));
    for (const Joint& joint : skeleton.joints) {
        const int standard = standardHumanoid().findRole(joint.role);
        const int inherited = joint.parent < 0 ? 0 : anatomy.sectionOfJoint[joint.parent];
        anatomy.sectionOfJoint.push_back(standard < 0 ? inherited : sectionOfStandard(standard));
    }
    anatomy.balls.resize(anatomy.roles.size());
    const bool backless = isBackless(volume, size);
    fillWithBalls(anatomy, skeleton, volume, size, backless);
    for (int index = 0; index < countOf(plans); ++index) addLimbs(anatomy, index, skeleton, volume, size, backless);
    return anatomy;
}

Eigen::ArrayXXf misfitsOf(const Anatomy& anatomy, const Patchwork& surface) {
    const float turned = 0.015f * surface.size; // What it costs to face across a ball rather than away from it.
    Eigen::ArrayXXf misfits(countOf(anatomy.balls), surface.count());
    parallelBlocks(surface.count(), PatchBlock::RowsAtCompileTime, [&](int begin, int end) {
        PatchBlock block = PatchBlock::Zero();
        for (int index = begin; index < end; ++index) {
            const Patch& patch = surface.patches[index];
            block.row(index - begin) << patch.position.transpose(), turned * patch.normal.transpose(),
                patch.normal.isZero() ? 0 : turned;
        }
        for (int section = 0; section < countOf(anatomy.balls); ++section) {
            Eigen::Array<float, PatchBlock::RowsAtCompileTime, 1> least;
            least.setConstant(10 * surface.size);
            for (const auto& [centre, radius] : anatomy.balls[section])
                lowerMisfits(block.data(), centre, radius, 1e-6f * surface.size, least.data());
            misfits.row(section).segment(begin, end - begin) = least.head(end - begin);
        }
    });
    return misfits;
}

std::vector<float> evidenceFor(const Limb& limb, const Eigen::ArrayXXf& misfits, float size) {
    std::vector<float> evidence;
    for (const auto& column : misfits.colwise()) {
        std::array least{20.0f, 20.0f};
        for (int section = 0; section < column.size(); ++section)
            least[limb.has[section]] = std::min(least[limb.has[section]], column[section] / size);
        // What is far from all flesh, such as a prop, goes with whatever it is joined to.
        const float lead = least[0] - least[1], remote = std::min(least[0], least[1]) / 0.03f;
        const bool sure = std::abs(lead) > 0.07f && remote < (lead > 0 ? 0.3f : 0.7f);
        // Clothes hang wide of the trunk and the legs, so what is not close round an arm is more likely theirs.
        const float fair = limb.isArm() ? std::min(least[0], 0.028f) - least[1] : lead;
        const float weight = (2 - smoothStep(0.1f, 0.5f, remote)) / (1 + remote * remote);
        evidence.push_back(sure ? std::copysign(certain, lead) : weight * std::clamp(fair / 0.015f, -1.0f, 1.0f));
    }
    return evidence;
}

NearestFlesh nearestOther(const Anatomy& anatomy, const Limb& limb, const Vec3& point) {
    NearestFlesh nearest{0, std::numeric_limits<float>::infinity()};
    for (int section = 0; section < countOf(anatomy.balls); ++section)
        for (const auto& [centre, radius] : anatomy.balls[section])
            if (const float distance = (point - centre).norm() - radius;
                !limb.has[section] && distance < nearest.distance)
                nearest = {section, distance};
    return nearest;
}

} // namespace marrow::separation

#include "training/creature/builder.h"

namespace marrow::creature {

Vec3 heading(float pitch, float yaw) {
    const float level = std::cos(radians(pitch));
    return {level * std::sin(radians(yaw)), std::sin(radians(pitch)), level * std::cos(radians(yaw))};
}

Strand strandFrom(const Vec3& start, const Arc& arc, int steps) {
    Strand strand{{start, arc.baseRadius}};
    const float step = 1 / static_cast<float>(steps);
    for (int index = 1; index <= steps; ++index) {
        const float along = step * static_cast<float>(index), middle = along - step / 2;
        const Vec3 direction = heading(arc.pitch + middle * arc.curl, arc.yaw + middle * arc.sway);
        strand.push_back({strand.back().position + step * arc.length * direction,
                          std::lerp(arc.baseRadius, arc.tipRadius, along) + arc.bulge * std::sin(pi * along)});
    }
    return strand;
}

void CreatureBuilder::flesh(const Strand& strand, float width) {
    for (size_t index = 1; index < strand.size(); ++index) {
        const Knot &from = strand[index - 1], &to = strand[index];
        creature_.body.tubes.push_back({placed(from.position), placed(to.position), from.radius, to.radius, width});
    }
}

void CreatureBuilder::web(const Vec3& a, const Vec3& b, const Vec3& c, float thickness) {
    creature_.body.webs.push_back({{placed(a), placed(b), placed(c)}, thickness});
}

int CreatureBuilder::bones(const std::string& part, int parent, const Strand& strand, bool ends) {
    auto& joints = creature_.skeleton.joints;
    for (const Knot& knot : strand) {
        const std::string side = side_ == 0 ? "" : side_ > 0 ? "_l" : "_r";
        joints.push_back({part + "_" + std::to_string(joints.size()) + side, parent, placed(knot.position)});
        parent = countOf(joints) - 1;
    }
    if (!ends) return parent;
    joints.back().kind = JointKind::End;
    return joints.back().parent;
}

int CreatureBuilder::evenBones(const std::string& part, int parent, const Strand& strand, float spacing, bool ends) {
    const int steps = countOf(strand) - 1;
    float length = 0;
    for (int index = 0; index < steps; ++index) length += (strand[index + 1].position - strand[index].position).norm();
    const float density = std::exp2(2 * creature_.granularity - 1);
    const int count = std::clamp(static_cast<int>(std::lround(density * length / spacing)), 1, 20);
    Strand stations;
    for (int joint = 0; joint < count + (ends ? 1 : 0); ++joint) {
        const float at = static_cast<float>(joint * steps) / static_cast<float>(count);
        const int index = std::min(static_cast<int>(at), steps - 1);
        const float share = at - static_cast<float>(index);
        stations.push_back({(1 - share) * strand[index].position + share * strand[index + 1].position});
    }
    return bones(part, parent, stations, ends);
}

Strand CreatureBuilder::swung(Strand limb, const Vec3& axis, float degrees) {
    for (int pivot = 0; pivot + 1 < countOf(limb) && pivot < 3; ++pivot) {
        const float left = random_.uniform(-degrees, degrees), right = random_.uniform(-degrees, degrees);
        if (creature_.symmetric) continue;
        const Quat swing = turn(axis, radians(side_ < 0 ? right : left));
        for (int index = pivot + 1; index < countOf(limb); ++index)
            limb[index].position = limb[pivot].position + swing * (limb[index].position - limb[pivot].position);
    }
    return limb;
}

int CreatureBuilder::spineNear(const Vec3& point) const {
    const auto& joints = creature_.skeleton.joints;
    int nearest = 0;
    for (int index = 1; index < countOf(joints) && joints[index].name.starts_with("spine"); ++index)
        if ((joints[index].position - point).norm() < (joints[nearest].position - point).norm()) nearest = index;
    return nearest;
}

} // namespace marrow::creature

#include "core/animation/animal.h"

#include "core/animation/body_axes.h"

namespace marrow {
namespace {

/// The points of the skin that move most with one of `joints`, or with a joint below them. The lowest comes first.
std::vector<int> fleshBelow(const Animal& animal, std::span<const int> joints) {
    std::vector<int> points;
    for (int joint = 0; joint < animal.skeleton.size(); ++joint)
        if (std::ranges::any_of(joints, [&](int above) { return descendsFrom(animal.skeleton, joint, above); }))
            std::ranges::copy(animal.skin.ofJoint[joint], std::back_inserter(points));
    std::ranges::stable_sort(points, {}, [&](int point) { return animal.skin.places[point].y(); });
    return points;
}

float lengthOf(std::span<const Vec3> points) {
    float length = 0;
    for (size_t index = 1; index < points.size(); ++index) length += (points[index] - points[index - 1]).norm();
    return length;
}

/// A joint's mean weight on the skin that the leg stands on.
float shareOfSole(const Animal& animal, const AnimalLeg& leg, int joint) {
    const float level = leg.contact.y() + 0.02f * (leg.hip().y() - leg.contact.y());
    float sum = 0, count = 0;
    for (const int point : leg.sole)
        if (animal.skin.places[point].y() < level) sum += animal.skin.weights.of(point, joint), ++count;
    return sum / std::max(count, 1.0f);
}

/// A shoulder blade, or a bone from the spine out to the hip, comes before the three that reach farthest.
void chooseBendingBones(const Animal& animal, AnimalLeg& leg) {
    int first = 0;
    const auto reach = [&](int from) { return (leg.points[from + 3] - leg.points[from]).norm(); };
    for (int from = 1; from + 3 < countOf(leg.joints); ++from)
        if (reach(from) > reach(first)) first = from;
    leg.joints.erase(leg.joints.begin(), leg.joints.begin() + first);
    leg.points.erase(leg.points.begin(), leg.points.begin() + first);
    const int bones = countOf(leg.joints), ankle = std::min(bones - 1, 3);
    const bool hasFoot = ankle >= 2 && !leg.sprawls &&
                         leg.points[ankle].y() - leg.contact.y() < 0.33f * (leg.hip().y() - leg.contact.y());
    leg.bending = hasFoot ? ankle : bones;
    // In a stumpy foot the heel is the lowest long bone's, which would drag it along the floor.
    if (hasFoot && ankle == 3) {
        const float height = (leg.points[2].y() - leg.contact.y()) / (leg.hip().y() - leg.contact.y());
        if (shareOfSole(animal, leg, leg.joints[2]) > (height < 0.3f ? 0.05f : 0.27f)) leg.bending = 2;
    }
    leg.length = lengthOf(std::span(leg.points).first(leg.bending + 1));
}

/// A joint folds the way that it is bent. A straight one goes by its height: a hind leg has a knee that points forward
/// above a hock that points back, and a foreleg has an elbow that points back above a wrist that points forward.
void findFolds(AnimalLeg& leg, bool foreleg) {
    const Vec3 line = (leg.ankle() - leg.hip()).normalized();
    leg.axis = (leg.sprawls ? Vec3::UnitY().cross(line) : Vec3(Vec3::UnitX() - line * line.x())).normalized();
    if (leg.axis.isZero(0)) leg.axis = Vec3::UnitZ();
    for (int joint = 1; joint < leg.bending; ++joint) {
        const Vec3 above = leg.points[joint] - leg.points[joint - 1], below = leg.points[joint + 1] - leg.points[joint];
        const float angle =
            std::atan2(above.cross(below).dot(leg.axis), above.dot(below) - above.dot(leg.axis) * below.dot(leg.axis));
        const float fromHip = lengthOf(std::span(leg.points).first(joint + 1)) / leg.length;
        const bool usuallyBack = leg.sprawls || (foreleg ? fromHip > 0.36f : joint == 1 && fromHip < 0.62f);
        const float sign = (std::abs(angle) > 0.3f ? angle > 0 : usuallyBack) ? 1 : -1;
        leg.angles.push_back(angle);
        leg.flexes.push_back(sign * std::max(4 * fromHip * (1 - fromHip), 0.2f));
    }
}

std::optional<AnimalLeg> legOf(const Animal& animal, const RoleChain& chain, bool ofMany) {
    AnimalLeg leg{chain.joints};
    for (const int joint : chain.joints) leg.points.push_back(animal.at(joint));
    leg.contact = leg.points.emplace_back(animal.tipOf(chain));
    const Vec3 span = leg.contact - leg.hip();
    if (span.norm() < 0.01f * animal.bounds.sizes().maxCoeff()) return {};
    leg.sprawls = ofMany || std::abs(span.x()) > -0.8f * span.y();
    leg.left = chain.side == Side::Centre ? leg.contact.x() > animal.bounds.center().x() : chain.side == Side::Left;
    leg.sole = fleshBelow(animal, std::span(chain.joints).subspan(chain.joints.size() / 2));
    if (!leg.sole.empty()) leg.contact.y() = animal.skin.places[leg.sole.front()].y();
    std::erase_if(leg.sole,
                  [&](int point) { return animal.skin.places[point].y() > leg.contact.y() + 0.2f * span.norm(); });
    leg.sole = animal.skin.thinned(leg.sole, 64);
    for (const int joint : std::span(chain.joints).last(std::min<size_t>(2, (chain.joints.size() + 1) / 2)))
        for (const int point : animal.skin.outermost(joint))
            if (animal.skin.places[point].y() < leg.contact.y() + 0.2f * span.norm()) leg.sole.push_back(point);
    chooseBendingBones(animal, leg);
    if (!(leg.length > 0)) return {};
    findFolds(leg, chain.stem.starts_with("leg_front"));
    return leg;
}

} // namespace

Animal::Animal(const Rig& rig) : skin(skinPointsOf(rig)), chains(roleChains(rig.skeleton)) {
    const Quat upright = uprightOf(rig.skeleton);
    skeleton = transformed(rig.skeleton, Affine(upright));
    for (Vec3& place : skin.places) bounds.extend(place = upright * place);
    Box ofJoints;
    for (const Joint& joint : skeleton.joints)
        if (joint.kind != JointKind::Control) ofJoints.extend(joint.position);
    if (bounds.isEmpty()) bounds = ofJoints;

    const auto legChains = chainsOf("leg");
    for (const RoleChain& chain : legChains)
        if (auto leg = legOf(*this, chain, legChains.size() > 5)) legs.push_back(std::move(*leg));
    std::ranges::stable_sort(
        legs, {}, [](const AnimalLeg& leg) { return -leg.hip().z() - (leg.sprawls ? leg.contact : leg.hip()).z(); });
    floor = legs.empty() ? bounds.min().y() : std::numeric_limits<float>::max();
    centre = legs.empty() ? Vec3(ofJoints.center()) : Vec3::Zero();
    std::array<int, 2> seen{};
    for (AnimalLeg& leg : legs) {
        leg.rank = seen[leg.left ? 0 : 1]++;
        floor = std::min(floor, leg.contact.y());
        centre += leg.hip() / static_cast<float>(legs.size());
    }
    legHeight = centre.y() - floor;
}

Vec3 neutralOf(const Animal& animal, const AnimalLeg& leg) {
    Vec3 place(leg.contact.x(), animal.floor, leg.contact.z());
    if (leg.sprawls) return place;
    float ahead = 0, count = 0;
    for (const AnimalLeg& other : animal.legs)
        if (other.rank == leg.rank) ahead += other.ankle().z() - other.hip().z(), ++count;
    place.z() += std::clamp(ahead / count, -0.1f * leg.length, 0.1f * leg.length) - (leg.ankle() - leg.hip()).z();
    return place;
}

std::vector<RoleChain> Animal::chainsOf(std::string_view part) const {
    std::vector<RoleChain> found;
    std::ranges::copy_if(chains, std::back_inserter(found), [&](const RoleChain& chain) { return chain.is(part); });
    return found;
}

Vec3 Animal::tipOf(const RoleChain& chain) const {
    if (chain.end >= 0) return at(chain.end);
    const int last = chain.joints.back();
    const auto flesh = fleshBelow(*this, std::span(&last, 1));
    if (chain.is("leg") && !flesh.empty()) { // The middle of what is lowest.
        const auto lowest = std::span(flesh).first(flesh.size() / 5 + 1);
        Vec3 sum = Vec3::Zero();
        for (const int point : lowest) sum += skin.places[point];
        return sum / static_cast<float>(lowest.size());
    }
    const auto distance = [&](int point) { return (skin.places[point] - at(last)).norm(); };
    if (!flesh.empty()) return skin.places[std::ranges::max(flesh, {}, distance)];
    for (const Joint& joint : skeleton.joints)
        if (joint.parent == last) return joint.position;
    const int before = chain.joints.size() > 1 ? chain.joints.end()[-2] : skeleton.joints[last].parent;
    return before < 0 ? at(last) : at(last) + 0.3f * (at(last) - at(before));
}

} // namespace marrow

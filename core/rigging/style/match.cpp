#include "core/base/parallel.h"
#include "core/model/humanoid.h"
#include "core/rigging/style/bone_system.h"
#include "core/rigging/style/guide.h"
#include "core/rigging/style/sinkhorn.h"
#include "core/rigging/style/warp.h"

#include <cmath>

namespace marrow {
namespace {

// The standard deviations of what is believed before the surfaces are seen. Lengths are shares of the body's size.
constexpr float guideError = 0.009f;  ///< Of a guide's joint.
constexpr float jointGap = 0.003f;    ///< Between two bones at their joint.
constexpr float lengthChange = 0.06f; ///< Of a bone, beyond that of the whole body.
constexpr float widthChange = 0.15f;
constexpr float shearChange = 0.06f;
constexpr float limbTurn = 0.2f; ///< In radians, from the guides' rotation.
constexpr float trunkTurn = 0.06f;
constexpr float mostVariety = 3; ///< The most that unlike bodies, such as two species, widen all these.

/// Neighbouring samples err together, so all those of one bone count as only this many measurements.
constexpr float measurementsPerBone = 10;
constexpr float transportError = 0.02f;
constexpr float closestFit = 0.0005f; ///< The least error that a surface is credited with.

constexpr int surfaceRounds = 10;

constexpr std::array transportBlurs{0.05f, 0.035f, 0.025f};

/// The weight of a residual under Cauchy's distribution, whose long tails let a belief give way to the evidence.
float robustWeight(float residual, float deviation) {
    return 1 / (deviation * deviation + residual * residual / 2);
}

/// Places within a body, in shares of its size from its middle.
struct UnitSpace {
    Vec3 centre;
    float size;

    explicit UnitSpace(const StyleBody& body) : centre(body.bounds().center()), size(body.size()) {}
    [[nodiscard]] Vec3 into(const Vec3& point) const { return (point - centre) / size; }
    [[nodiscard]] Vec3 outOf(const Vec3& point) const { return centre + size * point; }
};

/// For each bone, the mean of the limb ends that it leads to: the same all along a limb, and different for each limb
/// and finger however near they lie.
std::vector<Vec3> limbCodes(const Skeleton& guide, const UnitSpace& space) {
    std::vector<Vec4> sums(guide.joints.size(), Vec4::Zero());
    std::vector<Vec3> codes(guide.joints.size());
    for (int index = guide.size() - 1; index >= 0; --index) {
        const Joint& joint = guide.joints[index];
        if (sums[index].w() == 0) sums[index] = space.into(joint.position).homogeneous();
        codes[index] = sums[index].hnormalized();
        if (joint.parent >= 0) sums[joint.parent] += sums[index];
    }
    return codes;
}

/// How many times more than usual the two bodies differ in their proportions, going by the guides' long bones.
float varietyOf(const Skeleton& example, const Skeleton& target) {
    if (!isHumanoid(example)) return mostVariety;
    Vec3 moments = Vec3::Zero(); // Of the logarithm of each bone's change in length.
    for (int joint = 0; joint < example.size(); ++joint) {
        const int parent = example.joints[joint].parent;
        if (parent < 0 || !example.joints[parent].carriesWeight() || !example.joints[joint].carriesWeight()) continue;
        const float before = (example.joints[joint].position - example.joints[parent].position).norm();
        const float after = (target.joints[joint].position - target.joints[parent].position).norm();
        if (before <= 0 || after <= 0) continue;
        const float change = std::log(after / before);
        moments += before * after * Vec3(1, change, change * change);
    }
    if (moments[0] <= 0) return mostVariety;
    moments /= float{moments[0]};
    const float deviation = std::sqrt(std::max(moments[2] - moments[1] * moments[1], 0.0f));
    return std::clamp(deviation / 0.07f, 0.6f, mostVariety);
}

/// Fits one affine map per bone, by iteratively reweighted least squares, in both bodies' unit spaces.
class Matcher {
public:
    Matcher(const StyleBody& example, const StyleBody& target, const Warp& start)
        : example_(example), target_(target), from_(example), to_(target), firstTurns_(start.turns),
          turns_(start.turns), scale_(start.scale * from_.size / to_.size),
          masses_(equalBoneMasses(example.parts, example.guide.size())), children_(childLists(example.guide)),
          codes_(limbCodes(example.guide, from_)) {
        for (int bone = 0; bone < example.guide.size(); ++bone) {
            BoneMap& map = maps_.emplace_back();
            map.leftCols<3>() = start.maps[bone].linear() * (from_.size / to_.size);
            map.col(3) = to_.into(start.maps[bone] * example.guide.joints[bone].position);
        }
    }

    Status stepByTransport(Networks& networks, float blur, const Progress& progress) {
        const auto points = movedPoints();
        const Cloud mine = cloudOf(example_, points, movedNormals(), blur);
        std::vector<Vec3> targetPoints;
        for (const Vec3& point : target_.points) targetPoints.push_back(to_.into(point));
        const Cloud theirs = cloudOf(target_, targetPoints, target_.normals, blur);

        const SinkhornOptions options{.blur = blur, .reach = 4 * blur, .maxIterations = 6};
        const auto transport = solveTransport(networks, mine, theirs, options, progress);
        if (!transport) return transport.error();
        const auto arrivals = destinations(mine, theirs, *transport);
        const auto pulled = destinations(mine, mine, selfTransport(mine, options));

        BoneSystem system = beliefs();
        for (int point = 0; point < countOf(points); ++point) {
            const Vec3 shift = arrivals[point].position - pulled[point].position;
            const float weight = measurements(point) * std::min(arrivals[point].share, 1.0f) *
                                 robustWeight(shift.norm() / 2, transportError);
            for (int axis = 0; axis < 3; ++axis)
                addSample(system, point, Vec3::Unit(axis), points[point][axis] + shift[axis], weight);
        }
        accept(std::move(system).solve());
        return Done{};
    }

    void stepBySurface(const Shape& shape) {
        const auto contacts = contactsOn(shape);
        const auto errors = boneErrors(contacts);
        BoneSystem system = beliefs();
        for (int point = 0; point < countOf(contacts); ++point) {
            const Contact& contact = contacts[point];
            float error = 0;
            for (const auto& [bone, weight] : example_.parts.of(point)) error += weight * errors[bone];
            const float inlier = robustWeight(contact.distance, error) * error; // Squared: Geman and McClure's loss.
            addSample(system, point, contact.normal, contact.normal.dot(contact.position),
                      measurements(point) * contact.agreement * inlier * inlier);
        }
        accept(std::move(system).solve());
    }

    [[nodiscard]] Warp warp() const {
        Warp warp{.turns = turns_, .scale = scale_ * to_.size / from_.size};
        for (int bone = 0; bone < countOf(maps_); ++bone) {
            Affine& map = warp.maps.emplace_back(Affine::Identity());
            map.linear() = maps_[bone].leftCols<3>() * (to_.size / from_.size);
            map.translation() = to_.outOf(maps_[bone].col(3)) - map.linear() * example_.guide.joints[bone].position;
        }
        return warp;
    }

private:
    using Term = BoneSystem::Term;

    struct Contact {
        Vec3 position, normal;
        float distance = 0;
        float agreement = 0; ///< Of the two normals, from 0 to 1.
    };

    [[nodiscard]] Vec4 local(int bone, const Vec3& point) const {
        return ((point - example_.guide.joints[bone].position) / from_.size).homogeneous();
    }

    [[nodiscard]] float measurements(int point) const {
        return masses_[point] * measurementsPerBone * static_cast<float>(maps_.size());
    }

    [[nodiscard]] std::vector<Vec3> movedPoints() const {
        std::vector<Vec3> points(example_.points.size(), Vec3::Zero());
        for (int point = 0; point < countOf(points); ++point)
            for (const auto& [bone, weight] : example_.parts.of(point))
                points[point] += weight * (maps_[bone] * local(bone, example_.points[point]));
        return points;
    }

    [[nodiscard]] std::vector<Vec3> movedNormals() const {
        std::vector<Vec3> normals(example_.normals.size(), Vec3::Zero());
        for (int point = 0; point < countOf(normals); ++point) {
            for (const auto& [bone, weight] : example_.parts.of(point))
                normals[point] += weight * (turns_[bone] * example_.normals[point]);
            normals[point].normalize();
        }
        return normals;
    }

    /// Points cost little to carry to where the position, the normal and the limb are all alike.
    [[nodiscard]] Cloud cloudOf(const StyleBody& body, const std::vector<Vec3>& points,
                                const std::vector<Vec3>& normals, float blur) const {
        Cloud cloud{.dimensions = 9, .masses = equalBoneMasses(body.parts, body.guide.size())};
        for (int point = 0; point < countOf(points); ++point) {
            const Vec3 normal = point < countOf(normals) ? Vec3(blur * normals[point]) : Vec3::Zero();
            Vec3 code = Vec3::Zero();
            for (const auto& [bone, weight] : body.parts.of(point)) code += weight * codes_[bone];
            code *= 0.3f;
            for (const Vec3& feature : {points[point], normal, code})
                cloud.features.insert(cloud.features.end(), feature.data(), feature.data() + 3);
        }
        return cloud;
    }

    [[nodiscard]] std::vector<Contact> contactsOn(const Shape& shape) const {
        const auto points = movedPoints(), normals = movedNormals();
        std::vector<Contact> contacts(normals.size());
        parallelFor(countOf(contacts), 128, [&](int point) {
            const SurfacePoint near = shape.rays.nearest(to_.outOf(points[point]));
            const Vec3 normal = shape.surface.areaNormal(near.triangle).stableNormalized();
            const float facing = std::max(normal.dot(normals[point]), 0.0f);
            contacts[point] = {to_.into(near.position), normal, near.distance / to_.size, facing * facing};
        });
        return contacts;
    }

    /// How far apart the surfaces typically are at each bone. A hand that both bodies share is then trusted far more
    /// than a trunk in other clothes.
    [[nodiscard]] std::vector<float> boneErrors(const std::vector<Contact>& contacts) const {
        std::vector<std::vector<float>> distances(maps_.size());
        for (int point = 0; point < countOf(contacts); ++point)
            for (const auto& [bone, weight] : example_.parts.of(point))
                if (weight > 0.3f) distances[bone].push_back(contacts[point].distance);
        std::vector<float> errors(maps_.size(), transportError);
        for (int bone = 0; bone < countOf(maps_); ++bone) {
            auto& list = distances[bone];
            if (list.size() < 8) continue;
            const auto middle = list.begin() + countOf(list) / 2;
            std::ranges::nth_element(list, middle);
            // A few samples can be fitted closely by chance.
            errors[bone] = 1.5f * *middle + closestFit * (1 + 50 / static_cast<float>(list.size()));
        }
        return errors;
    }

    void addSample(BoneSystem& system, int point, const Vec3& direction, float target, float weight) const {
        std::array<Term, 4> terms;
        size_t count = 0;
        for (const auto& [bone, share] : example_.parts.of(point))
            if (share > 0 && count < terms.size())
                terms[count++] = {bone, share * direction * local(bone, example_.points[point]).transpose()};
        system.add(std::span(terms).first(count), target, weight);
    }

    /// A bone's own axes in the example, with +Y along it.
    [[nodiscard]] Mat3 axesOf(int bone) const {
        if (children_[bone].size() != 1) return Mat3::Identity();
        const auto& joints = example_.guide.joints;
        return frameAlong(joints[children_[bone][0]].position - joints[bone].position, Vec3::UnitZ())
            .toRotationMatrix();
    }

    void believeShape(BoneSystem& system, int bone) const {
        const auto believe = [&](const Mat3& factors, float target, float deviation) {
            Term term{bone, BoneMap::Zero()};
            term.factors.leftCols<3>() = factors / scale_;
            system.add({&term, 1}, target, robustWeight(system.value({&term, 1}) - target, variety_ * deviation));
        };
        const Mat3 before = axesOf(bone), now = turns_[bone] * before, first = firstTurns_[bone] * before;
        const bool trunk = firstTurns_[bone].vec().isZero();
        for (int i = 0; i < 3; ++i) {
            const int j = (i + 1) % 3;
            believe(now.col(i) * before.col(i).transpose(), 1, i == 1 ? lengthChange : widthChange);
            believe(now.col(i) * before.col(j).transpose() + now.col(j) * before.col(i).transpose(), 0, shearChange);
            believe((first.col(i) * before.col(j).transpose() - first.col(j) * before.col(i).transpose()) / 2, 0,
                    trunk ? trunkTurn : limbTurn);
        }
    }

    /// Asks that `bone` take the example's `joint` to the target's, and to where the joint's own bone takes it.
    void believeJoint(BoneSystem& system, int bone, int joint) const {
        const Joint& theirs = target_.guide.joints[joint];
        const Vec3& mine = example_.guide.joints[joint].position;
        const Vec3 place = maps_[bone] * local(bone, mine), wanted = to_.into(theirs.position);
        const bool meets = joint != bone && theirs.carriesWeight();
        const float weight = meets ? robustWeight((place - maps_[joint].col(3)).norm() / 2, jointGap)
                                   : robustWeight((place - wanted).norm() / 2, guideError / theirs.confidence);
        for (int axis = 0; axis < 3; ++axis) {
            const Term terms[] = {{bone, Vec3::Unit(axis) * local(bone, mine).transpose()},
                                  {joint, -Vec3::Unit(axis) * Vec4::UnitW().transpose()}};
            system.add(std::span(terms, meets ? 2 : 1), meets ? 0 : wanted[axis], weight);
        }
    }

    [[nodiscard]] BoneSystem beliefs() const {
        BoneSystem system(maps_);
        for (int bone = 0; bone < countOf(maps_); ++bone) {
            if (!example_.guide.joints[bone].carriesWeight()) continue;
            believeShape(system, bone);
            believeJoint(system, bone, bone);
            for (const int child : children_[bone]) believeJoint(system, bone, child);
        }
        return system;
    }

    void accept(std::vector<BoneMap> maps) {
        maps_ = std::move(maps);
        float before = 0, after = 0;
        for (int bone = 0; bone < countOf(maps_); ++bone) {
            if (!example_.guide.joints[bone].carriesWeight()) continue;
            turns_[bone] = Quat(nearestRotation(maps_[bone].leftCols<3>()));
            for (const int child : children_[bone]) {
                const Vec3 span = local(bone, example_.guide.joints[child].position).head<3>();
                before += span.squaredNorm();
                after += span.norm() * (maps_[bone].leftCols<3>() * span).norm();
            }
        }
        if (after > 0) scale_ = after / before;
    }

    const StyleBody &example_, &target_;
    UnitSpace from_, to_;
    std::vector<Quat> firstTurns_, turns_;
    float scale_;
    std::vector<float> masses_;
    std::vector<std::vector<int>> children_;
    std::vector<Vec3> codes_;
    std::vector<BoneMap> maps_;
    float variety_ = varietyOf(example_.guide, target_.guide);
};

} // namespace

Result<Warp> matchBodies(Networks& networks, const StyleBody& example, const StyleBody& target,
                         const Shape& targetShape, const Progress& progress) {
    Matcher matcher(example, target, posedLike(example, target));
    const float step = 0.5f / transportBlurs.size();
    float done = 0;
    for (const float blur : transportBlurs) {
        const auto stepped = matcher.stepByTransport(networks, blur, progress.part(done, done + step));
        if (!stepped) return stepped.error();
        done += step;
    }
    for (int round = 0; round < surfaceRounds; ++round) {
        if (!progress.advance(done + (1 - done) * static_cast<float>(round) / surfaceRounds)) return cancelled();
        matcher.stepBySurface(targetShape);
    }
    return matcher.warp();
}

} // namespace marrow

#include "core/rigging/style/tempering.h"

#include "core/model/humanoid.h"
#include "core/rigging/style/guide.h"

namespace marrow {
namespace {

// Lengths are shares of a person's height, or a creature's longest side. They were fitted to the Quaternius packs
// alone.
constexpr float neighbourhood = 0.1f;    ///< The surface within this of a joint says how alike the bodies are there.
constexpr float widestGap = 0.03f;       ///< Beyond this, a surface is simply missing.
constexpr float sameSurface = 0.001f;    ///< The gap at which two surfaces begin to count as different.
constexpr float artistsScatter = 0.008f; ///< Of one artist's joint, from one body to an unlike one.
constexpr float speciesScatter = 0.02f;  ///< The same, from one creature to another.
constexpr float guidesSay = 0.7f;        ///< Against the surfaces', in unlike creatures.
constexpr float scatterPerGap = 1.5f;
constexpr float guideAstray = 0.1f; ///< A guide's joint that is this far from the artist's is another joint, or wrong.

/// How far the carried example's surface lies from the target's, sample by sample.
class Gaps {
public:
    Gaps(const StyleBody& example, const Warp& warp, const Shape& shape, float size)
        : size_(size), points_(warp.moved(example.points, example.parts)) {
        points_.resize(example.normals.size());
        for (const Vec3& point : points_)
            gaps_.push_back(std::min(shape.rays.nearest(point).distance / size_, widestGap));
    }

    [[nodiscard]] float around(const Vec3& place) const {
        float sum = 0, count = 0;
        for (size_t point = 0; point < points_.size(); ++point)
            if ((points_[point] - place).norm() < neighbourhood * size_) sum += gaps_[point], ++count;
        return count > 0 ? sum / count : widestGap;
    }

private:
    float size_;
    std::vector<Vec3> points_;
    std::vector<float> gaps_;
};

/// From 0 where two surfaces coincide to 1 where they are plainly two.
float unlikeness(float gap) {
    return gap * gap / (gap * gap + sameSurface * sameSurface);
}

/// `offset`, or less of it if `chance`, a variance, could explain it.
Vec3 beyondChance(const Vec3& offset, float chance) {
    const float size = offset.squaredNorm();
    return size > 0 ? Vec3(size / (size + chance) * offset) : offset;
}

void temperPerson(Skeleton& placed, const Style& style, const Gaps& gaps, const StyleBody& target, float height) {
    const Skeleton& guide = style.body.guide;
    const Warp byGuides = posedLike(style.body, target);
    for (int index = 0; index < placed.size(); ++index) {
        Joint& joint = placed.joints[index];
        const int same = guide.findRole(joint.role);
        if (same < 0 || !guide.joints[same].carriesWeight() || isFinger(joint.role)) continue;
        const Joint& found = target.guide.joints[same];
        const Vec3 bySurface = (joint.position - found.position) / height;
        const Vec3 habit = byGuides.maps[same].linear() *
                           (style.skeleton.joints[index].position - guide.joints[same].position) / height;
        if (found.confidence < 0.5f || std::max(bySurface.norm(), habit.norm()) > guideAstray) continue;

        const float gap = gaps.around(joint.position), unlike = unlikeness(gap);
        const float chance = unlike * artistsScatter * artistsScatter + std::pow(scatterPerGap * gap, 2.0f);
        joint.position = found.position + height * beyondChance(bySurface + unlike * (habit - bySurface) / 2, chance);
    }
}

/// One place on the bones of both guides.
struct Footing {
    Vec3 example{0, 0, 0}, target{0, 0, 0};
    float matched = 0; ///< From 0, if the target has no such bone, to 1.
};

/// A blend of the points of the example's guide that are nearest to `point`.
Footing footingOf(const Vec3& point, const Skeleton& example, const Skeleton& target, float size) {
    Footing sum;
    float total = 1e-30f;
    for (int joint = 0; joint < example.size(); ++joint) {
        const int parent = example.joints[joint].parent;
        if (parent < 0 || !example.joints[parent].carriesWeight()) continue;
        const auto on = [&](const Skeleton& guide, float share) -> Vec3 {
            return (1 - share) * guide.joints[parent].position + share * guide.joints[joint].position;
        };
        const float share = alongSegment(point, on(example, 0), on(example, 1));
        const float weight = std::pow(((on(example, share) - point) / size).squaredNorm() + 1e-4f, -3.0f);
        sum.example += weight * on(example, share);
        sum.target += weight * on(target, share);
        sum.matched += target.joints[joint].confidence > guessed ? weight : 0;
        total += weight;
    }
    return {sum.example / total, sum.target / total, sum.matched / total};
}

/// A creature's roles do not say which joint is the knee, so each joint is held against the nearest bones.
void temperCreature(Skeleton& placed, const Style& style, const Gaps& gaps, const StyleBody& target, float scale) {
    const float size = target.size(), exampleSize = style.body.size();
    for (int index = 0; index < placed.size(); ++index) {
        const Vec3& original = style.skeleton.joints[index].position;
        const Footing footing = footingOf(original, style.body.guide, target.guide, exampleSize);
        Vec3& position = placed.joints[index].position;
        const Vec3 bySurface = (position - footing.target) / size, habit = scale * (original - footing.example) / size;
        const float gap = gaps.around(position), unlike = unlikeness(gap);
        const float chance = unlike * speciesScatter * speciesScatter + gap * gap / 2;
        const Vec3 offset = beyondChance(bySurface + unlike * guidesSay * (habit - bySurface), chance);
        position += footing.matched * (footing.target + size * offset - position);
    }
}

} // namespace

void temperJoints(Skeleton& placed, const Style& style, const Warp& warp, const StyleBody& target, const Shape& shape) {
    if (isHumanoid(style.body.guide))
        temperPerson(placed, style, Gaps(style.body, warp, shape, shape.height()), target, shape.height());
    else
        temperCreature(placed, style, Gaps(style.body, warp, shape, shape.longestSide()), target, warp.scale);
}

} // namespace marrow

#include "core/rigging/style/tempering.h"

#include "core/model/humanoid.h"

namespace marrow {
namespace {

// Lengths are shares of the target's height. They were fitted to the Quaternius packs alone.
constexpr float neighbourhood = 0.1f;    ///< The surface within this of a joint says how alike the bodies are there.
constexpr float widestGap = 0.03f;       ///< Beyond this, a surface is simply missing.
constexpr float sameSurface = 0.001f;    ///< The gap at which two surfaces begin to count as different.
constexpr float artistsScatter = 0.008f; ///< Of one artist's joint, from one body to an unlike one.
constexpr float scatterPerGap = 1.5f;
constexpr float guideAstray = 0.1f; ///< A guide's joint that is this far from the artist's is another joint, or wrong.

/// How far the carried example's surface lies from the target's, sample by sample.
class Gaps {
public:
    Gaps(const StyleBody& example, const Warp& warp, const Shape& shape)
        : height_(shape.height()), points_(warp.moved(example.points, example.parts)) {
        points_.resize(example.normals.size());
        for (const Vec3& point : points_)
            gaps_.push_back(std::min(shape.rays.nearest(point).distance / height_, widestGap));
    }

    [[nodiscard]] float around(const Vec3& place) const {
        float sum = 0, count = 0;
        for (size_t point = 0; point < points_.size(); ++point)
            if ((points_[point] - place).norm() < neighbourhood * height_) sum += gaps_[point], ++count;
        return count > 0 ? sum / count : widestGap;
    }

private:
    float height_;
    std::vector<Vec3> points_;
    std::vector<float> gaps_;
};

} // namespace

void temperJoints(Skeleton& placed, const Style& style, const Warp& warp, const StyleBody& target, const Shape& shape) {
    const Skeleton& guide = style.body.guide;
    if (!isHumanoid(guide)) return;
    const Warp byGuides = posedLike(style.body, target);
    const Gaps gaps(style.body, warp, shape);
    const float height = shape.height();
    for (int index = 0; index < placed.size(); ++index) {
        Joint& joint = placed.joints[index];
        const int same = guide.findRole(joint.role);
        if (same < 0 || !guide.joints[same].carriesWeight() || isFinger(joint.role)) continue;
        const Joint& found = target.guide.joints[same];
        const Vec3 bySurface = (joint.position - found.position) / height;
        const Vec3 habit = byGuides.maps[same].linear() *
                           (style.skeleton.joints[index].position - guide.joints[same].position) / height;
        if (found.confidence < 0.5f || std::max(bySurface.norm(), habit.norm()) > guideAstray) continue;

        const float gap = gaps.around(joint.position), unlike = gap * gap / (gap * gap + sameSurface * sameSurface);
        const Vec3 offset = bySurface + unlike * (habit - bySurface) / 2;
        const float chance = unlike * artistsScatter * artistsScatter + std::pow(scatterPerGap * gap, 2.0f);
        if (const float size = offset.squaredNorm(); size > 0)
            joint.position = found.position + height * size / (size + chance) * offset;
    }
}

} // namespace marrow

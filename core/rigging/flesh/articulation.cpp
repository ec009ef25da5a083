#include "core/rigging/flesh/articulation.h"

#include "core/geometry/point_index.h"
#include "core/geometry/sampling.h"
#include "core/model/deform.h"
#include "core/model/rebind.h"
#include "core/rigging/flesh/body.h"
#include "core/rigging/skin/bone_fit.h"

#include <numeric>

namespace marrow {
namespace {

constexpr int mostPoints = 4000, mostAttempts = 48, mostFailures = 10, searchSlots = 4;
constexpr float leastMass = 0.5f; ///< The summed weight below which the examples say nothing of a joint.

struct Pivot {
    Vec3 point;
    float gap; ///< How far the two bones pull it apart, as a root mean square over the examples.
};

/// The search, on a few thousand vertices. Until it ends, a parent may come after its child.
class Articulation {
public:
    Articulation(const Rig& rig, std::span<const PosedPoints> examples)
        : skeleton(rig.skeleton), size_(boundsOf(*rig.scene).sizes().maxCoeff()), given_(rig.skeleton) {
        const auto all = flattened(*rig.scene).positions;
        std::vector<int> pool;
        std::vector<Vec3> pooled;
        for (int vertex = 0; vertex < countOf(all); vertex += 1 + countOf(all) / (8 * mostPoints))
            pool.push_back(vertex), pooled.push_back(all[vertex]);
        for (const int index : farthestPoints(pooled, mostPoints)) {
            if (!rest_.empty() && std::ranges::count(rest_, pooled[index]) > 0) break; // Only copies are left.
            vertices.push_back(pool[index]), rest_.push_back(pooled[index]);
        }
        for (const PosedPoints& example : examples) {
            PosedPoints& points = examples_.emplace_back();
            for (const int vertex : vertices) points.push_back(example[vertex]);
        }
        weights = flesh::rowsOf(*rig.weights, vertices);
    }

    Skeleton skeleton;
    std::vector<int> vertices;
    Weights weights;
    std::vector<BoneMoves> moves;

    /// Fits the bones' motions, each free of the others, and the weights in turn. Returns the mean squared miss, with
    /// what the gaps at the pivots will add to it once the joints are closed.
    float alternate(int rounds) {
        float error = 0;
        for (int round = 0; round < rounds; ++round) {
            fitBoneMoves(rest_, examples_, skeleton, weights, moves, 0.1f);
            const auto each = misses();
            error = std::accumulate(each.begin(), each.end(), 0.0f) / static_cast<float>(each.size());
            weights = fitWeights(rest_, examples_, moves, skeleton, weights, searchSlots,
                                 static_cast<float>(examples_.size()) * error + 1e-8f * size_ * size_);
            movePivots();
        }
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (isFree(joint)) error += 0.4f * std::pow(pivotOf(joint, skeleton.joints[joint].parent).gap, 2.0f);
        return error;
    }

    /// Puts a joint between the two bones that are pulled farthest apart, unless even that would not be seen.
    bool insert(std::vector<char>& tried) {
        tried.resize(std::max(tried.size(), skeleton.joints.size()));
        int child = -1;
        float widest = 0.002f * size_;
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (const float gap =
                    isFree(joint) && !tried[joint] ? pivotOf(joint, skeleton.joints[joint].parent).gap : 0;
                gap > widest)
                widest = gap, child = joint;
        if (child < 0) return false;
        tried[child] = 1;
        const int parent = skeleton.joints[child].parent;
        const auto mixed = [&](int point) { return weights.of(point, child) * weights.of(point, parent); };
        std::vector<int> patch(rest_.size());
        std::iota(patch.begin(), patch.end(), 0);
        std::ranges::stable_sort(patch, std::greater{}, mixed);
        const auto count = std::ranges::count_if(patch, [&](int point) { return mixed(point) > 0.15f; });
        patch.resize(std::min<size_t>(std::max<std::ptrdiff_t>(count, 6), patch.size()));
        skeleton.joints[child].parent = skeleton.size();
        addJoint(parent, patch);
        return true;
    }

    /// Gives a new joint to the patch that is missed worst, unless even that would not be seen.
    bool split(std::vector<char>& tried) {
        const int patchSize = std::clamp(countOf(rest_) / 100, 5, 12);
        const auto each = misses();
        const PointIndex index(rest_);
        tried.resize(rest_.size());
        std::vector<int> patch;
        float worst = std::pow(0.002f * size_, 2.0f);
        for (int point = 0; point < countOf(rest_); ++point) {
            if (tried[point] || each[point] < worst) continue;
            auto near = index.nearest(rest_[point], patchSize);
            float mean = 0;
            for (const int other : near) mean += each[other] / static_cast<float>(near.size());
            if (mean > worst) worst = mean, patch = std::move(near);
        }
        if (patch.empty()) return false;
        for (const int point : index.within(rest_[patch[0]], 0.04f * size_)) tried[point] = 1;
        addJoint(weights.of(patch[0])[0].joint, grown(patch, each));
        return true;
    }

    /// Hangs a joint from the bone that it shares a pivot with, if it plainly shares none with its parent.
    void rehang() {
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            Joint& own = skeleton.joints[joint];
            if (!isFree(joint)) continue;
            float least = 0.3f * pivotOf(joint, own.parent).gap;
            if (least < 0.001f * size_) continue;
            for (int other = 0; other < skeleton.size(); ++other) {
                if (massOf(other) < leastMass || isBelow(other, joint)) continue;
                if (const float gap = pivotOf(joint, other).gap; gap < least) least = gap, own.parent = other;
            }
        }
        movePivots();
    }

private:
    [[nodiscard]] bool isBelow(int joint, int ancestor) const {
        while (joint >= 0 && joint != ancestor) joint = skeleton.joints[joint].parent;
        return joint >= 0;
    }

    [[nodiscard]] float massOf(int joint) const {
        float mass = 0;
        for (const Influence& influence : weights.influences) mass += influence.joint == joint ? influence.weight : 0;
        return mass;
    }

    [[nodiscard]] bool isFree(int joint) const {
        const Joint& own = skeleton.joints[joint];
        return own.kind == JointKind::Deform && !own.pinned && own.parent >= 0 &&
               skeleton.joints[own.parent].carriesWeight() && massOf(joint) >= leastMass;
    }

    [[nodiscard]] std::vector<float> misses() const {
        std::vector<float> squared(rest_.size(), 0);
        for (size_t example = 0; example < examples_.size(); ++example) {
            const auto blended = deformed(rest_, weights, moves[example]);
            for (size_t point = 0; point < rest_.size(); ++point)
                squared[point] +=
                    (blended[point] - examples_[example][point]).squaredNorm() / static_cast<float>(examples_.size());
        }
        return squared;
    }

    /// Along a hinge, and for bones that hardly turn, it stays at the first guess.
    [[nodiscard]] Pivot pivotOf(int joint, int parent) const {
        const Vec3& guess = (joint < given_.size() ? given_ : skeleton).joints[joint].position;
        const auto count = static_cast<float>(moves.size());
        Mat3 normal = count * std::pow(radians(2), 2.0f) * Mat3::Identity();
        Vec3 pull = Vec3::Zero();
        for (const BoneMoves& move : moves) {
            const Mat3 apart = move[joint].linear() - move[parent].linear();
            normal += apart.transpose() * apart;
            pull -= apart.transpose() * (move[joint] * guess - move[parent] * guess);
        }
        Pivot pivot{guess + normal.inverse() * pull, 0};
        for (const BoneMoves& move : moves)
            pivot.gap += (move[joint] * pivot.point - move[parent] * pivot.point).squaredNorm();
        pivot.gap = std::sqrt(pivot.gap / count);
        return pivot;
    }

    void movePivots() {
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (isFree(joint)) skeleton.joints[joint].position = pivotOf(joint, skeleton.joints[joint].parent).point;
    }

    [[nodiscard]] Affine rigidMoveOf(std::span<const int> patch, const PosedPoints& posed) const {
        Vec3 from = Vec3::Zero(), to = Vec3::Zero();
        for (const int point : patch) from += rest_[point] / countOf(patch), to += posed[point] / countOf(patch);
        Mat3 covariance = Mat3::Zero();
        for (const int point : patch) covariance += (posed[point] - to) * (rest_[point] - from).transpose();
        Affine move(nearestRotation(covariance / (covariance.norm() + 1e-20f)));
        move.translation() = to - move.linear() * from;
        return move;
    }

    /// The points that the patch's own motion carries better than the present blend does.
    [[nodiscard]] std::vector<int> grown(std::vector<int> patch, std::span<const float> present) const {
        for (int round = 0; round < 3; ++round) {
            std::vector<float> each(rest_.size(), 0);
            for (const PosedPoints& example : examples_) {
                const Affine move = rigidMoveOf(patch, example);
                for (size_t point = 0; point < rest_.size(); ++point)
                    each[point] += (move * rest_[point] - example[point]).squaredNorm();
            }
            std::vector<int> taken;
            for (int point = 0; point < countOf(rest_); ++point)
                if (each[point] < present[point] * static_cast<float>(examples_.size())) taken.push_back(point);
            if (taken.size() >= 4) patch = std::move(taken);
        }
        return patch;
    }

    void addJoint(int parent, std::span<const int> patch) {
        const int joint = skeleton.size();
        for (size_t example = 0; example < moves.size(); ++example)
            moves[example].push_back(rigidMoveOf(patch, examples_[example]));
        Vec3 middle = Vec3::Zero();
        for (const int point : patch) {
            Influence whole{joint, 1};
            weights.set(point, {&whole, 1});
            middle += rest_[point] / countOf(patch);
        }
        std::string name;
        for (int number = 1; name.empty() || skeleton.find(name) >= 0; ++number) name = numbered("joint", number);
        skeleton.joints.push_back({name, parent, middle, skeleton.joints[parent].orientation});
    }

    float size_;
    Skeleton given_;
    std::vector<Vec3> rest_;
    std::vector<PosedPoints> examples_;
};

/// Parents first, and otherwise in the order that they have.
std::vector<int> orderOf(const Skeleton& skeleton) {
    std::vector<int> order;
    std::vector<char> placed(skeleton.joints.size());
    const auto place = [&](const auto& self, int joint) -> void {
        if (joint < 0 || placed[joint]) return;
        self(self, skeleton.joints[joint].parent);
        placed[joint] = 1;
        order.push_back(joint);
    };
    for (int joint = 0; joint < skeleton.size(); ++joint) place(place, joint);
    return order;
}

/// The search's skeleton and weights on the whole rig. A vertex starts from the weights of the nearest that was
/// searched.
Rig adopted(Rig rig, const Articulation& found, std::span<const PosedPoints> examples) {
    const auto rest = flattened(*rig.scene).positions;
    std::vector<Vec3> searched;
    for (const int vertex : found.vertices) searched.push_back(rest[vertex]);
    const PointIndex index(searched);
    Weights guess(countOf(rest), 2 * searchSlots);
    for (int vertex = 0; vertex < countOf(rest); ++vertex) {
        const auto own = rig.weights->of(vertex), near = found.weights.of(index.nearest(rest[vertex]));
        std::vector<Influence> row(own.begin(), own.end());
        row.insert(row.end(), near.begin(), near.end());
        guess.set(vertex, row);
    }
    const float doubt = static_cast<float>(examples.size()) * 1e-6f * boundsOf(rest).sizes().squaredNorm();
    const Weights weights = fitWeights(rest, examples, found.moves, found.skeleton, guess, rig.weights->slots, doubt);

    const std::vector<int> order = orderOf(found.skeleton);
    std::vector<int> newIndex(order.size()), follows;
    Skeleton skeleton;
    for (const int joint : order) {
        newIndex[joint] = skeleton.size();
        Joint& own = skeleton.joints.emplace_back(found.skeleton.joints[joint]);
        if (own.parent >= 0) own.parent = newIndex[own.parent];
        follows.push_back(joint < rig.skeleton.size() ? joint : follows[own.parent]);
    }
    rig = withSkeleton(std::move(rig), std::move(skeleton), follows);
    rig.weights = std::make_shared<Weights>(remapped(weights, newIndex));
    return rig;
}

} // namespace

Result<Rig> withSkeletonFromExamples(Rig rig, std::span<const PoseExample> examples, const Progress& progress) {
    if (examples.empty()) return rig;
    const auto points = verticesOfExamples(*rig.scene, examples);
    if (!points) return points.error();
    Articulation search(rig, *points);
    search.alternate(12);
    search.rehang();
    std::vector<char> pointsTried, jointsTried;
    for (int attempt = 0, failures = 0; attempt < mostAttempts && failures < mostFailures; ++attempt) {
        if (!progress.advance(0.2f + 0.6f * static_cast<float>(attempt) / mostAttempts)) return cancelled();
        Articulation larger = search;
        ++failures;
        if (!(attempt % 2 == 0 ? larger.split(pointsTried) : larger.insert(jointsTried))) continue;
        larger.alternate(3);
        larger.rehang();
        // A joint must earn its place against more time spent without it.
        if (const float with = larger.alternate(3); with < 0.88f * search.alternate(2))
            search = std::move(larger), failures = 0;
    }
    search.rehang();
    search.alternate(6);
    if (!progress.advance(0.9f)) return cancelled();
    return adopted(std::move(rig), search, *points);
}

} // namespace marrow

#include "core/skin/bone_fit.h"

#include "core/base/parallel.h"
#include "core/mesh/triangle_mesh.h"

#include <map>

namespace marrow {
namespace {

using Moment = Eigen::Matrix4d;
using Cross = Eigen::Matrix<double, 3, 4>;

/// The squared error of linear blending is a quadratic form in the motions. Row a holds, for each joint b that shares
/// a point with a, the sum of w_a w_b p p^T over points p in homogeneous coordinates. So the motions can be refined
/// many times without visiting the points again.
using Form = std::vector<std::map<int, Moment>>;

Eigen::Vector4d lifted(const Vec3& point) {
    return {point.x(), point.y(), point.z(), 1};
}

void add(Form& form, int a, int b, const Moment& moment) {
    form[a].try_emplace(b, Moment::Zero()).first->second += moment;
}

/// Adds `stiffness` times the squared gap that two joints' motions open at `point`.
void tie(Form& form, int a, int b, const Vec3& point, double stiffness) {
    const Moment moment = stiffness * lifted(point) * lifted(point).transpose();
    add(form, a, a, moment);
    add(form, b, b, moment);
    add(form, a, b, -moment);
    add(form, b, a, -moment);
}

Form formOf(std::span<const Vec3> rest, const Skeleton& skeleton, const Weights& weights) {
    Form form(skeleton.size());
    for (int point = 0; point < countOf(rest); ++point) {
        const Moment moment = lifted(rest[point]) * lifted(rest[point]).transpose();
        for (const Influence& a : weights.of(point))
            for (const Influence& b : weights.of(point))
                if (a.weight > 0 && b.weight > 0) add(form, a.joint, b.joint, double{a.weight} * b.weight * moment);
    }
    const float reach = 0.02f * boundsOf(rest).sizes().maxCoeff();
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (joint.parent < 0) continue;
        // A control may carry its child anywhere. The faint ties round the pivot settle what no point sees.
        if (skeleton.joints[joint.parent].carriesWeight()) tie(form, index, joint.parent, joint.position, 0.05);
        for (int axis = 0; axis < 3; ++axis)
            for (const float sign : {-1.0f, 1.0f})
                tie(form, index, joint.parent, joint.position + sign * reach * Vec3::Unit(axis), 1e-4);
    }
    return form;
}

/// The rigid motion T that minimises tr(T M T^T) - 2 tr(T C^T).
Cross procrustes(const Moment& moment, const Cross& cross) {
    const double mass = moment(3, 3);
    const Eigen::Vector3d from = moment.col(3).head<3>() / mass, to = cross.col(3) / mass;
    const Eigen::Matrix3d covariance = cross.leftCols<3>() / mass - to * from.transpose();
    Cross move;
    move.leftCols<3>() = nearestRotation((covariance / (covariance.norm() + 1e-30)).cast<float>()).cast<double>();
    move.col(3) = to - move.leftCols<3>() * from;
    return move;
}

/// Each bone fitted by itself to the points that it rules; one that has none moves with its parent.
BoneMoves separateMoves(std::span<const Vec3> rest, const PosedPoints& posed, const Skeleton& skeleton,
                        const Weights& weights) {
    std::vector<Moment> moments(skeleton.size(), Moment::Zero());
    std::vector<Cross> crosses(skeleton.size(), Cross::Zero());
    for (int point = 0; point < countOf(rest); ++point) {
        for (const auto& [joint, weight] : weights.of(point)) {
            const Eigen::Vector4d weighted = std::pow(double{weight}, 4) * lifted(rest[point]);
            moments[joint] += weighted * lifted(rest[point]).transpose();
            crosses[joint] += posed[point].cast<double>() * weighted.transpose();
        }
    }
    BoneMoves moves(skeleton.size(), Affine::Identity());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (moments[joint](3, 3) > 1e-6)
            moves[joint].affine() = procrustes(moments[joint], crosses[joint]).cast<float>();
        else if (skeleton.joints[joint].parent >= 0)
            moves[joint] = moves[skeleton.joints[joint].parent];
    }
    return moves;
}

void refine(const Form& form, std::span<const Vec3> rest, const PosedPoints& posed, const Weights& weights,
            BoneMoves& moves) {
    constexpr int sweeps = 12;
    std::vector<Cross> crosses(form.size(), Cross::Zero());
    for (int point = 0; point < countOf(rest); ++point)
        for (const auto& [joint, weight] : weights.of(point))
            if (weight > 0)
                crosses[joint] += double{weight} * posed[point].cast<double>() * lifted(rest[point]).transpose();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (int joint = 0; joint < countOf(form); ++joint) {
            const auto own = form[joint].find(joint);
            if (own == form[joint].end()) continue;
            Cross left = crosses[joint];
            for (const auto& [other, moment] : form[joint])
                if (other != joint) left -= moves[other].affine().cast<double>() * moment;
            moves[joint].affine() = procrustes(own->second, left).cast<float>();
        }
    }
}

} // namespace

void fitBoneMoves(std::span<const Vec3> rest, std::span<const PosedPoints> examples, const Skeleton& skeleton,
                  const Weights& weights, std::vector<BoneMoves>& moves) {
    const Form form = formOf(rest, skeleton, weights);
    moves.resize(examples.size());
    parallelFor(countOf(examples), 1, [&](int example) {
        if (moves[example].empty()) moves[example] = separateMoves(rest, examples[example], skeleton, weights);
        refine(form, rest, examples[example], weights, moves[example]);
    });
}

} // namespace marrow

#include "core/rigging/skin/bone_fit.h"

#include "core/base/parallel.h"
#include "core/geometry/triangle_mesh.h"

#include <Eigen/SparseCholesky>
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

Form formOf(std::span<const Vec3> rest, const Skeleton& skeleton, const Weights& weights,
            const std::vector<BoneMoves>& moves, float tightness) {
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
        // A joint that the examples plainly pull apart is let go. The faint ties round it settle what no point sees.
        float gap = 0;
        for (const BoneMoves& move : moves)
            gap = std::max(gap, (move[index] * joint.position - move[joint.parent] * joint.position).norm());
        if (skeleton.joints[joint.parent].carriesWeight())
            tie(form, index, joint.parent, joint.position,
                0.03 * tightness * countOf(rest) / std::pow(1 + std::pow(gap / reach, 2), 2));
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

/// How a motion changes with a small turn about `pivot` round each axis, and with a shift along each.
std::array<Cross, 6> derivativesOf(const Affine& move, const Vec3& pivot) {
    Cross centred = move.affine().cast<double>();
    centred.col(3) -= pivot.cast<double>();
    std::array<Cross, 6> derivatives;
    for (int axis = 0; axis < 3; ++axis) {
        for (int column = 0; column < 4; ++column)
            derivatives[axis].col(column) = Eigen::Vector3d::Unit(axis).cross(centred.col(column));
        derivatives[3 + axis].setZero();
        derivatives[3 + axis](axis, 3) = 1;
    }
    return derivatives;
}

/// One Gauss-Newton step for all the bones at once, since the joints couple them too tightly to take turns.
void refine(const Form& form, const Skeleton& skeleton, std::vector<Cross> misses, BoneMoves& moves) {
    const int count = skeleton.size();
    std::vector<std::array<Cross, 6>> derivatives;
    for (int joint = 0; joint < count; ++joint)
        derivatives.push_back(derivativesOf(moves[joint], moves[joint] * skeleton.joints[joint].position));
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::VectorXd slopes(6 * count);
    for (int a = 0; a < count; ++a) {
        for (const auto& [b, moment] : form[a]) {
            misses[a] -= moves[b].affine().cast<double>() * moment;
            for (int row = 0; b <= a && row < 6; ++row) {
                const Cross spread = derivatives[a][row] * moment;
                for (int column = 0; column < 6; ++column) {
                    const double damping = a == b && row == column ? 1 + 1e-7 : 1;
                    entries.emplace_back(6 * a + row, 6 * b + column,
                                         damping * spread.cwiseProduct(derivatives[b][column]).sum());
                }
            }
        }
        for (int row = 0; row < 6; ++row) {
            slopes[6 * a + row] = derivatives[a][row].cwiseProduct(misses[a]).sum();
            entries.emplace_back(6 * a + row, 6 * a + row, 1e-20);
        }
    }
    Eigen::SparseMatrix<double> curvature(6 * count, 6 * count);
    curvature.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver(curvature);
    if (solver.info() != Eigen::Success) return;
    const Eigen::VectorXd step = solver.solve(slopes);
    for (int joint = 0; step.allFinite() && joint < count; ++joint) {
        const Vec3 spin = step.segment<3>(6 * joint).cast<float>(),
                   shift = step.segment<3>(6 * joint + 3).cast<float>();
        const Vec3 pivot = moves[joint] * skeleton.joints[joint].position;
        moves[joint].linear() = (turn(spin.normalized(), std::atan(spin.norm())) * Quat(moves[joint].linear()))
                                    .normalized()
                                    .toRotationMatrix();
        moves[joint].translation() = pivot + shift - moves[joint].linear() * skeleton.joints[joint].position;
    }
}

std::vector<Cross> crossesOf(std::span<const Vec3> rest, const PosedPoints& posed, const Weights& weights, int joints) {
    std::vector<Cross> crosses(joints, Cross::Zero());
    for (int point = 0; point < countOf(rest); ++point)
        for (const auto& [joint, weight] : weights.of(point))
            if (weight > 0)
                crosses[joint] += double{weight} * posed[point].cast<double>() * lifted(rest[point]).transpose();
    return crosses;
}

} // namespace

void fitBoneMoves(std::span<const Vec3> rest, std::span<const PosedPoints> examples, const Skeleton& skeleton,
                  const Weights& weights, std::vector<BoneMoves>& moves, float tightness) {
    const int steps = moves.empty() ? 4 : 1;
    for (size_t example = moves.size(); example < examples.size(); ++example)
        moves.push_back(separateMoves(rest, examples[example], skeleton, weights));
    const Form form = formOf(rest, skeleton, weights, moves, tightness);
    parallelFor(countOf(examples), 1, [&](int example) {
        const auto crosses = crossesOf(rest, examples[example], weights, skeleton.size());
        for (int step = 0; step < steps; ++step) refine(form, skeleton, crosses, moves[example]);
    });
}

} // namespace marrow

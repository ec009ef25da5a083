#include "core/rigging/flesh/elasticity.h"

#include "core/geometry/triangle_mesh.h"
#include "core/model/deform.h"

#include <Eigen/SparseCholesky>

namespace marrow::flesh {
namespace {

constexpr int relaxSteps = 24, stepsPerContactSearch = 6;
constexpr float pressureGain = 0.45f, mostPressure = 1.2f, mostSuction = 0.6f;
constexpr float contactGain = 0.15f, mostContactForce = 0.6f, foldGain = 0.3f, mostFoldForce = 4;
constexpr int mostContactHops = 3; ///< Only the pose can keep a hand out of a thigh.

/// Where the two sides of a folded elbow or knee meet, in the bind pose and in the pose. Their elements are crushed too
/// far to tell each other's depth, so each side keeps behind the plane that halves the fold.
struct Fold {
    int joint;
    Vec3 pivotAtRest, acrossAtRest, pivot, across, inward;
};

std::vector<Fold> foldsOf(const Body& body, std::span<const Affine> moves) {
    std::vector<Fold> folds;
    for (int joint = 0; joint < countOf(moves); ++joint) {
        const Member& member = body.members[joint];
        if (!member.isLimb || member.ownerAbove < 0) continue;
        const Member& above = body.members[member.ownerAbove];
        const Vec3 &pivot = member.bone.head, upper = pivot - above.bone.head,
                   lower = (member.bone.tail - pivot).normalized();
        if (upper.norm() < 2.5f * above.girth || above.girth > 1.8f * member.girth) continue;
        const Vec3 from = moves[member.ownerAbove].linear() * upper.normalized(), to = moves[joint].linear() * lower;
        if (from.dot(to) < std::min(0.5f, upper.normalized().dot(lower) - 0.2f))
            folds.push_back({joint, pivot, (upper.normalized() + lower).normalized(), moves[joint] * pivot,
                             (from + to).normalized(), (to - from).normalized()});
    }
    return folds;
}

/// Nearly empty elements would otherwise leave their nodes loose.
float stiffnessOf(const Lattice::Element& element) {
    return std::max(element.fill, 0.05f);
}

Mat3 cofactorsOf(const Mat3& matrix) {
    Mat3 cofactors;
    for (int axis = 0; axis < 3; ++axis)
        cofactors.col(axis) = matrix.col((axis + 1) % 3).cross(matrix.col((axis + 2) % 3));
    return cofactors;
}

/// One step towards the rotation in `strain`, which may be inverted (Müller et al. 2016).
Mat3 turnTowards(const Mat3& strain, Quat& rotation) {
    const Mat3 axes = rotation.toRotationMatrix();
    Vec3 torque = Vec3::Zero();
    for (int axis = 0; axis < 3; ++axis) torque += axes.col(axis).cross(strain.col(axis));
    torque *= 0.7f / (std::abs(axes.cwiseProduct(strain).sum()) + 0.3f);
    rotation = (Quat(1, torque.x(), torque.y(), torque.z()) * rotation).normalized();
    return rotation.toRotationMatrix();
}

} // namespace

/// The state of one pose. Lengths are in sides of an element.
class Elasticity::Relaxation {
public:
    Relaxation(const Elasticity& system, std::span<const Affine> moves)
        : system_(system), lattice_(system.lattice_), strains_(lattice_.elements.size()),
          pressures_(lattice_.elements.size(), 0), contacts_(lattice_.probes.size()) {
        const auto skinned = deformed(lattice_.nodes, lattice_.nodeWeights, moves, Skinning::DualQuaternion);
        const Vec3 middle = boundsOf(skinned).center();
        for (const Vec3& node : skinned) {
            const Vec3 scaled = (node - middle) / lattice_.side;
            held_.emplace_back(scaled.x(), scaled.y(), scaled.z(), 0);
        }
        places_ = held_;
        folds_ = foldsOf(system.body_, moves);
        for (Fold& fold : folds_) fold.pivot = (fold.pivot - middle) / lattice_.side;
        measureStrains();
        std::vector<Quat> turns;
        for (const Affine& move : moves) turns.emplace_back(nearestRotation(move.linear()));
        for (int element = 0; element < countOf(strains_); ++element) {
            Quat& rotation = rotations_.emplace_back(turns[lattice_.owners.of(element)[0].joint]);
            for (int step = 0; step < 3; ++step) turnTowards(strains_[element], rotation);
        }
    }

    void step(bool searchContacts) {
        updatePressures();
        if (searchContacts) findContacts();
        forces_.resize(places_.size());
        for (size_t node = 0; node < places_.size(); ++node) forces_[node] = lattice_.holds[node] * held_[node];
        addStresses();
        addContacts();
        system_.solve(forces_);
        // Part of the way only, since the pressure's force is taken from the last step.
        for (size_t node = 0; node < places_.size(); ++node) places_[node] += 0.85f * (forces_[node] - places_[node]);
        measureStrains();
    }

    [[nodiscard]] std::vector<Vec3> shifts() const {
        std::vector<Vec3> result;
        for (size_t node = 0; node < places_.size(); ++node) {
            const Vec3 shift = lattice_.side * (places_[node] - held_[node]).head<3>();
            result.push_back(shift.allFinite() ? shift : Vec3::Zero());
        }
        return result;
    }

private:
    struct Contact {
        Embedded inside; ///< Where the probe was in the other element. Against a fold's plane, it is in none.
        Vec3 normal{0, 0, 0};
        float depth = 0, force = 0;
    };

    [[nodiscard]] Vec3 placeOf(const Embedded& point) const {
        Vec4 sum = Vec4::Zero();
        for (int corner = 0; corner < 8; ++corner)
            sum += point.share(corner) * places_[lattice_.elements[point.element].nodes[corner]];
        return sum.head<3>();
    }

    void push(const Embedded& point, const Vec3& force) {
        for (int corner = 0; corner < 8; ++corner)
            forces_[lattice_.elements[point.element].nodes[corner]].head<3>() += point.share(corner) * force;
    }

    void measureStrains() {
        for (size_t element = 0; element < strains_.size(); ++element) {
            const auto at = [&](int corner) -> const Vec4& {
                return places_[lattice_.elements[element].nodes[corner]];
            };
            const Vec4 a = at(7) - at(0), b = at(1) - at(6), c = at(2) - at(5), d = at(4) - at(3);
            const Vec4 x = a + b - c - d, y = a - b + c - d, z = a - b - c + d;
            strains_[element] << x.head<3>() / 4, y.head<3>() / 4, z.head<3>() / 4;
        }
    }

    /// Volume is kept round each node and not in each element, which would lock the lattice. What a crease squeezes
    /// out so goes to its neighbours.
    void updatePressures() {
        std::vector<Vec2> lacks(places_.size(), Vec2::Zero());
        for (size_t index = 0; index < strains_.size(); ++index) {
            const Lattice::Element& element = lattice_.elements[index];
            const Vec2 lack(element.fill * (1 - strains_[index].determinant()), stiffnessOf(element));
            for (const int node : element.nodes) lacks[node] += lack;
        }
        for (Vec2& lack : lacks) lack.x() /= lack.y();
        for (size_t index = 0; index < strains_.size(); ++index) {
            float lack = 0;
            for (const int node : lattice_.elements[index].nodes) lack += lacks[node].x() / 8;
            pressures_[index] = std::clamp(pressures_[index] + pressureGain * lack, -mostSuction, mostPressure);
        }
    }

    void addStresses() {
        for (size_t index = 0; index < strains_.size(); ++index) {
            const Lattice::Element& element = lattice_.elements[index];
            const Mat3& strain = strains_[index];
            // In an element that is stretched far, the full pressure would feed on itself.
            const float pressure = pressures_[index] / std::max(1.0f, strain.squaredNorm() / 5);
            Eigen::Matrix<float, 4, 3> stress = Eigen::Matrix<float, 4, 3>::Zero();
            stress.topRows<3>() = stiffnessOf(element) / 4 * turnTowards(strain, rotations_[index]) +
                                  element.fill / 4 * pressure * cofactorsOf(strain);
            const Vec4 x = stress.col(0), y = stress.col(1), z = stress.col(2);
            const auto pull = [&](int corner, const Vec4& force) {
                forces_[element.nodes[corner]] += force;
                forces_[element.nodes[7 - corner]] -= force;
            };
            pull(7, x + y + z), pull(1, x - y - z), pull(2, y - x - z), pull(4, z - x - y);
        }
    }

    /// A probe is taken back to the bind pose through the element that it is in, where the Shape says how deep it is.
    [[nodiscard]] Contact contactOf(const Lattice::Probe& probe, const Vec3& place, int other,
                                    const Vec3& centre) const {
        const int own = probe.point.element;
        const Vec3 probeAtRest = lattice_.elements[own].corner + lattice_.side * probe.point.at;
        const Vec3 middle = lattice_.elements[other].corner.array() + lattice_.side / 2;
        if ((middle - probeAtRest).norm() < 1.5f * lattice_.side || (place - centre).squaredNorm() > 1.5f ||
            system_.body_.hops(lattice_.owners.of(own)[0].joint, lattice_.owners.of(other)[0].joint) > mostContactHops)
            return {};
        const Mat3 cofactors = cofactorsOf(strains_[other]);
        const float volume = cofactors.col(0).dot(strains_[other].col(0));
        const Vec3 local = cofactors.transpose() * (place - centre) / volume;
        if (!(volume > 0.15f) || local.cwiseAbs().maxCoeff() > 0.6f) return {};
        const Vec3 atRest = middle + lattice_.side * local;
        const Volume& field = system_.shape_.volume;
        const Vec3 normal = (cofactors * field.gradient(atRest)).normalized();
        if (normal.dot(cofactorsOf(strains_[own]) * probe.normal) > 0) return {};
        return {{other, local.array() + 0.5f}, normal, std::min(-field.distance(atRest) / lattice_.side, 1.5f)};
    }

    [[nodiscard]] Contact contactAtFold(const Lattice::Probe& probe, const Vec3& place) const {
        const Body& body = system_.body_;
        const Vec3 atRest = lattice_.elements[probe.point.element].corner + lattice_.side * probe.point.at;
        const int owner = lattice_.owners.of(probe.point.element)[0].joint;
        for (const Fold& fold : folds_) {
            const Member& member = body.members[fold.joint];
            if ((owner != fold.joint && owner != member.ownerAbove) || fold.inward.dot(place - fold.pivot) < 0)
                continue;
            const Vec3 normal = fold.acrossAtRest.dot(atRest - fold.pivotAtRest) > 0 ? fold.across : Vec3(-fold.across);
            if (normal.dot(place - fold.pivot) < 0.5f) return {{}, normal, normal.dot(fold.pivot)};
        }
        return {};
    }

    void findContacts() {
        constexpr int buckets = 1 << 14;
        const auto bucketOf = [](const Vec3i& cell) {
            return (cell.x() + 37 * cell.y() + 1187 * cell.z()) & (buckets - 1);
        };
        const auto cellOf = [](const Vec3& point) -> Vec3i {
            return point.allFinite() ? Vec3i((point / 2).array().floor().max(-1e4f).min(1e4f).cast<int>())
                                     : Vec3i::Zero();
        };
        std::vector<int> first(buckets, -1), next;
        std::vector<Vec3> centres;
        for (int element = 0; element < countOf(strains_); ++element) {
            int& head = first[bucketOf(cellOf(centres.emplace_back(placeOf({element, Vec3::Constant(0.5f)}))))];
            next.push_back(head);
            head = element;
        }
        for (size_t index = 0; index < contacts_.size(); ++index) {
            const Vec3 place = placeOf(lattice_.probes[index].point);
            const Vec3i lowest = cellOf(place.array() - 1);
            const float force = contacts_[index].force;
            if (contacts_[index] = contactAtFold(lattice_.probes[index], place); !contacts_[index].normal.isZero(0)) {
                contacts_[index].force = force;
                continue;
            }
            Contact deepest;
            for (int cell = 0; cell < 8; ++cell)
                for (int other = first[bucketOf(lowest + Vec3i(cell & 1, cell >> 1 & 1, cell >> 2))]; other >= 0;
                     other = next[other]) {
                    const Contact found = contactOf(lattice_.probes[index], place, other, centres[other]);
                    if (found.inside.element >= 0 && (deepest.inside.element < 0 || found.depth > deepest.depth))
                        deepest = found;
                }
            if (deepest.inside.element >= 0) {
                deepest.depth += deepest.normal.dot(place - placeOf(deepest.inside));
                deepest.force = force;
            }
            contacts_[index] = deepest;
        }
    }

    void addContacts() {
        for (size_t index = 0; index < contacts_.size(); ++index) {
            Contact& contact = contacts_[index];
            if (contact.normal.isZero(0)) continue;
            const Embedded& probe = lattice_.probes[index].point;
            const bool atFold = contact.inside.element < 0;
            const Vec3 other = atFold ? Vec3::Zero() : placeOf(contact.inside);
            const float depth = contact.depth - contact.normal.dot(placeOf(probe) - other);
            const float stiffness = stiffnessOf(lattice_.elements[probe.element]) + 0.3f;
            const float gain = atFold ? foldGain : contactGain, most = atFold ? mostFoldForce : mostContactForce;
            contact.force = std::clamp(contact.force + gain * stiffness * depth, 0.0f, most * stiffness);
            push(probe, contact.force * contact.normal);
            if (!atFold) push(contact.inside, -contact.force * contact.normal);
        }
    }

    const Elasticity& system_;
    const Lattice& lattice_;
    std::vector<Vec4> held_, places_, forces_;
    std::vector<Mat3> strains_;
    std::vector<Quat> rotations_;
    std::vector<float> pressures_;
    std::vector<Fold> folds_;
    std::vector<Contact> contacts_; ///< One for each probe.
};

Elasticity::Elasticity(const Body& body, const Shape& shape, const Lattice& lattice)
    : body_(body), shape_(shape), lattice_(lattice) {
    if (!lattice.nodes.empty()) factorise();
}

void Elasticity::factorise() {
    const int count = countOf(lattice_.nodes);
    std::vector<Eigen::Triplet<double>> entries;
    for (int node = 0; node < count; ++node) entries.emplace_back(node, node, lattice_.holds[node]);
    for (const Lattice::Element& element : lattice_.elements)
        for (int corner = 0; corner < 8; ++corner)
            for (const int axis : {1, 2, 4}) {
                entries.emplace_back(element.nodes[corner], element.nodes[corner], stiffnessOf(element) / 4);
                entries.emplace_back(element.nodes[corner], element.nodes[corner ^ axis], -stiffnessOf(element) / 4);
            }
    Eigen::SparseMatrix<double> matrix(count, count);
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> factors(matrix);
    const Eigen::SparseMatrix<double>& lower = factors.matrixL().nestedExpression();
    const Eigen::VectorXd diagonal = factors.vectorD();
    for (int column = 0; column < count; ++column) {
        order_.push_back(factors.permutationP().indices()[column]);
        inverseDiagonal_.push_back(static_cast<float>(1 / diagonal[column]));
        starts_.push_back(countOf(rows_));
        for (Eigen::SparseMatrix<double>::InnerIterator entry(lower, column); entry; ++entry) {
            rows_.push_back(static_cast<int>(entry.row()));
            lower_.push_back(static_cast<float>(entry.value()));
        }
    }
    starts_.push_back(countOf(rows_));
}

/// All three coordinates in one pass, which is three times as fast as Eigen's own substitution.
void Elasticity::solve(std::vector<Vec4>& values) const {
    const int count = countOf(values);
    std::vector<Vec4> sorted(values.size());
    for (int node = 0; node < count; ++node) sorted[order_[node]] = values[node];
    for (int column = 0; column < count; ++column) {
        const Vec4 value = sorted[column];
        for (int entry = starts_[column], end = starts_[column + 1]; entry < end; ++entry)
            sorted[rows_[entry]] -= lower_[entry] * value;
    }
    for (int column = count - 1; column >= 0; --column) {
        Vec4 value = inverseDiagonal_[column] * sorted[column];
        for (int entry = starts_[column], end = starts_[column + 1]; entry < end; ++entry)
            value -= lower_[entry] * sorted[rows_[entry]];
        sorted[column] = value;
    }
    for (int node = 0; node < count; ++node) values[node] = sorted[order_[node]];
}

std::vector<Vec3> Elasticity::settle(std::span<const Affine> moves) const {
    if (lattice_.nodes.empty()) return {};
    Relaxation relaxation(*this, moves);
    for (int step = 0; step < relaxSteps; ++step) relaxation.step(step % stepsPerContactSearch == 2);
    return relaxation.shifts();
}

} // namespace marrow::flesh

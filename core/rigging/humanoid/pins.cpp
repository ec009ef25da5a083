#include "core/rigging/humanoid/pins.h"

#include <Eigen/Cholesky>

namespace marrow {
namespace {

constexpr float perBone = 0.35f;   // The correlation of the errors at a bone's two ends.
constexpr float acrossBody = 0.6f; // And of a joint's and its mirror's.

/// Fingers are found from the wrist, so they share its error whole.
float correlation(const Draft& draft, int a, int b) {
    const auto carriedBy = [&](int finger, int other) { return draft.isFinger(finger) && !draft.isFinger(other); };
    const int first = a, second = b;
    float kept = 1;
    while (a != b) {
        int& deeper = a > b ? a : b;
        if (!draft.isFinger(deeper))
            kept *= perBone;
        else if (!carriedBy(first, second) && !carriedBy(second, first))
            kept *= 0.7f;
        deeper = draft.skeleton.joints[deeper].parent;
    }
    return kept;
}

/// How much of its share of a correction of this size a joint takes. One that is far surer than that keeps its place.
float give(const Draft& draft, int joint, int pinned, float correction) {
    while (draft.isFinger(joint) && !draft.isFinger(pinned)) joint = draft.skeleton.joints[joint].parent;
    if (joint == pinned || joint == draft.mirrorOf(pinned)) return 1;
    return draft.errors[joint] < correction ? draft.errors[joint] / correction : 1;
}

} // namespace

void applyPins(Draft& draft, std::span<const Pin> pins) {
    std::vector<int> held;
    std::vector<Vec3> places;
    std::vector<float> corrections;
    for (auto pin = pins.rbegin(); pin != pins.rend(); ++pin) // The last word on a joint counts.
        if (const int joint = draft.find(pin->role); joint >= 0 && std::ranges::count(held, joint) == 0) {
            held.push_back(joint);
            places.push_back(pin->position);
            corrections.push_back((pin->position - draft.at(joint)).norm());
        }
    const int count = countOf(held);
    for (int axis = 0; axis < 3 && count > 0; ++axis) {
        const auto covariance = [&](int a, int b) {
            return correlation(draft, a, b) +
                   (axis == 0 ? -acrossBody : acrossBody) * correlation(draft, a, draft.mirrorOf(b));
        };
        Eigen::MatrixXf among = 0.02f * Eigen::MatrixXf::Identity(count, count);
        Eigen::VectorXf surprise(count);
        for (int row = 0; row < count; ++row) {
            surprise[row] = places[row][axis] - draft.at(held[row])[axis];
            for (int column = 0; column < count; ++column) among(row, column) += covariance(held[row], held[column]);
        }
        const Eigen::VectorXf pull = among.ldlt().solve(surprise);
        for (int joint = 0; joint < draft.skeleton.size(); ++joint)
            for (int pin = 0; pin < count; ++pin)
                draft.at(joint)[axis] +=
                    covariance(joint, held[pin]) * pull[pin] * give(draft, joint, held[pin], corrections[pin]);
    }
    for (int pin = 0; pin < count; ++pin) {
        draft.at(held[pin]) = places[pin];
        draft.skeleton.joints[held[pin]].pinned = true;
    }
}

} // namespace marrow

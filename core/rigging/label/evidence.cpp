#include "core/rigging/label/evidence.h"

#include <utility>

namespace marrow::label {

Evidence forCreature(Evidence evidence) {
    using enum Part;
    for (Scores& scores : evidence) {
        const auto fold = [&](Part from, Part into) {
            scores[into] = std::min(1.0f, scores[into] + std::exchange(scores[from], 0.0f));
        };
        fold(Pelvis, Spine);
        for (const Part part : {Clavicle, UpperArm, LowerArm, Hand, Palm, Thumb, Finger, Thigh, Calf, Foot, Ball})
            fold(part, Limb);
    }
    return evidence;
}

std::vector<int> Tree::pathDownTo(int joint, int stop) const {
    std::vector<int> path;
    for (joint = parent(joint); joint >= 0 && !under(stop, joint); joint = parent(joint)) path.push_back(joint);
    std::ranges::reverse(path);
    return path;
}

} // namespace marrow::label

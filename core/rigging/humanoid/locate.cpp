#include "core/rigging/humanoid/locate.h"

#include "core/geometry/backless.h"
#include "core/rigging/humanoid/absence.h"
#include "core/rigging/humanoid/hands.h"
#include "core/rigging/humanoid/pins.h"
#include "core/rigging/humanoid/refine.h"
#include "core/rigging/humanoid/second_opinion.h"
#include "core/rigging/humanoid/views.h"

namespace marrow {
namespace {

constexpr int bodyLooks = 6;
constexpr std::array sides{Side::Left, Side::Right};

using FingerLogits = std::array<float, 5>;

Draft draftOf(const Sighting& body, const Shape& shape) {
    Draft draft;
    draft.size = shape.longestSide(), draft.height = shape.height();
    for (int joint = 0; joint < draft.skeleton.size(); ++joint) draft.at(joint) = body.joints[0];
    for (int place = 0; place < countOf(body.joints); ++place) {
        draft.at(bodyJoints()[place]) = body.joints[place];
        draft.errors[bodyJoints()[place]] = body.errors[place];
    }
    return draft;
}

/// Two rounds: the first frames the hand better than the body network can, and the second has the benefit of that.
Result<FingerLogits> placeHand(Networks& networks, Draft& draft, const Shape& shape, Side side) {
    const int wrist = wristJoint(side);
    Skeleton framing = draft.skeleton;
    Sighting hand;
    for (int round = 0; round < 2; ++round) {
        const auto sighted = sightHand(networks, shape, framing, side);
        if (!sighted) return sighted.error();
        if (sighted->joints.empty()) break;
        hand = *sighted;
        for (int link = 0; link < countOf(hand.joints); ++link)
            if (link == 0 || hand.traits[(link - 1) / 4] > 0) framing.joints[wrist + link].position = hand.joints[link];
    }
    if (hand.joints.empty()) return FingerLogits{-9, -9, -9, -9, -9};
    const float slack = draft.slack(wrist);
    if (slack > 0)
        draft.at(wrist) += slack / (slack + hand.errors[0] * hand.errors[0]) * (hand.joints[0] - draft.at(wrist));
    for (int link = 1; link < countOf(hand.joints); ++link) {
        draft.at(wrist + link) = hand.joints[link];
        draft.errors[wrist + link] = hand.errors[link];
    }
    // A finger that cannot be placed, as in the noise of a scan, is worse than none.
    FingerLogits logits{};
    const float forearm = (draft.at(wrist) - draft.at(wrist - 1)).norm();
    for (int finger = 0; finger < 5; ++finger)
        logits[finger] = hand.traits[finger] - 100 * std::max(hand.errors[2 + 4 * finger] / forearm - 0.05f, 0.0f);
    return logits;
}

/// Marks the joints of the fingers that exist. Hands are usually alike, so each has a say in the other.
std::vector<bool> existingJoints(const Draft& draft, const std::array<FingerLogits, 2>& logits, bool symmetric) {
    std::vector<bool> exists(draft.skeleton.joints.size(), true);
    for (int hand = 0; hand < 2; ++hand)
        for (int finger = 0; finger < 5; ++finger) {
            const float own = logits[hand][finger], other = logits[1 - hand][finger];
            const int first = wristJoint(sides[hand]) + 1 + 4 * finger;
            const bool pinned = std::ranges::any_of(std::span(draft.skeleton.joints).subspan(first, 4), &Joint::pinned);
            const bool shown = draft.skeleton.joints[wristJoint(sides[hand])].carriesWeight() &&
                               own + (symmetric ? other : std::clamp(other, -3.0f, 3.0f)) > 0;
            std::fill_n(exists.begin() + first, 4, pinned || shown);
        }
    return exists;
}

/// The chance that a joint is within what an artist lets pass: 3% of the height, or 1% for a finger. The network's
/// expected error is for its training data; the factor and the floor allow for other characters and other artists.
float confidenceOf(const Draft& draft, int joint) {
    if (draft.skeleton.joints[joint].pinned || joint == 0) return 1;
    const float tolerance = draft.isFinger(joint) ? 0.01f : 0.03f;
    const float expected = std::hypot(1.5f * draft.errors[joint] / draft.size, 0.3f * tolerance);
    return 1 - std::exp(-pi / 4 * std::pow(tolerance / expected, 2.0f));
}

Skeleton finished(const Draft& draft, const std::vector<bool>& exists, const Shape& shape) {
    Skeleton skeleton;
    std::vector<int> renumbered;
    for (int index = 0; index < draft.skeleton.size(); ++index) {
        renumbered.push_back(skeleton.size());
        if (!exists[index]) continue;
        Joint& joint = skeleton.joints.emplace_back(draft.skeleton.joints[index]);
        joint.parent = joint.parent < 0 ? -1 : renumbered[joint.parent];
        joint.confidence = confidenceOf(draft, index);
    }
    if (!skeleton.joints[0].pinned)
        skeleton.joints[0].position = {draft.at(1).x(), shape.bounds.min().y(), draft.at(1).z()};
    orientHumanoid(skeleton);
    return skeleton;
}

/// The joints that remain are exactly as they were. A pinned finger or toe stays, with the joints above it.
Skeleton withoutDigits(const Skeleton& whole, const Draft& draft) {
    Skeleton bare;
    for (int index = 0; index < whole.size(); ++index) {
        Joint joint = whole.joints[index];
        bool held = false;
        for (int other = index; other < whole.size(); ++other)
            held |= whole.joints[other].pinned && descendsFrom(whole, other, index);
        if (!held && (draft.isFinger(draft.find(joint.role)) || joint.role.starts_with("ball"))) continue;
        if (joint.parent >= 0) joint.parent = bare.findRole(whole.joints[joint.parent].role);
        bare.joints.push_back(joint);
    }
    return bare;
}

void warnOfMissingFingers(const Skeleton& skeleton, const Progress& progress) {
    const auto count = [&](const char* side) {
        return std::ranges::count_if(fingerNames, [&](const char* finger) {
            return skeleton.findRole(finger + std::string("_01") + side) >= 0;
        });
    };
    if (count("_l") < 5 || count("_r") < 5)
        progress.warn(Message::tr("Only the fingers that the mesh shows got joints: %1 on the left hand and %2 on the "
                                  "right. A mitten counts as one.")
                          .arg(count("_l"))
                          .arg(count("_r")));
}

} // namespace

Result<Located> locateHumanoid(Networks& networks, const Shape& shape, const LocateOptions& options,
                               const Progress& progress) {
    const PartialBody* const partial = options.partial;
    const auto sightings =
        partial ? Sightings{partial->body} : sightBody(networks, shape.samples, bodyLooks, options.pins);
    if (!sightings) return sightings.error();
    if (!progress.advance(0.4f)) return cancelled();
    const Sighting body = consensus(*sightings);
    Draft draft = draftOf(body, shape);
    if (partial) draft.size = draft.height = partial->wholeHeight();
    // Each step may move what is absent, or be misled by where it lies.
    const auto complete = [&] {
        if (partial) placeAbsentJoints(draft, *partial, shape.bounds.min().y());
    };
    complete();
    if (const Status asked = askVoxelNetwork(networks, draft, shape); !asked) return asked.error();
    if (options.respaceSpine) respaceSpine(draft);
    complete();
    std::vector<Pin> bodyPins = options.pins;
    std::erase_if(bodyPins,
                  [&](const Pin& pin) { return draft.find(pin.role) < 0 || draft.isFinger(draft.find(pin.role)); });
    applyPins(draft, bodyPins);

    // The hands are looked at even when no fingers are wanted, so that the wrists do not depend on the detail.
    std::array<FingerLogits, 2> logits{};
    for (int hand = 0; hand < 2; ++hand) {
        if (partial && partial->lacks(onSide("hand", sides[hand]))) continue;
        const auto found = placeHand(networks, draft, shape, sides[hand]);
        if (!found) return found.error();
        if (!progress.advance(0.65f + 0.25f * hand)) return cancelled();
        logits[hand] = *found;
    }
    applyPins(draft, options.pins);

    if (isBackless(shape.volume, draft.size))
        progress.warn(Message::tr("The mesh encloses almost nothing, as when only one side was scanned. Check which "
                                  "way the rig faces, and the depth of each joint."));
    const bool symmetric = refineJoints(draft, shape);
    complete();
    Skeleton skeleton = finished(draft, existingJoints(draft, logits, symmetric), shape);
    if (options.fingers)
        warnOfMissingFingers(skeleton, progress);
    else
        skeleton = withoutDigits(skeleton, draft);
    return Located{skeleton, sigmoid(body.traits[0])};
}

} // namespace marrow

#include "core/animation/creature_clips.h"

#include "core/animation/footing.h"
#include "core/animation/sampling.h"

#include <utility>

namespace marrow {
namespace {

/// A creature that is posed part by part. Turns are in model space at rest, and each joint's adds to its parent's.
class CreaturePoser {
public:
    /// `lead` is 1, or -1 for the mirror image of the motion.
    CreaturePoser(const Animal& posed, float leading)
        : animal(posed), lead(leading), pose_(posed.skeleton.joints.size()) {}

    void add(int joint, const Quat& turn) {
        if (joint < 0) return;
        const Quat& axes = animal.skeleton.joints[joint].orientation;
        pose_[joint].rotation = axes.conjugate() * turn * axes * pose_[joint].rotation;
    }

    /// Spreads a turn over every chain of a kind, as a wave that is `lag` cycles late at the tip. It is given for the
    /// left side or the middle, as a function of that delay.
    void bend(std::string_view part, float lag, const std::function<Quat(float late)>& turnAt) {
        for (const RoleChain& chain : animal.chainsOf(part)) {
            const auto links = static_cast<float>(chain.joints.size());
            for (int link = 0; link < countOf(chain.joints); ++link) {
                Quat turn = Quat::Identity().slerp(1 / links, turnAt(lag * static_cast<float>(link) / links));
                if (chain.side == Side::Right || (chain.side == Side::Centre && lead < 0)) turn.vec().tail<2>() *= -1;
                add(chain.joints[link], turn);
            }
        }
    }

    void turnHead(float left, float down) { add(animal.skeleton.findRole("head"), yaw(lead * left) * pitch(down)); }

    /// Tails, ears and the like trail a body that sways once a cycle and bobs `bobs` times.
    void trail(float phase, float sway, float bobs, float bob) {
        bend("tail", 0.4f,
             [&](float late) { return yaw(sway * sine(phase - late)) * pitch(bob * sine(bobs * phase - late)); });
        for (const char* part : {"ear", "antenna", "fin", "crest", "wing", "arm"})
            bend(part, 0.2f, [&](float late) { return pitch(0.6f * bob * sine(bobs * phase - 0.2f - late)); });
        bend("tentacle", 0.7f, [&](float late) { return roll(2 * sway * sine(phase - late)); });
    }

    /// With the body turned about its centre and then shifted.
    [[nodiscard]] AnimalFrame frame(const Vec3& shift, const Quat& turn = Quat::Identity()) const {
        AnimalFrame result{skinningTransforms(animal.skeleton, pose_)};
        moveBody(animal, Eigen::Translation3f(shift) * turnAbout(animal.centre, turn), result.moves);
        return result;
    }

    const Animal& animal;
    const float lead;

private:
    Pose pose_;
};

/// A clip before it is sampled.
struct Cycle {
    float seconds;
    float ground; ///< How far it goes.
    std::function<AnimalFrame(CreaturePoser&, float phase)> frameAt;
};

/// Pendulums swing more slowly by the root of their length. A toy or a giant is held to a pace that still reads.
float paceOf(float length) {
    return std::clamp(1.25f * std::sqrt(std::max(length, 0.0f)), 0.85f, 1.7f);
}

AnimalFrame standing(const Animal& animal, AnimalFrame frame, float raised = 0) {
    for (const AnimalLeg& leg : animal.legs) {
        Vec3 place = neutralOf(animal, leg);
        place.y() += raised;
        frame.feet.push_back({place});
    }
    return frame;
}

/// When in the cycle a foot lands. Four legs walk in lateral sequence and gallop; two alternate; six or more go in
/// two interleaved sets, with a ripple from back to front.
float landingOf(const Animal& animal, const AnimalLeg& leg, bool runs, float lead) {
    const float side = leg.left == (lead > 0) ? 0 : 0.5f;
    const auto rank = static_cast<float>(leg.rank);
    if (animal.legs.size() < 3 || animal.legs.size() > 5) return side + 0.5f * rank - (runs ? 0.02f : 0.05f) * rank;
    const bool front = leg.hip().z() > animal.centre.z();
    if (runs && leg.sprawls) return side + (front ? 0.5f : 0);
    return runs ? 0.24f * side + (front ? 0.45f : 0) : side + (front ? 0.25f : 0);
}

Cycle stepping(const Animal& animal, bool runs) {
    float shortest = std::numeric_limits<float>::max();
    for (const AnimalLeg& leg : animal.legs) shortest = std::min(shortest, leg.length * (leg.sprawls ? 0.62f : 1));
    const bool few = animal.legs.size()<3, many = animal.legs.size()> 5;
    const bool gallops = runs && !few && !many && !animal.legs[0].sprawls;
    const float down = runs ? (many ? 0.45f : 0.34f) : few || many ? 0.6f : 0.66f;
    const float stride = shortest * (runs ? 0.78f : few ? 0.7f : 0.6f), height = animal.legHeight;

    const auto footAt = [=, &animal](const AnimalLeg& leg, float phase) -> Foothold {
        const Vec3 middle = neutralOf(animal, leg);
        if (phase <= down) return {middle + Vec3(0, 0, stride * (0.5f - phase / down))};
        const float t = (phase - down) / (1 - down), arch = 4 * t * (1 - t);
        // It leaves and lands at the speed of the ground, so it does not scuff.
        const float ahead =
            smoothStep(0, 1, t) - 0.5f - (1 - down) / down * arch / 4 * (1 - 2 * t) * (runs ? 1 - arch / 2 : 1);
        const float lift = shortest * (runs ? 0.24f : 0.13f) * (leg.sprawls ? 1.5f : 1) * arch;
        return {middle + Vec3(0, lift, stride * ahead), pitch((runs ? 75.0f : 50.0f) * arch * arch * (1 - t))};
    };
    const auto frameAt = [=, &animal](CreaturePoser& poser, float phase) {
        Vec3 shift(0, 0, 0);
        Quat turn = Quat::Identity();
        if (gallops) { // The back arches as the hind feet reach forward, and the body rocks from them to the forefeet.
            poser.bend("spine", 0, [&](float) { return pitch(14 * cosine(phase + 0.05f)); });
            poser.bend("neck", 0.1f, [&](float late) { return pitch(6 + 9 * cosine(phase - 0.68f - late)); });
            poser.bend("tail", 0, [](float) { return pitch(18); });
            poser.trail(phase, 6, 1, 22);
            shift.y() = height * 0.05f * (cosine(phase - 0.92f) - 0.4f);
            turn = pitch(3 * cosine(phase - 0.65f) - 6 * cosine(phase + 0.05f));
        } else {
            const float sway = few ? 7 : many ? 1.5f : animal.legs[0].sprawls ? 10 : 3, bob = cosine(2 * phase - down);
            poser.bend("spine", 0, [&](float) { return yaw(1.7f * sway * cosine(phase)); });
            poser.bend("neck", 0.1f, [&](float late) {
                return yaw(-0.6f * sway * cosine(phase - late)) * pitch(3 * cosine(2 * phase - 0.8f - late));
            });
            poser.trail(phase - 0.3f, runs ? 14 : 24, 2, runs ? 9 : 5);
            shift = {poser.lead * height * (few && !runs ? 0.04f : 0.012f) * sine(phase - 0.05f),
                     height * (runs ? -0.04f * bob - 0.03f : 0.008f * bob - 0.008f), 0};
            turn = yaw(-poser.lead * sway * cosine(phase)) * roll(poser.lead * (many ? 0.7f : 2) * sine(phase)) *
                   pitch(few && runs ? 7 : 0);
        }
        AnimalFrame frame = poser.frame(shift, turn);
        for (const AnimalLeg& leg : animal.legs) {
            const float own = phase - landingOf(animal, leg, runs, poser.lead);
            frame.feet.push_back(footAt(leg, own - std::floor(own)));
        }
        return frame;
    };
    return {paceOf(height) * (runs ? 0.52f : 1) * (many ? 0.8f : 1), stride / down, frameAt};
}

/// Two breaths, a look to each side, and a swish of the tail.
Cycle idle(const Animal& animal) {
    return {5, 0, [&animal](CreaturePoser& poser, float phase) {
                const float look = sine(phase) + 0.25f * sine(3 * phase), breath = sine(2 * phase);
                poser.bend("spine", 0, [&](float) { return pitch(0.8f * breath); });
                poser.bend("neck", 0, [&](float) { return yaw(10 * look) * pitch(2 * sine(2 * phase - 0.15f)); });
                poser.turnHead(8 * look, 3 * sine(phase + 0.3f));
                poser.trail(2 * phase, 22, 1, 4);
                const float size = animal.legs.empty() ? 0 : animal.legHeight;
                return standing(
                    animal, poser.frame(size * Vec3(0.015f * poser.lead * sine(phase), 0.006f * breath - 0.012f, 0)));
            }};
}

Cycle crouch(const Animal& animal) {
    return {3, 0, [&animal](CreaturePoser& poser, float phase) {
                const float low = smoothStep(0, 0.28f, phase) - smoothStep(0.72f, 1, phase);
                poser.bend("neck", 0, [&](float) { return pitch(18 * low); });
                poser.turnHead(0, -16 * low);
                poser.trail(2 * phase, 18 * low, 1, 0);
                return standing(animal, poser.frame({0, -0.3f * low * animal.legHeight, 0}));
            }};
}

Cycle jump(const Animal& animal) {
    return {1.5f * paceOf(animal.legHeight), 0, [&animal](CreaturePoser& poser, float phase) {
                const float t = std::clamp((phase - 0.36f) / 0.32f, 0.0f, 1.0f), arch = 4 * t * (1 - t);
                const float pushing = std::pow(std::clamp((phase - 0.26f) / 0.1f, 0.0f, 1.0f), 2.0f);
                const float braking = 1 - std::pow(1 - std::clamp((phase - 0.68f) / 0.09f, 0.0f, 1.0f), 2.0f);
                const float low =
                    smoothStep(0, 0.24f, phase) - pushing + 0.8f * (braking - smoothStep(0.77f, 1, phase));
                poser.bend("neck", 0, [&](float) { return pitch(14 * low - 8 * arch); });
                poser.bend("tail", 0, [&](float) { return pitch(-30 * arch * sine(t)); });
                poser.bend("wing", 0, [&](float) { return roll(30 * arch); });
                const Vec3 shift(0, animal.legHeight * (0.6f * arch - 0.24f * low), 0);
                return standing(animal, poser.frame(shift, pitch(-9 * arch * sine(t))),
                                animal.legHeight * (0.6f * arch + 0.2f * arch * arch));
            }};
}

/// The wings beat about a spread that is a little above level, whatever they do at rest. The legs trail.
Cycle fly(const Animal& animal) {
    float span = 0;
    for (const RoleChain& wing : animal.chainsOf("wing"))
        span = std::max(span, (animal.tipOf(wing) - animal.at(wing.joints[0])).norm());
    return {0.8f * paceOf(span), 3 * span, [&animal, span](CreaturePoser& poser, float phase) {
                for (const RoleChain& wing : animal.chainsOf("wing")) {
                    const Vec3 reach = animal.tipOf(wing) - animal.at(wing.joints[0]);
                    const float side = (wing.side == Side::Centre ? reach.x() > 0 : wing.side == Side::Left) ? 1 : -1;
                    const Quat spread =
                        rotationBetween(reach, {side, 0.2f, std::clamp(reach.normalized().z(), -0.4f, 0.4f)});
                    poser.add(wing.joints[0], yaw(-side * 8 * sine(phase)) * roll(side * 30 * cosine(phase)) * spread);
                    const auto links = static_cast<float>(wing.joints.size());
                    for (int link = 1; link < countOf(wing.joints); ++link) {
                        const float late = 0.1f + 0.2f * static_cast<float>(link) / links;
                        poser.add(wing.joints[link],
                                  spread.conjugate() * roll(side * 42 / links * cosine(phase - late)) * spread);
                    }
                }
                for (const AnimalLeg& leg : animal.legs)
                    poser.add(leg.joints[0], pitch((leg.sprawls ? 15.0f : 48.0f) + 4 * sine(phase - 0.2f)));
                poser.bend("neck", 0.1f, [&](float late) { return pitch(4 - 5 * cosine(phase - late)); });
                poser.bend("tail", 0.4f, [&](float late) { return pitch(12 * sine(phase - late)); });
                return poser.frame({0, span * (0.8f - 0.05f * cosine(phase - 0.1f)), 0}, pitch(6 + 2 * cosine(phase)));
            }};
}

/// A bone of the line that runs from the head to the tip of the tail.
struct Vertebra {
    int joint;
    float place;   ///< From 0 at the head to 1 at the tail.
    float heading; ///< At rest, in degrees to the left, of the way along it towards the head.
};

struct Backbone {
    std::vector<Vertebra> bones;
    float length = 0;
};

Backbone backboneOf(const Animal& animal) {
    std::vector<std::pair<int, Vec3>> spans; // From the tail forward.
    if (const auto tails = animal.chainsOf("tail"); !tails.empty()) {
        const RoleChain& tail =
            *std::ranges::max_element(tails, {}, [](const RoleChain& each) { return each.joints.size(); });
        Vec3 behind = animal.tipOf(tail);
        for (int link = countOf(tail.joints) - 1; link >= 0; --link)
            spans.emplace_back(tail.joints[link],
                               animal.at(tail.joints[link]) - std::exchange(behind, animal.at(tail.joints[link])));
    }
    std::vector<int> trunk{animal.skeleton.findRole("pelvis")};
    for (const char* part : {"spine", "neck"})
        for (const RoleChain& chain : animal.chainsOf(part)) std::ranges::copy(chain.joints, std::back_inserter(trunk));
    trunk.push_back(animal.skeleton.findRole("head"));
    std::erase(trunk, -1);
    for (size_t link = 0; link < trunk.size(); ++link) {
        const Vec3 last = spans.empty() ? Vec3::Zero() : spans.back().second;
        spans.emplace_back(trunk[link],
                           link + 1 < trunk.size() ? Vec3(animal.at(trunk[link + 1]) - animal.at(trunk[link])) : last);
    }
    Backbone backbone;
    for (const auto& [joint, span] : spans) backbone.length += span.norm();
    float gone = 0;
    for (const auto& [joint, span] : spans) {
        const float level = smoothStep(0.2f, 0.5f, std::hypot(span.x(), span.z()) / (span.norm() + 1e-12f));
        const float before = backbone.bones.empty() ? 0 : backbone.bones.back().heading;
        const float heading =
            before + level * std::remainder(std::atan2(span.x(), span.z()) * 180 / pi - before, 360.0f);
        backbone.bones.push_back({joint, 1 - (gone + span.norm() / 2) / (backbone.length + 1e-12f), heading});
        gone += span.norm();
    }
    return backbone;
}

/// Gives each vertebra a whole turn of its own, and keeps the middle of the body where it was.
AnimalFrame undulated(const CreaturePoser& poser, const Backbone& backbone,
                      const std::function<Quat(const Vertebra&)>& turnOf) {
    const Animal& animal = poser.animal;
    AnimalFrame frame = poser.frame(Vec3::Zero());
    auto bones = backbone.bones;
    std::ranges::sort(bones, {}, &Vertebra::joint);
    for (const Vertebra& bone : bones) {
        const Affine& move = frame.moves[bone.joint];
        moveBranch(
            animal.skeleton, bone.joint,
            turnAbout(move * animal.at(bone.joint), (turnOf(bone) * Quat(move.linear()).conjugate()).normalized()),
            frame.moves);
    }
    Vec3 drift = Vec3::Zero();
    for (const Vertebra& bone : bones)
        drift += (frame.moves[bone.joint] * animal.at(bone.joint) - animal.at(bone.joint)) /
                 static_cast<float>(bones.size());
    moveBody(animal, Affine(Eigen::Translation3f(-drift)), frame.moves);
    return frame;
}

/// A whale's flukes lie flat, and beat up and down. A fish's tail stands upright, and beats from side to side.
bool hasFlukes(const Animal& animal) {
    Box box;
    for (const Vec3& place : animal.skin.places)
        if (place.z() < animal.bounds.min().z() + 0.15f * animal.bounds.sizes().z()) box.extend(place);
    return animal.legs.empty() && !box.isEmpty() && box.sizes().x() > 1.6f * box.sizes().y();
}

/// A wave runs down the body and grows. Fins scull, legs paddle and tentacles pulse.
Cycle swim(const Animal& animal) {
    const Backbone backbone = backboneOf(animal);
    const float size = animal.bounds.sizes().maxCoeff(), strength = animal.legs.empty() ? 1 : 0.5f;
    const auto beat = hasFlukes(animal) ? pitch : yaw;
    return {1.2f * paceOf(size / 2), 0.7f * size, [=, &animal](CreaturePoser& poser, float phase) {
                for (const char* part : {"fin", "wing", "arm"})
                    poser.bend(part, 0.3f, [&](float late) {
                        return roll(18 * sine(phase - late)) * yaw(10 * cosine(phase - late));
                    });
                poser.bend("tentacle", 0.6f, [&](float late) { return roll(45 * sine(phase - late)); });
                for (const AnimalLeg& leg : animal.legs) {
                    const float own =
                        phase + 0.5f * static_cast<float>(leg.rank + (leg.left == (poser.lead > 0) ? 0 : 1));
                    poser.add(leg.joints[0],
                              leg.sprawls ? yaw((leg.left ? 20.0f : -20.0f) * sine(own)) : pitch(14 + 24 * sine(own)));
                    for (size_t joint = 0; joint < leg.flexes.size(); ++joint)
                        poser.add(leg.joints[joint + 1], turn(leg.axis, 0.4f * leg.flexes[joint] * (1 - cosine(own))));
                }
                AnimalFrame frame = undulated(poser, backbone, [&](const Vertebra& bone) {
                    return beat(poser.lead * strength * (4 + 30 * bone.place * bone.place) *
                                sine(phase - 0.75f * bone.place));
                });
                moveBody(animal, Affine(Eigen::Translation3f(0, 0.25f * size, 0)), frame.moves);
                return frame;
            }};
}

/// Every part follows the head along one winding path (Hirose's serpenoid curve), so none slips sideways.
Cycle slither(const Animal& animal) {
    const Backbone backbone = backboneOf(animal);
    const float waves = std::clamp(static_cast<float>(backbone.bones.size()) / 8, 0.75f, 2.0f);
    const float degrees = animal.legs.empty() ? 25 + 12 * waves : 18;
    const float headway = 1 - std::pow(radians(degrees), 2.0f) / 4;
    return {1.6f * paceOf(backbone.length / 2), headway * backbone.length / waves,
            [=](CreaturePoser& poser, float phase) {
                return undulated(poser, backbone, [&](const Vertebra& bone) {
                    const float calm = 0.3f + 0.7f * smoothStep(0, 0.15f, bone.place); // The head looks ahead.
                    return yaw(poser.lead * degrees * calm * sine(phase - waves * bone.place) - bone.heading);
                });
            }};
}

} // namespace

std::vector<std::string> creatureClipNames(const Skeleton& skeleton) {
    const auto chains = roleChains(skeleton);
    const auto count = [&](std::string_view part) {
        return std::ranges::count_if(chains, [&](const RoleChain& chain) { return chain.is(part); });
    };
    std::vector<std::string> names;
    if (count("leg") > 1) names = {"walk", "run", "jump", "crouch"};
    if (count("wing") > 0) names.emplace_back("fly");
    names.emplace_back("swim");
    if (count("spine") + count("tail") > 0)
        names.insert(names.end() - (names.size() == 1 && count("fin") + count("tentacle") == 0 ? 1 : 0), "slither");
    names.emplace_back("idle");
    return names;
}

std::optional<Clip> creatureClip(std::string_view name, const Rig& rig, const CreatureClipOptions& options) {
    if (std::ranges::count(creatureClipNames(rig.skeleton), name) == 0) return std::nullopt;
    const Animal animal(rig);
    const bool steps = name == "walk" || name == "run";
    if (steps && animal.legs.empty()) return std::nullopt;
    const Cycle cycle = steps               ? stepping(animal, name == "run")
                        : name == "jump"    ? jump(animal)
                        : name == "crouch"  ? crouch(animal)
                        : name == "fly"     ? fly(animal)
                        : name == "swim"    ? swim(animal)
                        : name == "slither" ? slither(animal)
                                            : idle(animal);
    const float seconds = std::round(cycle.seconds * 30) / 30;
    const auto times = frameTimes(seconds, 60);
    std::vector<AnimalFrame> frames;
    for (const float time : times) {
        CreaturePoser poser(animal, options.mirrored ? -1 : 1);
        AnimalFrame& frame = frames.emplace_back(cycle.frameAt(poser, time / seconds));
        const Vec3 gone(0, 0, options.travels ? cycle.ground * time / seconds : 0);
        moveBody(animal, Affine(Eigen::Translation3f(gone)), frame.moves);
        for (Foothold& foot : frame.feet) foot.place += gone;
    }
    return groundedClip(std::string(name), animal, times, std::move(frames), true);
}

} // namespace marrow

#include "training/humanoid/stylised.h"

#include "core/rigging/humanoid/views.h"
#include "training/humanoid/loft.h"

namespace marrow::humanoid {
namespace {

class Sculptor {
public:
    explicit Sculptor(Random& random) : random_(random) {
        const float style = random.uniform();

        toy_ = random.chance(0.34f);
        barrel_ = toy_ && random.chance(0.3f);
        jointed_ = random.chance(toy_ ? 0.1f : 0.27f);
        profile_ = style < (toy_ ? 0.3f : 0.2f)    ? Profile{4, 1, 0}
                   : style < (toy_ ? 0.65f : 0.4f) ? Profile{12, between(0.3f, 0.85f), between(0.1f, 0.6f)}
                                                   : Profile{2 * (3 + random.below(4)), 0, between(0.4f, 1)};
    }

    Puppet sculpt() {
        proportion();
        trunk();
        head();
        arm();
        leg();
        for (Joint& joint : puppet_.skeleton.joints) {
            if (sideOf(joint.role) != Side::Right) continue;
            const Joint& left = puppet_.joint(mirroredRole(joint.role));
            joint.position = mirrorInX() * left.position;
            joint.confidence = left.confidence;
        }
        orientHumanoid(puppet_.skeleton);
        return puppet_;
    }

private:
    float between(float low, float high) { return random_.uniform(low, high); }
    float ratio(float low, float high) { return random_.logUniform(low, high); }
    void place(const std::string& role, const Vec3& position) { puppet_.joint(role).position = position; }
    [[nodiscard]] Vec3 at(const std::string& role) const { return puppet_.at(role); }

    void proportion() {
        headHeight_ = barrel_ ? between(0.2f, 0.38f) : toy_ ? between(0.36f, 0.6f) : ratio(0.13f, 0.5f);
        const float chibi = (headHeight_ - 0.13f) / 0.39f;
        neck_ = random_.chance(toy_ ? 0.9f : 0.15f + 0.6f * chibi) ? 0 : between(0.01f, 0.05f);
        top_ = 1 - headHeight_ - neck_;
        hipHeight_ = top_ * std::clamp((toy_ ? 0.63f : 0.58f) - 0.16f * chibi + random_.normal(0.07f), 0.25f, 0.7f);
        if (barrel_) hipHeight_ = top_ * between(0.22f, 0.42f);
        back_ = top_ - hipHeight_;
        hips_ = ratio(0.068f, 0.15f) * (1 + 0.4f * chibi);
        if (random_.chance(0.1f)) hips_ *= 1.45f;
        if (toy_) hips_ = barrel_ ? between(0.19f, 0.33f) : ratio(0.1f, 0.24f);
        chest_ = hips_ * (barrel_ ? ratio(0.85f, 1.1f) : ratio(0.72f, 1.5f - 0.35f * chibi));
        depth_ = between(0.55f, 1);
        legRadius_ = std::min(hips_ * between(random_.chance(0.25f) ? 0.2f : 0.38f, 0.54f), 0.5f * hipHeight_);
        armRadius_ = std::min(std::max(legRadius_, 0.3f * hips_) * ratio(0.5f, 1.05f), 0.27f * back_);
        if (toy_) armRadius_ = back_ * (barrel_ ? between(0.09f, 0.18f) : between(0.15f, 0.41f));
    }

    /// A limb through rings at its three joints, as one swelling tube or as rigid pieces with balls between.
    void limb(const std::array<Ring, 3>& joints, const std::string& above) {
        const auto partway = [&](int bone, float share, float swell) {
            const Ring &a = joints[bone], &b = joints[bone + 1];
            return Ring{a.centre + share * (b.centre - a.centre), swell * std::lerp(a.width, b.width, share),
                        swell * std::lerp(a.depth, b.depth, share), a.role};
        };
        if (jointed_) {
            const float gap = between(0.02f, 0.2f), ball = between(0.5f, 1.15f);
            for (int bone = 0; bone < 2; ++bone) {
                const float swell = ratio(0.6f, 1.4f), dome = between(0, 0.4f);
                loft(puppet_,
                     {partway(bone, gap, swell), partway(bone, 0.5f, swell * between(1, 1.2f)),
                      partway(bone, 1 - gap, swell)},
                     {profile_.sides, profile_.squareness, dome}, true);
                loft(puppet_, {partway(bone, 0, 0.4f), partway(bone, 1, 0.4f)}, {6}, true);
            }
            for (const Ring& ring : joints)
                lump(puppet_, ring.centre, Vec3::Constant(ball * ring.width), ring.role, {8}, true);
            return;
        }
        const float muscle = random_.chance(0.5f) ? 0 : between(0, 0.25f);
        std::vector<Ring> rings{joints[0], partway(0, 0.3f, 1 + muscle), partway(0, 0.75f, 1 + muscle / 2),
                                joints[1], partway(1, 0.3f, 1 + muscle), partway(1, 0.8f, 1),
                                joints[2]};
        rings[0].blend = above, rings[3].blend = joints[0].role, rings[6].blend = joints[1].role;
        loft(puppet_, rings, profile_, true);
        // A sleeve or trouser leg from above, and a glove or boot from below, end anywhere: they mark no joint.
        for (const bool fromAbove : {true, false}) {
            if (!random_.chance(0.3f)) continue;
            const int count = 2 + random_.below(fromAbove ? 5 : 2);
            std::vector<Ring> cloth(fromAbove ? rings.begin() : rings.end() - count,
                                    fromAbove ? rings.begin() + count : rings.end());
            const float loose = between(1.1f, 1.35f), flare = between(0, 0.5f);
            for (int ring = 0; ring < count; ++ring) {
                const float swell = loose + flare * (fromAbove ? ring : count - 1 - ring) / count;
                cloth[ring].width *= swell, cloth[ring].depth *= swell;
            }
            loft(puppet_, cloth, {profile_.sides, profile_.squareness, 0.1f}, true);
        }
    }

    void trunk() {
        const auto level = [&](float share) { return Vec3(0, hipHeight_ + share * back_, 0); };
        place("root", {0, 0, 0});
        place("pelvis", level(0.04f));
        place("spine_01", level(0.2f));
        place("spine_02", level(0.34f));
        place("spine_03", level(0.48f));
        const float waist = (hips_ + chest_) / 2 * ratio(jointed_ ? 0.45f : 0.72f, 1.2f),
                    belly = random_.normal(0.1f) * hips_;
        const float crotch = std::min(between(0.5f, 1.1f) * legRadius_, 0.3f * hipHeight_) / back_;
        const float square = std::max(profile_.squareness, between(0, 0.6f)),
                    shoulders = std::lerp(0.45f, 1.0f, square);
        const auto ring = [&](float share, float width, const char* role, float forward = 0) {
            return Ring{level(share) + Vec3(0, 0, forward), width, depth_ * (width + hips_) / 2, role};
        };
        std::vector<Ring> rings{ring(-crotch, hips_ * shoulders, "pelvis"),
                                ring(0.03f, hips_, "pelvis"),
                                ring(0.32f, waist, "spine_01", belly),
                                ring(0.6f, (2 * chest_ + waist) / 3, "spine_03", belly / 2),
                                ring(0.85f, chest_, "spine_03"),
                                ring(1, chest_ * shoulders, "spine_03")};
        rings[0].depth *= shoulders, rings[5].depth *= shoulders;
        loft(puppet_, rings, {std::max(profile_.sides, profile_.squareness < 1 ? 8 : 4), profile_.squareness, 0.1f});
    }

    void head() {
        const float radius = headHeight_ / 2, chin = top_ + neck_ - (neck_ > 0 ? 0 : between(0, 0.25f) * radius);
        Vec3 radii{radius * ratio(0.7f, headHeight_ > 0.25f ? 1.35f : 1), radius, radius * ratio(0.75f, 1.1f)};
        if (barrel_) radii = between(0.65f, 1.05f) * Vec3(chest_, 0, depth_ * chest_) + Vec3(0, radius, 0);
        const Vec3 centre(0, chin + radius, between(0, 0.2f) * radius);
        const float snout = radius * ratio(0.1f, 0.45f), ear = radius * ratio(0.15f, 0.4f),
                    eye = radius * ratio(0.12f, 0.3f);
        place("neck_01", {0, top_ - 0.03f * back_, 0});
        place("head", {0, std::max(chin, top_) + std::min(0.035f, 0.4f * radius), centre.z() / 3});
        place("head_end", centre + Vec3(0, radius, 0));
        const float girth = std::min(radii.x(), chest_) * between(0.25f, 0.6f);
        loft(puppet_, {{at("neck_01"), girth, girth, "neck_01"}, {at("head"), girth, girth, "head"}}, profile_);
        const Profile skull = random_.chance(0.7f) ? profile_ : Profile{12, between(0, 0.9f)};
        lump(puppet_, centre, radii, "head", skull);
        if (random_.chance(0.5f)) // A nose, muzzle or beak.
            lump(puppet_, centre + Vec3(0, -0.25f * radius, radii.z()), snout * Vec3(1, 0.8f, ratio(0.7f, 1.6f)),
                 "head", skull);
        if (random_.chance(0.4f)) // Ears, which on a large head look much like arms.
            lump(puppet_, centre + Vec3(radii.x(), between(-0.45f, 0.2f) * radius, 0), ear * Vec3(0.8f, 1, 0.7f),
                 "head", skull, true);
        if (random_.chance(0.25f)) // Eyes.
            lump(puppet_, centre + radii.cwiseProduct(Vec3(0.4f, between(0, 0.5f), 0.8f)), Vec3::Constant(eye), "head",
                 {8}, true);
    }

    void arm() {
        const float length = std::max(between(barrel_ ? 0.25f : 0.37f, barrel_ ? 0.5f
                                                                       : toy_  ? 0.8f
                                                                               : 0.6f) *
                                          top_,
                                      3.2f * armRadius_),
                    upper = between(0.48f, 0.55f);
        const float out = barrel_    ? between(0, 1.2f)
                          : jointed_ ? between(0, 0.9f)
                          : toy_     ? between(-1, 0.25f)
                                     : between(-0.55f, 0.45f);
        const float slope = between(0, 0.1f) * back_;
        const Vec3 shoulder(std::max(chest_ + out * armRadius_, 0.55f * chest_),
                            top_ - armRadius_ * between(0.9f, 1.3f) - slope, 0);
        place("clavicle_l", {0.16f * shoulder.x(), shoulder.y() + 0.02f * back_, 0});
        place("upperarm_l", shoulder);
        place("lowerarm_l", shoulder + Vec3(upper * length, 0, -between(0, 0.04f) * length));
        place("hand_l", shoulder + Vec3(length, 0, 0));
        const float wrist = armRadius_ * ratio(0.5f, random_.chance(0.25f) ? 1.5f : 1),
                    elbow = (armRadius_ + wrist) / 2 * between(0.8f, 1.05f);
        if (out > 0 || profile_.squareness < 0.3f)
            loft(puppet_,
                 {{shoulder - Vec3(chest_ / 2, 0, 0), armRadius_, armRadius_, "clavicle_l"},
                  {shoulder, 0.8f * armRadius_, 0.8f * armRadius_, "clavicle_l", "upperarm_l"}},
                 profile_, true);
        limb({{{shoulder, armRadius_, armRadius_, "upperarm_l"},
               {at("lowerarm_l"), elbow, elbow, "lowerarm_l"},
               {at("hand_l"), wrist * between(0.8f, 1), wrist, "hand_l"}}},
             "clavicle_l");
        hand(wrist, std::max(length * ratio(0.28f, 0.6f), 1.8f * wrist));
    }

    void finger(int which, const Vec3& base, const Vec3& span, float width, float thickness, bool modelled) {
        const std::string name = fingerNames[which];
        const std::array<float, 4> shares{0, which == 0 ? 0.38f : 0.42f, 0.71f, 1};
        std::vector<Ring> rings;
        const float taper = between(0.6f, 1.05f);
        for (int link = 0; link < 4; ++link) {
            const std::string role = name + (link == 3 ? "_end" : "_0" + std::to_string(link + 1)) + "_l";
            place(role, base + shares[link] * span);
            puppet_.joint(role).confidence = modelled ? 1 : 0;
            const float size = std::lerp(1.0f, taper, shares[link]);
            rings.push_back({at(role), size * thickness, size * width, link == 3 ? rings.back().role : role,
                             link == 0 ? "hand_l" : rings.back().role});
        }
        rings.back().centre -= std::min(profile_.dome * thickness * taper, 0.2f * span.norm()) * span.normalized();
        puppet_.fingers[which] = modelled;
        if (modelled) loft(puppet_, rings, {std::min(profile_.sides, 8), profile_.squareness, profile_.dome}, true);
    }

    void hand(float wristRadius, float length) {
        const int digits =
            toy_ && random_.chance(0.5f)
                ? 0
                : random_.pick(std::array{4, 4, 4, 3, 3, 2, 1, 1, 1, 0, 0}); // Besides the thumb; 1 is a mitten.
        const Vec3 wrist = at("hand_l");
        if (digits == 0) length = std::min(length, wristRadius * between(1.8f, 3.6f));
        const float width = std::max(length * between(0.2f, 0.33f), 0.9f * wristRadius),
                    thickness = width * between(0.33f, 0.7f);
        const float palm = length * between(0.46f, 0.6f), own = digits > 0 ? width / digits : width / 4;
        if (digits > 0)
            loft(puppet_,
                 {{wrist, std::min(wristRadius, 1.3f * thickness), std::min(wristRadius, width), "hand_l"},
                  {wrist + Vec3(0.45f * palm, 0, 0), thickness, width, "hand_l"},
                  {wrist + Vec3(palm, 0, 0), 0.85f * thickness, width, "hand_l"}},
                 profile_, true);
        else if (const float ball = wristRadius * between(1, 1.5f); random_.chance(0.5f))
            lump(puppet_, wrist + Vec3(length / 2, 0, 0), {0.55f * length, ball, ball}, "hand_l", profile_, true);
        else
            loft(puppet_,
                 {{wrist, wristRadius, wristRadius, "hand_l"},
                  {wrist + Vec3(length - profile_.dome * wristRadius, 0, 0), wristRadius, wristRadius, "hand_l"}},
                 profile_, true);
        const float slim = between(0.7f, 1);
        for (int which = 1; which < 5; ++which) {
            const bool modelled = digits == 1 ? which == 2 : which <= digits;
            const float across = !modelled     ? width * (1.25f - 0.5f * which)
                                 : digits == 1 ? 0
                                               : width - own * (2 * which - 1);
            const float reach = (length - palm) * (which == 2   ? 1
                                                   : which == 4 ? between(0.7f, 0.9f)
                                                                : between(0.85f, 1));
            finger(which, wrist + Vec3(palm, 0, across), {reach, 0, 0}, digits == 1 ? own : slim * own,
                   std::min(slim * own, 0.85f * thickness), modelled);
        }
        const float angle = between(0.5f, 1.25f), girth = std::min(width * between(0.24f, 0.42f), 1.1f * thickness);
        const Vec3 base = wrist + Vec3(between(0.15f, 0.4f) * palm, -0.2f * thickness, 0.5f * width);
        const float thumb = 0.5f * width + length * between(0.3f, 0.45f), droop = between(0, 0.3f);
        finger(0, base, thumb * Vec3(std::cos(angle), -droop, std::sin(angle)), girth, girth,
               digits > 1 || (digits == 1 && random_.chance(0.75f)));
        puppet_.joint("middle_end_l").confidence = 1;
        for (const char* frame : {"thumb_02_l", "index_01_l", "pinky_01_l"})
            puppet_.joint(frame).confidence = std::max(puppet_.joint(frame).confidence, 0.3f);
    }

    void leg() {
        const float x = std::max(hips_ - legRadius_ * between(0.75f, 1.25f), 1.02f * legRadius_);
        const float ankle = legRadius_ * ratio(0.45f, random_.chance(0.25f) ? 1.25f : 0.95f),
                    knee = (legRadius_ + ankle) / 2 * between(0.8f, 1.05f);
        const float ankleHeight = std::min(between(0.035f, 0.075f), 0.3f * hipHeight_),
                    bow = between(-0.015f, 0.04f) * hipHeight_;
        place("thigh_l", {x, hipHeight_, 0});
        place("foot_l", {x, ankleHeight, 0});
        place("calf_l", {x, std::lerp(ankleHeight, hipHeight_, between(0.47f, 0.55f)), bow});
        limb({{{at("thigh_l"), legRadius_, legRadius_ * between(1, 1.2f), "thigh_l"},
               {at("calf_l"), knee, knee, "calf_l"},
               {at("foot_l") + Vec3(0, jointed_ ? 0 : std::max(0.0f, profile_.dome * ankle - ankleHeight), 0), ankle,
                ankle, "foot_l"}}},
             "pelvis");
        const float toe = random_.chance(0.15f) ? ankle * between(1, 1.3f) : ankle + between(0.025f, 0.12f);
        const float width = ankle * between(0.95f, 1.5f), high = ankleHeight * between(0.5f, 0.75f),
                    low = high * between(0.45f, 1);
        const float squareness = std::max(profile_.squareness, between(0.2f, 0.8f));
        place("ball_l", {x, 0.35f * ankleHeight, 0.62f * toe});
        place("ball_end_l", {x, 0.35f * ankleHeight, toe});
        loft(puppet_,
             {{{x, high, -0.9f * ankle}, ankle, high, "foot_l"},
              {{x, high, 0.2f * toe}, width, high, "foot_l"},
              {{x, low, 0.62f * toe}, width, low, "foot_l", "ball_l"},
              {{x, low, 0.92f * toe}, width * between(0.6f, 1), low, "ball_l"}},
             {profile_.sides, squareness, profile_.dome / 2, {0, 1, 0}}, true);
    }

    Random& random_;
    Puppet puppet_;
    Profile profile_;
    bool toy_ = false;    ///< A squat figurine: mostly head, with thick limbs.
    bool barrel_ = false; ///< A figurine that is mostly trunk instead.
    bool jointed_ = false;
    float headHeight_ = 0, neck_ = 0, top_ = 0, hipHeight_ = 0,
          back_ = 0; ///< `top_` is the trunk's; `back_` its length.
    float hips_ = 0, chest_ = 0, depth_ = 0, legRadius_ = 0, armRadius_ = 0;
};

} // namespace

Puppet stylisedPuppet(Random& random) {
    return Sculptor(random).sculpt();
}

} // namespace marrow::humanoid

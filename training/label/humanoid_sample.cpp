#include "training/label/sample.h"

namespace marrow::label {
namespace {

using enum Part;

/// Builds one humanoid about 1 tall. Every choice is a habit that some riggers have and others do not.
class HumanoidBuilder {
public:
    explicit HumanoidBuilder(Random& random) : random_(random) {}

    Sample build() {
        trunk();
        onBothSides(random_, [&](float side) { arm(side); });
        onBothSides(random_, [&](float side) { leg(side); });
        if (!blocky_) extras();
        if (!blocky_ && chance(0.2f)) add(Control, root_, at(head_) + Vec3{0, between(0, 0.2f), between(0.2f, 0.9f)});
        return std::move(sample_);
    }

private:
    bool chance(float probability) { return random_.chance(probability); }
    float between(float low, float high) { return random_.uniform(low, high); }
    int anyOf(std::vector<int> choices) { return random_.pick(choices); }
    int add(Part part, int parent, const Vec3& position) { return sample_.add(part, parent, position); }
    [[nodiscard]] Vec3 at(int joint) const { return sample_.skeleton.joints[joint].position; }
    static Vec3 on(float side, const Vec3& point) { return {side * point.x(), point.y(), point.z()}; }
    Vec3 middle(float height) { return {0, height, random_.normal(0.012f)}; }

    /// A number that differs between the sides only in a rig that is caught in a pose.
    float swing(float side, float range) {
        const float left = between(-range, range), right = between(-range, range);
        return !posed_ ? 0 : side > 0 ? left : right;
    }

    int weightless(int joint) {
        sample_.skeleton.joints[joint].kind = JointKind::Control;
        return joint;
    }

    void trunk() {
        if (chance(0.55f)) root_ = add(Control, -1, Vec3::Zero());
        const float length = neckHeight_ - hipHeight_, pelvisHeight = hipHeight_ + length * between(-0.15f, 0.25f);
        int top = root_;
        if (!blocky_ && chance(0.3f)) top = add(Control, root_, middle(hipHeight_ + length * between(-0.1f, 0.4f)));
        if (top != root_ && chance(0.3f)) sample_.skeleton.joints[top].kind = JointKind::Deform;
        pelvis_ = add(Pelvis, top, middle(pelvisHeight));
        if (!blocky_ && chance(0.05f)) weightless(pelvis_);

        const int spines = blocky_ ? random_.below(2) : anyOf({1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 5});
        const float first = chance(0.2f) ? 0 : between(0.08f, 0.3f), last = between(0.5f, 0.8f);
        chest_ = pelvis_;
        for (int index = 0; index < spines; ++index) {
            const float share = spines == 1 ? between(first, last)
                                            : std::lerp(first, last, (index + between(-0.2f, 0.2f)) / (spines - 1));
            chest_ = add(Spine, chest_, middle(std::lerp(pelvisHeight, neckHeight_, std::max(share, 0.0f))));
            if (spines > 2 && chance(0.04f)) weightless(chest_);
        }
        legsFrom_ = pelvis_;
        if (top >= 0 && (top != root_ ? chance(0.5f) : chance(blocky_ ? 0.5f : 0.04f)))
            legsFrom_ = top;
        else if (spines > 1 && chance(0.2f))
            legsFrom_ = pelvis_ + 1;
        else if (!blocky_ && chance(0.06f))
            legsFrom_ = add(Other, pelvis_, at(pelvis_) - Vec3(0, between(0, 0.02f), 0));
        neckAndHead();
    }

    void neckAndHead() {
        const int necks = blocky_ ? 0 : anyOf({0, 1, 1, 1, 1, 1, 1, 1, 2, 2});
        const float length = necks == 0 ? between(0, 0.04f) : between(0.025f, 0.09f);
        int top = armsFrom_ = chest_;
        for (int index = 0; index < necks; ++index) top = add(Neck, top, middle(neckHeight_ + length * index / necks));
        if (necks > 0 && chance(0.1f)) weightless(top);
        if (necks > 0 && chance(0.18f)) armsFrom_ = chest_ == top ? top : top - necks + 1;
        const Vec3 head = middle(neckHeight_ + length);
        if (necks > 0 && chance(0.07f)) top = add(Control, top, head + random_.normal3(chance(0.5f) ? 0 : 0.01f));
        head_ = add(Head, top, head);
    }

    /// The joint at the far end of a limb's bone, after any twist joints along or beside it.
    int nextJoint(Part part, int from, const Vec3& to) {
        int parent = from;
        for (int index = 1; index <= twists_; ++index) {
            const int twist =
                add(Twist, inlineTwists_ ? parent : from, at(from) + (to - at(from)) * index / (twists_ + 1));
            if (inlineTwists_) parent = twist;
        }
        return add(part, parent, to);
    }

    void arm(float side) {
        const float stretch = chance(0.1f) ? 1.4f : 1, reach = stretch * between(0.2f, 0.38f),
                    upperShare = between(0.42f, 0.58f);
        const Vec3 shoulder = on(side, {between(0.07f, blocky_ ? 0.25f : 0.17f), neckHeight_ - between(0.01f, 0.1f),
                                        between(-0.03f, 0.02f)});
        int parent = armsFrom_;
        if (!blocky_ && chance(0.8f)) {
            parent = add(
                Clavicle, parent,
                {shoulder.x() * between(0.05f, 0.6f), shoulder.y() + between(-0.03f, 0.04f), between(-0.02f, 0.04f)});
            if (chance(0.1f)) weightless(parent);
        }
        const float rest = chance(0.45f) ? between(-0.05f, 0.15f) : between(0.3f, 1.4f),
                    drop = rest + swing(side, 0.8f);
        const Quat upper = turn(Vec3::UnitY(), swing(side, 0.7f)) * turn(Vec3::UnitZ(), -drop);
        const float flex = chance(0.5f) ? 0 : between(-0.1f, 0.7f);
        const Quat lower = upper * turn(Vec3::UnitY(), -flex - std::abs(swing(side, 1.3f)));
        const Vec3 elbow = shoulder + on(side, upper * Vec3(reach * upperShare, 0, 0));
        const Vec3 wrist = elbow + on(side, lower * Vec3(reach * (1 - upperShare), 0, 0));

        int joint = add(UpperArm, parent, shoulder);
        if (blocky_ && chance(0.7f)) return;
        joint = nextJoint(LowerArm, joint, elbow);
        if (controls_ && chance(0.6f)) {
            add(Control, root_, wrist);
            add(Control, root_, elbow - Vec3(0, 0, between(0.05f, 0.4f)));
        }
        if (chance(0.88f) && !blocky_)
            joint = nextJoint(Hand, joint, wrist);
        else if (blocky_ || chance(0.7f))
            return;
        const Quat palm = lower * turn(Vec3::UnitX(), chance(0.7f) ? random_.normal(0.2f) : between(-1.5f, 0.3f));
        if (chance(0.55f)) fingers(joint, [&](const Vec3& offset) { return Vec3(wrist + on(side, palm * offset)); });
        if (chance(0.08f)) add(Control, joint, wrist + on(side, palm * Vec3(0.04f, -0.02f, 0)));
    }

    template <class Place>
    void fingers(int hand, const Place& place) {
        const float size = between(0.08f, 0.17f), curl = between(0, 0.25f), spread = between(0, 0.2f),
                    gap = between(0.09f, 0.16f);
        const int count = anyOf({1, 1, 2, 3, 3, 4, 4, 4, 4}), links = anyOf({1, 2, 2, 3, 3, 3, 3, 3});
        const bool palms = links == 3 && chance(0.25f);
        const auto digit = [&](Part part, int parent, Vec3 point, Vec3 step, int joints) {
            for (int link = 0; link < joints; ++link, point += step, step = 0.8f * (turn(Vec3::UnitZ(), -curl) * step))
                parent = add(part, parent, place(size * point));
        };
        if (chance(0.92f)) {
            const Vec3 base{between(0.08f, 0.25f), between(-0.12f, 0), between(0.08f, 0.25f)};
            const Vec3 step{between(0.08f, 0.2f), between(-0.12f, 0), between(0.05f, 0.2f)};
            digit(Thumb, hand, base, step, links == 3 && chance(0.25f) ? 2 : links);
        }
        const float knuckles = between(0.42f, 0.58f);
        for (int finger = 0; finger < count; ++finger) {
            const float across = (count - 1) / 2.0f - static_cast<float>(finger);
            const int parent = palms ? add(Palm, hand, place(size * Vec3(0.15f, 0, 0.6f * gap * across))) : hand;
            digit(Finger, parent, {knuckles - 0.025f * std::abs(across - 0.4f), 0, gap * across},
                  {0.22f, 0, 0.22f * spread * across}, links);
        }
    }

    void leg(float side) {
        const float width = between(0.04f, blocky_ ? 0.2f : 0.11f), stance = width + between(-0.01f, 0.06f);
        const Vec3 hip = on(side, {width, hipHeight_, between(-0.01f, 0.02f)});
        const Quat stride = turn(Vec3::UnitX(), swing(side, 0.6f));
        const Vec3 standing =
            on(side, {stance, chance(0.25f) ? 0.005f : between(0.03f, 0.07f), between(-0.035f, 0.01f)});
        const Vec3 ankle = hip + stride * (standing - hip);
        const float bow = chance(0.15f) ? between(0, 0.08f) : between(-0.01f, 0.025f);
        const Vec3 knee = hip + (ankle - hip) * between(0.3f, 0.58f) + Vec3(0, 0, bow);
        const Vec3 ball = ankle + stride * on(side, {between(0, 0.025f), between(0.003f, 0.02f) - standing.y(),
                                                     between(0.025f, 0.1f)});

        int joint = legsFrom_;
        if (!blocky_ && chance(0.08f)) {
            const Part part = chance(0.5f) ? Other : Control;
            joint = add(part, joint, at(pelvis_) + on(side, {between(0, 0.02f), 0, 0}));
        }
        joint = add(Thigh, joint, hip);
        if (blocky_ && chance(0.7f)) return;
        joint = nextJoint(Calf, joint, knee);
        if (controls_) legControls(knee, ankle, ball);
        if (blocky_ || chance(0.05f)) return;
        joint = chance(0.12f) ? add(Foot, root_, ankle) : nextJoint(Foot, joint, ankle);
        if (chance(0.05f)) add(Control, joint, {ankle.x(), 0, ankle.z() - 0.03f});
        if (chance(0.3f)) return;
        joint = add(Ball, joint, ball);
        if (chance(0.08f)) weightless(joint);
        if (chance(0.04f))
            for (int toe = -2; toe <= 2; ++toe) add(Other, joint, ball + Vec3(0.01f * toe, 0, 0.02f));
    }

    void legControls(const Vec3& knee, const Vec3& ankle, const Vec3& ball) {
        const int target = add(Control, root_, ankle);
        const int poleParent = chance(0.4f) ? target : root_;
        if (chance(0.8f)) add(Control, poleParent, knee + Vec3(0, 0, between(0.08f, 0.5f)));
        if (chance(0.5f)) return;
        const int heel = add(Control, target, {ankle.x(), 0, ankle.z() - 0.03f});
        add(Control, add(Control, heel, ball), ankle);
        if (chance(0.5f)) add(Control, target, ankle - Vec3(0, 0, between(0, 0.1f)));
    }

    struct Chain {
        int parent;
        Vec3 start, step;
        int links;
        Vec3 bend{0, 0, 0};
    };

    void chain(Part part, const Chain& shape) {
        auto [parent, point, step, links, bend] = shape;
        const float length = step.norm();
        for (int link = 0; link < links; ++link, point += step, step = (step.normalized() + bend).normalized() * length)
            parent = add(part, parent, point);
    }

    void face(float size) {
        const Vec3 centre = at(head_) + Vec3(0, 0.3f * size, 0);
        const int pairs = anyOf({0, 1, 1, 1, 2, 3, 5, 10});
        onBothSides(random_, [&](float side) {
            for (int index = 0; index < pairs; ++index) {
                const int joint =
                    add(Other, head_,
                        centre + size * on(side, {between(0.05f, 0.3f), between(-0.3f, 0.3f), between(0.25f, 0.5f)}));
                if (chance(0.2f)) weightless(joint);
            }
        });
        if (pairs == 0 && chance(0.5f))
            add(Other, head_, centre + size * Vec3{0, between(-0.3f, 0.7f), between(-0.5f, 0.5f)});
        else if (pairs == 0 || chance(0.6f))
            chain(Other, {head_, at(head_) + size * Vec3(0, between(-0.1f, 0.1f), 0.1f), size * Vec3(0, -0.03f, 0.1f),
                          anyOf({1, 1, 2, 4})});
    }

    /// Chains that hang in a ring about `centre`, from the back round to at most `arc` radians.
    void ring(Part part, int parent, const Vec3& centre, float radius, float arc, float length) {
        const int pairs = random_.below(4), links = 2 + random_.below(3);
        const float flare = between(0, 0.5f);
        const auto hang = [&](float angle) {
            const Vec3 outward(std::sin(angle), 0, -std::cos(angle));
            chain(part, {parent, centre + radius * outward, (flare * outward - Vec3::UnitY()) * length / links, links});
        };
        if (pairs == 0 || chance(0.5f)) hang(0);
        for (int index = 1; index <= pairs; ++index)
            for (const float side : {1.0f, -1.0f}) hang(side * arc * index / pairs);
    }

    void extras() {
        const float headSize = std::max(1 - at(head_).y(), 0.1f);
        if (chance(0.35f)) face(headSize);
        const Vec3 crown = at(head_) + Vec3(0, headSize * between(0.3f, 0.9f), 0);
        const float waist = between(0.07f, 0.12f);
        if (chance(0.13f)) ring(Hair, head_, crown, 0.45f * headSize, 2.6f, between(0.1f, 0.45f));
        if (chance(0.07f)) ring(Cloth, pelvis_, at(pelvis_), waist, 2.7f, hipHeight_ * between(0.3f, 0.8f));
        if (chance(0.06f)) ring(Cloth, chest_, {0, neckHeight_ - 0.04f, -0.02f}, 0.09f, 1, between(0.3f, 0.6f));
        if (chance(0.1f))
            chain(Tail, {pelvis_,
                         at(pelvis_) - Vec3(0, 0, between(0.03f, 0.1f)),
                         {0, between(-0.06f, 0.03f), -0.07f},
                         2 + random_.below(6),
                         {0, between(-0.2f, 0.4f), 0}});
        if (chance(0.12f))
            chain(Other, {chance(0.7f) ? chest_ : pelvis_, at(chest_) + random_.normal3(0.07f), random_.normal3(0.04f),
                          1 + random_.below(2)});
        onBothSides(random_, [&](float side) {
            if (chance(0.07f))
                chain(Ear, {head_, at(head_) + headSize * on(side, {0.3f, between(0.5f, 0.95f), 0}),
                            headSize * on(side, {between(0, 0.3f), 0.25f, 0}), 1 + random_.below(3)});
            if (chance(0.05f))
                chain(Wing, {chest_,
                             on(side, {0.04f, neckHeight_ - 0.08f, -0.08f}),
                             on(side, {between(0.08f, 0.2f), between(0, 0.1f), -0.05f}),
                             2 + random_.below(3),
                             {0, -0.3f, 0}});
            if (chance(0.08f)) add(Other, chest_, on(side, {0.05f, neckHeight_ - 0.12f, between(0, 0.07f)}));
            if (chance(0.05f)) add(Other, pelvis_, at(pelvis_) + on(side, {between(0, 0.06f), 0, -between(0, 0.04f)}));
        });
    }

    Random& random_;
    Sample sample_{.humanoid = true};
    const bool blocky_ = chance(0.09f); ///< One or two boxes for each limb.
    const bool posed_ = chance(0.1f), controls_ = !blocky_ && chance(0.25f);
    const bool realistic_ = !blocky_ && chance(0.45f);
    const float neckHeight_ = realistic_ ? between(0.8f, 0.87f) : between(0.45f, 0.85f);
    const float hipHeight_ = neckHeight_ * (realistic_ ? between(0.58f, 0.67f) : between(0.35f, 0.68f));
    const int twists_ = blocky_ ? 0 : anyOf({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2});
    const bool inlineTwists_ = twists_ == 1 && chance(0.5f);
    int root_ = -1, pelvis_ = -1, chest_ = -1, head_ = -1, armsFrom_ = -1, legsFrom_ = -1;
};

} // namespace

Sample generateHumanoidSample(Random& random) {
    return HumanoidBuilder(random).build();
}

} // namespace marrow::label

#include "core/rigging/creature/draft_anatomy.h"

#include "core/rigging/creature/chains.h"

#include <map>

namespace marrow::creature {
namespace {

float gapTo(const Curve& curve, const Vec3& point) {
    return (curve.at(curve.stationNear(point)) - point).norm();
}

/// Builds the chains in the order in which they hang from each other.
class Assembler {
public:
    Assembler(const Body& body, const Draft& draft) : body_(body), draft_(draft) {}

    Anatomy assemble(const std::vector<Branch>& branches) {
        addTrunk();
        for (int index = 2; index < countOf(draft_); ++index) addRun(index);
        const int written = countOf(chains_);
        for (const Branch& branch : branches) addLeftover(branch, written);
        nameLeftovers(written);
        return {std::move(chains_)};
    }

private:
    Chain& add(const Run& run, const std::string& name, std::vector<Vec3> points, int parent, bool fixed) {
        Chain chain{.name = name, .side = run.side, .curve = Curve(std::move(points)), .parent = parent};
        const auto& joints = chain.curve.points();
        chain.anchor = joints.front();
        chain.appearsAt = std::max(run.appearsAt, parent < 0 ? 0 : chains_[parent].appearsAt);
        chain.bones = static_cast<float>(countOf(joints) - 1);
        if (!fixed && run.side == Side::Centre) chain.bones = std::max(chain.bones, chain.curve.length() / 0.095f);
        chain.knotted = true, chain.fixed = fixed;
        const float unavoidable = body_.shareOutside(joints);
        while (!fixed && chain.fewestBones + 1 < countOf(joints) && run.side == Side::Centre &&
               body_.shareOutside(chain.curve.betweenPoints(chain.fewestBones)) > unavoidable + 0.04f)
            ++chain.fewestBones;
        chain.confidence = std::clamp(0.9f - 4 * run.spread, 0.1f, 0.85f); // As bench-creatures measures it.
        chain.hinge = hingeOf(chain, run.member == Member::Leg   ? Part::Leg
                                     : run.member == Member::Arm ? Part::Arm
                                                                 : Part::Wing);
        members_.push_back(run.member);
        return chains_.emplace_back(std::move(chain));
    }

    /// The first joint of the spine's run that is the neck's: the one after that which bears the foremost limbs.
    [[nodiscard]] int neckLink() const {
        const Run& spine = draft_[1];
        int bearer = -1;
        for (const Run& run : draft_) {
            if (!hasGirdle(run.member)) continue;
            const auto gap = [&](const Vec3& joint) { return (joint - run.points.front()).norm(); };
            bearer = std::max(bearer,
                              static_cast<int>(std::ranges::min_element(spine.points, {}, gap) - spine.points.begin()));
        }
        if (bearer < 0) return spine.bones();
        return std::min(std::max(bearer == 0 ? spine.bones() / 2 + 1 : bearer + 1, 2), std::max(spine.bones() - 1, 2));
    }

    void addTrunk() {
        const Run& spine = draft_[1];
        const auto neck = spine.points.begin() + neckLink();
        add(spine, "spine", {spine.points.begin(), neck + 1}, -1, false).ends = false;
        if (neck + 1 != spine.points.end()) add(spine, "neck", {neck, spine.points.end()}, 0, false).ends = false;
        add(draft_[0], "head", draft_[0].points, countOf(chains_) - 1, true);
        for (Chain& chain : chains_) chain.hinge = Vec3::UnitX();
    }

    template <class Allowed>
    [[nodiscard]] int nearestChain(const Vec3& point, const Allowed& allowed) const {
        int nearest = -1;
        for (int index = 0; index < countOf(chains_); ++index)
            if (allowed(index) &&
                (nearest < 0 || gapTo(chains_[index].curve, point) < gapTo(chains_[nearest].curve, point)))
                nearest = index;
        return nearest;
    }

    void addRun(int index) {
        const Run& run = draft_[index];
        const auto alike = [&](const Run& other) { return other.member == run.member && other.side == run.side; };
        const auto rank = static_cast<int>(std::count_if(draft_.begin(), draft_.begin() + index, alike));
        const auto count = static_cast<int>(std::ranges::count_if(draft_, alike));
        int parent = run.parent == Member::Spine ? 0 : nearestChain(run.points.front(), [&](int chain) {
            return members_[chain] == run.parent && chains_[chain].ends &&
                   (chains_[chain].side == Side::Centre || chains_[chain].side == run.side);
        });
        if (parent < 0 && run.member == Member::Finger) return;
        parent = std::max(parent, 0);
        const std::string own = memberNames[static_cast<int>(run.member)];
        const std::string stem = run.member == Member::Finger ? chains_[parent].name + "_finger" : own;
        const std::string suffix = placeSuffix(stem, rank, count);

        Vec3 anchor = run.points.front();
        if (run.side != Side::Centre && run.parent == Member::Spine) // Twins hang from the same joint.
            anchor = (anchor + draft_[run.side == Side::Left ? index + 1 : index - 1].points.front()) / 2;
        if (run.member == Member::Arm || (run.member == Member::Leg && count == 2 && rank == 0)) {
            Chain& blade = add(run, "shoulder" + (run.member == Member::Arm ? "_arm" + suffix : ""),
                               {bladeOf(run), run.points.front()}, 0, true);
            blade.ends = false, blade.anchor = anchor;
            parent = countOf(chains_) - 1;
        }
        add(run, stem + suffix, run.points, parent, hasGirdle(run.member) || run.member == Member::Jaw).anchor = anchor;
    }

    /// The top of a limb's shoulder blade. If the generator leaves no room for one, it is half way to the spine.
    [[nodiscard]] Vec3 bladeOf(const Run& run) const {
        const Vec3& shoulder = run.points.front();
        const Curve spine(draft_[1].points);
        return (*run.girdle - shoulder).norm() > 0.02f ? *run.girdle
                                                       : Vec3((shoulder + spine.at(spine.stationNear(shoulder))) / 2);
    }

    /// The end of a branch that reaches out of the flesh around every chain so far.
    void addLeftover(const Branch& branch, int written) {
        const auto any = [](int) { return true; };
        const Curve& curve = branch.curve;
        float from = curve.length();
        while (from > branch.freeFrom) {
            const Vec3 point = curve.at(from);
            const Curve& nearest = chains_[nearestChain(point, any)].curve;
            const Vec3 foot = nearest.at(nearest.stationNear(point));
            if ((point - foot).norm() < std::max(body_.depth(foot), body_.depth(point)) + 0.015f) break;
            from -= 0.005f;
        }
        const float length = curve.length() - from;
        if (length < 0.02f) return;
        const Curve own = curve.part(std::max(from - 0.015f, 0.0f), curve.length());
        const bool paired = body_.symmetric && own.back().x() > 2 * body_.volume.cell;
        for (int side = 0; side < (paired ? 2 : 1); ++side) {
            Chain chain{.curve = side == 0 ? own : acrossX(own), .confidence = 0.45f};
            const Side wanted = !paired ? Side::Centre : side == 0 ? Side::Left : Side::Right;
            chain.anchor = chain.curve.front();
            chain.parent = nearestChain(chain.anchor, [&](int other) {
                const Chain& host = chains_[other];
                return other < written && (host.ends || host.side == Side::Centre) &&
                       (!body_.symmetric || host.side == Side::Centre || host.side == wanted);
            });
            const Chain& host = chains_[chain.parent];
            chain.side = paired ? wanted : host.side;
            chain.bones = own.length() / 0.09f;
            // Something this long on the trunk is a limb that the generator has missed, and must be able to move.
            const bool missed = length > 0.25f && members_[chain.parent] == Member::Spine;
            chain.appearsAt = missed ? 0 : std::max({1 - 2.5f * length, 0.6f, host.appearsAt});
            chain.name = missed && (paired || !body_.symmetric) ? "tentacle" : leftoverStem(chain);
            chain.hinge = hingeOf(chain, Part::Fin);
            members_.push_back(Member::Fin);
            chains_.push_back(std::move(chain));
        }
    }

    [[nodiscard]] std::string leftoverStem(const Chain& chain) const {
        const std::string& host = chains_[chain.parent].name;
        switch (members_[chain.parent]) {
        case Member::Head: return chain.curve.back().y() > chain.curve.front().y() ? "horn" : "whisker";
        case Member::Spine: return chain.side == Side::Centre ? "crest" : "fin";
        case Member::Leg: return host + "_toe";
        case Member::Arm:
        case Member::Wing: return host + "_finger";
        default: return host + "_branch";
        }
    }

    /// Letters tell apart those that share a stem with each other or with a written chain.
    void nameLeftovers(int written) {
        std::map<std::pair<std::string, Side>, int> sharing, used;
        for (int index = written; index < countOf(chains_); ++index)
            ++sharing[{chains_[index].name, chains_[index].side}];
        for (int index = written; index < countOf(chains_); ++index) {
            Chain& chain = chains_[index];
            const std::pair key{chain.name, chain.side};
            const auto taken = [&](const std::string& name) {
                return std::any_of(chains_.begin(), chains_.begin() + index,
                                   [&](const Chain& other) { return other.name == name && other.side == chain.side; });
            };
            if (sharing[key] == 1 && !taken(chain.name)) continue;
            do chain.name = key.first + "_" + letters(used[key]++);
            while (taken(chain.name));
        }
    }

    const Body& body_;
    const Draft& draft_;
    std::vector<Chain> chains_;
    std::vector<Member> members_; ///< Of each chain.
};

} // namespace

Anatomy anatomyOf(const Body& body, const Draft& draft, const std::vector<Branch>& branches) {
    return Assembler(body, draft).assemble(branches);
}

} // namespace marrow::creature

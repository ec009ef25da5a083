#include "core/rigging/creature/writer.h"

#include "core/base/parallel.h"
#include "core/neural/creature_layout.h"
#include "core/neural/networks.h"

namespace marrow::creature {
namespace {

using WriterLayout = neural::GeneratorLayout;
using Chances = Eigen::ArrayXf;

constexpr int viewCount = 8, mostRuns = 48, stop = WriterLayout::kinds;
constexpr float usualDensity = 0.7f; // A few joints too many are nearer to an artist's than a few too few.

Draft seenThrough(Draft draft, const Affine& view) {
    for (Run& run : draft) {
        for (Vec3& point : run.points) point = view * point;
        if (run.side != Side::Centre && view.linear().determinant() < 0)
            run.side = run.side == Side::Left ? Side::Right : Side::Left;
    }
    return draft;
}

/// The mean over the views of one output's probabilities.
Chances meanChances(const neural::Array& logarithms) {
    const Eigen::Map<const Eigen::ArrayXXf> byView(logarithms.values.data(), logarithms.shape.back(), viewCount);
    return byView.exp().rowwise().mean();
}

int medianOf(const Chances& chances) {
    int median = 0;
    float rest = chances.sum() / 2;
    while (median + 1 < chances.size() && (rest -= chances[median]) > 0) ++median;
    return median;
}

/// The first member from `first` on that is likelier to come next than all the later ones together, and the end.
int nextMember(const Chances& chances, int first) {
    while (first < stop && chances[first] < chances.tail(stop - first).sum()) ++first;
    return first;
}

/// The middle of the densest cluster of weighted votes, by mean shift.
Vec3 densest(const std::vector<Vec4>& votes, float width) {
    const auto around = [&](const Vec3& point) {
        Vec4 sum = 1e-12f * point.homogeneous();
        for (const Vec4& vote : votes)
            sum += vote.w() * std::exp(-(vote.head<3>() - point).squaredNorm() / (2 * width * width)) *
                   vote.head<3>().homogeneous();
        return sum;
    };
    Vec4 best(0, 0, 0, 1e-30f);
    for (size_t start = 0; start < votes.size(); start += 1 + votes.size() / 40)
        if (const Vec4 sum = around(votes[start].head<3>()); sum.w() > best.w()) best = sum;
    for (int round = 0; round < 4; ++round) best = around(best.hnormalized());
    return best.hnormalized();
}

int bonesFor(Member member, const Chances& counts) {
    const int bones = 1 + medianOf(counts);
    if (member == Member::Leg || member == Member::Arm) return std::clamp(bones, 2, 5);
    return member == Member::Spine ? std::max(bones, 2) : bones;
}

} // namespace

/// One pass over a draft, with the network's cache.
class Writer::Sitting {
public:
    Sitting(const Writer& writer, Draft start) : draft(std::move(start)), writer_(writer) {
        for (const View& view : writer.views_) prompters_.emplace_back(view.nodes);
    }

    Status ask(const Question& question, float density = usualDensity) {
        neural::Arrays inputs;
        for (int view = 0; view < viewCount; ++view)
            prompters_[view].ask(inputs, seenThrough(draft, writer_.views_[view].fromBody), question, density);
        for (auto& [name, array] : inputs) array.shape.insert(array.shape.begin() + 1, 1);
        for (int view = 0; view < viewCount && !cache_; ++view) addNodesToBatch(inputs, writer_.views_[view].nodes);
        auto outputs = writer_.networks_.run("generator", inputs, &cache_);
        if (!outputs) return outputs.error();
        said_ = std::move(*outputs);
        return Done{};
    }

    /// Writes the joint that was asked for.
    void place(const Question& question, const Given& given = {}) {
        Run& run = draft[question.run];
        const int link = question.kind == Question::Tip ? run.bones() : question.link;
        const float spread = std::exp(Eigen::Map<const Chances>(said_.at("spread").values.data(), viewCount).mean());
        const std::vector<Vec4> all = votes();
        const Vec3 joint = densest(all, std::max(0.03f, (question.kind == Question::Tip ? 2 : 4) * spread));
        if (question.kind == Question::Girdle) {
            if (hasGirdle(run.member)) run.girdle = joint;
            return;
        }
        const auto told = given.find({question.run, link});
        run.points[link] = told == given.end() ? joint : told->second;
        float discord = 0;
        for (const Vec4& vote : all) discord += vote.w() * (vote.head<3>() - joint).norm() / viewCount;
        run.spread = std::max(run.spread, spread + discord);
        if (question.run == 0) draft[1].points.back() = run.points.front();
    }

    /// Gives a run whose ends are placed its count of bones, and its parent.
    void divide(int index) {
        Run& run = draft[index];
        const int bones =
            run.side == Side::Right ? draft[index - 1].bones() : bonesFor(run.member, meanChances(said_.at("count")));
        run.points.insert(run.points.begin() + 1, bones - run.bones(), Vec3(run.points.front()));
        int parent = 0;
        if (run.member == Member::Fin && run.side == Side::Left) {
            meanChances(said_.at("parent")).head<3>().maxCoeff(&parent);
            run.parent = draft[index + 1].parent = static_cast<Member>(parent);
        }
    }

    /// Begins the next run or pair, and returns whether there is one. Limbs are chosen at the usual density. Small
    /// parts are asked for at each density in turn, and appear where the generator first gives them even odds.
    Result<bool> choose(const Question& question) {
        const Member last = draft.back().member;
        int first = static_cast<int>(last) + (comesInPairs(last) ? 0 : 1);
        const neural::Cache before = cache_;
        if (auto asked = ask(question); !asked) return asked.error();
        int member = nextMember(meanChances(said_.at("choice")), first);
        float appearsAt = 0;
        if (constexpr int small = static_cast<int>(Member::Fin); member >= small) {
            first = std::max(first, small);
            std::vector<Chances> byDensity;
            for (const float density : {0.2f, 0.4f, 0.6f, 0.8f}) {
                cache_ = before;
                if (auto asked = ask(question, density); !asked) return asked.error();
                byDensity.push_back(meanChances(said_.at("choice")));
            }
            member = nextMember(byDensity.back(), first);
            appearsAt = 0.12f;
            for (const Chances& chances : byDensity) {
                const float odds = chances[member] / (chances.tail(stop + 1 - member).sum() + 1e-9f);
                appearsAt += 0.2f * (1 - smoothStep(0.3f, 0.7f, odds));
            }
        }
        const bool enough = member >= static_cast<int>(Member::Fin) &&
                            std::ranges::count(draft, static_cast<Member>(member), &Run::member) >= 8;
        if (member == stop || enough || countOf(draft) >= mostRuns) return false;
        Run run{static_cast<Member>(member), Side::Centre, {Vec3::Zero(), Vec3::Zero()}};
        // Many artists leave a mouth shut, but an animator wants any jaw that can be seen.
        run.appearsAt = run.member == Member::Jaw ? std::min(appearsAt, 0.5f) : appearsAt;
        if (run.member > Member::Fin) run.parent = run.member == Member::Finger ? Member::Wing : Member::Head;
        if (comesInPairs(run.member)) {
            run.side = Side::Left;
            draft.push_back(run);
            run.side = Side::Right;
        }
        draft.push_back(run);
        return true;
    }

    Draft draft;

private:
    /// In the body's space, each with its weight.
    [[nodiscard]] std::vector<Vec4> votes() const {
        std::vector<Vec4> found;
        for (int view = 0; view < viewCount; ++view) {
            const Affine toBody = writer_.views_[view].fromBody.inverse();
            const float* places = &said_.at("votes").values[static_cast<size_t>(3 * view) * Nodes::count];
            const float* shares = &said_.at("shares").values[static_cast<size_t>(view) * Nodes::count];
            for (int node = 0; node < Nodes::count; ++node) {
                const Vec3 place =
                    toBody * Vec3(places[node], places[Nodes::count + node], places[2 * Nodes::count + node]);
                if (shares[node] > -5) found.emplace_back(place.x(), place.y(), place.z(), std::exp(shares[node]));
            }
        }
        return found;
    }

    const Writer& writer_;
    std::vector<Prompter> prompters_;
    neural::Cache cache_;
    neural::Arrays said_;
};

Writer::Writer(Networks& networks, const Body& body) : networks_(networks), views_(viewCount) {
    const Beads beads = beadsOf(body);
    parallelFor(viewCount, 1, [&](int view) {
        Beads seen = beads;
        Random random(view);
        const Affine fromBody = refit(seen, Vec3(view % 2 == 0 ? 1 : -1, 1, 1).asDiagonal());
        views_[view] = {nodesOf(seen, true, random), fromBody};
    });
}

Result<Draft> Writer::write() const {
    const std::vector<Vec3> ends(2, Vec3::Zero());
    Sitting sitting(*this, {{Member::Head, Side::Centre, ends}, {Member::Spine, Side::Centre, ends}});
    for (Question question;; question = questionAfter(sitting.draft, question)) {
        if (question.kind == Question::Choice) {
            const auto more = sitting.choose(question);
            if (!more) return more.error();
            if (!*more) return std::move(sitting.draft);
            continue;
        }
        if (auto asked = sitting.ask(question); !asked) return asked.error();
        sitting.place(question);
        if (question.kind == (sitting.draft[question.run].side == Side::Right ? Question::Root : Question::Girdle))
            sitting.divide(question.run);
    }
}

Result<Draft> Writer::rewrite(Draft draft, const Given& given) const {
    Sitting sitting(*this, std::move(draft));
    for (Question question; question.run < countOf(sitting.draft); question = questionAfter(sitting.draft, question)) {
        if (auto asked = sitting.ask(question); !asked) return asked.error();
        if (question.kind != Question::Choice) sitting.place(question, given);
    }
    return std::move(sitting.draft);
}

Result<std::array<Vec3, 2>> sensedAxes(Networks& networks, const Beads& beads, std::span<const Mat3> turns) {
    std::vector<Result<neural::Arrays>> answers(turns.size(), neural::Arrays{});
    parallelFor(countOf(turns), 1, [&](int look) {
        Beads seen = beads;
        Random random(look);
        refit(seen, turns[look]);
        neural::Arrays inputs;
        addNodesToBatch(inputs, nodesOf(seen, false, random));
        answers[look] = networks.run("generator", inputs);
    });
    std::array<Vec3, 2> axes{Vec3::Zero(), Vec3::Zero()};
    for (int look = 0; look < countOf(turns); ++look) {
        if (!answers[look]) return answers[look].error();
        for (size_t axis = 0; axis < axes.size(); ++axis)
            axes[axis] += turns[look].transpose() * Vec3(&answers[look]->at("axes").values[3 * axis]) / countOf(turns);
    }
    return axes;
}

} // namespace marrow::creature

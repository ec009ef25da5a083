#include "core/rigging/creature/draft.h"

#include "core/neural/creature_layout.h"
#include "core/neural/networks.h"

namespace marrow::creature {
namespace {

static_assert(memberNames.size() == neural::GeneratorLayout::kinds);

/// How many runs of its member come before one.
int rankOf(const Draft& draft, int run) {
    return static_cast<int>(std::count_if(draft.begin(), draft.begin() + run,
                                          [&](const Run& other) { return other.member == draft[run].member; }));
}

bool followsItsTwin(const Draft& draft, int run) {
    return comesInPairs(draft[run].member) && rankOf(draft, run) % 2 == 1;
}

/// An even step from the joint before towards the tip.
Vec3 evenLink(const Run& run, int link) {
    const Vec3& before = run.points[link - 1];
    return before + (run.points.back() - before) / (run.bones() - link + 1);
}

/// What is known before a question is answered.
struct Hints {
    Vec3 guess{0, 0, 0}, before{0, 0, 0};
    std::optional<Vec3> tip, twin;
};

Hints hintsFor(const Draft& draft, const Question& question, const Nodes& nodes) {
    const Run& run = draft[question.run];
    const Run* twin = followsItsTwin(draft, question.run) ? &draft[question.run - 1] : nullptr;
    const Vec3 &root = run.points.front(), &tip = run.points.back();
    if (question.kind == Question::Choice) return {root, root};
    if (question.kind == Question::Girdle) return {root, root, tip};
    if (question.kind == Question::Link) {
        Hints hints{evenLink(run, question.link), run.points[question.link - 1], tip};
        if (!twin) return hints;
        const Vec3 bend = nodes.mirrored(twin->points[question.link]) - nodes.mirrored(evenLink(*twin, question.link));
        hints.twin = hints.guess += bend;
        return hints;
    }
    Hints hints;
    if (question.kind == Question::Root) hints = {tip, tip, tip};
    if (question.kind == Question::Tip && question.run > 0)
        hints.guess = hints.before = draft[question.run - 1].points[0];
    if (twin)
        hints.twin = hints.guess = nodes.mirrored(twin->points[question.kind == Question::Tip ? twin->bones() : 0]);
    return hints;
}

std::vector<std::int64_t> wordsFor(const Draft& draft, const Question& question) {
    constexpr int most = neural::GeneratorLayout::wordsPerPlace;
    const Run& run = draft[question.run];
    const bool link = question.kind == Question::Link;
    std::vector<std::int64_t> words{question.kind,
                                    static_cast<int>(run.member),
                                    question.kind == Question::Choice ? 0 : static_cast<int>(run.side),
                                    rankOf(draft, question.run),
                                    link ? question.link : 0,
                                    link ? run.bones() - question.link : 0};
    for (int place = 0; place < countOf(words); ++place)
        words[place] = place * most + std::min<std::int64_t>(words[place], most - 1);
    return words;
}

} // namespace

Question questionAfter(const Draft& draft, const Question& last) {
    const Run& run = draft[last.run];
    if (last.kind == Question::Choice) return {Question::Tip, last.run + 1};
    if (last.kind == Question::Tip) return {Question::Root, last.run};
    if (run.member == Member::Head) return {Question::Root, last.run + 1};
    const bool second = followsItsTwin(draft, last.run);
    if (last.kind == Question::Root && (!second || hasGirdle(run.member))) return {Question::Girdle, last.run};
    if (last.link + 1 < run.bones()) return {Question::Link, last.run, last.link + 1};
    if (comesInPairs(run.member) && !second) return {Question::Tip, last.run + 1};
    return {Question::Choice, last.run};
}

void Prompter::cover(const Run& run) {
    for (int node = 0; node < Nodes::count; ++node) {
        float gap = 1;
        for (int bone = 0; bone < run.bones(); ++bone)
            gap = std::min(gap, distanceToSegment(nodes_.place(node), run.points[bone], run.points[bone + 1]));
        claimed_[node] = std::max(claimed_[node], std::exp(-std::max(gap - nodes_.radii[node], 0.0f) / 0.04f));
    }
    nearTips_ = nearTips_.max((nodes_.ways.col(nodes_.nearest(run.points.back())) / -0.12f).exp());
}

void Prompter::ask(neural::Arrays& steps, const Draft& draft, const Question& question, float density) {
    using Layout = neural::GeneratorLayout;
    for (; covered_ < question.run + (question.kind == Question::Choice ? 1 : 0); ++covered_) cover(draft[covered_]);
    const auto [guess, before, tip, twin] = hintsFor(draft, question, nodes_);
    const Nodes::Values gaps = nodes_.distancesTo(guess), fromBefore = nodes_.ways.col(nodes_.nearest(before));

    Eigen::Array<float, Nodes::count, Layout::relations> relations;
    relations.setZero();
    relations.col(0) = (gaps / -0.06f).exp();
    relations.col(1) = -2 * gaps;
    relations.col(2) = -2 * fromBefore;
    relations.col(3) = claimed_;
    relations.col(4) = nearTips_;
    if (twin) relations.col(5) = (gaps / -0.1f).exp();
    float way = 0, share = 0;
    if (tip) {
        // A run keeps near the shortest way from its tip to the joint before, or at first to the middle of the body.
        const Vec3 goal = question.kind == Question::Root ? Vec3(nodes_.middle, 0, 0) : before;
        const int end = nodes_.nearest(*tip);
        const Nodes::Values fromTip = nodes_.ways.col(end), fromGoal = nodes_.ways.col(nodes_.nearest(goal));
        way = fromGoal[end];
        relations.col(6) = ((way - fromTip - fromGoal) / 0.05f).exp();
        if (question.kind == Question::Link) {
            share = 1 / static_cast<float>(draft[question.run].bones() - question.link + 1);
            relations.col(7) = relations.col(6) * (-((fromGoal - share * way) / 0.05f).square()).exp();
        }
    }

    const bool counted = question.kind == Question::Choice || question.kind == Question::Girdle;
    const Vec3 ahead = tip.value_or(before) - before;
    std::vector<float> facts{guess.x(), guess.y(), guess.z()};
    for (const Vec3& vector : {Vec3(4 * ahead), Vec3(ahead.normalized()), Vec3(8 * (guess - before))})
        facts.insert(facts.end(), vector.begin(), vector.end());
    facts.insert(facts.end(), {counted ? 5 * (density - 0.5f) : 0, twin ? 1.0f : 0, 4 * way, 4 * ahead.norm(),
                               2 * share, 3 * (1 - claimed_.mean())});
    addIntegersToBatch(steps, "words", {Layout::wordsPerStep}, wordsFor(draft, question));
    addToBatch(steps, "steps", {Layout::stepFacts}, facts);
    addIntegersToBatch(steps, "near", {}, {nodes_.nearest(guess)});
    addToBatch(steps, "relations", {Layout::relations, Nodes::count},
               {relations.data(), relations.data() + relations.size()});
}

} // namespace marrow::creature

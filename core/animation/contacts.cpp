#include "core/animation/contacts.h"

namespace marrow {
namespace {

constexpr float fadeSeconds = 0.15f;

/// The moments that hold, run by run.
std::vector<std::vector<size_t>> runsOf(const std::vector<Contact>& contacts) {
    std::vector<std::vector<size_t>> runs;
    for (size_t moment = 0; moment < contacts.size(); ++moment) {
        if (!contacts[moment].holds) continue;
        if (moment == 0 || !contacts[moment - 1].holds) runs.emplace_back();
        runs.back().push_back(moment);
    }
    const Contact &first = contacts.front(), &last = contacts.back();
    if (runs.size() > 1 && first.holds && last.holds && first.place.isApprox(last.place, 0.01f)) {
        runs.front().insert(runs.front().end(), runs.back().begin(), runs.back().end());
        runs.pop_back();
    }
    return runs;
}

/// Adds to each free moment what is left of the nearest held one's shift, walking from `from` by `step`.
void fade(const std::vector<Contact>& contacts, int from, int step, Track& track) {
    const int end = step > 0 ? countOf(contacts) : -1;
    for (int held = from; held != end; held += step) {
        if (!contacts[held].holds) continue;
        int next = held + step;
        while (next != end && !contacts[next].holds) next += step;
        const float gap = std::abs(contacts[next == end ? next - step : next].seconds - contacts[held].seconds);
        for (int moment = held + step; moment != next; moment += step) {
            const float gone = std::abs(contacts[moment].seconds - contacts[held].seconds) / std::min(gap, fadeSeconds);
            track.keys[moment].translation += std::max(1 - gone, 0.0f) * track.keys[held].translation;
        }
    }
}

} // namespace

Track steadying(const std::vector<Contact>& contacts) {
    Track track{0, {}, std::vector<JointPose>(contacts.size())};
    for (const Contact& contact : contacts) track.times.push_back(contact.seconds);
    for (const auto& run : runsOf(contacts)) {
        Vec3 mean = Vec3::Zero();
        for (const size_t moment : run) mean += contacts[moment].place / static_cast<float>(run.size());
        for (const size_t moment : run) track.keys[moment].translation = mean - contacts[moment].place;
    }
    fade(contacts, 0, 1, track);
    fade(contacts, countOf(contacts) - 1, -1, track);
    return track;
}

} // namespace marrow

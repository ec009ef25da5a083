#pragma once

#include "training/task.h"

#include <mutex>
#include <optional>

namespace marrow {

struct StockOptions {
    int reuse = 20;  ///< Samples trained on for each new character.
    int least = 300; ///< The characters to choose from at the start of a run...
    int most = 4000; ///< ...and later, when each new one takes the place of the oldest.
};

/// Making a character costs several times as much as learning from it, so each is kept and drawn many times. The
/// characters are numbered, each comes from its own seed, and a step chooses among a range of numbers. So what a step
/// draws does not depend on which thread made what, or on whether the run was resumed. Safe on many threads at once.
template <class Character>
class Stock {
public:
    Stock(std::function<Character(Random&)> make, StockOptions options) : make_(std::move(make)), options_(options) {}

    [[nodiscard]] std::shared_ptr<const Character> draw(const BatchKey& step, Random& random) const {
        const std::int64_t end =
            options_.least + step.number * step.size / (step.reuse > 0 ? step.reuse : options_.reuse);
        const std::int64_t number =
            end - 1 - random.below(static_cast<int>(std::min<std::int64_t>(end, options_.most)));
        std::unique_lock lock(turn_);
        // Earlier steps may still be under way, so some characters outstay their range.
        shelf_.erase(shelf_.begin(), shelf_.lower_bound({end - options_.most - options_.most / 4, 0}));
        std::shared_ptr<Place>& found = shelf_[{number, step.seed}];
        if (!found) found = std::make_shared<Place>();
        const std::shared_ptr<Place> place = found;
        lock.unlock();

        const std::scoped_lock making(place->turn);
        if (!place->character) {
            Random own = BatchKey{step.seed, -1 - number}.random();
            place->character.emplace(make_(own));
        }
        return {place, &*place->character};
    }

private:
    struct Place {
        std::mutex turn;
        std::optional<Character> character;
    };

    std::function<Character(Random&)> make_;
    StockOptions options_;
    mutable std::mutex turn_;
    mutable std::map<std::pair<std::int64_t, std::uint64_t>, std::shared_ptr<Place>> shelf_; ///< By number and seed.
};

} // namespace marrow

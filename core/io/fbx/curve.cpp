#include "core/io/fbx/curve.h"

#include "core/io/common/refusal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace marrow::io::fbx {
namespace {

using Key = Curve::Key;
using Blend = Curve::Blend;

constexpr double stepSeconds = 1e-3; ///< How long a jump takes once it is made of linear keys.
constexpr double mostFramesPerKey = 1000;

enum Flag {
    constant = 0x2,
    cubic = 0x8,
    holdsNext = 0x100, ///< With `constant`.
    automatic = 0x100, ///< Without it.
    tcb = 0x200,
    user = 0x400,
    broken = 0x800,
    clamped = 0x1000,
    timeIndependent = 0x2000,
    progressive = 0x6000,
    weightedStart = 0x1000000,
    weightedEnd = 0x2000000,
};

/// The numbers are this key's slope, the next one's and their packed weights. Automatic tangents have biases in place
/// of the slopes, and TCB ones have tension, continuity and bias.
struct Attributes {
    int flags = 0;
    std::array<float, 3> data{};

    [[nodiscard]] bool has(int flag) const { return (flags & flag) == flag; }
};

std::vector<Attributes> attributesOf(const Record& record, const CurveFormat& format, size_t keys) {
    const auto flags = record["KeyAttrFlags"].array<int>(), runs = record["KeyAttrRefCount"].array<int>();
    const Record& numbers = record["KeyAttrDataFloat"];
    const auto data = format.floatsAsBits ? numbers.floatsFromBits() : numbers.array<float>();
    std::vector<Attributes> attributes;
    for (size_t run = 0; run < std::min({flags.size(), runs.size(), data.size() / 4}); ++run)
        attributes.resize(std::min(keys, attributes.size() + std::max(runs[run], 0)),
                          {flags[run], {data[4 * run], data[4 * run + 1], data[4 * run + 2]}});
    attributes.resize(keys);
    return attributes;
}

/// The slopes of the straight lines from a key to its neighbours; 0 for a neighbour that it lacks.
struct Chords {
    float left = 0, right = 0;
    float across = 0; ///< From one neighbour to the other.
    bool isInner = false, isFirst = false;
    bool isLevel = false; ///< It is cubic, and a cubic way joins it to a key of the same value.
};

Chords chordsAt(const std::vector<Key>& keys, const std::vector<Attributes>& attributes, size_t at) {
    const auto slope = [&](size_t from, size_t to) {
        const double length = keys[to].time - keys[from].time;
        return length > 0 ? static_cast<float>((keys[to].value - keys[from].value) / length) : 0;
    };
    const size_t previous = at - (at > 0), next = at + (at + 1 < keys.size());
    const auto isLevelFrom = [&](size_t from) {
        return from < next && attributes[from].has(cubic) && keys[from].value == keys[from + 1].value;
    };
    return {slope(previous, at),
            slope(at, next),
            slope(previous, next),
            previous < at && at < next,
            at == 0,
            attributes[at].has(cubic) && (isLevelFrom(previous) || isLevelFrom(at))};
}

/// `bias` leans it toward the right chord or, if negative, the left one, in percent.
float automaticSlope(const Attributes& mode, const Chords& chords, float bias) {
    const auto& [left, right, across, isInner, isFirst, isLevel] = chords;
    if (!isInner) return mode.has(progressive) ? 0 : isFirst ? right : left;
    if (mode.has(clamped) && isLevel) return 0;
    if (mode.has(progressive)) { // No handle may pass a neighbour's value.
        const float steepest = 3 * std::min(std::abs(left), std::abs(right));
        return left * right > 0 ? std::clamp(across, -steepest, steepest) : 0;
    }
    if (mode.has(timeIndependent) && bias == 0) return across;
    return std::lerp((left + right) / 2, bias > 0 ? right : left, std::abs(bias) / 100);
}

/// Kochanek and Bartels 1984, "Interpolating Splines with Local Tension, Continuity, and Bias Control".
float tcbSlope(const Attributes& mode, const Chords& chords, bool arriving) {
    const float tension = mode.data[0], continuity = arriving ? -mode.data[1] : mode.data[1], bias = mode.data[2];
    return (1 - tension) / (chords.isInner ? 2.0f : 1.0f) *
           ((1 + continuity) * (1 + bias) * chords.left + (1 - continuity) * (1 - bias) * chords.right);
}

float slopeOf(const Attributes& mode, const Chords& chords, float stored, bool arriving) {
    if (mode.has(tcb)) return tcbSlope(mode, chords, arriving);
    if (mode.has(user)) return stored;
    return mode.has(automatic) ? automaticSlope(mode, chords, arriving ? -stored : stored) : 0;
}

/// A key's tangent is its own, unless it is not cubic: then the key before it says how the curve arrives.
float arrivingSlope(const Attributes& from, const Attributes& to, const Chords& chords) {
    if (!from.has(tcb)) return slopeOf(to.has(cubic) ? to : from, chords, from.data[1], true);
    if (!to.has(cubic)) return to.has(constant) ? 0 : chords.right;
    // A TCB key has no room for the next one's slope.
    if (to.has(broken)) return to.has(user) ? tcbSlope(from, chords, true) : chords.left;
    return slopeOf(to, chords, to.has(user) ? to.data[0] : 0, true);
}

void setTangents(std::vector<Key>& keys, const std::vector<Attributes>& attributes) {
    for (size_t at = 0; at + 1 < keys.size(); ++at) {
        Key& key = keys[at];
        const Attributes& own = attributes[at];
        if (own.has(constant)) {
            key.blend = own.has(holdsNext) ? Blend::HoldNext : Blend::Hold;
        } else if (!own.has(cubic)) {
            key.startSlope = key.endSlope = chordsAt(keys, attributes, at).right;
        } else {
            key.blend = Blend::Cubic;
            key.startSlope = slopeOf(own, chordsAt(keys, attributes, at), own.data[0], false);
            key.endSlope = arrivingSlope(own, attributes[at + 1], chordsAt(keys, attributes, at + 1));
            if (own.has(tcb)) continue;
            const auto weights = std::bit_cast<std::array<std::uint16_t, 2>>(own.data[2]);
            if (own.has(weightedStart)) key.startWeight = std::min(weights[0] / 9999.0f, 1.0f);
            if (own.has(weightedEnd)) key.endWeight = std::min(weights[1] / 9999.0f, 1.0f);
        }
    }
}

/// A cubic Bézier curve that starts at 0.
double bezier(double t, double first, double second, double end) {
    return t * (3 * (1 - t) * ((1 - t) * first + t * second) + t * t * end);
}

/// Where on its Bézier curve a weighted way has used `share` of its time.
double parameterAt(const Key& key, double share) {
    if (key.startWeight == 1.0f / 3 && key.endWeight == 1.0f / 3) return share;
    double low = 0, high = 1;
    for (int halving = 0; halving < 24; ++halving) {
        const double middle = (low + high) / 2;
        (bezier(middle, key.startWeight, 1 - key.endWeight, 1) < share ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace

void Sampling::addFrames(std::vector<double>& moments, double from, double to, double most) const {
    if (stop > start) {
        from = std::max(from, start);
        to = std::min(to, stop);
    }
    if (!(to > from)) return;
    const double step = frame * std::ceil((to - from) / frame / most);
    for (double index = std::floor(from / step + 1e-3) + 1; index < to / step - 1e-3; ++index)
        moments.push_back(index * step);
}

Curve::Curve(const Record& record, const CurveFormat& format)
    : before_(extensionOf(record["Pre-Extrapolation"])), after_(extensionOf(record["Post-Extrapolation"])) {
    const auto ticks = record["KeyTime"].array<std::int64_t>();
    const auto values = record["KeyValueFloat"].array<float>();
    if (ticks.size() != values.size() || !std::ranges::is_sorted(ticks)) refuseDamaged("AnimationCurve");
    if (ticks.empty()) return;
    for (size_t at = 0; at < ticks.size(); ++at)
        keys_.push_back({static_cast<double>(ticks[at]) / format.ticksPerSecond, values[at]});
    setTangents(keys_, attributesOf(record, format, keys_.size()));
    const auto [least, most] = std::ranges::minmax(values);
    range_ = most - least;
    for (size_t at = 0; at + 1 < keys_.size(); ++at) {
        const float steepest = std::max(std::abs(keys_[at].startSlope), std::abs(keys_[at].endSlope));
        range_ = std::max(range_, steepest * static_cast<float>(keys_[at + 1].time - keys_[at].time) / 3);
    }
    if (keys_.back().time == keys_.front().time || !changes()) before_ = after_ = {};
}

Curve::Extension Curve::extensionOf(const Record& record) {
    const Record& type = record["Type"];
    const char kind = type.text().empty() ? static_cast<char>(type.integer()) : type.text()[0];
    const auto repeats = record["Repetition"] ? record["Repetition"].integer() : -1;
    const bool isEndless = repeats < 0 || repeats >= INT32_MAX;
    if (kind == 'K') return isEndless ? Extension{kind} : Extension{};
    if (kind != 'R' && kind != 'M' && kind != 'A') return {};
    return {kind, isEndless ? HUGE_VAL : static_cast<double>(repeats)};
}

float Curve::within(double time) const {
    const auto next = std::ranges::upper_bound(keys_, time, {}, &Key::time);
    if (next == keys_.begin()) return keys_.front().value;
    const Key& key = next[-1];
    if (next == keys_.end() || time == key.time || key.blend == Blend::Hold) return key.value;
    if (key.blend == Blend::HoldNext) return next->value;
    const double length = next->time - key.time, share = (time - key.time) / length, rise = next->value - key.value;
    if (key.blend == Blend::Linear) return static_cast<float>(key.value + share * rise);
    return static_cast<float>(key.value + bezier(parameterAt(key, share), key.startWeight * length * key.startSlope,
                                                 rise - key.endWeight * length * key.endSlope, rise));
}

float Curve::beyond(double time, bool after) const {
    const auto& [kind, repeats] = after ? after_ : before_;
    const Key &near = after ? keys_.back() : keys_.front(), &far = after ? keys_.front() : keys_.back();
    if (kind == 'K') {
        const float slope = after ? keys_[keys_.size() - 2].endSlope : near.startSlope;
        return near.value + slope * static_cast<float>(time - near.time);
    }
    if (repeats == 0) return near.value;
    const double period = near.time - far.time, periods = (time - near.time) / period;
    if (periods >= repeats && kind != 'A') return near.value;
    const double done = std::min(std::floor(periods + 1e-9), repeats - 1), share = std::min(periods - done, 1.0);
    const bool backward = kind == 'M' && std::fmod(done, 2) == 0;
    const float value = within(backward ? near.time - share * period : far.time + share * period);
    return kind == 'A' ? value + static_cast<float>(done + 1) * (near.value - far.value) : value;
}

float Curve::at(double time) const {
    if (time < keys_.front().time) return beyond(time, false);
    return time > keys_.back().time ? beyond(time, true) : within(time);
}

/// Keys that are a frame apart were baked, and say all that there is to say.
bool Curve::bends(size_t key, const Sampling& sampling, bool isAngle) const {
    const Key &from = keys_[key], &to = keys_[key + 1];
    if (to.time - from.time < 1.5 * sampling.frame) return false;
    if (from.blend == Blend::Cubic) return from.value != to.value || from.startSlope != 0 || from.endSlope != 0;
    return isAngle && from.blend == Blend::Linear && from.value != to.value;
}

double Curve::repeatsSeen(const Sampling& sampling, bool after) const {
    const double repeats = (after ? after_ : before_).repeats;
    if (repeats == 0 || sampling.stop <= sampling.start) return 0;
    const double seconds = after ? sampling.stop - keys_.back().time : keys_.front().time - sampling.start;
    return std::clamp(std::ceil(seconds / (keys_.back().time - keys_.front().time)), 0.0, repeats);
}

/// Adds moments between two where a straight line would miss the curve by over a thousandth of its range.
void Curve::refine(std::vector<double>& moments, double from, double to, int halvings) const {
    const double middle = (from + to) / 2;
    if (halvings == 0 || std::abs(within(middle) - (within(from) + within(to)) / 2) <= 1e-3f * range_) return;
    moments.push_back(middle);
    refine(moments, from, middle, halvings - 1);
    refine(moments, middle, to, halvings - 1);
}

void Curve::addMoments(std::vector<double>& moments, const Sampling& sampling, bool isAngle) const {
    const double repeatsBefore = repeatsSeen(sampling, false), repeatsAfter = repeatsSeen(sampling, true);
    const Sampling own = repeatsBefore + repeatsAfter > 0 ? Sampling{.frame = sampling.frame} : sampling;
    const size_t first = moments.size();
    for (size_t at = 0; at + 1 < keys_.size(); ++at) {
        const Key &key = keys_[at], &next = keys_[at + 1];
        const size_t begin = moments.size();
        moments.push_back(key.time);
        if (key.value != next.value && next.time - key.time > stepSeconds) {
            if (key.blend == Blend::Hold) moments.push_back(next.time - stepSeconds);
            if (key.blend == Blend::HoldNext) moments.push_back(key.time + stepSeconds);
        }
        if (!bends(at, own, isAngle)) continue;
        own.addFrames(moments, key.time, next.time, mostFramesPerKey);
        for (size_t frame = begin, end = moments.size(); frame < end; ++frame)
            refine(moments, moments[frame], frame + 1 < end ? moments[frame + 1] : next.time, 3);
    }
    moments.push_back(keys_.back().time);

    const size_t last = moments.size();
    const double start = keys_.front().time, stop = keys_.back().time;
    for (const bool after : {false, true}) {
        const char kind = (after ? after_ : before_).kind;
        const double period = after ? stop - start : start - stop, edge = after ? stop : start;
        if (kind == 'K' && sampling.stop > sampling.start) {
            const double end = after ? std::max(sampling.stop, stop) : std::min(sampling.start, start);
            moments.push_back(end);
            if (isAngle) sampling.addFrames(moments, std::min(edge, end), std::max(edge, end), 100 * mostFramesPerKey);
        }
        const double repeats = after ? repeatsAfter : repeatsBefore;
        for (double repeat = 1; repeat <= repeats; ++repeat) {
            const bool backward = kind == 'M' && std::fmod(repeat, 2) == 1;
            for (size_t at = first; at < last; ++at)
                moments.push_back((backward ? start + stop - moments[at] : moments[at]) + repeat * period);
        }
        // Where one repeat gives way to the next, the value may jump.
        for (double repeat = 0; repeat <= repeats && repeats > 0 && kind != 'A'; ++repeat)
            for (const double side : {-stepSeconds, stepSeconds}) moments.push_back(edge + repeat * period + side);
    }
}

double Curve::momentCount(const Sampling& sampling, bool isAngle) const {
    double count = 1;
    for (size_t at = 0; at + 1 < keys_.size(); ++at) {
        const double frames = (keys_[at + 1].time - keys_[at].time) / sampling.frame;
        count += bends(at, sampling, isAngle) ? std::min(frames, mostFramesPerKey) : 1;
    }
    return count * (1 + repeatsSeen(sampling, false) + repeatsSeen(sampling, true));
}

} // namespace marrow::io::fbx

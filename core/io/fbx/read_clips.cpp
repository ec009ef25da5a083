#include "core/io/common/refusal.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/objects.h"

#include <set>

namespace marrow::io::fbx {
namespace {

/// One animated number. Times are in seconds.
class Curve {
public:
    Curve() = default;
    explicit Curve(float value) : values_{value} {}

    explicit Curve(const Record& record) : values_(record["KeyValueFloat"].array<float>()) {
        for (const auto ticks : record["KeyTime"].array<std::int64_t>())
            times_.push_back(static_cast<double>(ticks) / ticksPerSecond);
        if (times_.size() != values_.size() || !std::ranges::is_sorted(times_)) refuseDamaged("AnimationCurve");
        const auto flags = record["KeyAttrFlags"].array<int>(), runs = record["KeyAttrRefCount"].array<int>();
        const auto data = record["KeyAttrDataFloat"].array<float>();
        for (size_t run = 0; run < std::min({flags.size(), runs.size(), data.size() / 4}); ++run)
            spans_.resize(std::min(times_.size(), spans_.size() + std::max(runs[run], 0)),
                          {flags[run], data[4 * run], data[4 * run + 1]});
        spans_.resize(times_.size());
    }

    [[nodiscard]] bool isEmpty() const { return values_.empty(); }

    [[nodiscard]] float at(double time) const {
        const size_t next = std::ranges::upper_bound(times_, time) - times_.begin();
        if (next == 0 || next == times_.size()) return next == 0 ? values_.front() : values_.back();
        const Span& span = spans_[next - 1];
        const float from = values_[next - 1], to = values_[next],
                    length = static_cast<float>(times_[next] - times_[next - 1]);
        const float t = static_cast<float>(time - times_[next - 1]) / length;
        if (span.flags & constant) return span.flags & holdsNext ? to : from;
        if (!(span.flags & cubic)) return from + t * (to - from);
        return from + t * t * (3 - 2 * t) * (to - from) +
               length * t * (1 - t) * ((1 - t) * span.startSlope - t * span.endSlope);
    }

    /// Adds the moments at which linear keys reproduce the curve: its own keys, and frames between those far apart.
    void addMoments(std::vector<double>& moments, bool isAngle) const {
        constexpr double frame = 1.0 / 30, stepSeconds = 1e-3;
        for (size_t key = 0; key < times_.size(); ++key) {
            moments.push_back(times_[key]);
            if (key + 1 == times_.size()) break;
            const double length = times_[key + 1] - times_[key];
            const bool changes = values_[key] != values_[key + 1];
            if (changes && (spans_[key].flags & constant) && length > stepSeconds)
                moments.push_back(times_[key + 1] - stepSeconds);
            const bool bends =
                (spans_[key].flags & cubic) ? changes || spans_[key].startSlope != 0 : changes && isAngle;
            const int steps = bends ? static_cast<int>(std::min(std::round(length / frame), 1000.0)) : 0;
            for (int step = 1; step < steps; ++step) moments.push_back(times_[key] + length * step / steps);
            checkKeyCount(static_cast<double>(moments.size()));
        }
    }

private:
    enum Flag { constant = 2, cubic = 8, holdsNext = 256 };
    struct Span {
        int flags = 0;
        float startSlope = 0, endSlope = 0;
    };

    std::vector<double> times_;
    std::vector<float> values_;
    std::vector<Span> spans_;
};

Curve curveOf(const Object* curveNode, std::string_view channel, float otherwise) {
    if (!curveNode) return Curve(otherwise);
    for (const auto& [object, property] : curveNode->children)
        if (property == channel && object->is("AnimationCurve"))
            if (Curve curve(object->record); !curve.isEmpty()) return curve;
    return Curve(curveNode->number(channel, otherwise));
}

/// Reads one stack. The clip starts where the stack does, and ends there too if the stack says where.
class StackReader {
public:
    StackReader(const Reading& reading, const Object& stack)
        : reading_(reading), stack_(stack), start_(stack.property("LocalStart").number(4) / ticksPerSecond),
          stop_(stack.property("LocalStop").number(4) / ticksPerSecond) {
        if (!(stop_ > start_ && stop_ - start_ < 1e7)) start_ = stop_ = 0;
    }

    Clip read() {
        Clip clip{stack_.name()};
        std::map<int, std::pair<const Object*, std::array<const Object*, 3>>> moved;
        std::set<const Object*> morphed;
        const auto layers = stack_.childrenOf("AnimationLayer");
        for (const Object* layer : layers) {
            for (const Object* curveNode : layer->childrenOf("AnimationCurveNode")) {
                for (const auto& [owner, property] : curveNode->parents) {
                    if (property == "DeformPercent" && morphed.insert(owner).second)
                        addMorphTracks(clip, *owner, *curveNode);
                    const size_t kind = std::ranges::find(transformProperties, property) - transformProperties.begin();
                    if (kind == transformProperties.size() || !owner->is("Model")) continue;
                    auto& [model, curveNodes] = moved[reading_.nodeOf.at(owner)];
                    model = owner;
                    hasBlendedLayers = hasBlendedLayers || curveNodes[kind];
                    if (!curveNodes[kind]) curveNodes[kind] = curveNode;
                }
            }
        }
        for (const auto& [node, entry] : moved) clip.tracks.push_back(trackOf(node, *entry.first, entry.second));
        return clip;
    }

    bool hasBlendedLayers = false;
    double keys = 0;

private:
    /// Sorted, within the clip, and apart even as floats.
    std::vector<double> tidied(std::vector<double> moments) {
        if (moments.empty()) moments.push_back(start_);
        for (double& moment : moments) moment = std::clamp(moment, start_, stop_ > start_ ? stop_ : 1e7);
        std::ranges::sort(moments);
        const auto same = [&](double a, double b) { return b - a <= 1e-6 + 3e-7 * (b - start_); };
        moments.erase(std::unique(moments.begin(), moments.end(), same), moments.end());
        checkKeyCount(keys += static_cast<double>(moments.size()));
        return moments;
    }

    Track trackOf(int node, const Object& model, const std::array<const Object*, 3>& curveNodes) {
        constexpr std::string_view channels[] = {"d|X", "d|Y", "d|Z"};
        const NodeTransform transform(model);
        std::array<Curve, 9> curves;
        std::vector<double> moments;
        for (int index = 0; index < 9; ++index) {
            curves[index] = curveOf(curveNodes[index / 3], channels[index % 3], transform.rest[index / 3][index % 3]);
            curves[index].addMoments(moments, index / 3 == 1);
        }
        Track track{node};
        for (const double moment : tidied(std::move(moments))) {
            std::array<Vec3, 3> values;
            for (int index = 0; index < 9; ++index) values[index / 3][index % 3] = curves[index].at(moment);
            track.times.push_back(static_cast<float>(moment - start_));
            track.keys.push_back(decomposed(transform.matrix(values)));
        }
        return track;
    }

    void addMorphTracks(Clip& clip, const Object& channel, const Object& curveNode) {
        const Curve curve = curveOf(&curveNode, "d|DeformPercent", 0);
        std::vector<double> moments;
        curve.addMoments(moments, false);
        for (auto [use, end] = reading_.targetsOf.equal_range(&channel); use != end; ++use) {
            MorphTrack& track = clip.morphTracks.emplace_back(MorphTrack{use->second.first, use->second.second});
            for (const double moment : tidied(moments)) {
                track.times.push_back(static_cast<float>(moment - start_));
                track.weights.push_back(curve.at(moment) / 100);
                if (!std::isfinite(track.weights.back())) refuseNotFinite();
            }
        }
    }

    const Reading& reading_;
    const Object& stack_;
    double start_, stop_;
};

} // namespace

void readClips(Reading& reading) {
    double keys = 0;
    for (const Object* stack : reading.objects.ofType("AnimationStack")) {
        StackReader reader(reading, *stack);
        Clip clip = reader.read();
        checkKeyCount(keys += reader.keys);
        if (reader.hasBlendedLayers)
            reading.source.progress.warn(
                Message::tr("Only the base layer of the clip %1 was read. Merge its layers before exporting.")
                    .arg(clip.name));
        if (!clip.tracks.empty() || !clip.morphTracks.empty()) reading.model.clips.push_back(std::move(clip));
    }
}

} // namespace marrow::io::fbx

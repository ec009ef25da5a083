#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/fbx/layers.h"
#include "core/io/fbx/node_transform.h"
#include "core/io/fbx/properties.h"

namespace marrow::io::fbx {
namespace {

constexpr double longestSeconds = 1e7;

/// What a stack animates of one object, by property.
struct Owner {
    const Object* object;
    std::map<std::string_view, std::vector<LayerEntry>> properties;
};

/// The clip starts where its stack does, and ends there at the latest.
struct Stack {
    const Object* object;
    Sampling sampling;
    std::vector<Owner> owners;
};

Stack stackOf(const Reading& reading, const Object& object) {
    Stack stack{&object,
                {object.property("LocalStart").number(4) / reading.curveFormat.ticksPerSecond,
                 object.property("LocalStop").number(4) / reading.curveFormat.ticksPerSecond}};
    auto& [start, stop, frame] = stack.sampling;
    if (!(stop > start && stop - start < longestSeconds)) start = stop = 0;
    if (const float rate = reading.model.asset.frameRate; rate >= 20 && rate <= 240) frame = 1.0 / rate;
    std::unordered_map<const Object*, size_t> numbers;
    const auto layers = object.childrenOf("AnimationLayer");
    for (const Object* layer : layers) {
        if (layer->choice("Mute") != 0) continue;
        const auto weight = std::ranges::find(layer->children, "Weight", &Object::Link::property);
        for (const Object* curveNode : layer->childrenOf("AnimationCurveNode")) {
            reading.source.budget.addBytes(static_cast<double>(curveNode->parents.size() * sizeof(Owner)));
            for (const auto& [owner, property] : curveNode->parents) {
                if (property.empty() || owner->is("AnimationLayer")) continue;
                const auto [number, isNew] = numbers.try_emplace(owner, stack.owners.size());
                if (isNew) stack.owners.push_back({owner});
                auto& entries = stack.owners[number->second].properties[property];
                if (entries.empty() || entries.back().layer != layer)
                    entries.push_back({layer, curveNode, weight == layer->children.end() ? nullptr : weight->object,
                                       layer == layers[0]});
            }
        }
    }
    return stack;
}

/// Refuses too many keys by the lengths of their arrays, before any is unpacked.
void checkStatedKeys(Reading& reading, const std::vector<Stack>& stacks) {
    double keys = 0;
    for (const Stack& stack : stacks) {
        for (const Owner& owner : stack.owners) {
            double most = 0;
            for (const auto& [property, entries] : owner.properties)
                for (const LayerEntry& entry : entries)
                    for (const auto& link : entry.curveNode->children)
                        most = std::max(most, link.object->record["KeyTime"].length());
            checkKeyCount(keys += most);
        }
    }
    for (const Object* curve : reading.objects.ofType("AnimationCurve"))
        reading.source.budget.addBytes(curve->record["KeyTime"].length() * sizeof(Curve::Key));
}

/// One node's way through one clip.
struct Motion {
    int node = 0;
    std::vector<double> moments;
    std::vector<Placement> placements;

    [[nodiscard]] Scales scalesAt(double moment) const {
        const size_t next = std::ranges::upper_bound(moments, moment) - moments.begin();
        if (next == 0 || next == moments.size()) return placements[next - (next > 0)].scales;
        const Scales &from = placements[next - 1].scales, &to = placements[next].scales;
        const auto share = static_cast<float>((moment - moments[next - 1]) / (moments[next] - moments[next - 1]));
        return {from.own + share * (to.own - from.own), from.inherited + share * (to.inherited - from.inherited)};
    }
};

bool isSheared(const Placement& placement) {
    if (placement.undoing.scale.isConstant(placement.undoing.scale.x(), 1e-4f)) return false;
    const Mat3 axes = (placement.undoing.scale.asDiagonal() * placement.own.rotation.toRotationMatrix()).eval();
    return !axes.colwise().normalized().eval().isUnitary(2e-3f);
}

class ClipReader {
public:
    ClipReader(Reading& reading, const RestingNodes& nodes)
        : reading_(reading), nodes_(nodes), curves_(reading.curveFormat) {}

    void read(const std::vector<Stack>& stacks) {
        for (const Stack& stack : stacks)
            for (const Owner& owner : stack.owners) prepay(stack, owner);
        for (const Stack& stack : stacks) read(stack);
        for (int clip = 0; clip < countOf(reading_.model.clips); ++clip) finishTracks(clip);
    }

private:
    /// Charges about as many keys as an object will get, so that a file with too many is refused before they are made.
    void prepay(const Stack& stack, const Owner& owner) {
        double most = 0;
        for (const auto& [property, entries] : owner.properties)
            most = std::max(most, Animated(*owner.object, property, entries, curves_).momentCount(stack.sampling));
        reading_.source.budget.addKeys(most);
        prepaid_ += most;
    }

    /// Sorted, within the clip, and apart even as floats.
    std::vector<double> tidied(std::vector<double> moments, const Sampling& sampling) {
        const double start = sampling.start, stop = sampling.stop > start ? sampling.stop : longestSeconds;
        if (moments.empty()) moments.push_back(start);
        for (double& moment : moments) moment = std::clamp(moment, start, stop);
        std::ranges::sort(moments);
        const auto same = [&](double a, double b) { return b - a <= 1e-6 + 3e-7 * (b - start); };
        moments.erase(std::unique(moments.begin(), moments.end(), same), moments.end());
        prepaid_ -= static_cast<double>(moments.size());
        if (prepaid_ < 0) reading_.source.budget.addKeys(-std::exchange(prepaid_, 0));
        return moments;
    }

    void read(const Stack& stack) {
        Clip clip{.name = stack.object->name(), .extras = userPropertiesOf(*stack.object)};
        std::map<std::pair<int, int>, const Owner*> pending; // By depth and node, so that parents come first.
        for (const Owner& owner : stack.owners) {
            const auto node = reading_.nodeOf.find(owner.object);
            for (const auto& [property, entries] : owner.properties) {
                if (node != reading_.nodeOf.end() && std::ranges::count(transformProperties, property) > 0)
                    pending[{nodes_.depths[node->second], node->second}] = &owner;
                else
                    addProperty(clip, stack.sampling, *owner.object, property, entries);
            }
        }
        std::map<int, Motion> scaling; // The nodes whose scale is not as at rest.
        for (const auto& [place, owner] : pending) {
            const int node = place.second;
            const auto parent = scaling.find(reading_.model.nodes[node].parent);
            Motion motion = motionOf(node, owner, parent == scaling.end() ? nullptr : &parent->second, stack.sampling);
            addTrack(clip, motion, stack.sampling.start);
            const auto isScaled = [&](const Placement& one) { return one.scales != nodes_.placements[node].scales; };
            if (std::ranges::none_of(motion.placements, isScaled)) continue;
            for (const int child : nodes_.children[node]) {
                const NodeTransform transform(*nodes_.objects[child]);
                if (std::ranges::any_of(motion.placements,
                                        [&](const auto& one) { return transform.minds(one.scales); }))
                    pending.try_emplace({nodes_.depths[child], child});
            }
            scaling.emplace(node, std::move(motion));
        }
        if (!clip.tracks.empty() || !clip.morphTracks.empty() || !clip.valueTracks.empty())
            reading_.model.clips.push_back(std::move(clip));
    }

    Motion motionOf(int node, const Owner* owner, const Motion* parent, const Sampling& sampling) {
        const NodeTransform transform(*nodes_.objects[node]);
        std::vector<Animated> values;
        std::vector<double> moments;
        for (const std::string_view property : transformProperties) {
            std::span<const LayerEntry> entries;
            if (owner && owner->properties.contains(property)) entries = owner->properties.at(property);
            values.emplace_back(*nodes_.objects[node], property, entries, curves_).addMoments(moments, sampling);
        }
        if (parent &&
            std::ranges::any_of(parent->placements, [&](const auto& one) { return transform.minds(one.scales); })) {
            moments.insert(moments.end(), parent->moments.begin(), parent->moments.end());
            // The inverse of a linear scale is not linear.
            sampling.addFrames(moments, parent->moments.front(), parent->moments.back(), 10'000);
        }
        const int above = reading_.model.nodes[node].parent;
        const Scales resting = above < 0 ? Scales{} : nodes_.placements[above].scales;
        Motion motion{node, tidied(std::move(moments), sampling)};
        for (const double moment : motion.moments)
            motion.placements.push_back(
                transform.placement({values[0].at(moment), values[1].at(moment), values[2].at(moment)},
                                    parent ? parent->scalesAt(moment) : resting));
        return motion;
    }

    /// A node that undoes its parent's scale keeps the two steps apart until all clips have shown whether it must.
    void addTrack(Clip& clip, const Motion& motion, double start) {
        const auto undoes = [](const Placement& one) { return !one.undoing.scale.isOnes(0); };
        const bool inTwoSteps = std::ranges::any_of(motion.placements, undoes);
        std::vector<JointPose> undoing;
        Track track{motion.node};
        for (size_t key = 0; key < motion.moments.size(); ++key) {
            const Placement& placement = motion.placements[key];
            track.times.push_back(static_cast<float>(motion.moments[key] - start));
            track.keys.push_back(placement.own);
            if (inTwoSteps)
                undoing.push_back(placement.undoing);
            else
                track.keys.back().translation = placement.undoing.translation;
            if (isSheared(placement)) sheared_.try_emplace(motion.node, -1);
        }
        if (inTwoSteps) undoings_[{countOf(reading_.model.clips), countOf(clip.tracks)}] = std::move(undoing);
        clip.tracks.push_back(std::move(track));
    }

    void finishTracks(int clip) {
        auto& tracks = reading_.model.clips[clip].tracks;
        for (int index = 0, count = countOf(tracks); index < count; ++index) {
            Track& track = tracks[index];
            std::vector<JointPose> undoing = std::move(undoings_[{clip, index}]);
            if (!sheared_.contains(track.joint)) {
                for (size_t key = 0; key < undoing.size(); ++key)
                    track.keys[key] = decomposed(matrixOf(undoing[key]) * matrixOf(track.keys[key]));
                continue;
            }
            for (size_t key = undoing.size(); key < track.keys.size(); ++key)
                undoing.push_back({.translation = std::exchange(track.keys[key].translation, Vec3::Zero())});
            tracks.push_back({undoerOf(track.joint), track.times, std::move(undoing)});
        }
    }

    /// The node that is put above `node` to undo its parent's scale, as keys cannot hold shear.
    int undoerOf(int node) {
        int& undoer = sheared_[node];
        if (undoer >= 0) return undoer;
        auto& all = reading_.model.nodes;
        undoer = countOf(all);
        all.push_back({.name = all[node].name + "_unscale",
                       .parent = all[node].parent,
                       .local = matrixOf(nodes_.placements[node].undoing),
                       .isJoint = all[node].isJoint});
        all[node].parent = undoer;
        all[node].local = matrixOf(nodes_.placements[node].own);
        return undoer;
    }

    void addProperty(Clip& clip, const Sampling& sampling, const Object& owner, std::string_view property,
                     std::span<const LayerEntry> entries) {
        const Animated animated(owner, property, entries, curves_);
        const bool isMorph = property == "DeformPercent", isVisibility = property == "Visibility";
        const Vec3 rest = owner.vector(property, isVisibility ? 1 : 0);
        if (!isMorph && !animated.changes() && (animated.at(0) - rest).head(animated.width()).isZero(1e-6f)) return;
        if (!isMorph && !(owner.is("Model") && (isVisibility || isUserProperty(owner.property(property))))) {
            // A geometry's animated properties repeat its blend shapes.
            if (animated.changes() && !owner.is("Geometry")) reading_.unread.insert("animated " + asUtf8(property));
            return;
        }
        std::vector<double> moments;
        animated.addMoments(moments, sampling);
        ValueTrack track{.property = isVisibility ? "visible" : asUtf8(property), .stepped = isVisibility};
        for (const double moment : tidied(std::move(moments), sampling)) {
            const Vec3 value = animated.at(moment);
            if (!value.allFinite()) refuseNotFinite();
            track.times.push_back(static_cast<float>(moment - sampling.start));
            for (int axis = 0; axis < animated.width(); ++axis)
                track.values.push_back(isMorph ? value[axis] / 100 : isVisibility ? value[axis] > 0 : value[axis]);
        }
        if (!isMorph) {
            track.node = reading_.nodeOf.at(&owner);
            return clip.valueTracks.push_back(std::move(track));
        }
        const auto [first, end] = reading_.targetsOf.equal_range(&owner);
        for (auto use = first; use != end && animated.width() == 1; ++use) {
            if (use != first) reading_.source.budget.addKeys(static_cast<double>(track.times.size()));
            clip.morphTracks.push_back({use->second.first, use->second.second, track.times, track.values});
        }
    }

    Reading& reading_;
    const RestingNodes& nodes_;
    Curves curves_;
    double prepaid_ = 0;
    std::map<std::pair<int, int>, std::vector<JointPose>> undoings_; ///< By clip and track.
    std::map<int, int> sheared_;                                     ///< Nodes, and those made for them, or -1.
};

} // namespace

void readClips(Reading& reading, const RestingNodes& nodes) {
    std::vector<Stack> stacks;
    for (const Object* object : reading.objects.ofType("AnimationStack")) stacks.push_back(stackOf(reading, *object));
    checkStatedKeys(reading, stacks);
    ClipReader(reading, nodes).read(stacks);
}

} // namespace marrow::io::fbx

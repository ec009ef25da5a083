#include "core/animation/sampling.h"

namespace marrow {

std::vector<float> frameTimes(float seconds, float framesPerSecond) {
    std::vector<float> times;
    for (int frame = 0; static_cast<float>(frame) < seconds * framesPerSecond - 0.01f; ++frame)
        times.push_back(static_cast<float>(frame) / framesPerSecond);
    times.push_back(seconds);
    return times;
}

std::vector<float> filledIn(const std::vector<float>& times, float framesPerSecond) {
    constexpr float mostInAGap = 240;
    std::vector<float> filled{times.front()};
    for (const float next : times) {
        const float last = filled.back();
        const int steps = static_cast<int>(std::min(std::ceil((next - last) * framesPerSecond - 0.01f), mostInAGap));
        for (int step = 1; step < steps; ++step)
            filled.push_back(std::lerp(last, next, static_cast<float>(step) / static_cast<float>(steps)));
        if (next > filled.back()) filled.push_back(next);
    }
    return filled;
}

Clip sampledClip(std::string name, const std::vector<float>& times, const std::function<Pose(float)>& poseAt) {
    Clip clip{std::move(name), {}, {}};
    for (const float time : times) {
        const Pose pose = poseAt(time);
        while (clip.tracks.size() < pose.size()) clip.tracks.push_back({countOf(clip.tracks), times, {}});
        for (Track& track : clip.tracks) track.keys.push_back(pose[track.joint]);
    }
    std::erase_if(clip.tracks, staysAtRest);
    if (clip.tracks.empty()) clip.tracks.push_back({0, {times.back()}, {JointPose{}}}); // It keeps its length.
    return clip;
}

bool staysAtRest(const Track& track) {
    return std::ranges::all_of(track.keys, [](const JointPose& key) {
        return key.rotation.vec().isZero(2e-6f) && key.translation.isZero(1e-7f) && key.scale.isOnes(1e-6f);
    });
}

std::vector<Affine> rigidMovesAt(const Clip& clip, const Skeleton& skeleton, float seconds) {
    auto moves = skinningTransforms(skeleton, poseAt(clip, skeleton.size(), seconds));
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (moves[joint].linear().isUnitary(1e-4f)) continue;
        const Vec3 &bound = skeleton.joints[joint].position, place = moves[joint] * bound;
        moves[joint].linear() = nearestRotation(moves[joint].linear());
        moves[joint].translation() = place - moves[joint].linear() * bound;
    }
    return moves;
}

Pose poseOf(const Skeleton& skeleton, std::span<const Affine> moves) {
    Pose pose(moves.size());
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const Affine own = joint.parent < 0 ? moves[index] : moves[joint.parent].inverse() * moves[index];
        const Quat back = joint.orientation.conjugate();
        const Vec3 shift = own * joint.position - joint.position;
        const float rounding = 4e-6f * (joint.position.norm() + moves[index].translation().norm());
        pose[index].rotation = (back * Quat(own.linear()) * joint.orientation).normalized();
        if (shift.norm() > rounding) pose[index].translation = back * shift;
    }
    return pose;
}

Affine turnAbout(const Vec3& pivot, const Quat& rotation) {
    return Affine(Eigen::Translation3f(pivot - rotation * pivot) * rotation);
}

void moveBranch(const Skeleton& skeleton, int joint, const Affine& change, std::vector<Affine>& moves) {
    for (int other = joint; other < skeleton.size(); ++other)
        if (descendsFrom(skeleton, other, joint)) moves[other] = change * moves[other];
}

std::vector<float> envelope(const std::vector<float>& values, int reach, bool loops) {
    const int count = countOf(values), period = std::max(count - 1, 1);
    const auto near = [&](int index, int step) {
        return loops ? ((index + step) % period + period) % period : std::clamp(index + step, 0, count - 1);
    };
    std::vector<float> peaks = values, smooth(values.size(), 0);
    for (int index = 0; index < count; ++index)
        for (int step = -reach; step <= reach; ++step) peaks[index] = std::max(peaks[index], values[near(index, step)]);
    const auto span = static_cast<float>(reach + 1);
    for (int index = 0; index < count; ++index)
        for (int step = -reach; step <= reach; ++step)
            smooth[index] += peaks[near(index, step)] * (1 + cosine(static_cast<float>(step) / span / 2)) / (2 * span);
    return smooth;
}

bool endsAsItBegan(const Clip& clip) {
    return std::ranges::all_of(clip.tracks, [](const Track& track) {
        return track.keys.front().rotation.angularDistance(track.keys.back().rotation) < radians(2);
    });
}

} // namespace marrow

#include "core/rigging/skin/features.h"

#include "core/rigging/skin/heat.h"
#include "core/rigging/skin/pieces.h"

#include <bit>
#include <numbers>

namespace marrow {
namespace {

/// To within 0.0002, for a positive, normal number. A vertex needs some seventy, and this one inlines.
inline float roughLog(float value) {
    const auto bits = std::bit_cast<std::int32_t>(value);
    const float rest = std::bit_cast<float>((bits & 0x7fffff) | 0x3f800000) - 1;
    return std::numbers::ln2_v<float> * static_cast<float>((bits >> 23) - 127) +
           rest * (0.99745f + rest * (-0.47128f + rest * (0.22569f - rest * 0.05875f)));
}

inline float logRatio(float a, float b) {
    return roughLog(std::clamp(a / b, 0.01f, 100.0f));
}

/// Linear near zero, and never beyond 3.
float squashed(float value) {
    return 3 * value / (2 + std::abs(value));
}

float logHeat(float heat) {
    return 1 + roughLog(heat + 1e-3f) / 3;
}

float flag(bool value) {
    return value ? 1 : 0;
}

} // namespace

Features::Features(const SkinSurface& surface, const Diffusion& blur, const std::vector<Bone>& bones,
                   const Reach& reach)
    : surface_(surface), bones_(bones), reach_(reach), profiles_(bones.size()) {
    heat_ = blur(nearestBones(surface, bones, reach));
    wideHeat_ = blur(heat_, 2);
    pieceHeat_ = pieceMeans(surface, heat_);
    rivals_ = rivalShares(surface, pieceHeat_);
    measureBones();
    relateBones();
    kinships_.resize(countOf(bones), countOf(bones));
    for (int bone = 0; bone < countOf(bones); ++bone)
        for (int other = 0; other < countOf(bones); ++other) kinships_(other, bone) = kinship(bone, other);
}

void Features::measureBones() {
    const float size = surface_.size;
    std::vector<Vec3> offsets(bones_.size(), Vec3::Zero());

    for (int vertex = 0; vertex < surface_.vertexCount(); ++vertex) {
        const Vec3& point = surface_.mesh.positions[vertex];
        totalArea_ += surface_.areas[vertex];
        for (const Candidate& candidate : reach_.of(vertex)) {
            const float area = surface_.areas[vertex] * heat_(vertex, candidate.bone);
            profiles_[candidate.bone].area += area;
            profiles_[candidate.bone].radius += area * candidate.sight.distance;
            offsets[candidate.bone] += area * (point - bones_[candidate.bone].nearestOnShaft(point));
        }
    }
    for (int index = 0; index < countOf(bones_); ++index) {
        const Bone& bone = bones_[index];
        Profile& profile = profiles_[index];
        profile.area += 1e-9f * totalArea_;
        const float radius = profile.radius = std::max(profile.radius / profile.area, 0.002f * size);
        profile.direction = profile.headPlane = profile.tailPlane = (bone.tail - bone.head).normalized();
        profile.traits = {logRatio(bone.length(), radius),
                          logRatio(bone.length(), 0.1f * size),
                          logRatio(radius, 0.05f * size),
                          logRatio(profile.area, 0.02f * totalArea_) / 2,
                          squashed(surface_.volume.distance(bone.head) / radius),
                          squashed(surface_.volume.distance(bone.tail) / radius),
                          squashed(2 * offsets[index].norm() / profile.area / radius),
                          flag(bone.openEnded),
                          flag(bone.parent < 0)};
    }
}

void Features::relateBones() {
    const int bones = countOf(bones_);
    std::vector<int> below(bones, 1), children(bones, 0), nextFree(bones);
    std::vector<float> onward(bones, 0);
    for (int bone = bones - 1; bone >= 0; --bone) {
        const int parent = bones_[bone].parent;
        if (parent < 0) continue;
        below[parent] += below[bone];
        ++children[parent];
        onward[parent] = std::max(onward[parent], onward[bone] + bones_[bone].length());
    }
    int nextTop = 0;
    for (int index = 0; index < bones; ++index) {
        const Bone& bone = bones_[index];
        Profile& profile = profiles_[index];
        int& next = bone.parent < 0 ? nextTop : nextFree[bone.parent];
        profile.first = next;
        next += below[index];
        profile.last = next - 1;
        nextFree[index] = profile.first + 1;

        profile.traits[9] = std::log1p(static_cast<float>(std::min(children[index], 6)));
        profile.traits[10] = squashed(onward[index] / (0.15f * surface_.size));
        if (bone.parent < 0) continue;
        Profile& parent = profiles_[bone.parent];
        const float gap = (bone.head - bones_[bone.parent].tail).norm();
        profile.traits[11] = profile.direction.dot(parent.direction);
        profile.traits[12] = std::log(static_cast<float>(std::min(children[bone.parent], 8)));
        profile.traits[13] = squashed(gap / parent.radius);
        profile.traits[14] = logRatio(profile.radius, parent.radius);
        if (gap < 1e-3f * surface_.size)
            profile.headPlane = parent.tailPlane = (profile.direction + parent.direction).normalized();
    }
}

/// 0 if `other` is the bone's parent; then another ancestor, a child, another descendant, a sibling, and none of them.
int Features::kinship(int bone, int other) const {
    const auto holds = [&](int upper, int lower) {
        return profiles_[upper].first < profiles_[lower].first && profiles_[lower].first <= profiles_[upper].last;
    };
    if (holds(other, bone)) return other == bones_[bone].parent ? 0 : 1;
    if (holds(bone, other)) return bones_[other].parent == bone ? 2 : 3;
    return other != bone && bones_[other].parent == bones_[bone].parent ? 4 : 5;
}

void Features::describe(int vertex, std::span<Row> rows) const {
    const Vec3& point = surface_.mesh.positions[vertex];
    const auto candidates = reach_.of(vertex);
    const int pieceIndex = surface_.pieceOf[vertex];
    const Piece& piece = surface_.pieces[pieceIndex];
    const float size = surface_.size, pieceSize = piece.bounds.sizes().maxCoeff();
    float depth = size, strongestInPiece = 0;
    for (const Candidate& candidate : candidates) {
        depth = std::min(depth, candidate.sight.distance);
        strongestInPiece = std::max(strongestInPiece, pieceHeat_(pieceIndex, candidate.bone));
    }
    const std::array ofVertex{logRatio(depth, 0.05f * size),
                              logRatio(pieceSize, 0.3f * size),
                              flag(piece.closed()),
                              2 * strongestInPiece,
                              2 * rivals_[pieceIndex],
                              2 * piece.area / totalArea_,
                              logRatio(std::sqrt(surface_.areas[vertex]), 0.4f * depth)};

    for (int slot = 0; slot < countOf(candidates); ++slot) {
        const auto& [index, path, sight] = candidates[slot];
        const Bone& bone = bones_[index];
        const Profile& profile = profiles_[index];
        const Vec3 fromHead = point - bone.head, fromTail = point - bone.tail;
        const float along = fromHead.dot(profile.direction), heat = heat_(vertex, index),
                    wide = wideHeat_(vertex, index);
        const float girth = 0.5f * (depth + profile.radius), inPiece = pieceHeat_(pieceIndex, index);
        const std::array ofPair{heat,
                                logHeat(heat),
                                2 * wide,
                                logHeat(wide),
                                2 * inPiece,
                                std::min(inPiece * piece.area / profile.area, 1.0f),
                                logRatio(path, candidates[0].path),
                                logRatio(sight.distance, depth),
                                logRatio((bone.nearestOnShaft(point) - point).norm(), depth),
                                logRatio(fromHead.norm(), depth),
                                logRatio((fromHead - along * profile.direction).norm() + 0.1f * depth, profile.radius),
                                sight.facing,
                                2 * sight.outside,
                                flag(sight.leaves),
                                flag(sight.crosses),
                                squashed(along / girth),
                                squashed(fromTail.dot(profile.direction) / girth),
                                squashed(2 * fromHead.dot(profile.headPlane) / girth),
                                squashed(2 * fromTail.dot(profile.tailPlane) / girth),
                                squashed(2 * along / (bone.length() + 1e-3f * size) - 1),
                                surface_.normals[vertex].dot(profile.direction),
                                logRatio(pieceSize, bone.length() + profile.radius),
                                squashed((piece.bounds.center() - bone.head).dot(profile.direction) / girth)};
        static_assert(ofPair.size() + 5 + ofVertex.size() + decltype(profile.traits){}.size() == firstCalling);
        auto out = std::ranges::copy(ofPair, rows[slot].begin()).out;
        std::array<float, 6> kinHeat{};
        for (const Candidate& other : candidates) kinHeat[kinships_(other.bone, index)] += heat_(vertex, other.bone);
        out = std::copy_n(kinHeat.begin(), 5, out);
        out = std::ranges::copy(ofVertex, out).out;
        std::fill(std::ranges::copy(profile.traits, out).out, rows[slot].end(), 0.0f);
        if (bone.calling != Calling::Unknown) rows[slot][firstCalling + static_cast<int>(bone.calling)] = 2;
    }
}

} // namespace marrow

#pragma once

#include "core/rigging/flesh/body.h"
#include "core/rigging/flesh/lessons.h"

namespace marrow::flesh {

/// A place with all that the lessons say of it.
struct Pupil {
    int place = 0;
    std::vector<Reach> reaches;
    std::vector<Vec3> targets; ///< One for each pose.
    std::vector<Influence> row;

    [[nodiscard]] float reachOf(int joint) const {
        const auto found = std::ranges::find(reaches, joint, &Reach::joint);
        return found == reaches.end() ? 0 : found->share;
    }
};

/// The linear blend that is being fitted to the lessons. It holds on to both arguments.
class Student {
public:
    /// `doubt` is the distance, as a share of the body's size, that a whole unit of weight must gain to be moved.
    /// `kept` says which places keep their weights, and `locked` which joints.
    Student(const Body& taught, const Lessons& given, int slots, float doubt, std::vector<char> kept,
            std::vector<char> locked);

    const Body& body;
    const Lessons& lessons;
    Skeleton skeleton; ///< The body's, and then the helpers.
    /// Some thousands, spread evenly over the skin, by which all is chosen that the whole mesh shares.
    std::vector<Pupil> samples;

    [[nodiscard]] int poseCount() const { return countOf(lessons.poses); }
    [[nodiscard]] float doubt() const { return doubt_; } ///< Squared, and summed over the poses.
    /// One for each pose.
    [[nodiscard]] const std::vector<Affine>& movesOf(int joint) const { return moves_[joint]; }
    /// What a helper of `parent` with this rule would do in each pose.
    [[nodiscard]] std::vector<Affine> movesOf(int parent, const HelperRule& rule) const;
    int addHelper(int parent, const HelperRule& rule); ///< Returns the new joint.
    void setRule(int helper, const HelperRule& rule);

    [[nodiscard]] Pupil pupilAt(int place) const; ///< With fitted weights.
    void fitRow(Pupil& pupil) const;
    /// Where the pupil's weights put it in each pose.
    [[nodiscard]] std::vector<Vec3> blended(const Pupil& pupil) const;
    /// What it would need added before blending, in each pose.
    [[nodiscard]] std::vector<Vec3> lacks(const Pupil& pupil) const;

private:
    std::vector<std::vector<Affine>> moves_;
    int slots_;
    float doubt_;
    std::vector<char> kept_, locked_;
};

} // namespace marrow::flesh

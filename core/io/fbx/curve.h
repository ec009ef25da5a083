#pragma once

#include "core/io/fbx/records.h"

namespace marrow::io::fbx {

/// How a file writes its curves.
struct CurveFormat {
    double ticksPerSecond = 1;
    bool floatsAsBits = false; ///< From FBX 7.2, a text file gives the numbers of a key's attributes by their bits.
};

/// Where curves are sampled. Times are in seconds.
struct Sampling {
    double start = 0, stop = 0; ///< Equal if the file does not say, and then no curve is extrapolated.
    double frame = 1.0 / 30;

    /// Adds the frames that lie between two moments: all of them, or evenly spread ones if there are over `most`.
    void addFrames(std::vector<double>& moments, double from, double to, double most) const;
};

/// One animated number, played as Autodesk's SDK plays it.
class Curve {
public:
    Curve(const Record& record, const CurveFormat& format);

    [[nodiscard]] bool isEmpty() const { return keys_.empty(); }
    [[nodiscard]] bool changes() const { return range_ > 0; }
    [[nodiscard]] float at(double time) const;

    /// Adds the moments at which linear keys reproduce the curve. An angle needs frames even where it is linear.
    void addMoments(std::vector<double>& moments, const Sampling& sampling, bool isAngle) const;
    /// About how many that would be, without taking memory for them.
    [[nodiscard]] double momentCount(const Sampling& sampling, bool isAngle) const;

    enum class Blend { Hold, HoldNext, Linear, Cubic };

    /// A key, and the way from it to the next.
    struct Key {
        double time = 0;
        float value = 0;
        Blend blend = Blend::Linear;
        float startSlope = 0, endSlope = 0;                 ///< In units a second.
        float startWeight = 1.0f / 3, endWeight = 1.0f / 3; ///< How far the handles reach, as shares of the way.
    };

private:
    /// What happens before the first key or after the last.
    struct Extension {
        char kind = 'C';    ///< FBX's letters: Constant, Keep slope, Repeat, Mirror, or Add up the repeats.
        double repeats = 0; ///< May be infinite.
    };

    static Extension extensionOf(const Record& record);
    [[nodiscard]] float within(double time) const;
    [[nodiscard]] float beyond(double time, bool after) const;
    [[nodiscard]] bool bends(size_t key, const Sampling& sampling, bool isAngle) const;
    [[nodiscard]] double repeatsSeen(const Sampling& sampling, bool after) const;
    void refine(std::vector<double>& moments, double from, double to, int halvings) const;

    std::vector<Key> keys_;
    Extension before_, after_;
    float range_ = 0; ///< Of the values and of the handles.
};

} // namespace marrow::io::fbx

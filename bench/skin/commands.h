#pragma once

#include "bench/skin/characters.h"

namespace marrow {

/// Marrow and Blender's bone heat against the artists' weights. Blender's results are kept in `work`, and reused.
int measureAccuracy(const Path& data, const Path& work, Split split);

/// Poses each validation character with its artist's weights, and fits weights to those poses as examples.
int measureRecovery(const Path& data);

/// Binds every character to its own skeleton by every method, and counts broken weights and seams that could part.
int checkSoundness(const Path& folder);

/// Times binding on one character, at 20,000 and at 2 million triangles.
int measureSpeed(const Path& data);

} // namespace marrow

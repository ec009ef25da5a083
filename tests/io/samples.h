#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/model/rig.h"

#include <QTemporaryDir>

namespace marrow {

/// A 1.75 m humanoid with all that a file can hold. Its body is textured, has two UV sets and a morph target, and up to
/// `influences` weights a vertex. Its hat is a cube of quads with seams, colours and two materials. Its clip "swing"
/// turns, moves and morphs it with few keys far apart.
[[nodiscard]] Rig dressedHumanoid(int influences = 4);

[[nodiscard]] std::string checkerPng(int side = 8);

/// Every vertex as `clip` has it at `seconds`, with its morph targets.
[[nodiscard]] std::vector<Vec3> verticesAt(const Rig& rig, const Clip& clip, float seconds);

/// A folder that goes when the test ends.
class Folder {
public:
    [[nodiscard]] Path operator/(const std::string& name) const { return Path(folder_.path().toStdString()) / name; }
    /// Writes a file, and any folders above it.
    Path put(const std::string& name, std::string_view bytes) const;

private:
    QTemporaryDir folder_;
};

/// Collects warnings, a line each.
struct Warnings {
    std::string text;
    Progress progress{{.warned = [this](const Message& warning) { text += warning.text() + "\n"; }}};

    [[nodiscard]] bool mention(std::string_view words) const { return text.find(words) != std::string::npos; }
};

} // namespace marrow

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marrow {

enum class PartKind {
    Flesh, ///< Bends with the skeleton: skin, and the clothes that cling to it.
    Rigid, ///< Follows one joint: a weapon, a plate, a hat, teeth.
    Soft,  ///< Hangs from the body, and is never cut: hair, a skirt, a cape, a tail, wings.
    Still, ///< Does not move: a base, debris, a second figure.
};

/// Places on the surface that move in one way. They need not touch.
struct Part {
    PartKind kind = PartKind::Flesh;
    /// For flesh, the role of its limb's first joint ("upperarm_l", "thigh_r"). Empty for the trunk, neck and head.
    std::string limb;
    /// The name of the joint that a rigid part follows, or that a soft one hangs from. Empty until binding chooses it.
    std::string joint;
    /// What it is, where that is known: "held", "plate" or "worn" if rigid; "hair", "skirt", "cape", "tail" or "wing".
    std::string role;
    bool byUser = false; ///< Tagged by the user, so no automatic step changes it.
    bool hidden = false; ///< Only from the editor's view.

    bool operator==(const Part&) const = default;
};

/// Where two parts that were one surface were cut apart.
struct Cut {
    std::array<int, 2> parts{};           ///< Into Parts::list.
    std::vector<std::array<int, 2>> line; ///< Its edges, between scene vertices, so it follows any pose.
    std::vector<int> lids;                ///< The scene vertices of the faces that close its two sides.
    bool byUser = false;

    bool operator==(const Cut&) const = default;
};

/// What each place on a Scene's surface is.
struct Parts {
    std::vector<Part> list;
    std::vector<std::uint16_t> ofVertex; ///< Into `list`, one per scene vertex.
    std::vector<Cut> cuts;

    [[nodiscard]] const Part& of(int vertex) const { return list[ofVertex[vertex]]; }

    bool operator==(const Parts&) const = default;
};

/// "flesh", "rigid", "soft" or "still", as in files, reports and options.
[[nodiscard]] std::string_view nameOf(PartKind kind);
[[nodiscard]] std::optional<PartKind> partKindNamed(std::string_view name);

/// How many vertices each of the parts has.
[[nodiscard]] std::vector<int> vertexCounts(const Parts& parts);

/// With `vertices` given to a new part, and without the parts that this leaves with no vertex and no cut.
[[nodiscard]] Parts retagged(Parts parts, std::span<const int> vertices, const Part& part);

/// The first broken invariant, or an empty string.
[[nodiscard]] std::string firstFlaw(const Parts& parts, int vertexCount);

} // namespace marrow

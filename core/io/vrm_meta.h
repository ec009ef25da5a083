#pragma once

#include <optional>
#include <string>
#include <vector>

namespace marrow {

struct Scene;

/// The name and licence terms of a VRM 1.0 avatar, with the specification's own values. What is empty is left to the
/// model's file.
struct VrmMeta {
    std::string name;
    std::vector<std::string> authors;
    std::string version, copyrightInformation, contactInformation, otherLicenseUrl;
    std::string avatarPermission; ///< "onlyAuthor", "onlySeparatelyLicensedPerson" or "everyone".
    std::string commercialUsage;  ///< "personalNonProfit", "personalProfit" or "corporation".
    std::string creditNotation;   ///< "required" or "unnecessary".
    std::string modification;     ///< "prohibited", "allowModification" or "allowModificationRedistribution".
    std::optional<bool> allowRedistribution;

    bool operator==(const VrmMeta&) const = default;
};

/// Whether the scene came from a VRM, and so has terms of its own.
[[nodiscard]] bool isAvatar(const Scene& scene);

/// The nodes that a VRM's springs and constraints move.
[[nodiscard]] std::vector<int> drivenNodes(const Scene& scene);

/// `given`, filled in from the scene's own terms or credit, and then with the strictest terms. The name and the authors
/// may stay empty.
[[nodiscard]] VrmMeta completed(VrmMeta given, const Scene& scene);

/// With an avatar's name, authors and terms in its credit, for a format that holds no VRM data.
[[nodiscard]] Scene withAvatarCredited(Scene scene, const VrmMeta& given);

} // namespace marrow

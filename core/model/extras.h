#pragma once

#include <string>

namespace marrow {

/// What a file says of one of its objects and Marrow carries through unread. Each is JSON, or empty.
struct Extras {
    std::string properties; ///< Custom properties: glTF's `extras`, or an object of FBX's user properties by name.
    std::string gltf;       ///< glTF's `extensions` object. A member called "node" is an index into Asset::nodes.
    std::string fbx;        ///< Whatever only the FBX reader and writer understand, such as the properties' types.

    bool operator==(const Extras&) const = default;
};

} // namespace marrow

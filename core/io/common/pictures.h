#pragma once

#include "core/io/common/budget.h"
#include "core/model/image.h"

#include <deque>
#include <functional>
#include <map>

namespace marrow::io {

/// For a material of a format in which a map replaces its number: makes the factors of its roughness and metal maps 1,
/// where their pictures were found, and drops an ambient map that only repeats the colour.
void settleMaps(Material& material, const std::vector<Image>& images);

/// FBX and MTL have one slot for a bump map, which programs fill with heights or with normals. Readers put it in
/// `heightMap`, and this moves those that are not grey to `normalMap`.
void tellHeightsFromNormals(std::vector<Material>& materials, const std::vector<Image>& images, Budget& budget);

/// A scene's pictures, followed by those that are made from them so that a format can hold its materials. Each is made
/// once. A map whose picture is missing or cannot be decoded is left as it is.
class Pictures {
public:
    explicit Pictures(const std::vector<Image>& given) : given_(given) {}

    [[nodiscard]] const Image& operator[](int image) const;

    /// With roughness and metal in one map, opacity in the colour's alpha, and normals in place of heights.
    [[nodiscard]] Material forGltf(Material material);

    /// With roughness and metal in grey maps, normals beside heights, no factor on a map (FBX's replace their
    /// numbers), and no picture of a type that only browsers read.
    [[nodiscard]] Material forFbx(Material material);

    /// How many maps kept their tint as a factor, because too many pixels had been tinted already.
    [[nodiscard]] int untinted() const { return untinted_; }

private:
    /// The picture that `change` makes of `image`, or -1. `recipe` tells apart all that are made from one.
    int made(int image, const std::string& recipe, const std::string& ending,
             const std::function<bool(Pixels&)>& change);
    const Pixels* decoded(int image);

    bool extract(Texture& map, int channel, float factor, bool inverted, const std::string& ending);
    bool tint(Texture& map, const Vec4& factors);
    void addNormals(Material& material);
    void packRoughnessAndMetal(Material& material);
    void unpackRoughnessAndMetal(Material& material);
    void mergeOpacity(Material& material);

    const std::vector<Image>& given_;
    std::deque<Image> made_;
    std::map<std::pair<int, std::string>, int> recipes_;
    std::pair<int, Pixels> lastDecoded_{-1, {}};
    size_t tintedPixels_ = 0;
    int untinted_ = 0;
};

} // namespace marrow::io

#pragma once

#include "core/base/math.h"

#include <array>
#include <string>
#include <vector>

namespace marrow {

/// An entry of a Properties70 record. Here and in TextFbx, ' stands for ".
[[nodiscard]] std::string fbxProperty(const std::string& name, const std::string& type, const std::string& values,
                                      const std::string& flags = "A");

/// Builds a text FBX in centimetres, with one stack, "Take", of 4 seconds. Objects are known by their ids.
class TextFbx {
public:
    struct Key {
        double seconds = 0;
        float value = 0;
        int flags = 4;               ///< Linear.
        std::array<float, 3> data{}; ///< The third counts only for TCB.
        std::array<float, 2> weights{1 / 3.0f, 1 / 3.0f};
    };

    std::string header = "Creator: 'FBX SDK'", settings;

    int add(const std::string& type, const std::string& name, const std::string& subtype,
            const std::string& properties = {}, const std::string& body = {});
    void connect(int child, int parent, const std::string& property = {});

    int node(const std::string& name, const std::string& kind, const std::string& properties = {}, int parent = 0);
    /// A node whose mesh has the corners (0, 0, 0), (100, 0, 0) and (0, 100, 0). Its geometry has the next id.
    int triangle(const std::string& name, const std::string& properties = {}, int parent = 0,
                 const std::string& layers = {});
    void texture(int material, const std::string& property, const std::string& file);

    int layer(const std::string& properties = {});
    int curve(const std::vector<Key>& keys, const std::string& body = {});
    /// `curves` has one id or three, with 0 for a number that has none.
    void animate(int layer, int owner, const std::string& property, const std::vector<int>& curves);

    [[nodiscard]] std::string text() const;

private:
    std::string objects_, connections_;
    int lastId_ = 10, stack_ = 0;
};

} // namespace marrow

#pragma once

#include "core/io/common/model.h"
#include "core/io/fbx/curve.h"

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

namespace marrow::io::fbx {

/// An entry of the Objects section, with its connections in the file's order.
struct Object {
    struct Link {
        const Object* object;
        std::string_view property;
    };

    const Record& record;
    const Record& defaults; ///< The Properties70 of its type's template.
    std::vector<Link> children, parents;

    /// An empty `subtype` stands for any.
    [[nodiscard]] bool is(std::string_view type, std::string_view subtype = {}) const;
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::vector<const Object*> childrenOf(std::string_view type, std::string_view subtype = {}) const;

    [[nodiscard]] const Record& property(std::string_view name) const; ///< Its values start at index 4.
    [[nodiscard]] float number(std::string_view name, float otherwise = 0) const;
    [[nodiscard]] int choice(std::string_view name, int otherwise = 0) const;
    [[nodiscard]] Vec3 vector(std::string_view name, float otherwise = 0) const;
};

class Objects {
public:
    explicit Objects(const Record& root);

    [[nodiscard]] std::vector<const Object*> ofType(std::string_view type, std::string_view subtype = {}) const;
    [[nodiscard]] const Object* withId(std::int64_t id) const;

private:
    std::deque<Object> all_;
    std::unordered_map<std::int64_t, Object*> byId_;
};

/// A Model in the making, and where each object went in it.
struct Reading {
    Source& source;
    const Objects& objects;
    Model model;
    CurveFormat curveFormat;
    float metres = 0.01f;     ///< In one of the file's units.
    bool isAsBlender = false; ///< Blender or Marrow wrote it. They give some properties another meaning than Autodesk.
    std::map<const Object*, int> nodeOf, materialOf;
    std::multimap<const Object*, std::pair<int, int>> targetsOf; ///< From a blend shape channel to parts and targets.
    std::set<std::string> unread;                                ///< As Asset::unread.
};

void readMaterials(Reading& reading);
/// Charges the budget with one use of a geometry, by the lengths of its arrays.
void chargePart(Reading& reading, const Object& geometry);
void readPart(Reading& reading, const Object& node, const Object& geometry);
/// `points` is how many vertices the part had before its seams were split.
void readSkin(Reading& reading, const Object& deformer, size_t points, Part& part);
void readMorphTargets(Reading& reading, const Object& geometry, Mesh& mesh);

[[nodiscard]] Affine readMatrix(const Record& record);

template <class T>
[[nodiscard]] std::vector<T> vectorsOf(const Record& record) {
    const auto numbers = record.array<float>();
    std::vector<T> vectors(numbers.size() / T::SizeAtCompileTime);
    if (!vectors.empty()) std::copy_n(numbers.begin(), vectors.size() * T::SizeAtCompileTime, vectors[0].data());
    return vectors;
}

} // namespace marrow::io::fbx

#pragma once

#include "core/io/common/model.h"
#include "core/io/fbx/records.h"

#include <deque>
#include <map>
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

/// The settings from which FBX builds a node's local transform.
class NodeTransform {
public:
    explicit NodeTransform(const Object& model);

    std::array<Vec3, 3> rest; ///< Lcl Translation, Lcl Rotation and Lcl Scaling.

    [[nodiscard]] Affine matrix(const std::array<Vec3, 3>& values) const;

private:
    Quat before_ = Quat::Identity(), after_ = Quat::Identity();
    Vec3 rotationOffset_, rotationPivot_, scalingOffset_, scalingPivot_, undoneScale_{1, 1, 1};
    int order_ = 0;
};

inline constexpr std::array<std::string_view, 3> transformProperties{"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};

/// A Model in the making, and where each object went in it.
struct Reading {
    Source& source;
    const Objects& objects;
    Model model;
    std::map<const Object*, int> nodeOf, materialOf;
    std::multimap<const Object*, std::pair<int, int>> targetsOf; ///< From a blend shape channel to parts and targets.
};

void readMaterials(Reading& reading);
void readPart(Reading& reading, const Object& node, const Object& geometry);
void readClips(Reading& reading);

[[nodiscard]] Affine readMatrix(const Record& record);

} // namespace marrow::io::fbx

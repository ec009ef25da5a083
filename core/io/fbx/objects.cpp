#include "core/io/fbx/objects.h"

namespace marrow::io::fbx {

bool Object::is(std::string_view type, std::string_view subtype) const {
    return record.name == type && (subtype.empty() || record.text(2) == subtype);
}

std::string Object::name() const {
    const std::string full = record.unescapedText(1);
    if (const size_t end = full.find('\0'); end != std::string::npos) return full.substr(0, end);
    const size_t family = full.find("::");
    return family == std::string::npos ? full : full.substr(family + 2);
}

std::vector<const Object*> Object::childrenOf(std::string_view type, std::string_view subtype) const {
    std::vector<const Object*> found;
    for (const Link& link : children)
        if (link.object->is(type, subtype)) found.push_back(link.object);
    return found;
}

const Record& Object::property(std::string_view name) const {
    static const Record none;
    for (const Record* properties : {&record["Properties70"], &defaults})
        for (const Record& entry : properties->children)
            if (entry.text() == name && entry.values.size() > 4) return entry;
    return none;
}

float Object::number(std::string_view name, float otherwise) const {
    const Record& entry = property(name);
    return entry ? static_cast<float>(entry.number(4)) : otherwise;
}

int Object::choice(std::string_view name, int otherwise) const {
    const Record& entry = property(name);
    return entry ? static_cast<int>(entry.integer(4)) : otherwise;
}

Vec3 Object::vector(std::string_view name, float otherwise) const {
    const Record& entry = property(name);
    if (!entry) return Vec3::Constant(otherwise);
    return Eigen::Vector3d(entry.number(4), entry.number(5), entry.number(6)).cast<float>();
}

Objects::Objects(const Record& root) {
    static const Record none;
    std::map<std::string_view, const Record*> templates;
    for (const Record& type : root["Definitions"].children)
        templates[type.text()] = &type["PropertyTemplate"]["Properties70"];
    for (const Record& record : root["Objects"].children) {
        const auto defaults = templates.find(record.name);
        all_.push_back({record, defaults == templates.end() ? none : *defaults->second});
        if (record.integer() != 0) byId_.try_emplace(record.integer(), &all_.back());
    }
    for (const Record& connection : root["Connections"].children) {
        const auto child = byId_.find(connection.integer(1)), parent = byId_.find(connection.integer(2));
        if (child == byId_.end() || parent == byId_.end() || connection.text().starts_with('P')) continue;
        parent->second->children.push_back({child->second, connection.text(3)});
        child->second->parents.push_back({parent->second, connection.text(3)});
    }
}

std::vector<const Object*> Objects::ofType(std::string_view type, std::string_view subtype) const {
    std::vector<const Object*> found;
    for (const Object& object : all_)
        if (object.is(type, subtype)) found.push_back(&object);
    return found;
}

const Object* Objects::withId(std::int64_t id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : found->second;
}

Affine readMatrix(const Record& record) {
    const auto numbers = record.array<float>();
    Affine matrix = Affine::Identity();
    if (numbers.size() == 16) std::ranges::copy(numbers, matrix.data());
    matrix.makeAffine();
    return matrix;
}

} // namespace marrow::io::fbx

#pragma once

#include "core/io/common/bytes.h"
#include "core/io/fbx/conventions.h"
#include "core/io/writers.h"

#include <map>

namespace marrow::io::fbx {

using Id = std::int64_t;

/// The records of a binary FBX 7.4 file, written in order, and the objects and connections among them.
class Writer {
public:
    struct Raw {
        std::string_view bytes;
    };
    using Value = std::variant<bool, int, Id, double, std::string_view, Raw>;
    using Values = std::initializer_list<Value>;
    using Body = std::function<void()>;

    explicit Writer(size_t expectedSize);

    /// `body` writes the records nested in this one.
    void record(std::string_view name, Values values, const Body& body = {});

    /// A record that holds one array of float, double, int or Id. `fill` is given a function that appends a number,
    /// and must call it `count` times.
    template <class T, class Fill>
    void array(std::string_view name, size_t count, const Fill& fill) {
        constexpr bool wide = sizeof(T) == 8;
        char* at = beginArray(name, std::is_integral_v<T> ? (wide ? 'l' : 'i') : (wide ? 'd' : 'f'), count, sizeof(T));
        fill([&at](T value) {
            std::memcpy(at, &value, sizeof value);
            at += sizeof value;
        });
    }

    template <class T, class Container>
    void array(std::string_view name, const Container& values) {
        array<T>(name, values.size(), [&](const auto& put) {
            for (const auto value : values) put(value);
        });
    }

    /// An entry of a Properties70 record. `flags` is "A" for one that can be animated.
    void property(std::string_view name, std::string_view type, std::string_view flags, Values values);
    void property(std::string_view name, std::string_view type, std::string_view flags, const Vec3& value);

    /// A record of the Objects section. `family` is the class that FBX appends to the object's name.
    Id object(const std::string& type, const std::string& name, std::string_view family, std::string_view subtype,
              const Body& body);
    void connect(Id child, Id parent, const std::string& property = {});

    void writeDefinitions(); ///< Before the objects; their counts are filled in at the end.
    void writeConnections();
    [[nodiscard]] std::string finish();

private:
    struct Connection {
        Id child, parent;
        std::string property;
    };

    size_t begin(std::string_view name, std::span<const Value> values);
    void end(size_t start);
    char* beginArray(std::string_view name, char type, size_t count, size_t size);

    std::string bytes_;
    std::vector<Connection> connections_;
    std::map<std::string, int> counts_;
    std::map<std::string, size_t> countOffsets_;
    Id lastId_ = 1'000'000;
};

/// What the parts of the file need to know of one another.
struct Written {
    double scale = 100; ///< File units per metre.
    std::vector<Id> joints, materials;
    std::vector<std::vector<Id>> morphChannels; ///< By mesh and target.
};

[[nodiscard]] std::vector<Id> writeMaterials(Writer& out, const Export& job);
/// Returns the mesh's node, and appends its morph channels to `written`.
Id writeMesh(Writer& out, const Rig& rig, const Mesh& mesh, int firstVertex, Written& written);
void writeClips(Writer& out, const Rig& rig, const Written& written);

void writeMatrix(Writer& out, std::string_view name, const Affine& matrix, double scale);
[[nodiscard]] Id ticksOf(float seconds);
[[nodiscard]] std::string uvSetName(int set);

} // namespace marrow::io::fbx

#pragma once

#include "core/io/common/bytes.h"
#include "core/io/common/model.h"
#include "core/io/common/tree.h"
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
    struct Single {
        float number;
    };
    using Value = std::variant<bool, int, Id, double, std::string_view, Raw, Single>;
    using Values = std::initializer_list<Value>;
    using Body = std::function<void()>;

    explicit Writer(size_t expectedSize);

    /// `body` writes the records nested in this one.
    void record(std::string_view name, Values values, const Body& body = {});
    void record(std::string_view name, const std::vector<Value>& values) { end(begin(name, values)); }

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
    double frameRate = 30;
    Tree tree;
    std::vector<Id> nodes; ///< By branch.
    std::vector<Id> materials;
    std::vector<std::vector<Id>> morphChannels; ///< By mesh and target.
    bool hasSkin = false;
};

struct ControlPoints;

void writeNodes(Writer& out, const Rig& rig, Written& written);
[[nodiscard]] std::vector<Id> writeMaterials(Writer& out, const Export& job);
void writeMeshes(Writer& out, const Rig& rig, Written& written, const Progress& progress);
Id writeSkin(Writer& out, const Rig& rig, const ControlPoints& points, int firstVertex, Written& written);
/// Returns each target's channel.
std::vector<Id> writeMorphTargets(Writer& out, const Mesh& mesh, const ControlPoints& points, Id geometry,
                                  double scale);
void writeClips(Writer& out, const Rig& rig, const Written& written);

/// The asset's own rate. Without one: 30, or 60 if keys come that often, or a higher one if all clips end on its
/// frames.
[[nodiscard]] double frameRateOf(const Rig& rig);
/// The first frame that is not before the clip's end, in ticks. Unreal refuses a clip that ends between two.
[[nodiscard]] Id endOf(const Clip& clip, double frameRate);

void writeMatrix(Writer& out, std::string_view name, const Affine& matrix, double scale);
[[nodiscard]] Id ticksOf(float seconds);
/// Readers find a set by its name, so each gets one of its own.
[[nodiscard]] std::vector<std::string> setNames(std::vector<std::string> given, size_t count, const std::string& stem);

} // namespace marrow::io::fbx

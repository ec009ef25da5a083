#include "core/io/project/codec.h"

#include "core/io/common/bytes.h"
#include "core/model/asset.h"
#include "core/model/face_record.h"
#include "core/model/helpers.h"
#include "core/model/morph.h"
#include "core/model/parts.h"
#include "core/model/springs.h"
#include "core/model/tissue.h"

#include <zlib.h>

namespace marrow {
namespace io {
namespace {

constexpr std::string_view signature = "\x89Marrow\r\n\x1a\n\x01";
constexpr std::uint32_t version = 2;
constexpr std::string_view extraPrefix = "extra:";

/// Types whose bytes are their value, without padding.
template <class T>
concept Plain =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3> ||
    std::is_same_v<T, Vec4> || std::is_same_v<T, Quat> || std::is_same_v<T, Eigen::Matrix4f> ||
    std::is_same_v<T, Affine> || std::is_same_v<T, Influence> || std::is_same_v<T, std::array<int, 2>>;

template <class T, class Wanted>
concept Is = std::is_same_v<std::remove_const_t<T>, Wanted>;

// Each type's stored fields, in order, for both directions. A change to one of these lists needs a new version; new
// data can instead go into a new chunk.
void fields(auto& visit, Is<Extras> auto& it) {
    visit(it.properties, it.gltf, it.fbx);
}
void fields(auto& visit, Is<Image> auto& it) {
    visit(it.name, it.mimeType, it.bytes);
}
void fields(auto& visit, Is<Texture> auto& it) {
    visit(it.image, it.uvSet, it.wrapU, it.wrapV, it.pixelated, it.scale, it.rotation, it.offset);
}
void fields(auto& visit, Is<Material> auto& it) {
    visit(it.name, it.baseColour, it.emission, it.metallic, it.roughness, it.alphaMode, it.alphaCutoff, it.doubleSided,
          it.baseColourMap, it.normalMap, it.metallicRoughnessMap, it.occlusionMap, it.emissionMap, it.specularMap,
          it.opacityMap, it.normalStrength, it.occlusionStrength, it.gltfExtensions, it.extensionMaps);
    if (visit.version >= 2)
        visit(it.roughnessMap, it.metallicMap, it.roughnessMapIsGloss, it.heightMap, it.heightStrength, it.extras);
}
void fields(auto& visit, Is<Offsets> auto& it) {
    visit(it.vertices, it.positions, it.normals, it.tangents);
}
void fields(auto& visit, Is<InBetween> auto& it) {
    visit(it.name, it.offsets, it.fullAt);
}
void fields(auto& visit, Is<MorphTarget> auto& it) {
    visit(it.name, it.offsets, it.weight);
    if (visit.version >= 2) visit(it.fullAt, it.inBetweens);
}
void fields(auto& visit, Is<Attribute> auto& it) {
    visit(it.name, it.width, it.values, it.whole);
}
void fields(auto& visit, Is<VariantMaterial> auto& it) {
    visit(it.variant, it.material, it.replacement);
}
void fields(auto& visit, Is<Mesh> auto& it) {
    visit(it.name, it.positions, it.normals, it.colours, it.uvSets, it.corners, it.faceEnds, it.faceMaterials,
          it.morphTargets, it.splitFrom);
    if (visit.version >= 2)
        visit(it.tangents, it.moreColours, it.uvSetNames, it.colourSetNames, it.attributes, it.variants, it.node,
              it.geometryName, it.instanceOf, it.rigid, it.hidden, it.extras);
}
void fields(auto& visit, Is<SceneCamera> auto& it) {
    visit(it.name, it.orthographic, it.height, it.aspect, it.nearest, it.farthest, it.extras);
}
void fields(auto& visit, Is<SceneLight> auto& it) {
    visit(it.name, it.kind, it.colour, it.intensity, it.range, it.innerCone, it.outerCone, it.extras);
}
void fields(auto& visit, Is<NodeTraits> auto& it) {
    visit(it.visible, it.camera, it.light, it.lodOf, it.lodLevel, it.lodDistance, it.isLodGroup, it.extras);
}
void fields(auto& visit, Is<SceneNode> auto& it) {
    visit(it.name, it.parent, it.frame, it.joint, it.isBone, it.traits);
}
void fields(auto& visit, Is<NodeSet> auto& it) {
    visit(it.name, it.roots, it.extras);
}
void fields(auto& visit, Is<Asset> auto& it) {
    visit(it.nodes, it.cameras, it.lights, it.scenes, it.variants, it.copyright, it.about, it.extras, it.frameRate,
          it.fbxUnit, it.scale, it.unread);
}
void fields(auto& visit, Is<Scene> auto& it) {
    visit(it.meshes, it.materials, it.images);
    if (visit.version >= 2) visit(it.asset);
}
void fields(auto& visit, Is<Joint> auto& it) {
    visit(it.name, it.parent, it.position, it.orientation, it.kind, it.role, it.confidence, it.pinned);
    if (visit.version >= 2) visit(it.origin);
}
void fields(auto& visit, Is<Weights> auto& it) {
    visit(it.slots, it.influences);
}
void fields(auto& visit, Is<JointPose> auto& it) {
    visit(it.rotation, it.translation, it.scale);
}
void fields(auto& visit, Is<Track> auto& it) {
    visit(it.joint, it.times, it.keys);
}
void fields(auto& visit, Is<MorphTrack> auto& it) {
    visit(it.mesh, it.target, it.times, it.weights);
}
void fields(auto& visit, Is<ValueTrack> auto& it) {
    visit(it.node, it.property, it.times, it.values, it.stepped);
}
void fields(auto& visit, Is<Clip> auto& it) {
    visit(it.name, it.tracks, it.morphTracks);
    if (visit.version >= 2) visit(it.nodeTracks, it.valueTracks, it.extras);
}
void fields(auto& visit, Is<std::pair<std::string, Quat>> auto& it) {
    visit(it.first, it.second);
}
void fields(auto& visit, Is<Corrective> auto& it) {
    visit(it.morphTarget, it.pose);
}
void fields(auto& visit, Is<HelperRule> auto& it) {
    visit(it.hold, it.response);
}
void fields(auto& visit, Is<Envelope> auto& it) {
    visit(it.joints, it.weights, it.placement);
}
void fields(auto& visit, Is<FleshOptions> auto& it) {
    visit(it.muscle, it.helpers, it.correctives, it.enveloping);
}
void fields(auto& visit, Is<Tissue> auto& it) {
    visit(it.options, it.simulated, it.brushed, it.fitted, it.plain, it.envelope);
}
void fields(auto& visit, Is<Fabric> auto& it) {
    visit(it.kind, it.stiffness, it.drag, it.gravity);
}
void fields(auto& visit, Is<SwingSettings> auto& it) {
    visit(it.fabrics);
}
void fields(auto& visit, Is<marrow::Part> auto& it) {
    visit(it.kind, it.limb, it.joint, it.role, it.byUser, it.hidden);
}
void fields(auto& visit, Is<Cut> auto& it) {
    visit(it.parts, it.line, it.lids, it.byUser);
}
void fields(auto& visit, Is<Parts> auto& it) {
    visit(it.list, it.ofVertex, it.cuts);
}
void fields(auto& visit, Is<FaceIncision> auto& it) {
    visit(it.mesh, it.verticesBefore, it.verticesAfter, it.facesAdded, it.facesAfter, it.corners, it.faceEnds,
          it.faceMaterials);
}
void fields(auto& visit, Is<FaceRecord> auto& it) {
    visit(it.landmarks, it.eyes, it.mouth, it.shapes, it.joints, it.innerMouth, it.incisions);
}

/// The rig's chunks. One that a file lacks keeps its default, and one that is not listed here is passed over.
void chunks(const auto& chunk, Is<Rig> auto& rig) {
    chunk("scene", rig.scene);
    chunk("skeleton", rig.skeleton.joints);
    chunk("weights", rig.weights);
    chunk("clips", rig.clips);
    chunk("kind", rig.kind);
    chunk("placement", rig.placement);
    chunk("painted", rig.painted);
    chunk("locked", rig.lockedJoints);
    chunk("correctives", rig.correctives);
    chunk("parts", rig.parts);
    chunk("face", rig.face);
    chunk("tissue", rig.tissue);
    chunk("swing", rig.swing);
    std::vector<std::shared_ptr<const HelperRule>> rules; // A chunk of their own, which a file may lack.
    if constexpr (std::is_const_v<std::remove_reference_t<decltype(rig)>>) {
        for (const Joint& joint : rig.skeleton.joints) rules.push_back(joint.helper);
        chunk("helpers", rules);
    } else {
        chunk("helpers", rules);
        for (int joint = 0; joint < std::min(countOf(rules), rig.skeleton.size()); ++joint)
            rig.skeleton.joints[joint].helper = rules[joint];
    }
}

constexpr int lastOf(bool) {
    return 1;
}
constexpr int lastOf(Wrap) {
    return static_cast<int>(Wrap::Mirror);
}
constexpr int lastOf(AlphaMode) {
    return static_cast<int>(AlphaMode::Blend);
}
constexpr int lastOf(LightKind) {
    return static_cast<int>(LightKind::Directional);
}
constexpr int lastOf(PartKind) {
    return static_cast<int>(PartKind::Still);
}
constexpr int lastOf(JointKind) {
    return static_cast<int>(JointKind::Twist);
}
constexpr int lastOf(BodyKind) {
    return static_cast<int>(BodyKind::Creature);
}

template <class T>
concept Choice = std::is_enum_v<T> || std::is_same_v<T, bool>;
template <class T>
concept Sequence = requires(T items) {
    items.resize(0);
};
template <class T>
concept Pointer = requires {
    typename T::element_type;
};

/// Appends values to `bytes`, or with none only adds up their size.
struct Encoder {
    static constexpr std::uint32_t version = io::version;
    std::string* bytes = nullptr;
    size_t size = 0;

    void operator()(const auto&... values) { (put(values), ...); }

    void raw(std::string_view more) {
        size += more.size();
        if (bytes) *bytes += more;
    }

    template <class T>
    void put(const T& value) {
        if constexpr (Plain<T>) {
            raw(bytesOf(std::span(&value, 1)));
        } else if constexpr (Choice<T>) {
            put(static_cast<std::uint8_t>(value));
        } else if constexpr (Pointer<T>) {
            put(value != nullptr);
            if (value) put(*value);
        } else if constexpr (Sequence<T>) {
            put(static_cast<std::uint64_t>(value.size()));
            if constexpr (Plain<typename T::value_type>)
                raw(bytesOf(value));
            else
                for (const auto& item : value) put(item);
        } else {
            fields(*this, value);
        }
    }
};

struct Decoder {
    ByteReader reader;
    std::uint32_t version;

    void operator()(auto&... values) { (get(values), ...); }

    /// Version 1 has offsets for every vertex.
    void get(Offsets& offsets) {
        if (version >= 2) return fields(*this, offsets);
        std::vector<Vec3> positions, normals;
        (*this)(positions, normals);
        if (!normals.empty() && normals.size() != positions.size()) refuseDamaged("morph target");
        offsets = sparseOffsets(positions, normals);
    }

    template <class T>
    void get(T& value) {
        if constexpr (Plain<T>) {
            value = reader.read<T>();
        } else if constexpr (Choice<T>) {
            const auto code = reader.read<std::uint8_t>();
            if (code > lastOf(T{})) refuseIndex();
            value = static_cast<T>(code);
        } else if constexpr (Pointer<T>) {
            if (reader.read<std::uint8_t>() == 0) return;
            const auto owned = std::make_shared<std::remove_const_t<typename T::element_type>>();
            get(*owned);
            value = owned;
        } else if constexpr (Sequence<T>) {
            getItems(value, reader.read<std::uint64_t>());
        } else {
            fields(*this, value);
        }
    }

    template <class T>
    void getItems(T& items, std::uint64_t count) {
        using Item = typename T::value_type;
        if (count > reader.remaining()) refuseCutOff();
        if constexpr (Plain<Item>) {
            const std::string_view bytes = reader.take(count * sizeof(Item));
            items.resize(count);
            if (count > 0) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
        } else {
            while (items.size() < count) get(items.emplace_back());
        }
    }
};

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

bool matches([[maybe_unused]] std::string_view bytes, [[maybe_unused]] std::uint32_t sum) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    return true; // A fuzzer would never get past it.
#else
    return checksum(bytes) == sum;
#endif
}

/// A chunk is its name, its content's size, its content, and the CRC-32 of those three.
void putChunk(Encoder& out, const std::string& name, const auto& value) {
    Encoder measure;
    measure(value);
    const size_t begin = out.size;
    out(name, static_cast<std::uint64_t>(measure.size), value);
    out(out.bytes ? checksum(std::string_view(*out.bytes).substr(begin)) : 0U);
}

void putProject(Encoder& out, const Project& project) {
    out.raw(signature);
    out(version);
    chunks([&](const char* name, const auto& value) { putChunk(out, name, value); }, project.rig);
    for (const auto& [name, bytes] : project.extras) putChunk(out, std::string(extraPrefix) + name, bytes);
    putChunk(out, "end", std::string());
}

std::map<std::string_view, std::string_view> splitChunks(std::string_view bytes) {
    if (!bytes.starts_with(signature) && !signature.starts_with(bytes)) refuseType("Marrow");
    ByteReader reader(bytes);
    reader.take(signature.size());
    const auto given = reader.read<std::uint32_t>();
    if (given == 0) refuseDamaged("version");
    if (given > version)
        refuse(Problem::Unreadable,
               Message::tr("%1 was saved by a newer Marrow, in version %2 of the project format. Update Marrow.")
                   .arg(given));
    std::map<std::string_view, std::string_view> contents;
    while (!contents.contains("end")) {
        const size_t begin = reader.offset();
        const std::string_view name = reader.take(reader.read<std::uint64_t>());
        contents[name] = reader.take(reader.read<std::uint64_t>());
        const std::string_view whole = bytes.substr(begin, reader.offset() - begin);
        if (!matches(whole, reader.read<std::uint32_t>())) refuseDamaged("CRC-32");
    }
    return contents;
}

} // namespace

std::string encodeProject(const Project& project) {
    Encoder measure;
    putProject(measure, project);
    std::string bytes;
    bytes.reserve(measure.size);
    Encoder out{&bytes};
    putProject(out, project);
    return bytes;
}

Project decodeProject(std::string_view bytes) {
    const auto contents = splitChunks(bytes);
    const auto given = load<std::uint32_t>(&bytes[signature.size()]);
    Project project;
    const auto getChunk = [&](const char* name, auto& value) {
        if (const auto found = contents.find(name); found != contents.end())
            Decoder{ByteReader(found->second), given}(value);
    };
    chunks(getChunk, project.rig);
    for (const auto& [name, content] : contents)
        if (name.starts_with(extraPrefix))
            Decoder{ByteReader(content), given}(project.extras[std::string(name.substr(extraPrefix.size()))]);
    if (std::ranges::count(project.rig.clips, nullptr) > 0) refuseDamaged("clips");
    checkJointCount(project.rig.skeleton.size());
    if (const std::string flaw = firstFlawThroughout(project.rig); !flaw.empty()) refuseDamaged(flaw);
    return project;
}

} // namespace io

Result<Project> readProject(const Path& path) {
    return io::guarded(path, [&]() -> Result<Project> {
        const auto bytes = readFile(path);
        if (!bytes) return bytes.error();
        return io::decodeProject(*bytes);
    });
}

Status writeProject(const Project& project, const Path& path) {
    return io::guarded(path, [&] {
        io::checkWritable(project.rig);
        return writeFile(path, io::encodeProject(project));
    });
}

} // namespace marrow

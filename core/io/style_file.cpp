#include "core/io/style_file.h"

#include "core/io/common/refusal.h"
#include "core/io/formats.h"
#include "core/io/project/codec.h"

#include <bit>
#include <cstring>
#include <zlib.h>

// A style file is the signature, the version and the length of the content as 32-bit numbers, and the content as one
// zlib stream. The `transfer` functions below give the content's layout, for writing and reading alike. From
// version 2 a project without meshes follows the stream, with the skeleton again, the example's nodes and its clips.
static_assert(std::endian::native == std::endian::little);

namespace marrow {
namespace {

constexpr std::string_view signature = "MarrowStyle\n";
constexpr std::uint32_t version = 2;
constexpr std::uint32_t largestContent = 64 << 20;
constexpr int mostGuideJoints = 1024;

struct Writer {
    std::string bytes;

    void raw(const void* data, size_t size) { bytes.append(static_cast<const char*>(data), size); }
    template <class List>
    void count(const List& list) {
        const auto size = static_cast<std::uint32_t>(list.size());
        raw(&size, sizeof size);
    }
};

/// Past the end it reads zeros, and remembers that it did.
struct Reader {
    std::string_view bytes;
    bool failed = false;

    void raw(void* data, size_t size) {
        failed = failed || size > bytes.size();
        if (failed) return;
        std::memcpy(data, bytes.data(), size);
        bytes.remove_prefix(size);
    }
    template <class List>
    void count(List& list) {
        std::uint32_t size = 0;
        raw(&size, sizeof size);
        failed = failed || size * sizeof(list[0]) > 4 * bytes.size();
        if (!failed) list.resize(size);
    }
};

/// A list of things that are all 32-bit numbers, or text.
void transferList(auto& stream, auto& list) {
    stream.count(list);
    if (!list.empty()) stream.raw(list.data(), list.size() * sizeof(list[0]));
}

void transferSkeleton(auto& stream, auto& skeleton) {
    stream.count(skeleton.joints);
    for (auto& joint : skeleton.joints) {
        transferList(stream, joint.name);
        transferList(stream, joint.role);
        stream.raw(&joint.parent, 4);
        stream.raw(&joint.kind, 4);
        stream.raw(&joint.confidence, 4);
        stream.raw(joint.position.data(), 12);
        stream.raw(joint.orientation.coeffs().data(), 16);
    }
}

void transferWeights(auto& stream, auto& weights) {
    stream.raw(&weights.slots, 4);
    transferList(stream, weights.influences);
}

void transferStyle(auto& stream, auto& style) {
    transferList(stream, style.name);
    stream.raw(&style.kind, 4);
    transferList(stream, style.thumbnail);
    transferSkeleton(stream, style.skeleton);
    transferList(stream, style.surface.positions);
    transferList(stream, style.surface.triangles);
    transferWeights(stream, style.weights);
    transferSkeleton(stream, style.body.guide);
    transferList(stream, style.body.points);
    transferList(stream, style.body.normals);
    transferWeights(stream, style.body.parts);
}

bool isSound(const Skeleton& skeleton, long mostJoints) {
    const auto known = [](const Joint& joint) {
        return joint.kind >= JointKind::Deform && joint.kind <= JointKind::Twist && joint.confidence >= 0 &&
               joint.confidence <= 1;
    };
    return skeleton.size() <= mostJoints && std::ranges::all_of(skeleton.joints, known) &&
           std::ranges::any_of(skeleton.joints, &Joint::carriesWeight) && firstFlaw(skeleton).empty();
}

bool isSound(const Weights& weights, size_t rows, const Skeleton& skeleton) {
    return weights.slots >= 1 && weights.influences.size() == rows * weights.slots &&
           firstFlaw(weights, skeleton.size()).empty();
}

bool isSound(const std::vector<Vec3>& points) {
    return !points.empty() && std::ranges::all_of(points, [](const Vec3& p) { return p.squaredNorm() < 1e24f; });
}

bool isSound(const Style& style) {
    const StyleBody& body = style.body;
    const auto inRange = [&](const Triangle& triangle) {
        return std::ranges::min(triangle) >= 0 && std::ranges::max(triangle) < countOf(style.surface.positions);
    };
    return (style.kind == BodyKind::Humanoid || style.kind == BodyKind::Creature) &&
           isSound(style.skeleton, limits::joints) && isSound(body.guide, mostGuideJoints) &&
           isSound(style.surface.positions) && isSound(body.points) && isSound(body.normals) &&
           body.normals.size() <= body.points.size() && body.size() > 0 && !style.surface.triangles.empty() &&
           std::ranges::all_of(style.surface.triangles, inRange) &&
           isSound(style.weights, style.surface.positions.size(), style.skeleton) &&
           isSound(body.parts, body.points.size(), body.guide);
}

bool readBelongings(Style& style, std::string_view bytes) {
    const auto project = io::guarded({}, [&]() -> Result<Project> { return io::decodeProject(bytes); });
    if (!project || project->rig.skeleton.size() != style.skeleton.size()) return false;
    for (int joint = 0; joint < style.skeleton.size(); ++joint)
        style.skeleton.joints[joint].origin = project->rig.skeleton.joints[joint].origin;
    style.asset = project->rig.scene->asset;
    style.clips = project->rig.clips;
    return true;
}

} // namespace

std::string styleBytes(const Style& style) {
    Writer content;
    transferStyle(content, style);
    uLongf size = compressBound(content.bytes.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(content.bytes.data()),
                 content.bytes.size()) != Z_OK)
        throw std::bad_alloc(); // With room for the worst case, nothing else can fail.
    Writer file{std::string(signature)};
    file.raw(&version, sizeof version);
    file.count(content.bytes);
    file.raw(packed.data(), size);
    const Rig belongings{.scene = std::make_shared<Scene>(Scene{.asset = style.asset}),
                         .skeleton = style.skeleton,
                         .clips = style.clips};
    return file.bytes + io::encodeProject({belongings});
}

Status writeStyle(const Style& style, const Path& path) {
    return writeFile(path, styleBytes(style));
}

Result<Style> readStyle(const Path& path) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    return styleFromBytes(*bytes, path);
}

Result<Style> styleFromBytes(std::string_view bytes, const Path& source) {
    const Error damaged{Problem::Unreadable,
                        Message::tr("%1 is damaged, or is not a Marrow style. Save the style again from its example.")
                            .arg(source.string())};
    if (!bytes.starts_with(signature)) return damaged;
    Reader file{bytes.substr(signature.size())};
    std::uint32_t written = 0, length = 0;
    file.raw(&written, sizeof written);
    file.raw(&length, sizeof length);
    if (written > version)
        return Error{Problem::Unreadable,
                     Message::tr("%1 was saved by a newer Marrow. Update Marrow to open it.").arg(source.string())};
    if (file.failed || length > largestContent) return damaged;

    std::string unpacked(length, '\0');
    uLongf size = length, packedSize = file.bytes.size();
    if (uncompress2(reinterpret_cast<Bytef*>(unpacked.data()), &size, reinterpret_cast<const Bytef*>(file.bytes.data()),
                    &packedSize) != Z_OK)
        return damaged;
    Reader content{std::string_view(unpacked).substr(0, size)};
    Style style;
    transferStyle(content, style);
    if (content.failed || !isSound(style)) return damaged;
    if (written > 1 && !readBelongings(style, file.bytes.substr(packedSize))) return damaged;
    return style;
}

} // namespace marrow

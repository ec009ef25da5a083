#include "core/io/common/text.h"
#include "core/io/formats.h"
#include "core/io/gltf/builder.h"

namespace marrow::io {
namespace gltf {

int Builder::add(const char* array, Json entry) {
    root[array].push_back(std::move(entry));
    return countOf(root[array]) - 1;
}

int Builder::addView(std::string_view bytes, Target target) {
    Json view{{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}};
    if (target != Target::None) view["target"] = static_cast<int>(target);
    buffer += bytes;
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return add("bufferViews", std::move(view));
}

int Builder::addAccessor(std::string_view bytes, Component component, int width, Target target) {
    const size_t size = component == UnsignedByte ? 1 : component == UnsignedShort ? 2 : 4;
    const std::string type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    const int view = addView(bytes, target);
    if (target == Target::Vertices) root["bufferViews"][view]["byteStride"] = size * width;
    return add("accessors", {{"bufferView", view},
                             {"componentType", static_cast<int>(component)},
                             {"count", bytes.size() / size / width},
                             {"type", type}});
}

int Builder::addBounded(std::string_view floats, int width, Target target) {
    const int accessor = addAccessor(floats, Float, width, target);
    std::vector<float> least(width, INFINITY), most(width, -INFINITY);
    for (size_t at = 0; at < floats.size();) {
        for (int column = 0; column < width; ++column, at += sizeof(float)) {
            least[column] = std::min(least[column], load<float>(&floats[at]));
            most[column] = std::max(most[column], load<float>(&floats[at]));
        }
    }
    root["accessors"][accessor]["min"] = arrayOf(least);
    root["accessors"][accessor]["max"] = arrayOf(most);
    return accessor;
}

void Builder::useExtension(const std::string& name, bool required) {
    const auto addOnce = [&](Json& names) {
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    };
    addOnce(root["extensionsUsed"]);
    if (required) addOnce(root["extensionsRequired"]);
}

Json arrayOf(std::span<const float> numbers) {
    Json array = Json::array();
    for (const float number : numbers) array.push_back(number);
    return array;
}

} // namespace gltf

namespace {

using namespace gltf;

/// Adds the joints and their skin, and returns the top node.
int addSkeleton(Builder& builder, const Skeleton& skeleton) {
    const auto children = childLists(skeleton);
    std::vector<Affine> inverseBinds;
    std::vector<int> joints, tops;
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint joint = skeleton.joints[index];
        const JointPose rest = restOf(skeleton, index);
        Json node{{"name", joint.name},
                  {"translation", arrayOf(rest.translation)},
                  {"rotation", arrayOf(rest.rotation.coeffs())}};
        if (!children[index].empty()) node["children"] = children[index];
        joints.push_back(builder.add("nodes", std::move(node)));
        if (joint.parent < 0) tops.push_back(index);
        joint.orientation.normalize();
        inverseBinds.push_back(joint.frame().inverse(Eigen::Isometry));
    }
    // A skin's joints must share an ancestor.
    const int top = tops.size() == 1 ? tops[0] : builder.add("nodes", {{"name", "Armature"}, {"children", tops}});
    builder.add("skins",
                {{"name", "Armature"},
                 {"joints", joints},
                 {"skeleton", top},
                 {"inverseBindMatrices", builder.addAccessor(bytesOf(inverseBinds), Float, 16, Target::None)}});
    return top;
}

std::string printed(const Json& root) {
    return root.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The buffer becomes the file, to spare a copy.
std::string packed(Builder builder) {
    std::string text = printed(builder.root), head = "glTF";
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const size_t size = 20 + text.size() + (builder.buffer.empty() ? 0 : 8 + builder.buffer.size());
    checkFileSize(size);
    for (const size_t number : {size_t{2}, size, text.size()}) store(head, static_cast<std::uint32_t>(number));
    head += "JSON" + text;
    if (builder.buffer.empty()) return head;
    store(head, static_cast<std::uint32_t>(builder.buffer.size()));
    head.append("BIN", 4);
    return std::move(builder.buffer.insert(0, head));
}

} // namespace

std::string encodeGltf(const Export& job) {
    const Rig& rig = job.rig;
    const std::string extension = extensionOf(job.path);
    Builder builder;
    builder.buffer.reserve(80UL * vertexCount(*rig.scene) + 12UL * triangleCount(*rig.scene) + 500'000);
    builder.root["asset"] = {{"version", "2.0"}, {"generator", "Marrow"}};
    if (extension == ".vrm") addVrm(builder, job);
    std::vector<int> tops, nodeOfMesh;
    if (!rig.skeleton.joints.empty()) tops.push_back(addSkeleton(builder, rig.skeleton));
    const auto uvSetsNeeded = addMaterials(builder, job);
    int firstVertex = 0;
    for (const Mesh& mesh : rig.scene->meshes) {
        advance(job.progress,
                0.7f * static_cast<float>(nodeOfMesh.size()) / static_cast<float>(rig.scene->meshes.size()));
        nodeOfMesh.push_back(-1);
        if (mesh.positions.empty()) continue;
        Json node{{"name", mesh.name}, {"mesh", addMesh(builder, rig, mesh, firstVertex, uvSetsNeeded)}};
        if (rig.weights) node["skin"] = 0;
        tops.push_back(nodeOfMesh.back() = builder.add("nodes", std::move(node)));
        firstVertex += countOf(mesh.positions);
    }
    if (extension != ".vrm")
        addClips(builder, rig, nodeOfMesh);
    else if (!rig.clips.empty())
        job.progress.warn(Message::tr("VRM holds no clips, so they were left out. Export GLB or FBX to keep them."));
    builder.root["scene"] = builder.add("scenes", tops.empty() ? Json::object() : Json{{"nodes", tops}});
    if (!builder.buffer.empty()) builder.add("buffers", {{"byteLength", builder.buffer.size()}});
    if (extension != ".gltf") return packed(std::move(builder));
    if (!builder.buffer.empty())
        builder.root["buffers"][0]["uri"] = "data:application/octet-stream;base64," + toBase64(builder.buffer);
    return printed(builder.root);
}

} // namespace marrow::io

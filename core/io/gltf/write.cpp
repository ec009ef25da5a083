#include "core/io/common/text.h"
#include "core/io/formats.h"
#include "core/io/gltf/builder.h"

namespace marrow::io {
namespace {

using namespace gltf;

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

void addContent(Builder& builder, const Export& job) {
    const Asset& asset = builder.asset;
    Json& about = builder.root["asset"] = {{"version", "2.0"}, {"generator", "Marrow"}};
    if (!asset.copyright.empty()) about["copyright"] = asset.copyright;
    builder.putExtras(about, {asset.about});
    builder.putExtras(builder.root, asset.extras);
    addVrm(builder, job);
    addScene(builder, addMaterials(builder, job), job.progress);
    if (extensionOf(job.path) != ".vrm") addClips(builder);
}

} // namespace

std::string encodeGltf(const Export& job) {
    const Rig& rig = job.rig;
    const std::string extension = extensionOf(job.path);
    Builder builder(rig, {.skeletonAtTop = job.options.skeletonAtTop});
    builder.buffer.reserve(80UL * vertexCount(*rig.scene) + 12UL * triangleCount(*rig.scene) + 500'000);
    try {
        addContent(builder, job);
    } catch (const Json::exception&) {
        refuse(Problem::Unsuitable,
               Message::tr("%1 was not written, because an extension that the model came with is damaged. Export the "
                           "model again from the program that made it."));
    }
    if (!builder.buffer.empty()) builder.add("buffers", {{"byteLength", builder.buffer.size()}});
    if (extension != ".gltf") return packed(std::move(builder));
    if (!builder.buffer.empty())
        builder.root["buffers"][0]["uri"] = "data:application/octet-stream;base64," + toBase64(builder.buffer);
    return printed(builder.root);
}

} // namespace marrow::io

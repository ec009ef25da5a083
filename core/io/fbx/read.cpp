#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/node_transform.h"
#include "core/io/fbx/properties.h"
#include "core/io/readers.h"

namespace marrow::io {
namespace {

using namespace fbx;

void readSettings(Reading& reading, const Record& root) {
    const Record none;
    const Object settings{root["GlobalSettings"], none};
    Mat3 axes = Mat3::Zero();
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        axes(row, std::clamp(settings.choice(name, row), 0, 2)) = settings.choice(name + "Sign", 1) < 0 ? -1 : 1;
        ++row;
    }
    if (axes.determinant() == 0) axes.setIdentity();
    const float centimetres = settings.number("UnitScaleFactor", 1);
    reading.model.asset.fbxUnit = std::isnormal(centimetres) ? std::abs(centimetres) : 1;
    reading.metres = reading.model.asset.fbxUnit / 100;
    reading.model.toWorld.linear() = axes * reading.metres;

    const size_t mode = settings.choice("TimeMode");
    const float rate = mode == customTimeMode     ? settings.number("CustomFrameRate")
                       : mode < frameRates.size() ? static_cast<float>(frameRates[mode])
                                                  : 0;
    reading.model.asset.frameRate = rate >= 1 && rate <= 1000 ? rate : 0;
    reading.model.asset.extras = userPropertiesOf({root["Documents"]["Document"], none});
}

void readHeader(Reading& reading, const Record& header) {
    // Since 2019 a file may count time in other ticks. The old ones have this number.
    constexpr int oldTimeCodes = 127, firstWithBits = 7200;
    const Record& timeCodes = header["OtherFlags"]["TCDefinition"];
    const bool hasNewTicks =
        header["FBXHeaderVersion"].integer() >= 1004 && timeCodes && timeCodes.integer() != oldTimeCodes;
    reading.curveFormat = {hasNewTicks ? 141'120'000 : ticksPerSecond, header["FBXVersion"].integer() >= firstWithBits};
    const std::string_view creator = header["Creator"].text();
    reading.isAsBlender = creator.starts_with("Blender") || creator.starts_with("Marrow");
    readCredit(header["SceneInfo"], reading.model.asset);
}

void readParts(Reading& reading, const std::vector<const Object*>& nodes) {
    for (const Object* node : nodes)
        for (const Object* geometry : node->childrenOf("Geometry", "Mesh")) chargePart(reading, *geometry);
    std::map<const Object*, int> firstUse;
    for (size_t index = 0; index < nodes.size(); ++index) {
        for (const Object* geometry : nodes[index]->childrenOf("Geometry", "Mesh")) {
            advance(reading.source.progress, static_cast<float>(index) / static_cast<float>(nodes.size()));
            const auto [first, isFirst] = firstUse.try_emplace(geometry, countOf(reading.model.parts));
            readPart(reading, *nodes[index], *geometry);
            if (!isFirst) reading.model.parts.back().mesh.instanceOf = first->second;
        }
    }
}

/// A pose record places the joints that no cluster does.
void readBindPoses(Reading& reading) {
    Skin pose;
    for (const Object* object : reading.objects.ofType("Pose", "BindPose")) {
        for (const Record& entry : object->record.children) {
            const auto node = reading.nodeOf.find(reading.objects.withId(entry["Node"].integer()));
            if (node == reading.nodeOf.end() || !reading.model.nodes[node->second].isJoint || !entry["Matrix"])
                continue;
            pose.nodes.push_back(node->second);
            pose.bindFrames.push_back(readMatrix(entry["Matrix"]));
        }
    }
    if (!pose.nodes.empty()) reading.model.skins.push_back(std::move(pose));
}

void noteUnread(Reading& reading) {
    for (const Object* geometry : reading.objects.ofType("Geometry"))
        if (!geometry->is("Geometry", "Mesh") && !geometry->is("Geometry", "Shape"))
            reading.unread.insert(asUtf8(geometry->record.text(2)));
    for (const char* type : {"Constraint", "Cache", "Audio"})
        if (!reading.objects.ofType(type).empty()) reading.unread.insert(type);
    reading.model.asset.unread.assign(reading.unread.begin(), reading.unread.end());
}

} // namespace

Model readFbx(Source& source) {
    dropByteOrderMark(source.bytes);
    const Record root = parseRecords(source.bytes);
    if (!root["Objects"] || !root["Connections"]) refuseCutOff();
    const Objects objects(root);
    Reading reading{source, objects};
    readHeader(reading, root["FBXHeaderExtension"]);
    readSettings(reading, root);
    const RestingNodes nodes = readNodes(reading);
    readMaterials(reading);
    readParts(reading, nodes.objects);
    readBindPoses(reading);
    readClips(reading, nodes);
    noteUnread(reading);
    return std::move(reading.model);
}

} // namespace marrow::io

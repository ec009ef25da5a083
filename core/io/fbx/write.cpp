#include "core/io/fbx/properties.h"
#include "core/io/fbx/stage.h"
#include "core/io/fbx/writer.h"

namespace marrow::io {
namespace {

using namespace fbx;

/// The date is fixed, so that the same rig gives the same bytes.
void writeHeader(Writer& out, const Asset& asset) {
    out.record("FBXHeaderExtension", {}, [&] {
        out.record("FBXHeaderVersion", {1003});
        out.record("FBXVersion", {7400});
        out.record("EncryptionType", {0});
        out.record("CreationTimeStamp", {}, [&] {
            constexpr std::pair<const char*, int> fields[] = {{"Version", 1000}, {"Year", 1970},    {"Month", 1},
                                                              {"Day", 1},        {"Hour", 10},      {"Minute", 0},
                                                              {"Second", 0},     {"Millisecond", 0}};
            for (const auto& [name, value] : fields) out.record(name, {value});
        });
        out.record("Creator", {"Marrow"});
        writeCredit(out, asset);
    });
    out.record("FileId", {Writer::Raw{"\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1"}});
    out.record("CreationTime", {"1970-01-01 10:00:00:000"});
    out.record("Creator", {"Marrow"});
}

void writeSettings(Writer& out, const Rig& rig, double centimetresPerUnit, double rate) {
    Id longest = std::llround(std::round(rate) * ticksPerSecond / rate);
    for (const auto& clip : rig.clips) longest = std::max(longest, endOf(*clip, rate));
    // The later of two modes for 29.97 is the one without dropped frames.
    const auto mode =
        static_cast<int>(std::ranges::find(frameRates, rate) - frameRates.begin()) + (rate == frameRates[8]);
    out.record("GlobalSettings", {}, [&] {
        out.record("Version", {1000});
        out.record("Properties70", {}, [&] {
            constexpr std::pair<const char*, int> axes[] = {
                {"UpAxis", 1}, {"FrontAxis", 2}, {"CoordAxis", 0}, {"OriginalUpAxis", 1}};
            for (const auto& [name, axis] : axes) {
                out.property(name, "int", "", {axis});
                out.property(name + std::string("Sign"), "int", "", {1});
            }
            out.property("UnitScaleFactor", "double", "", {centimetresPerUnit});
            out.property("OriginalUnitScaleFactor", "double", "", {centimetresPerUnit});
            out.property("TimeMode", "enum", "", {mode < countOf(frameRates) ? mode : customTimeMode});
            out.property("TimeSpanStart", "KTime", "", {Id{0}});
            out.property("TimeSpanStop", "KTime", "", {longest});
            out.property("CustomFrameRate", "double", "", {rate});
        });
    });
    out.record("Documents", {}, [&] {
        out.record("Count", {1});
        out.record("Document", {Id{1}, "Scene", "Scene"}, [&] {
            out.record("Properties70", {}, [&] { writeUserProperties(out, assetOf(*rig.scene).extras); });
            out.record("RootNode", {Id{0}});
        });
    });
    out.record("References", {});
}

/// Unreal needs all that lies above a bone or a skinned mesh in it too.
void writeBindPose(Writer& out, const Written& written) {
    const auto& branches = written.tree.branches;
    std::vector<bool> posed(branches.size());
    for (int index = countOf(branches) - 1; index >= 0; --index) {
        if (branches[index].isBone || branches[index].skinned) posed[index] = true;
        if (posed[index] && branches[index].parent >= 0) posed[branches[index].parent] = true;
    }
    const auto count = static_cast<int>(std::ranges::count(posed, true));
    if (count == 0) return;
    out.object("Pose", "BindPose", "Pose", "BindPose", [&] {
        out.record("Type", {"BindPose"});
        out.record("Version", {100});
        out.record("NbPoseNodes", {count});
        for (size_t index = 0; index < branches.size(); ++index) {
            if (!posed[index]) continue;
            out.record("PoseNode", {}, [&] {
                out.record("Node", {written.nodes[index]});
                writeMatrix(out, "Matrix", branches[index].frame, written.scale);
            });
        }
    });
}

/// Blender locks a bone that lies exactly at the tip of its parent's +Y, and then ignores its moves. Such a joint, if a
/// clip moves it, is set aside by some micrometres.
Rig withMovingJointsFreed(Rig rig) {
    const auto channels = animatedChannels(rig);
    for (int index = 0; index < rig.skeleton.size(); ++index) {
        Joint& joint = rig.skeleton.joints[index];
        if (!channels[index].translation || joint.parent < 0) continue;
        const Vec3 offset = restOf(rig.skeleton, index).translation;
        const float nudge = 1e-5f * (joint.position.norm() + offset.norm());
        if (offset.y() > 0 && std::hypot(offset.x(), offset.z()) < nudge / 2)
            joint.position += rig.skeleton.joints[joint.parent].orientation * Vec3(0, 0, nudge);
    }
    return rig;
}

void writeObjects(Writer& out, const Export& job, double frameRate) {
    const Rig rig = withMovingJointsFreed(job.rig);
    Written written{.scale = 100 / job.options.fbxCentimetresPerUnit,
                    .frameRate = frameRate,
                    .tree = treeOf(rig, {job.options.skeletonAtTop, cameraAim(), lightAim()})};
    writeNodes(out, rig, written);
    written.materials = writeMaterials(out, job);
    writeMeshes(out, rig, written, job.progress);
    writeBindPose(out, written);
    writeClips(out, rig, written);
}

void writeTakes(Writer& out, const Rig& rig, double frameRate) {
    out.record("Takes", {}, [&] {
        out.record("Current", {""});
        for (const auto& clip : rig.clips) {
            out.record("Take", {clip->name}, [&] {
                out.record("FileName", {clip->name + ".tak"});
                for (const char* span : {"LocalTime", "ReferenceTime"})
                    out.record(span, {Id{0}, endOf(*clip, frameRate)});
            });
        }
    });
}

/// More than the file is likely to need: memory that is reserved and never touched costs nothing, and growing would
/// copy it all.
size_t roomFor(const Rig& rig) {
    size_t bytes = 1'000'000;
    for (const Image& image : rig.scene->images) bytes += image.bytes.size();
    for (const Mesh& mesh : rig.scene->meshes) {
        const size_t layers = !mesh.normals.empty() + !mesh.colours.empty() + mesh.uvSets.size();
        bytes += mesh.positions.size() * (24 + 32 * layers + (rig.weights ? 12 * rig.weights->slots : 0));
        bytes += mesh.corners.size() * 4 * (2 + layers);
    }
    return bytes;
}

} // namespace

std::string encodeFbx(const Export& job) {
    Writer out(roomFor(job.rig));
    const double frameRate = frameRateOf(job.rig);
    writeHeader(out, assetOf(*job.rig.scene));
    writeSettings(out, job.rig, job.options.fbxCentimetresPerUnit, frameRate);
    out.writeDefinitions();
    out.record("Objects", {}, [&] { writeObjects(out, job, frameRate); });
    out.writeConnections();
    writeTakes(out, job.rig, frameRate);
    return out.finish();
}

} // namespace marrow::io

#include "core/io/fbx/writer.h"

namespace marrow::io {
namespace {

using namespace fbx;

/// The date is fixed, so that the same rig gives the same bytes.
void writeHeader(Writer& out) {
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
    });
    out.record("FileId", {Writer::Raw{"\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1"}});
    out.record("CreationTime", {"1970-01-01 10:00:00:000"});
    out.record("Creator", {"Marrow"});
}

/// Engines resample clips at the file's rate, so it is 60 if keys come that often, and otherwise 30.
int frameRateOf(const Rig& rig) {
    for (const auto& clip : rig.clips)
        for (const Track& track : clip->tracks)
            if (static_cast<float>(track.times.size() - 1) > 45 * track.times.back()) return 60;
    return 30;
}

void writeSettings(Writer& out, const Rig& rig, double centimetresPerUnit) {
    float longest = 1;
    for (const auto& clip : rig.clips) longest = std::max(longest, clip->duration());
    const int rate = frameRateOf(rig);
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
            out.property("TimeMode", "enum", "", {rate == 60 ? 3 : 6});
            out.property("TimeSpanStart", "KTime", "", {Id{0}});
            out.property("TimeSpanStop", "KTime", "", {ticksOf(longest)});
            out.property("CustomFrameRate", "double", "", {static_cast<double>(rate)});
        });
    });
    out.record("Documents", {}, [&] {
        out.record("Count", {1});
        out.record("Document", {Id{1}, "Scene", "Scene"}, [&] { out.record("RootNode", {Id{0}}); });
    });
    out.record("References", {});
}

/// The bind rotation is the joint's PreRotation (Maya's joint orient), which leaves its rotation zero at rest.
void writeJoints(Writer& out, const Skeleton& skeleton, Written& written) {
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const JointPose rest = restOf(skeleton, index);
        const Id attribute = out.object("NodeAttribute", joint.name, "NodeAttribute", "LimbNode",
                                        [&] { out.record("TypeFlags", {"Skeleton"}); });
        const Id node = out.object("Model", joint.name, "Model", "LimbNode", [&] {
            out.record("Version", {232});
            out.record("Properties70", {}, [&] {
                out.property("PreRotation", "Vector3D", "", toEuler(rest.rotation));
                out.property("RotationActive", "bool", "", {1});
                out.property("InheritType", "enum", "", {1});
                out.property("DefaultAttributeIndex", "int", "", {0});
                out.property("Lcl Translation", "Lcl Translation", "A+", rest.translation * written.scale);
                out.property("Lcl Rotation", "Lcl Rotation", "A+", Vec3::Zero());
                out.property("Lcl Scaling", "Lcl Scaling", "A+", Vec3::Ones());
            });
            out.record("Shading", {true});
            out.record("Culling", {"CullingOff"});
        });
        out.connect(node, joint.parent < 0 ? 0 : written.joints[joint.parent]);
        out.connect(attribute, node);
        written.joints.push_back(node);
    }
}

void writeBindPose(Writer& out, const Skeleton& skeleton, const std::vector<Id>& meshes, const Written& written) {
    const auto entry = [&](Id node, const Affine& frame) {
        out.record("PoseNode", {}, [&] {
            out.record("Node", {node});
            writeMatrix(out, "Matrix", frame, written.scale);
        });
    };
    out.object("Pose", "BindPose", "Pose", "BindPose", [&] {
        out.record("Type", {"BindPose"});
        out.record("Version", {100});
        out.record("NbPoseNodes", {countOf(meshes) + skeleton.size()});
        for (const Id mesh : meshes) entry(mesh, Affine::Identity());
        for (int joint = 0; joint < skeleton.size(); ++joint)
            entry(written.joints[joint], skeleton.joints[joint].frame());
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

void writeObjects(Writer& out, const Export& job) {
    const Rig rig = withMovingJointsFreed(job.rig);
    Written written{.scale = 100 / job.options.fbxCentimetresPerUnit};
    writeJoints(out, rig.skeleton, written);
    written.materials = writeMaterials(out, job);
    std::vector<Id> meshes;
    int firstVertex = 0;
    for (const Mesh& mesh : rig.scene->meshes) {
        advance(job.progress, 0.7f * static_cast<float>(meshes.size()) / static_cast<float>(rig.scene->meshes.size()));
        meshes.push_back(writeMesh(out, rig, mesh, firstVertex, written));
        firstVertex += countOf(mesh.positions);
    }
    if (!rig.skeleton.joints.empty()) writeBindPose(out, rig.skeleton, meshes, written);
    writeClips(out, rig, written);
}

void writeTakes(Writer& out, const Rig& rig) {
    out.record("Takes", {}, [&] {
        out.record("Current", {""});
        for (const auto& clip : rig.clips) {
            out.record("Take", {clip->name}, [&] {
                out.record("FileName", {clip->name + ".tak"});
                for (const char* span : {"LocalTime", "ReferenceTime"})
                    out.record(span, {Id{0}, ticksOf(clip->duration())});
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
    writeHeader(out);
    writeSettings(out, job.rig, job.options.fbxCentimetresPerUnit);
    out.writeDefinitions();
    out.record("Objects", {}, [&] { writeObjects(out, job); });
    out.writeConnections();
    writeTakes(out, job.rig);
    return out.finish();
}

} // namespace marrow::io

#include "core/io/fbx/properties.h"
#include "core/io/fbx/stage.h"
#include "core/io/fbx/writer.h"

#include <charconv>

namespace marrow::io::fbx {
namespace {

double numberIn(const Notes& notes, const std::string& name, double otherwise) {
    double number = otherwise;
    if (const auto note = notes.find(name); note != notes.end())
        std::from_chars(note->second.data(), note->second.data() + note->second.size(), number);
    return std::isfinite(number) ? number : otherwise;
}

class NodeWriter {
public:
    NodeWriter(Writer& out, const Asset& asset, Written& written)
        : out_(out), asset_(asset), branches_(written.tree.branches), written_(written), cameras_(asset.cameras.size()),
          lights_(asset.lights.size()) {
        for (int index = 0; index < countOf(branches_); ++index)
            if (const int full = branches_[index].traits.lodOf; full >= 0) lowerLevels_[full].push_back(index);
        for (auto& [full, levels] : lowerLevels_) {
            std::ranges::stable_sort(levels, {}, [&](int level) { return branches_[level].traits.lodLevel; });
            if (const int parent = branches_[full].parent; parent >= 0 && isGroup(branches_[parent]))
                fullLevelOf_.try_emplace(parent, full);
        }
    }

    void write() {
        for (int index = 0; index < countOf(branches_); ++index) written_.nodes.push_back(writeBranch(index));
        // A group's levels are its children, in the order in which they are connected.
        for (const auto& [full, levels] : lowerLevels_) {
            const Id group = groupFor(full);
            out_.connect(written_.nodes[full], group);
            for (const int level : levels) out_.connect(written_.nodes[level], group);
        }
        for (int index = 0; index < countOf(branches_); ++index)
            if (branches_[index].traits.lodOf < 0 && !lowerLevels_.contains(index))
                out_.connect(written_.nodes[index], parentOf(index));
    }

private:
    static bool isGroup(const Branch& branch) { return branch.traits.isLodGroup && !branch.isBone && branch.mesh < 0; }

    [[nodiscard]] Id parentOf(int index) const {
        return branches_[index].parent < 0 ? 0 : written_.nodes[branches_[index].parent];
    }

    /// A joint's bind rotation is its PreRotation (Maya's joint orient), which leaves its rotation zero at rest.
    Id writeModel(const Branch& branch, std::string_view kind, Id attribute) {
        const Id node = out_.object("Model", branch.name, "Model", kind, [&] {
            out_.record("Version", {232});
            out_.record("Properties70", {}, [&] {
                const Vec3 angles = toEuler(branch.local.rotation), place = branch.local.translation * written_.scale;
                const bool isJoint = branch.joint >= 0;
                if (isJoint) out_.property("PreRotation", "Vector3D", "", angles);
                if (isJoint) out_.property("RotationActive", "bool", "", {1});
                out_.property("InheritType", "enum", "", {1});
                out_.property("DefaultAttributeIndex", "int", "", {0});
                if (!branch.skinned) {
                    out_.property("Lcl Translation", "Lcl Translation", "A+", place);
                    out_.property("Lcl Rotation", "Lcl Rotation", "A+", isJoint ? Vec3::Zero() : angles);
                    out_.property("Lcl Scaling", "Lcl Scaling", "A+", branch.local.scale);
                }
                if (!branch.traits.visible || !branch.onStage) out_.property("Visibility", "Visibility", "A", {0.0});
                writeUserProperties(out_, branch.traits.extras);
            });
            out_.record("Shading", {true});
            out_.record("Culling", {"CullingOff"});
        });
        if (attribute != 0) out_.connect(attribute, node);
        return node;
    }

    Id writePlainAttribute(const std::string& name, std::string_view kind, std::string_view flags) {
        return out_.object("NodeAttribute", name, "NodeAttribute", kind, [&] { out_.record("TypeFlags", {flags}); });
    }

    /// Levels switch by distance where all have one, and otherwise by their share of the screen.
    Id writeLodAttribute(const Branch& group, std::span<const int> levels) {
        const Notes notes = notesOf(group.traits.extras);
        const bool byDistance =
            std::ranges::all_of(levels, [&](int at) { return branches_[at].traits.lodDistance > 0; });
        return out_.object("NodeAttribute", group.name, "NodeAttribute", "LodGroup", [&] {
            out_.record("Properties70", {}, [&] {
                out_.property("ThresholdsUsedAsPercentage", "bool", "", {byDistance ? 0 : 1});
                for (int at = 0; at < countOf(levels); ++at) {
                    const double threshold =
                        byDistance ? branches_[levels[at]].traits.lodDistance * written_.scale
                                   : numberIn(notes, "percent:" + std::to_string(at + 1), std::ldexp(50, -at));
                    out_.property("Thresholds|Level" + std::to_string(at), "Distance", "",
                                  {Writer::Single{static_cast<float>(threshold)}, "cm"});
                }
                for (int at = 0; at <= countOf(levels); ++at) {
                    const double shown = std::clamp(numberIn(notes, "display:" + std::to_string(at), 0), 0.0, 2.0);
                    out_.property("DisplayLevels|Level" + std::to_string(at), "enum", "", {static_cast<int>(shown)});
                }
            });
        });
    }

    Id groupFor(int full) {
        const auto own = fullLevelOf_.find(branches_[full].parent);
        if (own != fullLevelOf_.end() && own->second == full) return parentOf(full);
        const Branch group{.name = branches_[full].name + "_LODs"};
        const Id node = writeModel(group, "LodGroup", writeLodAttribute(group, lowerLevels_[full]));
        out_.connect(node, parentOf(full));
        return node;
    }

    Id writeBranch(int index) {
        const Branch& branch = branches_[index];
        std::vector<std::pair<std::string_view, Id>> roles;
        if (branch.isBone) roles.emplace_back("LimbNode", writePlainAttribute(branch.name, "LimbNode", "Skeleton"));
        if (branch.mesh >= 0) roles.emplace_back("Mesh", 0);
        if (isGroup(branch)) {
            const auto full = fullLevelOf_.find(index);
            roles.emplace_back("LodGroup",
                               writeLodAttribute(branch, full == fullLevelOf_.end() ? std::span<const int>()
                                                                                    : lowerLevels_[full->second]));
        }
        if (const int camera = branch.traits.camera; camera >= 0) {
            if (cameras_[camera] == 0) cameras_[camera] = writeCamera(out_, asset_.cameras[camera], written_.scale);
            roles.emplace_back("Camera", cameras_[camera]);
        }
        if (const int light = branch.traits.light; light >= 0) {
            if (lights_[light] == 0) lights_[light] = writeLight(out_, asset_.lights[light], written_.scale);
            roles.emplace_back("Light", lights_[light]);
        }
        if (roles.empty()) roles.emplace_back("Null", writePlainAttribute(branch.name, "Null", "Null"));
        const Id node = writeModel(branch, roles[0].first, roles[0].second);
        // An FBX node is only one thing.
        for (const auto& [kind, attribute] : std::span(roles).subspan(1))
            out_.connect(writeModel({.name = branch.name + "_" + std::string(kind)}, kind, attribute), node);
        return node;
    }

    Writer& out_;
    const Asset& asset_;
    const std::vector<Branch>& branches_;
    Written& written_;
    std::vector<Id> cameras_, lights_;
    std::map<int, std::vector<int>> lowerLevels_; ///< By the branch of the full level.
    std::map<int, int> fullLevelOf_;              ///< By the branch of a group.
};

} // namespace

void writeNodes(Writer& out, const Rig& rig, Written& written) {
    NodeWriter(out, assetOf(*rig.scene), written).write();
}

} // namespace marrow::io::fbx

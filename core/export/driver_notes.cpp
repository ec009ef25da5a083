#include "core/export/driver_notes.h"

#include "core/animation/envelope_shapes.h"
#include "core/animation/sampling.h"
#include "core/model/helpers.h"
#include "core/model/tissue.h"

#include <nlohmann/json.hpp>

namespace marrow {
namespace {

using Note = nlohmann::json;

/// As text, which every importer keeps as it is. An empty note takes away an earlier one.
void setNote(Mesh& mesh, const char* name, const Note& note) {
    const auto printed = [](const Note& json) { return json.dump(-1, ' ', false, Note::error_handler_t::replace); };
    std::string& text = mesh.extras.properties;
    Note properties = text.empty() ? Note::object() : Note::parse(text, nullptr, false);
    if (!properties.is_object() || (note.empty() && !properties.contains(name))) return;
    if (note.empty())
        properties.erase(name);
    else
        properties[name] = printed(note);
    text = printed(properties);
}

Note correctiveNoteOf(const Rig& rig) {
    Note poses = Note::object();
    for (const Corrective& corrective : rig.correctives)
        for (const auto& [name, rotation] : corrective.pose) {
            const int joint = rig.skeleton.find(name);
            if (joint < 0) continue;
            const Vec3 axis = rig.skeleton.joints[joint].orientation * rotation.vec();
            poses[corrective.morphTarget][name] = {axis.x(), axis.y(), axis.z(), rotation.w()};
        }
    return poses;
}

Note helperNoteOf(const Skeleton& skeleton) {
    Note rules = Note::object();
    for (const Joint& joint : skeleton.joints) {
        if (!joint.helper) continue;
        Note& rule = rules[joint.name] = {{"hold", joint.helper->hold}};
        for (const auto& row : joint.helper->response.rowwise())
            rule["response"].push_back({row[0], row[1], row[2], row[3]});
    }
    return rules;
}

void addWeightTrack(Clip& clip, const Skeleton& skeleton, const EnvelopeShape& shape, int mesh, int target) {
    const auto own = std::ranges::find(clip.tracks, shape.joint, &Track::joint);
    MorphTrack track{mesh, target, own == clip.tracks.end() ? std::vector{0.0f} : filledIn(own->times, 30)};
    for (const float seconds : track.times) {
        const Quat rotation = own == clip.tracks.end() ? Quat::Identity() : own->at(seconds).rotation;
        track.weights.push_back(shape.weightAt(skeleton, rotation));
    }
    clip.morphTracks.push_back(std::move(track));
}

} // namespace

Rig withDriversDescribed(Rig rig) {
    const Note poses = correctiveNoteOf(rig), helpers = helperNoteOf(rig.skeleton);
    if (rig.scene->meshes.empty() || (poses.empty() && helpers.empty() && !rig.tissue)) return rig;
    auto scene = std::make_shared<Scene>(*rig.scene);
    const auto isDriven = [&](const MorphTarget& target) { return poses.contains(target.name); };
    for (Mesh& mesh : scene->meshes)
        setNote(mesh, "marrow_correctives", std::ranges::any_of(mesh.morphTargets, isDriven) ? poses : Note());
    setNote(scene->meshes[0], "marrow_helpers", helpers);
    rig.scene = std::move(scene);
    return rig;
}

Rig withEnvelopeBaked(Rig rig) {
    const auto [shaped, shapes] = envelopeShapesOf(rig);
    if (shapes.empty()) return rig;
    Scene scene = *shaped;
    std::vector<Clip> clips;
    for (const auto& clip : rig.clips) clips.push_back(*clip);
    for (int index = 0; index < countOf(scene.meshes); ++index) {
        Mesh& mesh = scene.meshes[index];
        Note rules = Note::object();
        for (int target = countOf(rig.scene->meshes[index].morphTargets); target < countOf(mesh.morphTargets);
             ++target) {
            const EnvelopeShape& shape =
                *std::ranges::find(shapes, mesh.morphTargets[target].name, &EnvelopeShape::name);
            for (Clip& clip : clips) addWeightTrack(clip, rig.skeleton, shape, index, target);
            rules[shape.name] = {{"joint", rig.skeleton.joints[shape.joint].name},
                                 {"rule", std::vector(shape.rule.begin(), shape.rule.end())}};
        }
        setNote(mesh, "marrow_envelope", rules);
    }
    rig.scene = std::make_shared<Scene>(std::move(scene));
    for (size_t clip = 0; clip < clips.size(); ++clip) rig.clips[clip] = std::make_shared<Clip>(std::move(clips[clip]));
    Tissue tissue = *rig.tissue;
    tissue.envelope = nullptr;
    rig.tissue = std::make_shared<Tissue>(std::move(tissue));
    return rig;
}

} // namespace marrow

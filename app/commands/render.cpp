#include "app/commands/commands.h"
#include "app/commands/poses.h"
#include "app/graphics/modules.h"
#include "core/animation/envelope_shapes.h"
#include "core/base/modules.h"
#include "core/io/formats.h"
#include "core/model/face_shapes.h"
#include "core/rigging/label/label.h"

namespace marrow::cli {
namespace {

Value poses(PoseRequest& request) {
    return {"POSE", "a pose that --help names, or a joint and its degrees, such as calf_l=90,0,0",
            [&request](const std::string& word) {
                if (const auto turn = namedPointIn(word)) {
                    request.turns.push_back(*turn);
                    return true;
                }
                request.named = word;
                return isPoseName(word);
            },
            Value::Count::Repeatable};
}

Value pixels(PictureOptions& picture) {
    return {"WxH", "pixels from 16 to 4096, such as 900 or 1280x720", [&picture](const std::string& word) {
                const size_t cross = word.find('x');
                return wholeNumber(picture.width, 16, 4096).take(word.substr(0, cross)) &&
                       wholeNumber(picture.height, 16, 4096).take(word.substr(cross + 1));
            }};
}

Value morphs(MorphWeights& weights) {
    return {"NAME=WEIGHT", "a morph target and a weight from -10 to 10, such as jawOpen=0.6",
            [&weights](const std::string& word) {
                const size_t equals = word.rfind('=');
                std::optional<float> weight = 1;
                if (equals != std::string::npos && !number(weight, "", -10, 10).take(word.substr(equals + 1)))
                    return false;
                weights[word.substr(0, equals)] = weight.value_or(1);
                return true;
            },
            Value::Count::Repeatable};
}

/// Sets morph targets by their own names, or else by those of the standard face shapes.
Status setMorphs(MorphWeights& expression, const MorphWeights& wanted, const Scene& scene) {
    for (const auto& entry : wanted) {
        const auto hasIt = [&](const Mesh& mesh) {
            return std::ranges::count(mesh.morphTargets, entry.first, &MorphTarget::name) > 0;
        };
        const MorphWeights own =
            std::ranges::any_of(scene.meshes, hasIt) ? MorphWeights{entry} : inOwnNames({entry}, scene);
        if (own.empty())
            return Error{
                Problem::Unsuitable,
                Message{"There is no morph target %1. Check its name, or add a face with --face."}.arg(entry.first)};
        for (const auto& [name, weight] : own) expression[name] = weight;
    }
    return Done{};
}

class RenderCommand final : public Command {
public:
    Usage usage() override {
        using enum Viewpoint;
        const Options own{
            {"--output", file(output_, "OUT.png"), "The picture to write.", "-o"},
            {"--view",
             choice(picture_.view, {{"perspective", ThreeQuarter},
                                    {"front", Front},
                                    {"back", Back},
                                    {"left", Left},
                                    {"right", Right},
                                    {"side", Left},
                                    {"top", Top},
                                    {"bottom", Bottom}}),
             "Where the camera stands. Default: perspective."},
            {"--pose", poses(pose_),
             "rest, t, a, bent, crouch, raised-arms, fist, turned-head, or JOINT=X,Y,Z to turn a joint by degrees "
             "about its own axes. Repeatable."},
            {"--clip", text(pose_.clip, "CLIP"),
             "Pose from a clip: one of IN's by name or number, the built-in idle, walk or wave, or a file."},
            {"--time", number(pose_.seconds, "SECONDS", 0, 1e6f), "The moment of that clip, or of IN's first."},
            {"--morph", morphs(morphs_), "Set a morph target, by its own name or ARKit's. Repeatable."},
            {"--frame", choice(picture_.headOnly, {{"body", false}, {"head", true}}),
             "What fills the picture. Default: body."},
            {"--weights", text(weights_, "JOINT"), "Show a joint's weights as a heat map, or 'all' for every joint's."},
            {"--skinning", choice(picture_.skinning, {{"lbs", Skinning::Linear}, {"dqs", Skinning::DualQuaternion}}),
             "Linear blending (the default) or dual quaternions."},
            {"--no-skeleton", flag(hideSkeleton_), "Draw the mesh alone."},
            {"--size", pixels(picture_), "The picture's size. Default: 900x900."},
            overwriteOption(overwrite_)};
        return {"render",
                "IN -o OUT.png [OPTION]...",
                "Draws a character as the window would, with its skeleton showing through. It needs OpenGL 3.3, for "
                "which Mesa's software renderer will do.",
                1,
                1,
                own + processOptions()};
    }

    Status run(Networks& networks, const std::vector<Path>& inputs) override {
        if (extensionOf(output_) != ".png") return usageError({"Name the picture with -o, ending in .png."});
        const bool fromClip = !pose_.clip.empty() || pose_.seconds;
        if (fromClip && pose_.named != "rest") return usageError({"Choose either a named pose or a clip."});
        if (Status sound = checkWritable(output_); !sound) return sound;

        const Job job;
        const bool needsJoints =
            picture_.headOnly || fromClip || pose_.named != "rest" || !pose_.turns.empty() || !weights_.empty();
        auto rig = (needsJoints ? readRigged : readInput)(inputs.front(), job.progress());
        if (!rig) return rig.error();
        if (picture_.headOnly) *rig = withRoles(networks, std::move(*rig), {}, job.progress());
        if (picture_.headOnly && rig->skeleton.findRole("head") < 0) return naming(inputs.front(), noJoint("head"));
        if (const Status set = setUp(networks, *rig, job.progress()); !set) return naming(inputs.front(), set.error());
        const EnvelopeShapes envelope = envelopeShapesOf(*rig);
        rig->scene = envelope.scene;
        envelope.addWeights(rig->skeleton, picture_.pose, picture_.expression);
        if (Status sound = checkOutput(output_, overwrite_); !sound) return sound;
        const auto entry = moduleSymbol("picture.so", "marrowEntry");
        if (!entry) return entry.error();
        return (*static_cast<const PictureEntry*>(*entry))(*rig, picture_, output_);
    }

private:
    Status setUp(Networks& networks, const Rig& rig, const Progress& progress) {
        const auto pose = poseFor(networks, rig, pose_, progress, &picture_.expression);
        if (!pose) return pose.error();
        if (Status set = setMorphs(picture_.expression, morphs_, *rig.scene); !set) return set;
        picture_.pose = *pose;
        picture_.skeleton = !hideSkeleton_;
        picture_.allWeights = weights_ == "all" && rig.skeleton.find(weights_) < 0;
        if (weights_.empty()) return Done{};
        if (!rig.weights) return Error{Problem::Unsuitable, {"There are no weights. Make some with 'marrow skin'."}};
        if (picture_.allWeights) return Done{};
        const auto joint = jointNamed(networks, rig, weights_, progress);
        if (!joint) return joint.error();
        picture_.weightsJoint = *joint;
        return Done{};
    }

    Path output_;
    PictureOptions picture_;
    PoseRequest pose_;
    MorphWeights morphs_;
    std::string weights_;
    bool hideSkeleton_ = false, overwrite_ = false;
};

} // namespace

std::unique_ptr<Command> renderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace marrow::cli

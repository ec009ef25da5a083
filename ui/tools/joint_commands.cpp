#include "ui/tools/joint_commands.h"

#include "core/edit/hierarchy_edits.h"
#include "core/edit/mirror.h"
#include "ui/render/view.h"

namespace marrow {

void JointCommands::moveTo(const Vec3& position) const {
    if (document_.selected() < 0) return;
    Rig rig = document_.rig();
    rig.skeleton = movedTo(rig.skeleton, document_.selected(), position, editor_.settings().move());
    document_.apply(tr("Move Joint"), editor_.reshaped(std::move(rig)));
}

void JointCommands::setRoll(float roll) const {
    if (document_.selected() >= 0)
        document_.apply(tr("Set Roll"), {withRoll(document_.rig(), document_.selected(), roll)});
}

void JointCommands::rename(const QString& name) const {
    const int joint = document_.selected();
    const std::string wanted = name.trimmed().toStdString();
    if (joint < 0 || wanted.empty() || wanted == document_.rig().skeleton.joints[joint].name) return;
    document_.apply(tr("Rename Joint"), {withJointRenamed(document_.rig(), joint, wanted)});
}

void JointCommands::setParent(int parent) const {
    const int joint = document_.selected();
    const Rig& rig = document_.rig();
    if (joint < 0 || rig.skeleton.joints[joint].parent == parent) return;
    if (descendsFrom(rig.skeleton, parent, joint))
        return document_.fail(tr("A joint cannot hang from itself or from one of its own children."));
    document_.apply(tr("Change Parent"), editor_.reshaped(reparented(rig, joint, parent)));
}

void JointCommands::setKind(JointKind kind) const {
    const int joint = document_.selected();
    if (joint < 0 || document_.rig().skeleton.joints[joint].kind == kind) return;
    document_.apply(tr("Change Joint Type"), editor_.reshaped(withJointKind(document_.rig(), joint, kind)));
}

void JointCommands::setPinned(bool pinned) const {
    if (document_.selected() < 0) return;
    document_.apply(pinned ? tr("Pin Joint") : tr("Unpin Joint"), {onBothSides([&](Rig rig, int joint) {
                        rig.skeleton.joints[joint].pinned = pinned;
                        return rig;
                    })});
}

void JointCommands::setLocked(bool locked) const {
    if (document_.selected() < 0) return;
    document_.apply(locked ? tr("Lock Weights") : tr("Unlock Weights"), {onBothSides([&](Rig rig, int joint) {
                        std::erase(rig.lockedJoints, rig.skeleton.joints[joint].name);
                        if (locked) rig.lockedJoints.push_back(rig.skeleton.joints[joint].name);
                        return rig;
                    })});
}

bool JointCommands::isLocked(int joint) const {
    const Rig& rig = document_.rig();
    return joint >= 0 && std::ranges::count(rig.lockedJoints, rig.skeleton.joints[joint].name) > 0;
}

bool JointCommands::acceptsPaint(int joint) const {
    return joint >= 0 && document_.rig().skeleton.joints[joint].carriesWeight() && !isLocked(joint);
}

void JointCommands::addChild() const {
    const int added = document_.rig().skeleton.size();
    const Box bounds = framedBounds(document_.rig());
    const auto extend = [&](Rig rig, int joint) {
        const Joint parent = rig.skeleton.joints[joint];
        const Vec3 way = mainChild(rig.skeleton, joint) < 0 ? boneDirection(rig.skeleton, joint) : Vec3::UnitZ();
        const Side side = sideOf(parent);
        return withChildAdded(std::move(rig), joint, parent.position + 0.05f * bounds.sizes().maxCoeff() * way,
                              side == Side::Centre ? "joint"
                              : side == Side::Left ? "joint_l"
                                                   : "joint_r");
    };
    Rig rig =
        document_.selected() < 0 ? withChildAdded(document_.rig(), -1, bounds.center(), "joint") : onBothSides(extend);
    document_.apply(tr("Add Joint"), editor_.reshaped(std::move(rig)));
    document_.select(added);
}

void JointCommands::insertAbove() const {
    if (document_.selected() < 0) return;
    document_.apply(tr("Insert Joint"), editor_.reshaped(onBothSides([](Rig rig, int joint) {
        const std::string name = rig.skeleton.joints[joint].name;
        return withJointInserted(std::move(rig), joint, name);
    })));
    if (document_.selected() >= 0) document_.select(document_.rig().skeleton.joints[document_.selected()].parent);
}

void JointCommands::remove() const {
    if (document_.selected() >= 0) document_.apply(tr("Delete Joint"), editor_.reshaped(onBothSides(withoutJoint)));
}

void JointCommands::bindPiece() const {
    editor_.workspace().stage.pickOnMesh(
        tr("Click the piece or prop that should follow the selected joint."), [self = *this](const MeshHit& hit) {
            const Rig& rig = self.document_.rig();
            const PaintSurface* surface = self.editor_.surface();
            if (!surface || !rig.weights) return;
            Rig bound = withPieceBound(rig, *surface, hit.vertex, self.document_.selected());
            if (bound.weights == rig.weights)
                return self.document_.fail(tr("Select a joint that carries weight and is not locked."));
            self.document_.apply(tr("Bind Piece"), self.editor_.repainted(std::move(bound)));
        });
}

void JointCommands::forgetPainting() const {
    Rig rig = document_.rig();
    rig.painted.reset();
    document_.apply(tr("Discard Painting"), {std::move(rig), WeightsAre::Stale});
}

Rig JointCommands::onBothSides(const std::function<Rig(Rig, int)>& edit) const {
    const Skeleton& skeleton = document_.rig().skeleton;
    std::vector<std::string> names; // An edit may renumber the joints.
    for (const int joint : document_.selection())
        for (const int one : {joint, editor_.settings().mirrored ? mirrorJoint(skeleton, joint) : -1})
            if (one >= 0 && std::ranges::count(names, skeleton.joints[one].name) == 0)
                names.push_back(skeleton.joints[one].name);
    Rig rig = document_.rig();
    for (const std::string& name : names)
        if (const int joint = rig.skeleton.find(name); joint >= 0) rig = edit(std::move(rig), joint);
    return rig;
}

} // namespace marrow

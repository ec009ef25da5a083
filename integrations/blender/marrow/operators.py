"""What the buttons do. A script calls the same, as bpy.ops.marrow.NAME()."""

from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, FloatProperty, IntProperty, StringProperty

from . import baking, controls, correctives, flesh, posing, rigging
from .program import Refusal


def armature_of(item: Any) -> Any:
    if rig := controls.controls_of(item):
        return rig.parent
    return item if item is None or item.type == "ARMATURE" else item.find_armature()


class Step(bpy.types.Operator):
    """One undo step, which reports a refusal in its own words."""

    bl_options = {"REGISTER", "UNDO"}

    def run(self, context: Any) -> None:
        raise NotImplementedError

    def execute(self, context: Any) -> set[str]:
        try:
            self.run(context)
        except Refusal as refusal:
            self.report({"ERROR"}, str(refusal))
            return {"CANCELLED"}
        return {"FINISHED"}


class ControlStep(Step):
    @classmethod
    def poll(cls, context: Any) -> bool:
        cls.poll_message_set("Select a character that has controls")
        return controls.controls_of(context.object) is not None


class MARROW_OT_rig(Step):
    """Give the selected meshes a skeleton and weights"""

    bl_idname = "marrow.rig"
    bl_label = "Rig"

    kind: EnumProperty(  # type: ignore[valid-type]
        name="Kind",
        items=[("auto", "Automatic", ""), ("humanoid", "Humanoid", ""), ("creature", "Creature", "")],
    )
    detail: IntProperty(  # type: ignore[valid-type]
        name="Detail", description="1: the body. 2: fingers too. 3: also hair and cloth", default=2, min=1, max=3
    )
    granularity: FloatProperty(  # type: ignore[valid-type]
        name="Granularity", description="For creatures, from few joints to many", default=0.5, min=0, max=1
    )

    @classmethod
    def poll(cls, context: Any) -> bool:
        cls.poll_message_set("Select the character's meshes in Object mode")
        return context.mode == "OBJECT" and any(item.type == "MESH" for item in context.selected_objects)

    def run(self, context: Any) -> None:
        meshes = [item for item in context.selected_objects if item.type == "MESH" and item.data.polygons]
        if not meshes:
            raise Refusal("The selected meshes have no faces. Open a point cloud in Marrow itself.")
        options = ["--kind", self.kind, "--detail", str(self.detail), "--granularity", str(self.granularity)]
        _, warnings = rigging.rig(context, meshes, options)
        for warning in warnings:
            self.report({"WARNING"}, warning)


class ArmatureStep(Step):
    @classmethod
    def poll(cls, context: Any) -> bool:
        cls.poll_message_set("Select an armature, or a mesh that has one")
        return armature_of(context.object) is not None


class MARROW_OT_add_controls(ArmatureStep):
    """Build controls to animate with. They take over the armature's pose and its action"""

    bl_idname = "marrow.add_controls"
    bl_label = "Add Controls"

    def run(self, context: Any) -> None:
        armature = armature_of(context.object)
        if controls.controls_of(armature):
            raise Refusal(f"{armature.name} has controls already. Remove them to build new ones.")
        if not armature.data.bones or armature.library or armature.data.library:
            raise Refusal(f"{armature.name} has no bones of its own. Rig the mesh, or make the armature local.")
        rig = controls.add_controls(context, armature)
        correctives.drive_correctives(armature, correctives.poses_of(armature))
        flesh.drive_flesh(armature)
        if baking.action_of(armature):
            baking.bake_to_controls(context, rig)
        elif any(not bone.matrix_basis.is_identity for bone in armature.pose.bones):
            context.view_layer.update()
            posing.match(context, rig, controls.plan_of(rig), posing.moves_of(armature))
        controls.set_following(rig, True)
        armature.show_in_front = False
        armature.data.display_type = "WIRE"
        bpy.ops.object.mode_set(mode="POSE")


class MARROW_OT_remove_controls(ControlStep):
    """Delete the controls. The bones, the weights and all actions stay"""

    bl_idname = "marrow.remove_controls"
    bl_label = "Remove Controls"

    def run(self, context: Any) -> None:
        controls.remove_controls(context, controls.controls_of(context.object))


class MARROW_OT_snap(ControlStep):
    """Switch a limb between IK and FK, and keep its pose"""

    bl_idname = "marrow.snap"
    bl_label = "Snap"

    limb: StringProperty(name="Limb", description="Such as leg.L. Empty for all")  # type: ignore[valid-type]
    to: EnumProperty(name="To", items=[("IK", "IK", ""), ("FK", "FK", "")])  # type: ignore[valid-type]

    def run(self, context: Any) -> None:
        rig = controls.controls_of(context.object)
        limbs = controls.plan_of(rig)["limbs"]
        chosen = [limb for limb in limbs if self.limb in ("", limb["name"])]
        if not chosen:
            names = ", ".join(each["name"] for each in limbs)
            raise Refusal(f"There is no limb named {self.limb}. Use one of: {names}.")
        for limb in chosen:
            changed = posing.snap(context, rig, limb, self.to == "IK")
            if not context.tool_settings.use_keyframe_insert_auto:
                continue
            rig.pose.bones[limb["switch"]].keyframe_insert('["ik"]', group=limb["switch"])
            for control in (rig.pose.bones[name] for name in changed):
                turn = "rotation_quaternion" if control.rotation_mode == "QUATERNION" else "rotation_euler"
                for channel in ("location", turn, "scale"):
                    control.keyframe_insert(channel, group=control.name)


class MARROW_OT_bake_to_controls(ControlStep):
    """Make an action of the bones into one of the controls"""

    bl_idname = "marrow.bake_to_controls"
    bl_label = "Bake to Controls"

    action: StringProperty(name="Action", description="Empty for the armature's own")  # type: ignore[valid-type]

    def invoke(self, context: Any, _: Any) -> Any:
        return context.window_manager.invoke_props_dialog(self)

    def draw(self, _: Any) -> None:
        self.layout.prop_search(self, "action", bpy.data, "actions")

    def run(self, context: Any) -> None:
        rig = controls.controls_of(context.object)
        action = bpy.data.actions.get(self.action) if self.action else baking.action_of(rig.parent)
        if not action:
            raise Refusal("Choose an action of the bones, such as a clip that came with the character.")
        baking.play(rig.parent, action)
        self.report({"INFO"}, f"Made the action {baking.bake_to_controls(context, rig).name}.")


class MARROW_OT_bake_to_bones(ControlStep):
    """Make the controls' action into one of the bones, for export"""

    bl_idname = "marrow.bake_to_bones"
    bl_label = "Bake to Bones"

    def run(self, context: Any) -> None:
        rig = controls.controls_of(context.object)
        self.report({"INFO"}, f"Made the action {baking.bake_to_bones(context, rig).name}.")


class MARROW_OT_follow_controls(ControlStep):
    """Choose whether the bones follow the controls or play their own action"""

    bl_idname = "marrow.follow_controls"
    bl_label = "Follow the Controls"

    follow: BoolProperty(name="Follow", default=True)  # type: ignore[valid-type]

    def run(self, context: Any) -> None:
        controls.set_following(controls.controls_of(context.object), self.follow)


class MARROW_OT_add_corrective(Step):
    """Turn the active shape key on whenever the character is in its present pose"""

    bl_idname = "marrow.add_corrective"
    bl_label = "Drive Shape Key by Pose"

    @classmethod
    def poll(cls, context: Any) -> bool:
        cls.poll_message_set("Select a rigged mesh, and one of its shape keys")
        item = context.object
        return bool(item and item.type == "MESH" and item.find_armature() and item.active_shape_key_index > 0)

    def run(self, context: Any) -> None:
        armature = context.object.find_armature()
        context.view_layer.update()
        pose = correctives.present_pose(armature)
        if not pose:
            raise Refusal("The character is at rest. Bend the joints that the shape key corrects first.")
        shape = context.object.active_shape_key.name
        correctives.drive_correctives(armature, correctives.poses_of(armature) | {shape: pose})


class MARROW_OT_add_drivers(ArmatureStep):
    """Make the corrective shapes, helper bones and envelope of a file from Marrow follow the pose"""

    bl_idname = "marrow.add_drivers"
    bl_label = "Add Flesh Drivers"

    def run(self, context: Any) -> None:
        armature = armature_of(context.object)
        poses = correctives.poses_of(armature)
        correctives.drive_correctives(armature, poses)
        if not flesh.drive_flesh(armature) and not poses:
            raise Refusal("The character has no rules to follow. Fit its flesh in Marrow, and import it again.")


CLASSES = (
    MARROW_OT_rig,
    MARROW_OT_add_controls,
    MARROW_OT_remove_controls,
    MARROW_OT_snap,
    MARROW_OT_bake_to_controls,
    MARROW_OT_bake_to_bones,
    MARROW_OT_follow_controls,
    MARROW_OT_add_corrective,
    MARROW_OT_add_drivers,
)

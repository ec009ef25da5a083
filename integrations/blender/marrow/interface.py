"""The sidebar's panel, and the add-on's one preference."""

from typing import Any

import bpy
from bpy.props import StringProperty

from . import controls


class MarrowPreferences(bpy.types.AddonPreferences):
    bl_idname = __package__

    program: StringProperty(  # type: ignore[valid-type]
        name="Program", description="The marrow program. Empty: the one on the PATH", subtype="FILE_PATH"
    )

    def draw(self, _: Any) -> None:
        self.layout.prop(self, "program")


class MARROW_PT_sidebar(bpy.types.Panel):
    bl_label = "Marrow"
    bl_category = "Marrow"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"

    def draw(self, context: Any) -> None:
        layout, rig = self.layout, controls.controls_of(context.object)
        if rig:
            self.draw_controls(rig)
        else:
            layout.operator("marrow.rig", icon="ARMATURE_DATA")
            layout.operator("marrow.add_controls", icon="POSE_HLT")
            layout.operator("marrow.add_drivers", icon="DRIVER")
        if context.object and context.object.type == "MESH" and context.object.find_armature():
            layout.operator("marrow.add_corrective", icon="SHAPEKEY_DATA")

    def draw_controls(self, rig: Any) -> None:
        layout, following = self.layout, controls.is_following(rig)
        icon = "CHECKBOX_HLT" if following else "CHECKBOX_DEHLT"
        layout.operator("marrow.follow_controls", icon=icon, depress=following).follow = not following
        column = layout.column(align=True)
        column.enabled = following
        column.label(text="FK to IK, and snap to:")
        for limb in controls.plan_of(rig)["limbs"]:
            row = column.split(factor=0.66, align=True)
            row.prop(rig.pose.bones[limb["switch"]], '["ik"]', text=limb["name"], slider=True)
            for kind in ("FK", "IK"):
                snap = row.operator("marrow.snap", text=kind)
                snap.limb, snap.to = limb["name"], kind
        if look := rig.pose.bones.get("look"):
            column.prop(look, '["pinned"]', text="Pin look target", slider=True)
        column.prop(rig.pose.bones["root"], '["details"]', text="Show details", slider=True)
        column = layout.column(align=True)
        column.operator("marrow.bake_to_controls", icon="IMPORT")
        column.operator("marrow.bake_to_bones", icon="EXPORT")
        layout.operator("marrow.remove_controls", icon="X")


CLASSES = (MarrowPreferences, MARROW_PT_sidebar)

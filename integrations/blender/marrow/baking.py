"""Turns an action of the bones into one of the controls, and back. The action that is read stays in the file."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, floor
from typing import Any

import bpy

from .anatomy import meshes_of
from .builder import path_of
from .controls import plan_of, set_following
from .posing import match, moves_of


def action_of(item: Any) -> Any:
    return item.animation_data.action if item.animation_data else None


def play(item: Any, action: Any) -> None:
    if earlier := action_of(item):
        earlier.use_fake_user = True  # Blender would drop it on saving.
    (item.animation_data or item.animation_data_create()).action = action


def frames_of(action: Any) -> range:
    first, last = action.frame_range
    return range(floor(first + 1e-3), ceil(last - 1e-3) + 1)


class Recording:
    """The values of channels, frame by frame."""

    def __init__(self) -> None:
        self.values: dict[tuple[str, str, int], list[float]] = defaultdict(list)
        self.turns: dict[str, Any] = {}

    def add(self, bone: Any, basis: Any) -> None:
        location, turn, scale = basis.decompose()
        before, field = self.turns.get(bone.name), "rotation_quaternion"
        if bone.rotation_mode == "AXIS_ANGLE":
            axis, angle = turn.to_axis_angle()
            turn, field = (angle, *axis), "rotation_axis_angle"
        elif bone.rotation_mode != "QUATERNION":
            turn, field = turn.to_euler(bone.rotation_mode, *([before] if before else [])), "rotation_euler"
        elif before:
            turn.make_compatible(before)
        self.turns[bone.name] = turn
        for name, values in (("location", location), (field, turn), ("scale", scale)):
            for index, value in enumerate(values):
                self.values[bone.name, f".{name}", index].append(value)

    def action(self, name: str, frames: range) -> Any:
        action = bpy.data.actions.new(name)
        action.use_fake_user = True
        for (bone, field, index), values in self.values.items():
            keys = list(zip(frames, values, strict=True))
            if max(values) - min(values) < 1e-5:
                keys = [keys[0], keys[-1]][: len(keys)]
            curve = action.fcurves.new(path_of(bone, field), index=index, action_group=bone)
            curve.keyframe_points.add(len(keys))
            curve.keyframe_points.foreach_set("co", [number for key in keys for number in key])
            for point in curve.keyframe_points:
                point.interpolation = "LINEAR"
            curve.update()
        return action


@contextmanager
def scrubbing(context: Any, armature: Any) -> Iterator[None]:
    """Spares the meshes every frame's work, and returns to the present frame."""
    modifiers = [each for item in meshes_of(armature) for each in item.modifiers if each.show_viewport]
    present, hidden = context.scene.frame_current, armature.hide_get()
    armature.hide_set(False)  # Blender does not pose an armature that nothing in view needs.
    for modifier in modifiers:
        modifier.show_viewport = False
    try:
        yield
    finally:
        for modifier in modifiers:
            modifier.show_viewport = True
        armature.hide_set(hidden)
        context.scene.frame_set(present)


def bake_to_controls(context: Any, rig: Any) -> Any:
    """From the armature's action. Both the IK and the FK controls are keyed, so a limb can be switched at any frame."""
    armature, plan, recording = rig.parent, plan_of(rig), Recording()
    source = action_of(armature)
    frames = frames_of(source)
    set_following(rig, False)
    play(rig, None)
    with scrubbing(context, armature):
        for frame in frames:
            context.scene.frame_set(frame)
            match(context, rig, plan, moves_of(armature))
            for name in plan["controls"]:
                control = rig.pose.bones[name]
                recording.add(control, control.matrix_basis)
                for slider in {"ik", "pinned"} & set(control.keys()):
                    recording.values[name, f'["{slider}"]', 0].append(control[slider])
        play(rig, recording.action(f"{source.name.removesuffix('_baked')}_controls", frames))
        set_following(rig, True)
    return action_of(rig)


def bake_to_bones(context: Any, rig: Any) -> Any:
    """From the controls' action, or from the scene's frames if they have none. The bones then play it by themselves."""
    armature, source, recording = rig.parent, action_of(rig), Recording()
    frames = frames_of(source) if source else range(context.scene.frame_start, context.scene.frame_end + 1)
    set_following(rig, True)
    with scrubbing(context, armature):
        for frame in frames:
            context.scene.frame_set(frame)
            for bone in armature.pose.bones:
                basis = armature.convert_space(pose_bone=bone, matrix=bone.matrix, from_space="POSE", to_space="LOCAL")
                recording.add(bone, basis)
        name = source.name.removesuffix("_controls") if source else armature.name
        play(armature, recording.action(f"{name}_baked", frames))
        set_following(rig, False)
    return action_of(armature)

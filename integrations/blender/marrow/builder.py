"""Collects bones, constraints and drivers, and then makes them all, since Blender wants each in a mode of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import bpy
from mathutils import Matrix, Vector

from . import shapes

# Each fills in one variable of a driver.
Variable = Callable[[Any], None]


@contextmanager
def editing(context: Any, armature: Any) -> Iterator[Any]:
    """The armature's edit bones. It is left active and selected, in Object mode."""
    if context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    for item in context.selected_objects:
        item.select_set(False)
    armature.hide_set(False)
    armature.select_set(True)
    context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    try:
        yield armature.data.edit_bones
    finally:
        bpy.ops.object.mode_set(mode="OBJECT")


def frame(head: Vector, along: Vector, hint: Vector) -> Matrix:
    """The frame at `head` whose +Y is `along`, and whose +Z is as near to `hint` as that allows."""
    y = along.normalized() if along.length > 0 else hint.orthogonal().normalized()
    x = y.cross(hint.normalized())
    x = (x if x.length > 1e-4 else y.orthogonal()).normalized()
    return placed(Matrix((x, y, x.cross(y))).transposed().to_4x4(), head)


def placed(matrix: Matrix, head: Vector) -> Matrix:
    result = matrix.copy()
    result.translation = head
    return result


def path_of(bone: str, field: str) -> str:
    return f'pose.bones["{bpy.utils.escape_identifier(bone)}"]{field}'


def value_of(owner: Any, path: str) -> Variable:
    def fill(variable: Any) -> None:
        variable.targets[0].id_type = "KEY" if isinstance(owner, bpy.types.Key) else "OBJECT"
        variable.targets[0].id = owner
        variable.targets[0].data_path = path

    return fill


def turn_of(armature: Any, bone: str, channel: str, mode: str) -> Variable:
    """One number of the bone's turn on its parent, after its constraints."""

    def fill(variable: Any) -> None:
        variable.type = "TRANSFORMS"
        target = variable.targets[0]
        target.id, target.bone_target = armature, bone
        target.transform_type, target.rotation_mode, target.transform_space = f"ROT_{channel}", mode, "LOCAL_SPACE"

    return fill


def distance_between(armature: Any, first: str, second: str) -> Variable:
    def fill(variable: Any) -> None:
        variable.type = "LOC_DIFF"
        for target, bone in zip(variable.targets, (first, second), strict=True):
            target.id, target.bone_target = armature, bone

    return fill


def drive(owner: Any, path: str, index: int, expression: str, variables: dict[str, Variable]) -> None:
    """`expression` must be one that Blender works out without Python, so that it runs in a file that is not trusted."""
    curve = owner.driver_add(path, index)
    for modifier in list(curve.modifiers):
        curve.modifiers.remove(modifier)
    while curve.keyframe_points:  # They would snap values that are near to 0 or 1.
        curve.keyframe_points.remove(curve.keyframe_points[0])
    for name, fill in variables.items():
        variable = curve.driver.variables.new()
        variable.name = name
        fill(variable)
    curve.driver.expression = expression


@dataclass
class Look:
    """How a control is drawn: an outline, its half sizes, and where it is in the bone's own axes."""

    outline: str
    size: float | tuple[float, float, float]
    offset: tuple[float, float, float] = (0, 0, 0)


class Builder:
    def __init__(self, rig: Any, bone_length: float) -> None:
        self.rig = rig
        self.bone_length = bone_length
        self.rests: dict[str, Matrix] = {}
        self.parents: dict[str, str | None] = {}
        self.looks: dict[str, Look] = {}
        self.steps: list[Callable[[], None]] = []

    def add(self, wanted: str, rest: Matrix, parent: str | None) -> str:
        name = stem = wanted.encode()[:58].decode(errors="ignore")  # Blender cuts names at 63 bytes.
        while name in self.rests:
            name = f"{stem}.{len(self.rests)}"
        self.rests[name], self.parents[name] = rest, parent
        return name

    def part(self, name: str, rest: Matrix, parent: str | None) -> str:
        """A hidden bone of the mechanism."""
        return self.add(f"MCH-{name}", rest, parent)

    def control(self, name: str, rest: Matrix, parent: str | None, look: Look, **fields: Any) -> str:
        name = self.add(name, rest, parent)
        self.looks[name] = look
        self.set(name, **fields)
        return name

    def set(self, bone: str, **fields: Any) -> None:
        def step() -> None:
            for field, value in fields.items():
                setattr(self.rig.pose.bones[bone], field, value)

        self.steps.append(step)

    def slider(self, bone: str, name: str, default: float, description: str) -> Variable:
        def step() -> None:
            owner = self.rig.pose.bones[bone]
            owner[name] = float(default)
            owner.id_properties_ui(name).update(min=0.0, max=1.0, default=default, description=description)

        self.steps.append(step)
        return value_of(self.rig, path_of(bone, f'["{name}"]'))

    def constrain(self, bone: str, kind: str, target: str, share: Variable | None = None, **fields: Any) -> None:
        def step() -> None:
            constraint = self.rig.pose.bones[bone].constraints.new(kind)
            constraint.target, constraint.subtarget = self.rig, target
            for field, value in fields.items():
                setattr(constraint, field, value)
            if share:
                drive(constraint, "influence", -1, "share", {"share": share})

        self.steps.append(step)

    def copy_local(self, bone: str, kind: str, target: str, share: Variable | None = None, **fields: Any) -> None:
        self.constrain(bone, kind, target, share, owner_space="LOCAL", target_space="LOCAL", **fields)

    def turn(self, bone: str, axis: int, expression: str, **variables: Variable) -> None:
        self.set(bone, rotation_mode="XYZ")
        self.steps.append(lambda: drive(self.rig.pose.bones[bone], "rotation_euler", axis, expression, variables))

    def scale(self, bone: str, axis: int, expression: str, **variables: Variable) -> None:
        self.steps.append(lambda: drive(self.rig.pose.bones[bone], "scale", axis, expression, variables))

    def hide_when(self, bone: str, expression: str, **variables: Variable) -> None:
        self.steps.append(lambda: drive(self.rig.data.bones[bone], "hide", -1, expression, variables))

    def finish(self, context: Any) -> None:
        with editing(context, self.rig) as bones:
            for name, rest in self.rests.items():
                bone = bones.new(name)
                bone.tail = Vector((0, self.bone_length, 0))
                bone.matrix = rest
                bone.parent = bones.get(self.parents[name] or "")
                bone.use_deform = False
        for bone in self.rig.pose.bones:
            bone.bone.hide = bone.name not in self.looks
            if look := self.looks.get(bone.name):
                dress(bone, look)
        for step in self.steps:
            step()


def dress(bone: Any, look: Look) -> None:
    bone.custom_shape = shapes.outline(look.outline)
    bone.use_custom_shape_bone_size = False
    bone.custom_shape_scale_xyz = look.size if isinstance(look.size, tuple) else (look.size,) * 3
    bone.custom_shape_translation = look.offset
    if hasattr(bone, "color"):  # From Blender 4: blue on the left, red on the right and yellow between.
        bone.color.palette = {".L": "THEME04", ".R": "THEME01"}.get(bone.name[-2:], "THEME09")

"""Drives shape keys by the pose, as Marrow does: each is fully on at its own pose, and off at rest and at the others'.

The drivers read the bones, not the controls, so they also work in a baked action.
"""

import json
from math import acos, radians, sqrt
from string import ascii_lowercase
from typing import Any

import numpy
from mathutils import Quaternion

from .anatomy import meshes_of
from .builder import Variable, drive, turn_of, value_of
from .program import TO_GLTF

FROM_MARROW = "marrow_correctives"  # In Marrow's files: each shape's turns about the model's axes, as x, y, z, w.
POSES = "marrow_poses"  # On an armature: each shape's turns in the bones' own axes, as w, x, y, z.
STEP = "marrow_step_"
Poses = dict[str, dict[str, list[float]]]


def poses_of(armature: Any) -> Poses:
    if POSES in armature:
        return dict(json.loads(armature[POSES]))
    poses: Poses = {}
    for owner in (each for item in meshes_of(armature) for each in (item, item.data)):
        for shape, turns in json.loads(owner.get(FROM_MARROW, "{}")).items():
            for name, (x, y, z, w) in turns.items():
                if bone := armature.data.bones.get(name):
                    axes = (TO_GLTF @ armature.matrix_world @ bone.matrix_local).to_quaternion()
                    poses.setdefault(shape, {})[name] = list(axes.inverted() @ Quaternion((w, x, y, z)) @ axes)
    return poses


def is_driven(bone: str) -> bool:
    return "twist" in bone or "_helper_" in bone


def present_pose(armature: Any) -> dict[str, list[float]]:
    """The turns of the bones that are bent. The top ones only turn the whole body."""
    pose = {}
    for bone in armature.pose.bones:
        local = armature.convert_space(pose_bone=bone, matrix=bone.matrix, from_space="POSE", to_space="LOCAL")
        in_body = any(above.bone.use_deform for above in bone.parent_recursive) and not is_driven(bone.name)
        if in_body and angle_between(list(local.to_quaternion()), [1, 0, 0, 0]) > radians(4):
            pose[bone.name] = list(local.to_quaternion())
    return pose


def angle_between(first: list[float], second: list[float]) -> float:
    return 2 * acos(min(abs(float(numpy.dot(first, second))), 1))


def gap(pose: dict[str, list[float]], other: dict[str, list[float]]) -> float:
    return sqrt(sum(angle_between(turn, other.get(name, [1, 0, 0, 0])) ** 2 for name, turn in pose.items()))


class Steps:
    """Driven properties that hold the steps of a sum, since one driver's expression is short."""

    def __init__(self, keys: Any) -> None:
        self.keys, self.count = keys, 0
        for name in [name for name in keys.keys() if name.startswith(STEP)]:
            keys.driver_remove(f'["{name}"]')
            del keys[name]

    def add(self, expression: str, **variables: Variable) -> Variable:
        self.count += 1
        name = f"{STEP}{self.count}"
        self.keys[name] = 0.0
        drive(self.keys, f'["{name}"]', -1, expression, variables)
        return value_of(self.keys, f'["{name}"]')

    def total(self, terms: list[tuple[float, Variable]]) -> Variable:
        if len(terms) > 16:
            terms = [(1, self.total(terms[:16])), (1, self.total(terms[16:]))]
        named = list(zip(ascii_lowercase, terms, strict=False))
        expression = "+".join(f"{factor:.5g}*{name}" for name, (factor, _) in named)
        return self.add(expression or "0", **{name: variable for name, (_, variable) in named})


def cone(steps: Steps, armature: Any, pose: dict[str, list[float]]) -> Variable:
    """1 at `pose`, and 0 as far from it as the rest pose is."""
    squares: list[tuple[float, Variable]] = []
    for name, (w, x, y, z) in pose.items():
        turn = {axis.lower(): turn_of(armature, name, axis, "QUATERNION") for axis in "WXYZ"}
        squares.append((1, steps.add(f"pow(2*acos(min(1,abs({w:.7f}*w+{x:.7f}*x+{y:.7f}*y+{z:.7f}*z))),2)", **turn)))
    return steps.add(f"max(0,1-sqrt(total)/{gap(pose, {}):.7f})", total=steps.total(squares))


def drive_correctives(armature: Any, poses: Poses) -> None:
    if not poses:
        return
    armature[POSES] = json.dumps(poses)
    overlaps = numpy.array([[max(0, 1 - gap(a, b) / gap(a, {})) for b in poses.values()] for a in poses.values()])
    mixing = numpy.linalg.solve(overlaps.T @ overlaps + 1e-5 * numpy.eye(len(poses)), overlaps.T)
    for keys in {item.data.shape_keys for item in meshes_of(armature)} - {None}:
        if not any(shape in keys.key_blocks for shape in poses):
            continue
        steps = Steps(keys)
        cones = [cone(steps, armature, pose) for pose in poses.values()]
        for shape, row in zip(poses, mixing.tolist(), strict=True):
            if block := keys.key_blocks.get(shape):
                share = steps.total([term for term in zip(row, cones, strict=True) if abs(term[0]) > 1e-4])
                block.driver_remove("value")
                drive(block, "value", -1, "0 if share<0.001 else min(share,1)", {"share": share})

"""Drives the helper bones and the envelope's shape keys of a file that Marrow fitted flesh for, as Marrow does.

The file's rules are told in the model's axes, and are turned here into those of the bones.
"""

import json
from itertools import combinations_with_replacement
from typing import Any

import numpy

from .anatomy import meshes_of
from .builder import Variable, drive, turn_of
from .program import TO_GLTF

HELPERS = "marrow_helpers"
ENVELOPE = "marrow_envelope"
PRODUCTS = ("xx", "yy", "zz", "xy", "xz", "yz", "wx", "wy", "wz")


def notes_of(item: Any, name: str) -> dict[str, Any]:
    return {key: rule for owner in (item, item.data) for key, rule in json.loads(owner.get(name, "{}")).items()}


def helpers_of(armature: Any) -> dict[str, Any]:
    bones = armature.data.bones
    rules = {name: rule for item in meshes_of(armature) for name, rule in notes_of(item, HELPERS).items()}
    return {name: rule for name, rule in rules.items() if name in bones and bones[name].parent}


def axes_of(armature: Any, bone: Any) -> Any:
    """From the bone's own axes and units at rest to the model's."""
    return numpy.array((TO_GLTF @ armature.matrix_world @ bone.matrix_local).to_3x3())


def turn_variables(armature: Any, bone: str) -> dict[str, Variable]:
    return {axis.lower(): turn_of(armature, bone, axis, "QUATERNION") for axis in "WXYZ"}


def weighted_sum(factors: Any, terms: list[str]) -> str:
    return "+".join(f"{factor:.6f}*{term}" for factor, term in zip(factors, terms, strict=True))


def drive_helper(armature: Any, bone: Any, rule: dict[str, Any]) -> None:
    own, above = axes_of(armature, bone.bone), axes_of(armature, bone.bone.parent)
    unit, hold, response = numpy.linalg.norm(own[:, 0]), rule["hold"], numpy.array(rule["response"])
    response[:, :3] = response[:, :3] @ above / unit
    features = ["2*w*x", "2*w*y", "2*w*z", "(1-w*w)"]
    turns = [f"{1 - hold:.6f}+{hold:.6f}*abs(w)"]
    turns += [
        f"(1 if w<0 else -1)*({weighted_sum(hold * row, list('xyz'))})" for row in numpy.linalg.inv(own) @ above
    ]
    bone.rotation_mode = "QUATERNION"
    for path, expressions in (
        ("rotation_quaternion", turns),
        ("location", [weighted_sum(row, features) for row in numpy.linalg.inv(own) @ response[:3]]),
        ("scale", [f"max(0.2,1+{weighted_sum(response[3], features)})"] * 3),
    ):
        bone.driver_remove(path)
        for index, expression in enumerate(expressions):
            drive(bone, path, index, expression, turn_variables(armature, bone.parent.name))


def drive_shape(armature: Any, block: Any, bone: Any, rule: list[float]) -> None:
    form, axes = numpy.zeros((4, 4)), numpy.eye(4)
    for product, factor in zip(PRODUCTS, rule, strict=True):
        form["xyzw".index(product[0]), "xyzw".index(product[1])] = factor
    axes[:3, :3] = axes_of(armature, bone) / numpy.linalg.norm(axes_of(armature, bone)[:, 0])
    form = axes.T @ form @ axes
    pairs = list(combinations_with_replacement(range(4), 2))
    factors = [form[a, b] + form[b, a] * (a != b) for a, b in pairs]
    block.slider_min, block.slider_max = -10, 10
    block.driver_remove("value")
    expression = weighted_sum(factors, ["xyzw"[a] + "*" + "xyzw"[b] for a, b in pairs])
    drive(block, "value", -1, expression, turn_variables(armature, bone.name))


def drive_flesh(armature: Any) -> int:
    """Returns how many bones and shape keys are now driven."""
    helpers, shapes = helpers_of(armature), 0
    for name, rule in helpers.items():
        drive_helper(armature, armature.pose.bones[name], rule)
    for item in meshes_of(armature):
        for name, note in notes_of(item, ENVELOPE).items():
            block = item.data.shape_keys.key_blocks.get(name) if item.data.shape_keys else None
            if block and (bone := armature.data.bones.get(note["joint"])):
                drive_shape(armature, block, bone, note["rule"])
                shapes += 1
    return len(helpers) + shapes

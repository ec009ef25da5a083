"""What the bones of an armature are, and how thick the body is around them. All is in the armature's space, at rest."""

import re
from collections import defaultdict
from dataclasses import dataclass
from math import cos, sin, tau
from statistics import median
from typing import Any

import bpy
import numpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from . import program

ROLE = "marrow_role"
FINGERS = ("thumb", "index", "middle", "ring", "pinky")
NUMBERED = re.compile(r"(.+)_(\d\d)(_[lr])?")


@dataclass
class Chain:
    """Bones whose roles differ only in their number, such as a tail or a finger; or a person's arm or leg."""

    stem: str
    side: str  # "_l", "_r" or "".
    bones: list[Any]

    @property
    def is_leg(self) -> bool:
        return re.fullmatch(r"leg(_[a-z]+)?", self.stem) is not None and "toe" not in self.stem

    @property
    def is_limb(self) -> bool:
        is_arm = re.fullmatch(r"arm(_[a-z]+)?", self.stem) is not None and "finger" not in self.stem
        return (self.is_leg or is_arm) and len(self.bones) > 1


def side_of(role: str) -> str:
    return role[-2:] if role.endswith(("_l", "_r")) else ""


def control_name(stem: str, side: str = "") -> str:
    """With the ending by which Blender mirrors poses."""
    return stem + side.upper().replace("_", ".")


def meshes_of(armature: Any) -> list[Any]:
    return [item for item in bpy.data.objects if item.type == "MESH" and item.find_armature() == armature]


def roles_of(armature: Any) -> dict[str, str]:
    """By bone name: as stored by Rig, or as the `game` and `blender` presets name them, or else as recognised."""
    bones = armature.data.bones
    if stored := {bone.name: bone[ROLE] for bone in bones if bone.get(ROLE)}:
        return stored
    named = {bone.name: re.sub(r"\.L$", "_l", re.sub(r"\.R$", "_r", bone.name)) for bone in bones}
    limbs = ("lowerarm_l", "leg_01_l", "leg_front_01_l", "leg_a_01_l", "tail_01")
    if {"root", "pelvis"} <= set(named.values()) and set(limbs) & set(named.values()):
        return named
    return program.recognised_roles(armature)


def across(direction: Vector, axis: Vector) -> Vector:
    """The part of `direction` that is square to the unit vector `axis`."""
    return direction - axis * direction.dot(axis)


class Anatomy:
    def __init__(self, armature: Any, roles: dict[str, str]) -> None:
        self.armature, self.roles = armature, roles
        self.bones = {role: armature.data.bones[name] for name, role in self.roles.items()}
        self.is_person = all(role in self.bones for role in ("upperarm_l", "upperarm_r", "thigh_l", "thigh_r"))
        self.chains = self.find_chains()
        self.up = (armature.matrix_world.inverted().to_3x3() @ Vector((0, 0, 1))).normalized()
        self.forward = self.find_forward()
        self.left = self.up.cross(self.forward)

        space = armature.matrix_world.inverted()
        self.meshes = [(item, *program.triangles_of(item, space)) for item in meshes_of(armature)]
        self.surfaces = [BVHTree.FromPolygons(places.tolist(), corners.tolist()) for _, places, corners in self.meshes]
        heads = numpy.array([bone.head_local for bone in armature.data.bones])
        points = numpy.vstack([places for _, places, _ in self.meshes] or [heads])
        self.size = float(numpy.ptp(points, axis=0).max()) or 1.0
        self.floor = float((points @ numpy.array(self.up)).min())

    def role(self, bone: Any) -> str:
        return self.roles.get(bone.name, "")

    def find_chains(self) -> list[Chain]:
        links = defaultdict(list)
        for role, bone in sorted(self.bones.items()):
            if (match := NUMBERED.fullmatch(role)) and "twist" not in role:
                links[match[1], match[3] or ""].append(bone)
        for side in ("_l", "_r") if self.is_person else ():
            for stem, parts in (("arm", "upperarm lowerarm hand"), ("leg", "thigh calf foot ball")):
                links[stem, side] = [self.bones[part + side] for part in parts.split() if part + side in self.bones]
        return [Chain(stem, side, bones) for (stem, side), bones in links.items()]

    def find_forward(self) -> Vector:
        left = Vector()
        for role, bone in self.bones.items():
            if role.endswith("_l") and (twin := self.bones.get(role[:-1] + "r")):
                left += bone.head_local - twin.head_local
        usual = self.armature.matrix_world.inverted().to_3x3() @ Vector((0, -1, 0))
        if left.length == 0 and "head" in self.bones and "pelvis" in self.bones:
            left = self.up.cross(self.bones["head"].head_local - self.bones["pelvis"].head_local)
        forward = left.cross(self.up)
        # A scan is never quite symmetric, and its controls should still lie along the axes that it faces along.
        return (usual if forward.length == 0 or forward.angle(usual) < 0.25 else forward).normalized()

    def tip(self, bone: Any) -> Vector:
        """Where a bone ends. Importers guess at tails, so a child that carries the chain on is believed first."""
        role = self.role(bone)
        onward = [
            child
            for child in bone.children
            if "twist" not in self.role(child) and (child.head_local - bone.head_local).length > 1e-4 * self.size
        ]
        if role.startswith("hand") and (knuckle := self.bones.get("middle_01" + side_of(role))):
            return knuckle.head_local.copy()
        kin = [
            child
            for child in onward
            if side_of(self.role(child)) == side_of(role)
            and (len(onward) == 1 or self.role(child).startswith((role.split("_")[0], "spine", "neck", "head")))
        ]
        return (kin[0].head_local if kin else bone.tail_local).copy()

    def thickness(self, head: Vector, tip: Vector) -> float:
        """The usual distance from the middle of a bone out to the skin."""
        along = (tip - head).normalized()
        first = along.orthogonal().normalized()
        reaches = []
        for step in range(8):
            outward = first * cos(step * tau / 8) + along.cross(first) * sin(step * tau / 8)
            hits = [surface.ray_cast((head + tip) / 2, outward, self.size)[3] for surface in self.surfaces]
            if any(hits):
                reaches.append(min(hit for hit in hits if hit))
        return float(median(reaches)) if len(reaches) > 3 else 0.25 * float((tip - head).length)

    def sole(self, bones: list[Any], below: float) -> Any:
        """The vertices under the height `below` that mostly move with `bones`."""
        names = {each.name for bone in bones for each in (bone, *bone.children_recursive)}
        found = []
        for item, places, _ in self.meshes:
            groups = {group.index for group in item.vertex_groups if group.name in names}
            for index in numpy.flatnonzero(places @ numpy.array(self.up) < below).tolist():
                if sum(each.weight for each in item.data.vertices[index].groups if each.group in groups) > 0.5:
                    found.append(places[index])
        return numpy.array(found)

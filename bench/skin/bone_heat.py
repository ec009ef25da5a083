"""Runs inside Blender: automatic weights for every rig that bench-skin has put in a folder.

Each rig is bound twice: with the bones that Blender's glTF importer makes (NAME.imported), and with the tails that
Marrow infers (NAME.inferred). Both files hold 16 pairs of a joint and a weight for each vertex.
"""

import sys
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import-not-found,import,unused-ignore]
import numpy as np

SLOTS = 16
INFLUENCE = np.dtype([("joint", "<i4"), ("weight", "<f4")])


def bind(mesh: Any, armature: Any, out: Path) -> None:
    mesh.vertex_groups.clear()
    mesh.modifiers.clear()
    bpy.ops.object.select_all(action="DESELECT")
    mesh.select_set(True)
    armature.select_set(True)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")
    joints = [int(group.name.removeprefix("joint")) for group in mesh.vertex_groups]
    table = np.zeros((len(mesh.data.vertices), SLOTS), INFLUENCE)
    for vertex in mesh.data.vertices:
        pairs = sorted(((each.weight, joints[each.group]) for each in vertex.groups if each.weight > 0), reverse=True)
        total = sum(weight for weight, _ in pairs[:SLOTS])
        for slot, (weight, joint) in enumerate(pairs[:SLOTS]):
            table[vertex.index, slot] = (joint, weight / total)
    table.tofile(out)


def move_tails(armature: Any, tails: dict[str, tuple[float, float, float]]) -> None:
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in armature.data.edit_bones:
        bone.use_connect = False
    for name, tail in tails.items():
        bone = armature.data.edit_bones[name]
        before = bone.tail.copy()
        bone.tail = armature.matrix_world.inverted() @ type(before)(tail)
        if bone.length < 1e-4:  # Blender deletes a bone without length.
            bone.tail = before
    bpy.ops.object.mode_set(mode="OBJECT")


def process(rig: Path) -> None:
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.armatures])
    bpy.ops.import_scene.gltf(filepath=str(rig))
    armature = next(each for each in bpy.data.objects if each.type == "ARMATURE")
    mesh = next(each for each in bpy.data.objects if each.type == "MESH" and each.vertex_groups)
    tails = {}
    for line in rig.with_suffix(".tails").read_text().splitlines():
        joint, x, y, z = line.split()
        tails["joint" + joint] = (float(x), -float(z), float(y))
    for bone in armature.data.bones:
        bone.use_deform = bone.name in tails
    bind(mesh, armature, rig.with_suffix(".imported"))
    move_tails(armature, tails)
    bind(mesh, armature, rig.with_suffix(".inferred"))


def main() -> None:
    vars(np).setdefault("bool", bool)  # Blender 3.4's importer needs this alias, which numpy 1.24 dropped.
    for rig in sorted(Path(sys.argv[-1]).glob("*.glb")):
        if not rig.with_suffix(".inferred").exists():
            process(rig)


main()

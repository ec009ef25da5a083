"""Blender's side of the speed benchmark: import, automatic weights on Marrow's skeleton, and FBX export.

blender -b --factory-startup -P blender_rig.py -- MESH.ply REPORT.json OUT.fbx
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import bpy
from mathutils import Matrix, Vector

Y_UP_TO_Z_UP = Matrix(((1, 0, 0, 0), (0, 0, -1, 0), (0, 1, 0, 0), (0, 0, 0, 1)))


def import_mesh(path: str, transform: list[list[float]]) -> Any:
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    if Path(path).suffix == ".glb":
        import numpy

        setattr(numpy, "bool", bool)  # noqa: B010 (Blender 3.4's importer needs this alias, which numpy dropped)
        bpy.ops.import_scene.gltf(filepath=path)
        as_read = Y_UP_TO_Z_UP.inverted()
    else:
        bpy.ops.import_mesh.ply(filepath=path)
        as_read = Matrix()
    mesh = next(thing for thing in bpy.data.objects if thing.type == "MESH")
    mesh.data.transform(Y_UP_TO_Z_UP @ Matrix(transform) @ as_read)
    return mesh


def build_armature(joints: list[dict[str, Any]]) -> Any:
    armature = bpy.data.objects.new("Armature", bpy.data.armatures.new("Armature"))
    bpy.context.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for joint in joints:
        bone = armature.data.edit_bones.new(joint["name"])
        bone.head = Y_UP_TO_Z_UP @ Vector(joint["position"])
        ends = [Y_UP_TO_Z_UP @ Vector(child["position"]) for child in joints if child["parent"] == joint["name"]]
        bone.tail = ends[0] if ends and (ends[0] - bone.head).length > 1e-4 else bone.head + Vector((0, 0, 0.02))
        bone.parent = armature.data.edit_bones.get(joint["parent"] or "")
        bone.use_deform = joint["deforms"]
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def main() -> None:
    source, report_path, output = sys.argv[sys.argv.index("--") + 1 :]
    report = json.loads(Path(report_path).read_text())
    marks = [time.perf_counter()]
    mesh = import_mesh(source, report["transform"])
    marks.append(time.perf_counter())
    armature = build_armature(report["joints"])
    mesh.select_set(True)
    armature.select_set(True)
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")
    marks.append(time.perf_counter())
    bpy.ops.export_scene.fbx(filepath=output, add_leaf_bones=False, bake_anim=False)
    marks.append(time.perf_counter())
    for index, name in enumerate(["Import", "Automatic weights", "FBX export"]):
        print(f"blender: debug: {name}: {marks[index + 1] - marks[index]:.3f} s")


main()

"""Compares a styled rig with its example in Blender: names, parents, axes, and the example's action played on both.

blender -b -P bench/style/in_blender.py -- EXAMPLE STYLED [ACTION STRIP.png]
"""

import math
import sys
from typing import Any

import bpy
import numpy

setattr(numpy, "bool", bool)  # noqa: B010 - Blender 3.4's glTF importer needs it with newer numpy.


def load(path: str) -> Any:
    """The file's armature, with the file's own bone axes."""
    before = set(bpy.data.objects)
    if path.lower().endswith(".fbx"):
        bpy.ops.import_scene.fbx(filepath=path)
    else:
        bpy.ops.import_scene.gltf(filepath=path, bone_heuristic="BLENDER", guess_original_bind_pose=True)
    return next(item for item in set(bpy.data.objects) - before if item.type == "ARMATURE")


def parents(armature: Any) -> dict[str, str]:
    return {bone.name: bone.parent.name if bone.parent else "" for bone in armature.data.bones}


def summary(angles: list[float]) -> str:
    degrees = sorted(math.degrees(angle) for angle in angles)
    return f"median {degrees[len(degrees) // 2]:.2f}, worst {degrees[-1]:.2f} degrees over {len(degrees)}"


def compare_rigs(example: Any, styled: Any) -> None:
    theirs, ours = parents(example), parents(styled)
    print("RESULT bones:", len(theirs), "in the example,", len(ours), "styled")
    print("RESULT differing in name or parent:", sorted(set(theirs.items()) ^ set(ours.items())))
    angles = []
    for bone in example.data.bones:
        if len(bone.children) != 1 or bone.children[0].name not in ours or bone.name not in ours:
            continue
        ways = [
            rig.data.bones[bone.name].matrix_local.inverted() @ rig.data.bones[bone.children[0].name].head_local
            for rig in (example, styled)
        ]
        angles.append(ways[0].angle(ways[1], 0.0))
    if angles:
        print("RESULT direction of the child in its parent's axes:", summary(angles))


def play(example: Any, styled: Any, name: str) -> list[int]:
    action = next(action for action in bpy.data.actions if name in action.name)
    # Blender's FBX importer also keys the armature object's own axes and units, which are no part of the clip.
    for curve in [curve for curve in action.fcurves if not curve.data_path.startswith("pose.bones")]:
        action.fcurves.remove(curve)
    print("RESULT scale of the armature objects:", *(f"{rig.matrix_world.to_scale().x:g}" for rig in (example, styled)))
    for rig in (example, styled):
        data = rig.animation_data_create()
        for track in list(data.nla_tracks):
            data.nla_tracks.remove(track)
        data.action = action
    first, last = action.frame_range
    frames = [round(first + (last - first) * step / 6) for step in range(6)]
    angles = []
    for frame in frames:
        bpy.context.scene.frame_set(frame)
        for bone in example.pose.bones:
            if bone.name in styled.pose.bones:
                turns = [
                    (rig.matrix_world @ rig.pose.bones[bone.name].matrix).to_quaternion() for rig in (example, styled)
                ]
                angles.append(2 * math.acos(min(abs(turns[0].dot(turns[1])), 1.0)))
    print("RESULT orientation of each bone while the action plays:", summary(angles))
    return frames


def draw_strip(rigs: list[Any], frames: list[int], path: str) -> None:
    """One row for each rig and one column for each frame, every figure at the same height."""
    scene = bpy.context.scene
    meshes = [item for item in scene.objects if item.type == "MESH"]
    for row, rig in enumerate(rigs):
        own = [item for item in meshes if item.find_armature() == rig or item.parent == rig]
        height = 0.0
        for column, frame in enumerate(frames):
            scene.frame_set(frame)
            graph = bpy.context.evaluated_depsgraph_get()
            copies = []
            for item in own:
                mesh = bpy.data.meshes.new_from_object(item.evaluated_get(graph))
                mesh.transform(item.matrix_world)
                mesh.materials.clear()
                copies.append(bpy.data.objects.new("frame", mesh))
            height = height or max(vertex.co.z for copy in copies for vertex in copy.data.vertices)
            for copy in copies:
                copy.scale, copy.rotation_euler = (1 / height,) * 3, (0, 0, math.radians(50))
                copy.location = (0.8 * column, 0, -1.2 * row)
                scene.collection.objects.link(copy)
    for item in meshes:
        item.hide_render = True
    bpy.ops.object.light_add(type="SUN", rotation=(1.1, 0, 0.4))
    bpy.context.object.data.energy = 4
    bpy.ops.object.camera_add(location=(2, -10, -0.1), rotation=(math.pi / 2, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", 5
    scene.world = bpy.data.worlds.new("grey")
    scene.world.color = (0.5, 0.5, 0.5)
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 4, False
    scene.render.resolution_x, scene.render.resolution_y, scene.render.filepath = 1300, 650, path
    bpy.ops.render.render(write_still=True)


def main() -> None:
    words = sys.argv[sys.argv.index("--") + 1 :]
    bpy.ops.wm.read_factory_settings(use_empty=True)
    example, styled = load(words[0]), load(words[1])
    compare_rigs(example, styled)
    if len(words) == 4:
        draw_strip([example, styled], play(example, styled, words[2]), words[3])


main()

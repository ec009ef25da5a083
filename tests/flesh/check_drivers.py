"""Plays a file's clip in Blender as it was baked, and again with the add-on's drivers in place of the baked tracks.

blender --background --factory-startup --python-exit-code 1 --python check_drivers.py -- MARROW FILE...
"""

import sys
from pathlib import Path

import addon_utils
import bpy
import numpy

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "integrations" / "blender"))
if not hasattr(numpy, "bool"):
    numpy.bool = bool  # Blender 3.4's glTF importer still asks for it.


def objects(kind):
    return [item for item in bpy.context.scene.objects if item.type == kind]


def playback(frames):
    found = []
    for frame in frames:
        bpy.context.scene.frame_set(frame)
        for item in objects("MESH"):
            evaluated = item.evaluated_get(bpy.context.evaluated_depsgraph_get())
            found += [evaluated.matrix_world @ vertex.co for vertex in evaluated.data.vertices]
    return numpy.array(found)


def millimetres(first, second):
    return 1000 * numpy.linalg.norm(first - second, axis=1).max()


def forget_baked_tracks(armature):
    curves = armature.animation_data.action.fcurves
    for curve in [curve for curve in curves if "_helper_" in curve.data_path]:
        curves.remove(curve)
    for bone in armature.pose.bones:
        if "_helper_" in bone.name:
            bone.matrix_basis.identity()
    for keys in {item.data.shape_keys for item in objects("MESH")} - {None}:
        keys.animation_data_clear()
        for block in keys.key_blocks:
            block.value = 0


def check(file):
    for item in list(bpy.data.objects):
        bpy.data.objects.remove(item)
    bpy.context.scene.render.fps = 30
    bpy.ops.import_scene.gltf(filepath=file)
    (armature,) = objects("ARMATURE")
    for keys in {item.data.shape_keys for item in objects("MESH")} - {None}:
        for block in keys.key_blocks:
            block.slider_min, block.slider_max = -10, 10
    frames = range(3)
    baked = playback(frames)
    forget_baked_tracks(armature)
    undriven = millimetres(baked, playback(frames))
    bpy.context.view_layer.objects.active = armature
    assert bpy.ops.marrow.add_drivers() == {"FINISHED"}
    driven = millimetres(baked, playback(frames))
    assert undriven > 5 and driven < 0.2, f"{file}: {undriven} mm off without drivers, and {driven} mm with them"
    assert all(curve.driver.is_simple_expression for curve in armature.animation_data.drivers)
    assert bpy.ops.marrow.add_controls() == {"FINISHED"}
    assert not any("_helper_" in bone.name for bone in bpy.context.object.data.bones)
    assert millimetres(baked, playback(frames)) < 2, f"{file} moves otherwise with controls"
    bpy.ops.object.mode_set(mode="OBJECT")


addon_utils.enable("marrow", default_set=True)
bpy.context.preferences.addons["marrow"].preferences.program = sys.argv[sys.argv.index("--") + 1]
for each in sys.argv[sys.argv.index("--") + 2 :]:
    check(each)

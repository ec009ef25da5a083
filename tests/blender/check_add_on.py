"""Uses the add-on as an animator would, and measures what the bones and the skin then do.

    blender --background --factory-startup --python-exit-code 1 --python check_add_on.py -- MARROW MESH LEGS [PRESET]

MESH is any file that Marrow reads, and LEGS is how many legs it has. Without PRESET it is rigged by the add-on. With
one, the command line rigs it and adds a clip, and the FBX is imported. Distances are printed in millimetres.
"""

import json
import random
import subprocess
import sys
import tempfile
from math import acos, radians
from pathlib import Path

import addon_utils
import bpy
import numpy
from mathutils import Euler, Matrix, Quaternion, Vector

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "integrations" / "blender"))
from marrow import anatomy, controls  # noqa: E402

program, mesh_file, legs_wanted, *preset = sys.argv[sys.argv.index("--") + 1 :]
failures = []


def expect_below(what, metres, millimetres):
    print(f"{what}: {1000 * metres:.3f}")
    if not 1000 * metres < millimetres:
        failures.append(f"{what} is {1000 * metres:.3f} mm, not below {millimetres}")


def objects(kind):
    return [item for item in bpy.context.scene.objects if item.type == kind]


def update():
    for item in objects("ARMATURE"):
        item.update_tag()
    bpy.context.view_layer.update()


def skin():
    update()
    found = []
    for item in objects("MESH"):
        evaluated = item.evaluated_get(bpy.context.evaluated_depsgraph_get())
        local = numpy.empty(3 * len(evaluated.data.vertices), "f4")
        evaluated.data.vertices.foreach_get("co", local)
        matrix = numpy.array(evaluated.matrix_world)
        found.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return numpy.vstack(found)


def gap(first, second):
    return numpy.linalg.norm(first - second, axis=1).max()


def world(item, bone):
    return item.matrix_world @ item.pose.bones[bone].matrix


def carried(bone, point):
    """Where a point of the armature at rest is now, if it moves with the bone."""
    return world(armature, bone) @ armature.data.bones[bone].matrix_local.inverted() @ Vector(point)


def move(control, shift=(0, 0, 0), turn=(0, 0, 0)):
    """In the world's axes, about the control's own place."""
    now = world(rig, control)
    wanted = Euler(turn).to_matrix().to_4x4() @ now
    wanted.translation = now.translation + Vector(shift)
    rig.pose.bones[control].matrix = rig.matrix_world.inverted() @ wanted
    update()


def reset():
    for bone in rig.pose.bones:
        bone.matrix_basis = Matrix()
    for limb in limbs:
        rig.pose.bones[limb["switch"]]["ik"] = 1.0
    update()


def jitter(size):
    return [random.uniform(-size, size) for _ in range(3)]


def reach_of(limb):
    return (rig.matrix_world.to_3x3() @ (Vector(limb["end"]) - Vector(limb["start"]))).length


def open_character():
    bpy.ops.wm.read_homefile(use_empty=True)
    addon_utils.enable("marrow", default_set=True)
    bpy.context.preferences.addons["marrow"].preferences.program = program
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "character.fbx"))
        options = ["--preset", *preset, "--clip", "walk"] if preset else []
        subprocess.run([program, "rig", mesh_file, "-o", file, "--height", "1.75", "--quiet", *options], check=True)
        bpy.ops.import_scene.fbx(filepath=file)
    if preset:
        bpy.context.view_layer.objects.active = objects("ARMATURE")[0]
        return
    for item in objects("MESH"):  # It is now upright and of a known size. The rig goes.
        place = item.matrix_world.copy()
        item.parent, item.matrix_world = None, place
        item.modifiers.clear()
        item.vertex_groups.clear()
    bpy.data.objects.remove(objects("ARMATURE")[0])
    before = skin()
    for item in objects("MESH"):
        item.modifiers.new("Weld", "WELD").show_viewport = False
    assert bpy.ops.marrow.rig() == {"FINISHED"}
    expect_below("skin moved by rigging", gap(before, skin()), 0.01)
    for item in objects("MESH"):
        assert [modifier.type for modifier in item.modifiers] == ["ARMATURE", "WELD"]
        assert all(abs(sum(each.weight for each in vertex.groups) - 1) < 1e-3 for vertex in item.data.vertices)


def playback(frames):
    found = []
    for frame in frames:
        bpy.context.scene.frame_set(frame)
        found.append(skin())
    return numpy.vstack(found)


def check_planted_feet():
    """A knee's plane is the one through its hip, its foot and its pole. A crooked animal's lies beside that at rest."""

    def knee_in_plane(limb):
        foot = limb["bones"][min(limb["count"], len(limb["bones"]) - 1)]
        hip, knee = (world(armature, bone).translation for bone in limb["bones"][:2])
        line = carried(foot, limb["end"]) - hip
        normal = line.cross(world(rig, limb["pole"]).translation - hip).normalized()
        return (knee - hip).dot(normal), (knee - hip).dot(normal.cross(line))

    slide = stray = 0
    reset()
    crooked = {limb["name"]: 0 if "fist.L" in rig.pose.bones else knee_in_plane(limb)[0] for limb in legs}
    reach = min(reach_of(limb) for limb in legs)
    for _ in range(12):
        reset()
        move("torso", Vector((0, 0, -0.35 * reach)) + Vector(jitter(0.12 * reach)), jitter(0.05))
        move("hips", turn=jitter(0.08))
        for limb in legs:
            foot = limb["bones"][min(limb["count"], len(limb["bones"]) - 1)]
            points = [limb["end"], *([armature.data.bones[foot].tail_local] if foot != limb["bones"][1] else [])]
            slide = max(slide, *((carried(foot, at) - armature.matrix_world @ Vector(at)).length for at in points))
            aside, ahead = knee_in_plane(limb)
            assert ahead > 0, f"{limb['name']} bends away from its pole"
            stray = max(stray, abs(aside - crooked[limb["name"]]))
    assert gap(rest, skin()) > 0.2 * reach
    expect_below("planted foot", slide, 1)
    expect_below("knee from its plane", stray, 20)


def check_foot_roll():
    for limb in legs:
        reset()
        move("torso", (0, 0, -0.1 * reach_of(limb)))
        before = [world(armature, bone).translation for bone in limb["bones"]]
        rig.pose.bones[limb["roll"]].rotation_euler.x = radians(30)
        update()
        if len(before) > limb["count"]:
            assert world(armature, limb["bones"][limb["count"]]).translation.z > before[limb["count"]].z + 1e-3
        if len(before) > limb["count"] + 1:
            ball = world(armature, limb["bones"][limb["count"] + 1]).translation
            expect_below(f"ball of {limb['name']} in a roll", (ball - before[limb["count"] + 1]).length, 1)


def check_snapping():
    to_fk = to_ik = 0
    for _ in range(3):
        reset()
        move("torso", jitter(0.05), jitter(0.3))
        for limb in limbs:
            move(limb["goal"], jitter(0.3 * reach_of(limb)), jitter(0.5))
            move(limb["pole"], jitter(0.3 * reach_of(limb)))
            if limb["roll"]:
                rig.pose.bones[limb["roll"]].rotation_euler.x = random.uniform(-0.5, 1.2)
        before = skin()
        bpy.ops.marrow.snap(to="FK")
        to_fk = max(to_fk, gap(before, skin()))
        for control in (control for limb in limbs for control in limb["fk"]):
            move(control, turn=jitter(0.6))
        assert gap(before, skin()) > 0.05
        before = skin()
        bpy.ops.marrow.snap(to="IK")
        assert all(rig.pose.bones[limb["switch"]]["ik"] == 1 for limb in limbs)
        to_ik = max(to_ik, gap(before, skin()))
    expect_below("snap to FK", to_fk, 1)
    expect_below("snap to IK", to_ik, 1)


def check_every_control_moves_the_skin():
    idle = []
    hidden = {name for limb in limbs for name in (limb["switch"], *limb["fk"])}
    for name in controls.plan_of(rig)["controls"]:
        reset()
        assert rig.pose.bones[name].custom_shape and min(rig.pose.bones[name].custom_shape_scale_xyz) > 0
        if name not in hidden and not name.split(".")[0].endswith(("_fk", "_tweak")):
            move("torso", (0, 0, -0.05))
            before = skin()
            rig.pose.bones[name].matrix_basis = Matrix.Rotation(0.5, 4, "X")
            update()
            move(name, (0.1, 0.1, 0.1) if name == "look" or "pole" in name else (0, 0, 0))
            idle += [name] if gap(before, skin()) < 1e-3 else []
    assert not idle, f"These controls move nothing: {idle}"


def check_fist_and_twist():
    reset()
    if "fist.L" not in rig.pose.bones:
        return
    bones = {role: name for name, role in anatomy.roles_of(armature).items()}
    wrist, tip = bones["hand_l"], bones["middle_03_l"]
    at = {
        role: world(armature, bones[f"{role}_l"]).translation for role in ("hand", "index_01", "middle_01", "middle_03")
    }
    palm = (at["middle_01"] - at["hand"]).cross(at["index_01"] - at["middle_01"]).normalized()
    rig.pose.bones["fist.L"].rotation_euler.x = radians(50)
    update()
    assert (world(armature, tip).translation - at["middle_03"]).dot(palm) > 0.01, "A fist closes away from the palm"
    if twist := bones.get("lowerarm_twist_01_l"):
        before = world(armature, twist).to_quaternion()
        along = (world(armature, wrist).translation - world(armature, bones["lowerarm_l"]).translation).normalized()
        move("hand_ik.L", turn=Quaternion(along, radians(120)).to_euler())
        turned = 2 * acos(abs(before.dot(world(armature, twist).to_quaternion())))
        assert abs(turned - radians(80)) < 0.02, f"The twist bone turns by {turned}"


def describe_corrective():
    """As the blender preset does: a shape key for the head, turned by 60 degrees about the model's up."""
    item = objects("MESH")[0]
    for name in ("Basis", "turned"):
        item.shape_key_add(name=name)
    bone = next(name for name, role in anatomy.roles_of(armature).items() if role == "head")
    item.data["marrow_correctives"] = json.dumps({"turned": {bone: [0, 0.5, 0, 0.75**0.5]}})
    return bone


def check_corrective():
    item = objects("MESH")[0]
    reset()
    move(next(name for name, bone in controls.plan_of(rig)["handles"].items() if bone == corrected), turn=(0, 0, 0.5))
    keys = item.data.shape_keys.evaluated_get(bpy.context.evaluated_depsgraph_get())
    assert abs(keys.key_blocks["turned"].value - 0.5 / radians(60)) < 0.01
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.context.view_layer.objects.active = item

    def values(depth):
        reset()
        move("torso", (0, 0, -depth * reach_of(legs[0])))
        keys = item.data.shape_keys.evaluated_get(bpy.context.evaluated_depsgraph_get())
        return numpy.array([block.value for block in keys.key_blocks[-2:]])

    for depth in (0.15, 0.4):
        item.shape_key_add(name=f'crouch "{depth}"')
        item.active_shape_key_index = len(item.data.shape_keys.key_blocks) - 1
        values(depth)
        assert bpy.ops.marrow.add_corrective() == {"FINISHED"}
    for depth, wanted in ((0, (0, 0)), (0.15, (1, 0)), (0.4, (0, 1))):
        assert numpy.allclose(values(depth), wanted, atol=0.02), f"At {depth} the correctives are {values(depth)}"
    bpy.context.view_layer.objects.active = rig


def check_baking():
    """From a clip that turns every bone about every axis, which no hinge can follow."""
    frames = range(1, 7)
    bpy.ops.marrow.follow_controls(follow=False)
    armature.animation_data_clear()
    for bone in armature.pose.bones:
        for frame in (frames[0], frames[-1]):
            bone.rotation_quaternion = Euler(jitter(0.5)).to_quaternion()
            bone.keyframe_insert("rotation_quaternion", frame=frame)
    clip = playback(frames)
    reset()
    bpy.ops.marrow.bake_to_controls()
    armature.animation_data.action = None
    for bone in armature.pose.bones:
        bone.matrix_basis = Matrix()
    expect_below("bake to IK controls", gap(clip, playback(frames)), 1)
    for curve in rig.animation_data.action.fcurves:
        if curve.data_path.endswith('["ik"]'):
            for point in curve.keyframe_points:
                point.co.y = 0
    expect_below("bake to FK controls", gap(clip, playback(frames)), 1)
    bpy.ops.marrow.bake_to_bones()
    bpy.ops.marrow.remove_controls()
    assert objects("ARMATURE") == [armature] and not any(bone.constraints for bone in armature.pose.bones)
    expect_below("bake back to the bones", gap(clip, playback(frames)), 1)


random.seed(1)
open_character()
armature = bpy.context.object
walk_frames = range(1, 20, 3)
walk = playback(walk_frames)
armature.data.pose_position = "REST"
rest = skin()
armature.data.pose_position = "POSE"
corrected = describe_corrective()
assert bpy.ops.marrow.add_controls() == {"FINISHED"}
rig = bpy.context.object
limbs = controls.plan_of(rig)["limbs"]
legs = [limb for limb in limbs if limb["roll"]]
assert len(legs) == int(legs_wanted), f"The legs are {[limb['name'] for limb in legs]}"
expect_below("skin moved by adding controls", gap(walk, playback(walk_frames)), 1 if preset else 0.05)
for owner in (rig, rig.data):
    assert all(curve.driver.is_valid and curve.driver.is_simple_expression for curve in owner.animation_data.drivers)
rig.animation_data.action = None
reset()
expect_below("skin moved at rest in IK", gap(rest, skin()), 0.05)
check_planted_feet()
check_foot_roll()
check_snapping()
check_every_control_moves_the_skin()
check_fist_and_twist()
check_corrective()
check_baking()
assert not failures, failures

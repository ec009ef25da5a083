"""Gives the user's own meshes an armature and weights. Their materials, modifiers and shape keys stay."""

from collections import defaultdict
from typing import Any

import bpy
import numpy
from mathutils import Matrix, Vector
from mathutils.kdtree import KDTree

from . import program
from .anatomy import ROLE
from .builder import editing


def whole_shape(context: Any, item: Any) -> tuple[Any, Any]:
    """The mesh with the halves that its Mirror modifiers make, since half a body cannot be rigged."""
    shown = [modifier for modifier in item.modifiers if modifier.show_viewport]
    others = [modifier for modifier in shown if modifier.type != "MIRROR"]
    if len(others) == len(shown):
        return program.triangles_of(item, program.TO_GLTF)
    try:
        for modifier in others:
            modifier.show_viewport = False
        return program.triangles_of(item.evaluated_get(context.evaluated_depsgraph_get()), program.TO_GLTF)
    finally:
        for modifier in others:
            modifier.show_viewport = True


def length_of(joint: program.Joint, joints: list[program.Joint]) -> float:
    """To the child that lies most nearly along the bone. A last bone is a little shorter than the one before."""
    along, head = joint.frame.col[1].xyz, joint.frame.translation
    spans = [each.frame.translation - head for each in joints if each.parent == joint.name and "twist" not in each.role]
    ahead = [span for span in spans if span.dot(along) > 1e-6]
    if ahead and joint.role != "root":
        return float(max(ahead, key=lambda span: span.normalized().dot(along)).dot(along))
    parent = next((each for each in joints if each.name == joint.parent), None)
    if parent:
        return (0.25 if "twist" in joint.role else 0.8) * length_of(parent, joints)
    return 0.1 * float(max((each.frame.translation - head).length for each in joints))


def make_armature(context: Any, name: str, joints: list[program.Joint]) -> Any:
    armature = bpy.data.objects.new(name, bpy.data.armatures.new(name))
    armature.show_in_front = True
    context.collection.objects.link(armature)
    # Blender's bones have tails, so the joints that only mark one are not needed.
    kept = [joint for joint in joints if joint.deforms or "_end" not in joint.role]
    with editing(context, armature) as bones:
        for joint in kept:
            bone = bones.new(joint.name)
            bone.tail = Vector((0, length_of(joint, joints), 0))
            bone.matrix = joint.frame
            bone.parent = bones.get(joint.parent or "")
            bone.use_deform = joint.deforms
            bone[ROLE] = joint.role
    return armature


def rows_of(item: Any, skin: program.Skin) -> Any:
    """For each of the object's vertices, the skin's vertex that is at its place."""
    places, _ = program.triangles_of(item, Matrix())
    if len(skin.places) >= len(places) and numpy.allclose(places, skin.places[: len(places)], atol=1e-6):
        return numpy.arange(len(places))
    tree = KDTree(len(skin.places))
    for index, place in enumerate(skin.places.tolist()):
        tree.insert(place, index)
    tree.balance()
    return numpy.array([tree.find(place)[1] for place in places.tolist()])


def bind(item: Any, armature: Any, skin: program.Skin) -> None:
    rows = rows_of(item, skin)
    members = defaultdict(list)
    for vertex, (joints, weights) in enumerate(zip(skin.joints[rows], skin.weights[rows].tolist(), strict=True)):
        for joint, weight in zip(joints, weights, strict=True):
            if weight > 0:
                members[joint, weight].append(vertex)
    for bone in armature.data.bones:
        if painted := item.vertex_groups.get(bone.name):
            painted.name += " (earlier)"
        if bone.use_deform:  # An empty group too, for a Mirror modifier to fill.
            item.vertex_groups.new(name=bone.name)
    for (joint, weight), vertices in members.items():
        item.vertex_groups[joint].add(vertices, weight, "REPLACE")

    modifier = item.modifiers.new("Armature", "ARMATURE")
    modifier.object = armature
    stack = [each.type for each in item.modifiers]
    after_mirrors = max((index + 1 for index, kind in enumerate(stack) if kind == "MIRROR"), default=0)
    with bpy.context.temp_override(object=item):
        bpy.ops.object.modifier_move_to_index(modifier=modifier.name, index=after_mirrors)
    place = item.matrix_world.copy()
    item.parent = armature
    item.matrix_parent_inverse = Matrix()
    item.matrix_world = place


def rig(context: Any, meshes: list[Any], options: list[str]) -> tuple[Any, list[str]]:
    """The new armature, and Marrow's warnings. Nothing changes if Marrow refuses."""
    for item in meshes:
        if item.find_armature():
            raise program.Refusal(f"{item.name} is rigged already. Remove its Armature modifier to rig it again.")
        if item.library or item.data.library:
            raise program.Refusal(f"{item.name} is linked from another file. Make it local first.")
    shapes = [(item.name, *whole_shape(context, item)) for item in meshes]
    joints, skins, warnings = program.rig(shapes, options)
    armature = make_armature(context, f"{meshes[0].name}_rig", joints)
    for item, skin in zip(meshes, skins, strict=True):
        if item.data.users > 1:  # Weights are kept in the mesh, and two boots need different ones.
            item.data = item.data.copy()
        bind(item, armature, skin)
    return armature, warnings

"""Opens files in Blender and reports what it makes of them: blender -b -P blender_probe.py -- REQUESTS.json

Each request names a `file`, an `answer` path and `views`. The counts go to the answer as JSON. Beside it, ANSWER.0
holds the vertices at rest and ANSWER.1 onwards those of each view, as float triples, +Y up. A view plays a `clip` at
`seconds`, or turns a `joint` by `radians` about an `axis`, and with a `picture` path it is also rendered.
"""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Matrix, Vector

numpy.__dict__["bool"] = bool  # Blender 3.4's glTF importer needs a name that NumPy 1.24 has dropped.


def to_blender(vector: list[float]) -> Any:
    return Vector((vector[0], -vector[2], vector[1]))


def objects(kind: str) -> list[Any]:
    return [item for item in bpy.context.scene.objects if item.type == kind]


def shape_keys() -> list[Any]:
    return list(bpy.data.shape_keys)


def load(file: str) -> None:
    bpy.ops.wm.read_homefile(use_empty=True)
    if file.endswith(".fbx"):
        bpy.ops.import_scene.fbx(filepath=file, anim_offset=0)
    else:
        bpy.ops.import_scene.gltf(filepath=file, guess_original_bind_pose=False)  # What no clip keys stays as saved.
    for owner in [*bpy.data.objects, *shape_keys()]:
        if owner.animation_data:
            owner.animation_data.use_nla = False
            owner.animation_data.action = None


def action_of(owner: Any, clip: str) -> Any:
    """The glTF importer keeps a clip as a track of each thing that it moves, and the FBX importer by name."""
    tracks = owner.animation_data.nla_tracks if owner.animation_data else []
    if clip in tracks:
        return tracks[clip].strips[0].action
    name = f"{owner.name}|{clip}"
    return next((action for action in bpy.data.actions if f"{action.name}|".startswith(f"{name}|"[:63])), None)


def rest() -> None:
    for owner in [*bpy.data.objects, *shape_keys()]:
        if owner.animation_data:
            owner.animation_data.action = None
    for keys in shape_keys():
        for block in keys.key_blocks:
            block.value = 0
    for armature in objects("ARMATURE"):
        for bone in armature.pose.bones:
            bone.matrix_basis = Matrix()
    bpy.context.view_layer.update()


def play(clip: str, seconds: float) -> None:
    for owner in [*bpy.data.objects, *shape_keys()]:
        if action := action_of(owner, clip):
            (owner.animation_data or owner.animation_data_create()).action = action
    scene = bpy.context.scene
    frame = seconds * scene.render.fps / scene.render.fps_base
    scene.frame_set(int(frame), subframe=frame % 1)


def bend(joint: str, axis: list[float], radians: float) -> None:
    armature = objects("ARMATURE")[0]
    bone = armature.pose.bones[joint]
    own_axis = (armature.matrix_world @ bone.matrix).to_3x3().inverted() @ to_blender(axis)
    bone.matrix_basis = Matrix.Rotation(radians, 4, own_axis.normalized())


def save_vertices(path: str) -> None:
    graph = bpy.context.evaluated_depsgraph_get()
    with open(path, "wb") as file:
        for item in objects("MESH"):
            evaluated = item.evaluated_get(graph)
            local = numpy.empty(3 * len(evaluated.data.vertices), "f4")
            evaluated.data.vertices.foreach_get("co", local)
            matrix = numpy.array(evaluated.matrix_world)
            world = local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]
            file.write((world[:, [0, 2, 1]] * [1, 1, -1]).astype("f4").tobytes())


def render(path: str, centre: list[float], size: float) -> None:
    scene = bpy.context.scene
    if not scene.camera:
        scene.camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
        scene.collection.objects.link(scene.camera)
        scene.world = bpy.data.worlds.new("World")
        scene.world.color = (1, 1, 1)
    for material in bpy.data.materials:
        # Blender takes the opaque materials of FBX files from its own older versions to be wholly clear.
        shader = material.node_tree.nodes.get("Principled BSDF") if material.node_tree else None
        if shader and shader.inputs["Alpha"].default_value == 0:
            shader.inputs["Alpha"].default_value = 1
    outward = to_blender([0.8, 0.15, 0.6]).normalized()
    scene.camera.location = to_blender(centre) + 3 * size * outward
    scene.camera.rotation_euler = outward.to_track_quat("Z", "Y").to_euler()
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = size
    scene.camera.data.clip_end = 10 * size
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 8
    scene.cycles.use_denoising = False
    scene.render.film_transparent = True
    scene.render.resolution_x = scene.render.resolution_y = 192
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


def shading(material: Any) -> dict[str, list[float]]:
    def value_of(socket: Any) -> list[float]:
        image = getattr(socket.links[0].from_node, "image", None) if socket.links else None
        return list(image.pixels[:4]) if image else numpy.ravel(socket.default_value).tolist()

    shader = material.node_tree.nodes.get("Principled BSDF") if material.node_tree else None
    return {name: value_of(shader.inputs[name]) for name in ("Base Color", "Metallic", "Roughness") if shader}


def contents() -> dict[str, Any]:
    meshes = [item.data for item in objects("MESH")]
    materials = {material for mesh in meshes for material in mesh.materials if material}
    nodes = [node for material in materials if material.node_tree for node in material.node_tree.nodes]
    images = {node.image for node in nodes if node.type == "TEX_IMAGE" and node.image}
    return {
        "meshes": len(meshes),
        "vertices": sum(len(mesh.vertices) for mesh in meshes),
        "quads": sum(len(face.vertices) == 4 for mesh in meshes for face in mesh.polygons),
        "uvSets": sum(len(mesh.uv_layers) for mesh in meshes),
        "colourSets": sum(len(mesh.color_attributes) for mesh in meshes),
        "materials": len(materials),
        "textures": len({image.packed_file.data for image in images if image.packed_file and image.size[0] > 0}),
        "shading": {material.name: shading(material) for material in materials},
        "morphTargets": sum(len(keys.key_blocks) - 1 for keys in shape_keys()),
        "bones": sum(len(armature.data.bones) for armature in objects("ARMATURE")),
    }


def answer(request: dict[str, Any]) -> None:
    load(request["file"])
    rest()
    save_vertices(f"{request['answer']}.0")
    for number, view in enumerate(request["views"], 1):
        rest()
        if view["clip"]:
            play(view["clip"], view["seconds"])
        if view["joint"]:
            bend(view["joint"], view["axis"], view["radians"])
        save_vertices(f"{request['answer']}.{number}")
        if view["picture"]:
            render(view["picture"], view["centre"], view["size"])
    Path(request["answer"]).write_text(json.dumps(contents()))


for each in json.loads(Path(sys.argv[-1]).read_text()):
    answer(each)

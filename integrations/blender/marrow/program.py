"""Runs the marrow program on Blender's meshes and armatures. They travel as a bare GLB."""

import json
import shutil
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Matrix

TO_GLTF = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))
COMPONENTS = {5121: "u1", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Refusal(Exception):
    """What the user asked for cannot be done. The text names the cause and the remedy."""


@dataclass
class Joint:
    name: str
    parent: str | None
    role: str
    deforms: bool
    frame: Matrix  # In world space.


@dataclass
class Skin:
    """For each vertex of one mesh: its place in world space, its joints by name, and their weights."""

    places: Any
    joints: Any
    weights: Any


def moved(points: Any, matrix: Matrix) -> Any:
    by = numpy.array(matrix)
    return points @ by[:3, :3].T + by[:3, 3]


def triangles_of(item: Any, space: Matrix) -> tuple[Any, Any]:
    """A mesh object's vertices, taken from world space by `space`, and its triangles, before any modifier."""
    mesh = item.data
    mesh.calc_loop_triangles()
    places = numpy.empty(3 * len(mesh.vertices), "f4")
    corners = numpy.empty(3 * len(mesh.loop_triangles), "i4")
    mesh.vertices.foreach_get("co", places)
    mesh.loop_triangles.foreach_get("vertices", corners)
    order = [0, 2, 1] if item.matrix_world.is_negative else [0, 1, 2]
    return moved(places.reshape(-1, 3), space @ item.matrix_world), corners.reshape(-1, 3)[:, order]


def write_glb(path: Path, root: dict[str, Any], buffer: bytes = b"") -> None:
    root = {"asset": {"version": "2.0"}, **root, **({"buffers": [{"byteLength": len(buffer)}]} if buffer else {})}
    text = json.dumps(root).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text
    if buffer:
        body += struct.pack("<I4s", len(buffer), b"BIN") + buffer
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)


def write_meshes(path: Path, meshes: list[tuple[str, Any, Any]]) -> None:
    root: dict[str, Any] = {"nodes": [], "meshes": [], "accessors": [], "bufferViews": []}
    buffer = bytearray()

    def add(values: Any, component: int, kind: str) -> int:
        data = values.astype(COMPONENTS[component]).tobytes()
        index = len(root["accessors"])
        root["bufferViews"].append({"buffer": 0, "byteOffset": len(buffer), "byteLength": len(data)})
        root["accessors"].append({"bufferView": index, "componentType": component, "count": len(values), "type": kind})
        buffer.extend(data)
        return index

    for index, (name, places, corners) in enumerate(meshes):
        primitive: dict[str, Any] = {"attributes": {"POSITION": add(places, 5126, "VEC3")}}
        primitive["indices"] = add(corners.ravel(), 5125, "SCALAR")
        root["meshes"].append({"name": name, "primitives": [primitive]})
        root["nodes"].append({"name": name, "mesh": index})
    write_glb(path, {**root, "scenes": [{"nodes": list(range(len(meshes)))}]}, bytes(buffer))


class Glb:
    """A file that Marrow wrote."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        (length,) = struct.unpack_from("<I", data, 12)
        self.root = json.loads(data[20 : 20 + length])
        self.buffer = data[28 + length :]

    def array(self, index: int) -> Any:
        accessor = self.root["accessors"][index]
        start = self.root["bufferViews"][accessor["bufferView"]].get("byteOffset", 0) + accessor.get("byteOffset", 0)
        width = WIDTHS[accessor["type"]]
        values = numpy.frombuffer(self.buffer, COMPONENTS[accessor["componentType"]], width * accessor["count"], start)
        return values.reshape(-1, width)

    def joint_names(self) -> list[str]:
        return [self.root["nodes"][node]["name"] for node in self.root["skins"][0]["joints"]]

    def joint_frames(self) -> dict[str, Matrix]:
        inverses = self.array(self.root["skins"][0]["inverseBindMatrices"])
        frames = [TO_GLTF.inverted() @ Matrix(each.reshape(4, 4).T.tolist()).inverted() for each in inverses]
        return dict(zip(self.joint_names(), frames, strict=True))

    def skin(self, name: str) -> Skin:
        node = next(node for node in self.root["nodes"] if node.get("name") == name and "mesh" in node)
        attributes = self.root["meshes"][node["mesh"]]["primitives"][0]["attributes"]

        def sets(stem: str) -> Any:
            return numpy.hstack([self.array(attributes[key]) for key in sorted(attributes) if key.startswith(stem)])

        places = moved(self.array(attributes["POSITION"]), TO_GLTF.inverted())
        return Skin(places, numpy.array(self.joint_names(), object)[sets("JOINTS_")], sets("WEIGHTS_"))


def run(arguments: list[str | Path]) -> str:
    add_on = bpy.context.preferences.addons.get(__package__)
    chosen = bpy.path.abspath(add_on.preferences.program) if add_on else ""
    program = shutil.which(chosen or "marrow")
    if not program:
        raise Refusal("The marrow program was not found. Choose it in Preferences > Add-ons > Marrow.")
    done = subprocess.run([program, *arguments], capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode != 0:
        raise Refusal(done.stderr.strip() or f"Marrow stopped with the code {done.returncode}.")
    return done.stdout


def rig(meshes: list[tuple[str, Any, Any]], options: list[str]) -> tuple[list[Joint], list[Skin], list[str]]:
    """The joints, each mesh's skin and Marrow's warnings, for meshes of distinct names in glTF's axes."""
    with tempfile.TemporaryDirectory() as folder:
        given, made, report = (Path(folder, name) for name in ("selection.glb", "rigged.glb", "report.json"))
        write_meshes(given, meshes)
        unchanged = ["--keep-placement", "--keep-mesh"]
        run(["rig", given, "-o", made, "--report", report, "--preset", "blender", *unchanged, *options])
        result, told = Glb(made), json.loads(report.read_bytes())
    frames = result.joint_frames()
    joints = [
        Joint(each["name"], each["parent"], each["role"] or "", each["deforms"], frames[each["name"]])
        for each in told["joints"]
    ]
    return joints, [result.skin(name) for name, _, _ in meshes], told["warnings"]


def recognised_roles(armature: Any) -> dict[str, str]:
    """What Marrow takes each bone of any armature to be, by the bone's name. A bone without a role is left out."""
    bones = list(armature.data.bones)
    numbers = {bone.name: number for number, bone in enumerate(bones)}
    origin = TO_GLTF @ armature.matrix_world @ bones[0].head_local
    places = {bone.name: TO_GLTF @ armature.matrix_world @ bone.head_local - origin for bone in bones}
    nodes = [
        {
            "name": bone.name,
            "translation": list(places[bone.name] - places[bone.parent.name] if bone.parent else places[bone.name]),
            "children": [numbers[child.name] for child in bone.children],
        }
        for bone in bones
    ]
    tops = [numbers[bone.name] for bone in bones if not bone.parent]
    with tempfile.TemporaryDirectory() as folder:
        given, report = Path(folder, "armature.glb"), Path(folder, "report.json")
        write_glb(given, {"nodes": nodes, "skins": [{"joints": list(numbers.values())}], "scenes": [{"nodes": tops}]})
        run(["label", given, "-o", Path(folder, "labelled.glb"), "--report", report])
        joints = json.loads(report.read_bytes())["joints"]

    # The joints come back renamed and reordered, but with their parents and places.
    bone_of: dict[str | None, Any] = {}
    roles: dict[str, str] = {}
    for joint in joints:
        parent = bone_of.get(joint["parent"])
        free = [bone for bone in bones if bone.parent == parent and bone not in bone_of.values()]
        gaps = [numpy.linalg.norm(numpy.subtract(places[bone.name], joint["position"])) for bone in free]
        bone = bone_of[joint["name"]] = free[int(numpy.argmin(gaps))]
        if joint["role"]:
            roles[bone.name] = joint["role"]
    return roles

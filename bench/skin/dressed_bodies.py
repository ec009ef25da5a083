"""Writes dressed MakeHuman figures as rigged GLB files, to add to the skinning network's training set.

The artists' training packs have no face bones, twist bones or layered clothes; MakeHuman's rigs and garments do.
Usage: dressed_bodies.py DATA OUT
"""

import gzip
import json
import random
import struct
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
RIGS = ["game_engine", "default", "mixamo", "default", "game_engine", "mixamo_unity", "default"]
FIGURES = 28
BODY_VERTICES = 13380


@dataclass
class Part:
    """A mesh whose every vertex is a blend of three base vertices, plus an offset."""

    corners: Array
    shares: Array
    offsets: Array
    triangles: Array
    hides: list[int]


@dataclass
class Skeleton:
    parents: list[int]
    heads: Array
    tails: Array
    weights: Array  # Base vertices by joints.


def read_obj(path: Path) -> tuple[Array, Array]:
    points, triangles = [], []
    for line in path.read_text(errors="replace").splitlines():
        if line.startswith("v "):
            points.append([float(word) for word in line.split()[1:4]])
        elif line.startswith("f "):
            face = [int(word.split("/")[0]) - 1 for word in line.split()[1:]]
            triangles += [[face[0], face[k], face[k + 1]] for k in range(1, len(face) - 1)]
    return np.array(points), np.array(triangles)


def read_part(root: Path, asset: dict[str, Any], base: Array) -> Part:
    rows: list[list[float]] = []
    hides: list[int] = []
    scale, hiding = np.ones(3), False
    for line in (root / asset["fit"]).read_text(errors="replace").splitlines():
        words = line.split() or ["#"]
        if words[0] in ("x_scale", "y_scale", "z_scale"):
            axis = "xyz".index(words[0][0])
            scale[axis] = abs(base[int(words[1]), axis] - base[int(words[2]), axis]) / float(words[3])
        hiding |= words[0] == "delete_verts"
        if not words[0].isdigit():
            continue
        if hiding:
            for span in line.replace(" - ", "-").split():
                hides += range(int(span.split("-")[0]), int(span.split("-")[-1]) + 1)
        else:
            rows.append([float(word) for word in (words[:9] if len(words) > 1 else [*words * 3, *"100000"])])
    table = np.array(rows)
    return Part(table[:, :3].astype(int), table[:, 3:6], table[:, 6:] * scale, read_obj(root / asset["obj"])[1], hides)


def morphed(root: Path, base: Array, rng: random.Random) -> Array:
    sex, age = rng.choice(["female", "male"]), rng.choice(["young", "young", "old", "child"])
    build = rng.choice(["minmuscle", "averagemuscle", "maxmuscle"]) + "-" + rng.choice(["minweight", "maxweight"])
    points = base.copy()
    for name in (f"{rng.choice(['african', 'asian', 'caucasian'])}-{sex}-{age}", f"universal-{sex}-{age}-{build}"):
        for line in gzip.decompress((root / f"targets/macrodetails/{name}.target.gz").read_bytes()).splitlines():
            if line[:1].isdigit():
                index, *delta = line.split()
                points[int(index)] += [float(value) for value in delta]
    return points


def read_skeleton(root: Path, rig: str, points: Array, flat_face: bool, rng: random.Random) -> Skeleton:
    """With `flat_face` every face bone is a leaf of the head, which keeps much of the weight, as in games."""
    bones = json.loads((root / f"rigs/rig.{rig}.json").read_text())
    bones = bones.get("bones", bones)
    groups = json.loads((root / "base/basemesh_vertex_groups.json").read_text())

    def place(end: dict[str, Any]) -> Array:
        if end["strategy"] == "CUBE":
            indices = [index for first, last in groups[end["cube_name"]] for index in range(first, last + 1)]
        else:
            indices = end["vertex_indices"] if end["strategy"] == "MEAN" else [end["vertex_index"]]
        return np.asarray(points[indices].mean(0))

    def lineage(name: str) -> list[str]:
        return [*lineage(bones[name]["parent"]), name] if name else []

    names = sorted(bones, key=lambda name: len(lineage(name)))
    face = [flat_face and "head" in lineage(name)[:-1] for name in names]
    above = ["head" if flat else bones[name]["parent"] for name, flat in zip(names, face, strict=True)]
    weights = np.zeros((len(points), len(names)), np.float32)
    for name, pairs in json.loads((root / f"rigs/weights.{rig}.json").read_text())["weights"].items():
        if pairs and name in bones:
            weights[[vertex for vertex, _ in pairs], names.index(name)] = [weight for _, weight in pairs]
    for joint in np.flatnonzero(face):
        kept = weights[:, joint] * rng.choice([0, 0, 0.7, 1])
        weights[:, names.index("head")] += weights[:, joint] - kept
        weights[:, joint] = kept
    heads, tails = (np.array([place(bones[name][end]) for name in names]) for end in ("head", "tail"))
    return Skeleton([names.index(name) if name else -1 for name in above], heads, tails, weights)


def wardrobe(assets: list[dict[str, Any]], rng: random.Random) -> list[dict[str, Any]]:
    clothes: list[list[str]] = [["outfit"], ["outfit"], ["dress"], ["top", "bottom"], ["top", "bottom"], []]
    slots = [*rng.choice(clothes), "eyes"]
    slots += [slot for slot, chance in (("shoes", 0.8), ("hair", 0.7), ("hat", 0.2)) if rng.random() < chance]
    slots += ["proxy"] * (rng.random() < 0.7)
    return [rng.choice([asset for asset in assets if asset["slot"] == slot]) for slot in reversed(slots)]


def assemble(parts: list[Part], points: Array, skeleton: Skeleton) -> tuple[Array, Array, Array]:
    """The first part is the body, which the others may hide."""
    hidden = np.isin(parts[0].corners, [index for part in parts[1:] for index in part.hides]).sum(1) >= 2
    starts = np.cumsum([0] + [len(part.corners) for part in parts])
    faces = [parts[0].triangles[~hidden[parts[0].triangles].all(1)]]
    faces += [part.triangles + start for part, start in zip(parts[1:], starts[1:], strict=False)]
    used, triangles = np.unique(np.concatenate(faces), return_inverse=True)
    corners, shares, offsets = (
        np.concatenate([getattr(part, field) for part in parts])[used] for field in ("corners", "shares", "offsets")
    )
    weights = np.maximum((skeleton.weights[corners] * shares[..., None].astype(np.float32)).sum(1), 0)
    return (points[corners] * shares[..., None]).sum(1) + offsets, triangles, weights


def write_glb(path: Path, mesh: tuple[Array, Array, Array], skeleton: Skeleton) -> None:
    positions, triangles, dense = mesh
    joints = np.argsort(-dense, 1)[:, :4]
    weights = np.take_along_axis(dense, joints, 1) + [1e-9, 0, 0, 0]
    frames = np.tile(np.eye(4), (len(skeleton.parents), 1, 1))
    for frame, head, tail in zip(frames, skeleton.heads, skeleton.tails, strict=True):
        along = (tail - head) / np.linalg.norm(tail - head)
        across = np.cross(along, np.eye(3)[np.argmin(abs(along))])
        across /= np.linalg.norm(across)
        frame[:3] = np.stack([across, along, np.cross(across, along), head], 1)
    nodes: list[dict[str, Any]] = []
    for joint, parent in enumerate(skeleton.parents):
        local = np.linalg.solve(frames[parent], frames[joint]) if parent >= 0 else frames[joint]
        nodes.append({"name": f"joint{joint}", "matrix": local.T.ravel().tolist()})
        if parent >= 0:
            nodes[parent].setdefault("children", []).append(joint)
    arrays = [
        (positions.astype("<f4"), 5126, "VEC3"),
        (triangles.ravel().astype("<u4"), 5125, "SCALAR"),
        (joints.astype("<u2"), 5123, "VEC4"),
        ((weights / weights.sum(1, keepdims=True)).astype("<f4"), 5126, "VEC4"),
        (np.linalg.inv(frames).transpose(0, 2, 1).astype("<f4"), 5126, "MAT4"),
    ]
    blob, views, accessors = b"", [], []
    for view, (array, component, kind) in enumerate(arrays):
        views.append({"buffer": 0, "byteOffset": len(blob), "byteLength": array.nbytes})
        accessors.append({"bufferView": view, "componentType": component, "count": len(array), "type": kind})
        blob += array.tobytes()
    tops = [joint for joint, parent in enumerate(skeleton.parents) if parent < 0]
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [*tops, len(nodes)]}],
        "nodes": [*nodes, {"mesh": 0, "skin": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3}, "indices": 1}]}],
        "skins": [{"joints": list(range(len(nodes))), "inverseBindMatrices": 4}],
        "buffers": [{"byteLength": len(blob)}],
        "bufferViews": views,
        "accessors": accessors,
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(blob), b"BIN\0") + blob
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def main() -> None:
    root, out = Path(sys.argv[1]) / "makehuman", Path(sys.argv[2])
    out.mkdir(parents=True, exist_ok=True)
    base, triangles = read_obj(root / "base/base.obj")
    assets = json.loads((root / "assets.json").read_text())
    itself = np.arange(BODY_VERTICES)[:, None].repeat(3, 1)
    body = Part(itself, np.full(itself.shape, 1 / 3), 0 * itself, triangles[(triangles < BODY_VERTICES).all(1)], [])
    for number in range(FIGURES):
        rng, rig = random.Random(number), RIGS[number % len(RIGS)]
        points, worn = morphed(root, base, rng), wardrobe(assets, rng)
        skeleton = read_skeleton(root, rig, points, rig == "default" and rng.random() < 0.7, rng)
        parts = [body] * (worn[0]["slot"] != "proxy") + [read_part(root, asset, points) for asset in worn]
        write_glb(out / f"dressed_{rig}_{number:02}.glb", assemble(parts, points, skeleton), skeleton)


if __name__ == "__main__":
    main()

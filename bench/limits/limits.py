#!/usr/bin/env python3
"""limits.py MARROW: what files past a limit cost to refuse, and how cost grows below the limits.

Exits with 1 if a refusal takes over 1 s of processor time or 200 MB, or if four times the content costs over eight
times the time, memory or output.
"""

import json
import os
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

Maker = Callable[[Path], object]
Json = dict[str, Any]


def write_glb(path: Path, vertices: int, **content: Any) -> None:
    """Accessor 0 has the vertices, 1 as many rising times, and 2 a sparse morph target of one offset."""
    data = b"".join(struct.pack("<3f", i % 3, i // 3, i % 2) for i in range(vertices))
    data += b"".join(struct.pack("<f", i / 30) for i in range(vertices)) + struct.pack("<I", 1)
    points = {"count": vertices, "type": "VEC3", "componentType": 5126}
    sparse = {"count": 1, "indices": {"bufferView": 2, "componentType": 5125}, "values": {"bufferView": 3}}
    spans = [(0, 12 * vertices), (12 * vertices, 4 * vertices), (16 * vertices, 4), (12, 12)]
    root = {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(data)}],
        "bufferViews": [{"buffer": 0, "byteOffset": start, "byteLength": size} for start, size in spans],
        "accessors": [
            points | {"bufferView": 0},
            points | {"bufferView": 1, "type": "SCALAR"},
            points | {"sparse": sparse},
        ],
    }
    text = json.dumps(root | content).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def mesh(**more: Any) -> Json:
    return {"primitives": [{"attributes": {"POSITION": 0}} | more]}


def morphs(path: Path, meshes: int, targets: int, accessor: int) -> None:
    morphing = mesh(targets=[{"POSITION": accessor}] * targets)
    write_glb(path, 30_000, meshes=[morphing] * meshes, nodes=[{"mesh": i} for i in range(meshes)])


def instances(path: Path, count: int, vertices: int) -> None:
    write_glb(path, vertices, meshes=[mesh()], nodes=[{"mesh": 0, "name": f"n{i}"} for i in range(count)])


def materials(path: Path, count: int) -> None:
    nodes, meshes = [{"mesh": i} for i in range(count)], [mesh(material=i) for i in range(count)]
    write_glb(path, 3, meshes=meshes, nodes=nodes, materials=[{"name": f"m{i}"} for i in range(count)])


def keys(path: Path, clips: int, joints: int, length: int) -> None:
    channels = [{"sampler": 0, "target": {"node": i, "path": "translation"}} for i in range(joints)]
    clip = {"samplers": [{"input": 1, "output": 0}], "channels": channels}
    write_glb(path, length, meshes=[mesh()], nodes=[{"mesh": 0}] + [{}] * joints, animations=[clip] * clips)


def fbx_arrays(path: Path, meshes: int, doubles: int) -> None:
    """A binary FBX whose meshes each have an array that inflates a thousandfold."""
    out = bytearray(b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7400))

    def record(name: str, values: list[bytes], children: Callable[[], object] = lambda: None) -> None:
        start = len(out)
        out.extend(struct.pack("<IIIB", 0, len(values), sum(map(len, values)), len(name)) + name.encode())
        out.extend(b"".join(values))
        children()
        out.extend(bytes(13))
        struct.pack_into("<I", out, start, len(out))

    def text(words: str) -> bytes:
        return b"S" + struct.pack("<I", len(words)) + words.encode()

    def number(value: int) -> bytes:
        return b"L" + struct.pack("<q", value)

    packer = zlib.compressobj()
    packed = b"".join(packer.compress(bytes(8 * doubles // 100)) for _ in range(100)) + packer.flush()

    def geometry() -> None:
        record("Vertices", [b"d" + struct.pack("<III", doubles, 1, len(packed)) + packed])
        record("PolygonVertexIndex", [b"i" + struct.pack("<III3i", 3, 0, 12, 0, 1, -3)])

    def objects() -> None:
        for i in range(1, meshes + 1):
            record("Geometry", [number(2 * i), text("g\0\1Geometry"), text("Mesh")], geometry)
            record("Model", [number(2 * i + 1), text("m\0\1Model"), text("Mesh")])

    def connections() -> None:
        for i in range(1, meshes + 1):
            record("C", [text("OO"), number(2 * i), number(2 * i + 1)])
            record("C", [text("OO"), number(2 * i + 1), number(0)])

    record("Objects", [], objects)
    record("Connections", [], connections)
    path.write_bytes(out + bytes(200))


def obj_materials(path: Path, count: int) -> None:
    path.with_suffix(".mtl").write_text("".join(f"newmtl m{i}\nmap_Kd absent{i}.png\n" for i in range(count)))
    faces = "".join(f"o n{i}\nv {i} 0 0\nv {i} 1 0\nv {i} 0 1\nusemtl m{i}\nf -3 -2 -1\n" for i in range(count))
    path.write_text(f"mtllib {path.stem}.mtl\n{faces}")


def zip_of_zeros(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("a.obj", "w") as entry:
        for _ in range(400):
            entry.write(bytes(1_000_000))


def sparse_scan(path: Path, header: bytes) -> None:
    path.write_bytes(header)
    os.truncate(path, 84 + 50 * 100_000_001)


PLY = b"ply\nformat ascii 1.0\nelement face 100000001\nproperty list uchar int vertex_indices\nend_header\n"
PAST: dict[str, Maker] = {
    "morphs_in_one_mesh.glb": lambda path: morphs(path, 1, 9000, 0),
    "morphs_over_meshes.glb": lambda path: morphs(path, 400, 50, 0),
    "instances.glb": lambda path: instances(path, 20_000, 30_000),
    "keys.glb": lambda path: keys(path, 20, 100, 28_002),
    "arrays.fbx": lambda path: fbx_arrays(path, 100, 12_000_000),
    "zeros.zip": zip_of_zeros,
    "faces.ply": lambda path: sparse_scan(path, PLY),
    "facets.stl": lambda path: sparse_scan(path, bytes(80) + struct.pack("<I", 100_000_001)),
}
BELOW: dict[str, Callable[[Path, int], object]] = {
    "sparse_morphs.glb": lambda path, times: morphs(path, 1, 125 * times, 2),
    "meshes.glb": lambda path, times: instances(path, 2500 * times, 3),
    "materials.glb": lambda path, times: materials(path, 2500 * times),
    "keys.glb": lambda path, times: keys(path, times, 20, 1500),
    "materials.obj": lambda path, times: obj_materials(path, 2500 * times),
    "points.xyz": lambda path, times: path.write_text(
        "".join(f"{i} {i % 7} {i % 9}\n" for i in range(100_000 * times))
    ),
}


def run(*command: str | Path) -> tuple[int, float, float, str]:
    """The exit code, processor seconds, peak megabytes and last error of the command."""
    child = subprocess.Popen(
        ["prlimit", "--as=4000000000", "--cpu=20", *command, "-q"], stderr=subprocess.PIPE, text=True
    )
    error = child.stderr.read().strip() if child.stderr else ""
    _, status, usage = os.wait4(child.pid, 0)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, error


def main(marrow: str, folder: Path) -> bool:
    sound = True
    for name, make in PAST.items():
        make(folder / name)
        code, seconds, megabytes, error = run(marrow, "convert", folder / name, "-o", folder / "out.glb")
        met = code == 1 and "more than" in error and seconds < 1 and megabytes < 200
        sound &= met
        cause = error.partition(name)[2][:70]
        print(f"{'ok  ' if met else 'MISS'} {name:24} {seconds:5.2f} s {megabytes:5.0f} MB  {cause}")
    for name, make_times in BELOW.items():
        for ending in (".glb", ".fbx", ".marrow"):
            costs = []
            for times in (1, 4):
                make_times(folder / name, times)
                output = (folder / "out").with_suffix(ending)
                code, seconds, megabytes, _ = run(marrow, "convert", folder / name, "-o", output)
                costs.append(
                    (max(seconds, 0.02), megabytes, output.stat().st_size / 1e6 if code == 0 else float("nan"))
                )
            met = all(large <= 8 * small for small, large in zip(*costs, strict=True))
            sound &= met
            steps = (f"{a:.2f} -> {b:.2f} {unit}" for a, b, unit in zip(*costs, ("s", "MB", "MB written"), strict=True))
            print(f"{'ok  ' if met else 'MISS'} {name:18} to {ending:8} {', '.join(steps)}")
    return sound


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(sys.argv[1], Path(scratch)) else 1)

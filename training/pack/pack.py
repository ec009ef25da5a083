"""Writes a training pack: a Python zip application that holds all that training needs but PyTorch.

Usage: pack.py BUILD DATA PACK
marrow-train travels built, with the libraries that it loads, so only the LibTorch module is compiled at the other end.
Parts whose files have not changed are taken over from an earlier PACK.
"""

import gzip
import hashlib
import io
import json
import re
import struct
import subprocess
import sys
import tarfile
import zipfile
from array import array
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LIMIT = 60_000_000
EVERYWHERE = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s)\.so")
COMPONENT_BYTES = {5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4}
COMPONENTS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def dense_target(target: bytes) -> bytes:
    """A MakeHuman morph as three columns of thousandths, which lose nothing and compress five times better."""
    words = b" ".join(line for line in gzip.decompress(target).splitlines() if line[:1].isdigit()).split()
    vertices = [int(word) for word in words[::4]]
    count = max(vertices, default=0) + 1
    columns = array("h", bytes(6 * count))
    for axis in range(3):
        for vertex, word in zip(vertices, words[axis + 1 :: 4], strict=True):
            columns[axis * count + vertex] = round(1000 * float(word))
    return columns.tobytes()


def bare_character(glb: bytes) -> bytes:
    """A GLB with only its faces, skeleton and weights. Positions and weights lose the last 8 of their 24 bits."""
    (length,) = struct.unpack_from("<I", glb, 12)
    source, binary = json.loads(glb[20 : 20 + length]), glb[28 + length :]
    if source.get("extensionsRequired") or any("sparse" in accessor for accessor in source["accessors"]):
        return glb
    kept, views, accessors = bytearray(), [], []

    def keep(index: int, rounded: bool = False) -> int:
        accessor = source["accessors"][index]
        view = source["bufferViews"][accessor["bufferView"]]
        size = COMPONENT_BYTES[accessor["componentType"]] * COMPONENTS[accessor["type"]]
        start, stride = view.get("byteOffset", 0) + accessor.get("byteOffset", 0), view.get("byteStride", size)
        values = bytearray(size * accessor["count"])
        for byte in range(size):
            if not (rounded and accessor["componentType"] == 5126 and byte % 4 == 0):
                values[byte::size] = binary[start + byte : start + stride * accessor["count"] : stride]
        views.append({"buffer": 0, "byteOffset": len(kept), "byteLength": len(values)})
        accessors.append({**accessor, "bufferView": len(views) - 1, "byteOffset": 0})
        kept.extend(values + bytes(-len(values) % 4))
        return len(accessors) - 1

    def bare(part: dict[str, Any]) -> dict[str, Any]:
        wanted = [name for name in part["attributes"] if name.startswith(("POSITION", "JOINTS", "WEIGHTS"))]
        faces = {"indices": keep(part["indices"])} if "indices" in part else {}
        attributes = {name: keep(part["attributes"][name], True) for name in wanted}
        return {**faces, "mode": part.get("mode", 4), "attributes": attributes}

    document = {key: source[key] for key in ("asset", "scene", "scenes", "nodes", "skins") if key in source}
    document["meshes"] = [{"primitives": [bare(part) for part in mesh["primitives"]]} for mesh in source["meshes"]]
    for skin in document.get("skins", []):
        if "inverseBindMatrices" in skin:
            skin["inverseBindMatrices"] = keep(skin["inverseBindMatrices"])
    document |= {"accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(kept)}]}
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(kept), b"BIN\0") + kept
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def data_files(data: Path) -> dict[str, Path]:
    """Scans, clips and the artists' original files teach no network. Licences and credits go along."""
    needed = ["characters/manifest.csv", "characters/joint_map.json", "makehuman/assets.json", "face/neutral.obj"]
    for name in needed:
        if not (data / name).is_file():
            sys.exit(f"{data / name} is missing. docs/training.md says what DATA holds.")
    patterns = ["makehuman/**/*.*", "face/**/*.*"]
    for folder in ("characters", "artists"):
        patterns += [f"{folder}/{rest}" for rest in ("*.*", "humanoid/*.glb", "humanoid/*.vrm", "creature/*.glb")]
    return {str(path.relative_to(data)): path for pattern in patterns for path in sorted(data.glob(pattern))}


def parts_of(build: Path, data: Path) -> dict[str, dict[str, Path]]:
    """Each folder of the unpacked pack, and its files."""
    trainer = build / "bin/marrow-train"
    loaded = re.findall(r"(\S+) => (/.*) \(0x", subprocess.check_output(["ldd", trainer], text=True))
    patterns = ("core/base/export.h", "core/neural/*.h", "core/neural/torch/*.[ch]*")
    module = sorted(file for pattern in patterns for file in ROOT.glob(pattern))
    return {
        "data": data_files(data),
        "lib": {name: Path(path) for name, path in loaded if not EVERYWHERE.search(name)},
        "bin": {"marrow-train": trainer},
        "share": {f"marrow/models/{path.name}": path for path in sorted(ROOT.glob("models/*"))},
        "module": {"CMakeLists.txt": HERE / "CMakeLists.txt", **{str(path.relative_to(ROOT)): path for path in module}},
    }


def archived(files: dict[str, Path]) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:xz") as tar:
        for name, path in files.items():
            entry, contents = tarfile.TarInfo(name), path.read_bytes()
            if name.endswith(".target.gz"):
                entry.name, contents = name.removesuffix(".gz") + ".dense", dense_target(contents)
            elif name.endswith(".glb"):
                contents = bare_character(contents)
            entry.size = len(contents)
            tar.addfile(entry, io.BytesIO(contents))
    return archive.getvalue()


def member_name(folder: str, files: dict[str, Path]) -> str:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for name, path in files.items():
        digest.update(name.encode() + path.read_bytes())
    return f"{folder}-{digest.hexdigest()[:12]}.tar.xz"


def main() -> None:
    build, data, pack = map(Path, sys.argv[1:])
    parts = {member_name(folder, files): files for folder, files in parts_of(build, data).items()}
    members = {"__main__.py": (HERE / "start.py").read_bytes()}
    if zipfile.is_zipfile(pack):
        with zipfile.ZipFile(pack) as earlier:
            members |= {name: earlier.read(name) for name in earlier.namelist() if name in parts}
    missing = {name: files for name, files in parts.items() if name not in members}
    with ProcessPoolExecutor() as workers:
        members |= zip(missing, workers.map(archived, missing.values()), strict=True)
    with zipfile.ZipFile(pack, "w") as application:
        for name, contents in members.items():
            application.writestr(name, contents)
            print(f"{len(contents) / 1e6:5.1f} MB  {name}")
    print(f"{pack.stat().st_size / 1e6:5.1f} MB  {pack}")
    if pack.stat().st_size > LIMIT:
        sys.exit(f"That is over the {LIMIT / 1e6:.0f} MB that a pack should keep to.")


if __name__ == "__main__":
    main()

"""What the training pack does to the data on its way: there and back, only what training does not read is lost."""

import gzip
import json
import struct
import tempfile
import unittest
import zipfile
from pathlib import Path

from training.pack import pack, start


def glb_parts(glb):
    (length,) = struct.unpack_from("<I", glb, 12)
    return json.loads(glb[20 : 20 + length]), glb[28 + length :]


class PackTest(unittest.TestCase):
    def test_a_morph_arrives_exact_and_a_changed_part_is_unpacked_again(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for offset in ("-.002", "1.541"):
                (folder / "a.target.gz").write_bytes(gzip.compress(f"# a\n3 {offset} 0 .02\n\n7 0 -9.5 0\n".encode()))
                files = {"targets/a.target.gz": folder / "a.target.gz"}
                with zipfile.ZipFile(folder / "pack.pyz", "w") as application:
                    application.writestr(pack.member_name("data", files), pack.archived(files))
                start.unpack(folder / "pack.pyz", folder / "home")
                words = (folder / "home/data/targets/a.target.gz").read_text().split()
                self.assertEqual([float(word) for word in words], [3, float(offset), 0, 0.02, 7, 0, -9.5, 0])

    def test_a_character_keeps_its_interleaved_positions_and_loses_its_normals(self):
        points = [0.1, -2.7, 300.3, 4.4, 5.5, 6.6]
        binary = struct.pack("<12f", 0, 0, 1, *points[:3], 0, 1, 0, *points[3:])
        vectors = {"bufferView": 0, "componentType": 5126, "count": 2, "type": "VEC3"}
        text = json.dumps(
            {
                "meshes": [{"primitives": [{"attributes": {"NORMAL": 0, "POSITION": 1}, "material": 0}]}],
                "accessors": [vectors, {**vectors, "byteOffset": 12}],
                "bufferViews": [{"buffer": 0, "byteLength": 48, "byteStride": 24}],
            }
        ).encode()
        glb = bytes(12) + struct.pack("<I4s", len(text), b"JSON") + text + bytes(8) + binary
        document, kept = glb_parts(pack.bare_character(glb))
        self.assertEqual(document["meshes"][0]["primitives"], [{"mode": 4, "attributes": {"POSITION": 0}}])
        for found, wanted in zip(struct.unpack("<6f", kept), points, strict=True):
            self.assertAlmostEqual(found / wanted, 1, delta=2**-15)


if __name__ == "__main__":
    unittest.main()

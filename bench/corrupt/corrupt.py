"""Gives the real program cut and corrupted copies of ordinary files, and counts crashes, hangs and partial outputs.

A copy must be converted to a file that reads back, or be refused with exit 1 and leave nothing. Copies that do
neither are kept in the folder named by --findings.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
EXTREMES = [b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\0\0\0\x80", b"\0\0\xc0\x7f", b"\0\0\0\0", b"-1  ", b"9e99"]


def damaged(content: bytes, chance: random.Random) -> bytes:
    copy = bytearray(content)

    def place() -> int:  # Half of the damage falls near the start, where the structure is.
        return chance.randrange(min(len(copy), chance.choice([4096, len(copy)])))

    kind = chance.choice(["cut", "bytes", "extreme", "gap", "digits"])
    if kind == "cut":
        del copy[place() :]
    elif kind == "gap":
        start = place()
        del copy[start : start + chance.randrange(1, 512)]
    for _ in range(chance.choice([1, 2, 16]) if kind not in ("cut", "gap") else 0):
        at = place()
        if kind == "bytes":
            copy[at] = chance.randrange(256)
        elif kind == "extreme":
            copy[at : at + 4] = chance.choice(EXTREMES)
        else:  # Text formats stay well formed, and so reach deeper.
            at = next((i for i in range(at, min(at + 200, len(copy))) if 48 <= copy[i] <= 57), at)
            copy[at] = chance.choice(b"0123456789")
    return bytes(copy)


def verdict(command: list[str], source: Path, output_name: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, output_name)
        try:
            run = subprocess.run([*command, source, "-o", output], capture_output=True, timeout=120, check=False)
        except subprocess.TimeoutExpired:
            return "hang"
        left = list(Path(folder).iterdir())
        if run.returncode == 1:
            return "partial output" if left else "refused" if source.name.encode() in run.stderr else "no reason given"
        if run.returncode != 0:
            return "crash"
        reread = subprocess.run([command[0], "info", output], capture_output=True, check=False)
        return "written" if left == [output] and reread.returncode == 0 else "partial output"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="the sound files to start from")
    parser.add_argument("--command", default="convert", choices=["convert", "skin", "label", "rig"])
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", default=str(ROOT / "build/bin/marrow"))
    parser.add_argument("--findings", type=Path, default=ROOT / "build/findings")
    arguments = parser.parse_args()
    arguments.findings.mkdir(parents=True, exist_ok=True)

    chance = random.Random(arguments.seed)
    counts: Counter[str] = Counter()
    for number in range(arguments.count):
        original = arguments.files[number % len(arguments.files)]
        copy = arguments.findings / f"{arguments.seed}_{number}_{original.name}"
        copy.write_bytes(damaged(original.read_bytes(), chance))
        result = verdict([arguments.program, arguments.command], copy, chance.choice(["out.glb", "out.fbx"]))
        counts[result] += 1
        if result in ("written", "refused"):
            copy.unlink()
        else:
            print(f"{result}: {copy}", flush=True)
    print(", ".join(f"{count} {result}" for result, count in counts.most_common()))
    return 0 if counts["written"] + counts["refused"] == arguments.count else 1


if __name__ == "__main__":
    sys.exit(main())

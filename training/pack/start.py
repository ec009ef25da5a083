"""A training pack's entry point: python3 marrow-training.pyz train body --out runs/body

The first run unpacks into a folder beside the pack and builds the LibTorch module against this Python's PyTorch.
The arguments are marrow-train's, less --data.
"""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import tarfile
import time
import zipfile
from array import array
from pathlib import Path


def restore_targets(folder: Path) -> None:
    """Undoes pack.py's `dense_target`. The text stays uncompressed, which marrow-train reads as well."""
    for dense in list(folder.rglob("*.dense")):
        numbers = array("h", dense.read_bytes())
        count = len(numbers) // 3
        rows = enumerate(zip(numbers[:count], numbers[count : 2 * count], numbers[2 * count :], strict=True))
        lines = (f"{vertex} {x}e-3 {y}e-3 {z}e-3\n" for vertex, (x, y, z) in rows if x or y or z)
        dense.with_suffix(".gz").write_text("".join(lines))
        dense.unlink()


def unpack(pack: Path, home: Path) -> None:
    """Each part fills one folder, and is unpacked again only when it has changed."""
    with zipfile.ZipFile(pack) as parts:
        for name in parts.namelist():
            folder = home / name.partition("-")[0]
            if not name.endswith(".tar.xz") or (folder / f"{name}.unpacked").exists():
                continue
            shutil.rmtree(folder, ignore_errors=True)
            with tarfile.open(fileobj=parts.open(name), mode="r|xz") as files:
                for file in files:
                    (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
                    if contents := files.extractfile(file):
                        (folder / file.name).write_bytes(contents.read())
            restore_targets(folder)
            (folder / f"{name}.unpacked").touch()


def built_module(source: Path) -> Path:
    module = source / "build/libmarrow_neural.so"
    if module.exists():
        return module
    torch = importlib.util.find_spec("torch")
    if not torch or not torch.origin or not shutil.which("cmake"):
        sys.exit("marrow-training: run this with a Python that has PyTorch, and with CMake on the PATH.")
    prefixes = f"-DCMAKE_PREFIX_PATH={Path(torch.origin).parent};{sys.prefix}"
    configure = ["cmake", "-S", str(source), "-B", str(module.parent), prefixes]
    for command in (configure, ["cmake", "--build", str(module.parent), "-j", str(len(os.sched_getaffinity(0)))]):
        if subprocess.run(command, stdout=sys.stderr, check=False).returncode != 0:
            sys.exit("marrow-training: the LibTorch module could not be built.")
    return module


def main() -> None:
    began = time.monotonic()
    pack = Path(sys.argv[0]).resolve()
    home = pack.with_name(pack.stem + "-unpacked")
    unpack(pack, home)
    os.environ["MARROW_NEURAL_MODULE"] = str(built_module(home / "module"))
    # The C++ library must be PyTorch's own, which in a conda environment is newer than the system's.
    folders = [str(home / "lib"), f"{sys.prefix}/lib", os.environ.get("LD_LIBRARY_PATH", "")]
    os.environ["LD_LIBRARY_PATH"] = ":".join(filter(None, folders))
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--pause-after", type=float)
    own, arguments = parser.parse_known_args()
    if own.pause_after is not None:  # The time that it took to get here counts too.
        arguments += ["--pause-after", f"{max(own.pause_after - (time.monotonic() - began) / 60, 0.001):.3f}"]
    trainer = home / "bin/marrow-train"
    trainer.chmod(0o755)
    os.execv(trainer, [str(trainer), *arguments, *(["--data", str(home / "data")] if arguments else [])])


if __name__ == "__main__":
    main()

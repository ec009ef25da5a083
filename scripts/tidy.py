"""Runs clang-tidy on sources, and through them on the headers that they include.

Two things keep it quick. A pass is remembered by the content of the source, its project headers and the
configuration, in a cache that all of a user's clones share. And the big libraries are parsed once, without their
function bodies, which are most of what clang-tidy would otherwise walk: a file takes 3 s instead of 9.
"""

import argparse
import ctypes
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "marrow-lint"
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)
LANGUAGE = ["-std=c++20", "-fPIC", "-w", "-DQT_NO_KEYWORDS"]
# As in cmake/Precompiled.cmake, so that a source sees here what it sees in the build.
STANDARD = """algorithm array filesystem functional map memory mutex numeric optional set span string unordered_map
    variant vector""".split()
WIDGETS = "QApplication QAction QBoxLayout QComboBox QLabel QPainter QPushButton QTimer QWidget".split()
# What to parse ahead for a source that includes a header whose name starts with the key.
LIBRARIES = {
    "Eigen/": ["Eigen/Core", "Eigen/Geometry"],
    "Eigen/Sparse": ["Eigen/Sparse"],
    "Q": ["QObject", "QString", "QVariant", "QDebug", *WIDGETS],
}
# LibTorch 1.13 holds vectors of an incomplete type, which Clang rejects once C++20 makes std::vector constexpr.
TORCH_LANGUAGE = "-std=c++17"


@functools.cache
def direct_includes(file: Path) -> tuple[list[Path], list[str]]:
    """The project's headers and the libraries' headers that `file` names."""
    found = INCLUDE.findall(file.read_text())
    ours = [folder / name for mark, name in found if mark == '"' for folder in (ROOT, file.parent)]
    return [path.resolve() for path in ours if path.is_file()], [name for mark, name in found if mark == "<"]


def with_headers(source: Path) -> list[Path]:
    files = [source]
    for file in files:
        files.extend(header for header in direct_includes(file)[0] if header not in files)
    return files


@functools.cache
def configuration() -> bytes:
    version = subprocess.check_output(["clang-tidy", "--version"]).splitlines()[0]
    return version + (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()


def pass_record(source: Path) -> Path:
    digest = hashlib.sha256(configuration())
    for file in with_headers(source):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return CACHE / digest.hexdigest()


def project_flags(build: Path) -> tuple[list[str], list[str]]:
    """The include folders and the definitions of all targets together, which also suit a source in no target."""
    folders: dict[str, None] = {}
    definitions: dict[str, str] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        for before, word in zip(words, words[1:], strict=False):
            if before == "-isystem":
                folders[f"-isystem{word}"] = None
            elif word.startswith("-D"):
                definitions[word.partition("=")[0]] = word
    return list(folders), list(definitions.values())


def library_headers(source: Path) -> list[str]:
    return [name for file in with_headers(source) for name in direct_includes(file)[1]]


def prelude_of(source: Path) -> tuple[str, ...]:
    names = library_headers(source)
    used = [headers for start, headers in LIBRARIES.items() if any(name.startswith(start) for name in names)]
    return tuple(sum(used, STANDARD))


def precompile(headers: tuple[str, ...], folders: list[str]) -> list[str]:
    """The flags that load `headers` ready parsed; none when clang-tidy's own libclang is not to be had."""
    release = re.search(rb"version (\d+)", configuration())
    name = hashlib.sha256(configuration() + repr(headers).encode()).hexdigest()
    header, parsed = CACHE / f"{name}.h", CACHE / f"{name}.pch"
    flags = ["-include-pch", str(parsed)]
    if parsed.exists() and tidy(header, [*LANGUAGE, *folders, "-xc++", *flags], "-*,misc-unused-alias-decls")[0]:
        return flags
    try:
        clang = ctypes.CDLL(f"libclang-{int(release[1]) if release else 0}.so.1")
    except OSError:
        return []
    header.write_text("".join(f"#include <{each}>\n" for each in headers))
    clang.clang_createIndex.restype = clang.clang_parseTranslationUnit.restype = ctypes.c_void_p
    words = [word.encode() for word in ["-xc++-header", *LANGUAGE, *folders]]
    incomplete, for_saving, without_bodies = 0x02, 0x10, 0x40
    index = ctypes.c_void_p(clang.clang_createIndex(0, 0))
    arguments = (ctypes.c_char_p * len(words))(*words)
    options = incomplete | for_saving | without_bodies
    unit = clang.clang_parseTranslationUnit(index, bytes(header), arguments, len(words), None, 0, options)
    return flags if clang.clang_saveTranslationUnit(ctypes.c_void_p(unit), bytes(parsed), 0) == 0 else []


def tidy(source: Path, flags: list[str], checks: str = "") -> tuple[bool, str]:
    command = ["clang-tidy", "--quiet", f"--checks={checks}", str(source), "--", *flags]
    run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return run.returncode == 0, run.stdout


def check(source: Path, flags: list[str]) -> bool:
    record = pass_record(source)
    with tempfile.TemporaryDirectory() as generated:  # What moc writes is not ours to check, so it is left empty.
        Path(generated, source.stem + ".moc").touch()
        passed, output = tidy(source, [*flags, f"-I{ROOT}", f"-I{generated}"])
    if passed:
        record.touch()
    else:
        print(output, flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    CACHE.mkdir(parents=True, exist_ok=True)

    files = [file.resolve() for file in arguments.files]
    sources = [file for file in files if file.suffix == ".cpp"]
    fresh = [source for source in sources if not pass_record(source).exists()]
    folders, definitions = project_flags(arguments.build)
    preludes = {headers: precompile(headers, folders) for headers in set(map(prelude_of, fresh))}
    own = [
        [TORCH_LANGUAGE] if "ATen/ATen.h" in library_headers(source) else preludes[prelude_of(source)]
        for source in fresh
    ]
    flags = [[*LANGUAGE, *folders, *definitions, *extra] for extra in own]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        failures = list(pool.map(check, fresh, flags)).count(False)
    print(f"clang-tidy: {len(fresh)} checked, {len(sources) - len(fresh)} passed before, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

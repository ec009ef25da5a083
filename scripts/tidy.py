"""Runs clang-tidy on sources, and through them on the headers that they include.

Three things keep it quick. A pass is remembered by the content of the source, its project headers and the
configuration, in a cache that all of a user's clones share. The big libraries are parsed once, without their function
bodies, which are most of what clang-tidy would otherwise walk. And a folder's sources are checked as one text, and
only if that fails one by one.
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
    "nlohmann/json.hpp": ["nlohmann/json.hpp"],
    "QTest": ["QTest"],
    "Q": ["QObject", "QString", "QVariant", "QDebug", *WIDGETS],
}
# LibTorch 1.13 holds vectors of an incomplete type, which Clang rejects once C++20 makes std::vector constexpr.
TORCH_LANGUAGE = "-std=c++17"
WINDOWS = "x86_64-w64-mingw32"
MINGW = f"{WINDOWS}-g++-posix"
PROGRAM = re.compile(r"^(int main\(|QTEST_\w*MAIN)", re.MULTILINE)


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


def library_headers(sources: list[Path]) -> list[str]:
    return [name for source in sources for file in with_headers(source) for name in direct_includes(file)[1]]


def prelude_of(sources: list[Path]) -> tuple[str, ...]:
    names = library_headers(sources)
    used = [headers for start, headers in LIBRARIES.items() if any(name.startswith(start) for name in names)]
    return tuple(sum(used, STANDARD))


def special_flags(sources: list[Path]) -> list[str]:
    """For sources that cannot use a prelude."""
    names = library_headers(sources)
    if "windows.h" in names:
        library = subprocess.check_output([MINGW, "-print-file-name=include/c++"], text=True).strip()
        return [f"--target={WINDOWS}", "-DNOMINMAX", f"-isystem{library}", f"-isystem{library}/{WINDOWS}"]
    return [TORCH_LANGUAGE] if "ATen/ATen.h" in names else []


def in_groups(sources: list[Path]) -> list[list[Path]]:
    """By folder, the longest first. A program stands alone."""
    groups: dict[Path, list[Path]] = {}
    for source in sources:
        groups.setdefault(source if PROGRAM.search(source.read_text()) else source.parent, []).append(source)
    return sorted(groups.values(), key=len, reverse=True)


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
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--checks={checks}", str(source)]
    run = subprocess.run([*command, "--", *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return run.returncode == 0, run.stdout


def failures_in(sources: list[Path], flags: list[str]) -> int:
    records = list(map(pass_record, sources))
    with tempfile.TemporaryDirectory() as scratch:
        for source in sources:  # What moc writes is not ours to check, so it is left empty.
            Path(scratch, source.stem + ".moc").touch()
        joined = Path(scratch, "joined.cpp")
        joined.write_text("".join(source.read_text() for source in sources))
        passed, output = tidy(joined if len(sources) > 1 else sources[0], [*flags, f"-I{ROOT}", f"-I{scratch}"])
    if passed:
        for record in records:
            record.touch()
        return 0
    if len(sources) > 1:
        return sum(failures_in([source], flags) for source in sources)
    print(output, flush=True)
    return 1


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
    groups = in_groups(fresh)
    prelude = functools.cache(lambda headers: precompile(headers, folders))
    flags = [[*LANGUAGE, *folders, *definitions, *(special_flags(g) or prelude(prelude_of(g)))] for g in groups]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        failures = sum(pool.map(failures_in, groups, flags))
    print(f"clang-tidy: {len(fresh)} checked, {len(sources) - len(fresh)} passed before, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

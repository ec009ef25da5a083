#!/usr/bin/env python3
"""Brings the .ts files up to date with the sources, and lists the texts that still need translating."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
LANGUAGES = ("de", "ja", "zh_CN")


def extract(files: list[Path]) -> None:
    """Runs lupdate over the window and over the core's messages."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate-qt6") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", "."]
    options += ["-disable-heuristic", "similartext", "-disable-heuristic", "number"]
    command = [lupdate, *options, "core", "ui", "-ts", *map(str, files)]
    run = subprocess.run(command, cwd=HERE.parent, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        sys.exit(run.stderr)


def messages(tree: ElementTree.ElementTree) -> Iterator[tuple[str, ElementTree.Element]]:
    """Each source text with its translation's element."""
    for message in tree.iter("message"):
        if (translation := message.find("translation")) is not None:
            yield message.findtext("source", ""), translation


def is_sound(source: str, translation: ElementTree.Element) -> bool:
    """Whether it is finished, and has the source's placeholders in each of its forms."""
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    wanted = set(re.findall(r"%L?[1-9n]", source))
    return translation.get("type") is None and all(
        form.strip() and set(re.findall(r"%L?[1-9n]", form)) == wanted for form in forms
    )


def fill(file: Path, wordings: dict[str, str]) -> None:
    """Sets the translation of every text that `wordings` has, in each context."""
    tree = ElementTree.parse(file)
    for source, translation in messages(tree):
        if source in wordings:
            for form in translation.findall("numerusform") or [translation]:
                form.text = wordings[source]
            translation.attrib.pop("type", None)
    tree.write(file, encoding="utf-8", xml_declaration=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    parser.add_argument("--fill", type=Path, metavar="JSON", help='translations, as {"English": ["de", "ja", "zh"]}')
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        files = [HERE / f"marrow_{language}.ts" for language in LANGUAGES]
        if arguments.check:
            files = [Path(shutil.copy(file, scratch)) for file in files]
        extract(files)
        if arguments.fill:
            table = json.loads(arguments.fill.read_text(encoding="utf-8"))
            for column, file in enumerate(files):
                fill(file, {source: row[column] for source, row in table.items()})
            extract(files)  # Back to lupdate's own layout.
        missing = {
            source: None
            for file in files
            for source, translation in messages(ElementTree.parse(file))
            if not is_sound(source, translation)
        }
    for source in missing:
        print(json.dumps(source, ensure_ascii=False))
    print(f"{len(missing)} texts need translating.", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())

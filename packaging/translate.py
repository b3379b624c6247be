"""Keep the French translation in step with the source.

`update` lists every string of the code and the resources in fr.ts, and compiles fr.qm: translate what is
new with `pyside6-linguist resources/translations/fr.ts`, then run `update` again. `check` changes nothing,
and fails on a string without French, on placeholders that differ, or on a stale fr.qm.
"""

import argparse
import ast
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

ROOT = Path(__file__).resolve().parents[1]
SOURCES = (ROOT / "desktop_app", ROOT / "resources")
FRENCH = ROOT / "resources" / "translations" / "fr.ts"

Key = tuple[str, str]  # the English text, and the sense of a homonym

_LUPDATE_OPTIONS = """
    -tr-function-alias tr+=phrase -locations none -no-obsolete -sort-messages
    -source-language en -target-language fr -disable-heuristic sametext -disable-heuristic similartext
"""
_PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)[sr]|%[nsr]\b")


def _linguist_tool(name: str, *arguments: str | Path) -> None:
    # What the pyside6-* commands run; a Python set up for Wine has no such commands.
    launcher = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", launcher, "-silent", *arguments], check=True)


def _files(paths: Iterable[Path], suffix: str) -> list[Path]:
    found = (file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path]))
    return [file for file in found if file.suffix == suffix]


def _resource_strings(file: Path) -> list[str]:
    """The `{"tr": ...}` strings of a resource and, in a catalogue, the names and lines of its items."""
    strings = []

    def note(node: dict[str, Any]) -> dict[str, Any]:
        if "tr" in node:
            strings.append(node["tr"])
        return node

    data = json.loads(file.read_text(encoding="utf-8"), object_hook=note)
    if file.name == "catalogue.json":
        entries = [item for items in data.values() for item in items.values()]
        strings += [item.get(key) for item in entries for key in ("name", "about")]
    return [string for string in strings if isinstance(string, str)]


def extract(paths: Iterable[Path], catalogue: Path) -> None:
    """Make a .ts file list just the strings under these paths, keeping the French that it has for them."""
    paths = list(paths)
    strings = [string for file in _files(paths, ".json") for string in _resource_strings(file)]
    with tempfile.TemporaryDirectory() as folder:
        as_code = Path(folder, "resources.py")
        calls = (f"tr({json.dumps(string, ensure_ascii=False)})\n" for string in strings)
        as_code.write_text("".join(calls), encoding="utf-8")
        _linguist_tool("lupdate", *_LUPDATE_OPTIONS.split(), as_code, *_files(paths, ".py"), "-ts", catalogue)


def compile_catalogue(catalogue: Path) -> None:
    # A running app has the old file mapped in memory, so it is replaced rather than rewritten.
    draft = catalogue.with_suffix(".part.qm")
    _linguist_tool("lrelease", "-nounfinished", catalogue, "-qm", draft)
    draft.replace(catalogue.with_suffix(".qm"))


def read(catalogue: Path) -> dict[Key, list[str]]:
    """The French of each string: one form, or the singular and the plural; empty where it is unfinished."""
    messages = {}
    for message in ElementTree.parse(catalogue).iter("message"):
        finished = message.find("translation[@type='unfinished']") is None
        forms = message.findall("translation/numerusform") or message.findall("translation")
        key = (message.findtext("source", ""), message.findtext("comment", ""))
        messages[key] = [form.text or "" if finished else "" for form in forms]
    return messages


def marked_strings(paths: Iterable[Path]) -> Iterator[tuple[Key, str]]:
    """Each literal marked for translation and its place, as Python reads it: lupdate misses a few."""
    for file in _files(paths, ".py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "phrase" | "Phrase"), [ast.Constant(str(source)), *rest]):
                    sense = rest[0].value if rest and isinstance(rest[0], ast.Constant) else ""
                    yield (source, str(sense)), f"{file}:{node.lineno}"


def placeholder_fault(source: str, forms: list[str]) -> bool:
    """A singular may spell its number out; nothing else may differ."""
    wanted = set(_PLACEHOLDER.findall(source))
    found = [set(_PLACEHOLDER.findall(form)) for form in forms]
    return found[-1] != wanted or found[0] - {"%n"} != wanted - {"%n"}


def faults(paths: Iterable[Path], catalogue: Path) -> Iterator[str]:
    paths = list(paths)
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(catalogue, folder))
        extract(paths, fresh)
        messages = read(fresh)
    for key, place in marked_strings(paths):
        if key not in messages:
            yield f"{place}: lupdate can't see {key[0]!r}"
    compiled = QTranslator()
    compiled.load(str(catalogue.with_suffix(".qm")))
    for (source, sense), forms in messages.items():
        if not all(forms):
            yield f"no French for {source!r}"
        elif placeholder_fault(source, forms):
            yield f"placeholders differ between {source!r} and {forms!r}"
        elif forms != [compiled.translate("", source, sense, 1 + index) for index in range(len(forms))]:
            yield f"the .qm file is stale for {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("update", "check"))
    if parser.parse_args().action == "update":
        extract(SOURCES, FRENCH)
        compile_catalogue(FRENCH)
    found = list(faults(SOURCES, FRENCH))
    print(*found, f"{len(read(FRENCH))} strings, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

"""The libraries that go into a build, and their licences. The recipe runs this, with the build's Python."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from packaging.requirements import Requirement
from project import HERE, ROOT, requirements

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT_NOTICE = """\
Qt and Qt for Python (PySide6, shiboken6) {version} are used unchanged, under the GNU LGPL version 3.
Their source is at https://download.qt.io/. They are separate files in this program's folder, and you may
replace them with your own builds. The SPDX file lists what is inside them, with its licences and copyrights.
"""


def installed(lines: Iterable[str]) -> list[Distribution]:
    """Return the distributions that these requirements name on this system."""
    wanted = map(Requirement, lines)
    return [distribution(one.name) for one in wanted if not one.marker or one.marker.evaluate({"extra": ""})]


def dependencies() -> list[Distribution]:
    """Return all that the app needs to run, directly or not."""
    found: dict[str, Distribution] = {}
    waiting = installed(requirements())
    while waiting:
        library = waiting.pop()
        if library.name not in found:
            found[library.name] = library
            waiting += installed(library.requires or ())
    return sorted(found.values(), key=lambda library: library.name.lower())


def top_modules(library: Distribution) -> set[str]:
    """Return the names by which a distribution is imported."""
    code = (file for file in library.files or () if file.suffix in (".py", ".so", ".pyd"))
    return {file.parts[0].partition(".")[0] for file in code if file.parts[0] != ".."} - {"__pycache__"}


def write_licences(folder: Path, binaries: Iterable[Path]) -> None:
    """Fill a folder with the licences of the app, Python, each library and each of these native files."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "passe-darmes.txt")
    shutil.copytree(HERE / "licences", folder / "Qt")
    notice = _QT_NOTICE.format(version=distribution("PySide6-Essentials").version)
    (folder / "Qt" / "README.txt").write_text(notice, encoding="utf-8")
    index = []
    for library in (*dependencies(), *distributions(name="pyinstaller")):  # its launcher is in each program
        terms = library.metadata.json
        licence = str(terms.get("license_expression") or terms.get("license") or "see its folder")
        index.append(f"{library.name} {library.version}: {licence.splitlines()[0]}\n")
        for file in library.files or ():
            is_text = file.suffix not in (".py", ".pyc") and _LICENCE_NAME.search(file.name)
            if is_text or (file.suffix == ".spdx" and "tools" not in file.name):
                _copy(Path(str(file.locate())), folder / library.name)
    (folder / "index.txt").write_text("".join(index), encoding="utf-8")
    for name, path in (*_python_licences(), *_conda_licences(), *_debian_licences(binaries)):
        _copy(path, folder / name)


def _copy(file: Path, folder: Path) -> None:
    """Under a numbered name if the folder already has one like it."""
    folder.mkdir(exist_ok=True)
    taken = len(list(folder.glob(f"{file.name}*")))
    shutil.copyfile(file, folder / (f"{file.name}.{taken + 1}" if taken else file.name))


def _python_licences() -> Iterator[tuple[str, Path]]:
    for place in (Path(sys.base_prefix), Path(json.__file__).parents[1]):
        yield from (("Python", file) for file in place.glob("LICENSE*"))


def _conda_licences() -> Iterator[tuple[str, Path]]:
    """A Python from conda-forge, as under Wine, has SQLite, zlib and the like as packages of their own."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any(name.endswith((".dll", ".so", ".dylib")) for name in package["files"]):
            licences = Path(package["extracted_package_dir"], "info", "licenses")
            yield from ((package["name"], file) for file in licences.rglob("*") if file.is_file())


def _debian_licences(binaries: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    names = [f"*/{file.name}" for file in binaries if file.parts[1:2] in (("lib",), ("usr",))]
    if names and shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
        for package in {line.partition(":")[0] for line in owners.splitlines()}:
            yield from ((package, file) for file in Path("/usr/share/doc").glob(f"{package}/copyright"))

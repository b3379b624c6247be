import re
import runpy
from email import message_from_string
from pathlib import Path

PACKAGING = Path(__file__).parents[2] / "packaging"


def test_the_debian_maintainer_is_a_name_and_an_address():
    control = message_from_string((PACKAGING / "linux" / "control").read_text(encoding="utf-8"))
    assert re.fullmatch(r"[^<>,]+ <[^@\s]+@[^@\s]+\.\w+>", control["Maintainer"])


def test_a_build_has_the_data_files_of_the_wheel():
    files = runpy.run_path(str(PACKAGING / "project.py"))["data_files"]()
    assert (str(PACKAGING.parent / "resources"), "desktop_app/resources") in files
    assert all(Path(source).exists() for source, _ in files)


def test_the_licences_cover_indirect_libraries_and_qt(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    runpy.run_path(str(PACKAGING / "libraries.py"))["write_licences"](tmp_path / "licences", [])
    folders = {file.parent.name.lower() for file in (tmp_path / "licences").glob("*/*")}
    assert {"qt", "numpy", "sqlalchemy", "font-source-sans-pro"} <= folders
    assert "pytest" not in folders

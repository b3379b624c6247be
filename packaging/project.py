"""What the builds need to know of the project, read from pyproject.toml and the package."""

import runpy
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
NAME = "passe-darmes"
VERSION: str = runpy.run_path(str(ROOT / "desktop_app" / "__init__.py"))["__version__"]

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def requirements(*extras: str) -> list[str]:
    project = _PYPROJECT["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(line for extra in extras for line in optional[extra])]


def data_files() -> list[tuple[str, str]]:
    """Return what the wheel holds besides the code, as (file or folder, folder to copy it into)."""
    wheel = _PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    places: dict[str, str] = wheel["sources"] | wheel.get("force-include", {})
    return [
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in places.items()
    ]

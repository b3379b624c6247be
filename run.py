"""`python3 run.py` starts the app, and `python3 run.py test` runs its tests. Both set up `.venv` if need be.

Other arguments go to `passe-darmes`, or after `test` to pytest.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def set_up(extras: str) -> None:
    """Install the project, unless that was done with this very pyproject.toml, in this very folder."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / "installed", VENV / f"installed{extras}"]
    if PYTHON.exists() and stamps[-1].exists() and stamps[-1].read_text() == digest:
        return
    print("Setting up .venv: this takes a minute or two, once.", file=sys.stderr, flush=True)
    usable = PYTHON.exists() and stamps[0].exists()
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call([PYTHON, *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the libraries. Check your connection, then run this again.")
    for stamp in stamps:
        stamp.write_text(digest)


def main(arguments: "list[str]") -> int:  # quoted, so that an old Python gets as far as the message
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Passe d'armes needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([PYTHON, "-P", "-m", "desktop_app", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""Runs a Windows Python under Debian's Wine, with the project's libraries.

`python3 packaging/wine.py test` runs the tests; further arguments go to pytest.
`python3 packaging/wine.py python ...` runs that Python: `python -m desktop_app` opens the app.
`python3 packaging/wine.py prefix FOLDER` makes a fresh Wine prefix, with no Python in it.

The first run sets everything up in build/wine, or in the folder that PASSE_DARMES_WINE names.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from project import ROOT, requirements

FOLDER = Path(os.environ.get("PASSE_DARMES_WINE") or ROOT / "build" / "wine").absolute()

_PYTHON_VERSION = "3.11"  # later ones ask WMI for the system's version, which aborts in Wine 8
_PYTHON, _ICU, _SYSTEM_DLLS = FOLDER / "python", FOLDER / "icu", FOLDER / "system-dlls"
_SITE_PACKAGES = _PYTHON / "Lib" / "site-packages"
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")  # pip reads markers as the host would
_COMPILER, _OBJDUMP = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-objdump"
_TOOLS = {
    "wine": "sudo apt install wine wine64",
    "xvfb-run": "sudo apt install xvfb xauth",
    _COMPILER: "sudo apt install gcc-mingw-w64-x86-64-win32",
    "micromamba": "see https://mamba.readthedocs.io",
}
_RANDOM_BYTES = """
unsigned char SystemFunction036(void *buffer, unsigned long size);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, size);
}
"""


def python(*arguments: str | Path) -> int:
    """Run the Windows Python in the checkout, and return its exit status."""
    _set_up()
    return _wine(FOLDER / "prefix", _PYTHON / "python.exe", *arguments)


def make_prefix(prefix: Path) -> None:
    """Make a prefix that poses as Windows 10."""
    _set_up()
    _make_prefix(prefix)


def _set_up() -> None:
    """Do each step that is not done. The libraries are installed again when pyproject.toml changes them."""
    if missing := [f"{tool} is missing: {cure}" for tool, cure in _TOOLS.items() if not shutil.which(tool)]:
        sys.exit("\n".join(missing))
    if not (_PYTHON / "python.exe").exists():
        _download(_PYTHON, f"python={_PYTHON_VERSION}")
    wanted, stamp = [*requirements("test", "package"), *_WINDOWS_ONLY], _PYTHON / "requirements.txt"
    if not stamp.exists() or stamp.read_text().splitlines() != wanted:
        _install_libraries(wanted)
        stamp.write_text("\n".join(wanted))
    if not _SYSTEM_DLLS.exists():
        _make_system_dlls()
    if not (FOLDER / "prefix" / "ready").exists():
        _make_prefix(FOLDER / "prefix")


def _download(folder: Path, *packages: str) -> None:
    options = ["--quiet", "--yes", "--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    places = ["--root-prefix", str(FOLDER / "downloads"), "--prefix", str(folder)]
    subprocess.run(["micromamba", "create", *options, *places, *packages], check=True)


def _install_libraries(wanted: list[str]) -> None:
    print("Installing the libraries for Windows.", file=sys.stderr, flush=True)
    shutil.rmtree(_SITE_PACKAGES, ignore_errors=True)
    target = ["--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"]
    options = ["--quiet", "--no-compile", "--no-warn-conflicts", "--target", str(_SITE_PACKAGES)]
    subprocess.run([sys.executable, "-m", "pip", "install", *target, *options, *wanted], check=True)


def _make_system_dlls() -> None:
    """Gather what Windows 10 has and Wine 8 lacks. It goes in prefixes, and never in an installer."""
    _download(_ICU, "--no-deps", "icu")
    with tempfile.TemporaryDirectory(dir=FOLDER) as name:
        folder = Path(name)
        # Wine's C runtime lacks functions that numpy calls.
        shutil.copy(_PYTHON / "ucrtbase.dll", folder)
        # Qt calls Windows's ICU, whose functions are those of the usual one without their version number.
        (icu,) = (_ICU / "Library" / "bin").glob("icuuc[0-9]*.dll")
        version = icu.stem.removeprefix("icuuc")
        for library in (icu, icu.with_stem(f"icudt{version}")):
            shutil.copy(library, folder)
        calls = _imports("Qt6Core.dll", "icuuc.dll")
        forwards = "".join(f"{call} = {icu.stem}.{call}_{version}\n" for call in calls)
        _compile(folder / "icuuc.dll", f"EXPORTS\n{forwards}", ".def")
        # Qt asks for the screen's colour profile, and is told that there is none.
        calls = _imports("plugins/platforms/qwindows.dll", "mscms.dll")
        stubs = "".join(f"__declspec(dllexport) void *{call}(void) {{ return 0; }}\n" for call in calls)
        _compile(folder / "mscms.dll", stubs, ".c")
        # Libraries written in Rust take their random bytes from here.
        _compile(folder / "bcryptprimitives.dll", _RANDOM_BYTES, ".c")
        shutil.copytree(folder, _SYSTEM_DLLS)


def _imports(qt_file: str, library: str) -> list[str]:
    """Return the functions that a file of Qt imports from a library."""
    headers = subprocess.check_output([_OBJDUMP, "-p", _SITE_PACKAGES / "PySide6" / qt_file], text=True)
    table = headers.partition(f"DLL Name: {library}\n")[2].partition("\n\n")[0]
    return re.findall(r"\s(\w+)$", table.partition("\n")[2], re.MULTILINE)


def _compile(library: Path, source: str, suffix: str) -> None:
    file = library.with_suffix(suffix)
    file.write_text(source)
    subprocess.run([_COMPILER, "-shared", "-o", library, file, "-ladvapi32"], check=True)
    file.unlink()


def _make_prefix(prefix: Path) -> None:
    override = ["reg", "add", r"HKCU\Software\Wine\DllOverrides", "/f", "/d", "native,builtin", "/v"]
    # Wine would leave maximising to the window manager, and with none a window runs off the screen.
    unmanaged = ["reg", "add", r"HKCU\Software\Wine\X11 Driver", "/f", "/d", "N", "/v", "Managed"]
    for command in (["winecfg", "-v", "win10"], [*override, "ucrtbase"], [*override, "mscms"], unmanaged):
        if _wine(prefix, *command):
            sys.exit(f"Wine could not set up {prefix}.")
    subprocess.run(["wineserver", "--wait"], env=_environment(prefix), check=True)
    shutil.copytree(_SYSTEM_DLLS, prefix / "drive_c" / "windows" / "system32", dirs_exist_ok=True)
    (prefix / "ready").touch()


def _environment(prefix: Path) -> dict[str, str]:
    return os.environ | {
        "PYTHONPATH": f"Z:{ROOT}",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEPATH": f"Z:{_PYTHON}/Library/bin",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",  # no prompts, no host menus
        "LC_ALL": "C.UTF-8",  # or Wine can't name a file with an accent
    }


def _wine(prefix: Path, *command: str | Path) -> int:
    """Through pipes, since Python can't start under Wine when a standard stream is a file."""
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24"]
    with subprocess.Popen(
        [*([] if os.environ.get("DISPLAY") else screen), "wine", *command],
        cwd=ROOT,
        env=_environment(prefix),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        while output := os.read(process.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), output)
    return process.returncode


def main() -> None:
    match sys.argv[1:]:
        case ["test", *arguments]:
            sys.exit(python("-m", "pytest", "-n", "auto", *arguments))
        case ["python", *arguments]:
            sys.exit(python(*arguments))
        case ["prefix", folder]:
            make_prefix(Path(folder).absolute())
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()

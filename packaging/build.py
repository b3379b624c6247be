"""Builds the app with its own Python and Qt, in dist/.

folder   dist/passe-darmes/, for the system that runs this
deb      that folder, wrapped as a Debian package
windows  a setup.exe and a portable zip, on Windows or through Wine
"""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import wine
from project import HERE, NAME, ROOT, VERSION

DIST, BUILD = ROOT / "dist", ROOT / "build"


def build_folder(dist: Path = DIST, build: Path = BUILD, *, through_wine: bool = False) -> Path:
    # Relative paths read the same under Wine.
    places = ["--distpath", str(dist.relative_to(ROOT)), "--workpath", str(build.relative_to(ROOT))]
    options = ["--noconfirm", "--log-level", "WARN", *places, f"packaging/{NAME}.spec"]
    if through_wine:
        status = wine.python("-P", "-m", "PyInstaller", *options)
    else:
        run = runpy.run_path(str(ROOT / "run.py"))
        run["set_up"]("[package]")
        status = subprocess.call([run["PYTHON"], "-P", "-m", "PyInstaller", *options], cwd=ROOT)
    if status:
        sys.exit("PyInstaller failed.")
    return dist / NAME


def build_windows(makensis: str) -> list[Path]:
    folder = build_folder(DIST / "windows", BUILD / "windows", through_wine=sys.platform != "win32")
    setup = DIST / f"{NAME}-{VERSION}-setup.exe"
    facts = {
        "VERSION": VERSION,
        "FOLDER": folder,
        "KILOBYTES": _kilobytes(folder),
        "ICON": BUILD / "windows" / NAME / "icon.ico",
        "SIDE_PICTURE": BUILD / "windows" / NAME / "side.bmp",
        "OUTPUT": setup,
    }
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    script = HERE / "windows" / "installer.nsi"
    subprocess.run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    portable = shutil.make_archive(str(DIST / f"{NAME}-{VERSION}-windows"), "zip", folder.parent, NAME)
    return [setup, Path(portable)]


def build_deb(folder: Path) -> Path:
    tree = BUILD / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(folder, tree / "usr/lib" / NAME, symlinks=True)
    for source, target in {
        HERE / "linux" / f"{NAME}.desktop": f"usr/share/applications/{NAME}.desktop",
        HERE / "linux" / "mime.xml": f"usr/share/mime/packages/{NAME}.xml",
        ROOT / "resources" / "icon.svg": f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg",
        BUILD / NAME / "icon.png": f"usr/share/icons/hicolor/256x256/apps/{NAME}.png",
        ROOT / "LICENSE": f"usr/share/doc/{NAME}/copyright",
    }.items():
        (tree / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / target)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")

    facts = {
        "version": VERSION,
        "architecture": subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        "glibc": platform.libc_ver()[1],  # a build runs on the C library that made it, or a later one
        "size": _kilobytes(tree),
    }
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text((HERE / "linux" / "control").read_text().format(**facts))
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)
    package = DIST / f"{NAME}_{VERSION}_{facts['architecture']}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, package], check=True)
    return package


def _kilobytes(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*")) // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("folder", "deb", "windows"))
    what = parser.parse_args().what
    if what == "windows":
        usual_place = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
        makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
        if not makensis:
            parser.error("the installer needs NSIS: sudo apt install nsis, or winget install NSIS.NSIS")
        products = build_windows(makensis)
    elif what == "deb":
        if not shutil.which("dpkg-deb"):
            parser.error("a .deb is built on Debian or Ubuntu")
        products = [build_deb(build_folder())]
    else:
        products = [build_folder()]
    for product in products:
        size = _kilobytes(product) * 1024 if product.is_dir() else product.stat().st_size
        print(f"{product} ({size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()

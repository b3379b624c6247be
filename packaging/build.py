"""`python3 packaging/build.py folder` makes dist/passe-darmes/, which runs without Python.

`python3 packaging/build.py deb` also wraps that folder as a Debian package, in dist/.
"""

import argparse
import platform
import runpy
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
NAME = "passe-darmes"


def build_folder() -> Path:
    run = runpy.run_path(str(ROOT / "run.py"))
    run["set_up"]("[package]")
    options = ["--noconfirm", "--log-level", "WARN", str(HERE / f"{NAME}.spec")]
    subprocess.run([run["PYTHON"], "-P", "-m", "PyInstaller", *options], cwd=ROOT, check=True)
    return ROOT / "dist" / NAME


def build_deb(folder: Path) -> Path:
    tree = ROOT / "build" / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(folder, tree / "usr/lib" / NAME, symlinks=True)
    for source, target in {
        HERE / "linux" / f"{NAME}.desktop": f"usr/share/applications/{NAME}.desktop",
        HERE / "linux" / "mime.xml": f"usr/share/mime/packages/{NAME}.xml",
        ROOT / "resources" / "icon.svg": f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg",
        ROOT / "build" / "icon.png": f"usr/share/icons/hicolor/256x256/apps/{NAME}.png",
        ROOT / "LICENSE": f"usr/share/doc/{NAME}/copyright",
    }.items():
        (tree / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / target)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")

    facts = {
        "version": runpy.run_path(str(ROOT / "desktop_app" / "__init__.py"))["__version__"],
        "architecture": subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        "glibc": platform.libc_ver()[1],  # a build runs on the C library that made it, or a later one
        "size": sum(file.lstat().st_size for file in tree.rglob("*")) // 1024,
    }
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text((HERE / "linux" / "control").read_text().format(**facts))
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)
    package = ROOT / "dist" / f"{NAME}_{facts['version']}_{facts['architecture']}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, package], check=True)
    return package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("folder", "deb"))
    what = parser.parse_args().what
    if what == "deb" and not shutil.which("dpkg-deb"):
        parser.error("a .deb is built on Debian or Ubuntu")
    folder = build_folder()
    print(build_deb(folder) if what == "deb" else folder)


if __name__ == "__main__":
    main()

# PyInstaller's recipe, for Linux, Windows and macOS. packaging/build.py runs it.
# It finds the libraries and the data files in pyproject.toml, so a new one needs no change here.
import re
import sys
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtGui import QImageReader

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import libraries
from desktop_app.home import CAMPAIGN_SUFFIX
from desktop_app.look.palette import DARK
from project import ROOT, VERSION, data_files, requirements

BUILD = Path(workpath)
TITLE = "Passe d'armes"
# Qt's parts for embedded screens, networks, GTK and rare picture formats, which bring many libraries with them.
UNUSED_PLUGINS = (
    "egldeviceintegrations/", "generic/", "networkinformation/", "tls/", "xcbglintegrations/",
    "wayland-graphics-integration-client/", "qeglfs", "qlinuxfb", "qminimal", "qvkkhrdisplay", "qvnc", "qdirect2d",
    "qgtk3", "qpdf", "virtualkeyboard", "qicns", "qtga", "qwbmp",
)
UNUSED_MODULES = (
    "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtTest", "PIL.ImageQt", "PIL.ImageTk", "PIL._avif",
    "PIL._imagingft", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools", "tkinter", "ssl", "_ssl",
    "_hashlib", "readline", "numpy.f2py", "numpy.testing", "unittest", "sqlalchemy.testing",
    *(f"sqlalchemy.dialects.{name}" for name in ("mssql", "mysql", "oracle")),
)
# Software OpenGL, fonts for the web, and Qt's translations other than the French of its dialogs.
UNUSED_FILES = re.compile(r"opengl32sw\.dll|.*\.(otf|woff2?|eot|pyi)|(?!fr\.qm|qtbase_fr\.qm).*\.qm")
# Windows has its own. Under Wine, these names are those of stand-ins.
PARTS_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu.*|mscms|bcryptprimitives)\.dll", re.IGNORECASE)
# PyInstaller knows what these need. Any other library is taken whole, in case it loads parts by name.
KNOWN_TO_PYINSTALLER = {"PySide6", "shiboken6", "numpy", "PIL", "pydantic", "pydantic_core", "sqlalchemy"}


def draw_icon():
    """Write icon.png, and return the icon in the system's own format."""
    picture = BUILD / "icon.png"
    if not QImageReader(str(ROOT / "resources" / "icon.svg")).read().save(str(picture)):
        sys.exit(f"Could not write {picture}")
    if sys.platform == "linux":
        return None
    icon = picture.with_suffix(".ico" if sys.platform == "win32" else ".icns")
    Image.open(picture).save(icon)
    return str(icon)


def draw_side_picture():
    """Write side.bmp for the installer's first and last pages, at twice their 164 × 314 for scaled screens."""
    icon = Image.open(BUILD / "icon.png").convert("RGBA")
    side = Image.new("RGB", (328, 628), DARK.pane)
    side.paste(icon, ((side.width - icon.width) // 2, 100), icon)
    side.save(BUILD / "side.bmp")


def version_resource():
    """Return the name and version that Windows shows in a file's properties and in "Open with"."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    texts = {"FileDescription": TITLE, "ProductName": TITLE, "FileVersion": VERSION, "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def leave_out_unused_plugins():
    """Before the analysis, so that it does not follow them to their libraries."""
    from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

    collect = qt.collect_plugins
    qt.collect_plugins = lambda kind: [
        plugin for plugin in collect(kind) if not any(name in Path(plugin[0]).as_posix() for name in UNUSED_PLUGINS)
    ]


def shipped(entries):
    return [
        entry
        for entry in entries
        if not any(pattern.fullmatch(Path(entry[0]).name) for pattern in (UNUSED_FILES, PARTS_OF_WINDOWS))
    ]


leave_out_unused_plugins()
icon = draw_icon()
if sys.platform == "win32":
    draw_side_picture()
direct = libraries.installed(requirements())
whole = sorted({name for library in direct for name in libraries.top_modules(library)} - KNOWN_TO_PYINSTALLER)
analysis = Analysis(
    [str(ROOT / "desktop_app" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        # Commands and games are imported by name.
        *(
            ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            for file in (ROOT / "desktop_app").rglob("*.py")
        ),
        *(module for name in whole for module in collect_submodules(name)),
    ],
    datas=[
        *data_files(),
        *(
            (str(file), str(file.parent.relative_to(ROOT)))
            for file in (ROOT / "desktop_app").rglob("*.*")
            if file.suffix not in (".py", ".pyc") and file.is_file()
        ),
        *(file for name in whole for file in collect_data_files(name)),
        *(folder for library in direct if libraries.top_modules(library) & {*whole}
          for folder in copy_metadata(library.name)),  # some read their own version
    ],
    excludes=list(UNUSED_MODULES),
)
binaries = shipped(analysis.binaries)
libraries.write_licences(BUILD / "licences", [Path(source) for _, source, _ in binaries])
archive = PYZ(analysis.pure)


def program(name, console):
    version = version_resource() if sys.platform == "win32" else None
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=version
    )


programs = [program("passe-darmes", console=sys.platform != "darwin")]
if sys.platform == "win32":  # there, a program either has a console or never has one
    programs.append(program(TITLE, console=False))
licences = Tree(str(BUILD / "licences"), prefix="licences")
folder = COLLECT(*programs, binaries, shipped(analysis.datas), licences, name="passe-darmes")
if sys.platform == "darwin":
    campaign = {
        "CFBundleTypeName": "Passe d'armes campaign",
        "CFBundleTypeExtensions": [CAMPAIGN_SUFFIX.lstrip(".")],
        "CFBundleTypeRole": "Editor",
    }
    BUNDLE(
        folder,
        name="Passe d'armes.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="passe-darmes",
        info_plist={"CFBundleLocalizations": ["en", "fr"], "CFBundleDocumentTypes": [campaign]},
    )

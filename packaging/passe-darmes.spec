# PyInstaller's recipe, for Linux, Windows and macOS. packaging/build.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata
from PySide6.QtGui import QImageReader

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from desktop_app import __version__
from desktop_app.home import CAMPAIGN_SUFFIX

# Qt's parts for embedded screens, networks and GTK, which bring dozens of libraries with them.
UNUSED_PLUGINS = (
    "egldeviceintegrations/", "generic/", "networkinformation/", "tls/", "qeglfs", "qlinuxfb", "qminimal",
    "qvkkhrdisplay", "qvnc", "qgtk3", "qpdf", "virtualkeyboard",
)
LIBRARIES = (
    "PySide6-Essentials", "font-source-sans-pro", "font-source-serif-pro", "lucide", "numpy", "platformdirs",
    "pydantic", "sqlalchemy", "sqlmodel",
)


def draw_icon():
    icon = ROOT / "build" / ("icon." + {"win32": "ico", "darwin": "icns"}.get(sys.platform, "png"))
    if not QImageReader(str(ROOT / "resources" / "icon.svg")).read().save(str(icon)):
        sys.exit(f"Could not write {icon}")
    return None if sys.platform == "linux" else str(icon)


def leave_out_unused_plugins():
    """Before the analysis, so that it does not follow them to their libraries."""
    from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

    collect = qt.collect_plugins
    qt.collect_plugins = lambda kind: [
        plugin for plugin in collect(kind) if not any(name in Path(plugin[0]).as_posix() for name in UNUSED_PLUGINS)
    ]


def is_used(name):
    """Of Qt's translations, only the French of its dialogs."""
    return not name.endswith(".qm") or Path(name).name in ("fr.qm", "qtbase_fr.qm")


leave_out_unused_plugins()
icon = draw_icon()
analysis = Analysis(
    [str(ROOT / "desktop_app" / "__main__.py")],
    pathex=[str(ROOT)],
    # Commands and games are imported by name.
    hiddenimports=[
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for file in (ROOT / "desktop_app").rglob("*.py")
    ],
    datas=[
        (str(ROOT / "resources"), "desktop_app/resources"),
        (str(ROOT / "LICENSE"), "."),
        *collect_data_files("font_source_sans_pro", includes=["**/*.ttf", "**/LICENSE*"]),
        *collect_data_files("font_source_serif_pro", includes=["**/*.ttf", "**/LICENSE*"]),
        *collect_data_files("lucide"),
        *(metadata for library in LIBRARIES for metadata in copy_metadata(library)),  # their licences
    ],
    excludes=[
        "PySide6.QtNetwork", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools", "tkinter",
        "numpy.f2py", "numpy.testing", "unittest", "sqlalchemy.testing",
        *(f"sqlalchemy.dialects.{name}" for name in ("mssql", "mysql", "oracle")),
    ],
)
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("passe-darmes", console=sys.platform != "darwin")]
if sys.platform == "win32":  # there, a program either has a console or never has one
    programs.append(program("Passe d'armes", console=False))
folder = COLLECT(
    *programs, analysis.binaries, [entry for entry in analysis.datas if is_used(entry[0])], name="passe-darmes"
)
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
        version=__version__,
        bundle_identifier="passe-darmes",
        info_plist={"CFBundleLocalizations": ["en", "fr"], "CFBundleDocumentTypes": [campaign]},
    )

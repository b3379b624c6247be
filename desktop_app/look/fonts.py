"""The two typefaces, loaded from their packages. Static files only: variable fonts print too thin."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFontDatabase

SANS = "Source Sans Pro"
SERIF = "Source Serif Pro"

# By path: the packages' own lists come from a glob, which finds nothing under a folder such as "[JdR]".
_FILES = {
    "font_source_sans_pro": ("SourceSansPro", ("Regular", "It", "Bold", "BoldIt")),
    "font_source_serif_pro": ("SourceSerifPro", ("Regular", "Bold")),
}


@cache
def load_fonts() -> None:
    """Needs a QGuiApplication."""
    for package, (family, styles) in _FILES.items():
        for style in styles:
            QFontDatabase.addApplicationFont(str(files(package) / "files" / f"{family}-{style}.ttf"))

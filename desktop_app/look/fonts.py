"""The two typefaces, loaded from their packages. Static files only: variable fonts print too thin."""

from functools import cache

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtGui import QFontDatabase

SANS = "Source Sans Pro"
SERIF = "Source Serif Pro"


@cache
def load_fonts() -> None:
    """Needs a QGuiApplication."""
    for style in ("", "It", "Bold", "BoldIt"):
        QFontDatabase.addApplicationFont(font_source_sans_pro.font_files_ttf[f"SourceSansPro{style}"])
    for style in ("", "Bold"):
        QFontDatabase.addApplicationFont(font_source_serif_pro.font_files_ttf[f"SourceSerifPro{style}"])

"""Fonts need a Qt application, but printing needs no display."""

import sys

from PySide6.QtWidgets import QApplication


def ensure_application() -> None:
    if QApplication.instance() is None:
        # Windows and macOS always have a display, and their own plug-in finds their fonts.
        native = sys.platform in ("win32", "darwin")
        QApplication(["passe-darmes", *([] if native else ["-platform", "offscreen"])])

"""Opening a file or a folder in the program that the system has for it."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.environment import bundle_folder, system_environment
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.ui.widgets.notices import show_refusal


def open_in_viewer(parent: QWidget, path: Path) -> None:
    """Use this in place of QDesktopServices, which hands an installed build's libraries to the viewer."""
    with _without_our_libraries():
        opened = QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    if not opened:
        show_refusal(parent, Refusal(phrase("No program on this computer could open it."), str(path)))


@contextmanager
def _without_our_libraries() -> Iterator[None]:
    """Only for a moment: a forecast's workers are this same program, and need them."""
    theirs = system_environment()
    ours = {name: value for name, value in os.environ.items() if theirs.get(name) != value}
    for name in ours:
        if name in theirs:
            os.environ[name] = theirs[name]
        else:
            del os.environ[name]
    _search_for_dlls_in(None)
    try:
        yield
    finally:
        os.environ.update(ours)
        _search_for_dlls_in(bundle_folder())


def _search_for_dlls_in(folder: str | None) -> None:
    """On Windows, a program inherits this folder from the one that starts it."""
    if sys.platform == "win32" and bundle_folder():
        ctypes.windll.kernel32.SetDllDirectoryW(folder)

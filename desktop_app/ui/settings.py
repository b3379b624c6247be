"""What the app remembers on this computer, whatever the campaign. Failing to write it stops nothing."""

import json
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QEvent, QObject, QSettings, QSize, Qt
from PySide6.QtWidgets import QWidget

from desktop_app import home

T = TypeVar("T")

_RECENT_CAMPAIGNS = 10
_FRAME = QSize(16, 48)  # about what a title bar and borders add


def _file() -> QSettings:
    return QSettings(str(home.settings_file()), QSettings.Format.IniFormat)


def read(key: str, default: T) -> T:
    """The stored value, provided that it is of the default's type."""
    try:
        value = json.loads(str(_file().value(key, "")))
    except ValueError:
        return default
    return value if isinstance(value, type(default)) else default


def write(key: str, value: object) -> None:
    """Any JSON value: an INI file alone would forget its type."""
    file, text = _file(), json.dumps(value)
    if file.value(key) != text:  # Each write waits for the disk, and most starts would change nothing.
        file.setValue(key, text)


def recent_campaigns() -> list[Path]:
    """The latest first."""
    paths: list[object] = read("recent", [])
    return [Path(path) for path in paths if isinstance(path, str)]


def note_campaign(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_campaigns()])
    write("recent", [str(path) for path in paths][:_RECENT_CAMPAIGNS])


class _GeometryKeeper(QObject):
    def __init__(self, window: QWidget, key: str) -> None:
        super().__init__(window)
        self.setObjectName(key)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and isinstance(watched, QWidget):
            write(self.objectName(), watched.saveGeometry().toBase64().toStdString())
        return False


def remember_geometry(window: QWidget, key: str) -> None:
    """Give a window its last size and place, and note them each time it closes.

    Call it before showing the window, once it has the size for a first time.
    """
    key = f"geometry/{key}"
    if not window.restoreGeometry(QByteArray.fromBase64(read(key, "").encode("ascii", "ignore"))):
        room = window.screen().availableSize() - _FRAME
        if window.width() > room.width() and window.height() > room.height():
            window.setWindowState(Qt.WindowState.WindowMaximized)
        window.resize(window.size().boundedTo(room))
    _GeometryKeeper(window, key)

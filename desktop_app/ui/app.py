"""Starting Qt and the app, and reporting any exception that nobody caught."""

import platform
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from desktop_app import __version__, home
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.resources import RESOURCES
from desktop_app.core.base.text import tr
from desktop_app.home import CAMPAIGN_SUFFIX
from desktop_app.ui.jobs import favour_the_window
from desktop_app.ui.shell.workspace import Workspace
from desktop_app.ui.widgets.dialogs import message_box
from desktop_app.ui.widgets.notices import show_refusal

_LOG_BYTES = 1_000_000
_QUIET_SECONDS = 10  # A fault in painting comes back as soon as its dialog closes.


def write_log(details: str) -> Path | None:
    """Gives the log's path, or None if it can't be written."""
    path = home.logs_folder() / "errors.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_stem("errors-older"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {__version__} {platform.platform()}\n{details}\n")
        return path
    return None


class ErrorReporter(QObject):
    """What becomes of an exception that nobody caught: a line in the log and a dialog. The app goes on."""

    _refused = Signal(object)
    _failed = Signal(str, str, str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.box: QMessageBox | None = None
        self._last, self._quiet_until = "", 0.0
        # Queued, as the exception may come from another thread or from the middle of painting.
        self._refused.connect(self._show_refusal, Qt.ConnectionType.QueuedConnection)
        self._failed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self.catch(error)
        threading.excepthook = lambda failure: self.catch(failure.exc_value or failure.exc_type())

    def catch(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            self._refused.emit(error)
            return
        details = "".join(traceback.format_exception(error))
        if details == self._last and (self.box or time.monotonic() < self._quiet_until):
            return
        self._last, self._quiet_until = details, time.monotonic() + _QUIET_SECONDS
        print(details, file=sys.stderr)
        lines = [
            tr("Something went wrong that should not have. All that was saved is safe, and you can go on.")
        ]
        if log := write_log(details):
            lines.append(tr("The details are in {path}", path=str(log)))
        self._failed.emit(tr("Unexpected error"), "\n\n".join(lines), details)

    def _show_refusal(self, refusal: Refusal) -> None:
        if window := QApplication.activeWindow():
            show_refusal(window, refusal)
        else:
            self._show(tr("Nothing was changed"), str(refusal), "")

    def _show(self, title: str, text: str, details: str) -> None:
        if self.box:
            return
        self.box = message_box(None, title, text)
        self.box.setIcon(QMessageBox.Icon.Warning)
        self.box.setDetailedText(details)
        self.box.finished.connect(self._closed)
        self.box.show()

    def _closed(self) -> None:
        if self.box:
            self.box.deleteLater()
        self.box, self._quiet_until = None, time.monotonic() + _QUIET_SECONDS


class _Application(QApplication):
    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent) and not is_launch_argument(Path(event.file())):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def is_launch_argument(path: Path) -> bool:
    """macOS also sends each word of the command line as a file to open, such as the launcher's own path."""
    words = (*sys.orig_argv, *sys.argv)
    return path.suffix != CAMPAIGN_SUFFIX and any(Path(word).resolve() == path.resolve() for word in words)


def launch(
    campaign: Path | None, language: str | None, give_up: Callable[[list[str]], None]
) -> Callable[[], int]:
    """Show the main window, and return the loop that runs until it closes.

    If Qt can't start, `give_up` gets its complaints and must exit.
    """
    application = _start_qt(give_up)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never see Ctrl+C, and all is saved

    favour_the_window()
    ErrorReporter(application).install()
    workspace = Workspace(campaign, language)
    workspace.setParent(application)
    workspace.finished.connect(lambda: application.exit())
    application.file_opened.connect(workspace.open)
    return application.exec


def _start_qt(give_up: Callable[[list[str]], None]) -> _Application:
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        complaints.append(message)
        if kind == QtMsgType.QtFatalMsg:
            give_up(complaints)

    QApplication.setApplicationName("passe-darmes")
    QApplication.setApplicationDisplayName("Passe d'armes")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("passe-darmes")
    qInstallMessageHandler(listen)
    application = _Application(["passe-darmes"])
    qInstallMessageHandler(None)
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    application.setQuitOnLastWindowClosed(False)  # Changing campaign closes every window for a moment.
    return application

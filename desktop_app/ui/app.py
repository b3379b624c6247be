"""Starting Qt and the app."""

import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from desktop_app import __version__
from desktop_app.core.base.resources import RESOURCES
from desktop_app.home import CAMPAIGN_SUFFIX
from desktop_app.ui.jobs import favour_the_window
from desktop_app.ui.shell.errors import ErrorReporter
from desktop_app.ui.shell.workspace import Workspace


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

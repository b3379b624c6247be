"""Starting Qt and the app."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from desktop_app import __version__
from desktop_app.core.resources import RESOURCES

ICON = RESOURCES / "icon.svg"


def launch(campaign: Path | None, language: str | None, give_up: Callable[[list[str]], None]) -> None:
    """Run until the main window closes. If Qt can't start, `give_up` gets its complaints and must exit."""
    # Starting makes many lasting objects and no garbage, so collecting would only slow it.
    gc.disable()
    application = _start_qt(give_up)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never see Ctrl+C, and all is saved

    from desktop_app.ui.desk import Desk
    from desktop_app.ui.shell.errors import ErrorReporter

    desk = Desk(campaign, language)
    ErrorReporter(application).install()
    desk.finished.connect(lambda: application.exit())
    if sys.platform == "darwin":
        application.installEventFilter(desk)
    gc.freeze()
    gc.enable()
    application.exec()


def _start_qt(give_up: Callable[[list[str]], None]) -> QApplication:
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
    application = QApplication(["passe-darmes"])
    qInstallMessageHandler(None)
    application.setWindowIcon(QIcon(str(ICON)))
    application.setQuitOnLastWindowClosed(False)  # Changing campaign closes every window for a moment.
    return application

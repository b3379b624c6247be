"""What the benchmarks of windows share."""

from functools import cache

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from desktop_app.ui.theme import apply_theme
from tests.benchmarks.measure import milliseconds


@cache
def application():
    app = QApplication.instance() or QApplication([])
    apply_theme()
    return app


def until_painted(action, *arguments):
    """Milliseconds from an action to the end of the repaint that answers it."""

    def act():
        action(*arguments)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)

    QApplication.processEvents()
    return milliseconds(act, 1)

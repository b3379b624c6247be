"""The window that stands in when no campaign could be opened."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.ui.shell.host import Host
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import EmptyState


class Welcome(EmptyState):
    closed = Signal()

    def __init__(self, host: Host, refusal: Refusal) -> None:
        super().__init__(
            "folder-open",
            tr("This campaign can’t be opened"),
            str(refusal),
            button(tr("Open a campaign…"), host.ask_open, kind="primary"),
            button(tr("New campaign…"), host.ask_new),
            button(tr("Open the sample campaign"), host.open_sample),
        )
        self.resize(px(720), px(360))

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()

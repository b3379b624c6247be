"""The list of an import's faults and notices."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
)

from desktop_app.core.base.errors import Fault
from desktop_app.core.base.text import tr
from desktop_app.exchange.importing import Preview
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.rich import tooltip

_IN_VIEW = 3
_MOST = 300


class MessageList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Fault] = []
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(px(15), px(15)))
        self.setAccessibleName(tr("Faults and notices"))

    def show_preview(self, preview: Preview, *, names_files: bool, fills_dialog: bool) -> None:
        self.clear()
        self.shown = [*preview.faults, *preview.notices][:_MOST]
        for number, fault in enumerate(self.shown):
            mark = icon("circle-alert", "alert") if number < len(preview.faults) else icon("info", "dim")
            item = QListWidgetItem(mark, " ".join(str(_shortened(fault, names_files)).splitlines()), self)
            item.setToolTip(tooltip(str(fault)))
        lines = min(len(self.shown), _IN_VIEW + 0.5)  # Half a line shows that there are more.
        height = int(lines * self.sizeHintForRow(0)) + px(4)
        self.setMaximumHeight(self.window().maximumHeight() if fills_dialog else max(0, height))
        self.setVisible(bool(self.shown))


def _shortened(fault: Fault, names_file: bool) -> Fault:
    """Without the file's folder, or without the file at all."""
    file, *inner = fault.place or ("",)
    return Fault(fault.message, (Path(str(file)).name, *inner) if file and names_file else tuple(inner))

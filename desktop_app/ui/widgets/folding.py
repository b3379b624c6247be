"""Containers that give way when the window is narrow or the text is large."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from desktop_app.ui.widgets.panes import GAP, ScrollPane, row

_Direction = QBoxLayout.Direction


def least_width(widget: QWidget) -> int:
    return max(widget.minimumSizeHint().width(), widget.minimumWidth())


class FoldingRow(QWidget):
    """Widgets side by side if each can have the width that it `wants`, and else one under the other."""

    def __init__(self, *parts: QWidget, wants: Callable[[QWidget], int], spacing: int = GAP) -> None:
        super().__init__()
        self._parts, self._wants = parts, wants
        self.box = row(*parts, spacing=spacing)
        self.setLayout(self.box)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(map(least_width, self._parts)), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            shown = [part for part in self._parts if not part.isHidden()]
            widths = (max(least_width(part), self._wants(part)) for part in shown)
            fits = sum(widths) + self.box.spacing() * (len(shown) - 1) <= self.width()
            self.box.setDirection(_Direction.LeftToRight if fits else _Direction.TopToBottom)
        return super().event(event)


class UpDownPane(ScrollPane):
    """A pane that asks for the width of its content, and so never scrolls sideways."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self._content = content
        content.installEventFilter(self)

    def frame_width(self) -> int:
        """What its margins and its scroll bar take."""
        margins = self._content.contentsMargins()
        return margins.left() + margins.right() + self.area.verticalScrollBar().sizeHint().width() + 6

    def minimumSizeHint(self) -> QSize:
        layout = self._content.layout()
        content = layout.minimumSize().width() if layout else 0
        return QSize(content + self.frame_width(), super().minimumSizeHint().height())

    def eventFilter(self, _content: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return False

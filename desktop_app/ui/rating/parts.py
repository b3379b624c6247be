"""The pieces of the rating's panel: a titled group, a bar, a plan's chips, and a change with its button."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, render
from desktop_app.ui.theme import Ink, Role, colour, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.painting import (
    RIGHT,
    caption_width,
    paint_box,
    paint_caption,
    paint_text,
    text_width,
)
from desktop_app.ui.widgets.panes import column, row
from desktop_app.ui.widgets.rich import tooltip


class Group(QWidget):
    """Lines under a heading, and a note under them. With neither, it is hidden."""

    def __init__(self, title: Label) -> None:
        super().__init__()
        self.note = RichLabel("", "small", "dim")
        lines = column(spacing=2)
        self.lines = KeyedWidgets[Hashable, QWidget](lines)
        self.corner = row(Heading(title), None)
        self.setLayout(column(self.corner, lines, self.note, spacing=3))
        self.setAccessibleName(str(title))

    def finish(self, note: Label = "") -> None:
        """Call it once the lines are refreshed."""
        self.note.show_or_hide(note)
        self.setVisible(bool(note or self.lines))


class Bar(QWidget):
    """A name, a share from 0 to 1, and its figure."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self.share, self.figure = "", 0.0, ""
        self._ink: Ink = "accent"
        self._role: Role = "body"
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_share(self, name: str, share: float, figure: str, ink: Ink, role: Role = "body") -> None:
        self.name, self.share, self.figure, self._ink, self._role = name, share, figure, ink, role
        self.setAccessibleName(f"{name} {figure}")
        self.setToolTip(tooltip(name))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(180), px(20))

    def paintEvent(self, _event: QPaintEvent) -> None:
        left, right, height = self.width() * 0.52, self.width() - px(42), self.height()
        track = QRectF(left, (height - px(8)) / 2, right - left, px(8))
        with QPainter(self) as painter:
            paint_text(painter, QRectF(0, 0, left - px(6), height), self.name, self._role)
            paint_text(painter, QRectF(right, 0, px(42), height), self.figure, align=RIGHT)
            paint_box(painter, track, colour("line"), radius=px(4))
            if self.share:
                track.setWidth(max(px(8), track.width() * self.share))
                paint_box(painter, track, colour(self._ink), radius=px(4))


class Chip(QWidget):
    """A score's name and icon in a pill."""

    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self._figure = figure
        self.setAccessibleName(str(figure.label))

    def sizeHint(self) -> QSize:
        return QSize(caption_width(self._figure) + px(16), px(20))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), None, colour(self._figure.tone), self.height() / 2 - 0.5)
            paint_caption(painter, QRectF(self.rect()), self._figure)


class Offer(QWidget):
    """A change, its price, what it adds, and the button that makes it."""

    def __init__(self, verb: Label) -> None:
        super().__init__()
        self._make: Callable[[], object] = lambda: None
        self.what, self.price = TextLabel(), TextLabel("", "small", "dim")
        self.gain = TextLabel("", "strong", "good")
        self.gain.setAlignment(RIGHT)
        self.gain.setFixedWidth(text_width("+88", "strong"))
        self.button = button(verb, self._press)
        self.button.setProperty("dense", True)
        self.price.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        line = row(self.what, self.price, self.gain, self.button, spacing=5)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_offer(
        self, what: Label, price: Label, gain: str, tip: Label, make: Callable[[], object]
    ) -> None:
        self._make = make
        self.what.setText(render(what))
        self.price.setText(render(price))
        self.price.setMinimumWidth(self.price.sizeHint().width())
        self.gain.setText(gain)
        self.gain.setVisible(bool(gain))
        self.setToolTip(tooltip(tip))
        self.button.setAccessibleName(f"{self.button.text()} {self.what.text()} {self.price.text()} {gain}")

    def _press(self) -> None:
        if self.button.hasFocus() and (group := self.parentWidget()):
            group.setFocus(Qt.FocusReason.OtherFocusReason)  # This line may go, and Tab goes on from there.
        self._make()

"""Text on screen: one elided line, a wrapped rich paragraph, or a pill."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QCursor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from desktop_app.core.base.scores import ORIGIN_MEANINGS, ORIGIN_NAMES, Origin, Tone
from desktop_app.core.base.text import Label
from desktop_app.ui.theme import Ink, Role, metrics, px, theme
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.painting import badge_width, paint_badge, paint_text, text_width
from desktop_app.ui.widgets.rich import Markup, link, tooltip
from desktop_app.ui.widgets.topics import open_topic

_TOPIC = "topic:"


class TextLabel(QLabel):
    """One line of plain text. If it has no room it is elided, and whole in its tool tip."""

    def __init__(self, text: Label = "", role: Role = "body", ink: Ink = "text") -> None:
        super().__init__()
        self._role, self._ink = role, ink
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(str(text))

    def set_ink(self, ink: Ink) -> None:
        if ink is not self._ink:
            self._ink = ink
            self.update()

    def is_elided(self) -> bool:
        return text_width(self.text(), self._role) > self.width()

    def toolTip(self) -> str:
        return super().toolTip() or (tooltip(self.text()) if self.is_elided() else "")

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.text(), self._role), metrics(self._role).height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(24), px(100)))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and not super().toolTip() and self.is_elided():
            QToolTip.showText(QCursor.pos(), self.toolTip(), self)
            return True
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink = self._ink if self.isEnabled() else "dim"
            paint_text(painter, self.rect(), self.text(), self._role, ink, self.alignment())


class Heading(TextLabel):
    def __init__(self, text: Label = "") -> None:
        super().__init__(text, "heading", "accent")


class RichLabel(QLabel):
    """Wrapped text, with names in bold and figures that explain themselves under the mouse."""

    def __init__(self, label: object = "", role: Role = "body", ink: str = "text") -> None:
        super().__init__()
        self._markup = Markup()
        self._write: Callable[[Markup], str] = lambda _markup: ""
        self._hovered = ""
        self.setProperty("role", role)
        self.setProperty("ink", ink)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.linkHovered.connect(self._hover)
        self.linkActivated.connect(self._follow)
        theme().changed.connect(self._refresh)
        self.show_label(label)

    def show_label(self, label: object) -> None:
        self.show_html(lambda markup: markup.html(label))

    def show_or_hide(self, label: object) -> None:
        """With nothing to say, it takes no room."""
        self.show_label(label)
        self.setVisible(bool(label))

    def show_html(self, write: Callable[[Markup], str]) -> None:
        """`write` is called again when the theme changes."""
        self._write = write
        self._refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self._markup.figure_at(self._hovered):
            self._follow(self._hovered)
            return True
        return super().event(event)

    def _refresh(self) -> None:
        self._markup, self._hovered = Markup(), ""
        self.setText(self._write(self._markup))

    def _hover(self, href: str) -> None:
        self._hovered = href

    def _follow(self, href: str) -> None:
        if figure := self._markup.figure_at(href):
            point = self.mapFromGlobal(QCursor.pos())
            show_breakdown(figure, self, QRect(point.x() - px(12), point.y() - px(9), px(24), px(18)))
        elif href.startswith(_TOPIC):
            open_topic(self, href.removeprefix(_TOPIC))


def topic_link(topic: str, html: str, ink: Ink = "accent") -> str:
    """A link for a `RichLabel`, which opens the rules reference."""
    return link(_TOPIC + topic, html, ink) if topic else html


class Badge(QWidget):
    """A word in a pill, such as a condition. With a topic, a click opens its rule."""

    def __init__(self, label: Label = "", hint: Label = "", tone: Tone = Tone.PLAIN, topic: str = "") -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.show_badge(label, hint, tone, topic)

    def show_badge(self, label: Label, hint: Label = "", tone: Tone = Tone.PLAIN, topic: str = "") -> None:
        self._tone, self._topic = tone, topic
        self.setAccessibleName(str(label))
        self.setAccessibleDescription(str(hint))
        self.setToolTip(tooltip(hint or label))
        self.setCursor(Qt.CursorShape.PointingHandCursor if topic else Qt.CursorShape.ArrowCursor)
        self.updateGeometry()
        self.update()

    def text(self) -> str:
        return self.accessibleName()

    def sizeHint(self) -> QSize:
        return QSize(badge_width(self.text()), px(18))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(36), px(18)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_badge(painter, self.rect(), self.text(), "dim" if self._tone == Tone.PLAIN else self._tone)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._topic and event.button() == Qt.MouseButton.LeftButton:
            open_topic(self, self._topic)
        else:
            event.ignore()


class OriginMark(Badge):
    """Where a rule comes from."""

    def __init__(self) -> None:
        super().__init__()
        self.show_origin(Origin.SOURCE)

    def show_origin(self, origin: Origin) -> None:
        self.show_badge(ORIGIN_NAMES[origin], ORIGIN_MEANINGS[origin])

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

"""A figure on a tile, and the pop-up that explains one. Unlike a tool tip, it can be entered and clicked."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QCursor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from desktop_app.core.base.scores import ORIGIN_NAMES, Figure, Origin, Term, Tone, spell_out
from desktop_app.core.base.text import Label, number, signed, tr
from desktop_app.ui.theme import Role, colour, px
from desktop_app.ui.widgets.painting import (
    CENTRE,
    RIGHT,
    badge_width,
    caption_width,
    paint_badge,
    paint_box,
    paint_caption,
    paint_text,
    text_width,
)
from desktop_app.ui.widgets.topics import open_topic

_WATCH_MS = 150
_DISMISSING = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.Wheel,
    QEvent.Type.Hide,
    QEvent.Type.WindowDeactivate,
)
TILE_HEIGHT = 56


class Breakdown(QWidget):
    def __init__(self, figure: Figure, owner: QWidget, area: QRect, subject: Label) -> None:
        super().__init__(owner, Qt.WindowType.ToolTip)
        self.figure = figure
        self._anchor = QRect(owner.mapToGlobal(area.topLeft()), area.size())
        self._start = QCursor.pos()
        self._pointed: Term | None = None
        self._title = " · ".join(filter(None, (str(subject), str(figure.label))))
        self._footer = ""
        if any(term.topic for term in figure.score.terms):
            self._footer = tr("Click a line to read its rule")
        elif not figure.score.terms:
            self._footer = tr("Nothing adds to it")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMouseTracking(True)
        self.setAccessibleName(f"{self._title} {figure}")
        self._place()
        owner.installEventFilter(self)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._close_if_left)
        self._watch.start()

    def sizeHint(self) -> QSize:
        terms = self.figure.score.terms
        widths = [text_width(str(term.label)) + self._mark_width(term) + px(56) for term in terms]
        title = text_width(self._title, "strong") + text_width(str(self.figure), "strong") + px(24)
        width = max(px(190), title, text_width(self._footer, "small"), *widths)
        return QSize(min(width, px(520)) + px(24), self.term_area(len(terms) + bool(self._footer)).top() + 8)

    def term_area(self, index: int) -> QRect:
        return QRect(px(12), px(38) + index * px(23), self.width() - 2 * px(12), px(23))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), colour("pane"), colour("dim"), radius=0)
            head, value = QRect(px(12), px(6), self.width() - 2 * px(12), px(26)), str(self.figure)
            title_area = head.adjusted(0, 0, -text_width(value, "strong") - px(8), 0)
            paint_text(painter, title_area, self._title, "strong", self.figure.tone)
            paint_text(painter, head, value, "strong", self.figure.tone, RIGHT)
            painter.fillRect(head.left(), head.bottom() + 2, head.width(), 1, colour("line"))
            for index, term in enumerate(self.figure.score.terms):
                self._paint_term(painter, index, term)
            paint_text(painter, self.term_area(len(self.figure.score.terms)), self._footer, "small", "dim")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._linked_term_at(event.position().toPoint())
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._pointed else Qt.CursorShape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        term = self._linked_term_at(event.position().toPoint())
        self.close()
        if term:
            open_topic(self, term.topic)

    def hideEvent(self, _event: QHideEvent) -> None:
        self._watch.stop()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _DISMISSING:
            self.close()
        return False

    def _paint_term(self, painter: QPainter, index: int, term: Term) -> None:
        area, label = self.term_area(index), str(term.label)
        if term is self._pointed:
            paint_box(painter, area.adjusted(-px(6), 0, px(6), 0), colour("well"))
        width = min(text_width(label), area.width() - self._mark_width(term) - px(40))
        ink = "accent" if term is self._pointed else "text"
        paint_text(painter, QRect(area.topLeft(), QSize(width, area.height())), label, ink=ink)
        if mark := self._mark_width(term):
            mark_area = QRect(area.left() + width + px(6), area.top(), mark, area.height())
            paint_badge(painter, mark_area, str(ORIGIN_NAMES[term.origin]))
        amount = signed(term.amount) if index or self.figure.signed else number(term.amount)
        paint_text(painter, area, amount, align=RIGHT)

    @staticmethod
    def _mark_width(term: Term) -> int:
        return 0 if term.origin == Origin.SOURCE else badge_width(str(ORIGIN_NAMES[term.origin]))

    def _linked_term_at(self, point: QPoint) -> Term | None:
        terms = enumerate(self.figure.score.terms)
        return next((term for at, term in terms if term.topic and self.term_area(at).contains(point)), None)

    def _place(self) -> None:
        size, screen = self.sizeHint(), (self.parentWidget() or self).screen().availableGeometry()
        top = self._anchor.bottom() + 3
        if top + size.height() > screen.bottom():
            top = max(screen.top(), self._anchor.top() - size.height() - 2)
        left = max(screen.left(), min(self._anchor.left(), screen.right() - size.width()))
        self.setGeometry(QRect(QPoint(left, top), size))

    def _close_if_left(self) -> None:
        # Opened from the keyboard, it stays for as long as the mouse is still.
        point = QCursor.pos()
        near = (area.adjusted(-6, -6, 6, 6).contains(point) for area in (self._anchor, self.geometry()))
        if point != self._start and not any(near):
            self.close()


def show_breakdown(figure: Figure, owner: QWidget, area: QRect | None = None, subject: Label = "") -> None:
    """Explain a figure that is drawn in this area of a widget; `subject` says whose it is."""
    if shown := shown_breakdown():
        if shown.figure is figure:
            return
        shown.close()
    if figure.score.terms or not figure.text:
        Breakdown(figure, owner, area or owner.rect(), subject).show()


def shown_breakdown() -> Breakdown | None:
    windows = QApplication.topLevelWidgets()
    return next((each for each in windows if isinstance(each, Breakdown) and each.isVisible()), None)


class FigureTile(QWidget):
    """A figure in a box. Hovering, a click or Space shows its terms."""

    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_figure(figure)

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self.setAccessibleName(f"{figure.label} {figure}")
        self.setAccessibleDescription(spell_out(figure.score))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        content = max(caption_width(self.figure), text_width(str(self.figure), self._role()))
        return QSize(max(px(74), content + px(16)), px(TILE_HEIGHT))

    def paintEvent(self, _event: QPaintEvent) -> None:
        tone = self.figure.tone
        border = colour("accent" if self.hasFocus() else "line" if tone == Tone.PLAIN else tone)
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), colour("well"), border, 7, 2 if self.hasFocus() else 1)
            paint_caption(painter, QRectF(0, px(5), self.width(), px(18)), self.figure)
            value = QRectF(0, px(22), self.width(), px(30))
            paint_text(painter, value, str(self.figure), self._role(), tone, CENTRE)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            show_breakdown(self.figure, self)
            return True
        return super().event(event)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        show_breakdown(self.figure, self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            show_breakdown(self.figure, self)
        else:
            super().keyPressEvent(event)

    def _role(self) -> Role:
        return "figure" if len(str(self.figure)) <= 7 else "strong"

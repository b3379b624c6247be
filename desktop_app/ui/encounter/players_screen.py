"""The window for a TV or a projector. It is drawn on a small canvas and scaled up to fill the screen."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QScreen,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from desktop_app.core.play.audience import Audience, Seen, audience
from desktop_app.core.scores import divide_up
from desktop_app.core.text import Label, render, tr
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.gauge import WoundGauge
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width

_WIDTH, _HEIGHT, _MARGIN = 720, 405, 14  # so that body text is a thirtieth of the screen's height
_STORY_LINES, _STORY_PACE = 4, 1100  # ms between blows that were resolved together
_LOG_REACH = 400


class PlayersScreen(QWidget):
    blanked = Signal(bool)
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.view = Audience("", (), (), (), ())
        self.is_blank, self.told = False, 0
        self._gauge = WoundGauge(bar_width=100)
        self._pace = QTimer(self, interval=_STORY_PACE)
        self._pace.timeout.connect(self.tell_next)
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self.refresh)
        session.changed.connect(self._later.start)
        self.setWindowTitle(tr("Players' screen"))
        self.resize(1024, 576)

    def show_on(self, screen: QScreen | None) -> None:
        """Full screen on this display, or else in a window."""
        self.showNormal()
        if screen:
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
            self.showFullScreen()

    def set_blank(self, blank: bool) -> None:
        if blank != self.is_blank:
            self.is_blank = blank
            self.blanked.emit(blank)
            self.update()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        session, before = self._session, self.view.story[: self.told]
        log = session.log_end(_LOG_REACH)
        self.view = audience(
            session.combat, session.preview.fight, log, started=session.play.start is not None
        )
        self.told = len(before) if self.view.story[: len(before)] == before else 0
        if not self._pace.isActive() or not self.told:
            self.tell_next()
        self.setAccessibleDescription(" ".join(map(str, self.view.story[: self.told])))
        self.update()

    def tell_next(self) -> None:
        self.told = min(self.told + 1, len(self.view.story))
        if self.told < len(self.view.story):
            self._pace.start()
        else:
            self._pace.stop()
        self.update()

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()
        self.told = len(self.view.story)

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_B:
            self.set_blank(not self.is_blank)
        elif event.key() == Qt.Key.Key_F5:
            self.close()
        elif event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black if self.is_blank else colour("ground"))
            if self.is_blank:
                return
            zoom = min(self.width() / px(_WIDTH), self.height() / px(_HEIGHT))
            painter.scale(zoom, zoom)
            page = QRectF(0, 0, self.width() / zoom, self.height() / zoom).adjusted(
                px(_MARGIN), px(6), -px(_MARGIN), -px(8)
            )
            self._paint_heading(painter, QRectF(page.left(), page.top(), page.width(), px(54)))
            story = QRectF(page.left(), page.bottom() - px(92), page.width(), px(92))
            left = QRectF(
                page.left(), page.top() + px(58), page.width() * 0.56, story.top() - page.top() - px(64)
            )
            right = QRectF(
                left.right() + px(10), left.top(), page.right() - left.right() - px(10), left.height()
            )
            self._paint_group(painter, left, self.view.heroes, px(48))
            self._paint_group(painter, right, self.view.others, px(26))
            self._paint_story(painter, story, self.view.story[: self.told][-_STORY_LINES:])

    def _paint_heading(self, painter: QPainter, area: QRectF) -> None:
        paint_text(painter, area.adjusted(0, 0, 0, -px(22)), str(self.view.heading), "title", "accent")
        order = self.view.order
        upcoming = next((index for index, (_, played) in enumerate(order) if not played), len(order))
        line = area.adjusted(0, px(32), 0, 0)
        fits = text_width("  ›  ".join(name for name, _ in order)) < line.width()
        for index, (name, played) in list(enumerate(order))[0 if fits else max(0, upcoming - 1) :]:
            text, is_next = name + "  ›  " * (index + 1 < len(order)), index == upcoming
            if line.width() > px(20):
                paint_text(painter, line, text, "body", "accent" if is_next else "dim" if played else "text")
            line.setLeft(line.left() + text_width(text))

    def _paint_group(self, painter: QPainter, area: QRectF, fighters: Sequence[Seen], height: int) -> None:
        """A crowd shrinks, and spreads over more columns."""
        columns = 1
        while divide_up(len(fighters), columns) * height / columns > area.height() * 1.25:
            columns += 1
        rows = max(1, divide_up(len(fighters), columns))
        zoom = min(1 / columns**0.5, area.height() / (rows * height))
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(zoom, zoom)
        width = area.width() / zoom / columns
        for index, fighter in enumerate(fighters):
            card = QRectF(index // rows * width, index % rows * height, width - px(3), height - px(3))
            self._paint_fighter(painter, card, fighter)
        painter.restore()

    def _paint_fighter(self, painter: QPainter, card: QRectF, fighter: Seen) -> None:
        paint_box(painter, card, colour("pane"), colour("line"))
        line, words = (
            QRectF(card.left() + px(8), card.top(), card.width() - px(16), px(23)),
            render(fighter.words),
        )
        if fighter.health:
            self._gauge.show_wounds(*fighter.health)
            self._gauge.resize(self._gauge.sizeHint())
            line.setRight(line.right() - px(146))
            painter.save()
            painter.translate(line.right() + px(4), line.top() + px(4))
            self._gauge.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
            painter.restore()
            below = QRectF(line.left(), line.bottom() - px(2), card.width() - px(16), px(20))
            paint_text(
                painter,
                below,
                str(fighter.intent),
                "small" if text_width(str(fighter.intent)) > below.width() else "body",
                "dim",
            )
        name_width = min(text_width(fighter.name, "strong"), line.width() * (0.6 if words else 1))
        paint_text(
            painter,
            QRectF(line.left(), line.top(), name_width, line.height()),
            fighter.name,
            "strong",
            "text" if fighter.standing else "dim",
        )
        paint_text(
            painter,
            line.adjusted(name_width + px(6), 0, 0, 0),
            words,
            "body",
            "accent" if fighter.standing else "dim",
            RIGHT,
        )

    def _paint_story(self, painter: QPainter, area: QRectF, lines: Sequence[Label]) -> None:
        if not lines:
            return
        paint_box(painter, area, colour("pane"), colour("line"))
        inner = area.adjusted(px(10), px(3), -px(10), -px(3))
        for age, text in enumerate(map(str, reversed(lines[:-1])), 1):
            paint_text(
                painter,
                QRectF(inner.left(), inner.bottom() - px(30) - age * px(18), inner.width(), px(18)),
                text,
                "body",
                "dim",
            )
        latest, last = str(lines[-1]), QRectF(inner.left(), inner.bottom() - px(30), inner.width(), px(30))
        paint_text(
            painter, last, latest, "figure" if text_width(latest, "figure") < last.width() else "strong"
        )

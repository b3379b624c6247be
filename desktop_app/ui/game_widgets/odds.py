"""Exact chances as a small table. A line that stands for a declaration can be adopted."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.text import decimal, percent, render, tr
from desktop_app.core.dice.chances import Odds, OddsLine
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import colour, colours, font, metrics, px, theme
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import column, row
from desktop_app.ui.widgets.rich import rich, tooltip

_NO_ODDS = Odds("", (), ())
_SMALLEST_LABELS = 0.75
_HEADING_FLAGS = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap


class OddsTable(QWidget):
    adopted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.odds = _NO_ODDS
        self._pointed = -1
        self._documents: dict[str, QTextDocument] = {}
        self.setMouseTracking(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(policy)
        theme().changed.connect(self._forget_documents)

    def show_odds(self, odds: Odds) -> None:
        self.odds = odds
        self._pointed = min(self._pointed, len(odds.lines) - 1)
        adoptable = any(line.declaration is not None for line in odds.lines)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if adoptable else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(str(odds.title))
        lines = (" ".join((render(line.label), *self.texts(line))) for line in odds.lines)
        self.setAccessibleDescription("\n".join(lines))
        self.updateGeometry()
        self.update()

    def texts(self, line: OddsLine) -> list[str]:
        pairs = zip(self.odds.columns, line.figures, strict=False)
        return [percent(figure) if kind.is_chance else decimal(figure) for kind, figure in pairs]

    def line_area(self, index: int) -> QRect:
        return QRect(0, self._heading_height() + index * px(24), self.width(), px(24))

    def sizeHint(self) -> QSize:
        return QSize(
            px(150) + sum(width + px(12) for width in self._bare_widths()),
            self.line_area(len(self.odds.lines)).top(),
        )

    def paintEvent(self, _event: QPaintEvent) -> None:
        widths, top = self._widths(), self._heading_height()
        lefts = [self.width() - px(5) - sum(widths[index:]) for index in range(len(widths))]
        with QPainter(self) as painter:
            painter.setFont(font("small"))
            painter.setPen(colour("dim"))
            for kind, left, width, bare in zip(
                self.odds.columns, lefts, widths, self._bare_widths(), strict=True
            ):
                place = QRect(left + width - bare - 2, 0, bare + 2, top - 3)
                painter.drawText(place, _HEADING_FLAGS, str(kind.label))
            scale, labels = self.label_scale(), self._labels_width() + px(16)
            for index, line in enumerate(self.odds.lines):
                area = QRect(0, top + index * px(24), self.width(), px(24))
                pointed = index == self._pointed and (self.hasFocus() or self.underMouse())
                border = colour("accent") if pointed and line.declaration is not None else None
                paint_box(painter, area, colour("well") if line.current else None, border, 4)
                self._paint_label(painter, area, line, scale, lefts[0] if lefts else area.width())
                for text, left, width in zip(self.texts(line), lefts, widths, strict=False):
                    cell = QRect(left, area.top(), width, area.height())
                    paint_text(painter, cell, text, align=RIGHT)
                if lefts and self.odds.columns[0].is_chance and line.figures:
                    cell = QRect(lefts[0], area.top(), widths[0], area.height())
                    self._paint_bar(painter, cell, labels, line.figures[0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._line_at(event.position().toPoint())
        adoptable = self._pointed >= 0 and self.odds.lines[self._pointed].declaration is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if adoptable else Qt.CursorShape.ArrowCursor)
        self.update()

    def leaveEvent(self, _event: object) -> None:
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._adopt(self._line_at(event.position().toPoint()))

    def focusInEvent(self, _event: object) -> None:
        self._pointed = next((index for index, line in enumerate(self.odds.lines) if line.current), 0)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.odds.lines:
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self._pointed = (self._pointed + step) % len(self.odds.lines)
            self.update()
        elif event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self._adopt(self._pointed)
        else:
            super().keyPressEvent(event)

    def _adopt(self, index: int) -> None:
        if 0 <= index < len(self.odds.lines) and self.odds.lines[index].declaration is not None:
            self.adopted.emit(self.odds.lines[index].declaration)

    def _line_at(self, point: QPoint) -> int:
        index = (point.y() - self._heading_height()) // px(24)
        return index if 0 <= index < len(self.odds.lines) else -1

    def _bare_widths(self) -> list[int]:
        """A heading wraps between its words, so its longest word sets the width."""
        figure = text_width(percent(1))
        return [
            max(figure, *(text_width(word, "small") for word in str(kind.label).split(" ")))
            for kind in self.odds.columns
        ]

    def _widths(self) -> list[int]:
        """The gaps between the columns give way before the labels do."""
        bare = self._bare_widths()
        spare = self.width() - px(10) - self._labels_width() - sum(bare)
        gap = min(px(12), max(px(4), int(spare / max(1, len(bare)))))
        return [width + gap for width in bare]

    def _labels_width(self) -> float:
        widths = (self._document(line).idealWidth() + px(16) * line.advised for line in self.odds.lines)
        return max(widths, default=1)

    def label_scale(self) -> float:
        """The factor by which all labels shrink to fit. What still does not fit is elided."""
        room = self.width() - px(10) - sum(self._widths())
        return min(1, max(_SMALLEST_LABELS, room / max(1, self._labels_width())))

    def _heading_height(self) -> int:
        small = metrics("small")
        heights = (
            small.boundingRect(QRect(0, 0, width + 2, 1000), _HEADING_FLAGS, str(kind.label)).height()
            for kind, width in zip(self.odds.columns, self._bare_widths(), strict=True)
        )
        return max(heights, default=0) + 4

    def _document(self, line: OddsLine) -> QTextDocument:
        html = f'<span style="color:{colours().text}">{rich(line.label)}</span>'
        if html not in self._documents:
            if len(self._documents) > 200:
                self._documents.clear()
            self._documents[html] = document = QTextDocument()
            small = font()
            small.setPixelSize(px(13))
            document.setDefaultFont(small)
            document.setDocumentMargin(0)
            document.setHtml(html)
        return self._documents[html]

    def _forget_documents(self) -> None:
        self._documents.clear()

    @staticmethod
    def _paint_bar(painter: QPainter, cell: QRect, labels_end: float, chance: float) -> None:
        """Before the figure, or under it where the labels leave no room."""
        end, top, height = cell.right() - text_width(percent(1)) - px(3), cell.center().y() - px(2), px(6)
        room = min(px(90), end - labels_end)
        if room < px(20):
            end, top, height, room = cell.right() + 1, cell.bottom() - 2, 2, cell.width() - px(12)
        paint_box(
            painter, QRectF(end - room * chance, top, room * chance, height), colour("attack"), radius=1
        )

    def _paint_label(self, painter: QPainter, area: QRect, line: OddsLine, scale: float, right: int) -> None:
        document = self._document(line)
        room, width = right - px(5) - scale * px(16) * line.advised, scale * document.idealWidth()
        if width > room + 1:
            place = QRect(px(5), area.top(), int(room), area.height())
            paint_text(painter, place, render(line.label), "small")
        else:
            painter.save()
            painter.translate(px(5), area.top() + (area.height() - scale * document.size().height()) // 2)
            painter.scale(scale, scale)
            document.drawContents(painter)
            painter.restore()
        if line.advised:
            star = QRectF(px(8) + min(room, width), area.top(), scale * px(12), area.height())
            paint_icon(painter, star, "star", colour("accent"))


class OddsView(QWidget):
    """The table under its title, with the advice and what is assumed. It goes inside a pane."""

    adopted = Signal(object)  # a declaration

    def __init__(self) -> None:
        super().__init__()
        self.table = OddsTable()
        self.table.adopted.connect(self.adopted)
        self._title, self._advice, self._notes = Heading(), RichLabel(), RichLabel("", "small", "dim")
        self._follow = button(tr("Follow"), self._follow_advice, tip=tr("Declare what is advised"))
        advice = row()
        advice.addWidget(self._advice, 1)
        advice.addWidget(self._follow)
        self.setLayout(column(self._title, self.table, advice, self._notes, spacing=4))
        self.show_odds(None)

    def show_odds(self, odds: Odds | None) -> None:
        odds = odds or _NO_ODDS
        notes = [rich(note) for note in odds.notes]
        hint = ""
        if any(line.declaration is not None for line in odds.lines):
            starred = any(line.advised for line in odds.lines)
            hint = (
                tr("Click a line to use it; the star is advised") if starred else tr("Click a line to use it")
            )
        self.table.setToolTip(tooltip(hint))
        self.table.show_odds(odds)
        self._title.setText(str(odds.title))
        self._advice.show_label(odds.advice)
        self._notes.show_html(lambda _markup: " · ".join(notes))
        self.table.setVisible(bool(odds.lines))
        self._advice.setVisible(bool(odds.advice))
        self._follow.setVisible(bool(odds.advice) and odds.advised is not None)
        self._notes.setVisible(bool(notes))

    def _follow_advice(self) -> None:
        self.adopted.emit(self.table.odds.advised)

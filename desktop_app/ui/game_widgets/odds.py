"""Exact chances as a small table. A line that stands for a declaration can be adopted."""

from math import ceil

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QResizeEvent, QTextDocument
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop_app.core.base.text import decimal, percent, render, tr
from desktop_app.core.dice.chances import Odds, OddsLine
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import colour, metrics, px, theme
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import column, row
from desktop_app.ui.widgets.rich import rich, rich_document, tooltip

_NO_ODDS = Odds("", (), ())
_TEXT = Qt.ItemDataRole.DisplayRole
_SMALLEST_LABELS = 0.75
_LINE, _STAR, _PADDING = 24, 16, 4
_HEADING_FLAGS = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap


class OddsModel(QAbstractTableModel):
    """A row for each line of the odds: its label, then its figures."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.odds = _NO_ODDS

    def show_odds(self, odds: Odds) -> None:
        self.beginResetModel()
        self.odds = odds
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.odds.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self.odds.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> str | None:
        is_heading = orientation == Qt.Orientation.Horizontal and role == _TEXT
        return ("", *(str(kind.label) for kind in self.odds.columns))[section] if is_heading else None

    def data(self, index: Index, role: int = _TEXT) -> str | None:
        if not index.isValid() or role != _TEXT:
            return None
        line, at = self.odds.lines[index.row()], index.column() - 1
        if at < 0:
            return render(line.label)
        if at >= len(line.figures):
            return ""
        return percent(line.figures[at]) if self.odds.columns[at].is_chance else decimal(line.figures[at])


class OddsDelegate(QStyledItemDelegate):
    """Paints a line's label with its star, and its figures, the first of which has a bar."""

    def __init__(self, table: "OddsTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, cell = self._table, option.rect
        line = table.odds.lines[index.row()]
        is_pointed = index.row() == table.currentIndex().row() and (table.hasFocus() or table.underMouse())
        border = colour("accent") if is_pointed and line.declaration is not None else None
        painter.save()
        painter.setClipRect(cell)
        whole_line = QRect(0, cell.top(), table.viewport().width(), cell.height())
        paint_box(painter, whole_line, colour("well") if line.current else None, border, 4)
        if index.column():
            cell = cell.adjusted(0, 0, -px(_PADDING), 0)
            paint_text(painter, cell, index.data(), align=RIGHT)
            if index.column() == 1 and table.odds.columns[0].is_chance and line.figures:
                self._paint_bar(painter, cell, line.figures[0])
        else:
            self._paint_label(painter, cell, line, table.labels[index.row()])
        painter.restore()

    def _paint_bar(self, painter: QPainter, cell: QRect, chance: float) -> None:
        """Before the figure, or under it where the labels leave no room."""
        figure = text_width(percent(1))
        end, top, height = cell.right() - figure - px(3), cell.center().y() - px(2), px(6)
        room = min(px(90), end - cell.left() - px(10))
        if room < px(20):
            end, top, height, room = cell.right() + 1, cell.bottom() - 2, 2, figure - px(6)
        bar = QRectF(end - room * chance, top, room * chance, height)
        paint_box(painter, bar, colour("attack"), radius=1)

    def _paint_label(self, painter: QPainter, cell: QRect, line: OddsLine, label: QTextDocument) -> None:
        scale = self._table.label_scale
        room, width = cell.width() - px(5) - scale * px(_STAR) * line.advised, scale * label.idealWidth()
        if line.advised:
            star = QRectF(px(8) + min(room, width), cell.top(), scale * px(12), cell.height())
            paint_icon(painter, star, "star", colour("accent"))
        if width > room + 1:
            paint_text(painter, QRectF(px(5), cell.top(), room, cell.height()), render(line.label), "small")
        else:
            painter.translate(px(5), cell.top() + (cell.height() - scale * label.size().height()) // 2)
            painter.scale(scale, scale)
            label.drawContents(painter)


class OddsTable(QTableView):
    """As tall as its lines. Short of width, the gaps between the columns give way, and then the labels."""

    adopted = Signal(object)  # a declaration

    def __init__(self) -> None:
        super().__init__()
        self._model = OddsModel(self)
        self.labels: list[QTextDocument] = []
        self.label_scale = 1.0  # by which all labels shrink to fit. What still does not fit is elided.
        self.setModel(self._model)
        self.setItemDelegate(OddsDelegate(self))
        self.setProperty("kind", "odds")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setAutoScroll(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(0)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag(_HEADING_FLAGS))
        self.entered.connect(self._point_at)
        self.pressed.connect(self._click)
        theme().changed.connect(self._measure)

    @property
    def odds(self) -> Odds:
        return self._model.odds

    def show_odds(self, odds: Odds) -> None:
        row = self.currentIndex().row()
        self._model.show_odds(odds)
        self.setCurrentIndex(self._model.index(row, 0))
        adoptable = any(line.declaration is not None for line in odds.lines)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if adoptable else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(str(odds.title))
        self._measure()

    def sizeHint(self) -> QSize:
        return QSize(px(150) + sum(width + px(12) for width in self._bare_widths()), self.maximumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def focusInEvent(self, _event: object) -> None:
        row = next((at for at, line in enumerate(self.odds.lines) if line.current), 0)
        self._point_at(self._model.index(row, 0))

    def leaveEvent(self, _event: object) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.odds.lines:
            row = self.currentIndex().row() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self._point_at(self._model.index(row % len(self.odds.lines), 0))
        elif event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self._adopt(self.currentIndex())
        else:
            event.ignore()

    def _declaration(self, index: Index) -> object:
        return self.odds.lines[index.row()].declaration if index.isValid() else None

    def _point_at(self, index: Index) -> None:
        self.setCurrentIndex(index)
        is_plain, shapes = self._declaration(index) is None, Qt.CursorShape
        self.viewport().setCursor(shapes.ArrowCursor if is_plain else shapes.PointingHandCursor)
        self.viewport().update()

    def _click(self, index: Index) -> None:
        if QGuiApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self._adopt(index)

    def _adopt(self, index: Index) -> None:
        if (declaration := self._declaration(index)) is not None:
            self.adopted.emit(declaration)

    def _bare_widths(self) -> list[int]:
        """A heading wraps between its words, so its longest word sets the width."""
        figure = text_width(percent(1))
        return [
            max(figure, *(text_width(word, "small") for word in str(kind.label).split(" ")))
            for kind in self.odds.columns
        ]

    def _measure(self) -> None:
        self.labels = [rich_document(rich(line.label), size=13) for line in self.odds.lines]
        self.verticalHeader().setDefaultSectionSize(px(_LINE))
        self._share_width()

    def _share_width(self) -> None:
        lines, bare = zip(self.labels, self.odds.lines, strict=False), self._bare_widths()
        labels = max((label.idealWidth() + px(_STAR) * line.advised for label, line in lines), default=1)
        room = self.width() - px(6)
        gap = min(px(12), max(px(_PADDING), int((room - labels - sum(bare)) / max(1, len(bare)))))
        widths = [width + gap for width in bare]
        self.label_scale = min(1, max(_SMALLEST_LABELS, (room - sum(widths)) / max(1, labels)))
        first = min(self.width() - sum(widths), ceil(labels) + px(6))
        if widths:  # The spare room is for the bars.
            widths[0] += self.width() - first - sum(widths)
        for at, width in enumerate((first, *widths)):
            self.setColumnWidth(at, width)
        headings = (
            metrics("small").boundingRect(0, 0, width - px(_PADDING), 999, _HEADING_FLAGS, str(kind.label))
            for kind, width in zip(self.odds.columns, widths, strict=True)
        )
        top = max((heading.height() for heading in headings), default=0) + 4
        self.horizontalHeader().setFixedHeight(top)
        self.setFixedHeight(top + len(self.odds.lines) * px(_LINE))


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

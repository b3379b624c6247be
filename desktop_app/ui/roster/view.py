"""The roster's list. A table of one column, which unlike a list view never visits the rows out of sight."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from desktop_app.campaign import Entry
from desktop_app.core.base.text import tr
from desktop_app.look.icons import paint_icon
from desktop_app.systems import game_title
from desktop_app.ui.roster.model import Group, RosterModel
from desktop_app.ui.theme import Role, colour, px, theme
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.painting import (
    RIGHT,
    badge_width,
    paint_badge,
    paint_box,
    paint_text,
    text_width,
)

ROW_HEIGHT = 26
TWO_LINE_HEIGHT = 40  # with the line that a search found, or how a fight ended
HEADING_HEIGHT = 34
_INDENT = 14


class RosterDelegate(QStyledItemDelegate):
    """How a line of the roster is drawn."""

    def __init__(self, model: RosterModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.names_games = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.rows[index.row()]
        painter.save()
        if isinstance(row, Group):
            if option.state & QStyle.StateFlag.State_HasFocus:
                line = option.rect.adjusted(0, option.rect.height() - px(ROW_HEIGHT), 0, 0)
                paint_box(painter, line, None, colour("accent"))
            _paint_heading(painter, option.rect, row)
        else:
            self._paint_entry(painter, option.rect, option.state, row)
        painter.restore()

    def _paint_entry(self, painter: QPainter, area: QRect, state: QStyle.StateFlag, entry: Entry) -> None:
        selected = bool(state & QStyle.StateFlag.State_Selected)
        focus = colour("accent") if state & QStyle.StateFlag.State_HasFocus else None
        if selected or focus or state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, area, colour("accent", 0.16) if selected else colour("text", 0.06), focus)
        area = area.adjusted(px(8 + _INDENT * self._model.depths.get(entry.id, 0)), 0, -px(6), 0)
        if icon := self._model.icons.get(entry.id):
            paint_icon(
                painter, QRectF(area.left(), area.top(), px(15), px(ROW_HEIGHT)), icon[0], colour(icon[1])
            )
            area.setLeft(area.left() + px(21))
        caption, (note, below) = self._model.places[entry.kind].caption(entry), self._model.notes(entry)
        if below := match.excerpt if (match := self._model.found_line(entry)) else below:
            line = area.adjusted(0, px(ROW_HEIGHT - 5), 0, -px(2))
            paint_text(painter, line, below, "small", "dim")
            area.setHeight(px(ROW_HEIGHT - 2))
        label, ink = self._model.status(entry)
        if ink:
            word = str(label)
            pill = area.adjusted(area.width() - badge_width(word), 0, 0, 0)
            paint_badge(painter, pill, word, ink)
            area.setRight(pill.left() - px(6))
        role: Role = "strong" if selected else "body"
        paint_text(painter, area, caption, role)
        aside = area.adjusted(text_width(caption, role) + px(8), 0, 0, 0)
        if aside.width() >= px(36):
            note = note or (game_title(entry.system) if self.names_games else ", ".join(entry.tags))
            paint_text(painter, aside, note, "small", "dim", RIGHT)


def _paint_heading(painter: QPainter, area: QRect, group: Group) -> None:
    indent = px(6 + _INDENT * (group.depth - 1)) if group.depth else 0
    line = area.adjusted(indent, area.height() - px(ROW_HEIGHT), -px(4), 0)
    if group.folded or group.depth:
        arrow = QRectF(line.left(), line.top(), px(14), line.height())
        paint_icon(painter, arrow, "chevron-right" if group.folded else "chevron-down", colour("dim"))
        aside = group.aside or str(group.size)
        paint_text(painter, line, aside, "small", "dim", RIGHT)
        line.adjust(px(16), 0, -px(6) - text_width(aside, "small"), 0)
    if group.depth:
        paint_text(painter, line, group.name, "body")
    else:
        paint_text(painter, line, group.name, "heading", "accent")


class RosterView(QTableView):
    """`chosen` outlives a search that hides it, so that typing never changes the page on show."""

    choice_changed = Signal()
    opened = Signal()

    def __init__(self, roster: RosterModel) -> None:
        super().__init__()
        self.chosen: list[str] = []
        self._roster = roster
        self._resized_rows: list[int] = []
        self.delegate = RosterDelegate(roster, self)
        self.setModel(roster)
        self.setItemDelegate(self.delegate)
        self.setAccessibleName(tr("Characters and encounters"))
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setShowGrid(False)
        self.setStyleSheet("QTableView { selection-background-color: transparent; }")  # the delegate's job
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.selectionModel().selectionChanged.connect(self._read_choice)
        self.doubleClicked.connect(self.opened)
        self.choice_was_in_view = False
        roster.modelAboutToBeReset.connect(self._note_choice_in_view)
        roster.modelReset.connect(self._lay_out)
        roster.modelReset.connect(self._keep_choice_in_view)
        theme().changed.connect(self._lay_out)
        self._lay_out()

    def choose(self, ids: Sequence[str]) -> None:
        self.chosen = list(ids)
        self._mark_choice()
        self.scrollTo(self.currentIndex())
        self.choice_changed.emit()

    def choose_near(self, row: int = 0) -> None:
        """The first entry from this row on, or else the last one before it."""
        while (rows := self._roster.rows) and all(isinstance(one, Group) for one in rows):
            self._roster.toggle([one for one in rows if isinstance(one, Group) and one.folded][-1])
        nearest = (one.id for one in (*rows[row:], *reversed(rows[:row])) if not isinstance(one, Group))
        self.choose([first] if (first := next(nearest, None)) else [])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, rows = self.currentIndex().row(), self._roster.rows
        row = rows[at] if at >= 0 else None
        if isinstance(row, Group) and event.key() in (*ENTER_KEYS, Qt.Key.Key_Right, Qt.Key.Key_Space):
            self._roster.toggle(row)
            self._go_to(at + 1)
        elif row and event.key() == Qt.Key.Key_Left:
            above = ((n, one) for n in range(at, -1, -1) if isinstance(one := rows[n], Group))
            depth = row.depth - 1 if isinstance(row, Group) else self._roster.depths.get(row.id, 0)
            if holder := next(((n, one) for n, one in above if one.depth == depth), None):
                self._roster.toggle(holder[1])
                self._go_to(holder[0])
        elif event.key() in ENTER_KEYS:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        row = self._roster.rows[index.row()] if index.isValid() else None
        if isinstance(row, Group):
            self._roster.toggle(row)
            if row.folded and row.key in self._roster.entries:
                self.choose([row.key])
        elif row:
            super().mousePressEvent(event)

    def _go_to(self, row: int) -> None:
        while isinstance(heading := self._roster.rows[row], Group) and not heading.folded:
            row += 1
        self.setCurrentIndex(self._roster.index(row))

    def _note_choice_in_view(self) -> None:
        self.choice_was_in_view = self.viewport().rect().intersects(self.visualRect(self.currentIndex()))

    def _keep_choice_in_view(self) -> None:
        """Lines added above it would push it out, as when an encounter gets a new foe."""
        if self.choice_was_in_view and self.currentIndex().isValid():
            self.updateGeometries()
            self.scrollTo(self.currentIndex())

    def _lay_out(self) -> None:
        header = self.verticalHeader()
        height = px(TWO_LINE_HEIGHT if self._roster.shows_lines else ROW_HEIGHT)
        header.setDefaultSectionSize(height)
        for row in self._resized_rows:
            header.resizeSection(row, height)
        heights = dict.fromkeys(() if self._roster.shows_lines else self._roster.tall_rows, TWO_LINE_HEIGHT)
        for row in self._roster.heading_rows:
            is_top = isinstance(heading := self._roster.rows[row], Group) and not heading.depth
            heights[row] = HEADING_HEIGHT if row and is_top else ROW_HEIGHT
        self._resized_rows = list(heights)
        for row, own_height in heights.items():
            header.resizeSection(row, px(own_height))
        self._mark_choice()

    def _mark_choice(self) -> None:
        wanted, spans = set(self.chosen), list[list[int]]()
        rows = enumerate(self._roster.rows)
        for number in islice(
            (n for n, row in rows if not isinstance(row, Group) and row.id in wanted), len(wanted)
        ):
            if spans and spans[-1][1] == number - 1:
                spans[-1][1] = number
            else:
                spans.append([number, number])
        selection, marks = QItemSelection(), self.selectionModel()
        for first, last in spans:
            selection.select(self._roster.index(first), self._roster.index(last))
        blocked = marks.blockSignals(True)
        marks.select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if spans:
            marks.setCurrentIndex(self._roster.index(spans[0][0]), QItemSelectionModel.SelectionFlag.NoUpdate)
        marks.blockSignals(blocked)
        self.viewport().update()

    def _read_choice(self) -> None:
        selection = self.selectionModel().selection()
        spans = sorted((selection.at(at).top(), selection.at(at).bottom()) for at in range(selection.count()))
        rows = (row for top, bottom in spans for row in self._roster.rows[top : bottom + 1])
        chosen = [row.id for row in rows if not isinstance(row, Group)]
        at = self.currentIndex().row()
        if chosen or at < 0 or not isinstance(self._roster.rows[at], Group):  # A heading has no page.
            self.chosen = chosen
            self.choice_changed.emit()

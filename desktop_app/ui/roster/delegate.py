"""How a line of the roster is drawn."""

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop_app.campaign import Entry
from desktop_app.look.icons import paint_icon
from desktop_app.ui.roster.model import Group, RosterModel, game_title
from desktop_app.ui.theme import Role, colour, px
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


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, model: RosterModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.names_games = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.rows[index.row()]
        painter.save()
        if isinstance(row, Group):
            _paint_heading(painter, option.rect, row)
        else:
            self._paint_entry(painter, option.rect, option.state, row)
        painter.restore()

    def _paint_entry(self, painter: QPainter, area: QRect, state: QStyle.StateFlag, entry: Entry) -> None:
        selected = bool(state & QStyle.StateFlag.State_Selected)
        focus = colour("accent") if state & QStyle.StateFlag.State_HasFocus else None
        if selected or focus or state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, area, colour("accent", 0.16) if selected else colour("text", 0.06), focus)
        area = area.adjusted(px(8), 0, -px(6), 0)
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
    line = area.adjusted(0, area.height() - px(ROW_HEIGHT), -px(4), 0)
    paint_text(
        painter,
        line.adjusted(0, 0, -px(22) - text_width(str(group.size), "small"), 0),
        group.name,
        "heading",
        "accent",
    )
    paint_text(painter, line.adjusted(0, 0, -px(18), 0), str(group.size), "small", "dim", RIGHT)
    arrow = QRectF(line.adjusted(line.width() - px(14), 0, 0, 0))
    paint_icon(painter, arrow, "chevron-right" if group.folded else "chevron-down", colour("dim"))

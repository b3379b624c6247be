"""Sheets of one game as the columns of a table. What none of them has is left out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QAction, QHelpEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop_app.campaign import Campaign, RosterEntry
from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import tr
from desktop_app.core.forms.field_text import NOTHING, cell_of, value_text
from desktop_app.core.forms.fields import Choice, Choices, Field, Gear, Number, Rank, Rows, Text
from desktop_app.core.game import Game
from desktop_app.core.party.standing import points_left, present_health
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.look.icons import TONE_ICONS, paint_icon
from desktop_app.systems import load_game
from desktop_app.ui.theme import Role, colour, px, theme
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.painting import CENTRE, LEFT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import Pane, column, row
from desktop_app.ui.widgets.rows_table import RowsTable
from desktop_app.ui.widgets.topics import set_game

_MOST_COLUMNS = 12


class Cell(NamedTuple):
    text: str
    amount: int | None = None
    figure: Figure | None = None
    role: Role = "body"

    def __str__(self) -> str:
        return self.text


Line = tuple[str, Cell]  # a label and its value


def compare(game: Game, rules: HouseRules, sheets: Sequence[Character]) -> list[list[Cell]]:
    """A row for each heading and each label; in a row of numbers, the highest stands out."""
    groups: dict[str, dict[str, list[Cell]]] = {}
    for place, sheet in enumerate(sheets):
        for title, lines in _groups(game, rules, sheet):
            for label, cell in lines:
                groups.setdefault(title, {}).setdefault(label, [Cell(NOTHING)] * len(sheets))[place] = cell
    rows = []
    for title, labelled in groups.items():
        rows.append([Cell(title, role="heading"), *[Cell("")] * len(sheets)])
        rows += ([Cell(label), *_highest_marked(cells)] for label, cells in labelled.items())
    return rows


def _groups(game: Game, rules: HouseRules, sheet: Character) -> Iterator[tuple[str, Iterable[Line]]]:
    form, cost = game.sheets.form(sheet, rules), Figure(tr("Points spent"), game.sheets.cost(sheet, rules))
    yield tr("Totals"), [(str(figure.label), _cell(figure)) for figure in game.sheets.totals(sheet, rules)]
    yield tr("Totals"), [line for field in form.header for line in _lines(field)]
    if sheet.role == "player":
        yield tr("Totals"), [(str(cost.label), Cell(str(cost), None, cost))]
    if sheet.role == "player" or sheet.wounds or sheet.dead:
        now = filter(None, (present_health(game, sheet, rules), points_left(game, sheet, rules)))
        yield tr("Totals"), [(str(figure.label), _cell(figure)) for figure in now]
    for section in form.sections:
        yield str(section.title), [line for entry in section.entries for line in _lines(entry)]


def _lines(entry: object) -> Iterator[Line]:
    match entry:
        case Gear(value=held) if held:
            yield from ((str(item.label), Cell("●")) for item in (held if entry.many else [held]))
        case Rows():
            for name, *cells in entry.value:
                figures = (_cell(cell) for cell in cells if isinstance(cell, Number | Rank | Figure))
                if (first := next(figures, None)) and first.amount:
                    yield str(cell_of(name)), first
        case Number() | Rank() | Choice() | Choices() | Text(multiline=False) if entry.value:
            yield str(entry.label), _cell(entry)


def _cell(value: Field | Figure) -> Cell:
    if isinstance(value, Figure):
        return Cell(str(value), value.score.value, value)
    return Cell(value_text(value), value.value if isinstance(value, Number | Rank) else None)


def _highest_marked(cells: list[Cell]) -> list[Cell]:
    highest = max((cell.amount for cell in cells if cell.amount is not None), default=None)
    if highest is None or all(cell.amount == highest for cell in cells):
        return cells
    return [cell._replace(role="strong") if cell.amount == highest else cell for cell in cells]


def _tone_of(row: Iterable[Cell]) -> Tone | None:
    return next((cell.figure.tone for cell in row if cell.figure and cell.figure.tone in TONE_ICONS), None)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "SideBySide") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, area = self._view.cells[index.row()][index.column()], option.rect
        tone = cell.figure.tone if cell.figure else Tone.PLAIN
        ink = "accent" if cell.role == "heading" else "dim" if cell.text == NOTHING else tone
        painter.save()
        if self._view.cells[index.row()][0].role != "heading":
            painter.fillRect(QRect(area.left(), area.bottom(), area.width(), 1), colour("line", 0.5))
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_box(painter, area, None, colour("accent"))
        if not index.column() and (marked := _tone_of(self._view.cells[index.row()])):
            paint_icon(
                painter,
                QRectF(area.left() + 4, area.top(), px(13), area.height()),
                TONE_ICONS[marked],
                colour(marked),
            )
            area = area.adjusted(px(18), 0, 0, 0)
        paint_text(
            painter, area.adjusted(4, 0, -4, 0), cell.text, cell.role, ink, CENTRE if index.column() else LEFT
        )
        painter.restore()


class SideBySide(RowsTable):
    def __init__(self, name: str) -> None:
        super().__init__(name, RowsTable.SelectionMode.NoSelection)
        self.cells: list[list[Cell]] = []
        self.setItemDelegate(_Delegate(self))
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.horizontalHeader().setStyleSheet("QHeaderView::section { font-weight: bold; }")
        self.clicked.connect(self._explain)
        self.activated.connect(self._explain)
        theme().changed.connect(self._fit)

    def show_sheets(
        self, game: Game, rules: HouseRules, sheets: Sequence[Character], names: Sequence[str]
    ) -> None:
        set_game(self, game.id)
        self.cells = compare(game, rules, sheets)
        self.table.show_rows(["", *names], self.cells)
        self._fit()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._explain(self.indexAt(event.pos())):
            return True
        return super().viewportEvent(event)

    def _fit(self) -> None:
        header = self.horizontalHeader()
        widest = max((text_width(row[0].text, row[0].role) for row in self.cells), default=0)
        header.setMinimumSectionSize(px(76))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        if self.cells:
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(0, min(widest + px(40), px(260)))
        self.verticalHeader().setDefaultSectionSize(px(25))

    def _explain(self, index: Index) -> bool:
        figure = self.cells[index.row()][index.column()].figure if index.isValid() else None
        if figure:
            show_breakdown(
                figure, self.viewport(), self.visualRect(index), self.table.headings[index.column()]
            )
        return figure is not None


class ComparisonPage(Pane):
    """The page for several characters at once."""

    def __init__(self, campaign: Campaign, award: QAction) -> None:
        super().__init__()
        self._campaign = campaign
        self.table, self.note = SideBySide(tr("Side by side")), TextLabel(ink="dim")
        titles = column(TextLabel(tr("Side by side"), "name"), self.note, spacing=0)
        self.body.addLayout(row(titles, None, action_button(award)))
        self.body.addWidget(self.table, 1)

    def show_characters(self, chosen: Sequence[RosterEntry]) -> None:
        """Sheets of different games have nothing to compare, so the first one's game is shown."""
        game = load_game(chosen[0].system)
        shown = [entry for entry in chosen if entry.system == game.id and not entry.unreadable][
            :_MOST_COLUMNS
        ]
        sheets = [self._campaign.characters.get(entry.id) for entry in shown]
        if self._campaign.creation_mode:
            sheets = [sheet.for_players() for sheet in sheets]
        self.table.show_sheets(game, self._campaign.rules.get(game.id), sheets, [one.name for one in sheets])
        if len(shown) < len(chosen):
            note = tr("{shown} of the {chosen} chosen are shown", shown=len(shown), chosen=len(chosen))
        else:
            note = tr("the highest of each line is in bold")
        self.note.setText(f"{game.title} · {note}")

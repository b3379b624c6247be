"""The rows of all fighters, under their sides. Only those in view are brought up to date."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from desktop_app.core.base.text import tr
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.sides import by_side
from desktop_app.core.fight.state import Fighter
from desktop_app.core.play.dice_entry import FightEntry
from desktop_app.core.play.rows import Selection, row_changes
from desktop_app.ui.encounter.board.row import FighterRow
from desktop_app.ui.encounter.board.row_keys import RowKeys
from desktop_app.ui.encounter.board.row_layout import (
    ABSENT_HEIGHT,
    FULL,
    LOW,
    LOWEST,
    Needs,
    RowPlan,
    plan_brief_row,
    plan_row,
)
from desktop_app.ui.encounter.board.sides import FALLEN_HEIGHT, HEADER_HEIGHT, FallenLine, SideHeader
from desktop_app.ui.encounter.board.wave_rows import WaveRows
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.focus import typed_text
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.painting import text_width
from desktop_app.ui.widgets.timers import single_shot

_SPACING = 4
_ROWS_AT_A_TIME = 4
_TEXT_BOXES = (QAbstractSpinBox, QLineEdit, QPlainTextEdit)
_SHIFT = Qt.KeyboardModifier.ShiftModifier


def _is_gone(fighter: Fighter) -> bool:
    return not GONE.isdisjoint(fighter.conditions)


class Board(QScrollArea):
    selection_changed = Signal()
    previewed = Signal(str, object)
    fighter_menu_wanted = Signal(str, QPoint)
    side_menu_wanted = Signal(str, QPoint)
    health_wanted = Signal(str)
    rename_wanted = Signal(str)
    rows_placed = Signal(int)  # with the height that they take

    def __init__(self, session: BoardSession, *, gm_menus: bool = True) -> None:
        super().__init__()
        self._session, self._gm_menus = session, gm_menus
        self._shown = session.preview
        self.entry = FightEntry(session, self._repaint_dice)
        self.keys = RowKeys(session, self.entry, self)
        self.rows = KeyedWidgets[str, FighterRow]()
        self.headers = KeyedWidgets[str, SideHeader]()
        self.fallen = KeyedWidgets[str, FallenLine]()
        self.selection = Selection()
        self._needs = Needs()  # It only grows, so that columns do not move to and fro.
        self._page = QWidget()
        self._page.setProperty("scrolled", True)
        self._placed: object = None
        self._is_brief = False  # only the current row has its fields
        self._later = single_shot(self, self._catch_up)
        self._typing_elsewhere = False
        self.setWidget(self._page)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Fighters"))

        session.changed.connect(self._follow_play)
        self.waves = WaveRows(session, self, self._page)
        self.waves.changed.connect(self._place)
        session.focus_wanted.connect(self.focus_row)
        session.changed.connect(self.entry.reset)
        self.keys.stepped.connect(self._step)
        self.verticalScrollBar().valueChanged.connect(self.settle)
        self.keys.deselected.connect(lambda: self._select([self.current]))
        theme().changed.connect(self.rebuild)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    @property
    def current(self) -> str:
        return self.selection.current

    def focus_row(self, fighter_id: str) -> None:
        if row := self.rows.get(fighter_id):
            self._visit(fighter_id)
            row.setFocus()
            self.ensureVisible(0, row.geometry().center().y(), 0, row.height())

    def type_die(self, event: QKeyEvent) -> bool:
        """Give the current row a key that was pressed elsewhere. Tells whether its dice took it."""
        return bool(self.current) and self.entry.type(self.current, typed_text(event))

    def select_side(self) -> None:
        """Select all who are left on the current fighter's side."""
        if fighter := self._session.fight.fighters.get(self.current):
            self._select([one.id for one in by_side(self._session.fight)[fighter.side] if not _is_gone(one)])

    def show_risks(self, risks: Mapping[str, Badge]) -> None:
        """Put a warning beside the dice of these fighters, and of no others."""
        for key, row in self.rows.items():
            if row.risk != risks.get(key):
                row.risk, row.stale = risks.get(key), True
        self._later.start()

    def settle(self) -> None:
        """Bring every row in view up to date now."""
        self._catch_up(len(self.rows) + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()
        self.settle()

    def showEvent(self, _event: QShowEvent) -> None:
        self._place()
        self.settle()

    def rebuild(self) -> None:
        """Give every fighter a row. Call it first once the board is in its window."""
        with self.headers.refreshing(), self.fallen.refreshing(), self.rows.refreshing():
            for side, members in by_side(self._session.fight).items():
                self.headers.keep(side, partial(self._new_header, side))
                self.fallen.keep(side, self._new_fallen_line)
                for one in members:
                    self.rows.keep(one.id, partial(self._new_row, one.id)).stale = True
        self._placed, self._needs = None, Needs()
        kept = [key for key in self.selection.around(self.current) if key in self.rows]
        self.selection.current = self.current if self.current in self.rows else ""
        self._select(kept or [*self.rows][:1])
        self.settle()

    def _new_header(self, side: str) -> SideHeader:
        header = SideHeader(side, self._page)
        header.menu_wanted.connect(self.side_menu_wanted)
        header.tactic.setVisible(self._gm_menus)
        header.show()
        return header

    def _new_fallen_line(self) -> FallenLine:
        line = FallenLine(self._page)
        line.picked.connect(self.focus_row)
        line.menu_wanted.connect(self.fighter_menu_wanted)
        return line

    def _new_row(self, fighter_id: str) -> FighterRow:
        row = FighterRow(self._session, self.entry, fighter_id, self._page)
        row.menu.setVisible(self._gm_menus)
        row.previewed.connect(self.previewed)
        row.clicked.connect(self._click)
        row.menu_wanted.connect(self.fighter_menu_wanted)
        row.health_wanted.connect(self.health_wanted)
        row.rename_wanted.connect(self.rename_wanted)
        row.measured.connect(self._make_room)
        row.grew.connect(self._place_anew)
        row.editor_added.connect(self.keys.watch)
        self.keys.watch(row)
        self.keys.watch(row.more)
        return row

    def _follow_play(self) -> None:
        changes, self._shown = row_changes(self._shown, self._session.preview), self._session.preview
        if changes.roster:
            self.rebuild()
            return
        for key in changes.dice if len(changes.rows) < len(self.rows) else ():
            self.rows[key].dice.refresh()
        if not changes.rows:
            return
        for key in changes.rows:
            self.rows[key].stale = True
        self._place()
        if (row := self.rows.get(self.current)) and row.stale:
            row.refresh()
        self._later.start()

    def _catch_up(self, most: int = _ROWS_AT_A_TIME) -> None:
        """Refresh the rows in view, a few at a time so that the next key never waits."""
        for _ in range(most):
            top = self.verticalScrollBar().value()
            bottom = top + self.viewport().height()
            stale = (row for row in self.rows.values() if row.stale and not row.isHidden())
            if not (due := next((row for row in stale if top - row.height() < row.y() < bottom), None)):
                break
            due.refresh()
        else:
            self._later.start()
        for side, members in by_side(self._session.fight).items():
            self.headers[side].show_side(self._session.combat, members)
            self.headers[side].show_columns([cell for one in members for cell in self.rows[one.id].columns()])

    def _make_room(self, needs: Needs) -> None:
        if (wider := self._needs.widened(needs)) != self._needs:
            self._needs = wider
            self._place()

    def _with_names(self) -> Needs:
        fighters = self._session.fight.fighters.values()
        return self._needs._replace(name=max((text_width(one.name, "strong") for one in fighters), default=0))

    def _plans(self, width: int) -> dict[str, RowPlan]:
        """Each row's plan, by fighter id. Short of height, automatic fighters' rows shrink first."""
        fighters = self._session.fight.fighters.values()
        needs = self._with_names()
        # The fallen count as standing, so that rows do not grow in mid-fight.
        room = self.height() - len(self.headers) * px(HEADER_HEIGHT + 2) - len(fighters) * px(_SPACING)
        room -= self.waves.height
        automatic = sum(bool(fighter.tactic) for fighter in fighters)
        by_hand = len(fighters) - automatic
        choices = ((FULL, FULL), (FULL, LOW), (FULL, (LOW + LOWEST) // 2), (FULL, LOWEST), (LOW, LOWEST))
        fitting = (pair for pair in choices if by_hand * px(pair[0]) + automatic * px(pair[1]) <= room)
        high, low = next(fitting, (LOWEST, LOWEST))
        plans = plan_row(width, needs, px(high)), plan_row(width, needs, px(low))
        self._is_brief = False
        if not plans[0].on_one_line and self._hides_foes(plans[0]):
            brief = plan_brief_row(width, needs)
            if brief.height < plans[0].height:
                self._is_brief = True
                return {one.id: plans[0] if one.id == self.current else brief for one in fighters}
        return {one.id: plans[bool(one.tactic)] for one in fighters}

    def _hides_foes(self, plan: RowPlan) -> bool:
        """Whether such rows would push the second side's first fighter out of view."""
        first = next(iter(by_side(self._session.fight).values()), ())
        return (len(first) + 1) * (plan.height + px(_SPACING)) + 2 * px(HEADER_HEIGHT + 2) > self.height()

    def _sides(self) -> dict[str, list[Fighter]]:
        """Each side's fighters in the order of their rows, with the fallen last."""
        return {side: sorted(members, key=_is_gone) for side, members in by_side(self._session.fight).items()}

    def _place_anew(self) -> None:
        self._placed = None
        self._place()

    def _place(self) -> None:
        fighters, width = self._session.fight.fighters, self.viewport().width()
        opened = [key for key in self.selection.around(self.current) if key and _is_gone(fighters[key])]
        unfolded = self.current if self._is_brief else ""
        grounds = fighters, opened, unfolded, self._needs, width, self.height(), self.waves.shown
        if grounds == self._placed:
            return
        was_brief, plans, top = self._is_brief, self._plans(width), 0
        self._placed = grounds if was_brief == self._is_brief else None
        for side, members in self._sides().items():
            self.headers[side].setGeometry(0, top, width, px(HEADER_HEIGHT))
            top += px(HEADER_HEIGHT + 2)
            for fighter in members:
                row, plan = self.rows[fighter.id], plans[fighter.id]
                if _is_gone(fighter) and fighter.id not in opened:
                    self._fold(row)
                else:
                    row.show()
                    height = plan.height if fighter.present else px(ABSENT_HEIGHT)
                    row.follow_plan(plan, QRect(0, top, width, height))
                    top += row.height() + px(_SPACING)
            top = self.waves.place([side], top, width)
            self.fallen[side].show_fallen([one for one in members if _is_gone(one) and one.id not in opened])
            self.fallen[side].setGeometry(0, top, width, px(FALLEN_HEIGHT))
            top += px(FALLEN_HEIGHT) * bool(self.fallen[side].names)
        top = self.waves.place(
            {wave.side for wave in self._session.fight.waves} - self.headers.keys(), top, width
        )
        self._page.resize(width, max(1, top - px(_SPACING)))
        self.rows_placed.emit(self._page.height())

    def _fold(self, row: FighterRow) -> None:
        """Hide a row. If it has the focus, give that to the current row, where Qt would pick any."""
        if (focused := self.window().focusWidget()) and row.isAncestorOf(focused) and self.current:
            self.rows[self.current].show()
            self.rows[self.current].setFocus()
        row.hide()

    def _step(self, steps: int, extending: bool) -> None:
        order = self._order(with_fallen=not extending)
        key = order[max(0, min(len(order) - 1, order.index(self.current) + steps))]
        self._click(key, _SHIFT if extending else Qt.KeyboardModifier.NoModifier)

    def _click(self, fighter_id: str, modifiers: Qt.KeyboardModifier) -> None:
        if modifiers & _SHIFT:
            self.selection.extend(fighter_id, self._order(with_fallen=False))
        elif modifiers & Qt.KeyboardModifier.ControlModifier:
            self.selection.toggle(fighter_id)
        else:
            self.selection.select([fighter_id])
        self._show_selection()
        self.focus_row(self.current)

    def _order(self, *, with_fallen: bool) -> list[str]:
        keys = (one.id for members in self._sides().values() for one in members)
        return [key for key in keys if with_fallen or not self.rows[key].isHidden()]

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is None or new.window() is not self.window():
            return
        row = new if isinstance(new, FighterRow) else new.parentWidget()
        self._typing_elsewhere = isinstance(new, _TEXT_BOXES) or (
            isinstance(new, QComboBox) and not isinstance(row, FighterRow)
        )
        if isinstance(row, FighterRow):
            self._visit(row.id)
        self._light_dice()

    def _light_dice(self) -> None:
        """A die's box is lit only while a digit would go into it."""
        for key, row in self.rows.items():
            row.dice.set_active(key == self.current and not self._typing_elsewhere)

    def _visit(self, fighter_id: str) -> None:
        if fighter_id != self.current:
            self.selection.visit(fighter_id)
            self._show_selection()

    def _select(self, fighter_ids: list[str]) -> None:
        self.selection.select(fighter_ids)
        self._show_selection()

    def _show_selection(self) -> None:
        for key, row in self.rows.items():
            row.mark(current=key == self.current, selected=key in self.selection.several)
        self._light_dice()
        self._place()
        if (current := self.rows.get(self.current)) and current.stale:
            current.refresh()
        self.entry.pick(None)
        self.selection_changed.emit()

    def _repaint_dice(self) -> None:
        if row := self.rows.get(self.current):
            row.dice.update()

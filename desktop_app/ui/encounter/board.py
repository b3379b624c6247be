"""The rows of all fighters, under their sides. Only those in view are brought up to date."""

from PySide6.QtCore import QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from desktop_app.core.fight.sides import by_side
from desktop_app.core.play import flow
from desktop_app.core.play.dice_entry import DiceEntry
from desktop_app.core.text import tr
from desktop_app.ui.encounter import side_header
from desktop_app.ui.encounter.model import DICE, FIGHTER, FighterModel
from desktop_app.ui.encounter.row import ABSENT, COMPACT, FULL, MINIMUM_WIDTH, FighterRow
from desktop_app.ui.encounter.row_keys import RowKeys
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.encounter.side_header import SideHeader
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.panes import discard

_SPACING = 4
_ROWS_AT_A_TIME = 4


class Board(QScrollArea):
    current_changed = Signal()
    previewed = Signal(str, object)
    fighter_menu_wanted = Signal(str, QPoint)
    side_menu_wanted = Signal(str, QPoint)
    health_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.model = FighterModel(session)
        self.entry = DiceEntry(session, self._repaint_dice)
        self.keys = RowKeys(session, self.entry, self)
        self.rows: dict[str, FighterRow] = {}
        self.headers: dict[str, SideHeader] = {}
        self.current = ""
        self._page = QWidget()
        self._page.setProperty("scrolled", True)
        self._placed: object = None
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._catch_up)
        self.setWidget(self._page)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Fighters"))

        self.model.modelReset.connect(self._rebuild)
        self.model.dataChanged.connect(self._outdate)
        session.focus_wanted.connect(self.focus_row)
        session.changed.connect(self.entry.reset)
        self.keys.stepped.connect(self._step)
        self.verticalScrollBar().valueChanged.connect(self.settle)
        theme().changed.connect(self._rebuild)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        self._rebuild()

    def focus_row(self, fighter_id: str) -> None:
        if row := self.rows.get(fighter_id):
            self._make_current(fighter_id)
            row.setFocus()
            self.ensureVisible(0, row.geometry().center().y(), 0, row.height())

    def focus_first(self) -> None:
        flow.focus_first(self._session)

    def settle(self) -> None:
        """Bring every row in view up to date now."""
        self._catch_up(len(self.rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()
        self.settle()

    def showEvent(self, _event: QShowEvent) -> None:
        self._place()
        self.settle()

    def _rebuild(self) -> None:
        sides = by_side(self._session.fight)
        for key in self.rows.keys() - self._session.fight.fighters.keys():
            discard(self.rows.pop(key))
        for side in self.headers.keys() - sides.keys():
            discard(self.headers.pop(side))
        for side in sides.keys() - self.headers.keys():
            self.headers[side] = header = SideHeader(side, self._page)
            header.menu_wanted.connect(self.side_menu_wanted)
            header.show()
        self.rows = {one.id: self.rows.get(one.id) or self._new_row(one.id) for one in self.model.fighters}
        for row in self.rows.values():
            row.stale = True
        self._placed = None
        self._place()
        self.settle()
        if self.current not in self.rows:
            self._make_current(next(iter(self.rows), ""))

    def _new_row(self, fighter_id: str) -> FighterRow:
        row = FighterRow(self._session, self.entry, fighter_id, self._page)
        row.previewed.connect(self.previewed)
        row.menu_wanted.connect(self.fighter_menu_wanted)
        row.health_wanted.connect(self.health_wanted)
        row.editor_added.connect(self.keys.watch)
        self.keys.watch(row)
        self.keys.watch(row.more)
        row.show()
        return row

    def _outdate(self, first: QModelIndex, last: QModelIndex, roles: list[int]) -> None:
        if roles == [DICE]:
            self.rows[first.data(FIGHTER)].dice.refresh()
            return
        for fighter in self.model.fighters[first.row() : last.row() + 1]:
            self.rows[fighter.id].stale = True
        self._place()
        if (row := self.rows.get(self.current)) and row.stale:
            row.refresh()
        self._later.start()

    def _catch_up(self, most: int = _ROWS_AT_A_TIME) -> None:
        """A few rows at a time, so that the next key never waits for a crowd."""
        top = self.verticalScrollBar().value()
        bottom = top + self.viewport().height()
        due = [
            row
            for row in self.rows.values()
            if row.stale and row.y() < bottom and row.y() + row.height() > top
        ]
        for row in due[:most]:
            row.refresh()
        if len(due) > most:
            self._later.start()
            return
        for side, members in by_side(self._session.fight).items():
            self.headers[side].show_side(self._session.combat, members)
            self.headers[side].show_columns(
                self.rows[next((one for one in members if one.present), members[0]).id].columns()
            )

    def _heights(self) -> list[int]:
        """Full rows if they all fit; else compact ones for automatic fighters; else for everyone."""
        fighters = self.model.fighters
        room = self.height() - len(self.headers) * px(side_header.HEIGHT + 2) - len(fighters) * px(_SPACING)
        automatic = sum(bool(fighter.tactic) for fighter in fighters)
        full, compact, absent = px(FULL), px(COMPACT), px(ABSENT)
        # The fallen count as standing, so that rows do not grow in mid-fight.
        low = compact if len(fighters) * full > room else full
        high = compact if (len(fighters) - automatic) * full + automatic * compact > room else full
        return [(low if one.tactic else high) if one.present else absent for one in fighters]

    def _place(self) -> None:
        heights, width = self._heights(), max(self.viewport().width(), px(MINIMUM_WIDTH))
        if (heights, width) == self._placed:
            return
        self._placed = heights, width
        top, side = 0, None
        for fighter, height in zip(self.model.fighters, heights, strict=True):
            if fighter.side != side:
                side = fighter.side
                self.headers[side].setGeometry(0, top, width, px(side_header.HEIGHT))
                top += px(side_header.HEIGHT + 2)
            self.rows[fighter.id].setGeometry(0, top, width, height)
            top += height + px(_SPACING)
        self._page.resize(width, max(1, top - px(_SPACING)))

    def _step(self, steps: int) -> None:
        order = list(self.rows)
        if self.current in order:
            self.focus_row(order[max(0, min(len(order) - 1, order.index(self.current) + steps))])

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        while new is not None and not isinstance(new, FighterRow):
            new = new.parentWidget()
        if new is not None and self.rows.get(new.id) is new:
            self._make_current(new.id)

    def _make_current(self, fighter_id: str) -> None:
        if fighter_id == self.current:
            return
        for key, current in ((self.current, False), (fighter_id, True)):
            if row := self.rows.get(key):
                row.set_current(current)
                if current and row.stale:
                    row.refresh()
        self.current = fighter_id
        self.entry.pick(None)
        self.current_changed.emit()

    def _repaint_dice(self) -> None:
        if row := self.rows.get(self.current):
            row.dice.update()

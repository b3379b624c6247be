"""The fighters of an encounter as a Qt model, side by side in the order in which sides appear."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from desktop_app.core.fight.sides import in_row_order
from desktop_app.core.fight.state import Fighter
from desktop_app.ui.encounter.session import Session

FIGHTER, DICE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_ROOT = QModelIndex()


def _places(fighters: list[Fighter]) -> list[tuple[str, str]]:
    return [(fighter.id, fighter.side) for fighter in fighters]


class FighterModel(QAbstractListModel):
    """It reports as changed only the rows that would look different, which keeps a keystroke quick."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.fighters: list[Fighter] = []
        self._roster: object = None
        self._shared: object = None
        self._own: list[tuple[object, object]] = []
        session.changed.connect(self._follow)
        self._follow()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.fighters)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if not index.isValid():
            return None
        fighter = self.fighters[index.row()]
        dice = self._session.preview.dice.get(fighter.id, [])
        values: dict[int, Any] = {Qt.ItemDataRole.DisplayRole: fighter.name, FIGHTER: fighter.id, DICE: dice}
        return values.get(role)

    def _follow(self) -> None:
        preview = self._session.preview
        fight = preview.fight
        fighters = self.fighters
        if fight.fighters != self._roster:
            self._roster = fight.fighters
            fighters = in_row_order(fight)
        shared = (
            fight.fighters,
            fight.declarations,
            fight.scene,
            fight.rules,
            fight.round,
            fight.ended,
            fight.begun,
            fight.entering,
            fight.played,
            fight.overruled,
        )
        own: list[tuple[object, object]] = [
            (fight.turns.get(one.id), preview.dice.get(one.id)) for one in fighters
        ]
        if fighters is not self.fighters and _places(fighters) != _places(self.fighters):
            self.beginResetModel()
            self.fighters, self._shared, self._own = fighters, shared, own
            self.endResetModel()
            return
        everyone, before = shared != self._shared, self._own
        self.fighters, self._shared, self._own = fighters, shared, own
        if everyone and fighters:
            self.dataChanged.emit(self.index(0), self.index(len(fighters) - 1), [])
            return
        for row, (old, new) in enumerate(zip(before, own, strict=True)):
            if old != new:
                self.dataChanged.emit(self.index(row), self.index(row), [DICE] if old[0] == new[0] else [])

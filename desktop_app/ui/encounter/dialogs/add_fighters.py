"""The dialog that adds fighters to a fight: how many of each character, and for which side."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop_app.campaign import RosterEntry
from desktop_app.core.base import limits
from desktop_app.core.base.text import fold, natural_key, tr
from desktop_app.core.fight.conditions import HIDDEN
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import Arrive
from desktop_app.core.fight.sides import FOES, HEROES, side_called, side_label
from desktop_app.core.play import moves
from desktop_app.look.icons import paint_icon
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.focus import digit_of
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.painting import CENTRE, LEFT, paint_text
from desktop_app.ui.widgets.panes import column

NAME, AMOUNT, SIDE = range(3)

_Role = Qt.ItemDataRole


class RecruitModel(QAbstractTableModel):
    """The characters to choose from, players first. A search hides rows, and keeps their choices."""

    chosen_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._all: list[RosterEntry] = []
        self.shown: list[RosterEntry] = []
        self._recruits: dict[str, Recruit] = {}
        self.sides: Sequence[str] = ()

    def offer(self, entries: Sequence[RosterEntry], sides: Sequence[str]) -> None:
        """List these characters. Players start on the first side, and foes on the second."""
        self._all = sorted(
            (one for one in entries if not one.unreadable),
            key=lambda one: (one.role != "player", natural_key(one.name)),
        )
        self.sides = sides
        self._recruits = {one.id: Recruit(one.id, sides[one.role != "player"], 0) for one in self._all}
        self.search("")
        self.chosen_changed.emit()

    def search(self, text: str) -> None:
        words = fold(text).split()
        self.beginResetModel()
        self.shown = [entry for entry in self._all if all(word in entry.search for word in words)]
        self.endResetModel()

    def recruits(self) -> list[Recruit]:
        return [recruit for recruit in self._recruits.values() if recruit.amount]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return (tr("Character"), tr("How many"), tr("Side"))[section]
        if role == _Role.TextAlignmentRole and section == AMOUNT:
            return CENTRE
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        own = {NAME: Qt.ItemFlag.ItemIsUserCheckable, SIDE: Qt.ItemFlag.ItemIsEditable}
        return (
            Qt.ItemFlag.ItemIsEnabled
            | Qt.ItemFlag.ItemIsSelectable
            | own.get(index.column(), Qt.ItemFlag.NoItemFlags)
        )

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry = self.shown[index.row()]
        recruit = self._recruits[entry.id]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (
                tr("{name} (dead)", name=entry.name) if entry.dead else entry.name,
                recruit.amount,
                str(side_label(recruit.side)),
            )[index.column()]
        if role == _Role.CheckStateRole and index.column() == NAME:
            return Qt.CheckState.Checked if recruit.amount else Qt.CheckState.Unchecked
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if not index.isValid():
            return False
        recruit = self._recruits[self.shown[index.row()].id]
        if role == _Role.CheckStateRole:
            recruit = recruit._replace(amount=int(Qt.CheckState(value) == Qt.CheckState.Checked))
        elif index.column() == AMOUNT:
            recruit = recruit._replace(amount=max(0, min(limits.FIGHTERS, value)))
        elif index.column() == SIDE and value.strip():
            recruit = recruit._replace(side=side_called(value.strip(), self.sides))
            self.sides = list(dict.fromkeys((*self.sides, recruit.side)))
        else:
            return False
        self._recruits[recruit.character] = recruit
        self.dataChanged.emit(self.index(index.row(), NAME), self.index(index.row(), SIDE))
        self.chosen_changed.emit()
        return True


class _Delegate(QStyledItemDelegate):
    """A stepper for the amount, and a list that takes new names for the side."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column() == SIDE:
            corner = QRectF(option.rect.right() - px(20), option.rect.top(), px(14), option.rect.height())
            paint_icon(painter, corner, "chevron-down", colour("dim"))
        if index.column() == AMOUNT:
            third, amount = option.rect.width() // 3, index.data()
            texts = (
                (("−", "dim"), (f"× {amount}", "text"), ("+", "accent"))
                if amount
                else (("", ""), ("", ""), ("+", "accent"))
            )
            for place, (text, ink) in enumerate(texts):
                area = option.rect.adjusted(place * third, 0, (place - 2) * third, 0)
                paint_text(painter, area, text, "strong", ink or "dim", CENTRE)

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if index.column() == AMOUNT:
            option.text = ""

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if index.column() == AMOUNT and isinstance(event, QMouseEvent) and event.type() in presses:
            step = 1 if event.position().x() > option.rect.center().x() else -1
            model.setData(index, index.data() + step)
        return super().editorEvent(event, model, option, index)

    def createEditor(self, parent: QWidget, _option: QStyleOptionViewItem, index: Index) -> QWidget:
        model, editor = index.model(), QComboBox(parent, editable=True)
        assert isinstance(model, RecruitModel)
        editor.addItems([str(side_label(side)) for side in model.sides])
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor


class RecruitTable(QTableView):
    """Space ticks a row, digits set how many, and F2 changes the side."""

    def __init__(self) -> None:
        super().__init__()
        self.recruits = RecruitModel(self)
        self._typed_in = -1  # the row whose amount a second digit would extend
        self.setModel(self.recruits)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(tr("Fighters"))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.clicked.connect(self._edit_side)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(28))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(LEFT)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(AMOUNT, px(120))
        header.resizeSection(SIDE, px(150))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex().siblingAtColumn(AMOUNT)
        digit, extends = digit_of(event), self._typed_in == index.row()
        self._typed_in = -1
        if not index.isValid():
            super().keyPressEvent(event)
        elif digit is not None:
            self.recruits.setData(index, index.data() * 10 + digit if extends else digit)
            self._typed_in = -1 if extends else index.row()
        elif event.key() == Qt.Key.Key_Space:
            self.recruits.setData(index, int(not index.data()))
        elif event.key() == Qt.Key.Key_F2:
            self.edit(index.siblingAtColumn(SIDE))
        else:
            super().keyPressEvent(event)

    def _edit_side(self, index: QModelIndex) -> None:
        if index.column() == SIDE:
            self.edit(index)


class AddFightersDialog(SavingDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Add fighters"), 560, 560)
        self.table, self.search, self.status = RecruitTable(), QLineEdit(), RichLabel(ink="dim")
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self.table.recruits.search)
        self.table.recruits.chosen_changed.connect(self._count)
        keys = RichLabel(
            tr("Space ticks a line, a digit sets how many, F2 changes the side."), "small", "dim"
        )
        choosing = column(self.search, self.table, keys, self.status)
        self.go = self.offer(tr("Add"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.when = QComboBox()
        self.when.setAccessibleName(tr("When they join"))
        for text, key in (
            (tr("They act in {this}", this=session.combat.rounds.this), "now"),
            (tr("They start {next}", next=session.combat.rounds.next), "next"),
            (tr("They are hidden, until revealed"), HIDDEN),
        ):
            self.when.addItem(text, key)
        self.body.addLayout(choosing)
        self.body.addWidget(self.when)
        fighters = session.fight.everyone()
        heroes = next((one.side for one in fighters if one.hero), HEROES)
        foes = next((one.side for one in fighters if one.side != heroes), FOES)
        sides = list(dict.fromkeys((heroes, foes, *(one.side for one in fighters))))
        self.table.recruits.offer(
            session.campaign.characters.listing(session.game.id),
            sides * (1 + (len(sides) < 2)),
        )
        self.setTabOrder(self.search, self.table)
        self.setTabOrder(self.table, self.when)
        self.open()
        self.search.setFocus()

    def _count(self) -> None:
        sides: dict[str, int] = {}
        for recruit in self.table.recruits.recruits():
            sides[recruit.side] = sides.get(recruit.side, 0) + recruit.amount
        counts = [
            tr("{place}: {message}", place=side_label(side), message=amount) for side, amount in sides.items()
        ]
        nobody = (
            tr("Nobody is chosen yet.")
            if self.table.recruits.shown
            else tr("This game has no characters yet.")
        )
        self.status.show_label(" · ".join(counts) or nobody)
        self.go.setEnabled(bool(self.table.recruits.recruits()))

    def save(self) -> None:
        session, when = self._session, self.when.currentData()
        fighters = session.campaign.encounters.recruit(session.id, self.table.recruits.recruits())
        if when == HIDDEN:
            fighters = tuple(one._replace(conditions=one.conditions | {HIDDEN}) for one in fighters)
        session.attempt(moves.rule, Arrive(fighters=fighters, now=when != "next"))

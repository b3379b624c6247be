"""The dialog that adds fighters to a fight: how many of each character, and for which side."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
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
    QWidget,
)

from desktop_app.campaign.characters.foes import foes_on_offer
from desktop_app.campaign.characters.sheets import Characters
from desktop_app.core.base import limits
from desktop_app.core.base.text import fold, labelled, natural_key, tr
from desktop_app.core.fight.conditions import HIDDEN
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import Arrive
from desktop_app.core.fight.sides import FOES, HEROES, side_called, side_label
from desktop_app.core.game import Game
from desktop_app.core.play import moves
from desktop_app.core.sheets.character import Character
from desktop_app.look.icons import paint_icon
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.focus import digit_of
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.painting import CENTRE, LEFT, paint_text
from desktop_app.ui.widgets.panes import column
from desktop_app.ui.widgets.rows_table import PlainTable

NAME, AMOUNT, SIDE = range(3)

_Role = Qt.ItemDataRole


class Candidate(NamedTuple):
    """A line of the list: a character, a foe of the bestiary, or someone new who is like either."""

    name: str
    search: str
    source: str | Character  # its id in the campaign, or the game's sheet
    is_hero: bool = False
    dead: bool = False
    new_name: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.source if isinstance(self.source, str) else self.name, self.new_name

    @property
    def text(self) -> str:
        if self.new_name:
            return tr("{name}, like {other}", name=self.new_name, other=self.name)
        return tr("{name} (dead)", name=self.name) if self.dead else self.name


def candidates(characters: Characters, game: Game) -> list[Candidate]:
    """The campaign's players, then its foes, then those of the bestiary."""
    entries = sorted(
        (one for one in characters.listing(game.id) if not one.unreadable),
        key=lambda one: (one.role != "player", natural_key(one.name)),
    )
    shipped = (foe for foe in foes_on_offer(characters, game) if not isinstance(foe.source, str))
    return [
        *(Candidate(one.name, one.search, one.id, one.role == "player", one.dead) for one in entries),
        *(Candidate(foe.name, foe.search, foe.source) for foe in shipped),
    ]


def name_and_likeness(text: str) -> tuple[str, str]:
    """Such as ("Odo", "guard") for "Odo, like a guard". The likeness is empty until it is typed."""
    like, article = tr("like", "someone is like another"), "|".join(tr("a an the", "articles").split())
    name, *likeness = re.split(rf"(?i),?\s+{like}(?:\s+(?:(?:{article})\s+)?|$)", text, maxsplit=1)
    return name.strip(), "".join(likeness)


class RecruitModel(QAbstractTableModel):
    """The candidates to choose from. A search hides rows, and keeps their choices."""

    chosen_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._all: Sequence[Candidate] = ()
        self.shown: list[Candidate] = []
        self.is_answer = False  # whether the first line is what was typed
        self._chosen: dict[tuple[str, str], tuple[Candidate, Recruit]] = {}
        self.sides: Sequence[str] = ()

    def offer(self, offered: Sequence[Candidate], sides: Sequence[str]) -> None:
        """List these candidates. Players start on the first side, and foes on the second."""
        self._all, self.sides = offered, sides
        self.search("")

    def search(self, text: str) -> None:
        """A name that nobody has lists the foes that someone new can be like, or else all of them."""

        def matching(words: str) -> list[Candidate]:
            folded = fold(words).split()
            found = [one for one in self._all if all(word in one.search for word in folded)]
            start = " ".join(["", *folded])  # A name comes before a tag, or the middle of a word.
            return sorted(found, key=lambda one: start not in f" {fold(one.name)}") if folded else found

        def like(words: str) -> list[Candidate]:
            return [one._replace(new_name=name) for one in matching(words) if not (one.is_hero or one.dead)]

        name, likeness = name_and_likeness(text)
        self.beginResetModel()
        self.shown = matching(text) or like(likeness)
        self.is_answer = bool(self.shown) and (not self.shown[0].new_name or bool(likeness))
        self.shown = self.shown or like("")
        self.endResetModel()
        self.chosen_changed.emit()

    def chosen(self) -> list[tuple[Candidate, Recruit]]:
        """Heroes first. A recruit's `character` is still to be filled in."""
        return sorted(
            (one for one in self._chosen.values() if one[1].amount), key=lambda one: not one[0].is_hero
        )

    def recruit_at(self, row: int) -> Recruit:
        one = self.shown[row]
        if one.key in self._chosen:
            return self._chosen[one.key][1]
        return Recruit("", self.sides[not one.is_hero], 0, one.new_name)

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
        recruit = self.recruit_at(index.row())
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (
                self.shown[index.row()].text,
                recruit.amount,
                str(side_label(recruit.side)),
            )[index.column()]
        if role == _Role.CheckStateRole and index.column() == NAME:
            return Qt.CheckState.Checked if recruit.amount else Qt.CheckState.Unchecked
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if not index.isValid():
            return False
        candidate, recruit = self.shown[index.row()], self.recruit_at(index.row())
        if role == _Role.CheckStateRole:
            recruit = recruit._replace(amount=int(Qt.CheckState(value) == Qt.CheckState.Checked))
        elif index.column() == AMOUNT:
            recruit = recruit._replace(amount=max(0, min(limits.FIGHTERS, value)))
        elif index.column() == SIDE and value.strip():
            recruit = recruit._replace(side=side_called(value.strip(), self.sides))
            self.sides = list(dict.fromkeys((*self.sides, recruit.side)))
        else:
            return False
        self._chosen[candidate.key] = candidate, recruit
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


class RecruitTable(PlainTable):
    """Space ticks a row, digits set how many, and F2 changes the side."""

    def __init__(self) -> None:
        super().__init__(tr("Fighters"), PlainTable.SelectionMode.SingleSelection)
        self.recruits = RecruitModel(self)
        self._typed_in = -1  # the row whose amount a second digit would extend
        self.setModel(self.recruits)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.clicked.connect(self._edit_side)
        self.verticalHeader().setDefaultSectionSize(px(28))
        header = self.horizontalHeader()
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
        self.search.setPlaceholderText(tr("Search, or name someone new: Odo like a guard"))
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self._search)
        self.search.installEventFilter(self)
        self.table.recruits.chosen_changed.connect(self._count)
        keys = RichLabel(
            tr("Space ticks a line, a digit sets how many, F2 changes the side."), "small", "dim"
        )
        choosing = column(self.search, self.table, keys, self.status)
        self.go = self.offer(tr("Add"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        moments = {
            "now": tr("They act in {this}", this=session.combat.rounds.this),
            "next": tr("They start {next}", next=session.combat.rounds.next),
            HIDDEN: tr("They are hidden, until revealed"),
        }
        self.when = DropDown(tr("When they join"), moments)
        self.body.addLayout(choosing)
        self.body.addWidget(self.when)
        fighters = session.fight.everyone()
        heroes = next((one.side for one in fighters if one.hero), HEROES)
        foes = next((one.side for one in fighters if one.side != heroes), FOES)
        sides = list(dict.fromkeys((heroes, foes, *(one.side for one in fighters))))
        self.table.recruits.offer(
            candidates(session.campaign.characters, session.game),
            sides * (1 + (len(sides) < 2)),
        )
        self.table.selectionModel().selectionChanged.connect(self._count)
        self.setTabOrder(self.search, self.table)
        self.setTabOrder(self.table, self.when)
        self.open()
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows go through the list while the search keeps the keyboard."""
        is_press = watched is self.search and event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.table.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)

    def _search(self, text: str) -> None:
        model = self.table.recruits
        model.search(text)
        # A slip of the finger must not make someone new, so that takes a likeness or an arrow.
        if text.strip() and model.is_answer:
            self.table.selectRow(0)

    def _wanted(self) -> list[tuple[Candidate, Recruit]]:
        """Those who are ticked, or else one of the selected line."""
        model, rows = self.table.recruits, self.table.selectionModel().selectedRows()
        return model.chosen() or [
            (model.shown[one.row()], model.recruit_at(one.row())._replace(amount=1)) for one in rows
        ]

    def _count(self) -> None:
        sides: dict[str, int] = {}
        for _, recruit in self._wanted():
            sides[recruit.side] = sides.get(recruit.side, 0) + recruit.amount
        counts = [str(labelled(side_label(side), amount)) for side, amount in sides.items()]
        self.status.show_label(" · ".join(counts) or tr("Nobody is chosen yet."))
        self.go.setEnabled(bool(sides))

    def save(self) -> None:
        session, when = self._session, self.when.currentData()
        characters = session.campaign.characters
        with session.campaign.transaction(Arrive.action):
            sources = {one.key[0]: one.source for one, _ in self._wanted()}
            ids = {key: one if isinstance(one, str) else characters.add(one) for key, one in sources.items()}
            recruits = [recruit._replace(character=ids[one.key[0]]) for one, recruit in self._wanted()]
            fighters = session.campaign.encounters.recruit(session.id, recruits)
            if when == HIDDEN:
                fighters = tuple(one._replace(conditions=one.conditions | {HIDDEN}) for one in fighters)
            session.attempt(moves.rule, Arrive(fighters=fighters, now=when != "next"))

"""The foes that can be added: the campaign's and the game's, each with how many make a fair fight."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QAbstractListModel, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop_app.campaign.characters.foes import Foe, foes_on_offer
from desktop_app.core.base.scores import ORIGIN_NAMES, Origin
from desktop_app.core.base.text import labelled, phrase, tr
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import Fight
from desktop_app.core.fight.waves import when_label
from desktop_app.core.forecast.prepared import MOST_COUNTED, fair_number, party_alone
from desktop_app.core.forecast.squads import Entrance
from desktop_app.core.forecast.workers import Player
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.look.icons import paint_icon
from desktop_app.ui.forecast import scheduler
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.prepare.cast import CastView
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.prepare.squad_menus import entrance_label
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import Pane, row
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.search import SearchBox
from desktop_app.ui.widgets.timers import single_shot

_HEIGHT, _PLUS = 38, 24
_Role = Qt.ItemDataRole


class FairCounts(QObject):
    """How many of each foe make a fair fight for a party, worked out in the background for those in view."""

    changed = Signal()

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._party: tuple[str, Fight] | None = None  # with its game's id
        self._counts: dict[Character, int | None] = {}
        self._wanted: dict[Character, None] = {}
        self._running: Character | None = None
        self._request = Request[int | None](view, Priority.BESIDE)
        self._request.changed.connect(self._take_result)
        self._later = single_shot(self, self._ask_next)

    @property
    def busy(self) -> bool:
        return self._request.busy or self._later.isActive()

    def set_party(self, game: Game, fight: Fight) -> None:
        alone = party_alone(fight)
        standing = any(GONE.isdisjoint(one.conditions) for one in alone.everyone())
        party = (game.id, alone) if standing else None
        if party != self._party:
            self._party, self._counts, self._wanted, self._running = party, {}, {}, None
            self._request.clear()
            self.changed.emit()

    def text(self, foe: Character) -> str:
        """Asking for a count that is not known yet has it worked out."""
        if not self._party:
            return ""
        if foe not in self._counts:
            self._wanted[foe] = None
            if not self.busy:
                self._later.start(scheduler.PAUSE)
            return "…"
        amount = self._counts[foe]
        return tr("too much") if amount is None else f"{amount}+" if amount == MOST_COUNTED else str(amount)

    def forget_wanted(self) -> None:
        """For when other foes come into view. Those that are still there will ask again."""
        self._wanted.clear()
        self._later.stop()

    def _ask_next(self) -> None:
        self._running = next(iter(self._wanted), None)
        if self._party and self._running:
            system, party = self._party
            self._request.ask(system, _count, party, self._running)

    def _take_result(self) -> None:
        if self._running and not self._request.busy:
            self._counts[self._running] = self._request.result
            self._wanted.pop(self._running, None)
            self._later.start(0)
            self.changed.emit()


def _count(player: Player, party: Fight, foe: Character) -> Iterator[int | None]:
    yield fair_number(player, party, foe)


class _Foes(QAbstractListModel):
    def __init__(self, parent: QListView, counts: FairCounts) -> None:
        super().__init__(parent)
        self._counts = counts
        self.foes: Sequence[Foe] = ()

    def show_foes(self, foes: Sequence[Foe]) -> None:
        self.beginResetModel()
        self.foes = foes
        self.endResetModel()

    def fair_count(self, foe: Foe) -> str:
        return self._counts.text(sheet) if (sheet := foe.read()) else ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.foes)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        foe = self.foes[index.row()]
        if role == _Role.ToolTipRole:
            return tooltip(
                foe.name,
                ", ".join(foe.tags),
                "" if isinstance(foe.source, str) else ORIGIN_NAMES[Origin.HOUSE],
                ((sheet := foe.read()) and (sheet.gm_notes or sheet.notes)[:400]) or "",
            )
        if role == _Role.AccessibleDescriptionRole:
            return str(labelled(tr("A fair fight for this party"), self.fair_count(foe)))
        return foe.name if role == _Role.DisplayRole else None


class _FoeDelegate(QStyledItemDelegate):
    def __init__(self, model: _Foes) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(px(120), px(_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        foe, area, flags = self._model.foes[index.row()], option.rect, QStyle.StateFlag
        painter.save()
        if option.state & (flags.State_Selected | flags.State_MouseOver):
            focus = colour("accent") if option.state & flags.State_HasFocus else None
            paint_box(painter, area, colour("text", 0.06), focus)
        plus = QRect(area.right() - px(_PLUS + 3), area.center().y() - px(_PLUS) // 2, px(_PLUS), px(_PLUS))
        paint_box(painter, plus, colour("pane"), colour("line"))
        paint_icon(painter, plus.toRectF().adjusted(px(5), px(5), -px(5), -px(5)), "plus", colour("text"))
        area, amount = area.adjusted(px(6), 0, -px(_PLUS + 14), 0), self._model.fair_count(foe)
        paint_text(painter, area.adjusted(0, px(19), px(8), -px(2)), ", ".join(foe.tags), "small", "dim")
        top = area.adjusted(0, px(2), 0, -px(16)) if foe.tags else area
        paint_text(painter, top, amount, ink="text" if amount[:1].isdigit() else "dim", align=RIGHT)
        top.setRight(top.right() - text_width(amount) - px(6))
        paint_text(painter, top, foe.name, "strong")
        painter.restore()


class _FoeList(QListView):
    """Each click on a line adds one, however quickly it follows the last. So do Enter and +."""

    def __init__(self, add: Callable[[], object]) -> None:
        super().__init__()
        self._add = add
        self.setAccessibleName(tr("Bestiary"))
        self.setMinimumWidth(px(200))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self.indexAt(event.position().toPoint()).isValid():
            self._add()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Plus):
            self._add()
        else:
            super().keyPressEvent(event)


class BestiaryPane(Pane):
    def __init__(
        self, opened: OpenEncounter, cast: CastView, ask_foe: Callable[[str], Character | None]
    ) -> None:
        super().__init__(tr("Bestiary"))
        self._opened, self._cast, self._ask_foe = opened, cast, ask_foe
        self._foes: list[Foe] = []
        self._entrances: list[Entrance] = []
        self.counts, self.list = FairCounts(self), _FoeList(self.add_current)
        self.model = _Foes(self.list, self.counts)
        self.list.setModel(self.model)
        self.list.setItemDelegate(_FoeDelegate(self.model))
        self.search = SearchBox(self.list, takes_find=False)
        self.search.setPlaceholderText(tr("Name or tag"))
        self.target = ChoiceEditor(Choice("target", phrase("Add to"), None, ()))
        self._no_match = RichLabel(tr("Nothing matches."), ink="dim")
        self.new_foe = button(tr("New foe…"), self._new_foe, icon="plus", kind="quiet")
        self.target.keeps_text_whole = True
        target = FoldingRow(
            TextLabel(tr("Add to"), ink="dim"),
            self.target,
            wants=lambda part: part.sizeHint().width(),
            spacing=6,
        )
        target.box.setStretch(1, 1)
        self.body.addWidget(self.search)
        self.body.addWidget(target)
        caption = RichLabel(tr("A fair fight for this party"), "small", "dim")
        caption.setAlignment(RIGHT)
        self.body.addWidget(caption)
        self.body.addWidget(self._no_match)
        self.body.addWidget(self.list, 1)
        self.body.addLayout(row(self.new_foe, None))

        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.add_current)
        self.target.edited.connect(lambda _key, place: cast.aim_at(self._entrances[place]))
        cast.target_changed.connect(self._show_target)
        cast.foes_wanted.connect(self.start_search)
        self.counts.changed.connect(self.list.viewport().update)
        self.list.verticalScrollBar().valueChanged.connect(self._count_those_in_view)

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def read_foes(self) -> None:
        """The list stays where it is, since adding one of the game's foes changes the campaign."""
        place, scrolled = self.list.currentIndex().row(), self.list.verticalScrollBar().value()
        self._foes = foes_on_offer(self._opened.campaign.characters, self._opened.game)
        self._filter()
        self.list.setCurrentIndex(self.model.index(place))
        self.list.verticalScrollBar().setValue(scrolled)

    def add_current(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            foe = self.model.foes[index.row()]
            self._opened.save(self._opened.campaign.preparing.add, foe.source, self._cast.target)
            self.search.selectAll()
            if self.list.hasFocus():
                self.search.deselect()

    def _filter(self) -> None:
        words = self.search.words()
        self.model.show_foes([foe for foe in self._foes if all(word in foe.search for word in words)])
        self._no_match.setVisible(not self.model.foes)
        if words:
            best = (at for at, foe in enumerate(self.model.foes) if foe.search.startswith(words[0]))
            self.list.setCurrentIndex(self.model.index(next(best, 0)))
        self._count_those_in_view()

    def _count_those_in_view(self) -> None:
        self.counts.forget_wanted()
        self.list.viewport().update()

    def _show_target(self) -> None:
        combat, self._entrances = self._opened.game.combat, self._cast.entrances()
        sides = {one.side for one in self._entrances[1:]}  # The first is the party's.
        labels = [side_label(self._entrances[0].side)] + [
            entrance_label(combat, one) if len(sides) > 1 else when_label(combat.rounds, one.round)
            for one in self._entrances[1:]
        ]
        options = tuple(Option(place, label) for place, label in enumerate(labels))
        self.target.show_field(
            Choice("target", phrase("Add to"), self._entrances.index(self._cast.target), options)
        )

    def _new_foe(self) -> None:
        if sheet := self._ask_foe(self._opened.game.id):
            self._opened.save(self._opened.campaign.preparing.add, sheet, self._cast.target)

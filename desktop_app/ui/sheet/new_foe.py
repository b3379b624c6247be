"""A new foe: its game, what it starts from, a name and a strength."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QListWidget, QRadioButton, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.sheets.character import Character
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import game_title, load_game
from desktop_app.ui.sheet.side_by_side import SideBySide
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import Pane, row

_OWN_TEMPLATES = 50  # Any other is a right click away, in the roster.
_STRENGTHS = (-1, 0, 1)


class NewFoeDialog(Dialog):
    """`template` is the id of a character to start a foe from."""

    def __init__(self, parent: QWidget, campaign: Campaign, system: str, template: str = "") -> None:
        super().__init__(parent, tr("New foe"), 980, 600)
        self._campaign, self._template = campaign, template
        self._makers: list[Callable[[], Character]] = []
        self._variants: list[Character] = []
        self._strength_names = [tr("Weak", "foe"), tr("Ordinary", "foe"), tr("Strong", "foe")]
        self.games, self.starts = _list(tr("Game")), _list(tr("Start from"))
        self._systems = campaign.games
        self.games.addItems([game_title(one) for one in self._systems])
        self._pitch, self.note = RichLabel("", "small", "dim"), RichLabel("", "small", "dim")
        self.preview = SideBySide(tr("Preview"))
        self.again = button(tr("Roll another"), self._show_start, icon="dices")
        self.name = QLineEdit(maxLength=limits.NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.strengths = QButtonGroup(self)
        for place, name in enumerate(self._strength_names):
            self.strengths.addButton(QRadioButton(name), place)
            self.strengths.button(place).setChecked(_STRENGTHS[place] == 0)

        panes = row(spacing=10)
        panes.addWidget(_pane(tr("Game"), self.games, self._pitch), 4)
        panes.addWidget(_pane(tr("Start from"), self.starts, self.again), 5)
        panes.addWidget(_pane(tr("Preview"), self.preview, self.note), 10)
        self.body.addLayout(panes, 1)
        self.body.addLayout(
            row(TextLabel(tr("Name"), "strong"), self.name, *self.strengths.buttons(), spacing=12)
        )
        self._create = self.offer(tr("Create"))
        stops = (self.games, self.starts, self.name, *self.strengths.buttons(), self.again, self.preview)
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

        self.games.currentRowChanged.connect(self._show_game)
        self.starts.currentRowChanged.connect(self._show_start)
        self.starts.doubleClicked.connect(self._create.click)
        self.strengths.idClicked.connect(self._suggest_name)
        self.games.setCurrentRow(self._systems.index(system) if system in self._systems else 0)
        self.starts.setFocus()

    def sheet(self) -> Character:
        chosen = self._variants[self.strengths.checkedId()]
        fresh = {"name": self.name.text().strip() or self.name.placeholderText(), "role": "foe"}
        fresh_start = {"wounds": 0, "dead": False, "awards": (), "purchases": (), "review": None}
        return parse(type(chosen), chosen.model_dump(mode="json") | fresh | fresh_start)

    def _show_game(self, place: int) -> None:
        self._game = game = load_game(self._systems[place])
        self._pitch.show_label(f"{game.title}\n{game.pitch}")
        unnamed = tr("New foe")
        own = self._own_templates()
        starts = [(name, partial(self._campaign.characters.get, key)) for key, name in own.items()]
        rules = partial(self._campaign.rules.get, game.id)
        foes = (foe for foe in bestiary(game).values() if foe.name not in own.values())
        starts += [(foe.name, partial(_itself, foe)) for foe in foes]
        self._shipped = range(len(own), len(starts))
        self._makers = [
            *(make for _, make in starts),
            lambda: game.sheets.random(unnamed, rules(), Random()),
            lambda: game.sheets.blank(unnamed, rules()),
        ]
        self.starts.blockSignals(True)
        self.starts.clear()
        self.starts.addItems([*(name for name, _ in starts), tr("At random"), tr("A blank sheet")])
        self.starts.blockSignals(False)
        self.starts.setCurrentRow(0)

    def _own_templates(self) -> dict[str, str]:
        entries = self._campaign.characters.listing(self._game.id)
        usable = [
            one for one in entries if not one.unreadable and (one.role == "foe" or one.id == self._template)
        ]
        usable.sort(key=lambda one: (one.id != self._template, natural_key(one.name)))
        return {one.id: one.name for one in usable[:_OWN_TEMPLATES]}

    def _show_start(self) -> None:
        game, place = self._game, self.starts.currentRow()
        self.again.setVisible(place == len(self._makers) - 2)
        try:
            rules, sheet = self._campaign.rules.get(game.id), self._makers[place]()
        except Refusal as refusal:
            self.note.show_label(str(refusal))
            self._create.setEnabled(False)
            return
        self._create.setEnabled(True)
        self._variants = [game.sheets.scaled(sheet, step) if step else sheet for step in _STRENGTHS]
        self.preview.show_sheets(game, rules, self._variants, self._strength_names)
        if place in self._shipped:
            self.note.show_label(tr("House foe. {how}", how=sheet.gm_notes))
        else:
            self.note.show_label(tr("Everything can be changed on the sheet afterwards."))
        self._suggest_name()

    def _suggest_name(self) -> None:
        if not self._variants:
            return
        place = self.strengths.checkedId()
        name = self._variants[place].name
        if _STRENGTHS[place]:
            name = f"{name[: limits.NAME_LENGTH - 20]} ({self._strength_names[place].lower()})"
        taken = {entry.name for entry in self._campaign.characters.listing(self._game.id)}
        self.name.setPlaceholderText(unused_name(name, taken))


def _itself(sheet: Character) -> Character:
    return sheet


def _list(name: str) -> QListWidget:
    view = QListWidget()
    view.setAccessibleName(name)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setMinimumWidth(px(130))
    view.ensurePolished()  # or lines that are laid out before it shows lack their padding
    return view


def _pane(title: str, content: QWidget, foot: QWidget) -> Pane:
    pane = Pane(title)
    pane.body.addWidget(content, 1)
    pane.body.addWidget(foot)
    return pane

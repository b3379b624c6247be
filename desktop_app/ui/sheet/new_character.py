"""A new character in three choices: the game, where to start from, and a name. A foe also has a strength."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QListWidget, QRadioButton, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.characters.sheets import unused_name
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import Archetype, archetypes
from desktop_app.core.creation.builds import fitted, random_hero
from desktop_app.core.sheets.character import Character, Role
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import load_game
from desktop_app.ui.roster.model import game_title
from desktop_app.ui.sheet.side_by_side import SideBySide
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import Pane, column, holding, row
from desktop_app.ui.widgets.rich import Markup

_OWN_TEMPLATES = 50  # Any other is a right click away, in the roster.
_STRENGTHS = (-1, 0, 1)


class NewCharacterDialog(Dialog):
    """`template` is the id of a character to start a foe from."""

    def __init__(
        self, parent: QWidget, campaign: Campaign, system: str, role: Role, template: str = ""
    ) -> None:
        super().__init__(parent, tr("New foe") if role == "foe" else tr("New character"), 980, 600)
        self._campaign, self._role, self._template = campaign, role, template
        self._makers: list[Callable[[], Character]] = []
        self._variants: list[Character] = []
        self._archetypes: list[Archetype] = []
        self._strength_names = [tr("Weak", "foe"), tr("Ordinary", "foe"), tr("Strong", "foe")]
        self.games, self.starts = _list(tr("Game")), _list(tr("Start from"))
        self._systems = campaign.games
        self.games.addItems([game_title(one) for one in self._systems])
        self._pitch, self.note = RichLabel("", "small", "dim"), RichLabel("", "small", "dim")
        self.about = RichLabel()
        self.preview = SideBySide(tr("Preview"))
        self.again = button(tr("Roll another"), self._show_start, icon="dices")
        self.name = QLineEdit(maxLength=limits.NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.strengths = QButtonGroup(self)
        for place, name in enumerate(self._strength_names if role == "foe" else ()):
            self.strengths.addButton(QRadioButton(name), place)
            self.strengths.button(place).setChecked(_STRENGTHS[place] == 0)

        shown = column(self.about, self.preview, spacing=8)
        shown.setStretch(1, 1)
        panes = row(spacing=10)
        panes.addWidget(_pane(tr("Game"), self.games, self._pitch), 4)
        panes.addWidget(_pane(tr("Start from"), self.starts, self.again), 5)
        panes.addWidget(_pane(tr("Preview"), holding(shown), self.note), 10)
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
        chosen = self._variants[max(0, self.strengths.checkedId())]
        fresh = {"name": self.name.text().strip() or self.name.placeholderText(), "role": self._role}
        fresh_start = {"wounds": 0, "dead": False, "awards": (), "purchases": ()}
        return parse(type(chosen), chosen.model_dump(mode="json") | fresh | fresh_start)

    def _show_game(self, place: int) -> None:
        self._game = game = load_game(self._systems[place])
        self._pitch.show_label(f"{game.title}\n{game.pitch}")
        unnamed = tr("New foe") if self._role == "foe" else tr("New character")
        own = self._own_templates()
        starts = [(name, partial(self._campaign.characters.get, key)) for key, name in own.items()]
        rules = partial(self._campaign.rules.get, game.id)
        if self._role == "foe":
            foes = (foe for foe in bestiary(game).values() if foe.name not in own.values())
            starts += [(foe.name, partial(_itself, foe)) for foe in foes]
            at_random = game.sheets.random
        else:
            self._archetypes = list(archetypes(game).values())
            starts += [(one.sheet.name, partial(self._fitted, one.sheet)) for one in self._archetypes]
            at_random = partial(random_hero, game)
        self._shipped = range(len(own), len(starts))
        self._makers = [
            *(make for _, make in starts),
            lambda: at_random(unnamed, rules(), Random()),
            lambda: game.sheets.blank(unnamed, rules()),
        ]
        self.starts.blockSignals(True)
        self.starts.clear()
        self.starts.addItems([*(name for name, _ in starts), tr("At random"), tr("A blank sheet")])
        emblems = (*(one.emblem for one in self._archetypes), "dices", "file") if self._archetypes else ()
        for line, emblem in enumerate(emblems):
            self.starts.item(line).setIcon(icon(emblem))
        self.starts.blockSignals(False)
        self.starts.setCurrentRow(0)

    def _fitted(self, sheet: Character) -> Character:
        return fitted(self._game, sheet, self._campaign.rules.get(self._game.id))

    def _own_templates(self) -> dict[str, str]:
        if self._role != "foe":
            return {}
        entries = self._campaign.characters.listing(self._game.id)
        usable = [
            one for one in entries if not one.unreadable and (one.role == "foe" or one.id == self._template)
        ]
        usable.sort(key=lambda one: (one.id != self._template, natural_key(one.name)))
        return {one.id: one.name for one in usable[:_OWN_TEMPLATES]}

    def _show_start(self) -> None:
        game, place = self._game, self.starts.currentRow()
        self.again.setVisible(place == len(self._makers) - 2)
        self.about.setVisible(place < len(self._archetypes))
        if place < len(self._archetypes):
            self.about.show_html(partial(_described, self._archetypes[place]))
        try:
            rules, sheet = self._campaign.rules.get(game.id), self._makers[place]()
        except Refusal as refusal:
            self.note.show_label(str(refusal))
            self._create.setEnabled(False)
            return
        self._create.setEnabled(True)
        if self._role == "foe":
            self._variants = [game.sheets.scaled(sheet, step) if step else sheet for step in _STRENGTHS]
            self.preview.show_sheets(game, rules, self._variants, self._strength_names)
        else:
            self._variants = [sheet]
            self.preview.show_sheets(game, rules, [sheet], [self.starts.currentItem().text()])
        spent = game.sheets.cost(sheet, rules).value
        if rules.budget and self._role == "player":
            self.note.show_label(
                tr("Spends {spent} of the {budget} points allowed.", spent=spent, budget=rules.budget)
            )
        elif self._role == "foe" and place in self._shipped:
            self.note.show_label(tr("House foe. {how}", how=sheet.gm_notes))
        else:
            self.note.show_label(tr("Everything can be changed on the sheet afterwards."))
        self._suggest_name()

    def _suggest_name(self) -> None:
        if not self._variants:
            return
        place = self.strengths.checkedId()
        name = self._variants[max(0, place)].name
        if place >= 0 and _STRENGTHS[place]:
            name = f"{name[: limits.NAME_LENGTH - 20]} ({self._strength_names[place].lower()})"
        taken = {entry.name for entry in self._campaign.characters.listing(self._game.id)}
        self.name.setPlaceholderText(unused_name(name, taken))


def _described(archetype: Archetype, markup: Markup) -> str:
    talents = ((phrase("Good at:"), archetype.good_at), (phrase("Bad at:"), archetype.bad_at))
    lines = (f"<b>{markup.html(label)}</b> {markup.html(text)}" for label, text in talents)
    return "<br>".join((markup.html(f"{archetype.who} {archetype.how}"), *lines))


def _itself(sheet: Character) -> Character:
    return sheet


def _list(name: str) -> QListWidget:
    view = QListWidget()
    view.setAccessibleName(name)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setIconSize(QSize(px(18), px(18)))
    view.setMinimumWidth(px(130))
    view.ensurePolished()  # or lines that are laid out before it shows lack their padding
    return view


def _pane(title: str, content: QWidget, foot: QWidget) -> Pane:
    pane = Pane(title)
    pane.body.addWidget(content, 1)
    pane.body.addWidget(foot)
    return pane

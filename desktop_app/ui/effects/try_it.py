"""The bearer's bouts, with an effect and without it."""

from collections.abc import Callable
from typing import TypeAlias

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import tr
from desktop_app.core.effects.model import Effect
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.rating.tuning import Impact, changes_plans, weigh_effect
from desktop_app.core.sheets.character import Character
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.game_widgets.impact import ShiftTile, endless_note, show_impact
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import Pane
from desktop_app.ui.widgets.timers import single_shot

Bearer: TypeAlias = Callable[[Effect | None], Character]
"""Gives the sheet with this effect in its place, or with none there."""

_PAUSE_MS = 150


class TryIt(Pane):
    """With no bearer given, the GM chooses one, who gets the effect as an ability."""

    def __init__(self, campaign: Campaign, system: str, bearer: Bearer | None) -> None:
        super().__init__(tr("Try it"))
        self._campaign, self._game, self._bearer = campaign, load_game(system), bearer
        self._effect: Effect | None = None
        self._samples = sample_characters(self._game)
        self.request = Request[Impact](self, Priority.ASKED)
        self.request.changed.connect(self._show)
        self._pause = single_shot(self, self._start, _PAUSE_MS)
        self.who, self.opponent = self._choosers()
        self.tiles, self.note = [ShiftTile() for _ in range(3)], RichLabel("", "small", "dim")
        if bearer:
            self.body.addWidget(RichLabel(tr("{name}, against", name=bearer(None).name)))
        else:
            self.body.addWidget(TextLabel(tr("Its bearer"), ink="dim"))
            self.body.addWidget(self.who)
            self.body.addWidget(TextLabel(tr("Against"), ink="dim"))
        for part in (self.opponent, *self.tiles, self.note):
            self.body.addWidget(part)
        self.body.addStretch(1)

    def show_effect(self, effect: Effect) -> None:
        self._effect = effect
        self._try_again()

    def stop(self) -> None:
        self._pause.stop()
        self.request.stop()

    def _choosers(self) -> tuple[ChoiceEditor, ChoiceEditor]:
        """The campaign's characters, then the game's samples."""
        listed = self._campaign.characters.listing(self._game.id)
        if self._campaign.creation_mode:
            listed = [entry for entry in listed if entry.role == "player"]
        names = {entry.name for entry in listed}
        options = (
            *(Option(entry.id, entry.name) for entry in listed),
            *(Option(key, one.name) for key, one in self._samples.items() if one.name not in names),
        )
        who = ChoiceEditor(Choice("who", tr("Its bearer"), options[0].id, options))
        opponents = Option("", tr("The sparring foes")), *options
        opponent = ChoiceEditor(Choice("opponent", tr("Opponent"), "", opponents))
        for chooser in (who, opponent):
            chooser.edited.connect(self._try_again)
        return who, opponent

    def _sheet(self, key: str) -> Character:
        return self._samples.get(key) or self._campaign.characters.get(key)

    def _as_ability(self, effect: Effect | None) -> Character:
        sheet = self._sheet(self.who.field.value)
        place = f"abilities.{len(sheet.abilities)}"
        return changed(sheet, place, effect.model_dump(mode="json")) if effect else sheet

    def _try_again(self) -> None:
        self.request.clear()
        self._pause.start()

    def _start(self) -> None:
        bearer, system, opponent = self._bearer or self._as_ability, self._game.id, self.opponent.field.value
        try:
            rules = self._campaign.rules.get(system)
            change = Entrant(bearer(None), rules), Entrant(bearer(self._effect), rules)
            foes = (self._sheet(opponent),) if opponent else self._campaign.sparring_foes(system)
        except Refusal as refusal:
            self.note.show_label(str(refusal))
            return
        self.request.ask(system, weigh_effect, *change, foes)
        if self.request.busy and changes_plans(self._game, *change):
            self.note.show_label(tr("Finding the best plan with this skill, and without it: a few seconds…"))

    def _show(self) -> None:
        impact = self.request.result
        show_impact(self.tiles, self._game, self.request)
        played = tr("%n fight(s) without it, and as many with it.", "", impact.fights) if impact else ""
        self.note.show_label(f"{played} {endless_note(impact)}".strip())

"""The chance to win a duel, with an effect and without it."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import signed, tr
from desktop_app.core.effects.model import Effect
from desktop_app.core.forecast.comparison import Comparison, compare
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.sheets.character import Character
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text
from desktop_app.ui.widgets.panes import Pane
from desktop_app.ui.widgets.timers import single_shot

Bearer: TypeAlias = Callable[[Effect | None], Character]
"""Gives the sheet with this effect in its place, or with none there."""

_PAUSE_MS = 150
_RIVALS_WEIGHED = 20


class _ChanceBar(QWidget):
    def __init__(self, label: str, ink: Ink) -> None:
        super().__init__()
        self._ink = ink
        self.chance: Chance | None = None
        self.setAccessibleName(label)
        self.setMinimumSize(QSize(px(120), px(44)))

    def show_chance(self, chance: Chance | None) -> None:
        self.chance = chance
        self.setAccessibleDescription(str(chance or ""))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        words, bar = QRect(0, 0, self.width(), px(30)), QRect(0, px(32), self.width(), px(8))
        with QPainter(self) as painter:
            paint_text(painter, words, self.accessibleName())
            paint_text(painter, words, str(self.chance or "…"), "figure", self._ink, RIGHT)
            paint_box(painter, bar, colour("line"), radius=4)
            if self.chance and self.chance.times:
                bar.setWidth(max(px(8), round(bar.width() * self.chance.value)))
                paint_box(painter, bar, colour(self._ink), radius=4)


class TryIt(Pane):
    """With no bearer given, the GM chooses one, who gets the effect as an ability."""

    def __init__(self, campaign: Campaign, system: str, bearer: Bearer | None) -> None:
        super().__init__(tr("Try it"))
        self._campaign, self._game, self._bearer = campaign, load_game(system), bearer
        self._effect: Effect | None = None
        self._samples = {key: sample.sheet for key, sample in sample_characters(self._game).items()}
        self.request = Request[Comparison](self, Priority.SHOWN)
        self.request.changed.connect(self._show)
        self._pause = single_shot(self, self._start, _PAUSE_MS)
        self.who, self.opponent = self._choosers(bearer(None) if bearer else None)
        self.without, self.with_it = _ChanceBar(tr("Without it"), "dim"), _ChanceBar(tr("With it"), "accent")
        self.worth, self.note = TextLabel("", "strong"), RichLabel("", "small", "dim")
        self.worth.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if bearer:
            self.body.addWidget(RichLabel(tr("The chance that {name} beats", name=bearer(None).name)))
        else:
            self.body.addWidget(TextLabel(tr("Its bearer"), ink="dim"))
            self.body.addWidget(self.who)
            self.body.addWidget(TextLabel(tr("Its chance to beat"), ink="dim"))
        for part in (self.opponent, self.without, self.with_it, self.worth, self.note):
            self.body.addWidget(part)
        self.body.addStretch(1)

    def show_effect(self, effect: Effect) -> None:
        self._effect = effect
        self._try_again()

    def stop(self) -> None:
        self._pause.stop()
        self.request.stop()

    def _choosers(self, bearer: Character | None) -> tuple[ChoiceEditor, ChoiceEditor]:
        """The campaign's characters, then the game's samples."""
        listed = self._campaign.characters.listing(self._game.id)
        if self._campaign.creation_mode:
            listed = [entry for entry in listed if entry.role == "player"]
        everyone = [(entry.id, entry.name, entry.role) for entry in listed]
        names = {entry.name for entry in listed}
        everyone += [(key, one.name, one.role) for key, one in self._samples.items() if one.name not in names]
        options = tuple(Option(key, name) for key, name, _ in everyone)
        with suppress(Refusal):
            bearer = bearer or self._sheet(everyone[0][0])
        role = bearer.role if bearer else everyone[0][2]
        rivals = [key for key, _, other in everyone if other != role][:_RIVALS_WEIGHED]
        rival = self._closest_match(bearer, rivals) or everyone[0][0]
        who = ChoiceEditor(Choice("who", tr("Its bearer"), everyone[0][0], options))
        opponent = ChoiceEditor(Choice("opponent", tr("Opponent"), rival, options))
        for chooser in (who, opponent):
            chooser.edited.connect(self._try_again)
        return who, opponent

    def _closest_match(self, bearer: Character | None, keys: list[str]) -> str:
        """The one who cost most nearly as many points: an effect shows best in an even fight."""
        rules, gaps = self._campaign.rules.get(self._game.id), {}
        cost = self._game.sheets.cost
        for key in keys:
            with suppress(Refusal):
                gaps[key] = (
                    abs(cost(self._sheet(key), rules).value - cost(bearer, rules).value) if bearer else 0
                )
        return min(gaps, key=gaps.__getitem__, default="")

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
        bearer = self._bearer or self._as_ability
        try:
            rules = self._campaign.rules.get(self._game.id)
            sheets = bearer(None), bearer(self._effect), self._sheet(self.opponent.field.value)
        except Refusal as refusal:
            self.note.show_label(str(refusal))
            return
        self.request.ask(self._game.id, compare, rules, *sheets)

    def _show(self) -> None:
        result = self.request.result
        self.without.show_chance(result.without if result else None)
        self.with_it.show_chance(result.with_it if result else None)
        if not result:
            self.worth.setText("")
            self.note.show_label("")
            return
        gain = round(100 * result.with_it.value) - round(100 * result.without.value)
        gain = gain if result.is_clear else 0
        same = tr("No clear difference") if result.turned else tr("No difference")
        self.worth.setText(tr("{gain} in a hundred", gain=signed(gain)) if gain else same)
        self.worth.set_ink("good" if gain > 0 else "alert" if gain else "dim")
        margin = max(result.without, result.with_it, key=lambda chance: chance.margin).margin_text()
        text = tr(
            "%n duel(s) each way, both fighters unhurt and attacking: {margin}.",
            "",
            result.without.fights,
            margin=margin,
        )
        self.note.show_label(text)

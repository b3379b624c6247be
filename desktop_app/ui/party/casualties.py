"""The end of a fight: who is in what state, and whose state goes back to the sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from desktop_app.campaign.encounters.record import Carried, Encounter
from desktop_app.core.base.paths import with_value
from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label, Phrase, phrase, tr
from desktop_app.core.belongings.goods import Goods, beyond, pooled, taken
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import DEAD, GONE, OUT
from desktop_app.core.fight.ground import moves_at_the_end
from desktop_app.core.fight.sides import by_side, side_label
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forms.fields import values_of
from desktop_app.core.sheets.inventory import without
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.token import TokenView, token_of
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.labels import Badge, Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

_INDENT = 64


def _changes_of_things(fighter: Fighter) -> Iterator[tuple[Phrase, Goods]]:
    own, moves = fighter.sheet.inventory, moves_at_the_end(fighter)
    yield phrase("Used: {what}"), taken(Goods.of(own), Goods.of(without(own, Counter(fighter.used))))
    gained, lost = (
        pooled(Goods.of([one.thing]) for one in moves if one.gained == way) for way in (True, False)
    )
    yield phrase("Picked up: {what}"), beyond(gained, lost)
    yield phrase("Lost: {what}"), beyond(lost, gained)


class Casualties(QWidget):
    def __init__(self, combat: Combat, encounter: Encounter, obstacles: Mapping[str, Label]) -> None:
        super().__init__()
        fight = encounter.play.fight
        self._combat, self._fight, self._encounter = combat, fight, encounter
        self.ticks: dict[str, QCheckBox] = {}
        self.lasting: dict[str, dict[str, QCheckBox]] = {}  # by fighter, and by the condition's name
        self._values: dict[str, dict[str, Any]] = {}
        self._is_brawl = fight.scene.brawl
        hint = tr("Tick those whose wounds, or death, go back to their sheets.")
        if self._is_brawl:
            hint = tr("After a brawl, wounds go back only to the sheets that you tick.")
        if encounter.confirmations:
            hint = tr("This fight was carried back before. The sheets get only what has changed since.")
        lines = column(RichLabel(hint, "small", "dim"), spacing=4)
        for side, members in by_side(fight).items():
            lines.addSpacing(px(6))
            lines.addWidget(Heading(side_label(side)))
            for fighter in members:
                lines.addWidget(self._line(fighter, obstacles.get(fighter.id, "")))
        lines.addStretch(1)
        self.setLayout(lines)

    def carried(self) -> dict[str, Carried]:
        """The GM's choices, by fighter id."""
        return {
            key: Carried(
                tick.isChecked(),
                self._values[key],
                frozenset(name for name, lasts in self.lasting[key].items() if lasts.isChecked()),
            )
            for key, tick in self.ticks.items()
            if tick.isEnabled() and tick.isChecked()
        }

    def _line(self, fighter: Fighter, why_not: Label) -> QWidget:
        combat, fight = self._combat, self._fight
        self.ticks[fighter.id] = tick = QCheckBox()
        tick.setAccessibleName(fighter.name)
        tick.setEnabled(not why_not)
        last = self._encounter.last_carried(fighter.id, wounds=False)
        usual = (
            last.carried[fighter.id].wounds if last else (fighter.hero or fighter.kept) and not self._is_brawl
        )
        tick.setChecked(usual and not why_not)
        token, gauge = TokenView(28), WoundGauge()
        token.show_token(token_of(fight, fighter))
        gauge.show_wounds(fighter.wounds, combat.vitality(fighter.sheet, fight.rules))
        gauge.setMinimumWidth(px(136))
        shown = {DEAD} if DEAD in fighter.conditions else fighter.conditions & GONE
        badges = [
            Badge(one.label, one.hint, Tone.ALERT if key in (DEAD, OUT) and fighter.hero else Tone.PLAIN)
            for key, one in combat.all_conditions().items()
            if key in shown
        ]
        name = TextLabel(fighter.name, "strong" if fighter.hero else "body")
        notes, details = column(spacing=2), column(spacing=2)
        if why_not and fighter.hero:
            notes.addWidget(RichLabel(why_not, "small", "dim"))
        for words, goods in _changes_of_things(fighter):
            if not goods.is_empty:
                notes.addWidget(RichLabel(words.fill(what=goods.parts()), "small", "dim"))
        if not why_not:
            self._add_details(details, fighter)
        more = holding(details)
        notes.addWidget(more)
        notes.setContentsMargins(px(_INDENT), 0, 0, 0)
        line = holding(column(row(tick, token, name, *badges, None, gauge), notes, spacing=0))
        line.setToolTip(tooltip(why_not))
        more.setVisible(tick.isChecked())
        tick.toggled.connect(more.setVisible)
        return line

    def _add_details(self, details: QBoxLayout, fighter: Fighter) -> None:
        """Add a tick for each condition that could last, and the game's own questions."""
        self.lasting[fighter.id] = {}
        last = self._encounter.last_carried(fighter.id)
        before = last.carried[fighter.id] if last else Carried()
        brought = self._encounter.sheet_at_entry(fighter).conditions
        kept = {held.effect.name for held in brought if held.rounds is None}
        for held in fighter.effects if DEAD not in fighter.conditions else ():
            tick = QCheckBox(unmnemonic(tr("“{effect}” lasts", effect=str(held.effect.label)[:40])))
            tick.setToolTip(tooltip(sentence(held.effect, self._combat.effects.vocabulary)))
            name = held.effect.name
            tick.setChecked(name in before.conditions if last else name in kept and held.rounds is None)
            self.lasting[fighter.id][name] = tick
            details.addWidget(tick)
        answers = before.values or {}
        fields = tuple(
            replace(field, value=answers[field.key]) if field.key in answers else field
            for field in self._combat.aftermath_form(self._fight, fighter)
        )
        self._values[fighter.id] = values_of(fields)
        if fields:
            form = FormView()
            form.show_entries(fields)
            form.edited.connect(partial(self._note, fighter.id))
            details.addWidget(form)

    def _note(self, fighter_id: str, key: str, value: object) -> None:
        self._values[fighter_id] = with_value(self._values[fighter_id], key, value)

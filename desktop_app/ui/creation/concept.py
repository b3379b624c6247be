"""The first step: who this hero is, and any dice that its game rolls for it."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import Signal

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.creation.archetypes import archetype_of
from desktop_app.core.creation.builds import after_a_roll
from desktop_app.core.creation.limits import limits_hold
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Dice, Section, Text
from desktop_app.core.sheets.guide import Roll
from desktop_app.ui.creation.step import FieldsView, Hero, Step
from desktop_app.ui.forms.dice import DiceEditor
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, row


def rolls_of(hero: Hero) -> list[Roll]:
    return list(hero.game.guide.rolls(hero.sheet, hero.rules)) if limits_hold(hero.sheet) else []


def dice_to_roll(hero: Hero) -> Label:
    return phrase("Your dice are still to be rolled.") if any(not one.faces for one in rolls_of(hero)) else ""


class RollView(Pane):
    rolled = Signal(object, object)  # the roll, and its faces

    def __init__(self) -> None:
        super().__init__(kind="notice")
        self._hint = RichLabel("", "small", "dim")
        self.dice = DiceEditor(Dice("", "", None, 1, 6))
        self.dice.edited.connect(self._typed)
        self.button = button(tr("Roll for me"), self._roll, icon="dices")
        self.body.addLayout(row(self.dice, self.button, None, spacing=10))
        self.body.addWidget(self._hint)

    def show_roll(self, roll: Roll) -> None:
        self._shown = roll
        self.set_title(roll.label)
        how = "" if roll.faces else tr("Roll your own dice and type their faces, or have them rolled.")
        self._hint.show_label(f"{roll.hint} {how}".strip())
        self.dice.show_field(
            Dice("", roll.label, list(roll.faces) or None, roll.amount, roll.sides, listed=True)
        )
        self.button.setVisible(not roll.faces)

    def _typed(self, _key: str, faces: Sequence[int] | None) -> None:
        if faces and len(faces) == self._shown.amount:
            self.rolled.emit(self._shown, faces)

    def _roll(self) -> None:
        self.setFocus()  # The button goes, and Tab goes on from here.
        roll = self._shown
        self.rolled.emit(roll, SeededTable(Random()).faces("", "", roll.sides, roll.amount))


class ConceptStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.fields, self.about, rolls = FieldsView(self), FormView(), column()
        self.rolls = KeyedWidgets[tuple[str, int], RollView](rolls)
        self.setLayout(column(self.fields, rolls, self.about, None, spacing=14))

    def refresh(self) -> None:
        game, sheet, _, hero_id = self.hero
        hint = phrase("Who this is, in a few words, such as “runaway squire”.")
        own = (
            Text("name", phrase("Name"), sheet.name),
            Text("player", phrase("Played by"), sheet.player),
            Text("concept", phrase("Concept"), sheet.concept, hint=hint),
        )
        self.fields.show_keys(game.guide.concept, first=own)
        with self.rolls.refreshing():
            for place, roll in enumerate(rolls_of(self.hero)):
                self.rolls.keep((hero_id, place), self._make_roll).show_roll(roll)
        way = phrase(
            "Take the steps on the left in any order. Points buy what you can do, and coins what you carry: "
            "lower one thing to raise another. Everything can be undone."
        )
        sections = [Section(phrase("What comes next"), (Paragraph(way),))]
        if archetype := archetype_of(game, sheet):
            lines = (
                Paragraph(archetype.how),
                Paragraph(archetype.good_at, phrase("Good at")),
                Paragraph(archetype.bad_at, phrase("Bad at")),
            )
            sections.insert(0, Section(phrase("How to play it"), lines))
        self.about.show_entries(sections)

    def _make_roll(self) -> RollView:
        view = RollView()
        view.rolled.connect(self._keep_roll)
        return view

    def _keep_roll(self, roll: Roll, faces: Sequence[int]) -> None:
        game, before, rules, hero_id = self.hero
        with refusals_shown(self):
            after = after_a_roll(game, self.campaign.characters.get(hero_id), rules, roll.edits(faces))
            self.campaign.characters.replace(hero_id, after, phrase("Roll the dice of a new hero"))
            self.edited.emit()
            if game.sheets.cost(after, rules).value < game.sheets.cost(before, rules).value:
                notify(
                    self,
                    tr("Your figures were lowered to fit this roll. Their points are yours to spend again."),
                )

"""What the steps of a hero have in common. Each is a view of the one sheet, and writes at once."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase, render
from desktop_app.core.forms.fields import Field, Section, Text, scalar_fields
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.widgets.notices import notify

_MOST_COMPANIONS = 8


class Hero(NamedTuple):
    game: Game
    sheet: Character  # only what players may read, even for the GM: never save it whole
    rules: HouseRules
    id: str


class Step(QWidget):
    """The page calls `show_hero` when the step comes on show, and after each change while it is."""

    edited = Signal()  # which ticks it

    hero: Hero

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign

    def show_hero(self, hero: Hero) -> None:
        self.hero = hero
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def start_afresh(self) -> None:
        """The step comes on show, or turns to another hero."""

    def show_gains(self, gains: Mapping[str, str]) -> None:
        """What one more of each figure adds to the rating, by path; and each change of gear, by its name."""

    def invite(self) -> None:
        """The player came with Next. A step with one thing to do gives it the focus."""

    def edit(self, path: str, value: object, name: Label = "", merge: str = "") -> None:
        """Change one value of the sheet, as an undo step that is called after `name`."""
        action = phrase("Change {field}", field=name) if name else phrase("Edit the sheet")
        self.apply({path: value}, action, name, merge)

    def apply(self, edits: Mapping[str, object], action: Label, name: Label = "", merge: str = "") -> None:
        before, edit = self.hero, self.campaign.characters.edit
        try:
            with self.campaign.transaction(action) if len(edits) > 1 else nullcontext():
                notices = [
                    one for path, new in edits.items() for one in edit(before.id, path, new, action, merge)
                ]
        except Refusal as refusal:
            refuse_edit(self, with_labels(refusal, dict.fromkeys(edits, name)))
        else:
            self.edited.emit()
            if notices:
                notify(self, " ".join(map(render, notices)))
        if self.hero is before:
            self.refresh()  # no report came: put back what the sheet holds


class FieldsView(FormView):
    """Some fields of the game's own form, with their hints."""

    def __init__(self, step: Step) -> None:
        super().__init__(FormStyle(hints=True, label_width=110))
        self._step = step
        self.edited.connect(lambda key, value: step.edit(key, value, self.editor(key).field.label))

    def show_keys(self, keys: Sequence[str], title: Label = "", first: Sequence[Field] = ()) -> None:
        game, sheet, rules, _ = self._step.hero
        fields = scalar_fields(game.sheets.form(sheet, rules).sections) if keys else ()
        self.show_entries(
            [Section(title, (*first, *(_with_examples(field) for field in fields if field.key in keys)))]
        )


def _with_examples(field: Field) -> Field:
    if isinstance(field, Text) and field.suggestions and not field.hint:
        return replace(field, hint=phrase("Such as: {examples}.", examples=field.suggestions))
    return field


def companions(campaign: Campaign, hero: Hero) -> dict[str, Character]:
    """The other living heroes of its game, by id, as players may read them."""
    others = [one.id for one in campaign.party.living(hero.game.id) if one.id != hero.id]
    sheets = campaign.characters.readable(others[:_MOST_COMPANIONS])
    return {key: sheet.for_players() for key, sheet in sheets.items()}

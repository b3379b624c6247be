"""What the steps of a hero have in common. Each is a view of the one sheet, and writes at once."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase, render
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.widgets.notices import notify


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

    def edit(self, path: str, value: object, name: Label = "", merge: str = "") -> None:
        """Change one value of the sheet, as an undo step that is called after `name`."""
        before = self.hero
        action = phrase("Change {field}", field=name) if name else phrase("Edit the sheet")
        try:
            notices = self.campaign.characters.edit(before.id, path, value, action, merge)
        except Refusal as refusal:
            refuse_edit(self, with_labels(refusal, {path: name}))
        else:
            self.edited.emit()
            if notices:
                notify(self, " ".join(map(render, notices)))
        if self.hero is before:
            self.refresh()  # no report came: put back what the sheet holds


class StepKind(NamedTuple):
    key: str
    title: Label
    make: Callable[[Campaign], Step]
    summary: Callable[[Hero], Label] = lambda _hero: ""  # a few words beside its title
    missing: Callable[[Hero], Label] = lambda _hero: ""  # what keeps it from being ticked

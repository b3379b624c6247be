"""Rulings on the fight as a whole."""

from typing import Any

from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Prose
from desktop_app.core.fight.brawl import change_scene
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.rulings.base import OnFighter, Ruling
from desktop_app.core.fight.state import Fight
from desktop_app.core.forms.fields import Toggle


class SetScene(Ruling):
    do = "scene"
    action = phrase("Change the scene")
    is_setup = True

    key: str
    value: Any

    def apply(self, combat: Combat, fight: Fight) -> None:
        change_scene(fight, self.key, self.value)
        for field in combat.scene_form(fight.scene):
            if field.key == self.key:
                options = {option.id: option.label for option in getattr(field, "options", ())}
                if isinstance(field, Toggle):
                    options = {True: phrase("yes"), False: phrase("no")}
                shown = options.get(field.value, field.value)
                text = phrase("The scene changes. {field}: {value}.", field=field.label, value=shown)
                fight.tell(text, kind=LogKind.RULING)


class End(Ruling):
    do = "end"
    action = phrase("End the fight")
    is_setup = True

    over: bool = True

    def apply(self, combat: Combat, fight: Fight) -> None:
        fight.ended = self.over
        text = phrase("The fight stops here.") if self.over else phrase("The fight goes on.")
        fight.tell(text, kind=LogKind.RULING)


class Note(Ruling):
    do = "note"
    action = phrase("Write a note")

    text: Prose

    def apply(self, combat: Combat, fight: Fight) -> None:
        fight.record(LogEntry(LogKind.NOTE, self.text))


class Correction(OnFighter):
    """The trace that a corrected die leaves in the log."""

    do = "correction"
    action = phrase("Correct a die")

    before: int
    after: int

    def apply(self, combat: Combat, fight: Fight) -> None:
        text = phrase(
            "{name}'s die is corrected from {before} to {after}, and what followed is resolved again.",
            name=self.subject(fight).named,
            before=self.before,
            after=self.after,
        )
        self.tell(fight, text)

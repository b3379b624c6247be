"""What all rulings share."""

from __future__ import annotations

from typing import ClassVar

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, Phrase
from desktop_app.core.base.validation import Model, unknown
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.rounds import suggest
from desktop_app.core.fight.state import Fight, Fighter


class Ruling(Model):
    kinds: ClassVar[list[type[Ruling]]] = []
    do: ClassVar[str]
    action: ClassVar[Phrase]  # its name in the Undo menu
    is_setup: ClassVar[bool] = False  # before the first die it is preparation, and is not logged

    def __init_subclass__(cls) -> None:
        if "do" in vars(cls):
            Ruling.kinds.append(cls)

    def apply(self, combat: Combat, fight: Fight) -> None:
        raise NotImplementedError


class OnFighter(Ruling):
    fighter: str

    def subject(self, fight: Fight) -> Fighter:
        return known_fighter(fight, self.fighter)

    def tell(self, fight: Fight, text: Label, *, public: bool = False) -> None:
        fight.record(LogEntry(LogKind.RULING, text, text if public else "", (self.fighter,)))


def known_fighter(fight: Fight, fighter_id: str) -> Fighter:
    if fighter_id not in fight.fighters:
        raise Refusal(unknown(fighter_id, fight.fighters))
    return fight.fighters[fighter_id]


def enter_again(fight: Fight, fighter_id: str) -> None:
    """Have a fighter's place in this round worked out afresh, from the same dice."""
    if fight.begun and fighter_id not in fight.entering:
        fight.entering += (fighter_id,)


def apply_ruling(combat: Combat, fight: Fight, ruling: Ruling) -> None:
    """Apply a ruling to this fork. Whoever it brings in gets a declaration and a place in the order."""
    ruling.apply(combat, fight)
    combat.follow_scene(fight)
    combat.settle(fight)
    for fighter in fight.present():
        if fighter.id not in fight.declarations:
            fight.declarations[fighter.id] = suggest(combat, fight, fighter)
        if fighter.id not in fight.turns:
            enter_again(fight, fighter.id)

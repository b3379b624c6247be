"""The dice and choices that a script gives. One that can't be used is refused, never rolled in silence."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from difflib import get_close_matches
from random import Random
from typing import Any

from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import fold, phrase
from desktop_app.core.base.validation import brief, parse, unknown
from desktop_app.core.dice.table import AnswerTable, Key, Question, Reply, SeededTable, accepts
from desktop_app.core.fight.combat import Combat, ScriptedDice
from desktop_app.core.fight.effects import PURPOSE
from desktop_app.core.forms.fields import Option
from desktop_app.exchange.cell_text import read_whole


def dice_by_purpose(combat: Combat, given: Any) -> ScriptedDice:
    dice: ScriptedDice = {}
    with placed("dice"):
        for purpose, replies in parse(dict[str, Any], given or {}).items():
            if purpose.partition(":")[0] not in combat.purposes:
                raise Refusal(unknown(purpose, combat.purposes))
            dice |= _numbered(purpose, replies)
    return dice


def effect_dice(given: Any) -> ScriptedDice:
    """The dice of effects and of items that are used, which a script gives by their names."""
    dice: ScriptedDice = {}
    with placed("effect_dice"):
        for name, faces in parse(dict[str, Any], given or {}).items():
            dice |= _numbered(f"{PURPOSE}:{name}", faces)
    return dice


def _numbered(purpose: str, replies: Any) -> ScriptedDice:
    listed = replies if isinstance(replies, list) else [replies]
    return {(purpose, die): reply for die, reply in enumerate(listed) if reply is not None}


class ScriptTable(AnswerTable):
    """Rolls what the script leaves out."""

    def __init__(self, given: Mapping[Key, Reply], random: Random) -> None:
        super().__init__(given, SeededTable(random))
        self._given = given

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        key = fighter, purpose, die
        if key in self._given:
            self.replies[key] = face = _as_face(self._given[key], sides)
            if not accepts(Question(key, sides), face):
                message = phrase("a face is from 1 to {sides}, not {value}", sides=sides, value=brief(face))
                raise Refusal(message, fighter, f"dice.{purpose}")
        return super().face(fighter, purpose, sides, die)

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        key = fighter, purpose, die
        if key in self._given:
            self.replies[key] = choice = str(self._given[key])
            if not accepts(Question(key, 0, options), choice):
                allowed = [option.id for option in options if not option.why_not]
                raise Refusal(unknown(choice, allowed), fighter, f"dice.{purpose}")
        return super().choose(fighter, purpose, options, advised, die)

    def refuse_misnamed(self, names: Collection[str]) -> None:
        """Refuse dice that went unused because their purpose is misspelt."""
        rolled = [key for key in self.asked if key not in self._given]
        for fighter, purpose in dict.fromkeys(key[:2] for key in self._given if key not in self.asked):
            word = purpose.partition(":")[0]
            meant = [key[1] for key in rolled if key[0] == fighter and key[1].partition(":")[0] == word]
            if word == PURPOSE:
                _refuse_slip(fighter, purpose, meant)
            elif meant and _pattern(purpose, names) not in {_pattern(other, names) for other in meant}:
                raise Refusal(unknown(purpose, meant), fighter, "dice")


def _refuse_slip(fighter: str, purpose: str, rolled: list[str]) -> None:
    """Refuse dice given under a near miss of an effect's name. Others may be for one that never lands."""
    name, others = purpose.partition(":")[2], [other.partition(":")[2] for other in rolled]
    if name not in others and get_close_matches(fold(name), list(map(fold, others)), cutoff=0.85):
        raise Refusal(unknown(name, others), fighter, "effect_dice")


def _as_face(given: Any, sides: int) -> Any:
    if isinstance(given, str | float):
        with suppress(Refusal):
            given = read_whole(str(given))
    return 100 if sides == 100 and type(given) is int and given == 0 else given


def _pattern(purpose: str, names: Collection[str]) -> str:
    """Such as "defence:NAME:N" for "defence:Ann:2"."""
    word, _, detail = purpose.partition(":")
    who, _, number = detail.rpartition(":")
    if number.isdecimal() and (not who or who in names):
        return f"{word}:NAME:N" if who else f"{word}:N"
    return f"{word}:NAME" if detail in names else purpose

"""The d10 whose 1s and 10s are rolled again, at the table and as scripts write it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Whole, brief, parse
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.combat import ScriptedDice
from desktop_app.core.forms.fields import Option
from desktop_app.systems.three_d10.house_rules import Rules

SIDES = 10
PUSH, KEEP = "push", "keep"
ROLL, BREAK_FREE, RESIST = "roll", "strength", "wisdom"
PURPOSES = {
    ROLL: phrase("3d10"),
    BREAK_FREE: phrase("Strength test"),
    RESIST: phrase("Wisdom test"),
    "push": phrase("On a 10"),
    "again": phrase("Second face"),
}
_PUSH_OR_KEEP = (
    Option(PUSH, phrase("Push"), hint=phrase("Roll again and add it; but a 1 makes the whole die a 1.")),
    Option(KEEP, phrase("Keep"), hint=phrase("Stop here.")),
)


@dataclass(frozen=True, slots=True)
class Die:
    value: int
    first: int
    critical: bool = False


_PLAIN = {face: Die(face, face) for face in range(2, SIDES)}  # the faces that are never rolled again
_die = lru_cache(1024)(Die)  # quicker than making it again
_BY_VALUE, _BY_FIRST_FACE = attrgetter("value"), attrgetter("first")


def roll(
    table: Table, fighter: str, purpose: str, amount: int, rules: Rules, push: bool = True
) -> Sequence[Die]:
    """So many dice, best first."""
    faces = table.faces(fighter, purpose, SIDES, amount)
    if 1 not in faces and SIDES not in faces:
        return _plain(*faces)
    dice = table.each(
        range(amount),
        lambda die: _PLAIN.get(faces[die]) or finish(table, fighter, purpose, die, faces[die], rules, push),
    )
    dice.sort(key=sort_key(rules), reverse=True)
    return dice


@cache
def _plain(*faces: int) -> tuple[Die, ...]:
    return tuple(_PLAIN[face] for face in sorted(faces, reverse=True))


def sort_key(rules: Rules) -> Callable[[Die], int]:
    """The key by which dice are shared out, highest first. Equal ones stay as they were rolled."""
    return _BY_FIRST_FACE if rules.sort_first_faces else _BY_VALUE


def finish(table: Table, fighter: str, purpose: str, die: int, first: int, rules: Rules, push: bool) -> Die:
    """One die, from its first face on."""
    if first == 1:
        second = table.face(fighter, f"again:{purpose}:1", SIDES, die)
        return _die(SIDES if second == SIDES else 1, first, second == 1)
    value, face, depth = first, first, 1
    while face == SIDES and (depth == 1 or rules.exploding_tens):
        if (
            table.choose(fighter, f"push:{purpose}:{depth}", _PUSH_OR_KEEP, PUSH if push else KEEP, die)
            == KEEP
        ):
            break
        face = table.face(fighter, f"again:{purpose}:{depth}", SIDES, die)
        value, depth = 1 if face == 1 else value + face, depth + 1
    return _die(value, first)


def written_dice(written: Any, purpose: str, amount: int, rules: Rules) -> ScriptedDice:
    """The answers for dice written as `[8, [10, 4], [1, 7]]`. A die that is null is left to be rolled."""
    if written is None or written in ([], ()):
        return {}
    if not isinstance(written, list | tuple) or len(written) != amount:
        raise Refusal(phrase("must be a list of %n dice", "", amount))
    answers: ScriptedDice = {}
    for die, entry in enumerate(written):
        if entry is None:
            continue
        faces = _written_faces(entry, rules)
        answers[purpose, die] = faces[0]
        for depth, face in enumerate(faces, 1):
            answers[f"push:{purpose}:{depth}", die] = PUSH if depth < len(faces) else KEEP
            if depth > 1:
                answers[f"again:{purpose}:{depth - 1}", die] = face
    return answers


def _written_faces(entry: Any, rules: Rules) -> list[int]:
    faces = parse(list[Whole], entry) if isinstance(entry, list | tuple) and entry else [parse(Whole, entry)]
    for face in faces:
        if not 1 <= face <= SIDES:
            raise Refusal(phrase("a face is from 1 to {sides}, not {value}", sides=SIDES, value=brief(face)))
    if faces == [1]:
        raise Refusal(phrase("a 1 must be rolled again: write [1, second face]"))
    if len(faces) > 1 and faces[0] not in (1, SIDES):
        raise Refusal(phrase("only a 1 or a 10 is rolled again, not a {face}", face=faces[0]))
    if len(faces) > 2 and not (rules.exploding_tens and set(faces[:-1]) == {SIDES}):
        raise Refusal(phrase("no die is rolled a third time, unless tens keep exploding"))
    return faces


def script_dice(declaration: dict[str, Any], rules: Rules) -> ScriptedDice:
    answers: ScriptedDice = {}
    for key, purpose in (("dice", ROLL), ("test_die", BREAK_FREE), ("resist_die", RESIST)):
        written = declaration.pop(key, None)
        with placed(key):
            if purpose == ROLL:
                answers |= written_dice(written, purpose, 3, rules)
            else:
                answers |= written_dice([written], purpose, 1, rules)
    return answers

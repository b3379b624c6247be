"""Faces grouped into dice: a die that is rolled again is still one die."""

from collections.abc import Iterable, Mapping

from desktop_app.core.dice.table import Key
from desktop_app.core.fight.log import Roll
from desktop_app.core.play.state import Answer


def group_faces(keys: Iterable[Key]) -> list[list[Key]]:
    """The keys of each die's faces. A purpose such as "again:roll" continues the same die of "roll"."""
    dice: dict[Key, list[Key]] = {}
    for key in keys:
        fighter, purpose, die = key
        continued = (fighter, purpose.partition(":")[2].partition(":")[0], die)
        dice.setdefault(continued if continued in dice else key, []).append(key)
    return list(dice.values())


def rolls_of(answers: Mapping[Key, Answer], fighter_id: str) -> tuple[Roll, ...]:
    """The dice that this fighter rolled, among these answers."""
    keys = (key for key, answer in answers.items() if key[0] == fighter_id and answer.sides)
    return tuple(
        Roll(fighter_id, die[0][1], answers[die[0]].sides, tuple(int(answers[key].value) for key in die))
        for die in group_faces(keys)
    )

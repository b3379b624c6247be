"""Who acts when in this round, as far as the dice tell."""

from contextlib import suppress
from typing import NamedTuple

from desktop_app.core.dice.table import AnswerTable, Waiting
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.state import Preview


class Place(NamedTuple):
    fighter: Fighter
    rank: int
    played: bool = False


def is_ordered(fight: Fight) -> bool:
    return fight.begun and not fight.entering


def blows_are_over(fight: Fight) -> bool:
    """Whether all that is left of the round is to close it."""
    return is_ordered(fight) and not rounds.next_instant(fight)


def order_of_action(combat: Combat, preview: Preview) -> list[Place]:
    """Those who have acted, then those to come. While dice are missing, only those who have theirs."""
    fight = preview.fight
    if fight.entering:
        fight, waiting = fight.fork(), {question.key[0] for question in preview.open}
        fight.entering = tuple(key for key in fight.entering if key not in waiting)
        with suppress(Waiting):
            rounds.enter(combat, fight, AnswerTable(preview.table.replies))
    played = [Place(fight.fighters[slot.fighter], slot.rank, True) for slot in fight.played]
    coming = [Place(fight.fighters[slot.fighter], slot.rank) for slot in fight.agenda]
    return played + [place for place in coming if place.fighter.present]

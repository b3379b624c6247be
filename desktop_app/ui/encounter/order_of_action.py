"""Who acts when in this round, as far as the dice tell."""

from typing import NamedTuple

from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight, Fighter


class Place(NamedTuple):
    fighter: Fighter
    rank: int
    played: bool = False


def is_ordered(fight: Fight) -> bool:
    return fight.begun and not fight.entering


def order_of_action(combat: Combat, fight: Fight) -> list[Place]:
    if is_ordered(fight) or fight.played:
        played = [Place(fight.fighters[slot.fighter], slot.rank, True) for slot in fight.played]
        coming = [Place(fight.fighters[slot.fighter], slot.rank) for slot in fight.agenda]
        return played + [place for place in coming if place.fighter.present]
    ranks = {
        one.id: combat.report(fight, one).get("init") for one in fight.present() if one.id in fight.turns
    }
    known = [Place(fight.fighters[key], rank) for key, rank in ranks.items() if isinstance(rank, int)]
    return sorted(known, key=lambda place: -place.rank)

"""Fighters on a tactic who flee when they are hurt, or once their leader is gone."""

from collections.abc import Iterable

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import FLED, GONE, SURPRISED
from desktop_app.core.fight.state import Fight, Fighter


def wants_to_flee(combat: Combat, fight: Fight, fighter: Fighter) -> bool:
    if not (fighter.tactic and fighter.present):
        return False
    leader = fight.fighters.get(fighter.flees_after)
    if leader and not GONE.isdisjoint(leader.conditions):
        return True
    return combat.vitality(fighter.sheet, fight.rules).full - fighter.wounds < fighter.flees_below


def morale_words(fight: Fight, fighter: Fighter) -> list[Phrase]:
    """When it would flee, such as "flees below 10"."""
    words = [phrase("flees below {amount}", amount=fighter.flees_below)] if fighter.flees_below else []
    leaders = (one for one in fight.everyone() if one.id == fighter.flees_after)
    return (
        words + [phrase("flees without {name}", name=one.name) for one in leaders] if fighter.tactic else []
    )


def fleeing(combat: Combat, fight: Fight, fighter_ids: Iterable[str]) -> list[str]:
    """Those of these fighters who flee in place of their action."""
    found = []
    for key in fighter_ids:
        fighter = fight.fighters[key]
        if (
            (fighter.flees_below or fighter.flees_after)
            and wants_to_flee(combat, fight, fighter)
            and SURPRISED not in fighter.conditions
            and not combat.effects.stopping(fight, fighter)
        ):
            found.append(key)
    return found


def flee(combat: Combat, fight: Fight, fighter_ids: Iterable[str]) -> None:
    for fighter in map(fight.fighters.__getitem__, fighter_ids):
        if fighter.present:
            fight.give(fighter.id, FLED)
            text = phrase("{name} flees.", name=fighter.named)
            fight.tell(text, fighter)
    combat.settle(fight)

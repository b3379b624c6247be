"""What a fighter may do with an action besides striking, in games whose sources have no rule for it."""

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.targets import pick_target
from desktop_app.core.fight.using import USE
from desktop_app.core.forms.fields import Option

CLOSE_IN, DRAW_OFF, WAIT = "close_in", "draw_off", "wait"
FOOTWORK = {CLOSE_IN: phrase("Close in"), DRAW_OFF: phrase("Draw off"), WAIT: phrase("Something else")}
DISTANCE_RULE = phrase(
    "Out of the melee, a fighter can neither strike nor be struck hand to hand. Drawing off takes an "
    "action. So does closing in, which brings the fighter back to the melee, or catches up with one distant "
    "foe."
)


def footwork_fault(fight: Fight, fighter: Fighter, action: str) -> Phrase | None:
    if action == DRAW_OFF and DISTANT in fighter.conditions:
        return phrase("{name} is already at a distance", name=fighter.name)
    if action == CLOSE_IN and not any(
        DISTANT in one.conditions for one in (fighter, *fight.foes_of(fighter))
    ):
        return phrase("{name} is already in the melee, and so is every foe", name=fighter.name)
    return None


def footwork_options(fight: Fight, fighter: Fighter) -> list[Option]:
    return [Option(key, label, footwork_fault(fight, fighter, key) or "") for key, label in FOOTWORK.items()]


def quarry(fight: Fight, fighter: Fighter) -> Fighter | None:
    """The foe that a fighter closes in on: the one it named, or else the one a tactic would pick."""
    foes = [foe.id for foe in fight.foes_of(fighter) if not closing_fault(fighter, foe)]
    if named := [key for key in fight.declarations[fighter.id].targets if key in foes]:
        return fight.fighters[named[0]]
    return pick_target(fight, fighter, melee=False, allowed=lambda foe: foe.id in foes)


def closing_fault(fighter: Fighter, target: Fighter) -> Phrase | None:
    if target.side == fighter.side:
        return phrase("{name} is not a foe", name=target.name)
    if DISTANT not in fighter.conditions and DISTANT not in target.conditions:
        return phrase("{name} is already within reach", name=target.name)
    return None


def play_footwork(fight: Fight, fighter: Fighter, action: str) -> None:
    if action == USE:
        return  # It may roll dice, so `use_declared` plays it.
    if action == DRAW_OFF:
        fight.give(fighter.id, DISTANT)
        fight.tell(phrase("{name} draws off.", name=fighter.named), fighter)
    elif action == WAIT:
        fight.tell(phrase("{name} does not attack.", name=fighter.named), fighter)
    elif DISTANT in fighter.conditions:
        fight.lift(fighter.id, DISTANT)
        fight.tell(phrase("{name} closes in.", name=fighter.named), fighter)
    elif foe := quarry(fight, fighter):
        fight.lift(foe.id, DISTANT)
        fight.tell(
            phrase("{name} catches up with {target}.", name=fighter.named, target=foe.named),
            fighter,
            foe,
        )

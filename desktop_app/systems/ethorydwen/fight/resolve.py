"""A turn of the house combat: one action each, and each attack an opposed roll."""

from collections.abc import Sequence
from functools import partial

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.dice.prompts import or_less
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.log import CRITICAL, LogKind
from desktop_app.core.fight.state import Slot
from desktop_app.core.skirmish.actions import ATTACK, play_footwork
from desktop_app.core.skirmish.blows import (
    DAMAGE,
    ONLY_BLOW,
    Hit,
    land_hit,
    loses_action,
    one_action_each,
    play_instant,
    public_hit,
    record_blow,
)
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.scores import Blow, initiative, prepare_blow
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Fight, Fighter
from desktop_app.systems.ethorydwen.names import RESULTS, Result
from desktop_app.systems.ethorydwen.rules import cell_of, winner


def _told(result: Result, face: int, needed: Figure) -> Phrase:
    return phrase("{result} ({roll} for {needed})", result=RESULTS[result], roll=face, needed=needed)


def record(fight: Fight, blow: Blow, attack_face: int, defence_face: int, hit: Hit | None) -> None:
    attacker, defender = blow.attack.fighter, blow.defence.fighter
    attack, attack_margin = blow.attack.test.rolled(attack_face)
    defence, defence_margin = blow.defence.test.rolled(defence_face)
    to_hit = Figure(phrase("Attack"), blow.attack.target, Tone.ATT)
    to_defend = Figure(phrase("Defence"), blow.defence.target, Tone.DEF)
    details: list[Label | Figure] = [to_hit, to_defend]
    row, column = cell_of(attack, defence)
    if fight.rules.opposed[row][column] == "margin":
        details.append(
            phrase("Margins: {first} against {second}", first=attack_margin, second=defence_margin)
        )
    if hit:
        details.append(dealt := Figure(DAMAGE, hit.damage))
        text = phrase("{name} hits {target}, {attack} against {defence}: {damage} damage.", damage=dealt)
        public = public_hit(defender, hit.damage.value)
    else:
        text = phrase("{name} misses {target}, {attack} against {defence}.")
        public = phrase("{name} misses {target}.")
    text = text.fill(
        attack=_told(attack, attack_face, to_hit), defence=_told(defence, defence_face, to_defend)
    )
    facts = {"attack": attack, "defence": defence, "hit": bool(hit), "damage": hit.damage.value if hit else 0}
    cry = CRITICAL if hit else phrase("Critical defence!")
    moments = (cry,) if (attack if hit else defence) == "critical" else ()
    record_blow(fight, attacker, defender, text, public, details, facts, moments=moments)
    for fighter, result in ((attacker, attack), (defender, defence)):
        if result == "fumble":
            alert = phrase("{name} fumbles: the worst happens.", name=fighter.named)
            fight.tell(alert, fighter, kind=LogKind.ALERT)


_HELD_BACK = frozenset({SURPRISED})
_OUT = phrase("{name} is out.")


def enter(fight: Fight, _table: Table, fighter_ids: Sequence[str]) -> list[Slot]:
    return one_action_each(fight, {key: initiative(fight, fight.fighters[key]) for key in fighter_ids})


def _play(seen: Fight, fight: Fight, table: Table, fighter: Fighter) -> None:
    if blow := begin_action(seen, fight, fighter):
        _strike(fight, table, blow)


act = partial(play_instant, EFFECTS, _HELD_BACK, _play)


def begin_action(seen: Fight, fight: Fight, fighter: Fighter) -> Blow | None:
    """Play a fighter's action up to its dice. Returns the blow to roll, if there is one."""
    declared = seen.declarations[fighter.id]
    if loses_action(EFFECTS, seen, fight, fighter, _HELD_BACK):
        return None
    if declared.action != ATTACK:
        play_footwork(fight, fighter, declared.action)
    elif defender := AIMING.victim(seen, fight, fighter, declared.targets[0], ONLY_BLOW):
        return prepare_blow(seen, fighter, seen.fighters[defender])
    return None


def _strike(fight: Fight, table: Table, blow: Blow) -> None:
    attacker, defender = blow.attack.fighter.id, blow.defence.fighter.id
    if table.needs is not None:
        table.needs[attacker, "attack", 0] = or_less(blow.attack.test.highest)
        table.needs[defender, f"defence:{attacker}", 0] = or_less(blow.defence.test.highest)
    attack, defence = table.opposed(100, (attacker, "attack"), (defender, f"defence:{attacker}"))
    won = winner(fight.rules.opposed, blow.attack.test.rolled(attack), blow.defence.test.rolled(defence))
    hit = blow.hit(fight, attack) if won == "first" else None
    if fight.log is not None:
        record(fight, blow, attack, defence, hit)
    land(blow, hit, fight)


def land(blow: Blow, hit: Hit | None, fight: Fight) -> None:
    if hit:
        land_hit(EFFECTS, fight, blow.defence.fighter, hit, _OUT)

"""A turn of the house combat: one action each, and each attack an opposed roll."""

from collections.abc import Sequence

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import Fight, Fighter, Slot
from desktop_app.core.kit.actions import ATTACK
from desktop_app.core.kit.blows import ONLY_BLOW, all_at_once, harm
from desktop_app.core.kit.footwork import play_footwork, tell
from desktop_app.core.scores import total
from desktop_app.core.table import Table
from desktop_app.core.text import phrase
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.narrate import record
from desktop_app.systems.ethorydwen.fight.scores import Roll, attack_of, damage_of, defence_of
from desktop_app.systems.ethorydwen.fight.state import weapon_of
from desktop_app.systems.ethorydwen.rules import winner
from desktop_app.systems.ethorydwen.sheet import health


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    all_at_once(fight, table, [slot.fighter for slot in slots], _play)


def _play(seen: Fight, fight: Fight, table: Table, fighter: Fighter) -> None:
    declared = seen.declarations[fighter.id]
    if SURPRISED in fighter.conditions:
        tell(fight, phrase("{name} can't act.", name=fighter.named), fighter)
    elif declared.action != ATTACK:
        play_footwork(fight, fighter, declared.action)
    elif defender := AIMING.victim(seen, fight, fighter, declared.targets[0], ONLY_BLOW):
        _strike(seen, fight, table, fighter, defender)


def _strike(seen: Fight, fight: Fight, table: Table, attacker: Fighter, defender: Fighter) -> None:
    declared = seen.declarations[attacker.id]
    wanted = ((attacker.id, "attack"), (defender.id, f"defence:{attacker.id}"))
    faces = table.each(wanted, lambda die: table.face(*die, 100))
    attack, defence = (
        Roll(attack_of(seen, attacker, declared), faces[0]),
        Roll(defence_of(seen, defender), faces[1]),
    )
    hit = winner(seen.rules.opposed, attack.rolled, defence.rolled) == "first"
    weapon = weapon_of(seen, attacker, declared)
    damage = damage_of(seen, attacker, weapon, attack.rolled[0], defender) if hit else total()
    if fight.log is not None:
        record(fight, attacker, defender, attack, defence, damage if hit else None)
    harm(fight, defender.id, damage.value, health(defender.sheet, seen.rules).value, phrase("{name} is out."))

"""The attacks of one instant: all are aimed, then all are rolled, and only then does anyone fall."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.fields import Option
from desktop_app.core.fight.conditions import OUT
from desktop_app.core.fight.state import Slot
from desktop_app.core.fight.targets import target_fault
from desktop_app.core.scores import Score
from desktop_app.core.table import Table
from desktop_app.systems.bloodlust import d100
from desktop_app.systems.bloodlust.damage import protection
from desktop_app.systems.bloodlust.fight import figures
from desktop_app.systems.bloodlust.fight.guard import aimed_at, commit_defences
from desktop_app.systems.bloodlust.fight.stance import Use, stance_of
from desktop_app.systems.bloodlust.fight.state import SHOTS, Fight, Fighter
from desktop_app.systems.bloodlust.location import locate
from desktop_app.systems.bloodlust.names import Place
from desktop_app.systems.bloodlust.skills import health


class Attempt(NamedTuple):
    slot: Slot
    attacker: Fighter
    target: Fighter
    use: Use
    defences: tuple[Use, ...] = ()


class Roll(NamedTuple):
    use: Use
    face: int
    chance: Score

    @property
    def succeeds(self) -> bool:
        return d100.succeeds(self.face, self.chance.value)

    @property
    def result(self) -> d100.Result:
        return d100.grade(self.face, self.chance.value)


class Wound(NamedTuple):
    place: Place
    letter: Score
    damage: Score


class Blow(NamedTuple):
    attempt: Attempt
    attack: Roll
    defences: tuple[Roll, ...] = ()  # those that had to be rolled
    wound: Wound | None = None


def attack_of(fight: Fight, slot: Slot) -> Use | None:
    """None if the GM has since taken the attack away, as by surprising the fighter."""
    stance = stance_of(fight, fight.fighters[slot.fighter])
    uses = stance.attacks + stance.weapons
    number = int(slot.tag)
    return uses[number - 1] if number <= len(uses) and stance.shoots == (slot.stage == SHOTS) else None


def find_target(fight: Fight, table: Table, slot: Slot) -> Fighter | None:
    """The attack's own target, or another foe if that one can no longer be struck."""
    attacker, melee = fight.fighters[slot.fighter], slot.stage != SHOTS
    wanted = aimed_at(fight, slot)
    if wanted and target_fault(fight, attacker, wanted, melee=melee) is None:
        return fight.fighters[wanted]
    foes = [foe for foe in fight.foes_of(attacker) if not target_fault(fight, attacker, foe.id, melee=melee)]
    if not foes:
        return None
    new_target = foes[0].id
    if len(foes) > 1:
        on_me = (foe.id for foe in foes if attacker.id in fight.declarations[foe.id].targets)
        options = tuple(Option(foe.id, foe.name) for foe in foes)
        new_target = table.choose(attacker.id, "target", options, next(on_me, new_target), int(slot.tag) - 1)
    fight.turns[attacker.id] = fight.turns[attacker.id]._replace(target=new_target)
    return fight.fighters[new_target]


def guarded(fight: Fight, table: Table, attempts: Sequence[Attempt]) -> list[Attempt]:
    slots = [attempt.slot for attempt in attempts]
    return [
        attempt._replace(
            defences=commit_defences(
                fight, table, attempt.target, attempt.slot, (*slots[place + 1 :], *fight.agenda)
            )
        )
        for place, attempt in enumerate(attempts)
    ]


def wound_of(fight: Fight, attempt: Attempt, face: int, place: Place) -> Wound:
    letter = figures.blow_letter(fight, attempt.attacker, attempt.use, face)
    cover = protection(attempt.target.sheet, place, fight.rules)
    damage = figures.blow_damage(fight, attempt.attacker, letter, face, cover, attempt.slot.tag)
    return Wound(place, letter, damage)


def strike(fight: Fight, table: Table, attempt: Attempt) -> Blow:
    slot, attacker, target, use, _ = attempt
    face = table.face(attacker.id, "attack", d100.SIDES, int(slot.tag) - 1)
    attack = Roll(use, face, figures.attack_chance(fight, attacker, target, use, slot.tag))
    if not attack.succeeds:
        return Blow(attempt, attack)
    rolls: tuple[Roll, ...] = ()
    for defence in attempt.defences:
        purpose, die = defence.die
        chance = figures.defence_chance(fight, target, attacker, defence)
        rolls += (Roll(defence, table.face(target.id, purpose, d100.SIDES, die), chance),)
        if rolls[-1].succeeds:
            return Blow(attempt, attack, rolls)
    wishes = figures.wishes(fight, attacker, target, use)
    place = locate(table, attacker.id, f"location:{slot.tag}", face, wishes, fight.rules)
    return Blow(attempt, attack, rolls, wound_of(fight, attempt, face, place))


def land(fight: Fight, blow: Blow) -> bool:
    """True if the blow puts its target in a coma."""
    attacker_id, target = blow.attempt.attacker.id, fight.fighters[blow.attempt.target.id]
    if attacker_id not in target.status.attackers:
        fight.update_status(target.id, attackers=(*target.status.attackers, attacker_id))
    if not blow.wound or not blow.wound.damage.value:
        return False
    wounders = tuple(dict.fromkeys((*target.status.wounders, attacker_id)))
    fight.update_status(target.id, wounders=wounders, last_wound=blow.wound.place)
    full = health(target.sheet, fight.rules).value
    wounds = min(full, target.wounds + blow.wound.damage.value)
    fight.update(target.id, wounds=wounds)
    if wounds < full or OUT in target.conditions:
        return False
    fight.give(target.id, OUT)
    return True

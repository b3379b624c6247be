"""The attacks of one instant: all are aimed, then all are rolled, and only then does anyone fall."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.base.scores import Score
from desktop_app.core.dice.prompts import or_less
from desktop_app.core.dice.table import Table
from desktop_app.core.effects.model import OnHit
from desktop_app.core.fight.effects import gifts_of
from desktop_app.core.fight.state import Slot
from desktop_app.core.fight.targets import target_fault
from desktop_app.core.forms.fields import Option
from desktop_app.systems.bloodlust.fight import scores
from desktop_app.systems.bloodlust.fight.effects import striking_effects
from desktop_app.systems.bloodlust.fight.kit import Use, kit_of, stance_of
from desktop_app.systems.bloodlust.fight.resolve.guard import aimed_at, commit_defences, defences_left
from desktop_app.systems.bloodlust.fight.state import SHOTS, Fight, Fighter
from desktop_app.systems.bloodlust.names import Place
from desktop_app.systems.bloodlust.rules import d100
from desktop_app.systems.bloodlust.rules.damage import locate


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
    gifts: tuple[OnHit, ...] = ()


class Blow(NamedTuple):
    attempt: Attempt
    attack: Roll
    defences: tuple[Roll, ...] = ()  # those that had to be rolled
    wound: Wound | None = None


def attack_of(fight: Fight, slot: Slot) -> Use | None:
    """A slot's attack. None if the GM has since taken it away, as by surprising the fighter."""
    stance = stance_of(fight, fight.fighters[slot.fighter])
    uses, number = stance.attacks + stance.weapons, int(slot.tag)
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
    """The attempts, each with the defences that its target spends on it."""
    met = list(attempts)
    aimed: dict[str, list[tuple[int, Slot]]] = {}  # each attack to come, with its place in the order
    for place, (slot, attacker, target, use, _) in enumerate(attempts):
        if defences := defences_left(fight, target):
            if not aimed:
                coming = (*[one.slot for one in attempts[place + 1 :]], *fight.agenda)
                for number, other in enumerate(coming, place + 1):
                    aimed.setdefault(aimed_at(fight, other), []).append((number, other))
            later = [other for number, other in aimed.get(target.id, ()) if number > place]
            met[place] = Attempt(
                slot, attacker, target, use, commit_defences(fight, table, target, defences, slot, later)
            )
    return met


def wound_of(fight: Fight, attempt: Attempt, face: int, chance: int, place: Place) -> Wound:
    slot, attacker, target, use, _ = attempt
    letter, effects = use.letters[d100.ends_in_zero(face)], striking_effects(fight, attacker, target, use)
    damage = scores.blow_damage(fight, attacker, target, letter, face, place, slot.tag, effects)
    return Wound(place, letter, damage, gifts_of(effects, scores.margin(chance, face)) if effects else ())


def strike(fight: Fight, table: Table, attempt: Attempt) -> Blow:
    slot, attacker, target, use, _ = attempt
    chance, die = scores.attack_chance(fight, attacker, target, use, slot.tag), int(slot.tag) - 1
    if table.needs is not None:
        table.needs[attacker.id, "attack", die] = or_less(d100.highest(chance.value))
    face = table.face(attacker.id, "attack", d100.SIDES, die)
    attack = Roll(use, face, chance)
    if not d100.succeeds(face, attack.chance.value):
        return Blow(attempt, attack)
    rolls: tuple[Roll, ...] = ()
    for defence in attempt.defences:
        purpose, die = defence.die
        chance = scores.defence_chance(fight, target, attacker, defence)
        if table.needs is not None:
            table.needs[target.id, purpose, die] = or_less(d100.highest(chance.value))
        rolls += (Roll(defence, table.face(target.id, purpose, d100.SIDES, die), chance),)
        if rolls[-1].succeeds:
            return Blow(attempt, attack, rolls)
    wishes = scores.wishes(fight, attacker, target, use)
    place = locate(table, attacker.id, f"location:{slot.tag}", face, wishes, fight.rules)
    return Blow(attempt, attack, rolls, wound_of(fight, attempt, face, attack.chance.value, place))


def land(fight: Fight, blow: Blow) -> bool:
    """Note the blow on its target, and wound it. Returns whether it falls into a coma."""
    attacker_id, target = blow.attempt.attacker.id, fight.fighters[blow.attempt.target.id]
    status, wound = target.status, blow.wound if blow.wound and blow.wound.damage.value else None
    if attacker_id not in status.attackers:
        status = status._replace(attackers=(*status.attackers, attacker_id))
    if wound and (attacker_id not in status.wounders or wound.place != status.last_wound):
        wounders = tuple(dict.fromkeys((*status.wounders, attacker_id)))
        status = status._replace(wounders=wounders, last_wound=wound.place)
    if status is not target.status:
        fight.update(target.id, status=status)
    return wound is not None and fight.wound(target.id, wound.damage.value, kit_of(fight, target).health)

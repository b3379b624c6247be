"""A turn of combat: one action each, by Initiative, and only the attacker rolls."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.fight.conditions import DEAD, SURPRISED
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight, Fighter, Slot
from desktop_app.core.kit.blows import (
    DAMAGE,
    ONLY_BLOW,
    all_at_once,
    harm,
    public_hit,
    record_blow,
)
from desktop_app.core.kit.footwork import play_footwork, tell
from desktop_app.core.scores import Figure, Score, Term, Tone, total
from desktop_app.core.table import Table
from desktop_app.core.text import Label, phrase
from desktop_app.systems.escapades import rules
from desktop_app.systems.escapades.declaring import AIMING, means_of, spell_fault
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.sheet import NAMES

HELPLESS = "helpless"


class Attack(NamedTuple):
    """An attack with everything known but its dice."""

    target: Score
    defence: Score | None
    bonus: Term


def initiative(_fight: Fight, fighter: Fighter) -> Score:
    score: Score = fighter.sheet.scores["initiative"]
    return score


def can_act(fighter: Fighter) -> bool:
    return HELPLESS not in fighter.conditions and SURPRISED not in fighter.conditions


def _defends(fight: Fight, fighter: Fighter) -> bool:
    if HELPLESS in fighter.conditions or (
        SURPRISED in fighter.conditions and not fight.rules.surprised_defend
    ):
        return False
    return fighter.id not in fight.declarations or fight.declarations[fighter.id].defends


def prepare(fight: Fight, attacker: Fighter, means: Weapon | Spell, defender: Fighter) -> Attack:
    defence, defends = rules.guard(defender.sheet, means), _defends(fight, defender)
    if defence is not None:
        defence = fight.modified(defender, "defence", defence)
    target = rules.target_number(
        fight.rules,
        attacker.sheet,
        means,
        defender.sheet,
        defence.value if defence else None,
        defends=defends,
    )
    return Attack(
        fight.modified(attacker, "attack", target, ONLY_BLOW),
        defence if defends else None,
        rules.damage_bonus(means),
    )


def land(fight: Fight, attacker: Fighter, attack: Attack, roll: int) -> rules.Strike:
    hit, damage = rules.strike(attack.target.value, roll, attack.bonus)
    return rules.Strike(
        hit, fight.modified(attacker, "damage", damage, ONLY_BLOW).at_least(0) if hit else damage
    )


def spell_percent(fight: Fight, caster: Fighter, spell: Spell) -> Score:
    return fight.modified(caster, "spell", rules.spell_percent(caster.sheet, spell))


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    all_at_once(fight, table, [slot.fighter for slot in slots], _play)


def _play(seen: Fight, fight: Fight, table: Table, fighter: Fighter) -> None:
    declared = seen.declarations[fighter.id]
    means = means_of(seen, fighter, declared)
    if not can_act(fighter):
        tell(fight, phrase("{name} can't act.", name=fighter.named), fighter)
    elif means is None:
        play_footwork(fight, fighter, declared.action)
    elif spell_fault(fighter, declared):
        tell(fight, phrase("{name} has too little mana left.", name=fighter.named), fighter)
    elif isinstance(means, Spell) and not means.offensive:
        _cast(fight, table, fighter, means)
    elif defender := AIMING.victim(seen, fight, fighter, declared.targets[0], ONLY_BLOW):
        attack = prepare(seen, fighter, means, defender)
        dice = table.faces(fighter.id, "attack", 6, rules.DICE)
        result = land(seen, fighter, attack, sum(dice))
        _pay_and_tally(fight, fighter, means, result.hit)
        if fight.log is not None:
            _record(fight, fighter, means, defender, attack, dice, result)
        full = defender.sheet.scores["health"].value
        harm(fight, defender.id, result.damage.value, full, phrase("{name} is killed."), DEAD)


def _pay_and_tally(fight: Fight, fighter: Fighter, means: Weapon | Spell, success: bool) -> None:
    status = fighter.status
    if isinstance(means, Spell):
        fight.update_status(
            fighter.id, mana_spent=status.mana_spent + means.cost, casts=status.casts + success
        )
    elif success:
        fight.update_status(fighter.id, hits=status.hits + 1)


def _cast(fight: Fight, table: Table, caster: Fighter, spell: Spell) -> None:
    percent = Figure(rules.TARGET_NUMBER, spell_percent(fight, caster, spell), Tone.ATT)
    dice = tuple(table.faces(caster.id, "spell", 6, rules.DICE))
    success = rules.passes(percent.score.value, dice)
    _pay_and_tally(fight, caster, spell, success)
    if success:
        text = phrase("{name} casts {spell}, {roll} under {percent}: the GM says what it does.")
        public = phrase("{name} casts {spell}.")
    else:
        text = phrase("{name} fails to cast {spell}, {roll} is not under {percent}.")
        public = phrase("{name} fails to cast a spell.")
    text = text.fill(name=caster.named, spell=spell.label, roll=rules.skill_roll(dice), percent=percent)
    public = public.fill(name=caster.named, **({"spell": spell.label} if success else {}))
    details = (percent, phrase("{cost} mana spent", cost=spell.cost))
    fight.record(LogEntry(Kind.ALERT if success else Kind.EVENT, text, public, (caster.id,), details))


def _record(
    fight: Fight,
    attacker: Fighter,
    means: Weapon | Spell,
    defender: Fighter,
    attack: Attack,
    dice: list[int],
    result: rules.Strike,
) -> None:
    target, damage = Figure(rules.TARGET_NUMBER, attack.target, Tone.ATT), Figure(DAMAGE, result.damage)
    roll = Figure(phrase("Roll", "noun"), total(*(Term("d6", face) for face in dice)))
    details: list[Figure | Label] = [target]
    if attack.defence:
        details.append(Figure(NAMES["defence"], attack.defence, Tone.DEF))
    if result.hit:
        details.append(damage)
        text = phrase(
            "{name} hits {target} ({means}), {roll} under {needed}: {damage} damage.", damage=damage
        )
        public = public_hit(defender, result.damage.value)
    else:
        text = phrase("{name} misses {target} ({means}), {roll} is not under {needed}.")
        public = phrase("{name} misses {target}.")
    if isinstance(means, Spell):
        details.append(phrase("{cost} mana spent", cost=means.cost))
    facts = {
        "target": attack.target.value,
        "roll": sum(dice),
        "hit": result.hit,
        "damage": result.damage.value,
    }
    text = text.fill(means=means.label, roll=roll, needed=target)
    record_blow(fight, attacker, defender, text, public, details, facts)

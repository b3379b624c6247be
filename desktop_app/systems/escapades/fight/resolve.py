"""A turn of combat: one action each, by Initiative, and only the attacker rolls."""

from collections.abc import Sequence
from functools import partial

from desktop_app.core.base.scores import Figure, Term, Tone, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.prompts import or_less
from desktop_app.core.dice.table import Table
from desktop_app.core.effects.model import OnHit
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Slot
from desktop_app.core.skirmish.actions import ATTACK, CAST, play_footwork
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
from desktop_app.systems.escapades.fight.declare import AIMING, spell_fault
from desktop_app.systems.escapades.fight.scores import (
    HELD_BACK,
    Attack,
    Casting,
    initiative,
    prepare_attack,
    prepare_casting,
)
from desktop_app.systems.escapades.fight.state import EFFECTS, Fight, Fighter
from desktop_app.systems.escapades.gear import Spell
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import DICE
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT


def record_attack(fight: Fight, attack: Attack, dice: list[int], hit: Hit | None) -> None:
    target = Figure(TARGET_NUMBER, attack.target, Tone.ATT)
    details: list[Figure | Label] = [target]
    if attack.defence:
        details.append(Figure(NAMES["defence"], attack.defence, Tone.DEF))
    if hit:
        details.append(damage := Figure(DAMAGE, hit.damage))
        text = phrase(
            "{name} hits {target} ({means}), {roll} under {needed}: {damage} damage.", damage=damage
        )
        public = public_hit(attack.defender, hit.damage.value)
    else:
        text = phrase("{name} misses {target} ({means}), {roll} is not under {needed}.")
        public = phrase("{name} misses {target}.")
    if isinstance(attack.means, Spell):
        details.append(phrase("{cost} mana spent", cost=attack.means.cost))
    facts = {
        "target": attack.target.value,
        "roll": sum(dice),
        "hit": bool(hit),
        "damage": hit.damage.value if hit else 0,
    }
    roll = Figure(
        phrase("Roll", "noun"), total(*(Term("d6" if len(dice) > 1 else f"{DICE}d6", face) for face in dice))
    )
    text = text.fill(means=attack.means.label, roll=roll, needed=target)
    record_blow(fight, attack.attacker, attack.defender, text, public, details, facts)


def record_casting(fight: Fight, casting: Casting, roll: int, *, success: bool) -> None:
    caster, spell, kind = casting.caster, casting.spell, LogKind.EVENT
    public = phrase("{name} casts {spell}.", spell=spell.label)
    if not success:
        text = phrase("{name} fails to cast {spell}, {roll} is not under {percent}.")
        public = phrase("{name} fails to cast a spell.")
    elif spell.effects:
        text = phrase("{name} casts {spell}, {roll} under {percent}.")
    else:
        text, kind = (
            phrase("{name} casts {spell}, {roll} under {percent}: the GM says what it does."),
            LogKind.ALERT,
        )
    percent = Figure(TARGET_NUMBER, casting.percent, Tone.ATT)
    text = text.fill(name=caster.named, spell=spell.label, roll=roll * PERCENT_PER_POINT, percent=percent)
    details = (percent, phrase("{cost} mana spent", cost=spell.cost))
    fight.record(LogEntry(kind, text, public.fill(name=caster.named), (caster.id,), details))


_KILLED = phrase("{name} is killed.")


def enter(fight: Fight, _table: Table, fighter_ids: Sequence[str]) -> list[Slot]:
    return one_action_each(fight, {key: initiative(fight, fight.fighters[key]) for key in fighter_ids})


def _play(seen: Fight, fight: Fight, table: Table, fighter: Fighter) -> None:
    action = begin_action(seen, fight, fighter)
    if isinstance(action, Attack):
        if table.needs is not None:
            table.needs[fighter.id, "attack", 0] = or_less(action.target.value - 1)
        _attack(fight, action, table.summed(fighter.id, "attack", 6, DICE))
    elif action:
        if table.needs is not None:
            table.needs[fighter.id, "spell", 0] = or_less(action.target - 1)
        _cast(fight, action, sum(table.summed(fighter.id, "spell", 6, DICE)))


act = partial(play_instant, EFFECTS, HELD_BACK, _play)


def begin_action(seen: Fight, fight: Fight, fighter: Fighter) -> Attack | Casting | None:
    """Play a fighter's action up to its dice. Returns what is to be rolled, if anything."""
    if loses_action(EFFECTS, seen, fight, fighter, HELD_BACK):
        return None
    declared = seen.declarations[fighter.id]
    if declared.action not in (ATTACK, CAST):
        play_footwork(fight, fighter, declared.action)
    elif spell_fault(fighter, declared):
        fight.tell(phrase("{name} has too little mana left.", name=fighter.named), fighter)
    elif (
        key := AIMING.victim(seen, fight, fighter, declared.targets[0], ONLY_BLOW)
        if declared.targets
        else fighter.id
    ):
        if declared.action == CAST and not (spell := fighter.sheet.spells[declared.spell]).offensive:
            return prepare_casting(seen, fighter, spell, seen.fighters[key])
        return prepare_attack(seen, fighter, seen.fighters[key])
    return None


def _attack(fight: Fight, attack: Attack, dice: list[int]) -> None:
    hit = attack.hit(fight, sum(dice))
    _pay_and_tally(fight, attack.attacker, hit is not None)
    if fight.log is not None:
        record_attack(fight, attack, dice, hit)
    land(attack, hit, fight)


def land(attack: Attack, hit: Hit | None, fight: Fight) -> None:
    if hit:
        land_hit(EFFECTS, fight, attack.defender, hit, _KILLED)


def _cast(fight: Fight, casting: Casting, roll: int) -> None:
    gifts = casting.gifts(roll)
    _pay_and_tally(fight, casting.caster, gifts is not None)
    record_casting(fight, casting, roll, success=gifts is not None)
    bestow(casting, gifts or (), fight)


def bestow(casting: Casting, gifts: tuple[OnHit, ...], fight: Fight) -> None:
    EFFECTS.land(fight, casting.recipient.id, gifts, wounded=False)


def _pay_and_tally(fight: Fight, fighter: Fighter, success: bool) -> None:
    status, declared = fighter.status, fight.declarations[fighter.id]
    if declared.action == CAST:
        spent = status.mana_spent + fighter.sheet.spells[declared.spell].cost
        fight.update_status(fighter.id, mana_spent=spent, casts=status.casts + success)
    elif success:
        fight.update_status(fighter.id, hits=status.hits + 1)

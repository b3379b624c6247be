"""A turn of combat: one action each, by Initiative, and only the attacker rolls."""

from collections.abc import Sequence

from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight, Fighter, Slot
from desktop_app.core.kit.blows import ONLY_BLOW, all_at_once, harm
from desktop_app.core.kit.footwork import play_footwork, tell
from desktop_app.core.scores import Figure, Tone
from desktop_app.core.table import Table
from desktop_app.core.text import phrase
from desktop_app.systems.escapades.fight.declare import AIMING, spell_fault
from desktop_app.systems.escapades.fight.narrate import record
from desktop_app.systems.escapades.fight.scores import can_act, casting_percent, land, prepare
from desktop_app.systems.escapades.fight.state import means_of
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.names import TARGET_NUMBER
from desktop_app.systems.escapades.rules import DICE, passes, skill_roll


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
        dice = table.faces(fighter.id, "attack", 6, DICE)
        result = land(seen, fighter, attack, sum(dice))
        _pay_and_tally(fight, fighter, means, result.hit)
        if fight.log is not None:
            record(fight, fighter, means, defender, attack, dice, result)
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
    percent = Figure(TARGET_NUMBER, casting_percent(fight, caster, spell), Tone.ATT)
    dice = tuple(table.faces(caster.id, "spell", 6, DICE))
    success = passes(percent.score.value, dice)
    _pay_and_tally(fight, caster, spell, success)
    if success:
        text = phrase("{name} casts {spell}, {roll} under {percent}: the GM says what it does.")
        public = phrase("{name} casts {spell}.")
    else:
        text = phrase("{name} fails to cast {spell}, {roll} is not under {percent}.")
        public = phrase("{name} fails to cast a spell.")
    text = text.fill(name=caster.named, spell=spell.label, roll=skill_roll(dice), percent=percent)
    public = public.fill(name=caster.named, **({"spell": spell.label} if success else {}))
    details = (percent, phrase("{cost} mana spent", cost=spell.cost))
    fight.record(LogEntry(Kind.ALERT if success else Kind.EVENT, text, public, (caster.id,), details))

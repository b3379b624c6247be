"""The log's account of a blow or a spell."""

from desktop_app.core.base.scores import Figure, Term, Tone, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.skirmish.blows import DAMAGE, Hit, public_hit, record_blow
from desktop_app.systems.escapades.fight.scores import Attack, Casting
from desktop_app.systems.escapades.fight.state import Fight
from desktop_app.systems.escapades.gear import Spell
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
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
    roll = Figure(phrase("Roll", "noun"), total(*(Term("d6", face) for face in dice)))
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

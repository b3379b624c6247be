"""The log's account of a blow."""

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.blows import DAMAGE, public_hit, record_blow
from desktop_app.core.scores import Figure, Term, Tone, total
from desktop_app.core.text import Label, phrase
from desktop_app.systems.escapades.fight.scores import Attack
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import Strike


def record(
    fight: Fight,
    attacker: Fighter,
    means: Weapon | Spell,
    defender: Fighter,
    attack: Attack,
    dice: list[int],
    result: Strike,
) -> None:
    target, damage = Figure(TARGET_NUMBER, attack.target, Tone.ATT), Figure(DAMAGE, result.damage)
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

"""What a character does with each weapon. No opponent is known yet, so no chance is raised to the floor."""

from collections.abc import Sequence

from desktop_app.core.base.scores import Figure, Score, Tone, total
from desktop_app.core.base.text import Label
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import Arm, Shield, is_missile
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import SHIELD_PARRY, chance_figure
from desktop_app.systems.bloodlust.rules import damage, skills
from desktop_app.systems.bloodlust.rules.arms import chance_terms, initiative_terms, letter_terms
from desktop_app.systems.bloodlust.sheet import Sheet


def chance_with(sheet: Sheet, arm: Arm, option: str, rules: Rules, label: Label = "") -> Figure:
    tone = Tone.DEF if option in names.DEFENCES else Tone.ATT
    return chance_figure(
        label or names.SKILLS[option].label, total(*chance_terms(sheet, arm, option, rules)), tone
    )


def extra_parry(sheet: Sheet, shield: Shield, rules: Rules) -> Figure:
    chance = total(*chance_terms(sheet, shield, "parry", rules), term_at(rules, "shield_parry"))
    return chance_figure(SHIELD_PARRY, chance, Tone.DEF)


def plain_option(arm: Arm) -> str:
    return "shot" if is_missile(arm) else "normal"


def initiative_with(sheet: Sheet, arm: Arm) -> Figure:
    return Figure(names.INIT, total(*initiative_terms(sheet, [arm], plain_option(arm))), Tone.INIT)


def rank_with(sheet: Sheet, arm: Arm, option: str, rules: Rules, *, critical: bool = False) -> Score:
    return damage.letter_rank(rules, *letter_terms(sheet, arm, option, rules), critical=critical)


def attack_options(arm: Arm) -> Sequence[str]:
    return ("shot",) if is_missile(arm) else names.ATTACKS


def best_option(sheet: Sheet, arm: Arm, rules: Rules) -> str:
    return max(attack_options(arm), key=lambda option: total(*chance_terms(sheet, arm, option, rules)).value)


def first_arm(sheet: Sheet, rules: Rules) -> Arm:
    return sheet.weapons[0] if sheet.weapons else rules.fist


def headline(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    """Health, the first weapon's initiative and best attack, and the best defence."""
    arm = first_arm(sheet, rules)
    option = best_option(sheet, arm, rules)
    defences = [chance_with(sheet, arm, "dodge", rules, names.DEF)]
    defences += [
        chance_with(sheet, held, "parry", rules, names.DEF)
        for held in (arm, sheet.shield)
        if held and not is_missile(held)
    ]
    return (
        Figure(names.HEALTH, skills.health(sheet, rules)),
        initiative_with(sheet, arm),
        chance_with(sheet, arm, option, rules, names.ATT),
        max(defences, key=lambda figure: figure.score.value),
    )

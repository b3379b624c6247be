"""Making a character: point costs, random characters, foes by strength, and rest."""

from collections.abc import Iterator
from random import Random

from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Score, total
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.forms.open_lists import repeated_names
from desktop_app.core.game import Bound, Creation
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.core.sheets.random_sheets import Raise, nudged, spend
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import SKILLS, STATS
from desktop_app.systems.indecises.sheet import Sheet, find

_USUAL_BUDGET = 80
# What a random character carries, and what it favours.
_KITS = (
    (["rapier", "pistol"], {"deftness", "patter", "duellist"}),
    (["maul"], {"power", "vitality", "deftness"}),
    (["dagger", "crossbow"], {"deftness", "perception", "roguery"}),
)


def cost(sheet: Sheet, rules: Rules) -> Score:
    levels = sum(trait.value - 1 for trait in sheet.characteristics.values())
    return total(
        term_at(rules, "level_cost", levels, phrase("Characteristics")),
        term_at(rules, "skill_cost", sum(trait.value for trait in sheet.learned.values()), phrase("Skills")),
    )


def random_sheet(name: str, rules: Rules, random: Random) -> Sheet:
    weapons, favoured = random.choice(_KITS)
    sheet = parse(Sheet, {"name": name, "stats": dict.fromkeys(STATS, 1), "weapons": weapons})
    raises = (
        *(Raise(f"stats.{key}", 5, 1, 3 if key in favoured else 1) for key in STATS),
        *(Raise(f"skills.{key}", 15, 5, 3 if key in favoured else 1) for key in SKILLS),
    )
    return spend(sheet, raises, lambda new: cost(new, rules).value <= (rules.budget or _USUAL_BUDGET), random)


def scaled(sheet: Sheet, step: int) -> Sheet:
    shifts = {trait.path: step for trait in sheet.characteristics.values()}
    return nudged(
        sheet, shifts | {trait.path: 5 * step for trait in sheet.learned.values() if trait.value > 0}
    )


def rest(sheet: Sheet, rules: Rules, days: int) -> Sheet:
    if sheet.dead or not days:
        return sheet
    return nudged(changed(sheet, "powers", []), {"wounds": -days * rules.recovery})


def warnings(sheet: Sheet, _rules: Rules) -> Iterator[Phrase]:
    yield from repeated_names(sheet, (STATS | SKILLS).values())
    for weapon in sheet.weapons:
        for name, known in ((weapon.characteristic, sheet.characteristics), (weapon.skill, sheet.learned)):
            if name and find(known, name) is None:
                yield phrase(
                    "{weapon} uses “{name}”, which is not on the sheet.", weapon=weapon.label, name=name
                )


def _own_rules(sheet: Sheet, _rules: Rules) -> Iterator[Phrase]:
    if sheet.action_points or sheet.coma_steps:
        yield phrase("Modifiers and figures set directly are for the GM to give.")


CREATION: Creation[Sheet, Rules] = Creation(
    budget=_USUAL_BUDGET,
    bounds={
        "stats": Bound(phrase("Characteristics"), 1, 4, ("stats.*", "other_stats.*.value")),
        "skills": Bound(phrase("Skills"), 0, 10, ("skills.*",), 5),
        "talents": Bound(phrase("Other skills"), 0, 20, ("other_skills.*.value",), 5, talent=True),
    },
    own_rules=_own_rules,
)

"""Making a character: starting figures, point costs, random characters, foes by strength, and rest."""

from collections.abc import Iterator
from random import Random
from typing import Any

from desktop_app.core.base.paths import value_at
from desktop_app.core.base.scores import Score, total
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.forms.open_lists import repeated_names
from desktop_app.core.game import Bound, Creation
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.core.sheets.random_sheets import Raise, nudged, spend
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import SKILLS, STATS
from desktop_app.systems.ethorydwen.sheet import Sheet

_USUAL_BUDGET = 240
_RANDOM_CEILING, _RANDOM_STEP = 80, 5
# What a random character carries, and what it favours.
_KITS = (
    ({"weapons": ["sword"], "armour": "mail"}, {"strength", "constitution", "melee", "dodge"}),
    ({"weapons": ["great_axe"], "armour": "leather"}, {"strength", "melee", "athletics"}),
    ({"weapons": ["bow", "dagger"], "armour": "leather"}, {"perception", "agility", "shooting", "dodge"}),
)


def starting(rules: Rules) -> dict[str, Any]:
    return {
        "stats": dict.fromkeys(STATS, rules.starting_stat),
        "skills": dict.fromkeys(SKILLS, rules.starting_skill),
    }


def cost(sheet: Sheet, rules: Rules) -> Score:
    """What is above the starting figures costs points, and what is below gives some back."""
    stats = sum(trait.value - rules.starting_stat for trait in sheet.characteristics.values())
    skills = sum(trait.value - rules.starting_skill for trait in sheet.learned.values())
    return total(
        term_at(rules, "stat_cost", stats, phrase("Characteristics")),
        term_at(rules, "skill_cost", skills, phrase("Skills")),
    )


def random_sheet(name: str, rules: Rules, random: Random) -> Sheet:
    kit, favoured = random.choice(_KITS)
    sheet = parse(Sheet, {"name": name, **starting(rules), **kit})
    raises = (
        Raise(trait.path, _RANDOM_CEILING, _RANDOM_STEP, 5 if key in favoured else 1)
        for key, trait in sheet.traits.items()
    )
    return spend(sheet, raises, lambda new: cost(new, rules).value <= (rules.budget or _USUAL_BUDGET), random)


def scaled(sheet: Sheet, step: int) -> Sheet:
    return nudged(sheet, {trait.path: 10 * step for trait in sheet.traits.values() if trait.value})


def rest(sheet: Sheet, rules: Rules, days: int) -> Sheet:
    return sheet if sheet.dead else nudged(sheet, {"wounds": -days * rules.recovery})


def follow(data: dict[str, Any], path: str, _value: object) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    """Groups follow an added characteristic or skill that is renamed, and lose one that is removed."""
    if not path.startswith("other_"):
        return data, ()
    names = {
        *STATS,
        *SKILLS,
        *(str(entry.get("name")).strip() for entry in (*data["other_stats"], *data["other_skills"])),
    }
    renamed = [value_at(data, path)] if path.endswith(".name") else []
    groups, notices = [], []
    for group in data["groups"]:
        members = [new for old in group["members"] for new in ([old] if old in names else renamed)]
        if len(members) < len(group["members"]):
            lost = tuple(member for member in group["members"] if member not in names)
            notices.append(phrase("The group “{group}” loses {names}.", group=group["name"], names=lost))
        groups.append({**group, "members": members})
    return {**data, "groups": groups}, tuple(notices)


def warnings(sheet: Sheet, _rules: Rules) -> Iterator[Phrase]:
    return repeated_names(sheet, (STATS | SKILLS).values())


CREATION: Creation[Sheet, Rules] = Creation(
    budget=_USUAL_BUDGET,
    bounds={
        "stats": Bound(phrase("Characteristics"), 30, 60, ("stats.*", "other_stats.*.value"), _RANDOM_STEP),
        "skills": Bound(phrase("Skills"), 20, 60, ("skills.*",), _RANDOM_STEP),
        "talents": Bound(
            phrase("Other skills"), 20, 70, ("other_skills.*.value",), _RANDOM_STEP, talent=True
        ),
    },
)

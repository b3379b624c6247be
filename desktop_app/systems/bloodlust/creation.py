"""A sheet's life outside fights: its cost, random and scaled characters, edits and rest."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Score, total
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import Count, parse
from desktop_app.core.game import Bound, Creation
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.core.sheets.random_sheets import Raise, nudged, spend
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import Weapon
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import ATTACKS, DEFENCES, PEOPLES, POWERS
from desktop_app.systems.bloodlust.rules import skills
from desktop_app.systems.bloodlust.rules.care import HOURS_A_DAY
from desktop_app.systems.bloodlust.rules.skills import can_ride, cannot_ride
from desktop_app.systems.bloodlust.sheet import CREATURE_STATS, DEFAULT_PEOPLE, Sheet, usual_stats

USUAL_POINTS = 250  # for a random character, when the GM has set no budget
USUAL_TOP_STAT = 20
ONE_POWER = phrase("A new hero's god-weapon has one power at most.")
# By favourite attack: the weapons, the shield and the armour to pick from.
_KITS: dict[str, tuple[tuple[str, str | None, str], ...]] = {
    "brutal": (
        ("two_handed_axe", None, "studded_leather"),
        ("battle_axe", "shield", "mail"),
        ("mace", "targe", "mail"),
    ),
    "normal": (("bastard_sword", "shield", "mail"), ("lance", None, "studded_leather")),
    "quick": (("long_sword", "main_gauche", "leather"), ("short_sword", None, "leather")),
    "feint": (("long_sword", "targe", "studded_leather"), ("short_sword", "main_gauche", "leather")),
}


def cost(sheet: Sheet, rules: Rules) -> Score:
    usual = CREATURE_STATS if sheet.people == "creature" else rules.people_stats[sheet.people]
    above_usual = sum(value for _, value in sheet.stats) - sum(usual.values())
    points = sum(value for _, value in sheet.skills) + sum(skill.points for skill in sheet.other_skills)
    return total(
        term_at(rules, "stat_cost", above_usual, phrase("Characteristics")),
        term_at(rules, "skill_cost", points, phrase("Skills")),
        term_at(rules, "power_cost", sheet.power_count, phrase("Powers")),
    )


def starting(rules: Rules) -> dict[str, Any]:
    return {"stats": dict(rules.people_stats[DEFAULT_PEOPLE])}


def random_sheet(name: str, rules: Rules, random: Random) -> Sheet:
    budget = rules.budget or USUAL_POINTS
    people = random.choice(list(PEOPLES))
    [attack] = random.choices(ATTACKS, [1 + rules.people_skills[people][each] ** 2 for each in ATTACKS])
    weapon, shield, armour = random.choice(_KITS[attack])
    missile = random.choice(("bow", "sling", "javelin", "crossbow"))
    shoots = random.random() < 0.4
    powers = [power for power in POWERS if attack == "quick" or power == "offensive_combination"]
    data = {
        "name": name,
        "people": people,
        "stats": rules.people_stats[people],
        "weapons": [weapon, missile if shoots else "poniard"],
        "shield": shield,
        "armour": armour,
        "god_weapon": {
            "weapon": weapon,
            "powers": [random.choice(powers)] if 4 * rules.power_cost <= budget else [],
        },
    }
    talents = [*random.sample(list(names.GENERAL_SKILLS), 3), *(["shot"] if shoots else [])]
    raises = [
        Raise(f"skills.{attack}", 45, 5, 10),
        Raise(f"skills.{random.choice([each for each in ATTACKS if each != attack])}", 30, 5, 3),
        Raise(f"skills.{'parry' if shield else random.choice(DEFENCES)}", 40, 5, 6),
        *(Raise(f"skills.{skill}", 40, 5, 3) for skill in talents),
        Raise(f"stats.{names.SKILLS[attack].stat}", 18, weight=3),
        Raise("stats.endurance", 18, weight=2),
        Raise("stats.speed", 18),
    ]
    return spend(parse(Sheet, data), raises, lambda sheet: cost(sheet, rules).value <= budget, random)


def scaled(sheet: Sheet, step: int) -> Sheet:
    shifts = {f"skills.{skill}": 15 * step for skill in names.COMBAT_SKILLS}
    shifts |= {"stats.strength": 2 * step, "stats.endurance": 2 * step, "stats.speed": step}
    return nudged(sheet, {**shifts, "prestige": sheet.prestige // 2 * step})


def states(sheet: Sheet) -> Iterator[Phrase]:
    if sheet.recovery.coma_hours:
        yield phrase("coma, %n hour(s)", "", sheet.recovery.coma_hours)
    if sheet.recovery.days:
        yield phrase("convalescent, %n day(s)", "", sheet.recovery.days)


def rest(sheet: Sheet, rules: Rules, days: int) -> Sheet:
    """Whoever wakes from a coma has a convalescent's health, and all of it once the convalescence ends."""
    if sheet.dead:
        return sheet
    recovery = sheet.recovery
    coma = max(0, recovery.coma_hours - days * HOURS_A_DAY)
    left = max(0, recovery.days - days)
    if coma:
        wounds = sheet.wounds
    elif recovery.coma_hours or (recovery.days and not left):
        wounds = 0
    else:
        wounds = max(0, sheet.wounds - days * rules.healing)
    after = {"coma_hours": coma, "days": left, "comfort": recovery.comfort if left else "none"}
    return parse(Sheet, {**sheet.model_dump(), "wounds": wounds, "recovery": after})


def follow(data: dict[str, Any], path: str, _value: object) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    usual = usual_stats()
    if path == "people" and data["stats"] in usual.values() and str(data["people"]) in usual:
        notice = phrase("The characteristics are now those of this people.")
        return {**data, "stats": usual[data["people"]]}, (notice,)
    if (place := path.removeprefix("weapons.")).isdecimal() and (god := data["god_weapon"]["weapon"]):
        weapons = [one for one in data["weapons"] if isinstance(one, dict)]
        is_lost = not any(god in (one.get("id"), one.get("name")) for one in weapons)
        if is_lost and int(place) < len(weapons):  # It has just been renamed or swapped.
            with suppress(Refusal):  # The check that follows says what is wrong.
                home = parse(Weapon, weapons[int(place)])
                notice = phrase("The god now lives in “{name}”.", name=home.label)
                return {**data, "god_weapon": {**data["god_weapon"], "weapon": home.name}}, (notice,)
    recovery = data["recovery"]
    if path == "recovery.coma_hours" and recovery["coma_hours"] == 0 and recovery["days"] and data["wounds"]:
        return {**data, "wounds": 0}, (phrase("The coma is over, so the wounds are cleared."),)
    with suppress(Refusal):  # The check that follows says what is wrong.
        if (
            path.startswith(("wounds", "recovery"))
            and parse(Count, data["wounds"]) > parse(Sheet, data).wounds
        ):
            return data, (
                phrase("A convalescent is on its feet, so the wounds are cleared. Set a coma's hours first."),
            )
    return data, ()


def warnings(sheet: Sheet, rules: Rules) -> Iterator[Phrase]:
    if sheet.god_weapon.weapon and sheet.god_place is None:
        yield phrase("The god-weapon is not among the weapons, so its powers do nothing.")
    if (animal := sheet.mount.animal) and not can_ride(sheet.people, animal, rules):
        yield cannot_ride(sheet.people, animal)
    if sheet.recovery.coma_hours and sheet.wounds < skills.health(sheet, rules).value:
        yield phrase("A coma is noted, but health is above 0: this character will still fight.")
    if (
        sheet.role == "player"
        and sheet.people != "creature"
        and any(value > USUAL_TOP_STAT for _, value in sheet.stats)
    ):
        yield phrase("A characteristic above 20 is more than human.")


def _own_rules(sheet: Sheet, _rules: Rules) -> Iterator[Phrase]:
    if sheet.people == "creature":
        yield phrase("A new hero belongs to one of the peoples.")
    if sheet.power_count > 1:
        yield ONE_POWER


CREATION: Creation[Sheet, Rules] = Creation(
    budget=USUAL_POINTS,
    bounds={
        "stats": Bound(phrase("Characteristics"), 8, 15, ("stats.*",)),
        "skills": Bound(
            phrase("Points in a combat skill"),
            0,
            30,
            tuple(f"skills.{key}" for key in names.COMBAT_SKILLS),
            5,
        ),
        "talents": Bound(
            phrase("Points in another skill"),
            0,
            50,
            (*(f"skills.{key}" for key in names.GENERAL_SKILLS), "other_skills.*.points"),
            5,
            talent=True,
        ),
    },
    own_rules=_own_rules,
)

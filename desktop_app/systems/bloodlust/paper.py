"""Printed pages: a sheet to fight from, a blank one, and a foe's card."""

from collections.abc import Iterable, Iterator

from desktop_app.core.base.scores import Figure, Origin, total
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.blocks import (
    Blank,
    Block,
    Boxes,
    Cell,
    Grid,
    Lines,
    Panel,
    Paragraph,
    Tiles,
    Track,
    down,
    to_fill,
)
from desktop_app.core.game import Paper
from desktop_app.core.sheets.gear import bare_handed
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import Arm, is_missile
from desktop_app.systems.bloodlust.house_rules import Rules, location_rule
from desktop_app.systems.bloodlust.names import (
    ATTACKS,
    GENERAL_SKILLS,
    LETTERS,
    NOTHING,
    OPTIONS,
    SHIELD_PARRY,
    SKILLS,
    STATS,
    Letter,
)
from desktop_app.systems.bloodlust.primer import primer
from desktop_app.systems.bloodlust.reference import (
    PHASES,
    VERY_HIGH,
    VERY_LOW,
    damage_grid,
    location_grid,
    location_spans,
    option_grid,
    roll_rule,
    stat_test_rule,
)
from desktop_app.systems.bloodlust.rules import damage, skills, totals
from desktop_app.systems.bloodlust.rules.arms import arms_of
from desktop_app.systems.bloodlust.sheet import Sheet

_WEAPON, _WEAPONS, _SKILL = phrase("Weapon"), phrase("Weapons"), phrase("Skill")
_GOD_WEAPON = phrase("God-weapon")
_ATTACK_HEADINGS = (_WEAPON, names.INIT, *(OPTIONS[option] for option in (*ATTACKS, "shot", "parry")))
_TURN = Panel(
    phrase("The turn"), tuple(Paragraph(text, aside=True) for text in (PHASES, VERY_HIGH, VERY_LOW))
)
_CARD_LETTERS = 9
_BLANK_HEALTH = 40
_BLANK_LETTERS = LETTERS[:12]


def _arms(sheet: Sheet, rules: Rules) -> list[Arm]:
    """Twin weapons share a line. A creature has a fist only if it has nothing better."""
    arms = [arm for held, arm in arms_of(sheet, rules).items() if held not in ("shield", "fist")]
    arms = [arm for place, arm in enumerate(arms) if arm not in arms[:place]]
    return [*arms, rules.fist] if sheet.people != "creature" or all(map(is_missile, arms)) else arms


def _attack_cell(sheet: Sheet, arm: Arm, option: str, rules: Rules) -> Cell:
    if option not in totals.attack_options(arm):
        return NOTHING
    chance = totals.chance_with(sheet, arm, option, rules)
    letter = damage.letter_of(totals.rank_with(sheet, arm, option, rules))
    return chance._replace(text=phrase("{chance} {letter}", chance=chance.text, letter=letter))


def _attack_row(sheet: Sheet, arm: Arm, rules: Rules) -> tuple[Cell, ...]:
    return (
        arm.label,
        totals.initiative_with(sheet, arm),
        *(_attack_cell(sheet, arm, option, rules) for option in (*ATTACKS, "shot")),
        NOTHING if is_missile(arm) else totals.chance_with(sheet, arm, "parry", rules),
    )


def _letters(sheet: Sheet, arms: list[Arm], rules: Rules, *, far: bool = False) -> list[Letter]:
    """Every letter that these weapons can strike with, criticals included, and long shots if `far`."""
    ranks = {
        totals.rank_with(sheet, arm, option, rules, critical=critical).value
        for arm in arms
        for option in totals.attack_options(arm)
        for critical in (False, True)
    }
    if far:
        shots = [totals.rank_with(sheet, arm, "shot", rules).value for arm in arms if is_missile(arm)]
        ranks |= {max(1, rank + shift) for rank in shots for shift in rules.range_letters.values()}
    return list(LETTERS[min(ranks) - 1 : max(ranks)])


def _health(sheet: Sheet, rules: Rules) -> Track:
    full = skills.health(sheet, rules).value
    return Track(phrase("Health {full}", full=full), full, min(sheet.wounds, full))


def _cover(sheet: Sheet, rules: Rules) -> Label:
    if not rules.located_armour:
        return str(damage.protection(sheet, "torso", rules).amount)
    zones = {names.ZONE_OF[place]: damage.protection(sheet, place, rules).amount for place in names.PLACES}
    parts = (phrase("{name} {value}", name=names.ZONES[zone], value=value) for zone, value in zones.items())
    return phrase("{options}", options=tuple(parts))


def _defences(sheet: Sheet, rules: Rules) -> list[Figure]:
    figures = [totals.chance_with(sheet, rules.fist, "dodge", rules)]
    if sheet.shield:
        figures.append(totals.extra_parry(sheet, sheet.shield, rules))
    return figures


def _powers(sheet: Sheet) -> Iterator[Paragraph]:
    god = sheet.god_weapon
    for power in dict.fromkeys(god.powers):
        yield Paragraph(names.POWER_HINTS[power], names.POWERS[power])
    if god.other_powers:
        yield Paragraph(god.other_powers)


def _person(sheet: Sheet, rules: Rules) -> Iterator[Block]:
    """Whatever the character has of a god-weapon, a mount, scars and a convalescence."""
    if worn := tuple(item.label for item in (sheet.armour, sheet.helmet) if item):
        text = phrase("{worn}. Protection: {cover}.", worn=worn, cover=_cover(sheet, rules))
        yield Paragraph(text, names.ARMOUR)
    if (place := sheet.god_place) is not None:
        name: Label = sheet.weapons[place].label
        if sheet.god_weapon.name:
            name = phrase("{name} ({detail})", name=sheet.god_weapon.name, detail=name)
        yield Paragraph(name, _GOD_WEAPON)
        yield from _powers(sheet)
    if sheet.mount.animal:
        yield Paragraph(names.ANIMALS[sheet.mount.animal], phrase("Mount"))
    for scar in sheet.scars:
        yield Paragraph(scar.effect, phrase("Scar: {place}", place=names.PLACES[scar.location]))
    yield Paragraph(phrase("A day of rest gives back {health} health.", health=rules.healing), aside=True)
    if sheet.recovery.days:
        yield Paragraph(phrase("%n day(s)", "", sheet.recovery.days), phrase("Convalescence"))


def _in_pairs(headings: tuple[Label, Label], lines: list[tuple[Cell, Cell]], blank_rows: int = 0) -> Grid:
    half = (len(lines) + 1) // 2
    right = [*lines[half:], ("", "")]
    rows = tuple((*left, *right[place]) for place, left in enumerate(lines[:half]))
    return Grid((*headings, *headings), rows, blank_rows=blank_rows)


def _rule_panels(rules: Rules, letters: list[Letter]) -> tuple[Panel, ...]:
    against = phrase("+20% against a shooter, or a fighter who chose another opponent.")
    reading = phrase("A critical moves the letter by {letters}.", letters=signed(rules.critical_letters))
    where: Block = location_grid(rules)
    if rules.location != "d10":
        spans = location_spans(rules).items()
        parts = (phrase("{name} {value}", name=names.PLACES[place], value=span) for place, span in spans)
        where = Paragraph(phrase("{options}", options=tuple(parts)), origin=Origin.SECONDARY)
    return (
        Panel(names.OPTION_TABLE, (option_grid(rules), Paragraph(against, aside=True))),
        Panel(names.DAMAGE, (damage_grid(rules, letters), Paragraph(reading, aside=True))),
        Panel(names.LOCATION, (where, Paragraph(location_rule(rules).text, aside=True))),
    )


def _reminders(rules: Rules) -> tuple[Paragraph, ...]:
    text = phrase(
        "Each attack shows its chance and its damage letter. Initiative: brutal −5, quick +5, each further "
        "attack −5. Two weapons: −25% and −50%."
    )
    return Paragraph(text, aside=True), roll_rule(rules)._replace(aside=True, origin=Origin.SOURCE)


def _ranges(rules: Rules) -> Paragraph:
    parts = []
    for key, label in names.RANGES.items():
        chance, letters = names.signed_percent(rules.ranges[key]), rules.range_letters[key]
        if letters:
            shift = phrase("letter {shift}", shift=signed(letters))
            chance = phrase("{name} ({detail})", name=chance, detail=shift)
        parts.append(phrase("{name} {value}", name=label, value=chance))
    return Paragraph(phrase("{options}", options=tuple(parts)), origin=Origin.SECONDARY, aside=True)


def sheet_panels(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    stats = [
        Figure(label, total(*skills.stat_terms(sheet, stat, rules)), text=str(getattr(sheet.stats, stat)))
        for stat, label in STATS.items()
    ]
    tiles = Tiles((*stats, *_defences(sheet, rules), Figure(names.PRESTIGE, skills.prestige(sheet))))
    arms = [arm for arm in (*_arms(sheet, rules), sheet.shield) if arm]
    rows = tuple(_attack_row(sheet, arm, rules) for arm in arms)
    ranges = [_ranges(rules)] if any(map(is_missile, arms)) else []
    lines: list[tuple[Cell, Cell]] = [
        (skill.label, as_percent(skills.skill_chance(sheet, key, rules).value))
        for key, skill in GENERAL_SKILLS.items()
    ]
    lines += [
        (skill.name, as_percent(total(*skills.other_skill_terms(sheet, skill, rules)).value))
        for skill in sheet.other_skills
    ]
    tested = stat_test_rule(rules)
    return (
        Panel(names.KINS[sheet.people], (tiles, _health(sheet, rules)), wide=True),
        Panel(_WEAPONS, (Grid(_ATTACK_HEADINGS, rows, blank_rows=1), *ranges, *_reminders(rules)), wide=True),
        Panel(phrase("Skills"), (_in_pairs((_SKILL, names.CHANCE), lines, 1), Paragraph(tested, aside=True))),
        Panel(phrase("Gear and scars"), (*_person(sheet, rules), Lines(2))),
        _TURN,
        *_rule_panels(rules, _letters(sheet, arms, rules, far=True)),
    )


def _blank_skills() -> tuple[Grid, Grid]:
    """A sheet keeps the points, and the chance follows from them."""
    labels, points = [(key, skill.label) for key, skill in SKILLS.items()], phrase("Points", "budget")
    halves = dict(labels[: len(labels) // 2]), dict(labels[len(labels) // 2 :])
    rows = tuple(
        (left, "", "", right, "", "") for left, right in zip(*(half.values() for half in halves), strict=True)
    )
    blanks = (
        *down("skills", halves[0], 1),
        *down("skills", halves[1], 4),
    )
    other, parts = phrase("Other skill"), ("name", "stat", "points")
    added = tuple(Blank(f"other_skills.*.{part}", other, column=place) for place, part in enumerate(parts))
    return (
        Grid((_SKILL, points, "%") * 2, rows, blanks=blanks),
        Grid((other, phrase("Characteristic"), points, "%"), (), blank_rows=2, blanks=added),
    )


def blank_panels(rules: Rules) -> tuple[Panel, ...]:
    headings = (*STATS.values(), names.ARMOUR, names.PRESTIGE)
    boxes = (
        *down("stats", STATS),
        Blank("armour", names.ARMOUR, len(STATS)),
        Blank("prestige", names.PRESTIGE, len(STATS) + 1),
    )
    attacks = Grid((*_ATTACK_HEADINGS, SHIELD_PARRY), (), blank_rows=3, blanks=(Blank("weapons.*", _WEAPON),))
    person = to_fill(
        Blank("people", names.PEOPLE),
        Blank("mount.animal", phrase("Mount")),
        Blank("shield", phrase("Shield")),
        Blank("helmet", phrase("Helmet")),
        Blank("god_weapon.weapon", _GOD_WEAPON, names="weapons"),
        Blank("god_weapon.name", phrase("Its name")),
        Blank("god_weapon.powers", phrase("Its power")),
    )
    return (
        Panel(
            phrase("Characteristics"),
            (Boxes(headings, boxes), Track(names.HEALTH, _BLANK_HEALTH)),
            wide=True,
        ),
        Panel(_WEAPONS, (attacks, *_reminders(rules)), wide=True),
        Panel(phrase("Skills"), _blank_skills()),
        Panel(phrase("People, god-weapon, mount and scars"), (person,)),
        _TURN,
        *_rule_panels(rules, list(_BLANK_LETTERS)),
    )


def _melee_grid(sheet: Sheet, arms: Iterable[Arm], rules: Rules) -> Grid:
    rows = tuple((*row[:-2], row[-1]) for row in (_attack_row(sheet, arm, rules) for arm in arms))
    return Grid((*_ATTACK_HEADINGS[:-2], _ATTACK_HEADINGS[-1]), rows)


def _brawl(sheet: Sheet, rules: Rules) -> Grid:
    return _melee_grid(bare_handed(sheet), [rules.fist], rules)


def card_panels(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    arms = _arms(sheet, rules)
    if len(_letters(sheet, arms, rules)) > _CARD_LETTERS:  # No room for the rows that a fist needs.
        arms = [arm for arm in arms if arm != rules.fist] or arms
    melee = [arm for arm in arms if not is_missile(arm)]
    blocks: list[Block] = [_health(sheet, rules), _melee_grid(sheet, melee, rules)]
    figures: list[tuple[Label, Cell]] = [(figure.label, figure) for figure in _defences(sheet, rules)]
    figures += [(arm.label, _attack_cell(sheet, arm, "shot", rules)) for arm in arms if is_missile(arm)]
    figures += [(STATS["speed"], sheet.stats.speed), (names.ARMOUR, _cover(sheet, rules))]
    parts = tuple(phrase("{name} {value}", name=label, value=value) for label, value in figures)
    blocks.append(Paragraph(phrase("{options}", options=parts)))
    if sheet.god_place is not None:
        blocks += _powers(sheet)
    return (Panel("", (*blocks, damage_grid(rules, _letters(sheet, arms, rules)))),)


PAPER = Paper(sheet=sheet_panels, blank=blank_panels, card=card_panels, brawl=_brawl, primer=primer)

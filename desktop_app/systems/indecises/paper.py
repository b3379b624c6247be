"""Printed sheets and foe cards."""

from desktop_app.core.base.scores import Figure, Origin, Tone
from desktop_app.core.base.text import Label, labelled, phrase, signed
from desktop_app.core.forms.blocks import (
    Blank,
    Block,
    Boxes,
    Cell,
    Grid,
    Lines,
    Panel,
    Paragraph,
    PipLine,
    Pips,
    Tiles,
    Track,
    down,
)
from desktop_app.core.forms.open_lists import trait_blanks
from desktop_app.core.game import Paper
from desktop_app.systems.indecises.gear import USES_A_DAY, Weapon
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import POWERS, SKILLS, STATS
from desktop_app.systems.indecises.primer import primer
from desktop_app.systems.indecises.reference import (
    GRADE_NAMES,
    TEST_RULE,
    difficulty_grid,
    location_rule,
    rest_rule,
    turn_rule,
)
from desktop_app.systems.indecises.rules import (
    LEGEND,
    LEVELS_NOTE,
    TOP_LEVEL,
    levels_grid,
    matrix_grid,
    thresholds,
)
from desktop_app.systems.indecises.sheet import (
    Sheet,
    action_points,
    arsenal,
    attack_bonus,
    attack_level,
    coma_steps,
    defence_level,
    initiative,
)
from desktop_app.systems.indecises.sheet_form import WEAPON_HEADINGS, weapon_cells

_SKILL_HEADINGS = (phrase("Skill"), phrase("Bonus"))
_GRADE_HEADINGS: tuple[Label, ...] = (phrase("Roll \\ grade"), "d100", *"2345")
_WEAPON_HEADINGS = (phrase("Weapon"), *WEAPON_HEADINGS)


def _tiles(sheet: Sheet, rules: Rules) -> Tiles:
    return Tiles(
        (
            Figure(
                phrase("Initiative"), initiative(sheet, 0), Tone.INIT, text=f"d10 + {sheet.stats.deftness}"
            ),
            Figure(phrase("Actions"), action_points(sheet, rules)),
            Figure(phrase("Defence level"), defence_level(sheet), Tone.DEF),
        )
    )


def _wounds(sheet: Sheet, rules: Rules) -> Track:
    full, penalty = coma_steps(sheet, rules), signed(rules.wound_modifier)
    label = phrase("Wound steps ({modifier} for each past {free})", modifier=penalty, free=rules.free_steps)
    return Track(label, full, min(sheet.wounds, full), group=max(1, rules.free_steps))


def _powers(sheet: Sheet) -> tuple[Track, ...]:
    return tuple(
        Track(
            labelled(weapon.label, POWERS[weapon.power]),
            USES_A_DAY,
            USES_A_DAY - sheet.uses_left(weapon),
        )
        for weapon in sheet.weapons
        if weapon.power != "none"
    )


def _how_to_play(rules: Rules) -> tuple[Panel, ...]:
    situations = phrase(
        "Surprise: +10 and L+2, defender −10. On the ground: −10, attackers L+2. Aimed shot: one more "
        "point, +20 and L+4. Knocking out: Vitality at −10 resists."
    )
    combat = (
        matrix_grid(),
        Paragraph(LEGEND, aside=True),
        Paragraph(situations, aside=True),
        Paragraph(turn_rule(rules), origin=Origin.HOUSE, aside=True),
        Paragraph(location_rule(rules), origin=Origin.HOUSE, aside=True),
    )
    return (
        Panel(phrase("Grades"), (levels_grid(rules), Paragraph(LEVELS_NOTE, aside=True))),
        Panel(phrase("Tests"), (Paragraph(TEST_RULE, aside=True), GRADE_NAMES, difficulty_grid(rules))),
        Panel(phrase("Attack and defence"), combat, wide=True),
    )


def _sheet(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    levels = tuple(PipLine(trait.label, trait.value, TOP_LEVEL) for trait in sheet.characteristics.values())
    skills = tuple((trait.label, signed(trait.value)) for trait in sheet.learned.values())
    weapons = tuple((weapon.label, *weapon_cells(sheet, weapon)) for weapon in arsenal(sheet, rules))
    combat: tuple[Block, ...] = (
        _tiles(sheet, rules),
        Grid(_WEAPON_HEADINGS, weapons),
        *_powers(sheet),
        _wounds(sheet, rules),
        Paragraph(rest_rule(rules), aside=True),
    )
    return (
        Panel(phrase("Characteristics"), (Pips(levels), Grid(_SKILL_HEADINGS, skills, blank_rows=1))),
        Panel(phrase("Combat"), combat),
        *_how_to_play(rules),
    )


def _blank(rules: Rules) -> tuple[Panel, ...]:
    levels = Pips(tuple(PipLine(label, 0, TOP_LEVEL) for label in STATS.values()), down("stats", STATS))
    added = Lines(1, (Blank("other_stats.*", phrase("Other characteristic")),))
    skills = Grid(
        _SKILL_HEADINGS,
        tuple((label, "") for label in SKILLS.values()),
        blank_rows=2,
        blanks=trait_blanks("skills", SKILLS),
    )
    combat: tuple[Block, ...] = (
        Boxes((phrase("Initiative"), phrase("Actions"), phrase("Defence level"))),
        Grid(_WEAPON_HEADINGS, (), blank_rows=3, blanks=(Blank("weapons.*", phrase("Weapon")),)),
        Track(phrase("Powers used today"), USES_A_DAY),
        _wounds(Sheet(name="?"), rules),
    )
    return (
        Panel(phrase("Characteristics"), (levels, added, skills)),
        Panel(phrase("Combat"), combat),
        *_how_to_play(rules),
    )


def _attack_row(sheet: Sheet, rules: Rules, weapon: Weapon) -> tuple[Cell, ...]:
    return (
        phrase("{weapon} (heavy)", weapon=weapon.label) if weapon.heavy else weapon.label,
        Figure(phrase("Bonus"), attack_bonus(sheet, weapon), Tone.ATT, signed=True),
        *thresholds(rules, attack_level(sheet, weapon).value)[1:],
    )


def _brawl(sheet: Sheet, rules: Rules) -> Grid:
    return Grid(_GRADE_HEADINGS, (_attack_row(sheet, rules, rules.hands),))


def _card(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    """Each test with its own row of the table, so that the GM needs only the matrix."""
    rows = [_attack_row(sheet, rules, weapon) for weapon in arsenal(sheet, rules)]
    rows.append((phrase("Defence"), "0", *thresholds(rules, defence_level(sheet).value)[1:]))
    rows.append((STATS["vitality"], "0", *thresholds(rules, sheet.stats.vitality)[1:]))
    tests = Grid(_GRADE_HEADINGS, tuple(rows))
    return (Panel("", (_tiles(sheet, rules), tests, *_powers(sheet), _wounds(sheet, rules))),)


PAPER = Paper(sheet=_sheet, blank=_blank, card=_card, brawl=_brawl, primer=primer)

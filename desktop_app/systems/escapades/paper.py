"""Printed sheets and foe cards."""

from desktop_app.core.base.scores import Figure, Origin, Tone
from desktop_app.core.base.text import Label, phrase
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
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.house_rules import Rules, pool_dice
from desktop_app.systems.escapades.names import NAMES, STATS
from desktop_app.systems.escapades.primer import SUMS, pool_rule, primer
from desktop_app.systems.escapades.reference import (
    DAMAGE_RULE,
    SPELL_RULE,
    TEST_RULE,
    UNDEFENDED_RULE,
    chances_grid,
    rest_rule,
)
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Sheet, arsenal, capacities
from desktop_app.systems.escapades.sheet_form import BASE_NOTE, attack_cells, figure

_FIGURES = ("initiative", "combat", "defence", "magic", "health", "mana")
_CAPACITY_HEADINGS = ("", phrase("Value"), phrase("Test"), phrase("Tally"))
_SKILL_HEADINGS = (phrase("Skill"), phrase("Test"), phrase("Tally"))
_ATTACK_HEADINGS = (phrase("Attack"), phrase("Base"), phrase("Damage"), phrase("Against"), phrase("Mana"))


def _against(means: Weapon | Spell) -> Label:
    if isinstance(means, Spell):
        return NAMES["magic"] if means.offensive else "—"
    return NAMES["dexterity" if means.missile else "defence"]


def _attacks(sheet: Sheet, rules: Rules, blank_rows: int) -> Grid:
    attacks: tuple[Weapon | Spell, ...] = (*arsenal(sheet, rules), *sheet.spells)
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (
            means.label,
            *attack_cells(sheet, means),
            _against(means),
            means.cost if isinstance(means, Spell) else "—",
        )
        for means in attacks
    )
    width = len(_ATTACK_HEADINGS) - (not sheet.spells)
    return Grid(_ATTACK_HEADINGS[:width], tuple(row[:width] for row in rows), blank_rows=blank_rows)


def _brawl(sheet: Sheet, rules: Rules) -> Grid:
    bare = bare_handed(sheet)
    headings = (*_ATTACK_HEADINGS[:3], NAMES["defence"], phrase("Protection"))
    row = rules.hands.label, *attack_cells(bare, rules.hands), figure(bare, "defence"), bare.protection.value
    return Grid(headings, (row,))


def _tracks(sheet: Sheet) -> tuple[Track, ...]:
    lost = {"health": sheet.wounds, **({"mana": sheet.mana_spent} if sheet.is_magician else {})}
    full = {key: sheet.scores[key].value for key in lost}
    return tuple(
        Track(phrase("{name} {score}", name=NAMES[key], score=full[key]), full[key], min(amount, full[key]))
        for key, amount in lost.items()
    )


def _protection(sheet: Sheet) -> Paragraph:
    worn = tuple(item.label for item in (sheet.armour, sheet.shield) if item)
    if not worn:
        return Paragraph(phrase("No armour or shield."))
    text = phrase("{worn}: −{amount} to an attacker's number.", worn=worn, amount=sheet.protection.value)
    return Paragraph(text, origin=Origin.HOUSE)


def _how_to_play(rules: Rules, *more: Block) -> Panel:
    return Panel(
        phrase("At the table"),
        (
            Paragraph(TEST_RULE, phrase("Tests")),
            Paragraph(DAMAGE_RULE, phrase("Damage")),
            Paragraph(UNDEFENDED_RULE, phrase("Undefended targets"), Origin.RULING),
            *more,
            Paragraph(rest_rule(rules), phrase("Rest"), Origin.HOUSE),
            chances_grid(),
        ),
        wide=True,
    )


def _sheet(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    values = tuple(
        (
            NAMES[key],
            score.value,
            as_percent(score.value * PERCENT_PER_POINT),
            getattr(sheet.tallies, key) or "",
        )
        for key, score in capacities(sheet, rules).items()
    )
    skills = tuple(
        (skill.name, as_percent(sheet.percent_of(skill)), skill.tally or "") for skill in sheet.skills
    )
    spells = (Paragraph(SPELL_RULE, phrase("Spells"), Origin.RULING),) if sheet.spells else ()
    who = " · ".join(filter(None, (sheet.people, sheet.profession)))
    return (
        Panel(who, (Tiles(tuple(figure(sheet, key) for key in _FIGURES)),), wide=True),
        Panel(phrase("Capacities"), (Grid(_CAPACITY_HEADINGS, values),)),
        Panel(phrase("Skills"), (Grid(_SKILL_HEADINGS, skills, blank_rows=3),)),
        Panel(
            phrase("Attacks"),
            (_attacks(sheet, rules, 1), Paragraph(BASE_NOTE, aside=True), _protection(sheet)),
        ),
        Panel(phrase("State"), _tracks(sheet)),
        _how_to_play(rules, *spells),
    )


def _blank(rules: Rules) -> tuple[Panel, ...]:
    values = tuple((NAMES[key], "", "", "") for key in capacities(Sheet(name="?"), rules))
    dice, base = pool_dice(rules, rules.pool)
    most = 6 * dice + base  # Health and Mana each equal the pool.
    skill = Blank("skills.*.name", phrase("Skill")), Blank("skills.*.percent", phrase("Skill"), column=1)
    attacks = (
        Grid(
            (phrase("Weapon"), *_ATTACK_HEADINGS[1:-1]),
            (),
            blank_rows=2,
            blanks=(Blank("weapons.*", phrase("Weapon")),),
        ),
        Grid(
            (phrase("Spell"), *_ATTACK_HEADINGS[1:]),
            (),
            blank_rows=3,
            blanks=(Blank("spells.*", phrase("Spell")),),
        ),
        Paragraph(BASE_NOTE, aside=True),
        to_fill(Blank("armour", phrase("Armour")), Blank("shield", phrase("Shield"))),
    )
    return (
        Panel(phrase("People"), (Lines(1, (Blank("people", phrase("People")),)),)),
        Panel(phrase("Class"), (Lines(1, (Blank("profession", phrase("Class")),)),)),
        Panel("", (Boxes(tuple(NAMES[key] for key in _FIGURES)),), wide=True),
        Panel(
            phrase("Capacities"),
            (
                Grid(_CAPACITY_HEADINGS, values, blanks=down("stats", STATS, 1)),
                pool_rule(rules)._replace(aside=True),
                Paragraph(SUMS, aside=True),
            ),
        ),
        Panel(phrase("Skills"), (Grid(_SKILL_HEADINGS, (), blank_rows=6, blanks=skill),)),
        Panel(phrase("Attacks"), attacks),
        Panel(phrase("State"), (Track(NAMES["health"], most), Track(NAMES["mana"], most)), wide=True),
        _how_to_play(rules),
    )


def _card(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    dodge = Figure(STATS["dexterity"], sheet.scores["dexterity"], Tone.DEF)
    skill = figure(sheet, "magic" if sheet.is_magician else "combat")
    tiles = Tiles((figure(sheet, "initiative"), skill, figure(sheet, "defence"), dodge))
    return (Panel("", (tiles, _attacks(sheet, rules, 0), _protection(sheet), *_tracks(sheet))),)


PAPER = Paper(sheet=_sheet, blank=_blank, card=_card, brawl=_brawl, primer=primer)

"""Printed sheets and foe cards."""

from collections.abc import Mapping

from desktop_app.core.base.scores import Figure, Origin, Tone, divide_up
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.forms.blocks import Blank, Boxes, Cell, Grid, Panel, Paragraph, Tiles, Track
from desktop_app.core.forms.open_lists import Trait, trait_blanks
from desktop_app.core.game import Paper
from desktop_app.systems.ethorydwen.house_rules import GROUP_NAMES, Rules
from desktop_app.systems.ethorydwen.names import RANKS, SKILLS, STATS
from desktop_app.systems.ethorydwen.primer import primer
from desktop_app.systems.ethorydwen.reference import (
    ATTACK_RULE,
    OPPOSED_RULE,
    TEST_RULE,
    difficulty_grid,
    health_rule,
    members_of,
    opposed_grid,
    ranks_grid,
    rest_rule,
    results_grid,
)
from desktop_app.systems.ethorydwen.rules import rank
from desktop_app.systems.ethorydwen.sheet import Sheet, arsenal, health
from desktop_app.systems.ethorydwen.sheet_form import DAMAGE_NOTE, group_figure, weapon_cells

_TRAIT_HEADINGS = ("", "%", phrase("Rank"))
_GROUP_HEADINGS = (phrase("Group"), phrase("Made of"), phrase("Mean"), phrase("Tenth"))
_WEAPON_HEADINGS = (phrase("Weapon"), phrase("Attack"), phrase("Tenth"), phrase("Damage"))
_ROOM = 1  # blank rows under an open list


def _traits(traits: Mapping[str, Trait]) -> Grid:
    rows = tuple((trait.label, trait.value, RANKS[rank(trait.value)]) for trait in traits.values())
    return Grid(_TRAIT_HEADINGS, rows, blank_rows=_ROOM)


def _tenth(figure: Figure) -> int:
    return divide_up(figure.score.value, 10)


def _groups(sheet: Sheet, rules: Rules) -> Grid:
    defence = group_figure(sheet, rules, "defence")
    rows: list[tuple[Cell, ...]] = [(defence.label, members_of(rules, "defence"), defence, _tenth(defence))]
    for group in sheet.groups:
        members = phrase("{list}", list=tuple(sheet.traits[member].label for member in group.members))
        mean = Figure(group.name, sheet.mean_of(group.members))
        rows.append((group.name, members, mean, _tenth(mean)))
    return Grid(_GROUP_HEADINGS, tuple(rows), blank_rows=1)


def _weapons(sheet: Sheet, rules: Rules, blank_rows: int) -> Grid:
    rows = []
    for weapon in arsenal(sheet, rules):
        attack, damage = weapon_cells(sheet, rules, weapon)
        rows.append((weapon.label, attack, _tenth(attack), damage))
    return Grid(_WEAPON_HEADINGS, tuple(rows), blank_rows=blank_rows)


def _brawl(sheet: Sheet, rules: Rules) -> Grid:
    return Grid(_WEAPON_HEADINGS, _weapons(sheet, rules, 0).rows[-1:])


def _state(sheet: Sheet, rules: Rules) -> tuple[Paragraph | Track, ...]:
    full, armour = health(sheet, rules).value, sheet.armour
    worn = (
        phrase("{armour}: {amount} less damage.", armour=armour.label, amount=armour.protection)
        if armour
        else phrase("No armour.")
    )
    label = phrase("{name} {score}", name=phrase("Health"), score=full)
    return Paragraph(worn, origin=Origin.HOUSE), Track(label, full, min(sheet.wounds, full))


def _how_to_play(rules: Rules) -> tuple[Panel, ...]:
    opposed = (Paragraph(ATTACK_RULE, origin=Origin.HOUSE), Paragraph(OPPOSED_RULE, aside=True))
    return (
        Panel(phrase("Tests"), (Paragraph(TEST_RULE), results_grid(rules))),
        Panel("", (difficulty_grid(),)),
        Panel(phrase("Opposed rolls"), (*opposed, opposed_grid(rules)), wide=True),
    )


def _sheet(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    tiles = (
        *(group_figure(sheet, rules, key) for key in GROUP_NAMES),
        Figure(phrase("Health"), health(sheet, rules)),
    )
    note = Paragraph(DAMAGE_NOTE, origin=Origin.HOUSE, aside=True)
    weapons = (
        _weapons(sheet, rules, 1),
        note,
        *_state(sheet, rules),
        Paragraph(rest_rule(rules), aside=True),
    )
    return (
        Panel("", (Tiles(tiles),), wide=True),
        Panel(phrase("Characteristics"), (_traits(sheet.characteristics),)),
        Panel(phrase("Skills"), (_traits(sheet.learned),)),
        Panel(phrase("Groups"), (_groups(sheet, rules),)),
        Panel(phrase("Combat"), weapons),
        *_how_to_play(rules),
    )


def _blank(rules: Rules) -> tuple[Panel, ...]:
    def to_fill(key: str, labels: Mapping[str, Label], room: int) -> Grid:
        rows = tuple((label, "", "") for label in labels.values())
        return Grid(_TRAIT_HEADINGS, rows, blank_rows=room, blanks=trait_blanks(key, labels))

    groups = tuple((label, members_of(rules, key), "", "") for key, label in GROUP_NAMES.items())
    most = rules.base_health + 100 // rules.constitution_per_health
    combat = (
        Grid(_WEAPON_HEADINGS, (), blank_rows=2, blanks=(Blank("weapons.*", phrase("Weapon")),)),
        Boxes((phrase("Armour"), phrase("Health")), (Blank("armour", phrase("Armour"), 0),)),
        Paragraph(health_rule(rules), origin=Origin.HOUSE, aside=True),
        Track(phrase("Health"), most),
    )
    return (
        Panel(phrase("Characteristics"), (to_fill("stats", STATS, _ROOM),)),
        Panel(phrase("Skills"), (to_fill("skills", SKILLS, 4), ranks_grid())),
        Panel(phrase("Groups"), (Grid(_GROUP_HEADINGS, groups, blank_rows=1),)),
        Panel(phrase("Combat"), combat),
        *_how_to_play(rules),
    )


def _card(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    defence = group_figure(sheet, rules, "defence")
    tenth = Figure(phrase("Tenth"), defence.score, Tone.DEF, text=str(_tenth(defence)))
    values = tuple(
        phrase("{name} {score}", name=trait.label, score=trait.value) for trait in sheet.traits.values()
    )
    tiles = Tiles((group_figure(sheet, rules, "initiative"), defence, tenth))
    blocks = (
        tiles,
        _weapons(sheet, rules, 0),
        Paragraph(phrase("{list}", list=values), aside=True),
        *_state(sheet, rules),
    )
    return (Panel("", blocks),)


PAPER = Paper(sheet=_sheet, blank=_blank, card=_card, brawl=_brawl, primer=primer)

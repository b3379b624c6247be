"""The printed sheet, the blank one and the foe's card."""

from collections.abc import Iterator

from desktop_app.core.blocks import (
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
)
from desktop_app.core.game import Paper
from desktop_app.core.scores import Figure, Term, total
from desktop_app.core.text import Label, phrase, signed
from desktop_app.systems.three_d10.gear import TRAITS, Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.reference import rerolls
from desktop_app.systems.three_d10.sheet import (
    SKILL_NAMES,
    STAT_NAMES,
    TOP_SKILL,
    TOP_SPECIAL,
    Sheet,
    rank_with,
)
from desktop_app.systems.three_d10.sheet_form import damage_taken
from desktop_app.systems.three_d10.specials import SPECIALS, parts_of
from desktop_app.systems.three_d10.state import UNARMED
from desktop_app.systems.three_d10.totals import totals_with

_TOTALS = (phrase("INIT"), phrase("ATT"), phrase("Parry"), phrase("Dodge"), phrase("Damage"))
_WEAPON_HEADINGS = (phrase("Weapon"), *_TOTALS, phrase("Reach"), phrase("Traits"))
_SPECIAL_HEADINGS = (phrase("Special"), phrase("INIT"), phrase("ATT"), phrase("DEF"), phrase("Damage"))
_NEEDS = {
    "lightning_attack": phrase("reach 2 or less, no spear"),
    "backstab": phrase("from behind"),
    "blind_fighting": phrase("at most the darkness"),
    "multiple_attack": phrase("−1 ATT a target beyond two"),
    "hold_at_bay": phrase("a spear"),
    "riposte": phrase("parrying"),
    "shield_bash": phrase("parrying, shield; stuns, margin only"),
    "behind_shield": phrase("parrying, shield"),
    "feint": phrase("dodging"),
    "leap": phrase("dodging; moves"),
}
_RESULTS = {
    "disarm": phrase("disarmed"),
    "push_back": phrase("pushed back"),
    "blind": phrase("blinded (loose ground)"),
    "trip": phrase("prone, −3"),
    "bind": phrase("weapon bound"),
    "mutilate": phrase("2 wound levels, −1"),
    "behead": phrase("dead"),
    "under_armour": phrase("armour absorbs 2 less"),
}
_HOW_TO_FIGHT = phrase(
    "Order INIT, ATT and DEF, then roll. Add each die to its total. A blow hits if ATT is above DEF, "
    "and deals the margin plus its damage."
)
_NO_CHANGE = "·"


def _in_hand(sheet: Sheet, rules: Rules) -> Weapon:
    return sheet.weapons[0] if sheet.weapons else rules.unarmed


def _weapon_row(sheet: Sheet, rules: Rules, position: int) -> tuple[Cell, ...]:
    weapon = rules.unarmed if position == UNARMED else sheet.weapons[position]
    traits = [TRAITS[trait][0] for trait in weapon.traits] + ([phrase("shot")] if weapon.shoots else [])
    remarks = phrase("{items}", items=tuple(traits)) if traits else " "
    return weapon.label, *totals_with(sheet, rules, position), weapon.reach, remarks


def _track(sheet: Sheet, rules: Rules) -> Track:
    health = sheet.stats.health
    return Track(phrase("Health {health}", health=health), health, sheet.wounds, rules.wound_level(health))


def _stats(sheet: Sheet) -> Tiles:
    return Tiles(
        tuple(
            Figure(label, total(Term(label, getattr(sheet.stats, key)))) for key, label in STAT_NAMES.items()
        )
    )


def _dice(rules: Rules) -> Panel:
    boxes = Boxes((phrase("Highest die"), phrase("Middle die"), phrase("Lowest die")))
    return Panel(phrase("Dice"), (boxes, Paragraph(_HOW_TO_FIGHT, aside=True), *rerolls(rules, aside=True)))


def _own_specials(sheet: Sheet, rules: Rules) -> Iterator[tuple[Cell, ...]]:
    weapon = _in_hand(sheet, rules)
    for key, special in SPECIALS.items():
        if special.move or not getattr(sheet.specials, key) or (key == "hold_at_bay" and not rules.spears):
            continue
        rank = rank_with(sheet, key, weapon) or getattr(sheet.specials, key)
        spear = rules.is_spear(weapon)
        parts = parts_of(key, rank, darkness=TOP_SPECIAL, spear=spear, targets=2, bonus_adds_to_att=False)
        label = phrase("{special} {rank}", special=special.label, rank=rank)
        yield label, *(signed(part) if part else _NO_CHANGE for part in parts[:4]), _NEEDS.get(key, " ")


def _moves(sheet: Sheet, rules: Rules, *, trained_only: bool = False) -> Iterator[tuple[Cell, ...]]:
    weapon, att = _in_hand(sheet, rules), totals_with(sheet, rules).att
    for key, special in SPECIALS.items():
        rank = rank_with(sheet, key, weapon)
        if special.move and (rank or not trained_only):
            parts = parts_of(
                key, rank, darkness=0, spear=False, targets=1, bonus_adds_to_att=rules.move_bonus_to_att
            )
            label = phrase("{special} {rank}", special=special.label, rank=rank) if rank else special.label
            moved = att._replace(score=att.score.plus(Term(special.label, parts.att)))
            yield label, moved, max(1, special.move.threshold - parts.test), _RESULTS[key]


def _moves_grid(rows: tuple[tuple[Cell, ...], ...]) -> Grid:
    return Grid((phrase("Move", "special"), phrase("ATT"), phrase("Margin"), phrase("Result")), rows)


def _protection(sheet: Sheet) -> Iterator[Paragraph]:
    if shield := sheet.shield:
        text = phrase(
            "parry {parry}, against shots {shots}",
            parry=signed(shield.parry),
            shots=signed(shield.parry_shots),
        )
        yield Paragraph(text, shield.label)
    if armour := sheet.armour:
        text = phrase(
            "protection {protection}, dodge {dodge}", protection=armour.protection, dodge=signed(armour.dodge)
        )
        yield Paragraph(text, armour.label)


def _sheet(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    weapons = tuple(_weapon_row(sheet, rules, position) for position in (*range(len(sheet.weapons)), UNARMED))
    skills = [PipLine(SKILL_NAMES[key], level, TOP_SKILL) for key, level in sheet.skills]
    skills += [PipLine(skill.name, skill.rank, TOP_SKILL) for skill in sheet.other_skills]
    protection: list[Block] = list(_protection(sheet))
    if sheet.armour:
        protection.append(damage_taken(sheet.armour, range(1, 31)))
    panels = [
        Panel(phrase("Stats"), (_stats(sheet), _track(sheet, rules))),
        _dice(rules),
        Panel(phrase("Weapons: add a die"), (Grid(_WEAPON_HEADINGS, weapons, blank_rows=1),), wide=True),
        *([Panel(phrase("Protection"), tuple(protection), wide=True)] if protection else []),
        Panel(phrase("Skills"), (Pips(tuple(skills)),)),
    ]
    if rules.specials:
        fighter = _with_melee_weapon(sheet)
        weapon = _in_hand(fighter, rules).label
        moves = _moves_grid(tuple(_moves(fighter, rules)))
        panels.append(Panel(phrase("Moves, with: {weapon}", weapon=weapon), (moves,)))
        if own := tuple(_own_specials(fighter, rules)):
            grid = Grid((*_SPECIAL_HEADINGS, phrase("Needs")), own)
            panels.append(Panel(phrase("Special skills: one a pass"), (grid,), wide=True))
    return tuple(panels)


def _with_melee_weapon(sheet: Sheet) -> Sheet:
    """Specials and moves are for melee, so an archer's are worked out for its first other weapon."""
    return sheet.model_copy(
        update={"weapons": tuple(weapon for weapon in sheet.weapons if not weapon.shoots)}
    )


def _blank(rules: Rules) -> tuple[Panel, ...]:
    health = Sheet(name="-").stats.health
    specials = tuple(
        PipLine(special.label, 0, TOP_SPECIAL)
        for key, special in SPECIALS.items()
        if rules.spears or key != "hold_at_bay"
    )
    cap_rule = Paragraph(phrase("A special is at most half its simple skill."), aside=True)
    skills = Pips(tuple(PipLine(label, 0, TOP_SKILL) for label in SKILL_NAMES.values()))
    protection: tuple[Label, ...] = (phrase("Shield"), phrase("Armour"))
    return (
        Panel(
            phrase("Stats"),
            (
                Boxes(tuple(STAT_NAMES.values())),
                Track(phrase("Wounds"), 2 * health, 0, rules.wound_level(health)),
            ),
        ),
        _dice(rules),
        Panel(phrase("Weapons: add a die"), (Grid(_WEAPON_HEADINGS, (), blank_rows=3),), wide=True),
        Panel(phrase("Simple skills"), (skills,)),
        Panel(phrase("Other skills"), (Lines(3),)),
        Panel(phrase("Protection"), (Grid((), tuple((label, "", "") for label in protection)),)),
        *([Panel(phrase("Special skills"), (Pips(specials), cap_rule))] if rules.specials else []),
    )


def _card(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    positions = range(len(sheet.weapons)) if sheet.weapons else (UNARMED,)
    rows = [_weapon_row(sheet, rules, position) for position in positions]
    stats = phrase(
        "Strength {strength}, Wisdom {wisdom}", strength=sheet.stats.strength, wisdom=sheet.stats.wisdom
    )
    blocks: list[Block] = [
        _track(sheet, rules),
        Grid(_WEAPON_HEADINGS[:6], tuple(row[:6] for row in rows)),
        *(
            Paragraph(
                phrase("reach {reach}, {traits}", reach=row[6], traits=row[7]), weapon.label, aside=True
            )
            for weapon, row in zip(sheet.weapons, rows, strict=False)
            if weapon.traits or weapon.shoots
        ),
        *(paragraph._replace(aside=True) for paragraph in _protection(sheet)),
    ]
    if sheet.armour:
        blocks.append(damage_taken(sheet.armour, range(2, 21, 2)))
    if rules.specials:
        fighter = _with_melee_weapon(sheet)
        if own := tuple(row[:5] for row in _own_specials(fighter, rules)):
            blocks.append(Grid(_SPECIAL_HEADINGS, own))
        if moves := tuple(_moves(fighter, rules, trained_only=True)):
            blocks.append(_moves_grid(moves))
    return (Panel("", (*blocks, Paragraph(stats, aside=True))),)


PAPER = Paper(sheet=_sheet, blank=_blank, card=_card)

"""The printed sheet, the blank one and the foe's card."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import Label, phrase, signed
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
    to_fill,
)
from desktop_app.core.game import Paper
from desktop_app.core.sheets.gear import bare_handed
from desktop_app.systems.three_d10.fight.state import UNARMED
from desktop_app.systems.three_d10.gear import TRAITS, Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import CLOSED_IN, CONDITIONS, DODGE, PARRY, SKILL_NAMES
from desktop_app.systems.three_d10.primer import primer
from desktop_app.systems.three_d10.reference import rerolls
from desktop_app.systems.three_d10.reminders import lives_by_melee, reminders
from desktop_app.systems.three_d10.sheet import STAT_NAMES, TOP_SKILL, Sheet, Stats, cap
from desktop_app.systems.three_d10.sheet_form import damage_taken
from desktop_app.systems.three_d10.specials import SPECIALS, TOP_SPECIAL
from desktop_app.systems.three_d10.totals import (
    SpecialTotals,
    closed_in_totals,
    melee_positions,
    special_totals,
    totals_with,
)

_TOTALS = (phrase("INIT"), phrase("ATT"), phrase("Parry"), phrase("Dodge"), phrase("Damage"))
_WEAPON_HEADINGS = (phrase("Weapon"), *_TOTALS, phrase("Reach"), phrase("Traits"))
_SPECIAL_HEADINGS = (phrase("Special"), *_TOTALS)
_MOVE_HEADINGS = (phrase("Move", "special"), phrase("ATT"), phrase("Margin"), phrase("Result"))
_REMARKS = {
    "backstab": phrase("from behind"),
    "blind_fighting": phrase("in darkness up to its rank; −1 a point beyond"),
    "multiple_attack": phrase("two targets; −1 ATT for each more"),
    "shield_bash": phrase("a hit stuns"),
    "leap": phrase("moves"),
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
    "Order INIT, ATT and DEF, then roll and add each die to its total. DEF is your Parry or your Dodge: say "
    "which first. A blow hits if ATT is above DEF, and deals the margin plus its damage."
)
_NOT_ALLOWED = "–"
_NOTHING = " "  # an empty cell would be ruled for pencil
_DAMAGES = range(1, 31)


def _weapon(sheet: Sheet, rules: Rules, position: int) -> Weapon:
    return rules.hands if position == UNARMED else sheet.weapons[position]


def _in_hand(sheet: Sheet) -> int:
    return 0 if sheet.weapons else UNARMED


def _main_position(sheet: Sheet) -> int:
    """Moves are for melee, so an archer's are worked out for its first other weapon."""
    return next(iter(melee_positions(sheet)), UNARMED)


def _with_weapon(label: Label, sheet: Sheet, rules: Rules, position: int, usual: int) -> Label:
    if position == usual:
        return label
    return phrase("{name} ({detail})", name=label, detail=_weapon(sheet, rules, position).label)


def _traits(weapon: Weapon) -> Label:
    traits = [TRAITS[trait][0] for trait in weapon.traits] + ([phrase("shot")] if weapon.shoots else [])
    return phrase("{items}", items=tuple(traits)) if traits else ""


def _weapon_row(sheet: Sheet, rules: Rules, position: int) -> tuple[Cell, ...]:
    weapon = _weapon(sheet, rules, position)
    return weapon.label, *totals_with(sheet, rules, position), weapon.reach, _traits(weapon) or _NOTHING


def _weapon_rows(sheet: Sheet, rules: Rules) -> list[tuple[Cell, ...]]:
    """A spear has a second row, for when a foe is inside it. Bare hands come last."""
    rows = []
    for position, weapon in enumerate(sheet.weapons):
        rows.append(_weapon_row(sheet, rules, position))
        if rules.is_spear(weapon):
            label = phrase("{name} ({detail})", name=weapon.label, detail=CONDITIONS[CLOSED_IN].label)
            rows.append((label, *closed_in_totals(sheet, rules, position), weapon.reach, _NOTHING))
    return [*rows, _weapon_row(sheet, rules, UNARMED)]


def _brawl(sheet: Sheet, rules: Rules) -> Grid:
    """Then its trained specials, whose ranks follow the skill of bare hands."""
    bare = bare_handed(sheet)
    rows: list[tuple[Cell, ...]] = [("", *totals_with(bare, rules, UNARMED))]
    for key, special in bare.all_specials.items():
        if rules.specials and bare.rank(key) and (use := special_totals(bare, rules, key)) and use.rank:
            label = special.at_rank(use.rank)
            if use.margin:
                label = phrase("{move} (margin {margin})", move=label, margin=use.margin)
            rows.append((label, *_special_cells(use)))
    return Grid(("", *_TOTALS), tuple(rows))


def _special_cells(use: SpecialTotals) -> tuple[Cell, ...]:
    init, att, parry, dodge, damage = use.totals
    parries, dodges = use.defence != DODGE, use.defence != PARRY
    return init, att, parry if parries else _NOT_ALLOWED, dodge if dodges else _NOT_ALLOWED, damage


def _track(sheet: Sheet, rules: Rules, label: Label) -> Track:
    health = sheet.stats.health
    return Track(label, health, sheet.wounds, rules.wound_level(health))


def _stats(sheet: Sheet) -> Tiles:
    return Tiles(
        tuple(
            Figure(label, total(Term(label, getattr(sheet.stats, key)))) for key, label in STAT_NAMES.items()
        )
    )


def _dice(rules: Rules) -> Panel:
    boxes = Boxes((phrase("Highest die"), phrase("Middle die"), phrase("Lowest die")))
    return Panel(phrase("Dice"), (boxes, Paragraph(_HOW_TO_FIGHT, aside=True), *rerolls(rules, aside=True)))


def _trained_specials(sheet: Sheet, rules: Rules) -> Iterator[tuple[Cell, ...]]:
    for key, special in sheet.all_specials.items():
        rank = sheet.rank(key)
        if special.move or not rank or (key == "hold_at_bay" and not rules.spears):
            continue
        use = special_totals(sheet, rules, key)
        if use is None:
            yield special.at_rank(rank), *[_NOT_ALLOWED] * len(_TOTALS), phrase("not with the gear carried")
            continue
        yield (
            _with_weapon(special.at_rank(use.rank), sheet, rules, use.position, _in_hand(sheet)),
            *_special_cells(use),
            _REMARKS.get(key, _NOTHING),
        )


def _own_specials(sheet: Sheet) -> Iterator[Block]:
    """Their pips and caps, then what each does."""
    owned, skills = sheet.own_specials, dict(sheet.skills)
    if owned:
        yield Pips(tuple(PipLine(own.label, own.rank, TOP_SPECIAL, cap(skills, own.linked)) for own in owned))
    yield from (Paragraph(own.sentence(), own.label) for own in owned)


def _moves(sheet: Sheet, rules: Rules, usual: int, *, trained_only: bool) -> Iterator[tuple[Cell, ...]]:
    for key, result in _RESULTS.items():
        if trained_only and not sheet.rank(key):
            continue
        if (use := special_totals(sheet, rules, key)) and use.margin:
            label = _with_weapon(SPECIALS[key].at_rank(use.rank), sheet, rules, use.position, usual)
            yield label, use.totals.att, use.margin, result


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
    weapons = _weapon_rows(sheet, rules)
    if sheet.shield:
        totals = totals_with(bare_handed(sheet), rules, UNARMED)
        weapons.append((phrase("In a brawl"), *totals, rules.hands.reach, phrase("no shield")))
    skills = [PipLine(SKILL_NAMES[key], level, TOP_SKILL) for key, level in sheet.skills]
    skills += [PipLine(skill.name, skill.rank, TOP_SKILL) for skill in sheet.other_skills]
    protection: list[Block] = list(_protection(sheet))
    if sheet.armour:
        protection.append(damage_taken(sheet.armour, _DAMAGES))
    panels = [
        Panel(phrase("Stats"), (_stats(sheet), _track(sheet, rules, phrase("Wounds")))),
        _dice(rules),
        Panel(
            phrase("Weapons: add a die"), (Grid(_WEAPON_HEADINGS, tuple(weapons), blank_rows=1),), wide=True
        ),
        *([Panel(phrase("Protection"), tuple(protection), wide=True)] if protection else []),
        Panel(phrase("Skills"), (Pips(tuple(skills)),)),
    ]
    rules_of_play = Panel(phrase("At the table"), tuple(reminders(sheet, rules)))
    position = _main_position(sheet)
    moves = (
        tuple(_moves(sheet, rules, position, trained_only=not lives_by_melee(sheet)))
        if rules.specials
        else ()
    )
    if moves:
        title = phrase("Moves, with: {weapon}", weapon=_weapon(sheet, rules, position).label)
        panels.append(Panel(title, (Grid(_MOVE_HEADINGS, moves),)))
    beside_skills = len(moves) < len(_RESULTS)
    if beside_skills:
        panels.append(rules_of_play)
    if rules.specials and (trained := tuple(_trained_specials(sheet, rules))):
        weapon = _weapon(sheet, rules, _in_hand(sheet)).label
        title = phrase("Special skills, one a pass, with: {weapon}", weapon=weapon)
        panels.append(Panel(title, (Grid((*_SPECIAL_HEADINGS, phrase("Notes")), trained),), wide=True))
    if rules.specials and sheet.own_specials:
        panels.append(Panel(phrase("Specials of its own"), tuple(_own_specials(sheet))))
    return tuple(panels) if beside_skills else (*panels, rules_of_play._replace(wide=True))


def _blank(rules: Rules) -> tuple[Panel, ...]:
    health = Stats().health
    wounds = Track(phrase("Wounds"), 2 * health, 0, rules.wound_level(health))
    skills = Pips(
        tuple(PipLine(label, 0, TOP_SKILL) for label in SKILL_NAMES.values()), down("skills", SKILL_NAMES)
    )
    worn = to_fill(Blank("shield", phrase("Shield")), Blank("armour", phrase("Armour")))
    weapons = Grid(_WEAPON_HEADINGS, (), blank_rows=3, blanks=(Blank("weapons.*", phrase("Weapon")),))
    taken = Grid((phrase("Damage"), *map(str, _DAMAGES)), ((phrase("Taken"), *[""] * len(_DAMAGES)),))
    return (
        Panel(phrase("Stats"), (Boxes(tuple(STAT_NAMES.values()), down("stats", STAT_NAMES)), wounds)),
        _dice(rules),
        Panel(phrase("Weapons: add a die"), (weapons,), wide=True),
        Panel(phrase("Protection"), (worn, taken), wide=True),
        Panel(phrase("Skills"), (skills, Lines(3, (Blank("other_skills.*", phrase("Other skill")),)))),
        *(_blank_specials(rules) if rules.specials else ()),
        Panel(phrase("At the table"), tuple(reminders(None, rules)), wide=True),
    )


def _blank_specials(rules: Rules) -> tuple[Panel, ...]:
    specials: dict[str, Label] = {}
    moves: dict[str, Label] = {}
    for key, special in SPECIALS.items():
        if special.move:
            moves[key] = phrase("{move} (margin {margin})", move=special.label, margin=special.move.threshold)
        elif rules.spears or key != "hold_at_bay":
            specials[key] = special.label

    def pips(labels: dict[str, Label]) -> Pips:
        lines = tuple(PipLine(label, 0, TOP_SPECIAL) for label in labels.values())
        return Pips(lines, down("specials", {key: SPECIALS[key].label for key in labels}))

    cap_rule = Paragraph(phrase("A special is at most half its simple skill."), aside=True)
    return (
        Panel(phrase("Moves, open to all"), (pips(moves),)),
        Panel(phrase("Special skills"), (pips(specials), cap_rule)),
    )


def _card(sheet: Sheet, rules: Rules) -> tuple[Panel, ...]:
    rows = _weapon_rows(sheet, rules)
    if any(not weapon.can_be_lost for weapon in sheet.weapons):  # A beast never needs its bare hands.
        rows.pop()
    stats = phrase(
        "Strength {strength}, Wisdom {wisdom}", strength=sheet.stats.strength, wisdom=sheet.stats.wisdom
    )
    blocks: list[Block] = [
        _track(sheet, rules, phrase("Health {health}", health=sheet.stats.health)),
        Grid(_WEAPON_HEADINGS[:-1], tuple(row[:-1] for row in rows)),
        *(
            Paragraph(traits, weapon.label, aside=True)
            for weapon in sheet.weapons
            if (traits := _traits(weapon))
        ),
        *(paragraph._replace(aside=True) for paragraph in _protection(sheet)),
    ]
    if sheet.armour:
        half = len(_DAMAGES) // 2
        blocks += (damage_taken(sheet.armour, part) for part in (_DAMAGES[:half], _DAMAGES[half:]))
    if rules.specials:
        if trained := tuple(row[:-1] for row in _trained_specials(sheet, rules)):
            blocks.append(Grid(_SPECIAL_HEADINGS, trained))
        if moves := tuple(_moves(sheet, rules, _in_hand(sheet), trained_only=True)):
            blocks.append(Grid(_MOVE_HEADINGS, moves))
        blocks += _own_specials(sheet)
    return (Panel("", (*blocks, Paragraph(stats, aside=True))),)


PAPER = Paper(sheet=_sheet, blank=_blank, card=_card, brawl=_brawl, primer=primer)

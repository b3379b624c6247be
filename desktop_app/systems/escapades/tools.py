"""The table tools: a test, a blow or a spell outside a fight, and the figures of a new character."""

from abc import abstractmethod
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Figure, Score, Term, Tone, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Bonus, Count, Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D6, D100
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.vocabulary import WOUNDED
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Entry, Option
from desktop_app.core.sheets.model_fields import Shown, input_field, input_fields, options_of, term_at
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.core.skirmish.blows import DAMAGE
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.escapades import rules
from desktop_app.systems.escapades.creation import POOLS_NOTE, pools_grid
from desktop_app.systems.escapades.gear import Spell
from desktop_app.systems.escapades.house_rules import PoolKind, pool_dice, pool_names
from desktop_app.systems.escapades.names import CASTING, NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import (
    DICE,
    Strike,
    passes,
    skill_roll,
    spell_target,
    strike,
    totals_of,
    weapon_target,
)
from desktop_app.systems.escapades.sheet import Context, Sheet, Stats
from desktop_app.systems.escapades.sheet_form import figure


class SkillInput(Model):
    percent: Annotated[Count, Shown(phrase("Percentage"), topic="tests")]
    modifier: Annotated[Bonus, Shown(phrase("Modifier"))] = 0
    dice: Annotated[
        Annotated[tuple[D100, ...], Field(max_length=DICE)] | None, Shown(phrase("Dice"), dice=(DICE, 6))
    ] = None
    d100: Annotated[bool, Shown(phrase("Roll a d100"))] = False

    @field_validator("dice", mode="before")
    @classmethod
    def _a_bare_d100(cls, dice: object) -> object:
        return [dice] if isinstance(dice, int | str) else dice

    @model_validator(mode="after")
    def _four_d6_or_a_d100(self) -> Self:
        if self.dice is not None and len(self.dice) != 1 and (len(self.dice) != DICE or max(self.dice) > 6):
            raise Refusal(phrase("must be four d6, or one d100"), "dice")
        return self


def _typed_dice(values: dict[str, Any], count: int) -> object:
    """The dice typed so far, unless the form now asks for another number of them."""
    return values["dice"] if len(values.get("dice") or ()) == count else None


def _skill(test: SkillInput, context: Context, table: Table) -> Outcome:
    needed = total(term_at(test, "percent"), term_at(test, "modifier"))
    dice = test.dice or tuple(table.faces("", "roll", *((100, 1) if test.d100 else (6, DICE))))
    success = passes(needed.value, dice)
    label = "d100" if len(dice) == 1 else f"({' + '.join(map(str, dice))}) × 4"
    tiles = Tiles(
        (Figure(TARGET_NUMBER, needed), Figure(phrase("Roll", "noun"), total(Term(label, skill_roll(dice)))))
    )
    verdict = Paragraph("", phrase("Success") if success else phrase("Failure"))
    return Outcome({"success": success, "roll": skill_roll(dice), "dice": list(dice)}, (verdict, tiles))


SKILL_TOOL = Tool(
    id="skill",
    label=phrase("Skill test"),
    hint=phrase("4d6 × 4, or a d100, under a percentage."),
    input=SkillInput,
    run=_skill,
)


_HIT, _MISS = phrase("Hit", "result"), phrase("Miss", "result")
FourDice = Annotated[tuple[D6, ...], Field(min_length=DICE, max_length=DICE)]
DefendersMagic = Annotated[
    Count | None, Shown(phrase("Defender's Magic"), hint=phrase("Blank if the defender is not a magician."))
]
Defends = Annotated[bool, Shown(phrase("Defends"), topic="undefended")]


class _Blow(Model):
    damage: Annotated[Bonus, Shown(DAMAGE, topic="gear")] = 0
    modifier: Annotated[Bonus, Shown(phrase("Modifier"), topic="gear")] = 0
    dice: Annotated[FourDice | None, Shown(phrase("Dice"), dice=(DICE, 6))] = None

    @abstractmethod
    def unmodified(self) -> Score:
        """The target number before the modifier."""

    def target(self) -> Score:
        return self.unmodified().plus(term_at(self, "modifier"))

    def strike(self, roll: int) -> Strike:
        return strike(self.target().value, roll, term_at(self, "damage", label=phrase("Weapon or spell")))


class AttackInput(_Blow):
    attack: Annotated[Count, Shown(NAMES["combat"], topic="attack")]
    defence: Annotated[
        Count | None,
        Shown(
            NAMES["defence"],
            hint=phrase(
                "The defender's Defence, or Dexterity against a missile. Blank if it does not defend."
            ),
        ),
    ] = None

    def unmodified(self) -> Score:
        return weapon_target(self.attack, self.defence)


class SpellInput(_Blow):
    magic: Annotated[Count, Shown(NAMES["magic"], topic="magic")]
    defence: DefendersMagic = None
    defends: Defends = True

    def unmodified(self) -> Score:
        return spell_target(self.magic, self.defence, defends=self.defends)


def _attack(blow: _Blow, _context: Context, table: Table) -> Outcome:
    dice = blow.dice or table.faces("", "roll", 6, DICE)
    hit, damage = blow.strike(sum(dice))
    tiles = (
        Figure(TARGET_NUMBER, blow.target(), Tone.ATT),
        Figure(phrase("Roll", "noun"), total(*(Term("d6", face) for face in dice))),
        Figure(DAMAGE, damage),
    )
    data = {"target": blow.target().value, "hit": hit, "damage": damage.value, "dice": list(dice)}
    return Outcome(data, (Paragraph("", _HIT if hit else _MISS), Tiles(tiles)))


def _attack_odds(blow: _Blow, _context: Context) -> Odds:
    strikes = [(blow.strike(roll), chance) for roll, chance in totals_of().items()]
    hits = sum(chance for strike, chance in strikes if strike.hit)
    mean = sum(strike.damage.value * chance for strike, chance in strikes)
    title = phrase("4d6 under {target}", target=blow.target().value)
    note = phrase("Mean damage: {damage}.", damage=float(mean))
    return result_odds(title, ((_HIT, hits), (_MISS, 1 - hits)), (note,))


def _attack_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    sheet = context.sheet or Sheet(name="?")
    combat, damage = sheet.scores["combat"].value, sheet.weapons[0].damage if sheet.weapons else 0
    return input_fields(
        AttackInput, values, attack=combat, defence=combat, damage=damage, modifier=0, dice=None
    )


def _spell_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    sheet = context.sheet or Sheet(name="?")
    magic, damage = (
        sheet.scores["magic"].value,
        next((spell.damage for spell in sheet.spells if spell.offensive), 0),
    )
    return input_fields(
        SpellInput, values, magic=magic, defence=None, defends=True, damage=damage, modifier=0, dice=None
    )


ATTACK_TOOL = Tool(
    id="attack",
    label=phrase("Attack"),
    hint=phrase("One blow or shot: the number to roll under, and the damage."),
    input=AttackInput,
    run=_attack,
    form=_attack_form,
    odds=_attack_odds,
)
SPELL_TOOL = Tool(
    id="spell",
    label=phrase("Spell"),
    hint=phrase("An attack spell, against a magician or anyone else."),
    input=SpellInput,
    run=_attack,
    form=_spell_form,
    odds=_attack_odds,
)


class CastInput(Model):
    spell: Count = 0  # its place on the sheet
    defence: DefendersMagic = None
    defends: Defends = True
    modifier: Annotated[Bonus, Shown(phrase("Modifier"))] = 0
    dice: Annotated[FourDice | None, Shown(phrase("Dice"), dice=(rules.DICE, 6))] = None


def _caster(context: Context, place: int) -> tuple[Sheet, Spell]:
    if context.sheet is None or place >= len(context.sheet.spells):
        raise Refusal(phrase("This spell is no longer on the sheet."))
    return context.sheet, context.sheet.spells[place]


def _mana(sheet: Sheet) -> Score:
    return total(
        Term(NAMES["mana"], sheet.scores["mana"].value), Term(phrase("Mana spent"), -sheet.mana_spent)
    )


def _effects(sheet: Sheet, spell: Spell) -> list[Effect]:
    """Those that hold with no foe in sight. A condition counted in turns waits for the next fight."""
    gear = (effect for item in (spell, sheet.shield, sheet.armour) if item for effect in item.effects)
    lasting = (held.effect for held in sheet.conditions if held.rounds is None)
    true = {CASTING, WOUNDED} if 2 * sheet.wounds >= sheet.scores["health"].value else {CASTING}
    return [effect for effect in (*sheet.abilities, *gear, *lasting) if true.issuperset(effect.when)]


def _needed(cast: CastInput, sheet: Sheet, spell: Spell) -> Score:
    terms = effect_terms(_effects(sheet, spell), "attack" if spell.offensive else "spell")
    if not spell.offensive:
        return rules.spell_percent(sheet, spell).plus(*terms, term_at(cast, "modifier"))
    target = rules.spell_target(sheet.scores["magic"].value, cast.defence, defends=cast.defends)
    return target.plus(*rules.own_modifiers(sheet, spell), *terms, term_at(cast, "modifier"))


def _cast_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    place = values.get("spell", 0)
    sheet, spell = _caster(context, place)
    options = tuple(
        Option(index, phrase("{spell}, for {cost} mana", spell=one.label, cost=one.cost))
        for index, one in enumerate(sheet.spells)
    )
    against: dict[str, Any] = {"defence": None, "defends": True} if spell.offensive else {}
    return (
        Choice("spell", phrase("Spell"), place, options, topic="magic"),
        *input_fields(CastInput, values, **against, modifier=0, dice=None),
        Paragraph(phrase("Mana left: {mana}", mana=Figure(NAMES["mana"], _mana(sheet))), aside=True),
    )


def _cast(cast: CastInput, context: Context, table: Table) -> Outcome:
    sheet, spell = _caster(context, cast.spell)
    if sheet.dead:
        raise Refusal(phrase("{name} is dead.", name=sheet.name))
    if spell.cost > max(0, _mana(sheet).value):
        raise Refusal(phrase("{name} has too little mana left.", name=sheet.name))
    if stopping := next((effect for effect in _effects(sheet, spell) if effect.no_action), None):
        raise Refusal(phrase("{name} can't act: {effect}.", name=sheet.name, effect=stopping.label))
    needed = _needed(cast, sheet, spell)
    dice = cast.dice or tuple(table.faces("", "roll", 6, rules.DICE))
    if spell.offensive:
        more = effect_terms(_effects(sheet, spell), "damage")
        success, damage = rules.strike(needed.value, sum(dice), rules.damage_bonus(spell), *more)
        roll, dealt = total(*(Term("d6", face) for face in dice)), [Figure(DAMAGE, damage)]
    else:
        success, dealt = rules.passes(needed.value, dice), []
        roll = total(Term(f"({' + '.join(map(str, dice))}) × 4", rules.skill_roll(dice)))
    tally = int(success and sheet.role == "player")
    tiles = Tiles((Figure(TARGET_NUMBER, needed, Tone.ATT), Figure(phrase("Roll", "noun"), roll), *dealt))
    return Outcome(
        {"success": success, "dice": list(dice)},
        (Paragraph("", phrase("Success") if success else phrase("Failure")), tiles),
        nudged(sheet, {"mana_spent": spell.cost, "tallies.magic": tally}),
        phrase("Cast {spell}", spell=spell.label),
    )


def _cast_odds(cast: CastInput, context: Context) -> Odds:
    sheet, spell = _caster(context, cast.spell)
    needed = _needed(cast, sheet, spell).value
    chance = rules.chance_under(needed) if spell.offensive else rules.skill_chances(needed)[0]
    return result_odds(spell.label, ((phrase("Success"), chance), (phrase("Failure"), 1 - chance)))


CAST_TOOL = Tool(
    id="cast",
    label=phrase("Cast a spell"),
    hint=phrase("It makes its test and pays its mana, hit or miss."),
    input=CastInput,
    run=_cast,
    form=_cast_form,
    odds=_cast_odds,
)


_DERIVED = ("combat", "magic", "health", "mana", "endurance", "initiative")


def _derive(stats: Stats, _context: Context, _table: Table) -> Outcome:
    sheet = Sheet(name="?", stats=stats)
    figures = [figure(sheet, key) for key in _DERIVED]
    return Outcome(
        {key: sheet.scores[key].value for key in _DERIVED},
        (Tiles(tuple(figures[:3])), Tiles(tuple(figures[3:]))),
    )


def _derive_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    return input_fields(Stats, values, **dict(context.sheet.stats if context.sheet else Stats()))


class PoolInput(Model):
    pool: Annotated[PoolKind | None, Shown(phrase("Creation pool"), topic="creation")] = (
        None  # or the house's
    )
    dice: Annotated[
        Annotated[tuple[D6, ...], Field(max_length=DICE)] | None, Shown(phrase("Dice"), dice=(DICE, 6))
    ] = None


def _pool(wanted: PoolInput, context: Context, table: Table) -> Outcome:
    count, base = pool_dice(context.rules, wanted.pool or context.rules.pool)
    dice = table.faces("", "pool", 6, count) if wanted.dice is None else wanted.dice
    if len(dice) != count:
        raise Refusal(phrase("this pool takes %n d6", "", count), "dice")
    points = total(*(Term("d6", face) for face in dice), Term(phrase("Base"), base, topic="creation"))
    blocks = (Tiles((Figure(phrase("Creation pool"), points),)),)
    sheet = context.sheet and changed(context.sheet, "pool", points.value)
    return Outcome(
        {"points": points.value, "dice": list(dice)}, blocks, sheet, phrase("Write it on the sheet")
    )


def _pool_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    pool = input_field(
        PoolInput, "pool", values, context.rules.pool, options=options_of(pool_names(context.rules))
    )
    count, _ = pool_dice(context.rules, pool.value)
    dice = input_field(PoolInput, "dice", {}, _typed_dice(values, count), count=count)
    return (pool, *([dice] if count else []), pools_grid(context.rules), POOLS_NOTE)


DERIVE_TOOL = Tool(
    id="derive",
    label=phrase("Derived figures"),
    hint=phrase("All that follows from the four capacities."),
    input=Stats,
    run=_derive,
    form=_derive_form,
)
POOL_TOOL = Tool(
    id="pool",
    label=phrase("Creation pool"),
    hint=phrase("The points that a new character shares among its capacities."),
    input=PoolInput,
    run=_pool,
    form=_pool_form,
)


TOOLS = (SKILL_TOOL, ATTACK_TOOL, SPELL_TOOL, DERIVE_TOOL, POOL_TOOL)

"""Casting one of a sheet's spells outside a fight. It is paid for, hit or miss."""

from typing import Annotated, Any

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure, Score, Term, Tone, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Bonus, Count, Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.vocabulary import WOUNDED
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Entry, Option
from desktop_app.core.sheets.model_fields import Shown, input_fields, term_at
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.core.skirmish.blows import DAMAGE
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.escapades import rules
from desktop_app.systems.escapades.gear import Spell
from desktop_app.systems.escapades.names import CASTING, NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.sheet import Context, Sheet
from desktop_app.systems.escapades.tools.attacks import DefendersMagic, Defends, FourDice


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


def _form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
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


def _odds(cast: CastInput, context: Context) -> Odds:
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
    form=_form,
    odds=_odds,
)

"""The table tools for a blow or a spell outside a fight."""

from typing import Annotated, Any

from pydantic import Field

from desktop_app.core import limits
from desktop_app.core.blocks import Paragraph, Tiles
from desktop_app.core.chances import Odds
from desktop_app.core.dice import D6
from desktop_app.core.fields import Dice, Entry, Number, Toggle
from desktop_app.core.kit.blows import DAMAGE
from desktop_app.core.kit.damage_odds import result_odds
from desktop_app.core.scores import Figure, Score, Term, Tone, total
from desktop_app.core.table import Table
from desktop_app.core.text import Label, phrase
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.core.validation import Bonus, Count, Model
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import DICE, Strike, spell_target, strike, totals_of, weapon_target
from desktop_app.systems.escapades.sheet import Sheet

_HIT, _MISS = phrase("Hit", "result"), phrase("Miss", "result")
FourDice = Annotated[tuple[D6, ...], Field(min_length=DICE, max_length=DICE)]


class _Blow(Model):
    defence: Count | None = None
    damage: Bonus = 0
    modifier: Bonus = 0
    dice: FourDice | None = None

    def unmodified(self) -> Score:
        raise NotImplementedError

    def target(self) -> Score:
        return self.unmodified().plus(Term(phrase("Modifier"), self.modifier, topic="gear"))

    def strike(self, roll: int) -> Strike:
        return strike(self.target().value, roll, Term(phrase("Weapon or spell"), self.damage, topic="gear"))


class AttackInput(_Blow):
    attack: Count

    def unmodified(self) -> Score:
        return weapon_target(self.attack, self.defence)


class SpellInput(_Blow):
    magic: Count
    defends: bool = True

    def unmodified(self) -> Score:
        return spell_target(self.magic, self.defence, defends=self.defends)


def _run(blow: _Blow, _context: ToolContext, table: Table) -> Outcome:
    dice = blow.dice or table.faces("", "roll", 6, DICE)
    hit, damage = blow.strike(sum(dice))
    tiles = (
        Figure(TARGET_NUMBER, blow.target(), Tone.ATT),
        Figure(phrase("Roll", "noun"), total(*(Term("d6", face) for face in dice))),
        Figure(DAMAGE, damage),
    )
    data = {"target": blow.target().value, "hit": hit, "damage": damage.value, "dice": list(dice)}
    return Outcome(data, (Paragraph("", _HIT if hit else _MISS), Tiles(tiles)))


def _odds(blow: _Blow, _context: ToolContext) -> Odds:
    strikes = [(blow.strike(roll), chance) for roll, chance in totals_of().items()]
    hits = sum(chance for strike, chance in strikes if strike.hit)
    mean = sum(strike.damage.value * chance for strike, chance in strikes)
    title = phrase("4d6 under {target}", target=blow.target().value)
    note = phrase("Mean damage: {damage}.", damage=float(mean))
    return result_odds(title, ((_HIT, hits), (_MISS, 1 - hits)), (note,))


def _form(values: dict[str, Any], own: Number, defence: Number, damage: int) -> tuple[Entry, ...]:
    fields = (
        own,
        defence,
        Number("damage", DAMAGE, damage, -limits.FIGURE, limits.FIGURE, signed=True, topic="gear"),
        Number("modifier", phrase("Modifier"), 0, -limits.FIGURE, limits.FIGURE, signed=True, topic="gear"),
        Dice("dice", phrase("Dice"), None, DICE, 6),
    )
    for field in fields:
        field.value = values.get(field.key, field.value)
    return fields


def _defence(label: Label, value: int | None, hint: Label) -> Number:
    return Number("defence", label, value, 0, limits.FIGURE, optional=True, hint=hint)


def _attack_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    sheet = context.sheet or Sheet(name="?")
    own = Number("attack", NAMES["combat"], sheet.scores["combat"].value, 0, limits.FIGURE, topic="attack")
    hint = phrase("The defender's Defence, or Dexterity against a missile. Blank if it does not defend.")
    return _form(
        values,
        own,
        _defence(NAMES["defence"], own.value, hint),
        sheet.weapons[0].damage if sheet.weapons else 0,
    )


def _spell_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    sheet = context.sheet or Sheet(name="?")
    own = Number("magic", NAMES["magic"], sheet.scores["magic"].value, 0, limits.FIGURE, topic="magic")
    defence = _defence(phrase("Defender's Magic"), None, phrase("Blank if the defender is not a magician."))
    form = _form(values, own, defence, next((spell.damage for spell in sheet.spells if spell.offensive), 0))
    return (
        *form[:2],
        Toggle("defends", phrase("Defends"), values.get("defends", True), topic="undefended"),
        *form[2:],
    )


ATTACK_TOOL = Tool(
    id="attack",
    label=phrase("Attack"),
    hint=phrase("One blow or shot: the number to roll under, and the damage."),
    input=AttackInput,
    run=_run,
    form=_attack_form,
    odds=_odds,
)
SPELL_TOOL = Tool(
    id="spell",
    label=phrase("Spell"),
    hint=phrase("An attack spell, against a magician or anyone else."),
    input=SpellInput,
    run=_run,
    form=_spell_form,
    odds=_odds,
)

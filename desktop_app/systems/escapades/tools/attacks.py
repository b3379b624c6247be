"""The table tools for a blow or a spell outside a fight."""

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import Field

from desktop_app.core.base.scores import Figure, Score, Term, Tone, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Bonus, Count, Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D6
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Entry
from desktop_app.core.sheets.model_fields import Shown, input_fields, term_at
from desktop_app.core.skirmish.blows import DAMAGE
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import DICE, Strike, spell_target, strike, totals_of, weapon_target
from desktop_app.systems.escapades.sheet import Context, Sheet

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


def _run(blow: _Blow, _context: Context, table: Table) -> Outcome:
    dice = blow.dice or table.faces("", "roll", 6, DICE)
    hit, damage = blow.strike(sum(dice))
    tiles = (
        Figure(TARGET_NUMBER, blow.target(), Tone.ATT),
        Figure(phrase("Roll", "noun"), total(*(Term("d6", face) for face in dice))),
        Figure(DAMAGE, damage),
    )
    data = {"target": blow.target().value, "hit": hit, "damage": damage.value, "dice": list(dice)}
    return Outcome(data, (Paragraph("", _HIT if hit else _MISS), Tiles(tiles)))


def _odds(blow: _Blow, _context: Context) -> Odds:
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

"""Gear for a hero who is being made: what each piece would cost, and give in these hands."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.belongings.goods import Goods, taken
from desktop_app.core.catalogue.items import Priced
from desktop_app.core.creation.limits import limits_hold, purse_left
from desktop_app.core.forms.blocks import Cell, Paragraph
from desktop_app.core.forms.fields import Gear
from desktop_app.core.game import Game
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.advice import UNSKILLED
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.guide import changed_totals
from desktop_app.core.sheets.inventory import Belonging, Thing, packed, with_added

TOO_FEW_COINS = phrase("Too few coins are left. Give something back first.")


class Deal(NamedTuple):
    edits: Mapping[str, Any]  # the new values, by path
    why_not: Label = ""


class Ware(NamedTuple):
    """A piece on offer. It takes the place of the first one held, or else is added."""

    item: Priced
    price: Label
    after: Character
    instead: Deal | None
    as_well: Deal | None
    slips: tuple[Phrase, ...]  # that taking it would make

    @property
    def is_within_reach(self) -> bool:
        return any(not deal.why_not for deal in (self.instead, self.as_well) if deal)


def gear_fields(game: Game, sheet: Character, rules: HouseRules) -> dict[str, Gear]:
    """The form's own fields for weapons, armour and the like. Abilities are for the GM to give."""
    sections = game.sheets.form(sheet, rules).sections
    found = {one.key: one for section in sections for one in section.entries if isinstance(one, Gear)}
    return {kind.key: found[kind.key] for kind in game.items if kind.key in found}


def weapons_note(game: Game, sheet: Character, rules: HouseRules) -> str:
    """What the form says of how to read a weapon's totals."""
    for section in game.sheets.form(sheet, rules).sections:
        if field := next(
            (one for one in section.entries if isinstance(one, Gear) and one.key == "weapons"), None
        ):
            asides = (one.text for one in section.entries if isinstance(one, Paragraph))
            return str(field.hint) or " ".join(map(str, asides))
    return ""


def held_items(field: Gear) -> tuple[Priced, ...]:
    return tuple(field.value) if field.many else (field.value,) * bool(field.value)


def _before_buying(slip: Phrase) -> Phrase:
    is_unskilled = slip.source == UNSKILLED.source
    return phrase("It takes points in {skill}.").fill(**dict(slip.values)) if is_unskilled else slip


class Stall:
    """A new hero pays from the starting purse, and any other from its own. With no such purse all is free."""

    def __init__(self, game: Game, sheet: Character, rules: HouseRules) -> None:
        self._game, self._sheet, self._rules = game, sheet, rules
        self._has_prices = bool(rules.limits and rules.limits.purse) and sheet.role == "player"
        self._warnings = set(map(str, game.warnings(sheet, rules)))

    def price(self, item: Priced | Belonging) -> Label:
        amount = item.price * (item.count if isinstance(item, Belonging) else 1)
        if not (amount and self._has_prices):
            return ""
        return phrase("{amount} {coin}", amount=amount, coin=self._game.creation.coin)

    def sells(self, item: Priced) -> bool:
        """What has no price is for the GM to give, unless points buy it."""
        return not item.is_body_part and bool(not (self._has_prices and item.is_carried) or self.price(item))

    def wares(self, field: Gear, stock: Iterable[Priced]) -> list[Ware]:
        """Those that suit this hero first, and of those the nearest in price to what it holds."""
        held, found = held_items(field), []
        for item in stock:
            if self.sells(item) and item not in held:
                try:
                    found.append(self._ware(field, item))
                except Refusal:  # The sheet has no room for it.
                    continue
        shoots = self._game.advice.shoots

        def order(ware: Ware) -> tuple[bool, int, bool, int]:
            gap = abs(ware.item.price - held[0].price) if held else 0
            return not ware.is_within_reach, len(ware.slips), shoots(ware.after) != shoots(self._sheet), gap

        return sorted(found, key=order)

    def totals(self, key: str, ware: Ware) -> tuple[Cell, ...]:
        """What the sheet would show beside it."""
        field = gear_fields(self._game, ware.after, self._rules)[key]
        return field.totals[held_items(field).index(ware.item)] if field.totals else ()

    def changes(self, ware: Ware) -> list[Label]:
        """What it would do to the totals of the sheet's header."""
        before, after = (
            {str(figure.label): figure for figure in self._game.sheets.totals(sheet, self._rules)}
            for sheet in (self._sheet, ware.after)
        )
        return changed_totals(before, after)

    def thing(self, thing: Thing) -> Deal:
        inventory = with_added(self._sheet.inventory, [packed(thing)])
        return self._deal({"inventory": [entry.model_dump(mode="json") for entry in inventory]}, thing)[0]

    def one_less(self, place: int) -> Deal:
        count = self._sheet.inventory[place].count
        return Deal({f"inventory.{place}.count": count - 1} if count > 1 else {f"inventory.{place}": REMOVE})

    def _ware(self, field: Gear, item: Priced) -> Ware:
        game, rules = self._game, self._rules
        data, count = item.model_dump(mode="json"), len(held_items(field))
        instead = as_well = None
        if field.many or not count:
            as_well, after = self._deal({f"{field.key}.{count}" if field.many else field.key: data}, item)
        if count and item.is_carried:
            instead, after = self._deal({f"{field.key}.0" if field.many else field.key: data}, item)
        points = game.sheets.cost(after, rules).value - game.sheets.cost(self._sheet, rules).value
        price = phrase("%n point(s)", "", points) if points > 0 else self.price(item)
        slips = tuple(
            _before_buying(one) for one in game.warnings(after, rules) if str(one) not in self._warnings
        )
        return Ware(item, price, after, instead, as_well, slips)

    def _deal(self, edits: dict[str, Any], item: Priced) -> tuple[Deal, Character]:
        game, rules = self._game, self._rules
        after = game.sheets.edited(self._sheet, edits)
        for left, why_not in (
            (purse_left, TOO_FEW_COINS),
            (points_left, phrase("Too few points are left. Lower something first.")),
        ):
            then, now = left(game, after, rules), left(game, self._sheet, rules)
            if then and now and then.score.value < min(0, now.score.value):
                return Deal(edits, why_not), after
        if self.price(item) and not limits_hold(self._sheet):
            try:
                paid = taken(after, Goods.of((), {str(game.creation.coin): item.price}))
            except Refusal as refusal:
                return Deal(edits, str(refusal)), after
            edits = {**edits, "purse": dict(paid.purse)}
        return Deal(edits), after

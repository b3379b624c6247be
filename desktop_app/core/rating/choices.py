"""What a sheet could take next, and what it could take back: one change each, with its price."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.belongings.goods import Goods, taken
from desktop_app.core.creation.limits import past_limits, purse_left
from desktop_app.core.effects.model import Equipment
from desktop_app.core.game import Game
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.advice import Buyable
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.gear import equipped, gear_in_use, with_gear, without_gear
from desktop_app.core.sheets.inventory import Packed, packed
from desktop_app.core.sheets.model_fields import held_at


class Change(NamedTuple):
    label: Label  # "Dodge 7"
    edits: Mapping[str, Any]  # the new values, by path
    points: int = 0  # that it costs, or that taking it back frees
    coins: int = 0
    why: Label = ""
    plan: Mapping[str, Any] = {}  # what a plan must say for it to serve
    is_affordable: bool = True

    def price(self, game: Game) -> Label:
        if self.points:
            return phrase("%n point(s)", "", self.points)
        price = phrase("{amount} {coin} back") if self.coins < 0 else phrase("{amount} {coin}")
        return price.fill(amount=abs(self.coins), coin=game.creation.coin) if self.coins else ""

    def made(self, game: Game, sheet: Character) -> Character:
        after: Character = game.sheets.edited(sheet, self.edits)
        return after


def stock_of(
    game: Game, items: Callable[[Any], Mapping[str, Any]] = lambda model: model.builtins()
) -> list[Equipment]:
    """Weapons, armour, spells and the like. `items` gives a library's, in place of the game's own."""
    models = (kind.model for kind in game.items if issubclass(kind.model, Equipment))
    return [item for model in models for item in items(model).values()]


def idle_points(game: Game, sheet: Character, rules: HouseRules) -> Iterator[Change]:
    spent = game.sheets.cost(sheet, rules).value
    for idle in game.advice.idle(sheet, rules):
        change = Change(_at(idle.label, held_at(sheet, idle.path)), {idle.path: idle.back_to}, why=idle.why)
        yield change._replace(points=spent - game.sheets.cost(change.made(game, sheet), rules).value)


class Shop:
    """The changes that are open to one sheet, each with the sheet that it gives."""

    def __init__(self, game: Game, sheet: Character, rules: HouseRules) -> None:
        self._game, self._sheet, self._rules = game, sheet, rules
        self._spent, self._left = game.sheets.cost(sheet, rules).value, points_left(game, sheet, rules)
        self._no_budget = replaced(rules, budget=0)
        self._faults = self._faults_of(sheet)

    def raises(self, figure: Buyable) -> Iterator[tuple[Change, Character]]:
        """Ever higher, within the limits. The first comes even if too few points are left for it."""
        for place, step in enumerate(figure.steps):
            value = held_at(self._sheet, figure.path) + step
            change = Change(_at(figure.label, value), {figure.path: value}, plan=figure.plan)
            try:
                after = change.made(self._game, self._sheet)
            except Refusal:
                return
            change = self._priced(change, after)
            if not self._is_legal(after) or (place and not change.is_affordable):
                return
            yield change, after

    def gear(self, stock: Iterable[Equipment]) -> Iterator[tuple[Change, Character]]:
        """What it owns and does not use, and what it can pay for. None of it makes a slip or an archer."""
        game, sheet, rules = self._game, self._sheet, self._rules
        warnings, fields = len(game.warnings(sheet, rules)), type(sheet).model_fields
        for label, key, coins, after in (*self._owned(), *self._for_sale(stock)):
            edited = {name for name in fields if getattr(after, name) != getattr(sheet, name)}
            edits, plan = after.model_dump(mode="json", include=edited), game.advice.gear_plans.get(key, {})
            change = self._priced(Change(label, edits, coins=coins, plan=plan), after)
            if (
                change.is_affordable
                and game.advice.shoots(after) == game.advice.shoots(sheet)
                and len(game.warnings(after, rules)) <= warnings
                and self._is_legal(after)
            ):
                yield change, after

    def _owned(self) -> Iterator[tuple[Label, str, int, Character]]:
        sheet, in_hand = self._sheet, phrase("{item} in hand")
        seen: list[Packed | None] = []  # Two daggers are one choice.
        for path, item in gear_in_use(sheet).items():
            entry = packed(item)
            if path.startswith("weapons.") and path != "weapons.0" and entry.gear not in seen:
                drawn = with_gear(without_gear(sheet, path), entry)
                yield in_hand.fill(item=item.label), "weapons", 0, drawn
            seen.append(entry.gear)
        for place, entry in enumerate(sheet.inventory):
            if entry.gear and entry.gear not in seen:
                seen.append(entry.gear)
                with suppress(Refusal):
                    yield phrase("Equip {item}", item=entry.label), "", 0, equipped(sheet, place)

    def _for_sale(self, stock: Iterable[Equipment]) -> Iterator[tuple[Label, str, int, Character]]:
        game, sheet = self._game, self._sheet
        keys = {kind.model: kind.key for kind in game.items}
        is_new = purse_left(game, sheet, self._rules) is not None
        for item in stock:
            key = keys[type(item)]
            held = getattr(sheet, key)
            if item == held or (isinstance(held, tuple) and item in held):
                continue
            with suppress(Refusal):
                if key not in sheet.gear_models():  # a spell, which points buy
                    yield item.label, key, 0, replaced(sheet, **{key: (*held, item)})
                elif item.price and is_new:  # What it replaces goes back to the shop.
                    path = f"{key}.0" if isinstance(held, tuple) else key
                    old = gear_in_use(sheet).get(path)
                    bought = with_gear(without_gear(sheet, path) if old else sheet, packed(item))
                    yield item.label, key, item.price - (old.price if old else 0), bought
                elif item.price:
                    paid = taken(sheet, Goods.of((), {str(game.creation.coin): item.price}))
                    yield item.label, key, item.price, with_gear(paid, packed(item))

    def _priced(self, change: Change, after: Character) -> Change:
        points = self._game.sheets.cost(after, self._rules).value - self._spent
        affordable = points <= 0 or self._left is None or points <= self._left.score.value
        return change._replace(points=points, is_affordable=affordable)

    def _is_legal(self, after: Character) -> bool:
        return self._faults_of(after) <= self._faults

    def _faults_of(self, sheet: Character) -> set[str]:
        return set(map(str, past_limits(self._game, sheet, self._no_budget)))


def _at(label: Label, value: int) -> Label:
    return phrase("{special} {rank}", special=label, rank=value)

"""What the GM should know of a hero before approving it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from desktop_app.core.base.text import Label, fold, labelled, phrase, render
from desktop_app.core.belongings.goods import coin_labels, entry_label
from desktop_app.core.catalogue.items import Item
from desktop_app.core.creation.handing_in import as_finished, as_kept
from desktop_app.core.creation.limits import limits_hold, past_limits, with_some_limits
from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.forms.field_text import NOTHING, value_text
from desktop_app.core.forms.fields import Field, Gear, numbers_of, scalar_fields
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import PUBLIC, Character, HouseRules
from desktop_app.core.sheets.emblems import emblem_label
from desktop_app.core.sheets.inventory import Belonging, unpacked

Stock = Callable[[Any], Mapping[str, Any]]  # the library's items of a model, by id
_Readings = dict[str, tuple[Label, str]]  # by key: a label, and a value in words

_LONGEST_QUOTE = 120
_UNTOLD = {"portrait", "purchases", "approved"}  # told apart, told by the figures, and the GM's own


class Remarks(NamedTuple):
    past_limits: tuple[Label, ...]
    invented: tuple[Label, ...]  # or edited, or taken without paying
    changed: tuple[Label, ...]  # since the hero was finished


def remarks(game: Game, sheet: Character, rules: HouseRules, stock: Stock) -> Remarks:
    """A campaign with no limits holds a new hero to the game's, so that there is something to go by."""
    before, is_new = as_finished(sheet), limits_hold(sheet)
    held_to = with_some_limits(game, rules) if is_new else rules
    # What an approved hero already had, the GM has seen.
    known = set() if is_new else {render(one) for one in _inventions(game, before or sheet, stock)}
    invented = {render(one): one for one in _inventions(game, sheet, stock) if render(one) not in known}
    return Remarks(
        tuple({render(one): one for one in past_limits(game, sheet, held_to)}.values()),
        (*invented.values(), *(_unpaid(sheet) if is_new else ())),
        tuple(_changes(game, rules, before, as_kept(sheet))) if before else (),
    )


def _unpaid(sheet: Character) -> Iterator[Label]:
    if coins := coin_labels({name: amount for name, amount in sheet.purse.items() if amount}):
        yield phrase("Coins in its own purse, beside the starting one: {coins}.", coins=", ".join(coins))
    if sheet.items.strip():
        yield phrase("Belongings in the player’s own words: {text}", text=_quote(sheet.items))


def _inventions(game: Game, sheet: Character, stock: Stock) -> Iterator[Label]:
    for item in _items(sheet):
        yield from _unlike_the_library(game, item, stock)
    for entry in sheet.inventory:
        if entry.gear:
            yield from _unlike_the_library(game, unpacked(entry, sheet.gear_models())[1], stock)
        else:
            yield from _unlike_any_thing(game, entry, stock)


def _items(sheet: Character) -> Iterator[Item]:
    for name in type(sheet).model_fields:
        yield from (one for one in _each(getattr(sheet, name)) if isinstance(one, Item))


def _each(held: object) -> tuple[object, ...]:
    return held if isinstance(held, tuple) else (held,)


def _unlike_the_library(game: Game, item: Item, stock: Stock) -> Iterator[Label]:
    usual = stock(type(item)).get(item.id) or item.builtins().get(item.id)
    figures = _figures(game, item)
    if usual is None:
        told = (labelled(label, text) for label, text in figures.values())
        yield _invented(item.label, told)
    elif differences := tuple(_differences(_figures(game, usual), figures)):
        yield _edited(item.label, differences)


def _unlike_any_thing(game: Game, entry: Belonging, stock: Stock) -> Iterator[Label]:
    things = stock(game.thing).values()
    usual = next((one for one in things if fold(entry.name) in map(fold, (one.name, str(one.label)))), None)
    use = entry.use.sentence(game.combat.effects.vocabulary) if entry.use else ""
    if usual is None:
        yield _invented(entry_label(entry), [use] if use else [])
    elif differences := tuple(
        _differences(_thing(usual.price, usual.use_sentence), _thing(entry.price, use))
    ):
        yield _edited(entry.label, differences)


def _thing(price: int, use: str) -> _Readings:
    return {"price": (phrase("Price"), str(price)), "use": (phrase("Effect"), use or NOTHING)}


def _invented(name: Label, figures: Iterable[Label]) -> Label:
    if told := ", ".join(map(render, figures)):
        return phrase("“{name}” is not in the library. {figures}", name=name, figures=told)
    return phrase("“{name}” is not in the library.", name=name)


def _edited(name: Label, differences: Iterable[Label]) -> Label:
    return phrase("“{name}” was edited: {figures}", name=name, figures=", ".join(map(render, differences)))


def _figures(game: Game, item: Item) -> _Readings:
    """All that an item does and costs."""
    vocabulary = game.combat.effects.vocabulary
    if isinstance(item, Effect):
        return {"does": (phrase("Effect"), str(sentence(item, vocabulary)))}
    kind = next((kind for kind in game.items if kind.model is type(item)), None)
    figures = _readings(scalar_fields(kind.form(item) if kind else ()))
    if isinstance(item, Equipment):
        figures["price"] = phrase("Price"), str(item.price)
        if item.effects:
            does = " ".join(str(sentence(one, vocabulary)) for one in item.effects)
            figures["effects"] = phrase("Effects"), does
    return figures


def _readings(fields: Iterable[Field]) -> _Readings:
    return {one.key: (one.label, value_text(one)) for one in fields if not isinstance(one, Gear)}


def _differences(old: _Readings, new: _Readings) -> Iterator[Label]:
    for key, (label, _) in (old | new).items():
        before, after = (side.get(key, ("", NOTHING))[1] for side in (old, new))
        if before != after:
            yield phrase(
                "{total} {before} → {after}", total=label, before=_quote(before), after=_quote(after)
            )


def _changes(game: Game, rules: HouseRules, before: Character, after: Character) -> Iterator[Label]:
    old, new = (_whole_sheet(game, rules, sheet) for sheet in (before, after))
    yield from _differences(old, new)
    had, has = (_possessions(sheet) for sheet in (before, after))
    added, removed = list(_beyond(has, had)), list(_beyond(had, has))
    for one in added:
        yield phrase("Changed: {what}", what=one) if one in removed else phrase("Added: {what}", what=one)
    yield from (phrase("Removed: {what}", what=one) for one in removed if one not in added)
    if before.portrait != after.portrait:
        yield phrase("Changed: {what}", what=phrase("Portrait"))
    # Whatever has no line of its own is still told.
    own = (type(after).model_fields.keys() - Character.model_fields.keys() | PUBLIC) - _UNTOLD
    differing = {name for name in own if getattr(before, name) != getattr(after, name)}
    told = {key.partition(".")[0] for key in old | new if old.get(key) != new.get(key)}
    told |= {
        name
        for name in differing
        if had != has and (name == "inventory" or _holds_items(name, before, after))
    }
    if differing - told:
        yield phrase("Something else on the sheet was changed.")


def _holds_items(name: str, *sheets: Character) -> bool:
    return any(isinstance(one, Item) for sheet in sheets for one in _each(getattr(sheet, name)))


def _whole_sheet(game: Game, rules: HouseRules, sheet: Character) -> _Readings:
    form = game.sheets.form(sheet, rules)
    texts = {
        "name": (phrase("Name"), sheet.name),
        "concept": (phrase("Concept"), sheet.concept),
        "player": (phrase("Played by"), sheet.player),
        "emblem": (phrase("Emblem"), emblem_label(sheet.emblem)),
        "wounds": (phrase("Wounds"), str(sheet.wounds)),
        "dead": (phrase("Dead"), str(phrase("yes") if sheet.dead else phrase("no"))),
        "conditions": (phrase("Conditions"), ", ".join(str(one.effect.label) for one in sheet.conditions)),
        "plan": (
            phrase("Plan", "how a character fights"),
            " · ".join(map(str, game.combat.plan_words(sheet, rules))),
        ),
        "purse": (phrase("Purse"), ", ".join(coin_labels(sheet.purse))),
        "items": (phrase("Items"), sheet.items),
        "notes": (phrase("Notes"), sheet.notes),
    }
    readings: _Readings = {key: (label, text or NOTHING) for key, (label, text) in texts.items()}
    return readings | _readings((*scalar_fields((*form.header, *form.sections)), *numbers_of(form).values()))


def _possessions(sheet: Character) -> list[tuple[object, Label]]:
    held: list[tuple[object, Label]] = [(item, item.label) for item in _items(sheet)]
    return held + [(entry, entry_label(entry)) for entry in sheet.inventory]


def _beyond(some: list[tuple[object, Label]], others: list[tuple[object, Label]]) -> Iterator[Label]:
    left = list(others)
    for one in some:
        if one in left:
            left.remove(one)
        else:
            yield one[1]


def _quote(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"

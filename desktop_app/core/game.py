"""The protocol between a rule system and everything else. A game's package builds one `Game`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from desktop_app.core.base.paths import with_value
from desktop_app.core.base.scores import Figure, Score
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.catalogue.items import Item
from desktop_app.core.fight.combat import Combat, Rules, Sheet
from desktop_app.core.fight.teaching import Teaching
from desktop_app.core.forms.blocks import Grid, Panel, Topic
from desktop_app.core.forms.fields import Field, Section, SheetForm
from desktop_app.core.forms.primer import Primer
from desktop_app.core.sheets.advice import Advice
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.guide import Guide
from desktop_app.core.sheets.inventory import Thing
from desktop_app.core.sheets.model_fields import form_fields
from desktop_app.core.testing import Testing
from desktop_app.core.tools import Tool

ItemT = TypeVar("ItemT", bound=Item, default=Any)


class ItemKind(NamedTuple, Generic[ItemT]):
    model: type[ItemT]
    label: Phrase  # "Weapon"
    plural: Phrase
    key: str  # where a sheet holds it: one item, or a list of them
    form: Callable[[ItemT], tuple[Field, ...]] = form_fields  # an item's figures, without its name
    bare_hands: str = ""  # the id of the built-in item that anyone can fight with


def _nothing_follows(
    data: dict[str, Any], _path: str, _value: object
) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    return data, ()


def _no_figures(_rules: HouseRules) -> dict[str, Any]:
    return {}


def _no_warnings(_sheet: Character, _rules: HouseRules) -> Iterable[Phrase]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Sheets(Generic[Sheet, Rules]):
    """What a game says of its characters."""

    model: type[Sheet]
    form: Callable[[Sheet, Rules], SheetForm]
    totals: Callable[[Sheet, Rules], tuple[Figure, ...]]
    """Up to four figures for the sheet's header and for comparing a party; the same labels for all."""
    cost: Callable[[Sheet, Rules], Score]
    """The points spent, against the budget."""
    random: Callable[[str, Rules, Random], Sheet]
    """A playable foe with this name, within any budget. `core/creation/` draws heroes."""
    scaled: Callable[[Sheet, int], Sheet]
    """A weaker (−1) or stronger (+1) foe from a template."""
    rest: Callable[[Sheet, Rules, int], Sheet]
    """The sheet after so many days of rest."""
    follow: Callable[[dict[str, Any], str, object], tuple[dict[str, Any], tuple[Phrase, ...]]] = (
        _nothing_follows
    )
    """After this value is put at this path, and before the check: change what must follow, and say so."""
    warnings: Callable[[Sheet, Rules], Iterable[Phrase]] = _no_warnings
    starting: Callable[[Rules], dict[str, Any]] = _no_figures
    """The figures of a blank sheet that come from the house rules."""
    states: Callable[[Sheet], Iterable[Label]] = lambda _sheet: ()
    """What the game's own figures say of how it stands between fights, such as a coma."""
    actions: Mapping[str, Tool[Sheet, Rules]] = field(default_factory=dict)
    """Tools that are run from the sheet and written on it at once, by the key of the gear that they use."""

    def blank(self, name: str, rules: Rules) -> Sheet:
        return parse(self.model, {**self.starting(rules), "name": name})

    def edit(self, sheet: Sheet, path: str, value: object) -> tuple[Sheet, tuple[Phrase, ...]]:
        data, notices = self.follow(with_value(sheet.model_dump(mode="json"), path, value), path, value)
        return parse(self.model, data), notices

    def edited(self, sheet: Sheet, edits: Mapping[str, object]) -> Sheet:
        """With these values put at these paths, one after the other."""
        for path, value in edits.items():
            sheet, _ = self.edit(sheet, path, value)
        return sheet


class Bound(NamedTuple):
    """Figures that points buy, and their usual range for a new hero."""

    label: Label
    low: int
    high: int
    paths: tuple[str, ...]  # where `*` stands for every entry of a list or a group
    step: int = 1  # by which they are usually raised
    talent: bool = False  # whether they serve outside a fight


@dataclass(frozen=True, kw_only=True)
class Creation(Generic[Sheet, Rules]):
    """The limits that a new campaign starts with."""

    budget: int
    bounds: Mapping[str, Bound]
    purse: int = 100
    coin: Phrase = field(default=phrase("silver", "coins"))  # in which prices are given
    own_rules: Callable[[Sheet, Rules], Iterable[Phrase]] = _no_warnings
    """What else a new hero may not have, by the game's own rules or because it has no cost."""
    pool: Callable[[Rules, Random | None], dict[str, Any]] = lambda _rules, _random: {}
    """The figures that the game rolls at creation, or without dice their average."""


@dataclass(frozen=True, kw_only=True)
class Paper(Generic[Sheet, Rules]):
    """What a game puts on its printed pages. The page itself adds name, portrait, date, items and notes."""

    sheet: Callable[[Sheet, Rules], tuple[Panel, ...]]
    blank: Callable[[Rules], tuple[Panel, ...]]
    """A sheet to fill in by hand."""
    card: Callable[[Sheet, Rules], tuple[Panel, ...]]
    """All that the GM needs to run a foe, in a sixth of a page."""
    brawl: Callable[[Sheet, Rules], Grid]
    """Its figures with bare hands and no shield, in a first row; any further rows are named variants."""
    primer: Callable[[Rules], Primer]
    """Its part of the creation kit."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Sheet, Rules]):
    """Beside this, `resources/<id>/` holds the catalogue, bestiary, archetypes and samples."""

    id: str
    title: str
    credit: Label
    pitch: Phrase  # one line, for whoever picks a game
    rules: type[Rules]
    rules_form: Callable[[Rules], tuple[Section, ...]]
    """Every option, house figure and table but the budget, each with its origin."""
    detail: tuple[str, ...] = ()
    """The switches among its house rules that a new campaign asks about, as its level of detail."""
    reference: Callable[[Rules], tuple[Topic, ...]]
    """The rules in our own words, with the figures of these house rules."""
    items: tuple[ItemKind, ...]
    thing: type[Thing]
    sheets: Sheets[Sheet, Rules]
    creation: Creation[Sheet, Rules]
    combat: Combat[Any, Any, Sheet, Any, Any, Any, Rules]
    advice: Advice[Sheet, Rules]
    teaching: Teaching
    guide: Guide[Sheet, Rules]
    paper: Paper[Sheet, Rules]
    testing: Testing[Sheet, Rules]
    tools: tuple[Tool[Sheet, Rules], ...]

    def warnings(self, sheet: Sheet, rules: Rules) -> list[Phrase]:
        """What is plainly amiss on a sheet, with no dice."""
        return [*self.sheets.warnings(sheet, rules), *self.advice.slips(sheet, rules)]

    @property
    def library_kinds(self) -> tuple[ItemKind, ...]:
        """The kinds of `items`, and things, which a sheet holds only as entries of its inventory."""
        return *self.items, ItemKind(self.thing, phrase("Thing"), phrase("Things"), "", lambda _thing: ())

"""The protocol between a rule system and everything else. A game's package builds one `Game`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from desktop_app.core.blocks import Panel, Topic
from desktop_app.core.character import Character, HouseRules
from desktop_app.core.fields import Field, Section, SheetForm
from desktop_app.core.fight.combat import Combat
from desktop_app.core.items import Item
from desktop_app.core.paths import with_value
from desktop_app.core.scores import Figure, Score
from desktop_app.core.text import Label, Phrase
from desktop_app.core.tools import Tool
from desktop_app.core.validation import parse


class ItemKind(NamedTuple):
    model: type[Item]
    label: Phrase  # "Weapon"
    plural: Phrase
    key: str  # where a sheet holds it: one item, or a list of them
    form: Callable[[Any], tuple[Field, ...]]  # an item's figures, without its name


def _nothing_follows(data: dict[str, Any], _path: str) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    return data, ()


def _no_figures(_rules: Any) -> dict[str, Any]:
    return {}


def _no_warnings(_sheet: Any, _rules: Any) -> Iterable[Phrase]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Sheets:
    """Characters. The callables take the game's own sheet and, where there is one more, its house rules."""

    model: type[Character]
    form: Callable[[Any, Any], SheetForm]
    totals: Callable[[Any, Any], tuple[Figure, ...]]
    """Up to four figures for the sheet's header and for comparing a party; the same labels for all."""
    cost: Callable[[Any, Any], Score]
    """The points spent, against the budget."""
    random: Callable[[str, Any, Random], Any]
    """A legal, playable character with this name, within the budget if there is one."""
    scaled: Callable[[Any, int], Any]
    """A weaker (−1) or stronger (+1) foe from a template."""
    rest: Callable[[Any, Any, int], Any]
    """The sheet after so many days of rest."""
    follow: Callable[[dict[str, Any], str], tuple[dict[str, Any], tuple[Phrase, ...]]] = _nothing_follows
    """After an edit at this path, and before the check: change what must follow, and say so."""
    warnings: Callable[[Any, Any], Iterable[Phrase]] = _no_warnings
    starting: Callable[[Any], dict[str, Any]] = _no_figures
    """The figures of a blank sheet that come from the house rules."""

    def blank(self, name: str, rules: Any) -> Character:
        return parse(self.model, {**self.starting(rules), "name": name})

    def edit(self, sheet: Character, path: str, value: Any) -> tuple[Character, tuple[Phrase, ...]]:
        data, notices = self.follow(with_value(sheet.model_dump(mode="json"), path, value), path)
        return parse(self.model, data), notices


@dataclass(frozen=True, kw_only=True)
class Paper:
    """Print. The page adds name, portrait, date, items and notes."""

    sheet: Callable[[Any, Any], tuple[Panel, ...]]
    blank: Callable[[Any], tuple[Panel, ...]]
    """From the house rules alone."""
    card: Callable[[Any, Any], tuple[Panel, ...]]
    """All that the GM needs to run a foe, in a sixth of a page."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """Beside this, `resources/<id>/` holds `catalogue.json` and `samples.json`."""

    id: str
    title: str
    credit: Label
    pitch: Phrase  # one line, for whoever picks a game
    rules: type[HouseRules]
    rules_form: Callable[[Any], tuple[Section, ...]]
    """Every option, house figure and table but the budget, each with its origin."""
    reference: Callable[[Any], tuple[Topic, ...]]
    """The rules in our own words, with the figures of these house rules."""
    items: tuple[ItemKind, ...]
    sheets: Sheets
    combat: Combat
    paper: Paper
    tools: tuple[Tool, ...]

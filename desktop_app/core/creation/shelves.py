"""The figures that a step offers: the sheet's own fields, within the limits, and what one more costs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.creation.builds import Dial, dials
from desktop_app.core.creation.limits import limits_hold
from desktop_app.core.forms.fields import Field, Number, Rank, numbers_of
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.guide import Line


class Offer(NamedTuple):
    field: Rank | Number
    words: Label
    price: Label  # of one more step; empty if it can't be raised
    fold: Label
    is_started: bool  # whether points have gone into it


class Figures:
    """Those of one sheet, as it now stands."""

    def __init__(self, game: Game, sheet: Character, rules: HouseRules) -> None:
        self.game, self.sheet, self.rules = game, sheet, rules
        self.fields = numbers_of(game.sheets.form(sheet, rules))
        self.dials = {dial.path: dial for dial in dials(game, sheet, rules)}
        self._spent = game.sheets.cost(sheet, rules).value

    @cached_property
    def _idle(self) -> dict[str, Label]:
        return {one.path: one.why for one in self.game.advice.idle(self.sheet, self.rules)}

    def offers(self, lines: tuple[Line, ...]) -> Iterator[Offer]:
        for line in lines:
            dial = self.dials.get(line.path)
            field = self._bounded(self.fields[line.path], dial)
            words = self._idle.get(line.path) or line.words or field.hint
            is_started = (field.value or 0) > (dial.low if dial else field.low)
            yield Offer(field, words, self._price(field), line.fold, is_started)

    def cost_of(self, path: str, value: object) -> int | None:
        """The points that this edit takes, or None if the sheet refuses it."""
        with suppress(Refusal):
            after = self.game.sheets.edited(self.sheet, {path: value})
            return self.game.sheets.cost(after, self.rules).value - self._spent
        return None

    def _bounded(self, field: Field, dial: Dial | None) -> Rank | Number:
        """A figure that is already past a limit can come back, and go no further."""
        assert isinstance(field, Rank | Number)
        if dial is None:
            return field
        if isinstance(field, Number):
            field = replace(field, step=dial.step)
        if not (self.rules.limits and limits_hold(self.sheet)):
            return field
        low, high = min(dial.low, field.value), max(dial.high, field.value)
        if isinstance(field, Number):
            return replace(field, low=low, high=high)
        if field.cap is not None and field.cap < high:
            return replace(field, low=low, top=high)
        reason = phrase("That is the most for a new hero.")
        return replace(field, low=low, top=high, cap=high, cap_reason=reason)

    def _price(self, field: Rank | Number) -> Label:
        value = field.value or 0
        if isinstance(field, Rank):
            step = int(value < (field.top if field.cap is None else field.cap))
        else:
            step = min(field.step, field.high - value)
        points = self.cost_of(field.key, value + step) if step > 0 else None
        if points is None:
            return ""
        price = phrase("%n point(s)", "", points)
        return price if step == 1 else phrase("{price} for +{step}", price=price, step=step)

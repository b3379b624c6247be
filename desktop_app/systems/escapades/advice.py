"""What points can buy for a duel, and what serves elsewhere."""

from collections.abc import Iterator

from desktop_app.core.sheets.advice import Advice, Buyable, Untested
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import STATS
from desktop_app.systems.escapades.sheet import Sheet


def _buyable(_sheet: Sheet, _rules: Rules) -> Iterator[Buyable]:
    """Combat and Magic are means of two capacities, so they may rise only at every second point."""
    return (Buyable(f"stats.{key}", label, (1, 2)) for key, label in STATS.items())


def _untested(sheet: Sheet, _rules: Rules, _plan: object) -> Iterator[Untested]:
    yield from (Untested(spell.label) for spell in sheet.spells if not spell.offensive)
    yield from (Untested(skill.name) for skill in sheet.skills if skill.percent)


ADVICE: Advice[Sheet, Rules] = Advice(buyable=_buyable, untested=_untested)

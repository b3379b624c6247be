"""`passe-darmes odds`: the exact odds of a script's first round."""

import json
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from desktop_app.cli.blocks_text import aligned
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import decimal, percent, phrase, render
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.fight.state import Fight
from desktop_app.core.fight.using import USE
from desktop_app.exchange.script_play import first_declarations
from desktop_app.exchange.scripts import read_script

_DUEL_COLUMNS = {
    "hits": OddsColumn(phrase("Hits")),
    "mean_damage": OddsColumn(phrase("Mean damage"), False),
    "effect": OddsColumn(phrase("Effect")),
    "falls": OddsColumn(phrase("Falls")),
}
_DIGITS = 12  # beyond which a sum of chances is rounding noise


def run(arguments: Namespace) -> None:
    script = read_script(arguments.script)
    combat, fight = script.game.combat, first_declarations(script)
    fighters = fight.present()
    if len(fighters) != 2:
        crowd = phrase("exact odds are for a duel, not for %n fighter(s); try “forecast”", "", len(fighters))
        raise Refusal(crowd, script.source)
    if any(fight.declarations[fighter.id].action == USE for fighter in fighters):
        raise Refusal(phrase("exact odds leave out items that are used; try “forecast”"), script.source)
    duel = combat.duel_odds(fight)

    def panels() -> dict[str, Odds]:
        return {fighter.name: odds for fighter in fighters if (odds := combat.odds(fight, fighter))}

    if arguments.json:
        data = _duel_data(fight, duel or {})
        if not duel or combat.prints_odds_lines:
            data |= {name: data.get(name, {}) | _data(odds) for name, odds in panels().items()}
        print(json.dumps(data, ensure_ascii=False, indent=2))
    else:
        tables = [*([_duel_table(fight, duel)] if duel else []), *panels().values()]
        print(*("\n".join(_lines(odds)) for odds in tables), sep="\n\n")


def _duel_data(fight: Fight, duel: dict[str, dict[str, float]]) -> dict[str, Any]:
    return {
        fight.fighters[key].name: {name: round(figure, _DIGITS) for name, figure in figures.items()}
        for key, figures in duel.items()
    }


def _duel_table(fight: Fight, duel: dict[str, dict[str, float]]) -> Odds:
    shown = [
        name for name in _DUEL_COLUMNS if name != "effect" or any(own.get(name) for own in duel.values())
    ]
    lines = tuple(
        OddsLine(fight.fighters[key].name, tuple(own[name] for name in shown)) for key, own in duel.items()
    )
    return Odds(phrase("As declared"), tuple(_DUEL_COLUMNS[name] for name in shown), lines)


def _data(odds: Odds) -> dict[str, Any]:
    return {
        "title": render(odds.title),
        "columns": [render(column.label) for column in odds.columns],
        "lines": [
            {
                "label": render(line.label),
                "figures": [round(figure, _DIGITS) for figure in line.figures],
                "declared": line.current,
            }
            for line in odds.lines
        ],
        "notes": [render(note) for note in odds.notes],
    }


def _lines(odds: Odds) -> Iterable[str]:
    yield render(odds.title)
    rows = [
        (
            ">" if line.current else "",
            line.label,
            *(
                percent(figure) if column.is_chance else decimal(figure)
                for column, figure in zip(odds.columns, line.figures, strict=True)
            ),
        )
        for line in odds.lines
    ]
    if rows:
        yield from aligned([("", "", *(column.label for column in odds.columns)), *rows])
    if odds.advice:
        yield render(odds.advice)
    if odds.notes:
        yield " · ".join(map(render, odds.notes))

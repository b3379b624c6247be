"""What pushing a 10 would change."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from desktop_app.core.base.text import Label, Phrase, decimal, percent, phrase
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import AnswerTable, Key, Reply, Table, Waiting
from desktop_app.core.fight.combat import Combat
from desktop_app.core.forms.fields import Option
from desktop_app.systems.three_d10.dice import KEEP, PUSH, ROLL, SIDES, Die, finish
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.odds.assumptions import situation
from desktop_app.systems.three_d10.fight.odds.exchange import Exchange
from desktop_app.systems.three_d10.fight.odds.rolls import EXACT, Rolls, shared_out
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, defence_of
from desktop_app.systems.three_d10.house_rules import Rules

_SHOWN = 2  # figures in the line


class _Supposing(Table):
    """One choice as supposed, what is known as it is, and the rest left to another table."""

    def __init__(self, key: Key, reply: Reply, known: Table, rest: Table) -> None:
        self._tables = AnswerTable({key: reply}, known), rest

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        with suppress(Waiting):
            return self._tables[0].face(fighter, purpose, sides, die)
        return self._tables[1].face(fighter, purpose, sides, die)

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        with suppress(Waiting):
            return self._tables[0].choose(fighter, purpose, options, advised, die)
        return advised


def choice_odds(combat: Combat, fight: Fight, known: Table, key: Key) -> Label | None:
    fighter, purpose = fight.fighters[key[0]], key[1].split(":")[1]
    if not fighter.present or fighter.id not in fight.declarations:
        return None

    def die_after(reply: str, die: int) -> dict[Die, float]:
        def rule(rest: Table) -> Die:
            table = _Supposing(key, reply, known, rest)
            first = table.face(fighter.id, purpose, SIDES, die)
            return finish(
                table, fighter.id, purpose, die, first, fight.rules, fight.declarations[fighter.id].push
            )

        return distribution(rule)

    if purpose == ROLL:
        changes = _pass_changes(combat, fight, fighter, die_after)
    else:
        kept, pushed = (
            sum(
                chance
                for die, chance in die_after(reply, key[2]).items()
                if scores.stat_test(fight.rules, fighter, purpose, die.value).passed
            )
            for reply in (KEEP, PUSH)
        )
        changes = [(phrase("success {old} → {new}"), percent(kept), percent(pushed))]
    told = tuple(text.fill(old=old, new=new) for text, old, new in changes if old != new)
    return (
        phrase("Push: {changes}", changes=told[:_SHOWN])
        if told
        else phrase("Pushing changes next to nothing")
    )


def _pass_changes(
    combat: Combat, fight: Fight, fighter: Fighter, die_after: Callable[[str, int], dict[Die, float]]
) -> list[tuple[Phrase, str, str]]:
    """Each figure when kept and when pushed, from the one that matters most."""
    found, declaration = situation(combat, fight, fighter), fight.declarations[fighter.id]
    if found is None:
        return []

    def result(reply: str) -> Exchange:
        rolls = _rolls(tuple(tuple(die_after(reply, die).items()) for die in range(3)), fight.rules)
        defence = defence_of(fighter.sheet, declaration)
        return found.matchup.results(defence, declaration.special, EXACT, rolls)[declaration.priority]

    (dealt, taken), (new_dealt, new_taken) = result(KEEP), result(PUSH)
    chances = (
        (phrase("hits {old} → {new}"), dealt.hits, new_dealt.hits),
        (phrase("move {old} → {new}"), dealt.effect, new_dealt.effect),
        (phrase("fells {old} → {new}"), dealt.fells, new_dealt.fells),
        (phrase("is hit {old} → {new}"), taken.hits, new_taken.hits),
        (phrase("falls {old} → {new}"), taken.fells, new_taken.fells),
    )
    changes = [(new - old, text, percent(old), percent(new)) for text, old, new in chances]
    if found.target:
        share = (new_dealt.damage - dealt.damage) / found.target.sheet.stats.health
        changes.append(
            (share, phrase("damage {old} → {new}"), decimal(dealt.damage), decimal(new_dealt.damage))
        )
    return [change[1:] for change in sorted(changes, key=lambda change: -abs(change[0]))]


@lru_cache(64)
def _rolls(dice: tuple[tuple[tuple[Die, float], ...], ...], rules: Rules) -> Rolls:
    return shared_out([dict(die) for die in dice], rules)

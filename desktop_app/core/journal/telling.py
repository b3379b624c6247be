"""The journal's facts in words, for the GM or for the players. Each name is a `Link`."""

import datetime
from collections.abc import Callable, Container, Iterable, Sequence
from textwrap import shorten
from typing import NamedTuple

from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.fight.rounds import NO_BLOW, verdict_for
from desktop_app.core.game import Game
from desktop_app.core.journal.facts import (
    BestBlow,
    Earned,
    Fact,
    Fought,
    Happening,
    Looted,
    Noted,
    Pinned,
    Rest,
    Shown,
)

_SECRET = ("note", "reward")


class Told(NamedTuple):
    id: str  # the fact's
    kind: str
    text: Phrase
    details: tuple[Phrase, ...] = ()

    @property
    def is_secret(self) -> bool:
        return self.kind in _SECRET


class Story(NamedTuple):
    """An entry as the players may know it."""

    title: Label
    date: datetime.date
    text: str
    facts: tuple[Told, ...]

    def plain_text(self) -> str:
        lines = [" ".join(map(str, (one.text, *one.details))) for one in self.facts]
        return "\n\n".join(filter(None, (self.text.strip(), *lines)))


def tell(facts: Iterable[Fact], load_game: Callable[[str], Game]) -> tuple[Told, ...]:
    """Every fact in full, for the GM."""
    return tuple(Told(fact.id, fact.what.kind, *_words(fact.what, load_game, False)) for fact in facts)


def tell_players(
    facts: Sequence[Fact], struck: Container[str], load_game: Callable[[str], Game]
) -> tuple[Told, ...]:
    """The facts that are neither struck out nor the GM's, with no struck fight's name or foe's figure."""
    names = {one.what.encounter.name for one in facts if one.id in struck and isinstance(one.what, Fought)}

    def told(fact: Fact) -> Told:
        what = fact.what
        if isinstance(what, Earned) and (what.fight in struck or what.reason in names):
            what = what.model_copy(update={"reason": ""})
        return Told(fact.id, what.kind, *_words(what, load_game, True))

    return tuple(told(fact) for fact in facts if fact.id not in struck and fact.what.kind not in _SECRET)


def _words(
    what: Happening, load_game: Callable[[str], Game], public: bool
) -> tuple[Phrase, tuple[Phrase, ...]]:
    match what:
        case Fought(rounds=0):
            return phrase("{fight}.", fight=what.encounter), (NO_BLOW, *_feats(what, public))
        case Fought():
            length = load_game(what.system).combat.rounds.counted(what.rounds)
            text = phrase("{fight}, {length}.", fight=what.encounter, length=length)
            return text, (verdict_for(what.standing), *_feats(what, public))
        case Looted(taker=None):
            return phrase("Loot for the stash: {what}.", what=what.goods), ()
        case Looted():
            return phrase("Loot for {name}: {what}.", name=what.taker, what=what.goods), ()
        case Earned():
            points = phrase("%n point(s)", "earned", what.points) if what.points >= 0 else signed(what.points)
            if what.reason:
                text = phrase("{points} for {names}: {reason}.", reason=what.reason.removesuffix("."))
            else:
                text = phrase("{points} for {names}.")
            return text.fill(points=points, names=what.heroes), ()
        case Rest():
            return phrase("%n day(s) of rest for {names}.", "", what.days, names=what.heroes), ()
        case Shown():
            words = what.title or shorten(what.text, 80, placeholder="…")
            return (phrase("Shown: “{words}”", words=words) if words else phrase("Shown: a picture.")), ()
        case Noted(kind="note"):
            return phrase("Note in {fight}: {words}", fight=what.encounter, words=what.text), ()
        case Noted():
            return phrase("Reward of {fight}: {words}", fight=what.encounter, words=what.text), ()
        case Pinned():
            return phrase("{words}", words=what.text), ()


def _feats(fight: Fought, public: bool) -> Iterable[Phrase]:
    if fight.out:
        yield phrase("Fallen: {names}.", names=fight.out)
    if fight.dead:
        yield phrase("Killed: {names}.", names=fight.dead)
    if fight.fled:
        yield phrase("Fled: {names}.", names=fight.fled)
    if fight.surrendered:
        yield phrase("Surrendered: {names}.", names=fight.surrendered)
    if fight.changed_sides:
        yield phrase("Changed sides: {names}.", names=fight.changed_sides)
    if fight.best_blow:
        yield _blow(fight.best_blow, public).fill(by=fight.best_blow.by, at=fight.best_blow.at)


def _blow(blow: BestBlow, public: bool) -> Phrase:
    if public:
        return phrase("Best blow: {by} fells {at}.") if blow.felled else phrase("Best blow: {by} hits {at}.")
    if blow.felled:
        return phrase("Best blow: {by} fells {at}, for {damage}.", damage=blow.damage)
    return phrase("Best blow: {by} hits {at} for {damage}.", damage=blow.damage)

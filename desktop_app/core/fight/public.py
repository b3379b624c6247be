"""What the players may know of a fight. Their screen, their printouts and their files all start here."""

from collections.abc import Iterable

from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import UNSEEN
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight


def public_fight(fight: Fight) -> Fight:
    """The fight with only the fighters that the players have seen: nobody hidden, nobody still to come."""
    seen = fight.fork()
    seen.fighters = {key: one for key, one in fight.fighters.items() if UNSEEN.isdisjoint(one.conditions)}
    seen.waves = ()
    return seen


def public_log(fight: Fight, log: Iterable[LogEntry]) -> list[LogEntry]:
    """The entries that are marked for the players, in their words, about the fighters that they have seen."""
    seen = public_fight(fight)
    told = [
        entry._replace(text=entry.public, details=())
        for entry in log
        if entry.public and entry.kind != LogKind.END and seen.fighters.keys() >= set(entry.actors)
    ]
    if told and rounds.is_decided(fight):  # The log's own verdict counts those who were never seen.
        verdict = rounds.verdict(seen)
        told.append(LogEntry(LogKind.END, verdict, verdict, round=told[-1].round))
    return told

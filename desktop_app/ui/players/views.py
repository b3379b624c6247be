"""What the players may see of a fight, or of their party."""

from collections import Counter
from typing import Protocol

from desktop_app.campaign import Campaign
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.sides import HEROES
from desktop_app.core.fight.state import Fight
from desktop_app.core.play.audience import Audience, audience, seen_as
from desktop_app.core.play.melee import Melee
from desktop_app.core.play.state import Play, Preview
from desktop_app.core.play.telling import Telling
from desktop_app.systems import load_game

_LOG_REACH = 400


class Source(Protocol):
    """An encounter that is open in a window."""

    combat: Combat
    play: Play
    preview: Preview

    def log_end(self, amount: int) -> list[LogEntry]: ...


def fight_view(source: Source, telling: Telling) -> Audience:
    fight, told = telling.moment(source.preview.fight)
    untold = source.play.logged - told
    log = source.log_end(_LOG_REACH + untold)
    started = source.play.start is not None
    return audience(source.combat, fight, log[: len(log) - untold], started=started, now=source.preview.fight)


def party_view(campaign: Campaign, system: str) -> Audience:
    """The living players of this game, or else of the one that has the most."""
    players = [
        one
        for one in campaign.characters.listing()
        if one.role == "player" and not (one.dead or one.unreadable)
    ]
    games = Counter(one.system for one in players)
    if not games:
        return Audience(campaign.name)
    system = system if system in games else games.most_common(1)[0][0]
    combat, rules = load_game(system).combat, campaign.rules.get(system)
    sheets = {one.id: campaign.characters.get(one.id) for one in players if one.system == system}
    party = {key: combat.enlist(key, sheet.name, HEROES, sheet, rules) for key, sheet in sheets.items()}
    fight: Fight = Fight(rules, combat.scene(), party)
    return Audience(campaign.name, Melee(tuple(seen_as(combat, fight, one) for one in party.values())))

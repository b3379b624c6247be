"""What is left to play of an evening, ready for a forecast."""

from typing import NamedTuple

from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.encounters.record import EncounterEntry
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.evening import Evening, after_fight
from desktop_app.core.forecast.simulation import situation
from desktop_app.systems import load_game


class Ahead(NamedTuple):
    system: str
    encounters: tuple[str, ...]  # the id of each of its fights
    evening: Evening


def fights_ahead(campaign: Campaign, evening_id: str) -> Ahead | None:
    """From the one under way. None if there is none with a hero and a foe.

    A finished fight is behind the party: its wounds are on the sheets, or else are taken from the fight.
    """
    skipped = {stop.id for stop in campaign.evenings.get(evening_id).stops if stop.done}
    stops = list[tuple[EncounterEntry, int]]()
    for one, rest in campaign.evenings.stops(evening_id):
        if isinstance(one, EncounterEntry) and not one.unreadable and (one.pending or one.id not in skipped):
            stops.append((one, rest))
        elif stops:
            stops[-1] = stops[-1][0], stops[-1][1] + rest
    to_play = [(entry, rest) for entry, rest in stops if entry.state != "finished"]
    fights, rests = dict[str, Fight](), list[int]()
    for entry, rest in sorted(to_play, key=lambda stop: stop[0].state != "running"):
        play = campaign.encounters.get(entry.id).play
        fight = (play.start or play.fight) if fights else play.fight  # Only one can go on as it stands.
        if party_side(fight) is not None and not rounds.is_decided(fight):
            fights[entry.id] = situation(fight)
            rests.append(rest)
        elif rests:
            rests[-1] += rest
    if not fights:
        return None
    game = load_game(campaign.evenings.system(evening_id))
    under_way = any(entry.state == "running" for entry, _ in to_play)
    for entry, rest in stops:
        if entry.pending and not under_way:
            ended = campaign.encounters.get(entry.id).play.fight
            fights = {key: after_fight(game, ended, rest, fight) for key, fight in fights.items()}
    return Ahead(game.id, tuple(fights), Evening(tuple(fights.values()), tuple(rests[:-1])))

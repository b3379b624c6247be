"""The campaign that the first run opens: each game's sample characters, and an evening ready to play."""

from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path

from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.encounters.record import Encounter
from desktop_app.campaign.evenings.record import Stop
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.text import tr
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.limits import seasoned
from desktop_app.core.fight import rounds
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.sides import HEROES
from desktop_app.core.fight.state import Wave
from desktop_app.core.game import Game
from desktop_app.core.play.state import Play
from desktop_app.core.sheets.character import Character, HouseRules, Lasting
from desktop_app.core.shipped.samples import bestiary, sample_characters, sample_encounters
from desktop_app.core.shipped.showcase import Showcase, ShownEncounter, notebook_of, showcase
from desktop_app.systems import SYSTEMS, load_game


def create_sample(path: Path) -> Campaign:
    """In the user's language."""
    return Campaign.create(path, tr("Sample campaign"), _add_showcases)


def _add_showcases(campaign: Campaign) -> None:
    for game in map(load_game, SYSTEMS):
        shown = showcase(game)
        campaign.adopt_limits(game.id)
        sheets = _sheets(game, campaign.rules.get(game.id), shown)
        ids = dict(zip(sheets, campaign.characters.add_all(sheets.values()), strict=True))
        heroes = tuple(Recruit(key, HEROES) for key, sheet in sheets.items() if sheet.role == "player")
        for past in shown.journal:
            date = tonight() - timedelta(past.days_ago)
            campaign.evenings.store(game.id, date=date, text=past.text, secret=past.secret)
        for name in shown.pictures:
            campaign.pictures.add(name, (notebook_of(game) / name).read_bytes())
        fights = {
            one.name: Stop(id=_add_encounter(campaign, game, one, heroes, ids), rest=one.rest)
            for one in shown.encounters
        }
        pages = {
            one.name: Stop(id=campaign.pages.create(one.name, one.text(game), one.folder))
            for one in shown.pages
        }
        stops = [(fights | pages)[name] for name in shown.order or fights]
        campaign.evenings.store(game.id, name=shown.evening, stops=stops, notes=shown.notes)
        if not shown.stash.is_empty:
            campaign.party.start_stash(game.id, shown.stash)


def _sheets(game: Game, rules: HouseRules, shown: Showcase) -> dict[str, Character]:
    sheets = sample_characters(game)
    for key, more in shown.heroes.items():
        sheets[key] = parse(game.sheets.model, sheets[key].model_dump(mode="json") | more)
    for key, effect, length in shown.conditions:
        lasting = Lasting(effect=game.combat.effects.model.builtins()[effect], rounds=length)
        sheets[key] = sheets[key].model_copy(update={"conditions": (lasting,)})
    sheets |= {key: seasoned(game, one, rules) for key, one in sheets.items() if one.role == "player"}
    foes = (foe for one in shown.encounters for foe in (*one.foes, *(wave.foes for wave in one.waves)))
    return sheets | bestiary(game, [foe.character for foe in foes if foe.character not in sheets])


def _by_id(recruits: tuple[Recruit, ...], ids: Mapping[str, str]) -> list[Recruit]:
    return [wanted._replace(character=ids[wanted.character]) for wanted in recruits]


def _add_encounter(
    campaign: Campaign, game: Game, shown: ShownEncounter, heroes: tuple[Recruit, ...], ids: Mapping[str, str]
) -> str:
    """It is stored whole, so that a newcomer's first undo has nothing to take apart."""
    sample = next((one for one in sample_encounters(game) if one.name == shown.name), None)
    fighters, scene = (sample.fighters, sample.scene) if sample else ((*heroes, *shown.foes), {})
    rules = campaign.rules.get(game.id)
    present = campaign.encounters.enlist(game.id, rules, _by_id(fighters, ids), ())
    fight = rounds.new_fight(game.combat, rules, parse(game.combat.scene, {**scene, **shown.scene}), present)
    for number, wave in enumerate(shown.waves, 1):
        coming = campaign.encounters.enlist(game.id, rules, _by_id((wave.foes,), ids), fight.everyone())
        fight.waves += (Wave(f"w{number}", coming, wave.round, wave.note),)
    texts = shown.notes, shown.read_aloud, shown.rewards
    return campaign.encounters.add(Encounter(shown.name, game.id, Play(fight), "", *texts))

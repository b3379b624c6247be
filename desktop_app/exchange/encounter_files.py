"""A prepared encounter as a fight script, and a script as an encounter to import."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Fault, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, fold, name_stem, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, Rewards, checked
from desktop_app.core.fight.brawl import WEAPON, chosen_weapon
from desktop_app.core.fight.conditions import REMOVED
from desktop_app.core.fight.state import Fight, Fighter, Wave
from desktop_app.core.forecast.groups import STRONG, USUAL, WEAK
from desktop_app.core.forecast.squads import at_strength
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.arrivals import Arrivals, updated
from desktop_app.exchange.character_files import with_checked_portrait
from desktop_app.exchange.scripts import Script

_NO_FIGURES = frozenset(
    {"name", "wounds", "dead", "conditions", "notes", "gm_notes", "portrait", "emblem", "review"}
)


class Prepared(NamedTuple):
    """An encounter as it stands before its first die."""

    name: str
    game: Game
    fight: Fight
    notes: str
    read_aloud: str
    rewards: Rewards


class Casting(NamedTuple):
    """The character that a script's fighter is made from."""

    character: str | int  # its id in the campaign, or its place among the import's arrivals
    strength: int = USUAL


class EncounterArrival(NamedTuple):
    prepared: Prepared
    source: Label
    cast: dict[str, Casting]  # by fighter id


def script_bytes(prepared: Prepared) -> bytes:
    fight = prepared.fight
    starters = [one for one in fight.fighters.values() if REMOVED not in one.conditions]
    placed = [(one, None) for one in starters] + [
        (one, wave) for wave in fight.waves for one in wave.fighters
    ]
    names = {fighter.id: fighter.name for fighter, _ in placed}
    data = {
        "system": prepared.game.id,
        "name": prepared.name,
        "read_aloud": prepared.read_aloud,
        "notes": prepared.notes,
        "rewards": _set_values(prepared.rewards),
        "scene": _set_values(fight.scene),
        "rules": _set_values(fight.rules),
        "combatants": [_combatant(prepared, fighter, wave, names) for fighter, wave in placed],
        "rulings": [ruling for fighter in starters for ruling in _rulings(prepared, fighter)],
    }
    return f"{json.dumps(_filled(data), ensure_ascii=False, indent=2)}\n".encode()


def _filled(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def _set_values(model: Any) -> dict[str, Any]:
    """The keys that are not at their default, each in full."""
    usual = type(model)().model_dump(mode="json")
    return {key: value for key, value in model.model_dump(mode="json").items() if value != usual[key]}


def _combatant(
    prepared: Prepared, fighter: Fighter, wave: Wave | None, names: dict[str, str]
) -> dict[str, Any]:
    combat, sheet = prepared.game.combat, fighter.sheet
    character = {**sheet.model_dump(mode="json"), "name": fighter.name, "wounds": fighter.wounds}
    fresh = combat.enlist("", "", "", sheet, prepared.fight.rules)
    given = fighter.conditions - fresh.conditions
    entry = {
        "side": fighter.side,
        "tactic": fighter.tactic,
        "round": wave and wave.round,
        "on_call": wave and wave.round is None,
        "wave_note": wave and wave.note,
        "conditions": [key for key, one in combat.all_conditions().items() if key in given and one.by_hand],
        "flees_after": names.get(fighter.flees_after),
    }
    morale = {"flees_below": fighter.flees_below} if fighter.flees_below or fresh.flees_below else {}
    weapon = chosen_weapon(combat, prepared.fight, fighter)
    armed = {WEAPON: weapon.id} if weapon else {}
    return {**_filled(entry), **morale, **armed, "character": character}


def _rulings(prepared: Prepared, fighter: Fighter) -> Iterator[dict[str, Any]]:
    """What the GM gave a fighter before the first die."""
    combat, fight, who = prepared.game.combat, prepared.fight, {"fighter": fighter.name}
    fresh = combat.enlist("", "", "", fighter.sheet, fight.rules)
    for field in combat.status_form(fight, fighter):
        value = getattr(fighter.status, field.key)
        if field.key != WEAPON and value != getattr(fresh.status, field.key):
            yield {"do": "status", **who, "key": field.key, "value": value}
    for held in fighter.effects:
        if held.on_top:
            adds = held.effect.adds
            figures = {"amount": max(adds.values()), "scores": list(adds), "rounds": held.rounds}
            yield {"do": "modifier", **who, "name": held.effect.name, **figures}
        elif held not in fresh.effects:
            yield {
                "do": "effect",
                **who,
                "effect": held.effect.model_dump(mode="json"),
                "rounds": held.rounds,
            }


def encounter_arrival(
    script: Script, name: str, arrivals: Arrivals, notices: list[Fault]
) -> EncounterArrival:
    """Find each fighter's character, and add to `arrivals` those that the campaign lacks."""
    fight, game, data = script.with_waves(), script.game, script.data
    stems = Counter(name_stem(fighter.name) for fighter in fight.everyone() if not fighter.hero)
    entries = zip(script.fighters, data["combatants"], strict=True)
    written = {fighter.id: entry["character"] for (_, fighter), entry in entries}
    cast = {}
    for fighter in fight.everyone():
        stem = name_stem(fighter.name)
        casting = _known(game, fighter, written[fighter.id], arrivals)
        if casting is None:
            own_name = stem if stems[stem] > 1 and not fighter.hero else fighter.sheet.name
            if key := arrivals.character_to_update(game.id, own_name):
                sheet = _updated(arrivals.holdings.sheet(key), written[fighter.id])
            else:
                sheet = changed(fighter.sheet, "name", own_name)
            arrivals.add_character(
                with_checked_portrait(sheet) if fighter.sheet.portrait else sheet, name, key
            )
            casting = Casting(len(arrivals.all) - 1)
        elif fighter.hero and _figures(_sheet_of(casting.character, arrivals)) != _figures(fighter.sheet):
            message = phrase("the campaign's own {name} fights, with other figures", name=fighter.name)
            notices.append(Fault(message, (script.source,)))
        cast[fighter.id] = casting
    if script.rounds or any(number > 1 for number, _ in script.rulings):
        message = phrase("its rounds and their rulings are left out: the encounter is yet to be played")
        notices.append(Fault(message, (script.source,)))
    if "rules" in data and script.rules != arrivals.holdings.rules(game.id):
        notices.append(Fault(phrase("the campaign's house rules hold, not the script's"), (script.source,)))
    rewards = parse(Rewards, data.get("rewards", {}))
    with placed(name, "rewards"):
        rewards = changed(rewards, "items", checked(Goods(inventory=rewards.items), game).inventory)
    texts = data.get("notes", ""), data.get("read_aloud", ""), rewards
    title = data.get("name") or name.removesuffix(".json")
    return EncounterArrival(Prepared(title, game, fight, *texts), name, cast)


def _sheet_of(character: str | int, arrivals: Arrivals) -> Character:
    if isinstance(character, str):
        return arrivals.holdings.sheet(character)
    sheet = arrivals.all[character].value
    assert isinstance(sheet, Character)
    return sheet


def _updated(old: Character, given: Mapping[str, object]) -> Character:
    """A fighter's name and state belong to its fight. Empty keys count for nothing, as exports have them."""
    empty = [key for key in Character.model_fields if given.get(key) in ("", [], {})]
    return updated(
        old, given, but=("format", "version", "system", "name", "wounds", "dead", "conditions", *empty)
    )


def _figures(sheet: Character) -> dict[str, Any]:
    return sheet.model_dump(exclude=set(_NO_FIGURES))


def _known(game: Game, fighter: Fighter, written: Mapping[str, object], arrivals: Arrivals) -> Casting | None:
    """A hero is the player character of its name. A foe must also have the figures, at some strength."""
    names = dict.fromkeys(map(fold, (fighter.name, name_stem(fighter.name))))
    for name in list(names)[: 1 if fighter.hero else 2]:
        arrived = (
            place
            for place, one in enumerate(arrivals.all)
            if isinstance(one.value, game.sheets.model) and fold(one.value.name) == name
        )
        characters: list[str | int] = [*arrived, *arrivals.holdings.names.get((game.id, name), ())]
        for character in characters:
            sheet = _sheet_of(character, arrivals)
            if fighter.hero and sheet.role == "player":
                return Casting(character)
            is_update = isinstance(character, int) and arrivals.all[character].updates
            if is_update and _figures(_updated(sheet, written)) == _figures(sheet):
                return Casting(character)
            for strength in (USUAL, WEAK, STRONG):
                if _figures(at_strength(game, sheet, strength)) == _figures(fighter.sheet):
                    return Casting(character, strength)
    return None

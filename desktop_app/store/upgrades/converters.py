"""The converters of stored values from format 1 to format 2."""

from collections import Counter
from copy import deepcopy
from typing import Any

from desktop_app.store.upgrades.bodies import Body, Converter, records

_BEATEN = {"out", "dead", "surrendered"}


def convert_confirmations(body: Body) -> Any:
    """In format 1 the sheets remembered a fight that was carried back. Now its encounter does."""
    if body.kind != "encounter":
        return body.data
    data, heading = body.data, body.heading
    fight = data["play"]["fight"]
    fighters = fight["fighters"]
    heroes = [one["character"] for one in fighters.values() if one.get("hero") and one.get("character")]
    moments: list[Any] = []
    for then in body.confirmed.values():
        if then["play"]["fight"] not in moments:
            moments.append(then["play"]["fight"])
    confirmations = [{"fight": deepcopy(then), "carried": _carried(body, then)} for then in moments]
    if heading.get("state") == "finished":
        # The first release flagged no fight, so the GM may well have written its wounds down by hand.
        if "heroes" not in heading and not confirmations:
            confirmations = [{"fight": deepcopy(fight), "carried": {}}]
        is_told = any(_states(one["fight"]) == _states(fight) for one in confirmations)
        confirmations.sort(key=lambda one: _states(one["fight"]) == _states(fight))
        heading["pending"] = bool(heroes) and not is_told
    heading["heroes"] = heroes
    if confirmations:
        data["confirmations"] = confirmations
    if (rewarded := body.confirmed.get(f"stash/{body.system}")) and rewarded.get("ended"):
        data["points_given"] = dict.fromkeys(heroes, rewarded.get("rewards", {}).get("points", 0))
        data["looted"] = _loot(body, rewarded)
        data["searched"] = list(_beaten(rewarded))
    first = data["play"].get("start", {}).get("fighters", {})
    data["first_sheets"] = {
        key: one["sheet"] for key, one in first.items() if one["sheet"] != fighters.get(key, one)["sheet"]
    }
    return data


def _carried(body: Body, fight: Any) -> dict[str, Any]:
    """By fighter id, those who went back to their sheets when the fight stood like this."""
    sheets = {key for key, then in body.confirmed.items() if then["play"]["fight"] == fight}
    return {
        key: {"conditions": _lasting(body, one)}
        for key, one in fight["fighters"].items()
        if one.get("character") in sheets
    }


def _lasting(body: Body, fighter: Any) -> list[str]:
    """What the summary ticked by itself, since the GM's own choice was not stored."""
    conditions = body.blob(fighter["sheet"]["data"]).get("conditions", ())
    return [held["effect"]["name"] for held in conditions if held.get("rounds") is None]


def _states(fight: Any) -> list[object]:
    return [
        (one.get("wounds"), "dead" in one.get("conditions", ()), one.get("used"))
        for one in fight["fighters"].values()
    ]


def _beaten(encounter: Any) -> dict[str, Any]:
    fighters = encounter["play"]["fight"]["fighters"]
    allies = {one["side"] for one in fighters.values() if one.get("hero")}
    return {
        key: one
        for key, one in fighters.items()
        if one["side"] not in allies and _BEATEN.intersection(one.get("conditions", ()))
    }


def _loot(body: Body, encounter: Any) -> dict[str, Any]:
    """All that the summary offered: the reward, and what the beaten foes carried."""
    rewards = encounter.get("rewards", {})
    things, coins = list(rewards.get("items", ())), Counter(rewards.get("purse", {}))
    for one in _beaten(encounter).values():
        sheet = body.blob(one["sheet"]["data"])
        coins.update(sheet.get("purse", {}))
        for entry in sheet.get("inventory", ()):
            count = max(0, entry["count"] - one.get("used", []).count(entry["name"]))
            like = next((thing for thing in things if {**thing, "count": entry["count"]} == entry), None)
            things = [thing for thing in things if thing is not like]
            things.append({**entry, "count": count + (like["count"] if like else 0)})
    return {"inventory": things, "purse": dict(coins)}


def convert_renamed_fields(body: Body) -> Any:
    """Fields that had another name in format 1."""
    if body.kind == "encounter" and "steered" in (play := body.data["play"]):
        play["overridden"] = play.pop("steered")
    return body.data


def convert_modifiers(body: Body) -> Any:
    """In format 1 a fighter held its modifiers in a list of their own, beside its effects."""
    for fighter in records(body.data) if body.kind == "encounter" else ():
        if "side" in fighter and isinstance(fighter.get("modifiers"), list):
            fighter.setdefault("effects", []).extend(map(_held, fighter.pop("modifiers")))
    return body.data


def _held(modifier: dict[str, Any]) -> dict[str, Any]:
    effect = {"name": modifier["name"], "adds": dict.fromkeys(modifier["scores"], modifier["amount"])}
    return {"effect": effect, "rounds": modifier.get("rounds"), "on_top": True}


# They run in this order. Confirmations come first, since they copy old fights into the body.
CONVERTERS: list[Converter] = [convert_confirmations, convert_renamed_fields, convert_modifiers]

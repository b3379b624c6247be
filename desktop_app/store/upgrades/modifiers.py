"""In format 1 a fighter held its modifiers in a list of their own, beside its effects."""

from typing import Any

from desktop_app.store.upgrades.bodies import Body, records


def convert(body: Body) -> Any:
    for fighter in records(body.data) if body.kind == "encounter" else ():
        if "side" in fighter and isinstance(fighter.get("modifiers"), list):
            fighter.setdefault("effects", []).extend(map(_held, fighter.pop("modifiers")))
    return body.data


def _held(modifier: dict[str, Any]) -> dict[str, Any]:
    effect = {"name": modifier["name"], "adds": dict.fromkeys(modifier["scores"], modifier["amount"])}
    return {"effect": effect, "rounds": modifier.get("rounds"), "on_top": True}

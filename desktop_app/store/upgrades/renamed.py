"""Fields that had another name in format 1."""

from typing import Any

from desktop_app.store.upgrades.bodies import Body


def convert(body: Body) -> Any:
    if body.kind == "encounter" and "steered" in (play := body.data["play"]):
        play["overridden"] = play.pop("steered")
    return body.data

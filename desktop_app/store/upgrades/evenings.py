"""In format 1 an evening was two documents: a plan, and an entry of the journal. Now it is one."""

import json
import zlib
from collections import defaultdict
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection
from sqlmodel import Session

from desktop_app.store import facts
from desktop_app.store.decoding import UNREADABLE
from desktop_app.store.upgrades.bodies import Body, Converter

_HEADS = """SELECT id, kind, system, document.binned, heading, body FROM document
JOIN revision ON document = id AND number = head ORDER BY document.rowid"""


def join_evenings(connection: Connection) -> Converter:
    """Fold each plan into the entry that tells of just its fights. Returns what converts the bodies."""
    run = connection.exec_driver_sql
    plans: dict[str, tuple[str, Any]] = {}
    told: dict[str, list[str]] = {}  # by entry, the encounters of its fights
    finished, last_number = set[str](), defaultdict[str, int](int)
    with Session(connection) as session:
        for key, kind, system, binned, heading, body in run(_HEADS).all():
            with suppress(*UNREADABLE):
                if kind == "encounter" and json.loads(heading)["state"] == "finished":
                    finished.add(key)
                elif kind == "evening" and binned is None:
                    plans[key] = system, _plan(json.loads(zlib.decompress(body)))
                elif kind == "journal":
                    last_number[system] = max(last_number[system], json.loads(heading)["number"])
                    whats = [json.loads(text) for _, text in facts.of(session, key)] if binned is None else []
                    told[key] = sorted(what["encounter"]["id"] for what in whats if what["kind"] == "fight")

    planned = {key: {stop["id"] for stop in plan["stops"]} for key, (_, plan) in plans.items()}
    added: dict[str, dict[str, Any]] = {}  # by document, the fields that it gains
    for key, (system, plan) in plans.items():
        played = planned[key] & finished
        entries = [entry for entry, fights in told.items() if played.intersection(fights)]
        is_alone = sum(bool(played & stops) for stops in planned.values()) == 1
        if is_alone and len(entries) == 1 and told[entries[0]] == sorted(played):
            added[entries[0]] = plan
            run("DELETE FROM step WHERE id IN (SELECT step FROM revision WHERE document = ?)", (key,))
            run("DELETE FROM revision WHERE document = ?", (key,))
            run("DELETE FROM document WHERE id = ?", (key,))
        elif not played or played != planned[key]:  # The nights of a finished one have their numbers already.
            last_number[system] += 1
            added[key] = {"number": last_number[system]}

    def convert(body: Body) -> Any:
        if body.kind not in ("evening", "journal"):
            return body.data
        data = (_plan(body.data) if body.kind == "evening" else body.data) | added.get(body.id, {})
        named = data.get("name") or data.get("title", "")
        body.heading.pop("encounters", None)
        body.heading.update({key: data[key] for key in ("number", "stops") if key in data}, named=named)
        body.heading["name"] = named or body.heading["name"]
        return data

    return convert


def _plan(old: Any) -> dict[str, Any]:
    stops = [{"id": stop["encounter"], "rest": stop.get("rest", 0)} for stop in old.get("stops", ())]
    return {"name": old["name"], "stops": stops, "notes": old.get("notes", "")}

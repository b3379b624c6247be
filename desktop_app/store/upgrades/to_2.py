"""From format 1, where each document had its own history, to format 2, where steps belong to the campaign.

Format 1 tied documents together with marks, which are words on a revision: `joint:` and JSON for a
document's part in a shared step, `fact:` and JSON for a fact of the journal, `told:` for the revision that
made that fact true, and a fight's `run` on the sheets and the stash that it was carried back to.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection

from desktop_app.store.decoding import UNREADABLE
from desktop_app.store.history import moment
from desktop_app.store.upgrades.bodies import Body, convert_bodies
from desktop_app.store.upgrades.converters import CONVERTERS
from desktop_app.store.upgrades.evenings import join_evenings

_TABLES = """
CREATE TABLE step (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, action VARCHAR NOT NULL, merge VARCHAR NOT NULL,
    roster BOOLEAN NOT NULL, undone BOOLEAN NOT NULL, moved INTEGER NOT NULL);
CREATE INDEX ix_step_moved ON step (moved);
CREATE INDEX ix_step_roster ON step (roster, undone, moved);
ALTER TABLE revision RENAME TO old_revision;
CREATE TABLE revision (
    document VARCHAR NOT NULL REFERENCES document (id) ON DELETE CASCADE, number INTEGER NOT NULL,
    step INTEGER REFERENCES step (id) ON DELETE SET NULL, made FLOAT NOT NULL, binned BOOLEAN NOT NULL,
    heading VARCHAR NOT NULL, blobs VARCHAR NOT NULL, amendment VARCHAR, body BLOB,
    PRIMARY KEY (document, number));
CREATE INDEX ix_revision_step ON revision (step);
CREATE TABLE fact (
    id INTEGER NOT NULL PRIMARY KEY, key VARCHAR NOT NULL,
    step INTEGER REFERENCES step (id) ON DELETE SET NULL,
    entry VARCHAR REFERENCES document (id) ON DELETE SET NULL, body VARCHAR NOT NULL, night INTEGER);
CREATE INDEX ix_fact_key ON fact (key);
CREATE INDEX ix_fact_step ON fact (step);
CREATE INDEX ix_fact_entry ON fact (entry)
"""
_COPY = """INSERT INTO revision (document, number, step, made, binned, heading, blobs, body)
SELECT document, ?, ?, ?, ?, heading, blobs, body FROM old_revision WHERE document = ? AND number = ?"""
_ONE_MOMENT = 2.0  # seconds within which revisions that carry back one fight are of one transaction
_ABSENT = {"out", "dead", "fled", "surrendered", "removed", "hidden", "arriving"}


@dataclass(eq=False)
class _Step:
    action: str
    made: float
    undone: bool
    roster: bool = False
    is_kept: bool = True  # If not, it is final if it was done, and gone if it was undone.
    id: int | None = None


@dataclass(eq=False)
class _Revision:
    number: int  # in format 1
    made: float
    heading: dict[str, Any]
    step: _Step
    run: str = ""  # which playing of an encounter it is of
    marks: list[tuple[int, str]] = field(default_factory=list)  # with those of trimmed revisions before it
    confirms: dict[str, Any] = field(default_factory=dict)  # see `Body.confirmed`
    seen_standing: set[str] | None = None  # for a finished fight, the sides that the players saw at its end


@dataclass(eq=False)
class _Document:
    id: str
    system: str
    binned: float | None
    revisions: list[_Revision] = field(default_factory=list)

    def at(self, number: int) -> _Revision | None:
        return next((one for one in self.revisions if one.number >= number), None)


def upgrade(connection: Connection) -> None:
    run = connection.exec_driver_sql
    marks = [tuple(row) for row in run("SELECT document, word, revision FROM mark ORDER BY rowid")]
    documents = _read(connection, marks)
    _join_shared_steps(documents)
    _join_endings(connection, documents)
    _add_deletions(documents)
    _keep_whole_steps(documents)
    for statement in _TABLES.split(";"):
        run(statement)
    _write_steps(connection, documents)
    confirmed: dict[tuple[str, int], dict[str, Any]] = {}
    for document in documents.values():
        confirmed |= _write_revisions(connection, document)
    fact_keys = _write_facts(connection, documents, marks)
    run("DROP TABLE old_revision")
    run("DROP TABLE mark")

    def convert_struck(body: Body) -> Any:
        if body.kind == "journal":
            body.data["struck"] = [
                *dict.fromkeys(fact_keys.get(one, one) for one in body.data.get("struck", ()))
            ]
        return body.data

    def convert_ended(body: Body) -> Any:
        """The first release did not note the day on which a fight finished."""
        if body.heading.get("state") == "finished" and not body.heading.get("ended"):
            body.data["ended"] = body.heading["ended"] = finished[body.data["run"]]
        return body.data

    finished = {
        revision.run: moment(revision.made).date().isoformat()
        for _, revision in reversed([*_revisions(documents)])
        if revision.heading.get("state") == "finished"
    }
    convert_bodies(
        connection, [convert_struck, convert_ended, join_evenings(connection), *CONVERTERS], confirmed
    )
    run("UPDATE document SET kind = 'evening' WHERE kind = 'journal'")


def _read(connection: Connection, marks: list[tuple[Any, ...]]) -> dict[str, _Document]:
    """Each revision is a step of its own, for a start."""
    run = connection.exec_driver_sql
    documents = {row[0]: _Document(*row) for row in run("SELECT id, system, binned FROM document")}
    for key, number, made, heading, action, head, encounter in run(
        "SELECT document, number, made, heading, action, head, CASE kind WHEN 'encounter' THEN body END"
        " FROM revision"
        " JOIN document ON id = document ORDER BY document, number"
    ):
        made = made if isinstance(made, float) else 0.0
        step = _Step(action, made, number > head, is_kept=bool(documents[key].revisions))
        documents[key].revisions.append(revision := _Revision(number, made, _object(heading), step))
        if encounter:  # The first release left the run out of the heading.
            with suppress(*UNREADABLE):
                revision.run = revision.heading.get("run") or json.loads(zlib.decompress(encounter))["run"]
                if revision.heading.get("state") == "finished":
                    revision.seen_standing = _seen_standing(json.loads(zlib.decompress(encounter)))
    for key, word, number in marks:
        if marked := documents[key].at(number):
            marked.marks.append((number, word))
    return documents


def _seen_standing(encounter: Any) -> set[str]:
    fighters = encounter["play"]["fight"]["fighters"].values()
    return {one["side"] for one in fighters if _ABSENT.isdisjoint(one.get("conditions", ()))}


def _revisions(documents: dict[str, _Document]) -> Iterator[tuple[str, _Revision]]:
    return ((key, revision) for key, document in documents.items() for revision in document.revisions)


def _join_shared_steps(documents: dict[str, _Document]) -> None:
    """A step that was undone on some of its documents only, or partly trimmed, can't be undone whole."""
    parts: dict[str, dict[str, _Revision]] = defaultdict(dict)
    expected: dict[str, set[str]] = defaultdict(set)
    for key, revision in _revisions(documents):
        for number, word in revision.marks:
            if word.startswith("joint:"):
                part = _object(word.removeprefix("joint:"))
                step = part.get("step", "")
                sides = (one[side] for one in part.get("transfers", ()) for side in ("giver", "taker"))
                expected[step] |= {key, *part.get("leads", ()), *sides}
                if number == revision.number:
                    parts[step][key] = revision
                else:
                    revision.step.is_kept = False
    for step, revisions in parts.items():
        first, *others = revisions.values()
        alike = all(one.step.is_kept and one.step.undone == first.step.undone for one in revisions.values())
        is_whole = alike and revisions.keys() == expected[step]
        for revision in (first, *others):
            revision.step = first.step if is_whole else revision.step
            revision.step.is_kept = is_whole


def _join_endings(connection: Connection, documents: dict[str, _Document]) -> None:
    """An encounter now knows what it gave back, so it gets a revision in each step that carried it back."""
    playings: dict[str, list[tuple[str, _Revision]]] = defaultdict(list)
    endings: dict[str, list[tuple[str, _Revision]]] = defaultdict(list)
    for key, revision in _revisions(documents):
        if revision.heading.get("state") in ("running", "finished"):
            playings[revision.run].append((key, revision))
        for word in (word for _, word in revision.marks if ":" not in word):
            if revision.step.undone:
                revision.step.is_kept = False
            else:
                endings[word].append((key, revision))
    for word in endings.keys() & playings.keys():
        encounter = documents[playings[word][0][0]]
        played = [revision for _, revision in playings[word]]
        added: _Revision | None = None
        for key, revision in sorted(endings[word], key=lambda one: one[1].made):
            then = next((one for one in reversed(played) if one.made <= revision.made), played[0])
            if added is None or not _is_same_step(added, revision):
                done = [
                    one for one in encounter.revisions if not one.step.undone and one.number <= then.number
                ]
                added = _Revision(
                    done[-1].number, revision.made, done[-1].heading, revision.step, done[-1].run
                )
                encounter.revisions.insert(len(done), added)
            elif revision.step is not added.step:
                added.step.is_kept &= revision.step.is_kept
                revision.step = added.step
            query = "SELECT body FROM revision WHERE document = ? AND number = ?"
            body = connection.exec_driver_sql(query, (encounter.id, then.number)).scalar_one()
            with suppress(*UNREADABLE):
                added.confirms[key] = json.loads(zlib.decompress(body))


def _is_same_step(added: _Revision, revision: _Revision) -> bool:
    """The first release marked no shared step."""
    is_alone = not any(word.startswith("joint:") for _, word in revision.marks)
    return revision.step is added.step or (is_alone and revision.made - added.made < _ONE_MOMENT)


def _add_deletions(documents: dict[str, _Document]) -> None:
    for document in documents.values():
        done = [one for one in document.revisions if not one.step.undone]
        if document.binned is not None and done:
            for revision in document.revisions[len(done) :]:
                revision.step.is_kept = False
            name = {"@": "name", "text": done[-1].heading.get("name", "?")}
            action = {"@": "phrase", "source": "Put in the bin: {what}", "values": [["what", name]]}
            step = _Step(json.dumps(action), document.binned, undone=False, roster=True)
            document.revisions.insert(
                len(done), _Revision(done[-1].number, step.made, done[-1].heading, step, done[-1].run)
            )


def _keep_whole_steps(documents: dict[str, _Document]) -> None:
    """What came before a final step is final, and what needs a step that is gone is gone."""
    spreading = True
    while spreading:
        spreading = False
        for document in documents.values():
            steps = [one.step for one in document.revisions]
            for outwards in (
                [one for one in steps[::-1] if not one.undone],
                [one for one in steps if one.undone],
            ):
                for step, following in pairwise(outwards):
                    if following.is_kept and not step.is_kept:
                        following.is_kept, spreading = False, True


def _write_steps(connection: Connection, documents: dict[str, _Document]) -> None:
    kept = dict.fromkeys(revision.step for _, revision in _revisions(documents) if revision.step.is_kept)
    steps = sorted(kept, key=lambda step: step.made)
    for number, step in enumerate(steps, 1):
        step.id = number
    # The undone ones were undone last, the latest first.
    by_move = [*(one for one in steps if not one.undone), *(one for one in steps[::-1] if one.undone)]
    for moved, step in enumerate(by_move, 1):
        row = step.id, step.action, step.roster, step.undone, moved
        connection.exec_driver_sql("INSERT INTO step VALUES (?, ?, '', ?, ?, ?)", row)
    connection.exec_driver_sql(
        "INSERT INTO setting SELECT 'undo_fence', ? FROM setting"
        " WHERE key = 'preference/creation_mode' AND value = 'true'",
        (str(len(steps)),),
    )


def _write_revisions(connection: Connection, document: _Document) -> dict[tuple[str, int], dict[str, Any]]:
    """Numbers them afresh. Returns, by document and new number, what each had been carried back to."""
    run = connection.exec_driver_sql
    kept = [one for one in document.revisions if one.step.is_kept or not one.step.undone]
    confirmed: dict[tuple[str, int], dict[str, Any]] = {}
    by_run: dict[str, dict[str, Any]] = defaultdict(dict)
    for number, revision in enumerate(kept, 1):
        step, playing = revision.step, by_run[revision.run]
        run(_COPY, (number, step.id, revision.made, step.roster, document.id, revision.number))
        playing |= revision.confirms
        if playing:
            confirmed[document.id, number] = dict(playing)
    for place, old in run("SELECT id, revision FROM logrun WHERE document = ?", (document.id,)).all():
        if new := next((number for number, one in enumerate(kept, 1) if one.number >= old), None):
            run("UPDATE logrun SET revision = ? WHERE id = ?", (new, place))
        else:
            run("DELETE FROM logrun WHERE id = ?", (place,))
    head = sum(not one.step.undone for one in kept)
    run("UPDATE document SET head = ?, top = ? WHERE id = ?", (head, len(kept), document.id))
    return confirmed


def _write_facts(
    connection: Connection, documents: dict[str, _Document], marks: list[tuple[Any, ...]]
) -> dict[str, str]:
    """Returns each fact's new key, by its old id. A fight's facts now share one."""
    parts: dict[str, list[tuple[str, Any]]] = defaultdict(list)
    told: dict[str, dict[str, _Step]] = defaultdict(dict)
    seen: dict[str, set[str]] = {}
    for key, word, number in marks:
        if word.startswith("fact:"):
            with suppress(*UNREADABLE):
                part = _object(word.removeprefix("fact:"))
                stamp = f"told:{part['subject']}:{part['fact']['id']}"
                parts[stamp].append((key, part))
                told.setdefault(stamp, {})  # All that made it true may have been erased since.
        elif word.startswith("told:") and (revision := documents[key].at(number)):
            told[word][key] = revision.step
            if revision.seen_standing is not None and word.startswith(f"told:{revision.run}:"):
                seen[word] = revision.seen_standing
    keys, fights = {}, {}
    for word, steps in told.items():
        _, subject, old_id = word.split(":")
        keys[old_id] = subject
        rows: dict[_Step | None, tuple[str | None, Any]] = {}
        if word not in parts:  # It said that a finished fight had gone on.
            rows = {step: (None, None) for step in steps.values() if step.is_kept or not step.undone}
        for entry, part in parts.get(word, ()):
            sources = [steps.get(source) for source in part["sources"] if source in documents]
            if all(step and (step.is_kept or not step.undone) for step in sources):
                step, what = next((one for one in sources if one and one.is_kept), None), part["fact"]["what"]
                if rows and what["kind"] == "points":  # They were recorded hero by hero.
                    ((step, (_, first)),) = rows.items()
                    what = first | {"heroes": first["heroes"] + what["heroes"]}
                rows = {step: (entry, what)}
        for step, (entry_id, what) in rows.items():
            if what and what["kind"] == "fight":
                fights[what["encounter"]["name"]] = subject
                if word in seen:  # Format 1 counted those in hiding or still to come.
                    what["standing"] = [side for side in what["standing"] if side in seen[word]]
            if what and what["kind"] == "points" and what["reason"] in fights:
                what["fight"] = fights[what["reason"]]
            row = subject, step and step.id, entry_id, json.dumps(what) if what else ""
            connection.exec_driver_sql("INSERT INTO fact (key, step, entry, body) VALUES (?, ?, ?, ?)", row)
    return keys


def _object(text: str) -> dict[str, Any]:
    with suppress(*UNREADABLE):
        if isinstance(data := json.loads(text), dict):
            return data
    return {}

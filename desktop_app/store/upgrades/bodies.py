"""Passes everything that a campaign stores, as plain JSON, through converters."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection

from desktop_app.store.decoding import UNREADABLE

_REFERENCE = re.compile(rb'"blob:([0-9a-f]{32})"')


class Body(NamedTuple):
    """One stored value. A record's fields that had their default value are left out of `data`."""

    kind: str  # a document's kind, "log" (a list of entries), "fact", or "blob" (a sheet or house rules)
    system: str
    data: Any
    heading: dict[str, Any]  # what a listing shows of a revision, to change in place
    blob: Callable[[str], Any]  # reads a "blob:…" reference, already converted
    # For an encounter: by sheet or stash that it had been carried back to, its `data` at that moment.
    confirmed: Mapping[str, Any]
    id: str  # of the document, for a revision


Converter = Callable[[Body], Any]
"""Returns the new `data`, which it may change in place."""

Confirmed = Mapping[tuple[str, int], Mapping[str, Any]]  # by document and revision


def records(data: Any) -> Iterator[dict[str, Any]]:
    """Every JSON object in this data, at any depth, outermost first."""
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            if isinstance(item, dict | list):
                yield from records(item)


def convert_bodies(connection: Connection, converters: Sequence[Converter], confirmed: Confirmed) -> None:
    """What can't be read is left as it is, so that it does not keep the rest from opening."""
    run = connection.exec_driver_sql
    new_digests: dict[bytes, bytes] = {}

    def blob(reference: str) -> Any:
        stored = run("SELECT body FROM blob WHERE digest = ?", (reference.removeprefix("blob:"),)).scalar()
        return from_json(zlib.decompress(stored or b""))

    def converted(
        kind: str, system: str, data: Any, heading: Any = None, carried: Any = None, key: str = ""
    ) -> bytes:
        for converter in converters:
            data = converter(
                Body(kind, system, data, {} if heading is None else heading, blob, carried or {}, key)
            )
        return to_json(data)

    def with_new_blobs(system: str, stored: bytes) -> Any:
        def new_reference(match: re.Match[bytes]) -> bytes:
            if match[1] not in new_digests:
                new_digests[match[1]] = match[1]
                with suppress(*UNREADABLE):
                    if isinstance(data := blob(match[1].decode()), dict):  # A portrait is text.
                        text = converted("blob", system, data)
                        digest = blake2b(text, digest_size=16).hexdigest()
                        run("INSERT OR IGNORE INTO blob (digest, body) VALUES (?, ?)", (digest, _zip(text)))
                        new_digests[match[1]] = digest.encode()
            return b'"blob:%b"' % new_digests[match[1]]

        return from_json(_REFERENCE.sub(new_reference, stored))

    for key, kind, system in run("SELECT id, kind, system FROM document").all():
        revisions = run("SELECT number, heading, body FROM revision WHERE document = ?", (key,))
        for number, heading, stored in revisions.all():
            with suppress(*UNREADABLE):
                shown = from_json(heading)
                carried = {
                    holder: with_new_blobs(system, to_json(then))
                    for holder, then in confirmed.get((key, number), {}).items()
                }
                text = converted(
                    kind, system, with_new_blobs(system, zlib.decompress(stored)), shown, carried, key
                )
                digests = b" ".join(sorted(set(_REFERENCE.findall(text)))).decode()
                run(
                    "UPDATE revision SET heading = ?, blobs = ?, body = ? WHERE document = ? AND number = ?",
                    (to_json(shown).decode(), digests, _zip(text), key, number),
                )
        for place, stored in run("SELECT id, body FROM logrun WHERE document = ?", (key,)).all():
            with suppress(*UNREADABLE):
                text = converted("log", system, from_json(zlib.decompress(stored)))
                run("UPDATE logrun SET body = ? WHERE id = ?", (_zip(text), place))
        for place, stored in run("SELECT id, body FROM fact WHERE entry = ?", (key,)).all():
            with suppress(*UNREADABLE):
                text = converted("fact", system, from_json(stored))
                run("UPDATE fact SET body = ? WHERE id = ?", (text.decode(), place))


def _zip(text: bytes) -> bytes:
    return zlib.compress(text, 1)

"""The facts that the app writes in the journal.

A fact belongs to the step that made it true, and not to its entry's text: undoing the GM's writing never
loses one, and undoing a fight's last blow takes that fight out.
"""

from contextlib import suppress
from itertools import count
from secrets import token_hex

from pydantic_core import from_json

from desktop_app.campaign.documents.storage import Documents
from desktop_app.core.journal.facts import Fact, Happening
from desktop_app.store import facts


class Facts:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def add(self, entry_id: str, what: Happening, key: str = "") -> None:
        """Record it in the step in progress. With the `key` of an earlier fact, it corrects that one."""
        self._documents.record(key or token_hex(8), entry_id, what.model_dump_json())

    def withdraw(self, key: str) -> None:
        """From the step in progress on, this fact no longer holds."""
        self._documents.record(key, None, "")

    def free_key(self, stem: str) -> str:
        """The first key with this stem under which no fact holds."""
        with self._documents.database.transaction() as session:
            return next(key for n in count(1) if not facts.holds(session, key := f"{stem}/{n}"))

    def of(self, entry_id: str) -> list[Fact]:
        """Those that hold, oldest first."""
        found = []
        with self._documents.database.transaction() as session:
            for key, body in facts.of(session, entry_id):
                with suppress(ValueError):  # One that has gone bad must not hide the evening.
                    found.append(Fact(id=key, what=from_json(body)))
        return found

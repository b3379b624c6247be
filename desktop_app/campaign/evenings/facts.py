"""The facts that the app writes in an evening's journal."""

import datetime
from collections import defaultdict
from contextlib import suppress
from itertools import count
from secrets import token_hex

from pydantic_core import from_json

from desktop_app.campaign.documents.storage import Documents
from desktop_app.core.base.dates import tonight
from desktop_app.core.journal.facts import Fact, Happening
from desktop_app.store import facts


class Facts:
    """A fact belongs to the step that made it true, and not to its evening's text.

    So undoing the GM's writing never loses one, and undoing a fight's last blow takes that fight out.
    """

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def add(
        self, evening_id: str, what: Happening, key: str = "", night: datetime.date | None = None
    ) -> None:
        """Record it in the step in progress. With the `key` of an earlier fact, it corrects that one."""
        self._documents.record(
            key or token_hex(8), evening_id, what.model_dump_json(), (night or tonight()).toordinal()
        )

    def withdraw(self, key: str) -> None:
        """From the step in progress on, this fact no longer holds."""
        self._documents.record(key, None, "")

    def holds(self, key: str) -> bool:
        with self._documents.database.transaction() as session:
            return facts.holds(session, key)

    def free_key(self, stem: str) -> str:
        """The first key with this stem under which no fact holds."""
        return next(key for n in count(1) if not self.holds(key := f"{stem}/{n}"))

    def of(self, evening_id: str) -> list[Fact]:
        """An evening's facts that hold, oldest first."""
        found = []
        with self._documents.database.transaction() as session:
            for key, body in facts.of(session, evening_id):
                with suppress(ValueError):  # One that has gone bad must not hide the evening.
                    found.append(Fact(id=key, what=from_json(body)))
        return found

    def nights(self, evening_id: str | None = None) -> defaultdict[str, dict[str, datetime.date]]:
        """By evening and by fact, the night on which it happened. For one evening, or else for all."""
        found = defaultdict[str, dict[str, datetime.date]](dict)
        with self._documents.database.transaction() as session:
            for evening, key, night in facts.nights(session, evening_id):
                found[evening][key] = datetime.date.fromordinal(night)
        return found

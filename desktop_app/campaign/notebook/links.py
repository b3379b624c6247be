"""What each name leads to in a campaign, who names whom, and links that follow a rename."""

import time
from contextlib import suppress
from functools import partial

from desktop_app.campaign.documents.storage import Documents, Report
from desktop_app.campaign.notebook.pages import Pages
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, phrase
from desktop_app.core.notebook.links import Names, Reference, Target, key_of
from desktop_app.store.history import Listed

_KINDS = ("page", "character", "encounter")  # that a link can lead to; of one name, the first wins
_FORMER = "former_names"  # a setting: by document's id
_SETTLING_SECONDS = 60  # A name that lasts less was only being typed.
_FEW = 20


def _target(row: Listed) -> Target:
    get = (row.heading or {}).get
    aliases = tuple(get("aliases", ()))
    return Target(row.id, get("name", "?"), row.kind, get("folder", ""), aliases, row.system)


class Links:
    """A rename rewrites the links in pages. Other notes stay as typed: the former name still leads there."""

    def __init__(self, documents: Documents, pages: Pages) -> None:
        self._documents, self._pages = documents, pages
        self._rows: dict[str, Listed] | None = None
        self._stale: set[str] = set()
        self._names, self._are_names_stale = Names(), True
        self._renamed_at: dict[str, float] = {}
        documents.listeners.append(self._follow)
        documents.on_rename = self._follow_rename

    @property
    def names(self) -> Names:
        """The same object for as long as no name changes."""
        rows = self._listing()
        if self._are_names_stale:
            self._are_names_stale = False
            if (names := self._names_of(rows)).targets != self._names.targets:
                self._names = names
        return self._names

    def is_listed(self, document_id: str) -> bool:
        """Whether it exists, outside the bin."""
        return document_id in self._listing()

    def named_in(self, document_id: str) -> list[Target]:
        """The documents that link to this one, by name."""
        rows = {key: row for key, row in self._listing().items() if row.heading and "links" in row.heading}
        found = map(_target, self._naming(document_id, rows, self.names) if rows else ())
        return sorted((one for one in found if one.id != document_id), key=lambda one: natural_key(one.name))

    def _names_of(self, rows: dict[str, Listed]) -> Names:
        def rank(row: Listed) -> tuple[int, bool]:
            return _KINDS.index(row.kind), (row.heading or {}).get("role") == "foe"

        former = self._documents.database.setting(_FORMER, {})
        targets = map(_target, sorted((row for row in rows.values() if row.kind in _KINDS), key=rank))
        return Names(
            one._replace(aliases=(*one.aliases, *former[one.id])) if one.id in former else one
            for one in targets
        )

    def _naming(self, document_id: str, rows: dict[str, Listed], names: Names) -> list[Listed]:
        target = names.targets.get(document_id)
        endings = tuple(map(key_of, (target.name, *target.aliases))) if target else ()
        return [
            row
            for row in rows.values()
            if row.heading
            and any(
                key.endswith(endings) and names.find(key, row.heading.get("folder", ""), row.system) == target
                for key in row.heading.get("links", ())
            )
        ]

    def _listing(self) -> dict[str, Listed]:
        if self._rows is None or len(self._stale) > _FEW:
            self._rows, self._are_names_stale, self._stale = self._read(), True, set()
        while self._stale:
            for row in self._documents.listing(id=self._stale.pop()):
                if row.id not in self._rows or _target(row) != _target(self._rows[row.id]):
                    self._are_names_stale = True
                self._rows[row.id] = row
        return self._rows

    def _read(self) -> dict[str, Listed]:
        return {row.id: row for row in self._documents.listing()}

    def _follow(self, report: Report) -> None:
        if report.listing:
            self._rows = None
        elif self._rows is not None:
            self._stale.update(*report.changed.values())

    def _follow_rename(self, document_id: str, old_name: str, old_folder: str) -> None:
        """It runs in the step that has just renamed or moved the document."""
        rows = self._read()
        after = self._names_of(rows)
        if not (new := after.targets.get(document_id)):
            return
        old = new._replace(name=old_name, folder=old_folder)
        before = Names(old if one is new else one for one in after.targets.values())

        def new_name(folder: str, link: Reference) -> str | None:
            if before.find(link.name, folder) != old:
                return None
            is_by_title = key_of(link.name).endswith(key_of(old_name))
            if after.find(link.name, folder) == new and (old_name == new.name or not is_by_title):
                return None
            return after.shortest(new, folder)

        naming = self._naming(document_id, rows, before)
        for row in (one for one in naming if one.kind == "page"):
            from desktop_app.core.notebook.handouts import renamed  # The start does without the parser.

            with suppress(Refusal):  # One that can't be read must not block the rename.
                page = self._pages.get(row.id)
                text = renamed(page.text, partial(new_name, page.folder))
                self._pages.change(row.id, phrase("Rename"), text=text)
        if key_of(old_name) != key_of(new.name):
            notes = (row.heading or {} for row in naming if row.kind != "page")
            is_linked = any(key_of(old_name) in heading["links"] for heading in notes)
            self._remember(document_id, old_name, is_linked=is_linked)

    def _remember(self, document_id: str, name: str, *, is_linked: bool) -> None:
        now, database = time.monotonic(), self._documents.database
        if is_linked or now - self._renamed_at.get(document_id, -_SETTLING_SECONDS) >= _SETTLING_SECONDS:
            former = database.setting(_FORMER, {})
            former[document_id] = list(dict.fromkeys((*former.get(document_id, ()), name)))
            database.set_setting(_FORMER, former)
        self._renamed_at[document_id] = now

"""An open campaign."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeAlias, TypeVar

from desktop_app.campaign.backups import Backups
from desktop_app.campaign.characters.sheets import Characters
from desktop_app.campaign.documents.collection import Bin, Collection, Entry
from desktop_app.campaign.documents.names import checked_name
from desktop_app.campaign.documents.storage import CREATION_MODE, Documents, Report
from desktop_app.campaign.documents.undo import History, Steps
from desktop_app.campaign.encounters.endings import Endings
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.preparing import Preparing
from desktop_app.campaign.evenings.evenings import Evenings
from desktop_app.campaign.evenings.fact_recorder import FactRecorder
from desktop_app.campaign.evenings.journal import Journal
from desktop_app.campaign.evenings.table_tests import TableTests
from desktop_app.campaign.house_rules import Rules
from desktop_app.campaign.library import Library
from desktop_app.campaign.notebook.links import Links
from desktop_app.campaign.notebook.pages import Pages
from desktop_app.campaign.notebook.pictures import Pictures
from desktop_app.campaign.party.heroes import Party
from desktop_app.campaign.stash import is_stash
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import appearing_whole
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.sheets.character import Character
from desktop_app.store import backups, history, pictures, steps, upgrades
from desktop_app.store.backups import Backup
from desktop_app.store.database import Database, check_writable
from desktop_app.store.errors import Damaged, FileLost, Moved, NoCampaign
from desktop_app.systems import SYSTEMS, load_game

C = TypeVar("C", bound=Collection[Any, Entry])

LONG_FINISHED = timedelta(days=14)
_NAME_TAKEN = phrase("A file of this name is already there.")


def _claim(path: Path) -> None:
    """Another program may have made a campaign there while this one was being filled."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise Refusal(_NAME_TAKEN, str(path)) from None
    # The journal of a deleted campaign, which SQLite would play back.
    Path(f"{path}-journal").unlink(missing_ok=True)


# Runs slow work on the file to its end. A window runs it on another thread, under this label.
Wait: TypeAlias = Callable[[Label, Callable[[], object]], object]


def _at_once(_label: Label, work: Callable[[], object]) -> None:
    work()


def _upgrade(database: Database, wait: Wait) -> None:
    def work() -> None:
        with closing(Database(database.path)) as own:
            backups.back_up(own, "upgrade")
            own.upgrade()

    if database.version < upgrades.format_version():
        check_writable(database.path)
        wait(phrase("Upgrading the campaign…"), work)
        database.check_file()


def _bring_backups(database: Database, wait: Wait) -> None:
    if found := backups.left_behind(database):
        wait(phrase("Bringing the campaign’s backups…"), partial(backups.inherit, database.path, found))


class Campaign:
    """An open campaign file, to use from one thread only. As a context manager it closes itself."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.documents = documents = Documents(database)
        self.collections: dict[str, Collection[Any, Entry]] = {}  # by kind's word, in the roster's order
        self.rules = Rules(documents)
        self.characters = self._register(Characters(documents, self.rules))
        self.encounters = self._register(Encounters(documents, self.characters, self.rules))
        self.pictures = Pictures(documents)
        self.pages = self._register(Pages(documents, self.pictures))
        self.links = Links(documents, self.pages)
        self.preparing = Preparing(documents, self.encounters, self.characters)
        self.party = Party(documents, self.characters, self.rules, self.encounters)
        self.endings = Endings(documents, self.encounters, self.party)
        self.library = Library(documents, self.characters)
        self.evenings = self._register(Evenings(documents, self.encounters, self.pages))
        self.journal = Journal(documents, self.evenings)
        self.tests = TableTests(
            documents, self.characters, self.rules, self.encounters, self.party, self.evenings, self.journal
        )
        recorder = FactRecorder(self.journal, self.characters, self.encounters)
        self.encounters.listeners.append(recorder.note_fight)
        self.party.listeners.append(recorder.note_party)
        self.bin = Bin(documents)
        self.history = History(documents, self._with_heroes)
        self.backups = Backups(database)
        self._outside_changes: int | None = database.outside_changes  # None while the file is lost
        self._changed = False
        self.wait: Wait = _at_once
        self.listen(self._note_change)

    @classmethod
    def open(
        cls, path: Path, *, read_only: bool = False, back_up: bool = True, wait: Wait = _at_once
    ) -> Self:
        """Check the file and back it up. Raises `Damaged` where `last_good_backup` is worth offering.

        A window passes `back_up=False`, and makes the backups that are `due` on another thread.
        """
        try:
            database = Database.open(path)
        except NoCampaign:
            if backups.list_backups(path):
                raise Damaged(path) from None
            raise
        try:
            if not read_only:
                check_writable(path)
                _bring_backups(database, wait)
                _upgrade(database, wait)
            elif database.version < upgrades.format_version():
                database.go_on_in_memory()  # Reading must not shut an earlier version out of the file.
                database.upgrade()
            campaign = cls(database)
            if read_only:
                database.pragma("query_only = ON")
            else:
                campaign._bring_pictures(wait)
                if back_up and (reason := campaign.backups.due()):
                    campaign.backups.make(reason)
        except BaseException:
            database.close()
            raise
        return campaign

    @classmethod
    def create(cls, path: Path, name: str = "", fill: Callable[[Self], object] | None = None) -> Self:
        """A new campaign, never over another file. It appears with all that `fill` adds, or not at all."""
        if os.path.lexists(path):
            raise Refusal(_NAME_TAKEN, str(path))
        check_writable(path)
        with appearing_whole(path) as draft:
            with closing(Database.create(draft)) as database:
                database.path = path  # the one that messages name
                campaign = cls(database)
                with campaign.transaction():
                    if name:
                        campaign.rename(name)
                    if fill:
                        fill(campaign)
                    campaign.documents.end_step()
                    with database.transaction() as session:
                        steps.forget_all(session)  # A new campaign has nothing to undo.
            _claim(path)
        return cls.open(path)

    def close(self) -> None:
        """All is saved already; this tidies up, and backs up what was changed."""
        if self._changed:
            with suppress(Refusal):
                self.backups.check_file()
                self.prune()
            if not self.backups.rescued:
                with suppress(Refusal):
                    self.wait(phrase("Backing up the campaign…"), self.backups.prepare("closing"))
        self._changed = False
        self.documents.listeners.clear()
        self._database.close()

    @contextmanager
    def aside(self) -> Iterator["Campaign"]:
        """A second connection, for the thread that calls this. Then `poll` shows what it saved."""
        with closing(Database.open(self.path, self._database.last_write)) as database:
            database.pragma("cache_spill = OFF")  # or a long write would lock the window's reads out
            other = Campaign(database)
            yield other
            self._changed |= other._changed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def listen(self, listener: Callable[[Report], None]) -> None:
        """Call the listener after each transaction that changed something."""
        self.documents.listeners.append(listener)

    def unlisten(self, listener: Callable[[Report], None]) -> None:
        with suppress(ValueError):
            self.documents.listeners.remove(listener)

    @contextmanager
    def transaction(self, action: Label = "", *, roster: bool = False) -> Iterator[None]:
        """Several operations as one step, all or none, with one report. Let a refusal leave the block.

        It is named by `action`, or else by its first change. One of the `roster` is undone from any page.
        """
        with self.documents.writing(action, roster=roster):
            yield

    def undo(self, *shown: str, roster: bool = False) -> Label | None:
        """Take back the last step that changed any of these documents, with all that depends on it.

        Gives its name, or None if there was none. A window asks first, through `history`.
        """
        return self._travel(shown, roster, forward=False)

    def redo(self, *shown: str, roster: bool = False) -> Label | None:
        return self._travel(shown, roster, forward=True)

    def steps(self, *shown: str, roster: bool = False) -> Steps:
        return self.history.steps(shown, roster=roster)

    @property
    def path(self) -> Path:
        return self._database.path

    @property
    def name(self) -> str:
        return str(self._database.setting("name", self.path.stem))

    def rename(self, name: str) -> None:
        self._set("name", checked_name(name))

    @property
    def games(self) -> tuple[str, ...]:
        """Those that the GM chose, and any other that it holds something of. If none was chosen, all."""
        with self._database.transaction() as session:
            wanted = {*self._database.setting("games", SYSTEMS), *history.systems(session)}
        return tuple(system for system in SYSTEMS if system in wanted)

    def add_game(self, system: str, budget: int | None = None) -> None:
        """With its limits for a new hero. The first call makes this the only game on offer."""
        with self.transaction():
            self._set("games", [*self._database.setting("games", ()), load_game(system).id])
            self.adopt_limits(system)
            if budget is not None:
                self.rules.edit(system, "budget", budget)

    def adopt_limits(self, system: str) -> None:
        """Take the game's own limits for a new hero. One who has already fought is not new."""
        action = phrase("Adopt the limits for a new hero")
        with self.transaction(action):
            self.rules.replace(system, with_usual_limits(load_game(system), self.rules.get(system)), action)
            fights = (one for one in self.encounters.listing(system) if one.state == "finished")
            veterans = {key for one in fights for key in one.heroes}
            for hero in self.party.heroes(system):
                if hero.id in veterans and not hero.unreadable:
                    self.characters.replace(
                        hero.id, changed(self.characters.get(hero.id), "approved", True), action
                    )

    def sparring_foes(self, system: str) -> tuple[Character, ...]:
        """The three that heroes are rated against. In creation mode they are the game's, and no secret."""
        from desktop_app.core.creation.archetypes import sparring_foes

        foes = list(sparring_foes(load_game(system)))
        named = () if self.creation_mode else self.rules.get(system).sparring
        if any(named):
            usable = {one.id for one in self.characters.listing(system) if not one.unreadable}
            foes = [
                self.characters.get(key) if key in usable else foe
                for key, foe in zip(named, foes, strict=True)
            ]
        return tuple(foes)

    def preference(self, key: str, default: Any = None) -> Any:
        return self._database.setting(f"preference/{key}", default)

    @property
    def creation_mode(self) -> bool:
        """Whether the players hold the laptop."""
        return self.documents.creation_mode

    def set_preference(self, key: str, value: object) -> None:
        """Any JSON value. Preferences have no history."""
        if value != self.preference(key):
            with self.transaction():
                if key == CREATION_MODE:
                    self.documents.set_fence(up=value is True)  # Players undo only what they have done.
                self._set(f"preference/{key}", value)

    def poll(self) -> None:
        """Call it every second. It reports another process's changes, or raises `FileLost`."""
        known_write = self._database.last_write
        try:
            if self._database.has_successor():
                self._go_on_in(self.path)
                return
            self.backups.check_file()
        except FileLost:
            self._outside_changes = None
            raise
        outside_changes = self._database.outside_changes
        if outside_changes != self._outside_changes or known_write != self._database.last_write:
            self.documents.reload()
            self._outside_changes = outside_changes

    def restore(self, backup: Backup, path: Path | None = None) -> None:
        """Go on from this backup, in the campaign's own file or in another."""
        with suppress(FileLost):
            self.backups.check_file()
        self.wait(phrase("Restoring the backup…"), partial(backups.restore_backup, path or self.path, backup))
        self._go_on_in(path or self.path)

    def copy_to(self, path: Path) -> None:
        """The campaign with its pictures, to keep elsewhere or to hand over. Any thread may call it."""
        if path.resolve() == self.path.resolve():
            raise Refusal(phrase("This is the campaign’s own file. Choose another place."), str(path))
        for source in (pictures.beside(self.path), pictures.shared_by(backups.folder_of(self.path))):
            pictures.copy_missing(source, pictures.beside(path))
        with closing(Database.open(self.path)) as database:
            backups.replace_campaign(path, database)

    def save_again(self, path: Path) -> None:
        """After `FileLost`: write the last state that we have to this path, and go on there."""
        try:
            self.backups.check_file()
        except FileLost as loss:
            if self.backups.rescued:
                self.restore(self.backups.rescued, path)
            elif isinstance(loss, Moved):
                backups.replace_campaign(path, self._database)
                self._go_on_in(path)
            else:
                raise

    def _bring_pictures(self, wait: Wait) -> None:
        """The file may have been moved or renamed without its folder."""
        with suppress(Refusal):
            if keys := pictures.missing(self.pictures.keys().values(), self.path):
                work = partial(pictures.fetch, keys, self.path, backups.folders())
                wait(phrase("Bringing the campaign’s pictures…"), work)

    def _go_on_in(self, path: Path) -> None:
        if path != self.path:
            backups.bring_pictures(path, pictures.beside(self.path))
        self._database.reconnect(path)
        _bring_backups(self._database, self.wait)
        _upgrade(self._database, self.wait)
        self.backups = Backups(self._database)
        self._outside_changes = self._database.outside_changes
        self.documents.reload()

    def prune(self) -> None:
        """Shorten the history of fights that finished long ago, to their start, their end and their log."""
        long_ago = datetime.fromtimestamp(time.time()) - LONG_FINISHED
        with self._database.transaction(write=True) as session:
            for entry in self.encounters.listing():
                if entry.state == "finished" and entry.changed < long_ago:
                    steps.keep_ends(session, entry.id)
            history.sweep_blobs(session)
        self._database.release_space()

    def _travel(self, shown: tuple[str, ...], roster: bool, *, forward: bool) -> Label | None:
        with self.transaction():
            plan = self.history.plan(shown, forward=forward, roster=roster)
            if plan:
                self.history.carry_out(plan)
        return plan.action if plan else None

    def _with_heroes(self, shown: Iterable[str]) -> set[str]:
        """A stash's page is the party's, which also shows its heroes."""
        found = set(shown)
        for system in [key.partition("/")[2] for key in found if is_stash(key)]:
            found.update(hero.id for hero in self.party.heroes(system))
        return found

    def _register(self, collection: C) -> C:
        self.collections[collection.kind.word] = collection
        return collection

    def _set(self, key: str, value: object) -> None:
        if self._database.setting(key) != value:
            with self.documents.writing():
                self._database.set_setting(key, value)
                self.documents.report.settings = True

    def _note_change(self, report: Report) -> None:
        self._changed |= not report.everything

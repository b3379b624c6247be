"""The campaign's characters, and the operations on their sheets."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from desktop_app.campaign.documents.collection import Collection, Entry, Line, Status
from desktop_app.campaign.documents.names import copy_name
from desktop_app.campaign.documents.storage import DocumentKind, Documents
from desktop_app.campaign.house_rules import Rules
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed, replaced
from desktop_app.core.base.text import Label, Phrase, fold, phrase
from desktop_app.core.belongings.goods import Goods, coin_labels, entry_label
from desktop_app.core.creation.handing_in import begun, changed_by_a_player, changed_by_the_gm, handed_in
from desktop_app.core.creation.limits import graduated
from desktop_app.core.effects.model import Equipment
from desktop_app.core.party.purchases import with_purchase
from desktop_app.core.sheets.character import Character
from desktop_app.store.history import Listed
from desktop_app.systems import load_game

_EDIT = phrase("Edit the sheet")


def sheet_lines(sheet: Character) -> Iterator[Line]:
    """The texts of a sheet that the search looks in."""
    yield Line(phrase("Played by"), sheet.player)
    yield from goods_lines(sheet)
    for name in type(sheet).model_fields:
        value = getattr(sheet, name)
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Equipment):
                yield Line("", f"{item.label}\n{item.about}")
    for effect in (*(effect for effect, _ in sheet.all_effects()), *(one.effect for one in sheet.conditions)):
        yield Line(phrase("Effect"), f"{effect.label}\n{effect.about}")
    yield Line(phrase("Items"), sheet.items)
    yield Line(phrase("Notes"), sheet.notes)
    yield Line(phrase("GM's notes"), sheet.gm_notes, secret=True)


def goods_lines(holder: Character | Goods) -> Iterator[Line]:
    for entry in holder.inventory:
        yield Line("", str(entry_label(entry)))
        yield Line(entry.name, entry.about)
    yield Line(phrase("Purse"), ", ".join(coin_labels(holder.purse)))


@dataclass
class RosterEntry(Entry):
    role: str
    dead: bool
    emblem: str = ""
    to_review: bool = False

    @property
    def group(self) -> str:
        return "player" if self.role == "player" else "foe"

    @property
    def status(self) -> Status:
        if self.dead:
            return Status(phrase("dead"), "dim")
        return Status(phrase("to review"), "accent") if self.to_review else Status()


def _heading(sheet: Character) -> dict[str, object]:
    search = fold(" ".join((sheet.name, *sheet.tags)))
    heading = {"name": sheet.name, "role": sheet.role, "tags": sheet.tags, "search": search}
    rare = {"emblem": sheet.emblem, "to_review": sheet.review is not None and sheet.role == "player"}
    return {**heading, "dead": sheet.dead, **{key: value for key, value in rare.items() if value}}


CHARACTER = DocumentKind(
    "character",
    Character,
    _heading,
    notes=("items", "notes", "gm_notes"),
    by_a_player=changed_by_a_player,
    by_the_gm=changed_by_the_gm,
)


class Characters(Collection[Character, RosterEntry]):
    kind = CHARACTER
    noun = phrase("Character")

    def __init__(self, documents: Documents, rules: Rules) -> None:
        super().__init__(documents)
        self._rules = rules

    def _entry(self, row: Listed) -> RosterEntry:
        get = (row.heading or {}).get
        entry = RosterEntry(*self._basics(row), get("role", "player"), get("dead", False), get("emblem", ""))
        entry.to_review = get("to_review", False)
        entry.search = get("search", "")  # Folding thousands of names would slow the start.
        return entry

    def readable(self, character_ids: Iterable[str]) -> dict[str, Character]:
        """By id, without any that is erased or can't be read. The roster flags those."""
        sheets = {}
        for character_id in character_ids:
            with suppress(Refusal):
                sheets[character_id] = self.get(character_id)
        return sheets

    def read_all(self, system: str | None = None) -> tuple[dict[str, Character], list[Refusal]]:
        """Every sheet that can be read, by id, and a refusal for each of the others."""
        sheets, refusals = {}, []
        with self._documents.database.transaction():
            for entry in self.listing(system):
                try:
                    sheets[entry.id] = self.get(entry.id)
                except Refusal as refusal:
                    refusals.append(refusal)
        return sheets, refusals

    def lines(self, character_id: str) -> Iterator[Line]:
        return sheet_lines(self.get(character_id))

    def add(self, sheet: Character) -> str:
        return self.add_all([sheet])[0]

    def add_all(self, sheets: Iterable[Character]) -> list[str]:
        if self._documents.creation_mode:
            sheets = map(begun, sheets)
        return self._documents.create(CHARACTER, [(sheet.system, sheet) for sheet in sheets])

    def edit(
        self, character_id: str, path: str, value: object, action: Label = _EDIT, merge: str = ""
    ) -> tuple[Phrase, ...]:
        """Change one value, and say what had to follow. Edits in a row with one `merge` are one step."""
        before = self.get(character_id)
        game = load_game(before.system)
        rules = self._rules.get(game.id)
        start = graduated(game, before, rules) if path.startswith(("awards", "approved")) else before
        if path == "approved":
            start = replaced(start, review=None)
        sheet, notices = game.sheets.edit(start, path, value)
        self.replace(character_id, with_purchase(game, rules, before, sheet, path), action, merge)
        return notices

    def approve(self, character_id: str) -> None:
        """Free a hero of the limits, and give it what is left of the starting purse."""
        self.edit(character_id, "approved", True, phrase("Approve {name}", name=self.get(character_id).name))

    def hand_in(self, character_id: str) -> None:
        """Mark a hero as finished, and as waiting for the GM's review. No player can undo that."""
        sheet = self.get(character_id)
        with self._documents.writing():
            self.replace(character_id, handed_in(sheet), phrase("Finish {name}", name=sheet.name))
            if self._documents.creation_mode:
                self._documents.set_fence(up=True)

    def replace(
        self,
        character_id: str,
        sheet: Character,
        action: Label = _EDIT,
        merge: str = "",
        *,
        imported: bool = False,
    ) -> None:
        if sheet.system != self._documents.system(CHARACTER, character_id):
            raise Refusal(phrase("{name} belongs to another game.", name=sheet.name))
        self._documents.save(CHARACTER, character_id, sheet, action, merge, imported=imported)

    def rename(self, character_id: str, name: str) -> None:
        self.edit(character_id, "name", name, phrase("Rename"))

    def duplicate(self, character_id: str) -> str:
        sheet = self.get(character_id)
        return self.add(changed(sheet, "name", copy_name(sheet.name, (one.name for one in self.listing()))))

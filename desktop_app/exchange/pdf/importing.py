"""The characters of a PDF, added to an import."""

from collections.abc import Iterator, Mapping
from functools import cache

from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import brief
from desktop_app.core.catalogue.items import Priced
from desktop_app.core.creation.handing_in import changed_by_a_player, handed_in
from desktop_app.core.creation.limits import limits_hold
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.arrivals import Arrivals
from desktop_app.exchange.cell_text import is_blank, tidy
from desktop_app.exchange.character_files import character_from, with_checked_portrait
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.pdf.document import contents_of
from desktop_app.exchange.pdf.forms import FormReader, with_purchases
from desktop_app.exchange.pdf.printed import BELONGINGS, updated_from_print, with_own_gear
from desktop_app.exchange.reading import decode
from desktop_app.exchange.tables.choices import Options
from desktop_app.exchange.tables.columns import NAME, SYSTEM, Layout
from desktop_app.exchange.tables.reader import MOST_FAULTS
from desktop_app.systems import load_game

EMPTY = phrase("Nothing is filled in on this form. It may have been saved without its changes.")
GEAR_KEPT = phrase("The PDF has other gear, and may be older. The character keeps what it owns.")


def read_pdf(pdf: bytes, source: str, arrivals: Arrivals, options: Options) -> list[Fault]:
    """Add all its characters, and return the notices. Copies of a form that were left empty don't count."""
    files, forms = contents_of(pdf)
    sheets: list[bytes | dict[str, str]] = [*files, *forms]
    filled = [
        (number, one) for number, one in enumerate(sheets, 1) if isinstance(one, bytes) or _is_filled(one)
    ]
    if not filled:
        raise Refusal(EMPTY)
    reader, faults, notices = _SheetReader(source, arrivals, options), list[Fault](), list[Fault]()
    for number, sheet in filled:
        place = tuple(_place(number, sheet)) if len(filled) > 1 else ()
        try:
            with placed(*place):
                own = reader.add_file(sheet) if isinstance(sheet, bytes) else reader.add_form(sheet)
            notices += (Fault(notice.message, (*place, *notice.place)) for notice in own)
        except Refusal as refusal:
            faults += refusal.faults
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise Refusal.of(faults)
    return notices


def _is_filled(form: Mapping[str, str]) -> bool:
    return not all(is_blank(value) for path, value in form.items() if path != SYSTEM)


def _place(number: int, sheet: bytes | Mapping[str, str]) -> Iterator[Label]:
    name = "" if isinstance(sheet, bytes) else brief(tidy(sheet.get(NAME, "")))
    yield name or phrase("sheet {number}", number=number)


def _keeping_gear(old: Character, new: Character, notices: list[Fault]) -> Character:
    if (kept := with_own_gear(old, new)) != new:
        notices.append(Fault(GEAR_KEPT))
    return kept


class _SheetReader:
    def __init__(self, source: str, arrivals: Arrivals, options: Options) -> None:
        self._source, self._arrivals, self._options = source, arrivals, options
        self._form_reader = cache(
            lambda system: FormReader(
                Layout(load_game(system), None, arrivals.library), arrivals.holdings.rules(system)
            )
        )

    def add_file(self, content: bytes) -> list[Fault]:
        sheet, holdings = (
            with_checked_portrait(character_from(parse_json(decode(content, "utf-8")))),
            self._arrivals.holdings,
        )
        notices = list[Fault]()
        if key := self._arrivals.character_to_update(sheet.system, sheet.name):
            game, old = load_game(sheet.system), holdings.sheet(key)
            sheet = _keeping_gear(old, updated_from_print(game, old, sheet, holdings.rules(game.id)), notices)
        elif role := self._options.file_role:
            sheet = changed(sheet, "role", role)
        self._arrivals.add_character(sheet, self._source, key)
        return notices

    def add_form(self, form: Mapping[str, str]) -> list[Fault]:
        """A hero then waits for the GM's review."""
        values, notices = dict(form), list[Fault]()
        game = load_game(values.pop(SYSTEM, ""))
        reader, holdings = self._form_reader(game.id), self._arrivals.holdings
        if key := self._arrivals.character_to_update(game.id, tidy(values.get(NAME, ""))):
            old = holdings.sheet(key)
            values = {path: value for path, value in values.items() if path not in {NAME, *BELONGINGS}}
            sheet = reader.read(values, old.model_dump(mode="json"), notices)
            if not (old.review and limits_hold(old)):  # Until its first review, gear is still a choice.
                sheet = _keeping_gear(old, sheet, notices)
            if sheet != old and sheet.role == "player":
                sheet = handed_in(changed_by_a_player(old, sheet))
        else:
            role = self._options.file_role or self._options.role or "player"
            rules = holdings.rules(game.id)
            base = {**game.sheets.starting(rules), "role": role}
            starts = game.paper.primer(rules).starts(reader.read(values, base, []))
            sheet = reader.read(values, base | starts, notices)
            sheet = with_purchases(sheet, self._on_offer(game))
            sheet = handed_in(sheet) if role == "player" else sheet
        self._arrivals.add_character(sheet, self._source, key)
        return notices

    def _on_offer(self, game: Game) -> list[Priced]:
        """What the creation kit sells."""
        models = (kind.model for kind in game.library_kinds)
        items = (
            one for model in models for one in {**model.builtins(), **self._arrivals.library(model)}.values()
        )
        return [one for one in items if isinstance(one, Priced) and one.is_offered]

"""Telling which game a table is for, and whether it holds characters or a kind of gear."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.game import Game, ItemKind
from desktop_app.exchange.cell_text import is_blank, tidy
from desktop_app.exchange.tables import words
from desktop_app.exchange.tables.choices import NOTES, SKIP, Options, Table, TableChoices
from desktop_app.exchange.tables.columns import KIND, NAME, SHARED_NAMES, SYSTEM, Layout, no_homebrew
from desktop_app.exchange.tables.words import CHARACTERS, Subject
from desktop_app.exchange.vocabulary import Vocabulary, bare
from desktop_app.systems import SYSTEMS, load_game

T = TypeVar("T")

# One or two strange headings are more likely the GM's own than the sign of another game.
_TELLING_HEADINGS = 3


class Guess(NamedTuple):
    """What a table seems to hold."""

    layout: Layout  # without the campaign's homebrew
    name: int | None  # the column of the names
    role: str  # that its heading implies
    chosen: dict[int, str]  # what the GM said that columns are
    game_told: bool  # by a column
    known: int  # how many other headings the game knows
    notices: tuple[Phrase, ...]


@cache
def _layouts(system: str) -> dict[str, Layout]:
    game = load_game(system)
    return {
        layout.holds: layout
        for layout in (Layout(game, one, no_homebrew) for one in (None, *game.library_kinds))
    }


def guess(table: Table, options: Options, choices: TableChoices, usual_system: str) -> Guess:
    """Work out the game, the kind of rows and the column of names, where the GM has not said."""
    chosen = _chosen(table, options, choices)
    keys = [chosen.get(index, heading) for index, heading in enumerate(table.grid.headings.cells)]
    name, subject = _name_column(table, chosen)
    headings = [key for index, key in enumerate(keys) if index != name and key not in ("", NOTES, SKIP)]
    told = _told(table, keys, SYSTEM, find_game)
    system = told.id if told else choices.system or options.system
    hint = words.subject_of(f"{table.grid.title} {table.title}")
    if name and name not in chosen and _is_carried(subject, headings, system or usual_system):
        name, subject = None, Subject()

    def best(system: str) -> list[Layout]:
        layouts = _layouts(system)
        if choices.holds in layouts:
            return [layouts[choices.holds]]
        return _best_layouts(layouts, headings, subject, hint)

    def known(layout: Layout) -> int:
        return sum(map(layout.knows, headings))

    fitting, notices = best(system or usual_system), []
    if not system and len(headings) - known(fitting[0]) >= _TELLING_HEADINGS:
        first, second, *_ = sorted(map(best, SYSTEMS), key=lambda layouts: -known(layouts[0]))
        if known(first[0]) >= max(known(fitting[0]) + _TELLING_HEADINGS, known(second[0]) + 1):
            fitting = first
            notices.append(phrase("By its headings, this table is for {game}.", game=first[0].game.title))
    layout = fitting[0]
    if layout.kind and (kind := _told_kind(table, keys, layout.game)):
        layout = _layouts(layout.game.id)[kind.model.kind]
    elif len(fitting) > 1 and layout.kind and fitting[1].kind and name is not None:
        message = phrase("Read as “{kind}”, though the headings also fit “{other}”.")
        notices.append(message.fill(kind=layout.kind.plural, other=fitting[1].kind.plural))
    if name is None and known(layout) and (name := _likely_names(table, chosen, layout)) is not None:
        notices.append(phrase("The names are taken from {column}.", column=table.grid.column_place(name)))
    return Guess(layout, name, subject.role, chosen, bool(told), known(layout), tuple(notices))


def find_game(word: str) -> Game:
    """The game of this id or title."""
    if word in SYSTEMS:
        return load_game(word)
    return Vocabulary((game.id, [game.title], game) for game in map(load_game, SYSTEMS)).find(word)


def _chosen(table: Table, options: Options, choices: TableChoices) -> dict[int, str]:
    flagged = {bare(heading): key for heading, key in options.columns.items()}
    names = map(table.column_name, range(len(table.grid.headings.cells)))
    keys = [choices.columns.get(name) or flagged.get(bare(name)) for name in names]
    return {index: key for index, key in enumerate(keys) if key}


def _name_column(table: Table, chosen: dict[int, str]) -> tuple[int | None, Subject]:
    """The column of names: "Name" before "Monster", "Monster" before "Weapon", and else the first."""
    found = []
    for index, heading in enumerate(table.grid.headings.cells):
        sureness, subject = words.naming(heading) or (0, Subject())
        if index in chosen:
            sureness = 4 if bare(chosen[index]) in (NAME, "nom") else 0
        if sureness:
            found.append(((sureness, not subject.is_gear, -index), index, subject))
    return max(found)[1:] if found else (None, Subject())


def _is_carried(subject: Subject, headings: Sequence[str], system: str) -> bool:
    """Whether a later column headed "Weapon" says what characters carry, rather than names the rows."""
    characters, *gear = (sum(map(layout.knows_figure, headings)) for layout in _layouts(system).values())
    return subject.is_gear and characters > max(gear) + any(map(words.is_price, headings))


def _likely_names(table: Table, chosen: dict[int, str], layout: Layout) -> int | None:
    """The first column of text that is nothing else to the game. A list of places has none."""
    headings = table.grid.headings.cells
    has_figures = any(map(layout.knows_figure, filter(None, (*headings, *chosen.values()))))
    for index, heading in enumerate(headings):
        values = [] if index in chosen else table.grid.values(index)
        if 2 * sum(value.lstrip("+-−")[:1].isdecimal() for value in values) < len(values):
            if layout.knows_figure(heading):  # Names don't come after the weapons.
                break
            if not layout.knows(heading) and (has_figures or not heading):
                return index
    return None


def _best_layouts(
    layouts: dict[str, Layout], headings: Sequence[str], subject: Subject, hint: Subject
) -> list[Layout]:
    """The characters' layout, or those of the kinds of gear that fit equally well."""
    characters, *gear = layouts.values()
    if subject.holds in layouts:
        return [layouts[subject.holds]]

    def fit(layout: Layout) -> tuple[int, bool]:
        return sum(map(layout.knows_figure, headings)), layout.holds == hint.holds

    best = max(map(fit, gear))
    kinds = [layout for layout in gear if fit(layout) == best]
    if subject.is_gear:
        return kinds
    priced = any(map(words.is_price, headings))
    for_gear = best[0] + priced + any(map(words.is_weight, headings)) + 2 * hint.is_gear
    for_characters = fit(characters)[0] + 2 * (hint.holds == CHARACTERS)
    only_gear = any(kinds[0].knows_figure(one) and not characters.knows(one) for one in headings)
    if any(map(words.is_health, headings)) and not (priced or hint.is_gear):
        return [characters]
    is_gear = only_gear or (best[0] and (priced or hint.is_gear))
    return kinds if is_gear and for_gear >= for_characters else [characters]


def _told_kind(table: Table, keys: Sequence[str], game: Game) -> ItemKind | None:
    kinds = Vocabulary((kind.model.kind, (kind.label, kind.plural), kind) for kind in game.library_kinds)
    return _told(table, keys, KIND, lambda word: kinds.find(word) if word in kinds else None)


def _told(table: Table, keys: Sequence[str], key: str, find: Callable[[str], T]) -> T | None:
    """The value of a column such as `system`, which must be the same in every row."""
    names = Vocabulary([(key, SHARED_NAMES[key], key)])
    index = next((index for index, heading in enumerate(keys) if heading in names), None)
    if index is None:
        return None
    told: T | None = None
    seen: set[str] = set()
    for row in table.grid.rows:
        if (word := tidy(row.cell(index))) not in seen and not is_blank(word):
            with placed(row.place, table.grid.column_place(index)):
                found = find(word)
                if seen and found is not told:
                    raise Refusal(phrase("must be the same in every row"))
            told = found
            seen.add(word)
    return told

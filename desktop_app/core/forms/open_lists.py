"""Lists of characteristics or skills that start with a game's own, and to which a player adds more.

A sheet holds the game's own under one key, as `stats`, and the added ones as `other_stats`, each with a
`name` and a `value`. The former are known by their id, and the latter by their name.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from desktop_app.core.base.text import Label, Phrase, fold, free_name, phrase
from desktop_app.core.forms.blocks import Blank, down
from desktop_app.core.forms.fields import Field, Number, Rows, Text


class Trait(NamedTuple):
    label: Label
    value: int
    path: str  # of its value in the sheet


def traits(sheet: Any, key: str, names: Mapping[str, Label]) -> dict[str, Trait]:
    found = {name: Trait(names[name], value, f"{key}.{name}") for name, value in getattr(sheet, key)}
    for index, added in enumerate(getattr(sheet, f"other_{key}")):
        found.setdefault(added.name, Trait(added.name, added.value, f"other_{key}.{index}.value"))
    return found


def added_rows(sheet: Any, key: str, cell: Callable[[str, Label], Field], start: int) -> Rows:
    """The entries added to the list `key`. `cell` makes the field of a value from its path and label."""
    new, add = (
        (phrase("New characteristic"), phrase("Add a characteristic"))
        if key == "stats"
        else (phrase("New skill"), phrase("Add a skill"))
    )
    path, entries = f"other_{key}", getattr(sheet, f"other_{key}")
    rows = []
    for index, entry in enumerate(entries):
        value = cell(f"{path}.{index}.value", entry.name)
        note = (value.note,) if isinstance(value, Number) and value.note else ()
        rows.append((Text(f"{path}.{index}.name", phrase("Name"), entry.name), *note, value))
    blank = {"name": free_name(str(new), {entry.name for entry in entries}), "value": start}
    return Rows(path, "", tuple(rows), blank=blank, add_label=add)


def trait_blanks(key: str, names: Mapping[str, Label]) -> tuple[Blank, ...]:
    """For a table of names and values on a blank sheet, with rows left for added ones."""
    other = phrase("Other characteristic") if key == "stats" else phrase("Other skill")
    added = Blank(f"other_{key}.*.name", other), Blank(f"other_{key}.*.value", other, column=1)
    return *down(key, names, 1), *added


def repeated_names(sheet: Any, own: Iterable[Label]) -> Iterator[Phrase]:
    added = [entry.name for entry in (*sheet.other_stats, *sheet.other_skills)]
    uses = Counter(fold(str(name)) for name in (*own, *added))
    for name in dict.fromkeys(added):
        if uses[fold(name)] > 1:
            yield phrase("“{name}” is on the sheet twice.", name=name)

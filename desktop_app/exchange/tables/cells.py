"""How each type of value, as JSON data, is written to a cell and read from it."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import brief, nearest
from desktop_app.core.catalogue.items import Item
from desktop_app.core.forms.fields import Choice
from desktop_app.exchange.cell_text import is_blank, read_text, read_whole, tidy, write_text
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.vocabulary import Vocabulary, item_names, spellings

_NOTHING = frozenset({"-", "–", "—", "none", "aucun", "aucune", "rien", "néant", "sans", "nil"})
_SEPARATOR = re.compile(r"[,;|\n]")
_DOTS = re.compile(r"[·•]|\s[-–]\s")  # between a plan's parts, as they are printed or copied
_ARROWS = re.compile(r"\s*[>›→/]\s*")


class CellType:
    """Plain text. Any value that a subtype can't write plainly goes as JSON."""

    def read(self, cell: str) -> Any:
        return read_text(cell)

    def write(self, value: Any) -> str:
        return write_text(value or "")

    def takes(self, cell: str) -> bool:
        try:
            value = self.read(cell)
        except Refusal:
            return False
        return not any(
            isinstance(one, UnknownItem) for one in (value if isinstance(value, list) else [value])
        )


class Structured(CellType):
    """JSON, for what has no plainer form."""

    def read(self, cell: str) -> Any:
        text = read_text(cell)
        return parse_json(text) if text[:1] in '[{"' or text == "null" else self.parse(text)

    def write(self, value: Any) -> str:
        with suppress(Refusal):
            text = self.show(value) if value is not None else ""
            cell = text if type(value) is int else write_text(text)
            if not is_blank(cell) and self.read(cell) == value:
                return cell
        return json.dumps(value, ensure_ascii=False)

    def parse(self, text: str) -> Any:
        return text

    def show(self, value: Any) -> str:
        return value if isinstance(value, str) else ""


class Record(Structured):
    """Named keys, which only JSON can give."""


class Whole(Structured):
    def parse(self, text: str) -> int:
        return read_whole(text)

    def show(self, value: int) -> str:
        return str(value)


class Word(Structured):
    """One of a few values, each with its id and its names."""

    def __init__(self, entries: Sequence[tuple[str, Sequence[Label], Any]]) -> None:
        self._entries = entries
        self.vocabulary = Vocabulary(entries)

    @property
    def labels(self) -> list[Label]:
        return [names[0] if names else key for key, names, _ in self._entries]

    def parse(self, text: str) -> Any:
        return self.vocabulary.find(text)

    def show(self, value: Any) -> str:
        return next((self.vocabulary.word_for(key) for key, _, one in self._entries if one == value), "")


class Suggested(Word):
    """Text, for which a form offers some values. Whether any other will do is for the model to say."""

    def parse(self, text: str) -> Any:
        return super().parse(text) if text in self.vocabulary else text

    def show(self, value: str) -> str:
        return super().show(value) or value


def yes_or_no() -> Word:
    yes: list[Label] = [phrase("yes"), "oui", "true", "vrai", "y", "o", "x", "1"]
    return Word([("yes", yes, True), ("no", [phrase("no"), "non", "false", "faux", "n", "0"], False)])


class UnknownItem(str):
    """The name of an item that is near no known one."""


class Gear(Word):
    """An item of the library. The GM's own wins over a built-in one of the same name."""

    def __init__(self, model: type[Item], library: Mapping[str, Item]) -> None:
        builtins = model.builtins()
        items = {**builtins, **library}
        super().__init__(
            [(key, item_names(item), item.model_dump(mode="json")) for key, item in items.items()]
        )
        self._own = Vocabulary(entry for entry in self._entries if entry[0] not in builtins)
        self._builtins = builtins
        self._unknown_items: set[str] = set()  # Looking for a near name is slow.

    def parse(self, text: str) -> Any:
        if text not in self._builtins and text in self._own:
            return self._own.find(text)
        if text in self.vocabulary:
            return super().parse(text)
        if is_nothing(text):
            return None
        if text not in self._unknown_items and nearest(
            brief(text), (word for word, _ in self.vocabulary.words())
        ):
            return super().parse(text)  # which refuses it, with the likely word
        self._unknown_items.add(text)
        return UnknownItem(text)

    def show(self, value: Any) -> str:
        """Only what every campaign knows goes by name, so that the file stands alone."""
        builtin = self._builtins.get(value["id"])
        return super().show(value) if builtin and builtin.model_dump(mode="json") == value else ""


class Ranked(Structured):
    """A record that begins with a name and a figure, such as "Riding 3"."""

    def __init__(self, defaults: dict[str, Any]) -> None:
        self._defaults = defaults
        self._name, self._figure, *_ = defaults

    def parse(self, text: str) -> dict[str, Any]:
        words = text.replace(":", " ").split()
        if len(words) > 1 and words[-1].lstrip("+").isdecimal():
            return self._defaults | {self._name: " ".join(words[:-1]), self._figure: read_whole(words[-1])}
        return self._defaults | {self._name: text}

    def laid_over(self, old: Sequence[dict[str, Any]], new: dict[str, Any]) -> dict[str, Any]:
        """What "Antidote 3" makes of an entry of that name: its use and its description stay."""
        name, figure = fold(new[self._name]), new[self._figure]
        same = next((entry for entry in old if fold(entry[self._name]) == name), None)
        return new if same is None else same if figure is None else same | {self._figure: figure}

    def show(self, value: dict[str, Any]) -> str:
        name, figure = value[self._name], value[self._figure]
        return name if figure is None else f"{name} {figure}"


class PlanWords(Structured):
    """The parts of a plan in any order, such as "ATT > DEF > INIT, parry, feint"."""

    def __init__(self, form: Sequence[Choice]) -> None:
        entries = []
        for choice in form:
            key = choice.key.removeprefix("plan.")
            for option in choice.options[1:]:  # The first leaves the key out.
                value = list(option.id) if isinstance(option.id, tuple) else option.id
                word = " ".join(value) if isinstance(value, list) else value or f"no {key}"
                names = [_ARROWS.sub(" ", name) for name in spellings(option.label)]
                entries.append((word, names if isinstance(value, list) else [option.label], (key, value)))
        self._part = Word(entries)
        self.labels = [
            option.label for choice in form[:1] for option in choice.options[1:]
        ]  # of its first part

    def parse(self, text: str) -> dict[str, Any] | None:
        if is_nothing(text):
            return None
        text = _ARROWS.sub(" ", _DOTS.sub(",", text))
        words = filter(None, map(tidy, _SEPARATOR.split(text, maxsplit=limits.LIST_LENGTH)))
        plan: dict[str, Any] = {}
        for word in words:
            key, value = self._part.parse(word)
            if plan.setdefault(key, value) != value:
                raise Refusal(phrase("“{word}” goes against an earlier part of this plan", word=brief(word)))
        return plan

    def show(self, value: dict[str, Any]) -> str:
        return ", ".join(map(self._part.show, value.items()))


class Many(Structured):
    def __init__(self, each: Structured) -> None:
        self.each = each

    def read(self, cell: str) -> list[Any]:
        value = super().read(cell)
        return value if isinstance(value, list) else [] if value is None else [value]

    def parse(self, text: str) -> list[Any]:
        known = isinstance(self.each, Word) and text in self.each.vocabulary
        if is_nothing(text) and not known:
            return []
        parts = [text] if known else _SEPARATOR.split(text, maxsplit=limits.LIST_LENGTH + 1)
        return [self.each.parse(tidy(part)) for part in parts if tidy(part)]

    def show(self, value: list[Any]) -> str:
        return ", ".join(map(self.each.show, value))


def is_nothing(text: str) -> bool:
    return text.casefold() in _NOTHING

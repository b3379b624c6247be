"""Text that is translated when it is shown, so that a stored log reads in either language.

lupdate extracts the literal first argument of `phrase` and `tr`, but not from inside an f-string.
A second argument tells homonyms apart; lupdate takes anything after it for a plural, so a call
has either `("%n die(s) of {name}", "", count, name=...)`, `("Light", "theme")` or `("{name}", name=...)`.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple, TypeAlias

Translator: TypeAlias = Callable[[str, str, int | None], str]
Markup: TypeAlias = Callable[[object], str]

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENGLISH_PLURAL = re.compile(r"\((e?s)\)")
_ELIDED = re.compile(r"\b([Dd]|[Qq]u)e $")
_DIGITS = re.compile(r"([0-9]{1,18})")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_VOWEL_SOUND = re.compile(r"[aeiou]|y[b-df-hj-np-tv-z]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})


class Phrase(NamedTuple):
    """An English source text and what fills its `{placeholders}`.

    A value is a user's text, a number, a `Name`, a `Figure`, another phrase, or a tuple of those.
    """

    source: str
    sense: str = ""
    amount: int | None = None
    values: tuple[tuple[str, Any], ...] = ()

    def fill(self, **values: object) -> Phrase:
        return Phrase(self.source, self.sense, self.amount, (*self.values, *values.items()))

    def __str__(self) -> str:
        return render(self)


class Name(NamedTuple):
    """Someone's name inside a phrase, which rich text sets in bold."""

    text: str

    def __str__(self) -> str:
        return self.text


# A plain string is a user's own text or a bare figure, and is never translated.
Label: TypeAlias = Phrase | str


def english(source: str, _sense: str, amount: int | None) -> str:
    if amount is None:
        return source
    return _ENGLISH_PLURAL.sub("" if abs(amount) == 1 else r"\1", source)


_app_language: tuple[str, Translator] = "en", english
_thread_language: ContextVar[tuple[str, Translator]] = ContextVar("language")
TRANSLATORS: list[Callable[[], Translator]] = []  # what loads each language but English


def use_language(code: str, translator: Translator) -> None:
    global _app_language
    _app_language = code, translator


def spellings(label: Label) -> set[str]:
    """Folded, in each language: a sheet keeps the words of the day on which it was written."""
    return {fold(render(label, translator=one)) for one in (None, english, *(load() for load in TRANSLATORS))}


@contextmanager
def in_language(code: str, translator: Translator) -> Iterator[None]:
    """Use another language on this thread alone, while the windows keep theirs."""
    token = _thread_language.set((code, translator))
    try:
        yield
    finally:
        _thread_language.reset(token)


def language() -> str:
    return _thread_language.get(_app_language)[0]


def phrase(source: str, sense: str = "", amount: int | None = None, /, **values: object) -> Phrase:
    return Phrase(source, sense, amount, tuple(values.items()))


def tr(source: str, sense: str = "", amount: int | None = None, /, **values: object) -> str:
    """Translate at once: for windows, which are rebuilt when the language changes."""
    return render(Phrase(source, sense, amount, tuple(values.items())))


def render(value: object, markup: Markup = str, translator: Translator | None = None) -> str:
    """Show a label or any value of a phrase. `markup` gets each piece of text, name and figure."""
    if isinstance(value, Phrase):
        code, usual = _thread_language.get(_app_language)
        template = (translator or usual)(value.source, value.sense, value.amount)
        if value.amount is not None:
            template = template.replace("%n", str(value.amount))
        if not value.values:
            return markup(template)
        values = dict(value.values)
        pieces = _PLACEHOLDER.split(template)
        if code == "fr":
            _elide(pieces, values)
        return "".join(
            render(values.get(piece, piece), markup, translator) if index % 2 else markup(piece)
            for index, piece in enumerate(pieces)
        )
    if type(value) is tuple:
        return markup(", ").join(render(item, markup, translator) for item in value)
    if isinstance(value, int):
        return markup(number(value))
    if isinstance(value, float):
        return markup(decimal(value, 2).rstrip("0").rstrip(".,"))
    return markup(value)


def _elide(pieces: list[str], values: dict[str, object]) -> None:
    """« de Aélis » becomes « d’Aélis ». H is left alone, as only its owner knows, and so is the Y of Yann."""
    for index in range(1, len(pieces), 2):
        value = values.get(pieces[index], "")
        if _ELIDED.search(pieces[index - 1]) and _VOWEL_SOUND.match(fold(render(value))):
            pieces[index - 1] = pieces[index - 1].removesuffix("e ") + "’"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def decimal(value: float, digits: int = 1) -> str:
    text = f"{value:.{digits}f}".replace("-", "−")
    return text.replace(".", ",") if language() == "fr" else text


def percent(chance: float) -> str:
    """A chance from 0 to 1. Only what is certain shows as 0 or 100."""
    rounded = decimal(chance * 100, 0)
    if rounded == "0" and chance > 1e-12:
        rounded = "<1"
    elif rounded == "100" and chance < 1 - 1e-9:
        rounded = ">99"
    return tr("{amount}%", amount=rounded)


def labelled(label: object, value: object) -> Phrase:
    """Such as "Parry: +2", with the colon spaced as the language wants."""
    return phrase("{place}: {message}", place=label, message=value)


def with_count(name: Label, count: int) -> Label:
    """Such as "Wolf × 2", or the name alone for one."""
    return name if count == 1 else phrase("{name} × {count}", name=name, count=count)


def capitalised(label: Label) -> str:
    """With a capital first letter. Unlike `str.capitalize`, it leaves the others as they are."""
    text = str(label)
    return text[:1].upper() + text[1:]


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def name_stem(name: str) -> str:
    """A name without the number that tells several of a kind apart."""
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdecimal() else name


def free_name(name: str, taken: Collection[str], *, numbered: bool = False) -> str:
    """The name, or the first free one of "Guard 1", "Guard 2"… A plain "Guard" counts as the first."""
    if not numbered and name not in taken and f"{name} 1" not in taken:
        return name
    names = (f"{name} {number}" for number in count(2 if name in taken else 1))
    return next(one for one in names if one not in taken)


def isolated(text: str) -> str:
    """The text, fenced if it runs right to left, so that it does not turn the line around it."""
    if text.isascii() or not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return text
    return f"\u200e\u2068{text}\u2069"


def fold(text: str) -> str:
    """The text without case, accents or stray spaces, for searching and matching."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return " ".join(_NOT_ASCII.sub(lambda run: _without_accents(run[0]), letters).split())


@lru_cache(maxsize=1024)
def _without_accents(letters: str) -> str:
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def natural_key(name: str) -> list[str | int]:
    """The sort key for names: it ignores case and accents, and puts Garde 2 before Garde 10."""
    return [int(part) if index % 2 else part for index, part in enumerate(_DIGITS.split(fold(name)))]

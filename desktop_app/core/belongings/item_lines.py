"""Things and coins as a GM jots them down: "3 torches", "Rope × 2 (10 m)", "-3po", "12 gold 5 silver"."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import fold, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.catalogue.items import Priced
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging, packed

# Each line holds the usual names of one coin, as `_key` writes them.
_COINS = (
    ("gold", "gp", "gold piece", "gold coin", "or", "po", "piece dor", "dor"),
    ("silver", "sp", "silver piece", "silver coin", "argent", "pa", "piece dargent", "dargent"),
    ("copper", "cp", "copper piece", "copper coin", "cuivre", "pc", "piece de cuivre"),
    ("platinum", "pp", "platinum piece", "platinum coin", "platine", "piece de platine"),
    ("coin", "piece"),
    *((name,) for name in ("ecu", "ecu dor", "sou", "denier", "ducat", "florin", "shilling", "pence")),
)
_NUMBER = r"\d{1,3}(?:[\s,.'’]\d{3}){1,2}(?!\d)|\d{1,10}"
_BULLET = re.compile(r"^\s*[-–•*]\s+")
_ABOUT = re.compile(r"\s*(?::\s+(?P<after>.+)|\((?P<inside>[^()]*[^()\d][^()]*)\))$")
_COUNT_FIRST = re.compile(
    rf"(?P<sign>[+−–-]?)\s*(?P<count>{_NUMBER})(?P<fraction>[.,/]\d+)?(?P<gap>\s*×\s*|\s*x\s+|\s*)(?P<name>.*)"
)
_COUNT_LAST = re.compile(rf"(?P<name>.*?\S)(?:\s+x\s*|\s*×\s*|\s*\()(?P<count>{_NUMBER})\)?")
_AMOUNT_LAST = re.compile(r"(?P<name>\D+?)[\s:]*(?P<amount>[+−–-]?\s*\d[\d\s,.]*)")
_AND = re.compile(r"(?:\s*[,;]\s+|\s+(?:and|et|&)\s+)(?=[+−–-]?\d)(?![^()]*\))")
_SUM = re.compile(r"[+−–-]?\s*\d[\d\s,.'’]*[^\d+−–,-]+,?")  # one of "12 gold 5 silver"
# "10 m of rope" is one rope.
_MEASURE = re.compile(r"(?:c?m|k?g|c?l|lbs?|ft|feet|foot|met(?:re|er)s?|lit(?:re|er)s?|kilos?|pieds?)\s")
_COUNT_SO_FAR = re.compile(r"[+−–-]?\s*\d+\s*(?:×|x\s)?\s*|[−–-]")
_LONGEST = 1000

Named = TypeVar("Named", Belonging, Priced)


class ItemLine(NamedTuple):
    name: str
    amount: int = 1  # below 0 to take away
    about: str = ""
    is_coins: bool = False
    like: Belonging | None = None  # a thing of this name that is already known, whose use it shares

    def goods(self) -> Goods:
        """The things or coins on this line. Raises a `Refusal` past a limit."""
        if self.is_coins:
            return parse(Goods, {"purse": {self.name: abs(self.amount)}})
        entry = self.like.model_dump() if self.like else {"name": self.name, "about": self.about}
        return parse(Goods, {"inventory": [{**entry, "count": abs(self.amount)}]})


class Reader:
    """Reads what is typed. A name stands for a holder's coins or thing, or else for the library's."""

    def __init__(self, holders: Sequence[Character | Goods] = (), library: Sequence[Priced] = ()) -> None:
        self._library = library
        self._coins = [name for holder in holders for name in holder.purse]
        self._things = [entry for holder in holders for entry in holder.inventory]

    def read(self, text: str, *, as_coins: bool = False) -> list[ItemLine]:
        """What a line names. If it could mean two things, a `Refusal` says how to type each."""
        text = text.strip()
        if len(text) > _LONGEST:
            return [ItemLine(text)]
        parts = _AND.split(text) if _COUNT_FIRST.match(text) and ": " not in text else [text]
        lines = [line for part in parts if part for line in self._read_part(part, as_coins)]
        if lines and lines[0].amount < 0 and "+" not in text:  # "-1 gold 5 silver" is one price.
            return [line._replace(amount=-abs(line.amount)) for line in lines]
        return lines

    def read_listed(self, text: str) -> list[ItemLine]:
        """The same for a line of a list, where a dash is a bullet and not a minus."""
        return self.read(_BULLET.sub("", text))

    def names(self) -> tuple[str, ...]:
        return tuple(
            sorted({str(one.label) for among in (self._things, self._library) for one in among}, key=fold)
        )

    def known(self, name: str) -> Belonging | None:
        if entry := self._thing(name):
            return entry
        item = _named(name, self._library)
        return packed(item) if item else None

    def completions(self, text: str) -> list[str]:
        """The line with each known name that its last words may begin: "3 tor" gives "3 Torch"."""
        count = _COUNT_SO_FAR.match(text)
        start = count.end() if count else 0
        if not (typed := fold(text[start:])) or self._coin(typed):
            return []
        known = [
            *((str(entry.label), []) for entry in self._things),
            *((str(item.label), item.keywords) for item in self._library),
            *((coin, []) for coin in self._coins if start),
        ]
        names = [name for name, _ in known if fold(name).startswith(typed)]
        names += (name for name, others in known if f" {typed}" in " " + fold(" ".join((name, *others))))
        return [text[:start] + name for name in dict.fromkeys(names)]

    def _read_part(self, text: str, as_coins: bool) -> list[ItemLine]:
        sums = _SUM.findall(text)
        if len(sums) > 1 and "".join(sums) == text:
            lines = [self._read_one(one.strip(" ,"), as_coins) for one in sums]
            if all(line.is_coins for line in lines):
                return lines
        return [self._read_one(text, as_coins)]

    def _read_one(self, text: str, as_coins: bool) -> ItemLine:
        if (found := _AMOUNT_LAST.fullmatch(text)) and self._coin(found["name"]):
            text = f"{found['amount'].strip()} {found['name']}"
        about = ""
        if (aside := _ABOUT.search(text)) and aside.start():
            text, about = text[: aside.start()], aside["after"] or aside["inside"]
        name, amount = self._counted(text, as_coins)
        if coin := self._coin(name, exactly=as_coins):
            return ItemLine(coin, amount, is_coins=True)
        like = None if about or as_coins else self.known(name)
        return ItemLine(str(like.label) if like else name, amount, about, as_coins, like)

    def _counted(self, text: str, as_coins: bool) -> tuple[str, int]:
        found = _COUNT_FIRST.fullmatch(text)
        if not found and re.match(r"[−-]\w", text):
            name, count = self._counted(text[1:], as_coins)
            return name, -count
        if not found:
            last = _COUNT_LAST.fullmatch(text := _BULLET.sub("", text))
            return (last["name"], _whole(last["count"])) if last else (text, 1)
        name, count, is_coins = found["name"], _whole(found["count"]), as_coins or self._coin(found["name"])
        if not name:
            raise Refusal(phrase("{amount} of what? Add a name, as in “{amount} silver”.", amount=text))
        if not is_coins and (not found["gap"] or _MEASURE.match(fold(name)) or self._thing(text)):
            return text, 1
        if found["fraction"]:
            raise Refusal(phrase("“{text}”: type a whole number, and smaller coins for the rest.", text=text))
        if found["sign"] == "+" and not is_coins:
            known = self._thing(name)
            if not (known or any(word.endswith(("s", "x")) for word in name.split())):
                return text, 1
            if not (known and (known.use or known.count != 1)):
                question = phrase("Type “{count} {name}” for so many, or “{name} +{count}” for a bonus.")
                raise Refusal(question.fill(count=count, name=name))
        return name, count if found["sign"] in ("", "+") else -count

    def _coin(self, name: str, *, exactly: bool = False) -> str | None:
        """The name under which these coins are counted; None if it is no coin's."""
        key = _key(name)
        usual = next((names for names in _COINS if key in names), ())
        same = [coin for coin in self._coins if fold(coin) == fold(name)]
        same += (coin for coin in self._coins if _key(coin) == key)
        if same or exactly or not usual or any(fold(one.name) == fold(name) for one in self._things):
            return next(iter(same), None)
        return next((coin for coin in self._coins if _key(coin) in usual), name)

    def _thing(self, name: str) -> Belonging | None:
        return _named(name, self._things)


def _named(name: str, among: Sequence[Named]) -> Named | None:
    """The first that has this name, or else its singular or plural."""
    same = [one for one in among if fold(str(one.label)) == fold(name)]
    plurals = (one for one in among if _key(str(one.label)) == _key(name))
    return next(iter(same or plurals), None)


def _key(name: str) -> str:
    """A name without its case, accents, dots or plural: "Pièces d’or" and "piece d'or" are one."""
    words = re.sub(r"[.'’]", "", fold(name)).split()
    return " ".join(
        re.sub(r"(?<=\w\w)(?:(?<=ch|sh|ss)e)?s$|(?<=au|eu|ou)x$|(?<=ch)e$", "", word) for word in words
    )


def _whole(digits: str) -> int:
    return int(re.sub(r"\D", "", digits))

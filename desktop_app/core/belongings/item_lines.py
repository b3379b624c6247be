"""Things and coins as a GM jots them down: "3 torches", "Rope × 2 (10 m)", "34 silver"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from desktop_app.core.base.text import fold
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods

_BULLET = re.compile(r"^\s*[-–•*]\s+")
_ABOUT = re.compile(r"\s*(?::\s+(?P<after>.+)|\((?P<inside>[^()]*[^()\d][^()]*)\))$")
_COUNT_FIRST = re.compile(
    r"(?P<count>[+−-]?\d{1,3}(?:[\s,]\d{3}){1,2}|[+−-]?\d{1,10})(?:\s*[x×])?\s+(?P<name>.+)"
)
_COUNT_LAST = re.compile(r"(?P<name>.*?\S)(?:\s+x\s*|\s*×\s*|\s*\()(?P<count>\d{1,10})\)?")
_MEASURE = re.compile(r"(?:c?m|k?g|c?l|ft|feet|met(?:re|er)s?|pieds?)\s")  # "10 m of rope" is one rope
_LONGEST = 1000


class ItemLine(NamedTuple):
    name: str
    amount: int = 1
    about: str = ""

    def coin_among(self, coins: Iterable[str]) -> str | None:
        """The coin that it names, as that is spelt."""
        return next((coin for coin in coins if fold(coin) == fold(self.name)), None)

    def goods(self, *, coins: bool) -> Goods:
        """Raises a `Refusal` past a limit."""
        if coins:
            return parse(Goods, {"purse": {self.name: abs(self.amount)}})
        return parse(
            Goods, {"inventory": [{"name": self.name, "count": abs(self.amount), "about": self.about}]}
        )


def read_line(text: str) -> ItemLine:
    name, about = _BULLET.sub("", text).strip(), ""
    if len(name) > _LONGEST:
        return ItemLine(name)
    if (aside := _ABOUT.search(name)) and aside.start():
        name, about = name[: aside.start()], aside["after"] or aside["inside"]
    found = _COUNT_FIRST.fullmatch(name) or _COUNT_LAST.fullmatch(name)
    if not found or _MEASURE.match(fold(found["name"])):
        return ItemLine(name, 1, about)
    return ItemLine(found["name"], int(re.sub(r"[\s,]", "", found["count"]).replace("−", "-")), about)

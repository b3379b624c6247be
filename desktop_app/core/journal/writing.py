"""The GM's own part of an entry."""

import datetime

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Line, Model, Prose, Several

_DAY_STARTS = datetime.timedelta(hours=6)


class Writing(Model):
    number: int
    date: datetime.date
    title: Line = ""
    text: Prose = ""
    secret: Prose = ""  # never shown to the players
    struck: Several[str] = ()  # the ids of the facts that the GM has struck out

    @property
    def name(self) -> Label:
        return entry_name(self.number, self.title)


def entry_name(number: int, title: str) -> Label:
    return title or phrase("Evening {number}", number=number)


def tonight() -> datetime.date:
    """The date of this evening's play, which is still yesterday's in the small hours."""
    return (datetime.datetime.now() - _DAY_STARTS).date()

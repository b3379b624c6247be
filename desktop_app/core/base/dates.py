"""Dates as the user types them, and which night it is."""

import datetime
from contextlib import suppress

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import brief

DATE_FORMAT = "%d/%m/%Y"
_DAY_STARTS = datetime.timedelta(hours=6)


def tonight() -> datetime.date:
    """The date of this evening's play, which is still yesterday's in the small hours."""
    return (datetime.datetime.now() - _DAY_STARTS).date()


def typed_date(text: str) -> str:
    """The date in ISO form."""
    for pattern in ("%d/%m/%y", DATE_FORMAT, "%Y-%m-%d"):
        with suppress(ValueError):
            return datetime.datetime.strptime(text.strip(), pattern).date().isoformat()
    raise Refusal(phrase("“{text}” is not a date, such as 25/12/2026.", text=brief(text)))

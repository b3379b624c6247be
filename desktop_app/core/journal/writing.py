"""Which night it is."""

import datetime

_DAY_STARTS = datetime.timedelta(hours=6)


def tonight() -> datetime.date:
    """The date of this evening's play, which is still yesterday's in the small hours."""
    return (datetime.datetime.now() - _DAY_STARTS).date()

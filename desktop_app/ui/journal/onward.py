"""The words of a button that leads on through an evening."""

from desktop_app.campaign import Entry, EveningEntry
from desktop_app.core.base.text import clipped, tr

_LONGEST = 28


def onward_name(following: Entry) -> str:
    if isinstance(following, EveningEntry):
        return tr("What happened")
    return clipped(following.name, _LONGEST)

"""Each kind of document as the main window shows it: its page, roster place, actions, printing and export.

A new kind is one `Collection` registered in `Campaign`, a module here, and one line of `KINDS`.
Pages and dialogs are imported where they are first needed, so that the app starts fast.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from desktop_app.ui.kinds.base import Kind
from desktop_app.ui.kinds.characters import CHARACTER
from desktop_app.ui.kinds.encounters import ENCOUNTER
from desktop_app.ui.kinds.evenings import EVENING
from desktop_app.ui.kinds.notebook import PAGE
from desktop_app.ui.kinds.party import PARTY
from desktop_app.ui.roster.model import Place

if TYPE_CHECKING:
    from desktop_app.ui.exporting import Export

# By the word that the campaign stores, in the order of the roster and the menus.
KINDS: dict[str, Kind[Any]] = {
    "stash": PARTY,
    "character": CHARACTER,
    "encounter": ENCOUNTER,
    "evening": EVENING,
    "page": PAGE,
}


def places() -> dict[str, Place[Any]]:
    return {word: kind.place for word, kind in KINDS.items()}


def exports() -> list[Export]:
    return [kind.export() for kind in KINDS.values() if kind.export]

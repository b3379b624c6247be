"""Each game's house rules. A fight in progress keeps those that it began with."""

from typing import Any

from desktop_app.campaign.documents import Documents, Kind
from desktop_app.core.character import HouseRules
from desktop_app.core.paths import changed
from desktop_app.core.text import Label, phrase
from desktop_app.systems import load_game

RULES = Kind("rules", "rules", lambda game: game.rules, lambda _: {}, lambda game: game.rules())
_CHANGE = phrase("Change a house rule")


class Rules:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def id(self, system: str) -> str:
        """The document to undo and redo."""
        return RULES.id_for(system)

    def get(self, system: str) -> Any:
        return self._documents.read(RULES, self.id(system))

    def edit(self, system: str, path: str, value: Any, action: Label = _CHANGE, merge: str = "") -> None:
        self.replace(system, changed(self.get(system), path, value), action, merge)

    def replace(self, system: str, rules: HouseRules, action: Label = _CHANGE, merge: str = "") -> None:
        self._documents.save(RULES, self.id(system), rules, action, merge)

    def reset(self, system: str) -> None:
        self.replace(system, load_game(system).rules(), phrase("Reset the house rules"))

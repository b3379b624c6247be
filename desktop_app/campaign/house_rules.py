"""Each game's house rules. A fight in progress keeps those that it began with."""

from typing import Any

from desktop_app.campaign.documents.storage import DocumentKind, Documents, for_the_gm_alone
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.catalogue.bare_hands import LIBRARY_HANDS
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.sheets.character import HouseRules
from desktop_app.systems import load_game

RULES = DocumentKind("rules", HouseRules, default=lambda game: game.rules(), by_a_player=for_the_gm_alone)
# By kind and id: an item's data, or None for a built-in one that was deleted.
LIBRARY = DocumentKind("library", dict[str, Any], default=lambda _: {}, by_a_player=for_the_gm_alone)
_CHANGE = phrase("Change a house rule")


class Rules:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._merged: dict[str, tuple[object, HouseRules]] = {}

    def id(self, system: str) -> str:
        """The id of the document that stores this for a game, to pass to undo and redo."""
        return RULES.id_for(system)

    def get(self, system: str) -> HouseRules:
        """With the library's bare hands, if the GM has edited them. The same object until a change."""
        own, hands = self._own(system), self._library_hands(system)
        if not hands:
            return own
        if system not in self._merged or self._merged[system][0] != (own, hands):
            self._merged[system] = (own, hands), changed(own, LIBRARY_HANDS, hands)
        return self._merged[system][1]

    def usual(self, system: str) -> HouseRules:
        """The game's defaults, with its limits for a new hero if this campaign has any."""
        game = load_game(system)
        defaults: HouseRules = game.rules()
        return with_usual_limits(game, defaults) if self._own(system).limits else defaults

    def are_edited(self, system: str) -> bool:
        return self._own(system) != self.usual(system)

    def edit(self, system: str, path: str, value: object, action: Label = _CHANGE, merge: str = "") -> None:
        self.replace(system, changed(self.get(system), path, value), action, merge)

    def replace(self, system: str, rules: HouseRules, action: Label = _CHANGE, merge: str = "") -> None:
        if getattr(rules, LIBRARY_HANDS, None):
            rules = changed(rules, LIBRARY_HANDS, None)
        self._documents.save(RULES, self.id(system), rules, action, merge)

    def reset(self, system: str) -> None:
        self.replace(system, self.usual(system), phrase("Reset the house rules"))

    def _own(self, system: str) -> HouseRules:
        return self._documents.read(RULES, self.id(system))

    def _library_hands(self, system: str) -> object:
        library = self._documents.read(LIBRARY, LIBRARY.id_for(system))
        kinds = (kind for kind in load_game(system).items if kind.bare_hands)
        return next((library.get(kind.model.kind, {}).get(kind.bare_hands) for kind in kinds), None)

"""A game's sheets by id, for the tools."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from desktop_app.campaign import Campaign
from desktop_app.core.sheets.character import Character


class LazySheets(Mapping[str, Character]):
    """Few tools look beyond the chosen character, so the others are read only when one does."""

    def __init__(self, campaign: Campaign, system: str) -> None:
        self._campaign, self._system = campaign, system

    @cached_property
    def _sheets(self) -> dict[str, Character]:
        return self._campaign.characters.read_all(self._system)[0]

    def __getitem__(self, character_id: str) -> Character:
        return self._sheets[character_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sheets)

    def __len__(self) -> int:
        return len(self._sheets)

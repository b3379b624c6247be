"""Wins, length and deaths, before a change and after it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import decimal, percent, tr
from desktop_app.core.game import Game
from desktop_app.core.rating.tuning import Impact, Shift
from desktop_app.core.sheets.character import Character
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Request
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import column

_OFTEN = 0.05


class Reading(NamedTuple):
    """One figure of an impact, in words."""

    label: str
    before: str
    after: str
    gap: str  # empty if luck could explain it
    ink: str


def readings(game: Game, impact: Impact) -> tuple[Reading, Reading, Reading]:
    def read(label: str, shift: Shift, text: Callable[[float], str], scale: int, good: int) -> Reading:
        gap = shift.gap * scale
        size = decimal(abs(gap), 0 if scale > 1 and abs(gap) >= 1 else 1)
        if abs(gap) < 0.05:
            return Reading(label, text(shift.before), text(shift.after), "", "dim")
        ink = "good" if gap * good > 0 else "alert" if good else "accent"
        return Reading(label, text(shift.before), text(shift.after), ("+" if gap > 0 else "−") + size, ink)

    wins, rounds, deaths = headings(game)
    return (
        read(wins, impact.wins, percent, 100, 1),
        read(rounds, impact.rounds, decimal, 1, 0),
        read(deaths, impact.deaths, percent, 100, -1),
    )


def headings(game: Game) -> tuple[str, str, str]:
    return tr("Wins", "share of fights"), str(game.combat.rounds.plural), tr("Deaths", "share of fights")


class ShiftTile(QWidget):
    """Such as "52% → 61%", over "+9"."""

    def __init__(self) -> None:
        super().__init__()
        self.label, self.figures, self.gap = TextLabel("", "small", "dim"), TextLabel("", "name"), TextLabel()
        self.setLayout(column(self.label, self.figures, self.gap, spacing=0))

    def show_reading(self, reading: Reading, no_gap: str) -> None:
        self.label.setText(reading.label)
        self.figures.setText(f"{reading.before} → {reading.after}" if reading.gap else reading.before)
        self.gap.setText(reading.gap or no_gap)
        self.gap.set_ink(reading.ink)


def show_impact(
    tiles: list[ShiftTile], game: Game, request: Request[Impact], *, is_a_change: bool = True
) -> None:
    """Only once all the fights are played is the lack of a gap worth saying."""
    impact = request.result if request.is_current else None
    found = (
        readings(game, impact) if impact else [Reading(one, "…", "…", "", "dim") for one in headings(game)]
    )
    no_gap = "" if not (impact and is_a_change) else "…" if request.busy else tr("No clear difference")
    for tile, reading in zip(tiles, found, strict=True):
        tile.show_reading(reading, no_gap)


def endless_note(impact: Impact | None) -> str:
    if not impact or impact.endless < _OFTEN:
        return ""
    return tr("{share} of these fights never end, and those are not wins.", share=percent(impact.endless))


def heroes_to_try(campaign: Campaign, system: str, most: int) -> dict[str, Character]:
    """By id, the first so many living heroes; or the game's samples, for a campaign that has none yet."""
    living = [one.id for one in campaign.characters.listing(system) if one.role == "player" and not one.dead]
    if heroes := campaign.characters.readable(living[:most]):
        return heroes
    return {key: one for key, one in sample_characters(load_game(system)).items() if one.role == "player"}

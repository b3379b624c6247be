"""The colours of the two themes. Every ink reads at 4.5:1 or better on every surface."""

from typing import NamedTuple

from desktop_app.core.base.scores import Tone

INKS = ("text", "dim", "accent", "initiative", "attack", "defence", "good", "alert", "violet", "teal")

_TONE_INKS = {
    Tone.PLAIN: "text",
    Tone.INIT: "initiative",
    Tone.ATT: "attack",
    Tone.DEF: "defence",
    Tone.ALERT: "alert",
}


class Palette(NamedTuple):
    ground: str  # the window
    pane: str
    well: str  # fields, and the row in play
    line: str
    text: str
    dim: str
    accent: str
    on_accent: str
    initiative: str
    attack: str
    defence: str
    good: str
    alert: str
    violet: str  # for emblems, as is the next
    teal: str

    def tone(self, tone: Tone) -> str:
        return self.named(_TONE_INKS[tone])

    def named(self, name: str) -> str:
        """A colour by its name, or by its tone."""
        colour: str = getattr(self, _TONE_INKS[name] if isinstance(name, Tone) else name)
        return colour


DARK = Palette(
    ground="#17191e",
    pane="#20232a",
    well="#14161a",
    line="#353a45",
    text="#e9e6df",
    dim="#9ba1ad",
    accent="#d9a94a",
    on_accent="#17191e",
    initiative="#e6bd55",
    attack="#f0836f",
    defence="#74b3ef",
    good="#7bc488",
    alert="#ff8f9e",
    violet="#c0a2f2",
    teal="#62c9c3",
)
LIGHT = Palette(
    ground="#f1eee7",
    pane="#fffdf9",
    well="#f1eee7",
    line="#d8d2c4",
    text="#25221d",
    dim="#6b665c",
    accent="#8c5e0f",
    on_accent="#fffdf9",
    initiative="#8a6400",
    attack="#b33a26",
    defence="#1f65a8",
    good="#2c7440",
    alert="#b01e42",
    violet="#7044b4",
    teal="#0d7074",
)

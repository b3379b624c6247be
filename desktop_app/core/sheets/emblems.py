"""A face for whoever has no picture: an icon and a colour, written as in "cat:blue"."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Line, unknown

# By the names of Lucide's icons.
EMBLEMS = {
    "sword": phrase("Sword", "emblem"),
    "swords": phrase("Crossed swords", "emblem"),
    "slice": phrase("Knife", "emblem"),
    "axe": phrase("Axe", "emblem"),
    "hammer": phrase("Hammer", "emblem"),
    "pickaxe": phrase("Pickaxe", "emblem"),
    "move-up-right": phrase("Spear", "emblem"),
    "bow-arrow": phrase("Bow", "emblem"),
    "lasso": phrase("Lasso", "emblem"),
    "bomb": phrase("Bomb", "emblem"),
    "shield": phrase("Shield", "emblem"),
    "castle": phrase("Castle", "emblem"),
    "cat": phrase("Cat", "emblem"),
    "dog": phrase("Dog", "emblem"),
    "bird": phrase("Bird", "emblem"),
    "rabbit": phrase("Rabbit", "emblem"),
    "rat": phrase("Rat", "emblem"),
    "squirrel": phrase("Squirrel", "emblem"),
    "turtle": phrase("Turtle", "emblem"),
    "fish": phrase("Fish", "emblem"),
    "paw-print": phrase("Paw", "emblem"),
    "feather": phrase("Feather", "emblem"),
    "skull": phrase("Skull", "emblem"),
    "eye": phrase("Eye", "emblem"),
    "sun": phrase("Sun", "emblem"),
    "moon": phrase("Moon", "emblem"),
    "star": phrase("Star", "emblem"),
    "flame": phrase("Flame", "emblem"),
    "zap": phrase("Lightning", "emblem"),
    "wind": phrase("Wind", "emblem"),
    "snowflake": phrase("Snowflake", "emblem"),
    "droplet": phrase("Drop", "emblem"),
    "mountain": phrase("Mountain", "emblem"),
    "tree-pine": phrase("Pine", "emblem"),
    "leaf": phrase("Leaf", "emblem"),
    "flower": phrase("Flower", "emblem"),
    "crown": phrase("Crown", "emblem"),
    "gem": phrase("Gem", "emblem"),
    "key-round": phrase("Key", "emblem"),
    "venetian-mask": phrase("Mask", "emblem"),
    "footprints": phrase("Footprints", "emblem"),
    "anchor": phrase("Anchor", "emblem"),
    "book-open": phrase("Book", "emblem"),
    "wand-sparkles": phrase("Wand", "emblem"),
    "flask-conical": phrase("Flask", "emblem"),
    "heart-pulse": phrase("Heart", "emblem"),
    "cooking-pot": phrase("Cauldron", "emblem"),
    "music": phrase("Music", "emblem"),
}
# Each with its ink in the palette, which suits either theme and paper.
COLOURS = {
    "blue": (phrase("Blue"), "defence"),
    "green": (phrase("Green"), "good"),
    "violet": (phrase("Violet"), "violet"),
    "gold": (phrase("Gold", "colour"), "accent"),
    "teal": (phrase("Teal"), "teal"),
    "red": (phrase("Red"), "attack"),
    "crimson": (phrase("Crimson"), "alert"),
    "grey": (phrase("Grey"), "dim"),
}


class Emblem(NamedTuple):
    icon: str
    colour: str = "blue"

    def __str__(self) -> str:
        return f"{self.icon}:{self.colour}"

    @property
    def ink(self) -> str:
        return COLOURS[self.colour][1]


def emblem_of(face: str) -> Emblem | None:
    """None if this face is a portrait, whose base64 has no colon, or if there is none."""
    icon, colon, colour = face[:40].partition(":")
    return Emblem(icon, colour) if colon and icon in EMBLEMS and colour in COLOURS else None


def emblem_label(face: str) -> str:
    emblem = emblem_of(face)
    return f"{EMBLEMS[emblem.icon]} ({COLOURS[emblem.colour][0]})" if emblem else ""


def _checked(text: str) -> str:
    if not text:
        return text
    emblem = Emblem(*(word.strip() for word in text.lower().split(":", 1)))
    for word, known in ((emblem.icon, list(EMBLEMS)), (emblem.colour, list(COLOURS))):
        if word not in known:
            raise Refusal(unknown(word, known))
    return str(emblem)


EmblemText = Annotated[Line, AfterValidator(_checked)]

"""What an item or an entry of an inventory is, in words, for tooltips and paper."""

from desktop_app.core.base.text import Label, labelled
from desktop_app.core.catalogue.items import Item
from desktop_app.core.effects.model import Equipment
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.field_text import value_text
from desktop_app.core.forms.fields import Toggle
from desktop_app.core.game import Game
from desktop_app.core.sheets.inventory import Belonging, unpacked


def item_line(item: Item) -> str:
    """What it is, and its example: "A heavy shirt of iron rings. 10 damage becomes 6."."""
    return " ".join(filter(None, (str(item.description), f"{item.example}." if item.example else "")))


def figures_line(game: Game, item: Item) -> str:
    """Such as "Family Blades · INIT +2 · Damage +5", without those that are 0."""
    fields = next(kind for kind in game.library_kinds if isinstance(item, kind.model)).form(item)
    words = (
        str(one.label) if isinstance(one, Toggle) else f"{one.label} {value_text(one)}"
        for one in fields
        if one.value
    )
    line = " · ".join(words)
    return line and f"{line}."


def gear_in(game: Game, entry: Belonging) -> Equipment | None:
    return unpacked(entry, game.sheets.model.gear_models())[1] if entry.gear else None


def details(game: Game, entry: Belonging) -> list[Label]:
    """What it is, then its figures, its effects and its use."""
    item, vocabulary = gear_in(game, entry), game.combat.effects.vocabulary
    lines: list[Label] = [item_line(item), figures_line(game, item)] if item else [entry.about]
    for effect in item.effects if item else ():
        lines.append(str(labelled(effect.label, describe(effect))))
    return [line for line in (*lines, entry.use.sentence(vocabulary) if entry.use else "") if line]

"""A sheet's effects as things to read, for the screen and for paper."""

from desktop_app.core.base.text import phrase
from desktop_app.core.effects.sentences import paragraph
from desktop_app.core.forms.blocks import Panel, Paragraph
from desktop_app.core.sheets.character import Character

EFFECTS_TITLE = phrase("Abilities and effects")


def gear_paragraphs(sheet: Character) -> list[Paragraph]:
    """A paragraph for each effect of an item on this sheet."""
    return [paragraph(one, one.vocabulary, item.label) for one, item in sheet.all_effects() if item]


def effect_panels(sheet: Character) -> tuple[Panel, ...]:
    """A panel of its abilities and of the effects on its gear, if there are any."""
    blocks = (*(paragraph(one, one.vocabulary) for one in sheet.abilities), *gear_paragraphs(sheet))
    return (Panel(EFFECTS_TITLE, blocks),) if blocks else ()

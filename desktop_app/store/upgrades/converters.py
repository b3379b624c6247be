"""The converters from format 1 to format 2, in the order in which they run."""

from desktop_app.store.upgrades import carried_back, modifiers, renamed
from desktop_app.store.upgrades.bodies import Converter

CONVERTERS: list[Converter] = [
    carried_back.convert,  # first, since it copies old fights into the body
    renamed.convert,
    modifiers.convert,
]

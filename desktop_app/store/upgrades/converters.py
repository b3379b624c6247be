"""The converters from format 1 to format 2, in the order in which they run."""

from desktop_app.store.upgrades import renamed
from desktop_app.store.upgrades.bodies import Converter

CONVERTERS: list[Converter] = [
    renamed.convert,
]

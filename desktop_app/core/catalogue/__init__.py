"""Gear and spells, as a game's catalogue lists them."""

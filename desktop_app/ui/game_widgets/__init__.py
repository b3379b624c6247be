"""Widgets that show a game's things: health, tokens, odds and the melee."""

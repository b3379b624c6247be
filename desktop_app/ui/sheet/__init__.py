"""The character sheet, for every game."""

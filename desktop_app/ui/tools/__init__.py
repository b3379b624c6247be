"""Dice, and each game's calculators."""

"""The board: a row for each fighter, under its side."""

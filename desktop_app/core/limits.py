"""Limits far above real use. Input past them is refused at once."""

FILE_BYTES = 10 * 1024 * 1024
SPREADSHEET_ROWS = 10_000
NESTING_DEPTH = 20
FIGHTERS = 200
ROUNDS = 1_000
NAME_LENGTH = 200
TEXT_LENGTH = 100_000
LIST_LENGTH = 200
PORTRAIT_LENGTH = 1_000_000
FIGURE = 9_999
EFFECTS = 100  # in one list, and conditions on one fighter
EFFECT_DICE = 10
DIE_SIDES = 100
COINS = 999_999_999  # of one name

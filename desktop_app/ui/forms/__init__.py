"""Forms drawn from the fields and blocks that a game describes."""

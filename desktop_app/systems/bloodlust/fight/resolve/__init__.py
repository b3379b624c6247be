"""Playing a turn, and what a fight leaves behind."""

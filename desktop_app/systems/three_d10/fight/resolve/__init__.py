"""Playing a pass: its opening, its blows, and its instants."""

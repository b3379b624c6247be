"""A fight: its state, its steps, the GM's rulings and its log."""

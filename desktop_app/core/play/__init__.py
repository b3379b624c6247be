"""A fight as the GM drives it: answers, moves, open questions, and what the players may know."""

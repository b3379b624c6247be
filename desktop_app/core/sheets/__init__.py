"""What the character sheets of every game have in common."""

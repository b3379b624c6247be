"""How the rules ask for dice, and the exact chances of what they roll."""

"""The panel that says how a character fights, and what to buy next."""

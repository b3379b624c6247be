"""The rules outside a fight, and those that a fight shares with the sheet and the tools."""

"""The side panel: the log, the odds, the melee and the selected fighter."""

"""What every kind of document shares: saving, undo, the bin and search."""

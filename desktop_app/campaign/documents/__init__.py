"""What every kind of document shares: saving, undo and the bin."""

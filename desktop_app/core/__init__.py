"""What every rule system shares. No Qt, no SQL and no game's name."""

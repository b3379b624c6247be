"""A turn of Bloodlust, in its five phases."""

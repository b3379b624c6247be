"""The forecast of an encounter: its window, and the live figures that other pages show."""

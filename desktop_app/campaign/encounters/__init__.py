"""Encounters, from their preparation to the end of their fight."""

"""Passe d'armes. The commands and file formats are public; this package's Python names are not."""

__version__ = "0.2.0"

"""Inventing effects, editing the items that bear them, and trying them out."""

"""Evenings: their plans and their journal."""

"""Exact odds and advice, from the fight's own rules. Imported only at need, as numpy is slow to load."""

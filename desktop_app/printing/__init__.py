"""Sheets, cards and logs, laid out on pages. All lengths are in points."""

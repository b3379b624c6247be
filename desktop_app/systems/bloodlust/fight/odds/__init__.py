"""Exact odds of a turn, and the panel that shows them."""

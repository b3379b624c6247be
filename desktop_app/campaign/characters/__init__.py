"""The campaign's heroes and foes."""

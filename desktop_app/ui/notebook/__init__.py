"""A page of the notebook, laid out or as plain text."""

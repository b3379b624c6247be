"""A creation evening: the table of heroes, the short steps of each, and the GM's review."""

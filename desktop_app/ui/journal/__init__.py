"""The journal: the page of an entry, and last time on the page of the party."""

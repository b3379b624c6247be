"""Making a hero: the limits, the archetypes, and the foes to try it against."""

"""Each game's weapons, armours and spells."""

"""The list of a campaign's players, foes and encounters."""

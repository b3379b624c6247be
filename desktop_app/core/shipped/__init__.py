"""What ships with each game: its bestiary, its samples and its part of the sample campaign."""

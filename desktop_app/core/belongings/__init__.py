"""Things and coins between fights: found, given, jotted down and used."""

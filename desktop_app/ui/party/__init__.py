"""Between fights: the party's page, what it carries, and the end of a fight."""

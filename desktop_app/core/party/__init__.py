"""A hero between fights: its health, and what its points bought."""

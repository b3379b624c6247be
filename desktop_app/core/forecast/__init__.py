"""How a fight is likely to end, from playing it many times through the real engine."""

"""Fields to fill in and blocks to read. A game returns these, and shared code draws them."""

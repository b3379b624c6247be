"""The campaign's pages and pictures, and the links between all its documents."""

"""Fonts, icons and colours: what the windows and the printed pages have in common."""

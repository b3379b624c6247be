"""The encounter window's menus, and what they do."""

"""The encounter window, its dialogs, and the players' screen."""

"""The encounter window's dialogs and pop-ups."""

"""The dialogs that belong to a whole campaign."""

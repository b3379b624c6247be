"""The main window, and the dialogs that belong to a whole campaign."""

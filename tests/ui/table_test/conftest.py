from tests.ui.editing import campaign, show

__all__ = ["campaign", "show"]

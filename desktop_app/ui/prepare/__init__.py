"""The page on which an encounter is prepared."""

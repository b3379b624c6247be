"""A test for the table, beside the page on show."""

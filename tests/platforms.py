"""Marks for what a system can't do."""

import os

import pytest

moves_an_open_file = pytest.mark.skipif(
    os.name == "nt", reason="Windows lets nobody delete, rename or replace a database that is open"
)

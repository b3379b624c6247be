"""The table tools."""

from desktop_app.systems.indecises.tools.lookups import TABLE_TOOLS
from desktop_app.systems.indecises.tools.test import TEST_TOOL

TOOLS = (TEST_TOOL, *TABLE_TOOLS)

"""The table tools."""

from desktop_app.systems.escapades.tools.attacks import ATTACK_TOOL, SPELL_TOOL
from desktop_app.systems.escapades.tools.creation import DERIVE_TOOL, POOL_TOOL
from desktop_app.systems.escapades.tools.skill import SKILL_TOOL

TOOLS = (SKILL_TOOL, ATTACK_TOOL, SPELL_TOOL, DERIVE_TOOL, POOL_TOOL)

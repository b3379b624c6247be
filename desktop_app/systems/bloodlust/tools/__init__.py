"""The table tools. Each calls the same functions as the fight."""

from desktop_app.systems.bloodlust.tools import blows, care, lookups, testing

TOOLS = (
    testing.TEST,
    blows.SCHEDULE,
    blows.MODIFIER,
    blows.DAMAGE,
    blows.LOCATION,
    care.CARE,
    lookups.SCAR,
    lookups.SHARED_PRESTIGE,
    lookups.RIDING,
)

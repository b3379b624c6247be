"""Wordings that only the logs and histories of older campaigns hold. Listing them keeps their French."""

from desktop_app.core.base.text import phrase

WORDINGS = (
    phrase("Lift a modifier"),
    phrase("Pick up"),
    phrase("Points", "weapons"),
    phrase("Wounds from {encounter}"),
    phrase("{name} joins the fight next round."),
    phrase("{name} loses the modifier {reason}."),
    phrase("{name}'s die is corrected from {before} to {after}, and the round resolved again."),
)

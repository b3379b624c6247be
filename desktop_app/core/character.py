"""What the sheets and the house rules of every game have in common."""

import datetime
from typing import Annotated, ClassVar, Literal

from pydantic import StringConstraints

from desktop_app.core import limits
from desktop_app.core.validation import Bonus, Count, Line, Model, Prose, Several, Title

Role = Literal["player", "foe"]


class Award(Model):
    date: datetime.date
    points: Bonus
    reason: Line = ""


class Character(Model):
    """Each game's sheet adds its own figures, all with defaults: a name alone makes a blank sheet."""

    system: ClassVar[str]

    name: Title
    role: Role = "player"
    tags: Several[Title] = ()
    wounds: Count = 0  # in the game's own unit: health lost, or wound steps
    dead: bool = False
    items: Prose = ""
    notes: Prose = ""
    gm_notes: Prose = ""
    awards: Several[Award] = ()
    portrait: Annotated[str, StringConstraints(max_length=limits.PORTRAIT_LENGTH)] = ""  # base64 image


class HouseRules(Model):
    """Each game adds its options, house figures and tables, all with defaults."""

    budget: Count = 0  # points for a new character; 0 for no budget

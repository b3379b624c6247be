"""What the party stands to gain from an encounter."""

from pydantic import Field

from desktop_app.core.base.text import Label, phrase, with_count
from desktop_app.core.base.validation import Count, Model, Prose
from desktop_app.core.sheets.inventory import Inventory, Purse


class Rewards(Model):
    points: Count = 0  # for each hero
    purse: Purse = Field(default_factory=dict)  # to share
    items: Inventory = ()
    text: Prose = ""

    def parts(self) -> list[Label]:
        """Such as "3 points each", "34 silver" and "Antidote × 2". Empty if there is nothing to gain."""
        parts: list[Label] = [phrase("%n point(s) each", "", self.points)] if self.points else []
        parts += (f"{amount} {name}" for name, amount in self.purse.items() if amount)
        parts += (with_count(item.name, item.count) for item in self.items if item.count)
        return parts + [line.strip() for line in self.text.splitlines() if line.strip()]

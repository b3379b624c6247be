"""A turn, explained to a newcomer."""

from collections.abc import Iterator

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.teaching import Teaching, added_up, figures_of
from desktop_app.systems.escapades.fight.row import figures
from desktop_app.systems.escapades.fight.state import Fight, Fighter


def _choose(fight: Fight, hero: Fighter) -> Label:
    initiative, *needed, _defence = figures(fight, hero)
    if not needed:
        return phrase("Under Action, choose what you do in this turn.")
    return phrase(
        "You act at INIT {init}, and will have to roll under {needed}. "
        "Under Action, you can choose another weapon, or a spell if you know one.",
        init=initiative,
        needed=needed[0],
    )


def _blow(_fight: Fight, entry: LogEntry) -> Iterator[Label]:
    needed, *others = figures_of(entry)
    yield added_up(needed)
    if entry.facts["hit"]:
        text = phrase("The four dice make {roll}, which is under {needed}. The lower, the worse the wound.")
    else:
        text = phrase("The four dice make {roll}. To hit, they had to make less than {needed}.")
    yield text.fill(roll=entry.facts["roll"], needed=needed)
    if entry.facts["hit"]:
        yield added_up(others[-1])


TEACHING = Teaching(
    gist=phrase(
        "In each turn everyone acts once, the highest initiative first. Only the attacker rolls: four "
        "six-sided dice, whose sum must be under a number that comes from both fighters."
    ),
    choose=_choose,
    asked={
        "attack": phrase("Your attack. Roll four six-sided dice: the lower their sum, the better."),
        "spell": phrase("Your spell. Roll four six-sided dice: the lower their sum, the better."),
    },
    blow=_blow,
)

"""A turn, explained to a newcomer."""

from collections.abc import Iterator

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.teaching import Teaching, added_up, figures_of
from desktop_app.systems.indecises.fight.row import figures
from desktop_app.systems.indecises.fight.state import Fight, Fighter


def _choose(fight: Fight, hero: Fighter) -> Label:
    _initiative, attack, defence = figures(fight, hero)
    return phrase(
        "You will add {att} to your attacks, and {defence} to your defences. The figure beside ATT and DEF "
        "is your level: the higher it is, the better the grade for the same roll.",
        att=attack,
        defence=defence,
    )


def _blow(_fight: Fight, entry: LogEntry) -> Iterator[Label]:
    facts, (attack, defence, *_) = entry.facts, figures_of(entry)
    for label, rolled, grade in (
        (phrase("Attack"), attack, facts["attack"]),
        (phrase("Defence"), defence, facts["defence"]),
    ):
        yield phrase("{sum}: at this fighter's level, grade {grade}.").fill(
            sum=added_up(rolled, label), grade=grade
        )
    if facts["hit"]:
        yield phrase("The further the attack's grade is ahead, the worse the wound.")
    elif bonus := facts["defence_bonus"]:
        yield phrase("So good a defence adds {bonus} to the defender's next attack.", bonus=bonus)
    else:
        yield phrase("The attack's grade is not high enough to get through.")


TEACHING = Teaching(
    gist=phrase(
        "In each turn a d10 says who goes first, and each then spends action points, one an attack. "
        "Attacker and defender both roll a d100 for a grade from 0 to 6: the higher, the better."
    ),
    choose=_choose,
    asked={
        "initiative": phrase("Roll a ten-sided die to see who goes first."),
        "attack": phrase("Your attack. Roll a d100: the higher, the better."),
        "defence": phrase("A blow is coming. Roll a d100 to defend: the higher, the better."),
        "location": phrase("You hit. Roll to see where the blow lands."),
        "resist": phrase("That blow could knock you out. Roll a d100 to resist: the higher, the better."),
    },
    blow=_blow,
)

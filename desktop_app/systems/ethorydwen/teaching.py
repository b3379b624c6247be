"""A turn, explained to a newcomer."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.teaching import Teaching, added_up, figures_of
from desktop_app.systems.ethorydwen.fight.row import figures
from desktop_app.systems.ethorydwen.fight.state import Fight, Fighter

_RARE = {
    "critical": phrase("A 1 is a critical, the best result of all."),
    "intermediate": phrase("A roll within a tenth of the figure is an intermediate: better than a success."),
    "fumble": phrase("A 100 is a fumble, the worst result of all."),
}


def _choose(fight: Fight, hero: Fighter) -> Label:
    initiative, attack, defence = figures(fight, hero)
    return phrase(
        "You act at INIT {init}. You will need {att} or less to attack, and {defence} or less to defend. "
        "Under Action, you can choose another weapon. Difficulty is for the GM to set.",
        init=initiative,
        att=attack,
        defence=defence,
    )


def _blow(_fight: Fight, entry: LogEntry) -> Iterator[Label]:
    attack, defence, *damage = figures_of(entry)
    yield phrase("Each rolls a d100, hoping for no more than {att} to attack and {defence} to defend.").fill(
        att=attack, defence=defence
    )
    for result, meaning in _RARE.items():
        if result in (entry.facts["attack"], entry.facts["defence"]):
            yield meaning
    if margins := [one for one in entry.details if not isinstance(one, Figure)]:
        yield phrase("Neither result is better, so whoever is further under wins. {margins}.").fill(
            margins=margins[0]
        )
    elif damage:
        yield phrase("The attack has the better result, so it lands.")
    else:
        yield phrase("The attack does not get the better of the defence.")
    yield from map(added_up, damage)


TEACHING = Teaching(
    gist=phrase(
        "In each turn everyone acts once, the highest initiative first. Attacker and defender each roll a "
        "d100, hoping to stay within their figure, and the better result wins."
    ),
    choose=_choose,
    asked={
        "attack": phrase("Your attack. Roll a d100: the lower, the better."),
        "defence": phrase("A blow is coming. Roll a d100 to defend: the lower, the better."),
    },
    blow=_blow,
)

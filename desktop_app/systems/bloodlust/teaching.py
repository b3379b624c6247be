"""A turn, explained to a newcomer."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.teaching import Teaching, added_up, figures_of
from desktop_app.systems.bloodlust.fight.declare import amend, make_legal
from desktop_app.systems.bloodlust.fight.kit import stance_of
from desktop_app.systems.bloodlust.fight.narrate import intent
from desktop_app.systems.bloodlust.fight.row import row_figures
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.names import ATTACKS, SKILLS
from desktop_app.systems.bloodlust.rules.damage import rolled_damage

_DEFEND = phrase("The attack is good. Roll a d100 for your defence: at or under your chance, it is stopped.")


def _choose(fight: Fight, hero: Fighter) -> Label:
    text = phrase(
        "Your choice so far: {intent}. Try another under Option, and watch INIT, ATT and DEF change: "
        "a brutal attack hurts more but comes later, and a quick one comes sooner.",
        intent=intent(fight, hero),
    )
    declared = fight.declarations[hero.id]
    if declared.action or declared.option not in ATTACKS:
        return text
    if not stance_of(fight, hero).defences:
        text = phrase("{advice} While you attack you have no DEF: that takes Parry or Dodge.", advice=text)
    chances = {option: _chance(fight, hero, option) for option in (declared.option, *ATTACKS)}
    best = max(chances, key=lambda option: chances[option].score.value)
    if best == declared.option:
        return text
    return phrase(
        "{advice} Your best chance to hit is {chance}, with: {option}.",
        advice=text,
        chance=chances[best],
        option=SKILLS[best].label,
    )


def _chance(fight: Fight, hero: Fighter, option: str) -> Figure:
    trial = fight.fork()
    wanted = amend(fight, hero, fight.declarations[hero.id], "option", option)
    trial.declarations[hero.id] = make_legal(fight, hero, wanted)
    _initiative, attack, _defence = row_figures(trial, hero)
    return attack


def _scores(_fight: Fight, entry: LogEntry) -> Iterator[Label]:
    yield from map(added_up, figures_of(entry))
    yield from (one for one in entry.details if not isinstance(one, Figure))


def _blow(fight: Fight, entry: LogEntry) -> Iterator[Label]:
    facts, (chance, *others) = entry.facts, figures_of(entry)
    if len(chance.score.terms) > 1:
        yield added_up(chance)
    if facts["hit"] or facts["defences"]:
        yield phrase("The d100 shows {roll}, within {chance}: the attack is good.").fill(
            roll=facts["roll"], chance=chance
        )
    else:
        yield phrase("The d100 shows {roll}, too high for {chance}.", roll=facts["roll"], chance=chance)
    for rolled, guard in zip(facts["defences"], others, strict=False):
        if rolled is facts["defences"][-1] and not facts["hit"]:
            text = phrase("{defence}: {roll} is within {chance}, which stops the blow.")
        else:
            text = phrase("{defence}: {roll} is too high for {chance}.")
        yield text.fill(defence=guard.label, roll=rolled["roll"], chance=guard)
    if facts["hit"]:
        if facts["result"] == "critical":
            yield phrase("A success that ends in 0 is a critical: the blow's letter goes up.")
        yield phrase(
            "The table of damage crosses the blow's letter, {letter}, with the last digit of {roll}.",
            letter=facts["letter"],
            roll=facts["roll"],
        )
        yield added_up(
            _from_the_table(others[-1], rolled_damage(facts["letter"], facts["roll"], fight.rules))
        )


def _from_the_table(damage: Figure, read: Term) -> Figure:
    """The line before it has said which cell."""
    terms = (
        one._replace(label=phrase("From the table")) if one == read else one for one in damage.score.terms
    )
    return damage._replace(score=total(*terms))


TEACHING = Teaching(
    gist=phrase(
        "In each turn you choose a way to fight, which sets when you strike and your chance to hit. "
        "An attack or a defence succeeds if a d100 does not exceed its chance."
    ),
    choose=_choose,
    asked={
        "attack": phrase("Your attack. Roll a d100: the lower, the better."),
        "guard": phrase("A blow is coming. Say whether you spend a defence on it, or keep it for the next."),
        "parry": _DEFEND,
        "dodge": _DEFEND,
        "shield": _DEFEND,
        "location": phrase("You hit. Roll to see where the blow lands."),
        "delay": phrase("Your initiative is below 0. Roll a d100 to see whether you strike in time."),
    },
    scores=_scores,
    blow=_blow,
)

"""A pass, explained to a newcomer."""

from collections.abc import Iterator

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.teaching import Teaching, added_up, each_added_up, figures_of
from desktop_app.core.forms.fields import Order
from desktop_app.systems.three_d10.dice import BREAK_FREE, RESIST, ROLL, SIDES
from desktop_app.systems.three_d10.fight.combat import COMBAT
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, held_weapon
from desktop_app.systems.three_d10.specials import move_hint


def _choose(fight: Fight, hero: Fighter) -> Label:
    order = next(one for one in COMBAT.declaration_form(fight, hero) if isinstance(one, Order))
    best, middle, worst = (
        phrase("{name} {score}", name=order.chips[key].label, score=order.chips[key]) for key in order.value
    )
    text = phrase(
        "Your best die will go to {best}, the next to {middle}, the worst to {worst}. "
        "Click a chip, or type its first letter, to put it first.",
        best=best,
        middle=middle,
        worst=worst,
    )
    if (weapon := held_weapon(fight, hero)).shoots:
        shooting = phrase("Shoot with ATT, from any distance. Attacked in melee, you lose {penalty} ATT.")
        text = phrase("{why} {how}", why=text, how=shooting.fill(penalty=fight.rules.pressed_shooter_penalty))
    special = hero.sheet.all_specials.get(key := fight.declarations[hero.id].special or "")
    if not (special and special.hint):
        return text
    rank = hero.sheet.rank(key, weapon)
    hint = move_hint(special, rank, bonus_adds_to_att=fight.rules.move_bonus_to_att)
    return phrase("{order} Your special is {special}. {hint}", order=text, special=special.label, hint=hint)


def _scores(fight: Fight, entry: LogEntry) -> Iterator[Label]:
    yield from each_added_up(fight, entry)
    for die in fight.turns[entry.actors[0]].dice:
        if die > SIDES:
            yield phrase("A 10 was pushed: rolled again and added, it made {value}.", value=die)


def _blow(_fight: Fight, entry: LogEntry) -> Iterator[Label]:
    att, defence, *damage = figures_of(entry)
    margin = att.score.value - defence.score.value
    if damage:
        text = phrase(
            "ATT {att} beats DEF {defence} by {margin}. The wider that margin, the worse the wound."
        )
    elif margin > 0:
        text = phrase("ATT {att} is above DEF {defence}, but this attack needed more.")
    else:
        text = phrase("To hit, ATT {att} had to be above DEF {defence}.")
    yield text.fill(att=att, defence=defence, margin=margin)
    yield from map(added_up, (att, defence, *damage))


TEACHING = Teaching(
    gist=phrase(
        "In each pass you roll three ten-sided dice, and choose beforehand which score gets the best. "
        "INIT says who strikes first, ATT is your blow, and DEF is what the other's blow must beat."
    ),
    choose=_choose,
    asked={
        ROLL: phrase("Roll three ten-sided dice, in any order."),
        "push": phrase(
            "A 10! Keep it, or push your luck: roll it again and add, though a 1 would make it all a 1."
        ),
        "again": phrase(
            "Roll that die again. A pushed 10 adds the new face, unless it is a 1. "
            "A 1 turns into a 10 on a 10, and into a critical failure on another 1."
        ),
        BREAK_FREE: phrase("Your weapon is caught. Roll one die: with your Strength, it may break free."),
        RESIST: phrase("Roll one die: with your Wisdom, it may master the pain."),
    },
    scores=_scores,
    blow=_blow,
)

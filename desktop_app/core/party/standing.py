"""How a character stands between fights."""

from desktop_app.core.base.dates import DATE_FORMAT
from desktop_app.core.base.scores import Figure, Origin, Term, Tone, total
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.conditions import DEAD, OUT, SHARED_CONDITIONS
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules


def present_health(game: Game, sheet: Character, rules: HouseRules) -> Figure:
    full = game.combat.vitality(sheet, rules).full
    lost = full if sheet.dead else min(sheet.wounds, full)
    left = total(Term(phrase("Unhurt"), full), Term(phrase("Wounds"), -lost))
    return Figure(phrase("Present health"), left, text=f"{left.value}/{full}")


def points_left(game: Game, sheet: Character, rules: HouseRules) -> Figure | None:
    """What is left to spend of the budget and the awards. None if there are neither."""
    budget = rules.budget if sheet.role == "player" else 0
    if not budget and not sheet.awards:
        return None
    awards = [
        Term(each.reason or each.date.strftime(DATE_FORMAT), each.points, Origin.GM) for each in sheet.awards
    ]
    if budget:
        costs = (term._replace(amount=-term.amount) for term in game.sheets.cost(sheet, rules).terms)
        left = total(Term(phrase("Budget"), budget, Origin.GM), *awards, *costs)
    else:  # What the character had before its first award cost nothing.
        left = total(*awards, *(Term(each.what, -each.points) for each in sheet.purchases))
    return Figure(phrase("Points left"), left, Tone.ALERT if left.value < 0 else Tone.PLAIN)


def states(game: Game, sheet: Character, rules: HouseRules) -> list[Badge]:
    """Dead or out, and whatever else the game's own figures say. The sheet's `conditions` are not here."""
    if sheet.dead:
        return [Badge(*SHARED_CONDITIONS[DEAD][:2], Tone.ALERT)]
    is_out = not present_health(game, sheet, rules).score.value
    out = [Badge(*SHARED_CONDITIONS[OUT][:2], Tone.ALERT)] if is_out else []
    return [*out, *map(Badge, game.sheets.states(sheet))]

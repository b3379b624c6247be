"""How a character fights, in words: a hero's plan, and what a foe's tactic declares."""

from collections.abc import Iterable

from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import PLANNED, TACTIC_NAMES, Combat, planned_tactic, usual_tactic
from desktop_app.core.fight.state import BY_HAND, Fight
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules

PLAN = phrase("Plan", "how a character fights")


def conduct(combat: Combat, tactic: str, more: Iterable[Label]) -> str:
    """Such as "Careful · flees below 10"."""
    label = combat.tactics[tactic].label if tactic else TACTIC_NAMES[BY_HAND]
    return " · ".join(map(str, (label, *more)))


def usual_conduct(game: Game, sheet: Character, rules: HouseRules) -> Paragraph:
    """For a sheet or a card. A tactic's name alone would not say what to declare."""
    combat, words = game.combat, game.combat.plan_words(sheet, rules)
    is_foe = sheet.role == "foe"
    morale = (
        [phrase("flees below {amount}", amount=sheet.flees_below)] if is_foe and sheet.flees_below else []
    )
    if words and planned_tactic(sheet) == PLANNED:
        whole = len(words) == len(combat.plan_form(sheet, rules))
        said = words if whole else (opening(combat, sheet, rules, PLANNED),)
        return Paragraph(" · ".join(map(str, (*said, *morale))), PLAN)
    if is_foe or words:
        tactic = usual_tactic(sheet)
        text = conduct(combat, tactic, (opening(combat, sheet, rules, tactic), *morale))
        return Paragraph(text, phrase("Tactic") if is_foe else PLAN)
    first = opening(combat, sheet, rules, planned_tactic(sheet))
    return Paragraph(phrase("None yet. To start with: {plan}", plan=first), PLAN)


def opening(combat: Combat, sheet: Character, rules: HouseRules, tactic: str) -> Label:
    """What it declares first, unhurt and against its like."""
    one, other = (
        combat.enlist(side, name, side, sheet, rules)._replace(
            tactic=tactic, wounds=0, conditions=frozenset(), effects=(), flees_below=0
        )
        for side, name in (("own", sheet.name), ("other", tr("a foe")))
    )
    fight: Fight = Fight(rules, combat.scene(), {one.id: one, other.id: other})
    fight.declarations[one.id] = rounds.suggest(combat, fight, one)
    return combat.intent(fight, one)

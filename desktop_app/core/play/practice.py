"""A practice bout, without Qt: its two fighters, what to do next, and the plan that the player has found."""

from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import Label, free_name, phrase
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.sides import FOES, HEROES
from desktop_app.core.fight.state import Fight
from desktop_app.core.game import Game
from desktop_app.core.play import flow
from desktop_app.core.play.session import PlaySession
from desktop_app.core.play.state import Play
from desktop_app.core.rating.bouts import unhurt
from desktop_app.core.sheets.character import Character, HouseRules, Plan, TacticPlan

HERO, FOE = "hero", "foe"
_ENOUGH = 3  # rounds, after which a player has seen how it goes


def practice_play(game: Game, sheet: Character, rules: HouseRules, foe: Character) -> Play:
    """The hero is rested, and played by hand. One who shoots starts at a distance."""
    combat = game.combat
    hero = combat.enlist(HERO, sheet.name, HEROES, replaced(unhurt(game, sheet, rules), role="player"), rules)
    if game.advice.shoots(sheet):
        hero = hero._replace(conditions=frozenset({DISTANT}))
    other = combat.enlist(FOE, free_name(foe.name, [sheet.name]), FOES, foe, rules)
    return Play(rounds.new_fight(combat, rules, combat.scene(), [hero, other]))


def next_step(game: Game, session: PlaySession) -> tuple[Label, ...]:
    """What the player should know and do now, a paragraph each."""
    fight, teaching = session.fight, game.teaching
    if session.is_over:
        return _ending(fight), phrase("Press “Leave” (Esc) when you are done, or “Again” for another bout.")
    lines: list[Label] = []
    if not fight.begun and HERO in fight.declarations:
        if fight.round == 1:
            lines.append(teaching.gist)
        elif fight.round > _ENOUGH:
            lines.append(phrase("That is all there is to it. Stop here, or fight to the end."))
        lines.append(teaching.choose(fight, fight.fighters[HERO]))
    if not (waiting := session.waiting()):
        go_on = flow.controls(session).go_on_text
        return *lines, phrase("When you are ready, press “{button}” (Enter).", button=go_on)
    question = waiting[0]
    why = teaching.asked.get(question.key[1].partition(":")[0], "")
    if not question.sides:
        how = phrase("Click your answer in your row, or press Enter to list the answers.")
    elif question.sides == 10:
        how = phrase("Type what you rolled, with 0 for a 10. With no dice, press “Roll the rest” (Ctrl+R).")
    else:
        how = phrase("Type what you rolled. With no dice, press “Roll the rest” (Ctrl+R).")
    return *lines, phrase("{why} {how}", why=why, how=how) if why else how


def _ending(fight: Fight) -> Label:
    if fight.fighters[HERO].present:
        return phrase("You win! A real fight goes just the same way, with friends at your side.")
    return phrase("This bout is over, and no harm is done: it was only practice. Try it another way.")


def plan_shown(game: Game, fight: Fight) -> Plan | None:
    """The plan that the hero's declaration follows, if any does. Its own comes first."""
    combat, hero, declared = game.combat, fight.fighters[HERO], fight.declarations.get(HERO)
    if declared is None:
        return None
    if plan := combat.plan_behind(hero.sheet, declared):
        return plan
    for one in (hero.sheet.plan, *combat.plans(hero.sheet, fight.rules)):
        if isinstance(one, TacticPlan):
            following = hero._replace(sheet=replaced(hero.sheet, plan=one))
            if rounds.suggest(combat, fight, following) == declared:
                return one
    return None

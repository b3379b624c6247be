"""All that the GM can do to a fight in the window. Each function gives one undo step."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import phrase
from desktop_app.core.dice.table import Key, Question, Reply, accepts, is_sum
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.recruits import follow_names, with_sheet
from desktop_app.core.fight.rulings import Correction, Redeclare, Remove, Ruling
from desktop_app.core.fight.state import Declared, Fight
from desktop_app.core.play.driver import AppDice, Driver
from desktop_app.core.play.preview import blows_are_over, retry_fighter, try_step
from desktop_app.core.play.state import Advance, Answer, Change, Play, Preview
from desktop_app.core.sheets.character import Character, HouseRules

_TOO_OLD = phrase("That is too far back to be resolved again. Undo to go further back.")


def declare(combat: Combat, play: Play, fighter_id: str, declaration: Declared, random: Random) -> Change:
    fight = play.fight.fork()
    fighter = fight.fighters[fighter_id]
    action = phrase("{name}'s declaration", name=fighter.name)
    if fight.begun:
        late = play.is_committed(fighter_id)
        ruling = Redeclare(fighter=fighter_id, declaration=declaration, change_of_mind=late)
        change = rule(combat, play, ruling, random)
        return change if late else change._replace(action=action)
    fight.declarations[fighter_id] = combat.make_legal(fight, fighter, declaration)
    overridden = play.overridden | {fighter_id} if fighter.tactic else play.overridden
    return Change(play._replace(fight=fight, overridden=overridden), (), action)


def answer(
    combat: Combat,
    play: Play,
    question: Question,
    reply: Reply,
    random: Random,
    *,
    shown: Preview | None = None,
) -> Change:
    """Give an open question its answer. The first of a round locks the declarations.

    `shown` is the play's preview, which saves trying everyone's dice again.
    """
    if not accepts(question, reply):
        raise Refusal(phrase("“{value}” is not allowed here", value=reply))
    place = (play.fight.round, question.key)
    answers = {**play.answers, place: Answer(reply, question.sides, typed=True)}
    if is_sum(question.key):  # Its digits were first taken for faces.
        for die in range(-question.key[2]):
            answers.pop((play.fight.round, (*question.key[:2], die)), None)
    driver = Driver(combat, play._replace(answers=answers), random)
    fight, fighter = play.fight, play.fight.fighters[question.key[0]]
    others_wait = shown is not None and any(one.key[0] != fighter.id for one in shown.open)
    if shown and others_wait and fight.begun and fight.entering and fighter.typed and not fighter.tactic:
        preview = retry_fighter(combat, driver.play, shown, fighter.id)
        return _dice_change(driver, *place)._replace(preview=preview)
    driver.lock()
    driver.queue()
    return _dice_change(driver, *place)


def correct(
    combat: Combat, play: Play, round_number: int, key: Key, reply: Reply | None, random: Random
) -> Change:
    """Change an answer, or take it back with None. If it was used, its round is resolved again."""
    place = (round_number, key)
    old = play.answers.get(place)
    if old is None:
        raise Refusal(_TOO_OLD)
    answers = dict(play.answers)
    if reply is None:
        del answers[place]
    elif old.sides and not accepts(Question(key, old.sides), reply):
        raise Refusal(phrase("“{value}” is not allowed here", value=reply))
    else:
        answers[place] = old._replace(value=reply, typed=True)
    driver = Driver(combat, play._replace(answers=answers), random)
    if not old.step:
        driver.queue()
        return _dice_change(driver, *place)
    trace: tuple[Ruling, ...] = ()
    if isinstance(old.value, int) and isinstance(reply, int):
        trace = (Correction(fighter=key[0], before=old.value, after=reply),)
    driver.rewind(round_number, last=trace)
    return driver.change(Correction.action)


def _dice_change(driver: Driver, round_number: int, key: Key) -> Change:
    action = phrase("{name}'s dice", name=driver.play.fight.fighters[key[0]].name)
    return driver.change(action, f"dice {round_number} {key[0]}")


def roll_rest(combat: Combat, play: Play, random: Random) -> Change:
    """Roll every blank die, and those of the later blows if the whole round is being resolved.

    It stops at a player's choice. When only choices are open, it takes the advised ones.
    """
    choices = play.fight.begun and not _asks_for_faces(combat, play)
    driver = Driver(combat, play, random)
    driver.lock()
    while True:
        dice = AppDice(driver.play.fight, random, faces=True, choices=choices)
        driver.keep(try_step(combat, driver.play, dice).table)
        driver.queue()
        if not (driver.play.pending and _asks_for_faces(combat, driver.play)):
            return driver.change(phrase("Roll the rest"))


def _asks_for_faces(combat: Combat, play: Play) -> bool:
    return any(question.sides for question in try_step(combat, play).table.open)


def advance(combat: Combat, play: Play, random: Random, *, whole: bool) -> Change:
    """Resolve the next instant or the whole round, stopping wherever real dice are needed."""
    fight = play.fight
    whole = whole or blows_are_over(fight)
    driver = Driver(combat, play, random)
    driver.lock()
    event = Advance(round=fight.round, whole=whole)
    driver.queue(*(() if event in play.pending else (event,)))
    return driver.change(combat.rounds.numbered(fight.round) if whole else phrase("Next blow"))


def rule(combat: Combat, play: Play, ruling: Ruling, random: Random) -> Change:
    return rule_all(combat, play, [ruling], random)


def rule_all(combat: Combat, play: Play, rulings: Sequence[Ruling], random: Random) -> Change:
    """Make these rulings in turn. Before the first die, a fighter who is removed leaves no trace."""
    driver = Driver(combat, play, random)
    erased = [one for one in rulings if play.start is None and isinstance(one, Remove)]
    driver.rule(*(one for one in rulings if one not in erased))
    for ruling in erased:
        fight = driver.play.fight.fork()
        fight.fighters.pop(ruling.fighter, None)
        driver.play = recast(combat, driver.play, fight)
    driver.queue()
    return driver.change(rulings[0].action)


def revise(combat: Combat, play: Play, round_number: int, ruling: Ruling, random: Random) -> Change:
    """Rule on a blow that has fallen: its round is resolved again, with the ruling in force throughout."""
    record = next((record for record in play.records if record.opening.round == round_number), None)
    if record is None:
        raise Refusal(_TOO_OLD)
    if getattr(ruling, "fighter", None) in record.opening.fighters:
        ruling.apply(combat, record.opening.fork())  # Refuse it now, where a replay would drop it in silence.
    driver = Driver(combat, play, random)
    driver.rewind(round_number, first=(ruling,))
    return driver.change(ruling.action)


def finish_declaring(combat: Combat, play: Play) -> Play:
    """The play once its slow tactics have declared. It is no undo step; the first die does it too."""
    driver = Driver(combat, play, Random(0))
    driver.finish_declaring()
    return driver.play


def follow_sheets(combat: Combat, play: Play, sheets: Mapping[str, Character], rules: HouseRules) -> Play:
    """A prepared fight with today's house rules and sheets, which are by fighter id."""
    names = follow_names({one.id: one for one in play.fight.everyone()}, sheets)
    fight = play.fight.fork()
    fight.rules = rules
    fight.change_everyone(
        lambda one: with_sheet(combat, one._replace(name=names[one.id]), sheets.get(one.id, one.sheet), rules)
    )
    for key, one in fight.fighters.items():
        if one.sheet.plan != play.fight.fighters[key].sheet.plan and key not in play.overridden:
            fight.declarations.pop(key, None)
    return play if play.start is not None or fight == play.fight else recast(combat, play, fight)


def follow_plans(combat: Combat, play: Play, sheets: Mapping[str, Character]) -> Play:
    """A fight under way with its heroes' plans of today. The sheets are by character id.

    Until the round's first die, the new plan is declared for whoever has chosen nothing else.
    """
    planned = {}
    for one in play.fight.everyone():
        if one.hero and (sheet := sheets.get(one.character)) and sheet.plan != one.sheet.plan:
            with suppress(Refusal):  # It names a special that the fighter has yet to take up.
                planned[one.id] = changed(one.sheet, "plan", sheet.plan)
    if not planned or rounds.is_decided(play.fight):
        return play
    fight = play.fight.fork()
    fight.change_everyone(lambda one: one._replace(sheet=planned[one.id]) if one.id in planned else one)
    if fight.begun:
        return play._replace(fight=fight)
    for one in fight.present():
        if one.id in planned and not one.tactic and rounds.has_yet_to_declare(combat, play.fight, one.id):
            wanted, targets = rounds.suggest(combat, fight, one), fight.declarations[one.id].targets
            wanted = wanted._replace(targets=targets[:1]) if targets and len(wanted.targets) == 1 else wanted
            fight.declarations[one.id] = combat.make_legal(fight, one, wanted)
    return recast(combat, play, fight)


def recast(combat: Combat, play: Play, fight: Fight) -> Play:
    """The play with this fork of its fight, whose fighters have changed and declare again."""
    fight.declarations = {key: value for key, value in fight.declarations.items() if key in fight.fighters}
    fight.overruled = tuple(one for one in fight.overruled if one[0] in fight.fighters)
    fight.redirected = tuple(one for one in fight.redirected if {one[0], one[2]} <= fight.fighters.keys())
    combat.settle(fight)
    driver = Driver(combat, play, Random(0))
    driver.recommit(fight)
    return driver.play._replace(fight=fight, overridden=play.overridden.intersection(fight.fighters))

"""Moving the fight on: what Enter, Space and "roll the rest" do at each moment."""

from enum import Enum, auto
from typing import NamedTuple

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.rulings import CallWave
from desktop_app.core.fight.sides import in_row_order
from desktop_app.core.fight.waves import awaited_waves
from desktop_app.core.play import moves
from desktop_app.core.play.preview import blows_are_over
from desktop_app.core.play.session import PlaySession


class Phase(Enum):
    DECLARE = auto()
    ROLL = auto()
    RESOLVE = auto()
    OVER = auto()


class Controls(NamedTuple):
    """What the three buttons offer."""

    phase: Phase
    go_on_text: str
    can_go_on: bool
    can_roll_rest: bool
    can_next_blow: bool


def controls(session: PlaySession) -> Controls:
    fight = session.fight
    waiting, playable = bool(session.waiting()), not rounds.is_decided(fight)
    nothing_left = blows_are_over(fight) and not waiting

    def name(number: int) -> str:
        return str(session.combat.rounds.numbered(number)).lower()

    if session.is_over:
        phase, text = Phase.OVER, tr("Summary…")
    elif awaited_waves(fight):
        phase, text, waiting = Phase.DECLARE, tr("Bring them in"), False
    elif not waiting and _must_roll(session):
        phase, text = Phase.DECLARE, tr("Roll the dice")
    elif nothing_left:
        phase, text = Phase.RESOLVE, tr("On to {round}", round=name(fight.round + 1))
    else:
        phase = Phase.DECLARE if not fight.begun else Phase.ROLL if waiting else Phase.RESOLVE
        text = tr("Resolve {round}", round=name(fight.round))
    return Controls(
        phase,
        text,
        can_go_on=session.is_over or (playable and not waiting),
        can_roll_rest=playable and bool(session.preview.open),
        can_next_blow=playable and not (waiting or nothing_left or _must_roll(session)),
    )


def go_on(session: PlaySession) -> None:
    """Enter: roll if nobody has real dice, or else resolve the round."""
    if rounds.is_decided(session.fight):
        session.tell(phrase("A fight needs two sides. Add fighters, or end it from the Fight menu."))
    elif waves := awaited_waves(session.fight):
        session.rule(*(CallWave(wave=wave.id) for wave in waves))
        focus_first(session)
    elif session.waiting():
        focus_first(session)
        session.tell(phrase("Some dice are still missing. Type them, or roll the rest (Ctrl+R)."))
    elif _must_roll(session):
        roll_rest(session)
    elif session.do(moves.advance, whole=True):
        focus_first(session)


def roll_rest(session: PlaySession) -> None:
    if session.do(moves.roll_rest):
        _follow_dice(session)


def next_blow(session: PlaySession) -> None:
    if session.do(moves.advance, whole=False):
        _follow_dice(session)


def focus_first(session: PlaySession) -> None:
    """Go to the first row that waits for dice, or else to the first fighter who takes part."""
    waiting = {question.key[0] for question in session.waiting()}
    if fighters := in_row_order(session.fight):
        session.focus(min(fighters, key=lambda one: (one.id not in waiting, not one.present)).id)


def _must_roll(session: PlaySession) -> bool:
    return not session.fight.begun and bool(session.preview.open)


def _follow_dice(session: PlaySession) -> None:
    if session.waiting() or not session.fight.begun:
        focus_first(session)

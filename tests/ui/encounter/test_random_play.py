"""Random moves and rulings in every game. After each, all that reads a fight must still work."""

from contextlib import suppress
from random import Random

import pytest
from PySide6.QtWidgets import QMenu

from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight import rulings
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.public import public_log
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.forms.fields import Choice
from desktop_app.core.play import flow, moves
from desktop_app.core.play.audience import audience
from desktop_app.core.play.preview import order_of_action
from desktop_app.exchange.log_text import markdown
from desktop_app.systems import SYSTEMS
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.party.ending import EndingDialog
from tests.playing import next_change
from tests.samples import add_samples

STEPS = 45


def random_ruling(session, random):
    combat, pick = session.combat, random.choice
    one, other = (pick(list(session.fight.fighters.values())) for _ in range(2))
    score, encounters = pick(list(combat.scores)), session.campaign.encounters
    return pick(
        [
            rulings.SetWounds(fighter=one.id, wounds=pick([0, 1, 5, 999])),
            rulings.SetCondition(
                fighter=one.id, condition=pick(list(combat.all_conditions())), on=pick([True, False])
            ),
            rulings.Remove(fighter=one.id),
            rulings.Revive(fighter=one.id, now=pick([True, False])),
            rulings.Rename(fighter=one.id, name=pick([other.name, "<b>", "אבג"])),
            rulings.ChangeSide(fighter=one.id, side=pick([other.side, "Third"])),
            rulings.AddModifier(fighter=one.id, name="Mud", amount=-3, scores=(score,), rounds=1),
            rulings.Overrule(fighter=one.id, score=score, value=pick([0, 30])),
            rulings.Redirect(fighter=one.id, target=other.id),
            rulings.Control(fighters=(one.id,), tactic=pick(["", "careful"]), typed=pick([True, False])),
            rulings.Arrive(
                fighters=encounters.recruit(session.id, [Recruit(one.character, other.side)]),
                now=pick([True, False]),
            ),
            rulings.Refresh(sheets=encounters.stale_sheets(session.id)),
            rulings.Note(text="Rain"),
        ]
    )


def random_move(session, random, *, preparing):
    campaign, play, pick = session.campaign, session.play, random.choice
    one = pick(list(session.fight.fighters.values()))
    kind = pick(
        ["rule", "rule", "rule", "declare", "rename"]
        + ([] if preparing else ["step", "round", "round", "correct", "undo"])
    )
    faces = [place for place, answer in play.answers.items() if answer.sides]
    if kind == "rule":
        session.rule(random_ruling(session, random))
    elif kind == "declare" and one.present and one.id in session.fight.declarations:
        field = pick(
            [each for each in session.combat.declaration_form(session.fight, one) if isinstance(each, Choice)]
        )
        session.amend(one.id, field.key, pick(field.options).id)
    elif kind == "rename":
        campaign.characters.edit(one.character, "name", pick(["Garde", "Garde 2"]))
    elif kind == "step":
        session.save(next_change(session.combat, play, random))
    elif kind == "round":
        flow.roll_rest(session) if session.waiting() else flow.go_on(session)
    elif kind == "correct" and faces:
        session.do(moves.correct, *pick(faces), pick([None, 1, 6]))
    elif kind == "undo":
        campaign.undo(session.id)


def read_everything(table, random):
    session, fight = table.session, table.fight
    log = table.campaign.encounters.log(table.id)
    assert session.log_end(len(log)) == log
    assert {actor for entry in log for actor in entry.actors} <= fight.fighters.keys()
    assert len({fighter.name for fighter in fight.fighters.values()}) == len(fight.fighters)
    assert all(entry.round <= fight.round for entry in log if entry.kind == LogKind.BLOW)
    markdown("Log", public_log(fight, log))
    order_of_action(session.combat, session.preview)
    audience(session.combat, session.preview.fight, log, started=session.play.start is not None)
    session.focus(random.choice(list(fight.fighters)))
    table.window.gm.fill_fighter(QMenu(table.window), table.board.current)
    panel = table.window.panel
    panel.tabs.setCurrentIndex(random.randrange(panel.tabs.count()))
    panel.refresh()
    panel.log.refresh()
    panel.log.view.toggle(len(panel.log.entries) - 1)
    wait_for_jobs()
    table.settle()


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_order_of_moves_and_rulings_breaks_a_view(campaign, open_table, system):
    random = Random(system)
    add_samples(campaign, system)
    table = open_table(campaign.encounters.listing()[0].id)
    table.window.menus.players.toggle.trigger()
    for step in range(STEPS):
        with suppress(Refusal):
            random_move(table.session, random, preparing=step < STEPS // 4)
        read_everything(table, random)
    EndingDialog(table.window, campaign, table.session.id).reject()

"""A step belongs to the campaign: it is undone, redone, trimmed and forgotten whole."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from desktop_app.campaign import Campaign, Steps
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.core.base.errors import Refusal
from desktop_app.store import steps
from tests.campaign.encounters.test_endings import won_fight
from tests.campaign.playing import sheet


@pytest.fixture
def heroes(campaign):
    return campaign.characters.add_all(sheet(name=name) for name in ("Ann", "Bob", "Cid", "Dan"))


def write(campaign, text, *ids):
    with campaign.transaction(text):
        for key in ids:
            campaign.characters.edit(key, "notes", text)


def notes(campaign, ids):
    return [campaign.characters.get(key).notes for key in ids]


def names(campaign):
    return [entry.name for entry in campaign.characters.listing()]


def test_undo_takes_back_what_depends_on_a_step_however_indirectly(campaign, heroes):
    ann, bob, cid, dan = heroes
    for text, *ids in (("a", ann, bob), ("b", bob, cid), ("c", cid), ("d", dan)):
        write(campaign, text, *ids)
    plan = campaign.history.plan([ann], forward=False)
    assert [campaign.history.describe(step, undone=False)[0] for step in plan.along] == ["b", "c"]
    assert (campaign.undo(ann), notes(campaign, heroes)) == ("a", ["", "", "", "d"])
    assert not campaign.history.plan([ann], forward=True).needs_asking
    assert (campaign.redo(ann), notes(campaign, heroes)) == ("a", ["a", "b", "c", "d"])


def test_a_new_change_to_any_of_its_documents_ends_the_redo_of_a_step(campaign, heroes):
    ann, bob, cid, _ = heroes
    write(campaign, "a", ann, bob)
    write(campaign, "b", bob, cid)
    campaign.undo(cid)
    campaign.undo(ann)
    assert len(campaign.history.plan([cid], forward=True).along) == 1
    write(campaign, "c", ann)
    assert campaign.steps(bob, cid) == Steps()


def test_a_plan_that_the_campaign_has_outrun_is_refused(campaign, heroes):
    write(campaign, "a", *heroes[:2])
    plan = campaign.history.plan(heroes[:1], forward=False)
    write(campaign, "b", heroes[1])
    with pytest.raises(Refusal, match="changed meanwhile"):
        campaign.history.carry_out(plan)


def test_only_an_older_step_that_reaches_far_is_asked_about(campaign, heroes):
    with campaign.transaction("Import", roster=True):
        foes = campaign.characters.add_all(sheet(name=f"Rat {n}") for n in range(3))
    assert not campaign.history.plan(foes[:1], forward=False).needs_asking
    write(campaign, "gift", *heroes[:2])
    write(campaign, "later", heroes[2])
    assert campaign.history.plan(foes[:1], forward=False).needs_asking
    assert not campaign.history.plan(heroes[:1], forward=False).needs_asking


def test_deletions_restores_and_imports_are_steps_of_the_roster(campaign, heroes, reopen):
    with campaign.transaction("Import", roster=True):
        campaign.characters.add(sheet(name="Rat"))
    campaign.bin.put(*heroes[1:])
    campaign.bin.restore(heroes[1])
    states = [["Ann", "Bob", "Rat"], ["Ann", "Rat"], ["Ann", "Bob", "Cid", "Dan", "Rat"]]
    later = reopen()
    for state in states:
        assert names(later) == state
        later.undo(heroes[0], roster=True)
    assert [entry.name for entry in later.bin.listing()] == ["Rat"]
    for state in states[::-1]:
        later.redo(roster=True)
        assert names(later) == state


def test_erasing_ends_undo_at_the_steps_that_a_document_shared(campaign, heroes):
    ann, bob, cid, _ = heroes
    for text, *ids in (("a", cid, ann), ("b", ann, bob), ("c", ann)):
        write(campaign, text, *ids)
    campaign.bin.put(bob)
    campaign.bin.erase(bob)
    assert (campaign.undo(ann), campaign.undo(ann, cid, roster=True)) == ("c", None)
    assert notes(campaign, [ann, cid]) == ["b", "a"]


def test_the_oldest_steps_become_one_or_if_shared_final(campaign, heroes, monkeypatch):
    monkeypatch.setattr(steps, "KEPT_STEPS", 3)
    ann, bob, cid, _ = heroes
    write(campaign, "shared", ann, bob)
    for text in "12345":
        write(campaign, text, ann)
        write(campaign, text, cid)
    for key, start in ((ann, "shared"), (cid, "")):
        assert [str(campaign.undo(key)) for _ in range(4)] == ["5", "4", "Earlier changes", "None"]
        assert notes(campaign, [key]) == [start]
    assert (campaign.undo(bob), notes(campaign, [bob])) == (None, ["shared"])


def test_players_undo_only_what_was_done_since_creation_mode_began(campaign, heroes, reopen):
    ann, bob, *_ = heroes
    campaign.characters.edit(ann, "notes", "secret", merge="notes")
    write(campaign, "undone", bob)
    campaign.undo(bob)
    campaign.set_preference(CREATION_MODE, True)
    assert campaign.steps(ann, bob, roster=True) == Steps()
    campaign.characters.edit(ann, "notes", "player's", merge="notes")
    later = reopen()
    assert later.undo(ann) and later.undo(ann) is None
    assert notes(later, [ann]) == ["secret"]
    later.set_preference(CREATION_MODE, False)
    assert later.undo(ann) and later.redo(bob)


@pytest.mark.parametrize("page", ["party", "Geof"])
def test_points_that_are_undone_and_confirmed_again_are_given_once(campaign, page):
    seat, geof, brann, *_ = won_fight(campaign)
    campaign.endings.conclude(seat.id, Ending({}, 3, (geof, brann)))
    write(campaign, "later", brann)
    while campaign.characters.get(geof).awards:
        assert campaign.undo(campaign.party.stash_id("3d10") if page == "party" else geof)
    campaign.endings.conclude(seat.id, Ending({}, 3, (geof, brann)))
    assert [[one.points for one in campaign.characters.get(key).awards] for key in (geof, brann)] == [
        [3],
        [3],
    ]


def test_a_potion_comes_back_only_with_its_healing(campaign):
    potion = {"name": "Potion", "use": {"heals": "4"}}
    ann, bob = campaign.characters.add_all([sheet(inventory=[potion]), sheet(wounds=5)])
    campaign.party.use(ann, campaign.characters.get(ann).inventory[0], bob, 4)
    write(campaign, "later", bob)
    assert campaign.characters.get(bob).wounds == 1
    campaign.undo(ann)
    assert (campaign.characters.get(ann).inventory[0].count, campaign.characters.get(bob).wounds) == (1, 5)


def test_a_typed_die_stores_its_answer_and_not_the_fight(campaign, seat, reopen):
    seat.step()
    seat.step()
    with closing(sqlite3.connect(campaign.path)) as file:
        query = "SELECT body, length(amendment) < 200 FROM revision WHERE document = ? ORDER BY number DESC"
        assert file.execute(query, [seat.id]).fetchone() == (None, True)
    assert reopen().encounters.get(seat.id) == seat.encounter


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_changes_and_undos_leaves_half_a_step(path, monkeypatch, seed):
    """Each step writes its number on some sheets, so the sheets alone tell which steps stand."""
    monkeypatch.setattr(steps, "KEPT_STEPS", 4 if seed % 2 else 200)
    random, campaign = Random(seed), Campaign.create(path)
    ids = campaign.characters.add_all(sheet(name=name) for name in "ABCDEF")
    written = {}

    def state():
        binned = {entry.id for entry in campaign.bin.listing()}
        return {key: (text, key in binned) for key, text in zip(ids, notes(campaign, ids), strict=True)}

    for number in map(str, range(120)):
        before, some, choice = state(), random.sample(ids, random.randint(1, 2)), random.random()
        if choice < 0.4:
            written[number] = set(some)
            with campaign.transaction():
                for key in some:
                    campaign.characters.edit(key, "notes", f"{before[key][0]} {number}", merge=str(seed % 3))
        elif choice < 0.7 and campaign.undo(*some, roster=choice < 0.5):
            campaign.redo(*some, roster=choice < 0.5)
            assert state() == before
            campaign.undo(*some, roster=choice < 0.5)
        elif choice < 0.85:
            campaign.redo(*some, roster=choice < 0.8)
        elif choice < 0.95:
            (campaign.bin.restore if before[some[0]][1] else campaign.bin.put)(*some)
        elif choice < 0.97 and before[some[0]][1] and len(ids) > 3:
            campaign.bin.erase(some[0])
            ids.remove(some[0])
        else:
            campaign.close()
            campaign = Campaign.open(path, back_up=False)
            assert state() == before
        standing = {key: text.split() for key, (text, _) in state().items()}
        for step, sheets in written.items():
            assert {key for key in ids if step in standing[key]} in (set(), sheets.intersection(ids))
    campaign.close()

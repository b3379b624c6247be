"""The sample's evening, played from scene to scene."""

import datetime
from random import Random

import pytest
from PySide6.QtWidgets import QMenu

from desktop_app.campaign import Campaign
from desktop_app.core.base.dates import tonight
from desktop_app.core.fight.rulings import End
from desktop_app.core.journal.facts import Shown
from desktop_app.core.notebook.links import references
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import evening_parts, lay_out
from desktop_app.ui.party.ending import EndingDialog
from desktop_app.ui.players import players_screen
from desktop_app.ui.prepare.scene import SceneButtons
from desktop_app.ui.widgets.notices import shown_toast
from tests.campaign.playing import Seat
from tests.samples import passages_of

INN, CLUE, CHASE = "The Black Boar", "The receipt", "Over the roofs"


@pytest.fixture
def workspace(start_sample):
    return start_sample("en")


def chosen(window):
    return [entry.name for entry in window.roster.chosen]


def test_a_fight_and_a_scene_each_lead_to_the_next(window, named, answer, qtbot):
    campaign = window.campaign
    window.other_windows.show_encounter(key := named("The marsh path"))
    fight = window.other_windows.windows["encounter", key]
    fight.split.show_page(3)
    notes = fight.panel.evening
    notes.choice.setCurrentText(CLUE)
    notes.choice.activated.emit(notes.choice.currentIndex())
    assert "Burn this" in notes.page.reader.toPlainText()

    notes.page.write_at(0)
    with qtbot.waitActive(fight):
        fight.activateWindow()
    notes.page.editor.insertPlainText("Forged. ")
    notes.page.commit()
    qtbot.waitUntil(fight.menus.undo.isEnabled)
    fight.menus.undo.trigger()
    assert "Forged" not in campaign.pages.get(named(CLUE)).text

    Seat(campaign, key, Random(1)).rule(End())
    fight.refresh()
    assert fight.next.text() == f"Next: {INN}"
    fight.next.click()
    fight.findChild(EndingDialog).accept()
    assert (chosen(window), window.other_windows.encounters()) == ([INN], [])

    def reward(dialog):
        dialog.finds.adder.box.setText("12 silver")
        dialog.accept()

    buttons, evening = window.findChild(SceneButtons), named("Stolen salt")
    answer(reward)
    buttons.rewards.click()
    assert [fact.what.kind for fact in campaign.journal.facts(evening)[-2:]] == ["points", "loot"]
    assert INN not in campaign.journal.story(evening).plain_text()
    buttons.done.click()
    assert (chosen(window), window.roster.model.icons[named(INN)][0]) == ([CLUE], "circle-check")
    shown_toast(window).accept()
    assert (chosen(window), campaign.evenings.entry(evening).done) == ([INN], set())


def test_prepared_rewards_wait_and_are_offered_once(window, named, answer):
    def prepare(dialog):
        dialog.points.setValue(3)
        dialog.finds.adder.box.setText("2 Antidote")
        dialog.later.click()

    campaign, evening = window.campaign, named("Stolen salt")
    window.context.show(named(INN))
    button, stash = window.findChild(SceneButtons).rewards, campaign.party.stash("3d10")
    answer(prepare)
    button.click()
    assert (button.text(), campaign.party.stash("3d10")) == ("Give rewards", stash)
    with Campaign.open(campaign.path, read_only=True) as again:
        assert again.evenings.stop(evening, named(INN)).rewards.items[0].count == 2
    for _ in range(2):
        answer(lambda dialog: dialog.accept())
        button.click()
    points, loot = (fact.what for fact in campaign.journal.facts(evening))
    assert (points.points, len(loot.goods), button.text()) == (3, 1, "Rewards given")


@pytest.mark.parametrize("for_later", [False, True])
def test_undo_on_a_scene_takes_back_its_rewards(window, named, answer, for_later):
    window.context.show(named(INN))
    button = window.findChild(SceneButtons).rewards
    answer(lambda dialog: dialog.accept(for_later=for_later))
    button.click()
    assert button.text() != "Rewards…"
    window.campaign.undo(named(INN), roster=True)
    assert (button.text(), window.campaign.journal.facts(named("Stolen salt"))) == ("Rewards…", [])


def test_undo_on_the_next_scene_takes_back_done(window, named):
    window.context.show(named(INN))
    window.findChild(SceneButtons).done.click()
    assert chosen(window) == [CLUE]
    window.campaign.undo(named(CLUE), roster=True)
    assert window.campaign.evenings.entry(named("Stolen salt")).done == set()


def test_a_handout_is_mirrored_noted_once_shown_again_and_packed(window, named):
    campaign, screen, evening = window.campaign, players_screen(window.campaign), named("Stolen salt")
    [passage] = passages_of(campaign, named(CHASE))
    assert not window.side.isVisible()
    for _ in range(2):
        screen.show_handout(Shown(**passage._asdict()), "3d10")
    window.side.mirror.refresh()
    assert "slate" in window.side.mirror.picture.accessibleDescription()
    assert (screen.window.text.image.width(), len(campaign.journal.facts(evening))) == (960, 1)
    screen.close()
    assert not window.side.isVisible()

    window.menus.journal.trigger()
    window.pages.of("evening").journal.facts.shown_again.emit(campaign.journal.facts(evening)[0].id)
    assert screen.handout.pictures == passage.pictures
    pages = [" ".join(one.content.texts()) for one in lay_out(evening_parts(campaign, evening), PAPERS["a4"])]
    assert any("Eel Lane" in page for page in pages)
    assert "slate" in pages[-1] and "Corbin" not in pages[-1]


def test_the_roster_fits_after_twenty_evenings(window, named):
    campaign, before = window.campaign, len(window.roster.model.rows)
    with campaign.transaction():
        for days in range(1, 21):
            fight = campaign.encounters.duplicate(named("The ford"))
            date = tonight() - datetime.timedelta(7 * days)
            campaign.evenings.store("3d10", stops=[{"id": fight, "done": date}])
    view = window.roster.view
    assert len(window.roster.model.rows) == before
    assert view.verticalHeader().length() <= view.viewport().height()
    window.roster.choose([fight])
    assert view.currentIndex().data() == campaign.encounters.get(fight).name


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_link_of_the_sample_leads_somewhere(start_sample, language):
    campaign = start_sample(language).window.campaign
    links = [one for page in campaign.pages.listing() for one in references(campaign.pages.get(page.id).text)]
    find = campaign.links.names.find, campaign.pictures.find
    assert len(links) > 10
    assert [one.name for one in links if not find[one.is_embedded](one.name)] == []


def test_a_page_joins_the_evening_on_show_or_the_one_that_is_chosen(window, named):
    campaign = window.campaign
    window.roster.choose([later := campaign.evenings.create("Next week", "3d10")])
    window.context.actions["new_page"].trigger()
    assert [one.name for one, _ in campaign.evenings.stops(later)] == ["New page"]

    window.roster.choose([key := named("Corbin")])
    campaign.pages.write(key, "A fence.")
    buttons = window.findChild(SceneButtons)
    buttons.add.click()
    menu = buttons.findChild(QMenu)
    assert [one.text() for one in menu.actions()] == ["Stolen salt", "Next week"]
    menu.actions()[1].trigger()
    menu.close()
    assert campaign.evenings.holding(key).id == later
    window.menus.undo.trigger()
    assert (campaign.evenings.holding(key), campaign.pages.get(key).text) == (None, "A fence.")


def test_the_last_fight_leads_to_the_journal_with_the_keyboard_in_it(window, named, qtbot):
    window.other_windows.show_encounter(key := named("The ford"))
    fight = window.other_windows.windows["encounter", key]
    qtbot.waitUntil(fight.isActiveWindow)
    Seat(window.campaign, key, Random(1)).rule(End())
    fight.refresh()
    fight.next.click()
    fight.findChild(EndingDialog).accept()
    assert window.focusWidget() is window.pages.of("evening").journal.text


def test_the_rewards_of_a_later_plans_scene_go_to_that_plan(window, named, answer):
    def reward(dialog):
        dialog.finds.adder.box.setText("12 silver")
        dialog.accept()

    campaign = window.campaign
    campaign.evenings.add(later := campaign.evenings.create("The bell", "3d10"), key := named("Corbin"))
    window.context.show(key)
    answer(reward)
    window.findChild(SceneButtons).rewards.click()
    assert [fact.what.kind for fact in campaign.journal.facts(later)] == ["points", "loot"]

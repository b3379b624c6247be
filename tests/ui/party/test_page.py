"""The party's page, what a sheet carries, and the end of a fight, in the main window."""

from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton

from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import End, SetCondition
from desktop_app.core.play.state import Change
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.party.goods_list import MIME_TYPE
from desktop_app.ui.party.loot import LEFT
from desktop_app.ui.sheet.side_by_side import compare
from desktop_app.ui.theme import apply_theme
from desktop_app.ui.widgets.notices import shown_toast
from tests.campaign.encounters.test_endings import GEOF, won_fight
from tests.campaign.party.test_heroes import ANTIDOTE, STASH, held
from tests.campaign.playing import Seat, sheet
from tests.samples import add_samples
from tests.ui.fitting import misfits

pytestmark = pytest.mark.no_sheet


@pytest.fixture
def page(window):
    window.menus.party.trigger()
    return window.pages.of("stash")


@pytest.fixture
def dialog(qapp):
    return QApplication.activeModalWidget


def jot(qtbot, adder, text, modifier=Qt.NoModifier):
    adder.box.setText(text)
    qtbot.keyClick(adder.box, Qt.Key_Return, modifier)


def press_on_sheet(window, text):
    next(one for one in window.pages.of("character").findChildren(QPushButton) if one.text() == text).click()


def test_things_and_coins_are_jotted_spent_and_given_by_keyboard(window, page, named, qtbot, dialog):
    campaign, aelis, brann = window.campaign, named("Aélis"), named("Brann")
    holdings = page.cards[aelis].holdings
    jot(qtbot, page.stash.holdings.adder, "9 s.p.", Qt.ShiftModifier)
    for text in ("12 S.P.", "-2 s.p.", "3 <b>torches", "-4 <b>torches"):
        jot(qtbot, holdings.adder, text)
    assert campaign.characters.get(aelis).purse == {"s.p.": 10}
    assert (holdings.adder.box.text(), shown_toast(window).text[:20]) == (
        "-4 <b>torches",
        "Aélis: no longer has",
    )
    holdings.adder.box.clear()
    holdings.list.setFocus()
    for key in (Qt.Key_Home, Qt.Key_Minus, Qt.Key_End, Qt.Key_G):
        qtbot.keyClick(holdings.list, key)
    dialog().set_value("amount", 2)
    dialog().accept()
    assert [held(campaign, key) for key in (aelis, brann)] == [
        {"s.p.": 9, "<b>torches": 1},
        {"<b>torches": 2},
    ]
    window.menus.undo.trigger()
    assert [held(campaign, key) for key in (aelis, brann)] == [{"s.p.": 9, "<b>torches": 3}, {}]
    page.stash.holdings.share.trigger()
    assert [held(campaign, key) for key in (brann, STASH)] == [{"s.p.": 2}, {"s.p.": 1}]


def test_a_drop_on_a_hero_moves_the_line(window, page, named, qtbot):
    jot(qtbot, page.stash.holdings.adder, "Key")
    data = QMimeData()
    data.setData(MIME_TYPE, b"")
    drop = QDropEvent(QPointF(), Qt.MoveAction, data, Qt.LeftButton, Qt.NoModifier)
    drop.source = lambda: page.stash.holdings.list
    page.cards[named("Geof")].dropEvent(drop)
    qtbot.waitUntil(lambda: held(window.campaign, named("Geof")) == {"Key": 1})
    assert page.stash.holdings.list.goods.lines == []


def test_an_item_is_described_and_used(window, page, named, dialog):
    geof, characters = named("Geof"), window.campaign.characters
    characters.edit(geof, "wounds", 9)
    card = page.cards[geof]
    card.holdings.new_thing.trigger()
    values = {"name": "Draught", "usable": True, "use.heals": "lots", "use.gives": "blessed"}
    for key, value in values.items():
        dialog().set_value(key, value)
    dialog().accept()
    assert "Heals: " in dialog().fault.text()
    dialog().set_value("use.heals", "1d4+1")
    dialog().accept()
    card.holdings.use.trigger()
    dialog().set_value("dice", [3])
    dialog().accept()
    assert (shown_toast(window).text, card.gauge.text()) == (
        "Draught heals 4: Geof is now at 15/20.",
        "15/20",
    )
    card.holdings.use.trigger()
    assert shown_toast(window).text == "Draught: none left."
    card.conditions.chips[0].click()
    assert characters.get(geof).conditions == ()
    window.menus.undo.trigger()
    assert characters.get(geof).conditions[0].effect.name == "Blessed"


def test_old_lines_become_entries_in_one_step(window, named, dialog):
    key, characters, sentence = named("Aélis"), window.campaign.characters, "A letter " * 8
    characters.edit(key, "items", text := f"3 torches\n\n12 silver\n{sentence}")
    window.roster.view.choose([key])
    press_on_sheet(window, "Turn the lines into entries…")
    dialog().set_value("2", "coins")
    dialog().accept()
    after = characters.get(key)
    assert (after.inventory[-1].count, after.purse["silver"], after.items) == (3, 12, sentence)
    window.menus.undo.trigger()
    assert characters.get(key).items == text


@pytest.mark.parametrize(("offensive", "dice", "tally"), [(True, 1, 1), (True, 6, 0), (False, 1, 1)])
def test_a_spell_pays_its_mana_hit_or_miss_until_there_is_none(window, dialog, offensive, dice, tally):
    spell = {"name": "Spark", "cost": 3, "offensive": offensive}
    key = window.campaign.characters.add(sheet("escapades", spells=[spell], figures={"mana": 5, "magic": 10}))
    window.roster.choose([key])
    press_on_sheet(window, "Cast a spell")
    for _ in range(2):
        dialog().set_value("dice", [dice] * 4)
        dialog().accept()
    after = window.campaign.characters.get(key)
    assert (after.mana_spent, after.tallies.magic) == (3, tally)
    assert "too little mana" in dialog().fault.text()
    dialog().reject()


@pytest.mark.parametrize(("offensive", "score"), [(True, "attack"), (False, "spell")])
def test_a_spell_cast_from_the_sheet_counts_the_effects_that_hold(window, dialog, offensive, score):
    key = window.campaign.characters.add(
        sheet(
            "escapades",
            spells=[{"name": "Spark", "offensive": offensive}],
            figures={"mana": 5, "magic": 10},
            abilities=[
                {"name": "Gift", "adds": {score: 90}, "when": ["casting"]},
                {"name": "Clumsy", "adds": {score: -90}, "when": ["melee"]},
            ],
        )
    )
    window.roster.choose([key])
    press_on_sheet(window, "Cast a spell")
    dialog().set_value("dice", [6, 6, 6, 5])
    dialog().accept()
    assert window.campaign.characters.get(key).tallies.magic == 1
    window.campaign.characters.edit(key, "conditions", [{"effect": {"name": "Gagged", "no_action": True}}])
    dialog().accept()
    assert "Gagged" in dialog().fault.text()
    dialog().reject()


def test_a_large_party_is_shown_a_dozen_at_a_time(window, page):
    assert page.more.isHidden()
    window.campaign.characters.add_all(sheet("3d10", f"Squire {number}") for number in range(9))
    assert len(page.cards) == 12
    page.more.click()
    assert (len(page.cards), page.more.isHidden()) == (13, True)


def test_the_weapons_of_the_fallen_stay_behind_unless_they_are_picked_up(window, page, named, dialog):
    campaign = window.campaign
    seat = Seat(campaign, named("The ford"), Random(0))
    seat.step()
    for foe in [one for one in seat.play.fight.fighters.values() if not one.hero]:
        seat.rule(SetCondition(fighter=foe.id, condition="dead"))
    if seat.encounter.state != "finished":
        seat.rule(End())
    page.reminders.buttons[0].click()
    offers = {entry.name: offer for entry, offer in dialog().loot.gear.items()}
    assert "Bow" in offers
    offers["Claymore"].click()
    dialog().accept()
    stash = held(campaign, campaign.party.stash_id("3d10"))
    assert (stash["Claymore"], "Bow" in stash) == (1, False)


def test_everyone_rests_and_is_awarded_in_one_step(window, page, named, answer):
    geof, campaign = named("Geof"), window.campaign
    campaign.rules.edit("3d10", "budget", 100)
    campaign.characters.edit(geof, "wounds", 9)
    game, rules = load_game("3d10"), campaign.rules.get("3d10")
    table = {row[0].text: row[1].text for row in compare(game, rules, [campaign.characters.get(geof)])}
    assert (table["Present health"], int(table["Points left"])) == ("11/20", 100 - int(table["Points spent"]))
    page.rest.chosen.emit(30)
    answer(lambda award: (award.ticks[geof].click(), award.accept()))
    window.menus.award.trigger()
    assert [len(campaign.characters.get(key).awards) for key in page.cards] == [1, 1, 0, 1]
    assert page.cards[geof].gauge.text() == "20/20"
    for _ in range(2):
        window.menus.undo.trigger()
    assert (page.cards[geof].gauge.text(), campaign.characters.get(named("Brann")).awards) == ("11/20", ())


def test_a_fight_under_way_is_resumed_from_the_page(window, page, named):
    Seat(window.campaign, named("The ford"), Random(0)).step()
    assert "is under way" in page.reminders.texts[0].text()
    page.reminders.buttons[0].click()
    assert window.other_windows.encounters() == [named("The ford")]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_finished_fight_is_flagged_everywhere_until_it_is_carried_back(window, system, dialog, qtbot):
    campaign = window.campaign
    seat, geof, *_ = won_fight(campaign, system)
    window.roster.choose([campaign.party.stash_id(system)])
    page = window.pages.of("stash")
    assert str(window.roster.model.entries[seat.id].status.label) == "to carry back"
    assert "Health" not in page.cards[geof].figures.text()
    assert "is over" in page.reminders.texts[0].text()
    page.rest.chosen.emit(1)
    assert shown_toast(window).text.startswith("Carry back “Ambush” first")
    following = campaign.encounters.create("Next", system, [Recruit(geof, "Us")])
    window.other_windows.show_encounter(following)
    earlier = window.other_windows.windows["encounter", following].earlier
    earlier.buttons[0].click()
    ending = dialog()
    ending.points.report(2)
    ending.casualties.lasting[GEOF]["Cursed"].click()
    ending.loot.lines[1].taker.report(LEFT)
    ending.loot.adder.box.setText("Ring")
    assert misfits(ending, 1040, 584) == []
    qtbot.keyClick(ending, Qt.Key_Return, Qt.ControlModifier)
    assert (held(campaign, geof), held(campaign, campaign.party.stash_id(system))) == (
        {"silver": 8},
        {"Ring": 1},
    )
    (fighter,) = campaign.encounters.get(following).play.fight.fighters.values()
    assert (fighter.wounds, fighter.effects[0].effect.name, fighter.sheet.awards[0].points) == (
        1,
        "Cursed",
        2,
    )
    assert earlier.isHidden() and page.reminders.isHidden()
    assert not window.roster.model.entries[seat.id].pending


def test_what_a_fight_used_stays_put_until_it_comes_off_the_sheet(window, page, dialog):
    campaign = window.campaign
    seat, geof, *_ = won_fight(campaign)
    campaign.party.edit(geof, "inventory", [ANTIDOTE], "")
    fight = seat.play.fight.fork()
    fight.update(GEOF, sheet=campaign.characters.get(geof), used=("Antidote",))
    seat.apply(Change(seat.play._replace(fight=fight), (), "Use"))
    page.cards[geof].holdings.hand_to(STASH, page.cards[geof].holdings.list.line)
    assert shown_toast(window).text == "Carry back “Ambush” first: some of this was used or lost there."
    page.reminders.buttons[0].click()
    dialog().casualties.ticks[GEOF].click()
    dialog().accept()
    assert (held(campaign, geof), campaign.characters.get(geof).wounds) == ({"silver": 8}, 0)
    shown_toast(window).accept()
    assert (held(campaign, geof), page.reminders.isHidden()) == ({"Antidote": 1}, False)


def test_a_brawl_leaves_no_wounds_unless_they_are_ticked(window, page, dialog):
    _, geof, *_ = won_fight(window.campaign, scene={"brawl": True})
    page.reminders.buttons[0].click()
    dialog().accept()
    assert (window.campaign.characters.get(geof).wounds, page.reminders.isHidden()) == (0, True)


@pytest.mark.parametrize("size", [100, 150])
def test_the_page_fits_in_french(start, path, size):
    workspace = start(path, "fr")
    workspace.set_text_size(size)
    window = workspace.window
    add_samples(window.campaign, "bloodlust")
    for system in ("3d10", "bloodlust"):
        window.campaign.party.edit(window.campaign.party.heroes(system)[0].id, "inventory", [ANTIDOTE], "")
        window.roster.choose([window.campaign.party.stash_id(system)])
        for room in ((1366, 730), (1093, 584)):
            assert misfits(window, *room, inside=window.pages.parent().parent()) == [], (system, room)


def test_gear_is_typed_equipped_and_lent_by_keyboard(window, page, named, qtbot, dialog):
    get, aelis, brann = window.campaign.characters.get, named("Aélis"), named("Brann")
    holdings = page.cards[aelis].holdings
    qtbot.keyClicks(holdings.adder.box, "knife")
    for key in (Qt.Key_Down, Qt.Key_Return):
        qtbot.keyClick(holdings.adder.completer.popup(), key)
    assert [entry.gear.figures["id"] for entry in get(aelis).inventory] == ["dagger"]
    holdings.equip.trigger()
    assert (get(aelis).weapons[0].id, get(aelis).inventory) == ("dagger", ())
    holdings.give.trigger()
    dialog().accept()
    assert get(brann).weapons[0].id == "dagger"


def test_the_stash_widens_with_the_text(page):
    before = page.stash.parentWidget().width()
    apply_theme(text_size=150)
    try:
        assert page.stash.parentWidget().width() == before * 1.5
    finally:
        apply_theme()

import datetime
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel

from desktop_app.core.base.dates import tonight
from desktop_app.core.journal.telling import Story
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.exchange.markdown import stories_as_markdown
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import Parts, journal_part, lay_out
from desktop_app.systems import SYSTEMS
from desktop_app.translation import long_date, short_date
from desktop_app.ui.journal.last_time import LastTime
from desktop_app.ui.players import players_screen
from desktop_app.ui.printing.dialog import PrintDialog
from desktop_app.ui.roster.model import Group
from desktop_app.ui.shell.workspace import Workspace
from tests.campaign.playing import Seat, sheet
from tests.ui.editing import notice, press
from tests.ui.fitting import misfits

pytestmark = pytest.mark.no_sheet

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def entry(window, named):
    campaign = window.campaign
    campaign.party.award("3d10", [named("Geof")], 2, "<b>Wits</b>")
    key = campaign.journal.tonight("3d10")
    campaign.evenings.write(key, "text", "The <i>abbot</i> thanked Geof.")
    campaign.evenings.write(key, "secret", "He is a wight.")
    return key


def printed(parts):
    return " ".join(text for page in lay_out(parts, PAPERS["a4"]) for text in page.content.texts())


def search(qtbot, window, words):
    model = window.roster.model
    window.roster.search.setText(words)
    qtbot.waitUntil(lambda: not model.texts.busy)
    matches = ((row.name, model.found_line(row)) for row in model.rows if not isinstance(row, Group))
    return {name: match and match.excerpt for name, match in matches}


def test_a_name_that_is_typed_leads_to_its_sheet(window, named, qtbot):
    window.menus.journal.trigger()
    page = window.pages.of("evening").journal
    press(qtbot, "We owe geof", (Qt.Key.Key_Return, CONTROL))
    assert window.roster.view.chosen == [named("Geof")]
    assert window.campaign.evenings.get(page.share.entry_id).text == "We owe geof"


def test_showing_an_entry_writes_nothing_and_keeps_text_as_text(window, entry, named):
    steps = window.campaign.steps(entry)
    window.roster.choose([entry])
    page = window.pages.of("evening").journal
    assert not page.text.is_unsaved
    assert window.campaign.steps(entry) == steps
    [fact] = (one for one in page.facts.findChildren(QLabel) if "Wits" in one.text())
    assert "&lt;b&gt;Wits" in fact.text()
    assert misfits(window, 1366, 730, page) == []
    fact.linkActivated.emit(f"document:{named('Geof')}")
    assert window.roster.view.chosen == [named("Geof")]


def test_last_time_goes_out_without_its_secret(window, entry, answer, tmp_path, monkeypatch):
    window.menus.party.trigger()
    last_time, shown = window.findChild(LastTime), []
    assert last_time.isVisible()
    monkeypatch.setattr(players_screen(window.campaign), "show_text", lambda _title, text: shown.append(text))
    last_time.share.show_players.click()
    answer(tmp_path / "last.md")
    last_time.share.markdown.click()
    markdown = QTextDocument()
    markdown.setMarkdown((tmp_path / "last.md").read_text(encoding="utf-8"))
    paper = printed([journal_part(window.campaign, entry, "3d10")])
    for text in (*shown, markdown.toPlainText(), paper):
        assert "<i>abbot</i>" in text
        assert "<b>Wits</b>" in text
        assert "wight" not in text
    assert shown


def test_the_next_start_shows_last_time(window, entry, path, qtbot):
    window.close()
    pages = Workspace(path).window.pages
    qtbot.waitUntil(pages.of("stash").last_time.isVisible)
    assert "thanked" in pages.findChild(LastTime).text.text()
    pages.window().close()


def test_a_finished_encounter_shows_its_date_and_winner(window):
    fight = window.campaign.encounters.listing()[0].id
    Seat(window.campaign, fight, Random(1)).finish()
    window.roster.choose([fight])
    assert window.roster.view.currentIndex().row() in window.roster.model.tall_rows
    assert window.roster.model.notes(window.roster.chosen[0])[1] == f"{short_date(tonight())} · Heroes"
    assert window.pages.of("encounter").state.text().startswith(long_date(tonight()))
    assert window.pages.of("encounter").state.text().endswith("Victory for Heroes.")


def test_markdown_reads_back_as_what_was_typed(qapp):
    lines = [
        "# a *b* _c_ `d`",
        "- [e](http://f.example) www.g.example",
        "1. <h> &amp; \\",
        "===",
        "> ~~i~~ | j",
    ]
    document = QTextDocument()
    document.setMarkdown(
        stories_as_markdown([Story("*T* #", datetime.date(2026, 1, 2), "\n".join(lines), ())])
    )
    assert document.toPlainText().splitlines() == ["*T* #", "2 January 2026", *lines]
    assert "href" not in document.toHtml()


def test_search_finds_texts_and_shows_their_line(window, entry, named, qtbot):
    campaign = window.campaign
    campaign.characters.edit(named("Geof"), "inventory", [{"name": "Clé d’étain"}])
    assert search(qtbot, window, "ETAIN") == {"Geof": "Clé d’étain"}
    assert search(qtbot, window, "wight")["Evening 1"] == "…a wight."
    campaign.party.edit(campaign.party.stash_id("3d10"), "purse", {"ducats": 3}, "Add")
    assert search(qtbot, window, "ducat") == {"Overview": "3 ducats"}
    campaign.characters.edit(named("Geof"), "abilities", ["regeneration"])
    assert search(qtbot, window, "regeneration")["Geof"] == "Regeneration"


def test_creation_mode_finds_no_secret(window, entry, named, qtbot):
    window.campaign.characters.edit(named("Geof"), "gm_notes", "Son of a wight, and a smuggler")
    window.campaign.characters.edit(named("Geof"), "notes", "Hates a smuggler")
    assert "Geof" in search(qtbot, window, "wight")
    window.menus.creation_mode.trigger()
    assert search(qtbot, window, "wight") == {}
    assert search(qtbot, window, "smuggler") == {"Geof": "…a smuggler"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_printed_sheet_has_its_player_points_and_belongings(qapp, system):
    award = {"date": "2026-01-02", "points": 7}
    rope = Belonging(name="Rope", count=2, about="Silk")
    hero = sheet(system, player="Sam", awards=[award], purse={"silver": 34}, inventory=[rope])
    text = printed(Parts().sheets([hero]))
    assert all(part in text for part in ("played by Sam", "Points left: 7", "34 silver", "Rope × 2", "Silk"))


def test_one_command_prints_the_sheets_that_changed(window, named, qtbot, tmp_path):
    def print_changed():
        window.menus.print_changed.trigger()
        dialog = next(one for one in window.findChildren(PrintDialog) if one.isVisible())
        qtbot.waitUntil(dialog.save_button.isEnabled)
        dialog.save_to(tmp_path / "sheets.pdf")
        qtbot.waitUntil(dialog.save_button.isEnabled)
        choices = dialog.options.choices()
        dialog.reject()
        return choices.ticked[choices.kind]

    assert print_changed() == {one.id for one in window.campaign.party.heroes("3d10")}
    window.menus.print_changed.trigger()
    assert "No hero’s sheet has changed" in notice(window)
    window.campaign.party.award("3d10", [named("Geof")], 1)
    assert print_changed() == {named("Geof")}


def test_a_new_campaign_offers_its_game_alone_until_another_is_added(workspace, answer):
    def choose(dialog):
        dialog.name.setText("Ashes")
        dialog.choice.game.setCurrentText("Bloodlust")
        dialog.choice.budget.report(180)
        dialog.accept()

    def offered():
        games = []
        answer(lambda dialog: games.extend(map(dialog.games.itemText, range(dialog.games.count()))))
        workspace.window.menus.new_character.trigger()
        return games

    answer(choose)
    workspace.ask_new()
    assert workspace.window.campaign.rules.get("bloodlust").budget == 180
    assert offered() == ["Bloodlust"]
    answer(lambda dialog: dialog.accept())
    workspace.window.menus.add_game.trigger()
    assert offered() == ["3d10", "Bloodlust"]


def test_the_empty_date_of_an_unplayed_evening_says_what_it_is(window):
    window.menus.journal.trigger()
    assert window.pages.of("evening").journal.date.placeholderText() == "Date"

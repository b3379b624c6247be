"""A kind that the app has never heard of, added with one registration and one line of the table."""

from typing import NamedTuple

import pytest
from PySide6.QtWidgets import QLineEdit

from desktop_app.campaign import Campaign, Entry
from desktop_app.campaign.documents import storage
from desktop_app.campaign.documents.collection import Collection, Line
from desktop_app.core.base.text import phrase
from desktop_app.core.forms.blocks import Panel, Paragraph
from desktop_app.printing.layout.pages import document, heading
from desktop_app.systems import load_game
from desktop_app.ui.exporting import Export
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.kinds import KINDS
from desktop_app.ui.kinds.base import Action, Kind, Page
from desktop_app.ui.printing import print_documents
from desktop_app.ui.printing.choices import printout, subjects_of
from desktop_app.ui.printing.dialog import PrintDialog
from desktop_app.ui.roster.model import Place
from desktop_app.ui.widgets.files import choose_folder


class Rumour(NamedTuple):
    name: str
    text: str = ""


class Rumours(Collection):
    kind = storage.DocumentKind("rumour", Rumour, lambda rumour: {"name": rumour.name})
    noun = phrase("Rumour")

    def add(self, rumour):
        return self._documents.create(self.kind, [("", rumour)])[0]

    def edit(self, key, **changes):
        self._documents.save(self.kind, key, self.get(key)._replace(**changes), phrase("Edit a rumour"))

    def rename(self, key, name):
        self.edit(key, name=name)

    def duplicate(self, key):
        return self.add(self.get(key))

    def lines(self, key):
        return [Line("", self.get(key).text)]

    def _entry(self, row):
        return Entry(*self._basics(row))


def rumour_page(context):
    box, rumours = QLineEdit(), context.campaign.rumours
    box.returnPressed.connect(lambda: rumours.edit(context.roster.chosen[0].id, text=box.text()))
    return Page(box, lambda entry: box.setText(rumours.get(entry.id).text), box.setFocus)


def rumour_parts(campaign, subject):
    panel = Panel("Heard", (Paragraph(campaign.rumours.get(subject.id).text),), wide=True)

    def pages(paper):
        top = heading(subject.name, "", paper.text_width)
        return document(load_game("3d10"), paper, subject.name, top, lambda flow: flow.panels([panel]))

    return [pages]


def write_rumours(parent, campaign, ids):
    folder = choose_folder(parent, "Export")
    for rumour in map(campaign.rumours.get, ids):
        (folder / f"{rumour.name}.txt").write_text(rumour.text, encoding="utf-8")
    return folder


def new_rumour(context):
    context.show_new(context.campaign.rumours.add(Rumour("The mill")))


PRINTOUT = printout("Rumours", lambda campaign: subjects_of(campaign.rumours.listing()), rumour_parts)
RUMOUR = Kind(
    Place({"rumour": "Rumours"}),
    rumour_page,
    actions=[Action("new_rumour", "new", "New rumour", new_rumour)],
    print=lambda context, ids: print_documents(context.window, context.campaign, PRINTOUT, ids),
    export=lambda: Export("Rumours", lambda campaign: campaign.rumours.listing(), str, write_rumours),
    exported=lambda entry: [entry.id],
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    def open_with_rumours(campaign, database, usual=Campaign.__init__):
        usual(campaign, database)
        campaign.rumours = campaign._register(Rumours(campaign.documents))

    monkeypatch.setattr(Campaign, "__init__", open_with_rumours)
    monkeypatch.setitem(KINDS, "rumour", RUMOUR)


@pytest.fixture
def page(window, qtbot):
    window.menus.new_rumour.trigger()
    page = window.pages.currentWidget()
    assert page.hasFocus()
    qtbot.keyClicks(page, "A wyvern nests there\r")
    return page


def names(window):
    return [row.name for row in window.roster.model.rows]


def test_it_gets_its_place_its_page_undo_and_the_bin(window, page, answer):
    assert names(window)[-3:-1] == ["Rumours", "The mill"]
    assert window.menus.undo.text() == "Undo: Edit a rumour"
    window.menus.undo.trigger()
    assert page.text() == ""
    window.menus.redo.trigger()

    window.menus.delete.trigger()
    assert "Rumours" not in names(window)
    answer(lambda dialog: dialog.restore.click())
    window.menus.bin.trigger()
    assert (window.pages.currentWidget(), page.text()) == (page, "A wyvern nests there")


def test_the_search_finds_its_text(window, page, qtbot):
    window.roster.search.setText("yvern")
    qtbot.waitUntil(lambda: names(window) == ["Rumours", "The mill"])


def test_it_is_printed_and_exported(window, page, answer, tmp_path):
    window.menus.print.trigger()
    wait_for_jobs()
    dialog = window.findChild(PrintDialog)
    assert "A wyvern nests there" in " ".join(dialog.preview.pages[0].content.texts())
    dialog.reject()

    answer(lambda dialog: dialog.go.click(), tmp_path)
    window.menus.export_chosen.trigger()
    assert (tmp_path / "The mill.txt").read_text(encoding="utf-8") == "A wyvern nests there"

"""2,000 pages, one of them of 20,000 words; and 200 MB of pictures, beside a campaign with none."""

import statistics
import tempfile
from itertools import count, product
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.campaign.notebook.transfer import import_staged, stage
from desktop_app.core.notebook import markup
from desktop_app.exchange.notebook import survey
from desktop_app.store import backups, pictures
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.shell.workspace import Workspace
from tests.benchmarks import start_up
from tests.benchmarks.measure import Measure, milliseconds
from tests.benchmarks.roster_search import _slowest_keystroke, crowded_campaign

_PAGES, _PICTURES, _PICTURE_BYTES = 2000, 100, 2_000_000
_WORDS = ["".join(parts) for parts in product("blrmtv", "aéiou", "nrst", ("", "e", "es"))]


def _text(random, sections):
    """Each section has 200 words."""

    def words(amount):
        return " ".join(random.choices(_WORDS, k=amount))

    def link():
        return f"[[Page {random.randrange(_PAGES)}]]"

    parts = (
        f"## {words(3)}\n{words(50)} {link()} **{words(2)}**\n\n{words(60)} {link()}\n\n"
        f"> [!read]\n> {words(50)}\n\n"
        f"- [ ] {words(10)} `test: Climbing 12`\n- [ ] {words(10)}\n- {words(10)}\n\n"
        for _ in range(sections)
    )
    return f"---\ntags: [{random.choice(_WORDS)}]\n---\n{''.join(parts)}"


def _import(folder, path):
    random = Random(0)
    for number in range(_PAGES):
        file = folder / f"Region {number % 20}" / f"Page {number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_text(random, 2 if number else 100), encoding="utf-8")
    with crowded_campaign(path, 50) as campaign:
        return milliseconds(lambda: import_staged(campaign, stage(campaign, survey([folder]))), 1)


def _window(path):
    window = Workspace(path).window
    window.resize(1366, 768)
    names, page = window.campaign.links.names, window.pages.of("page")

    def press(widget, key):
        QTest.keyClick(widget, key)
        QApplication.processEvents()

    def opening(number):
        markup.blocks.cache_clear()
        markup.spans.cache_clear()
        window.roster.choose([names.find(f"Page {number}").id])
        window.repaint()

    window.roster.search.setText("dagger")
    wait_for_jobs()
    window.roster.search.clear()
    search = _slowest_keystroke(lambda key: press(window.roster.search, key))
    turns = [[milliseconds(lambda n=n: opening(n), 1) for n in (number, 0)] for number in range(1, 8)]
    short, long = map(statistics.median, zip(*turns, strict=True))
    page.write_at(len(window.campaign.pages.get(page.page_id).text) // 2)
    QApplication.processEvents()
    key = milliseconds(lambda: press(page.editor, Qt.Key.Key_A), 41)
    saved = milliseconds(lambda: (press(page.editor, Qt.Key.Key_A), page.commit()), 7)
    window.close()
    return [
        Measure("a key in a page of 20,000 words", key, "ms", 16),
        Measure("the same, and saved at a pause", saved, "ms", 100),
        Measure("search keystroke, 2,000 pages", search, "ms", 16),
        Measure("open a page of 20,000 words", long, "ms", 100, None, short, "one of 400"),
    ]


def _evening(path):
    """A saved change, a backup, the room of 16 of them, and that of the pictures which they share."""
    with Campaign.open(path) as campaign:
        hero, numbers = campaign.characters.listing()[0].id, count()
        change = milliseconds(lambda: campaign.characters.edit(hero, "notes", str(next(numbers))))
        time = milliseconds(lambda: campaign.backups.make("play"), 16)
    folder = backups.folder_of(path)
    sizes = [
        sum(file.stat().st_size for file in one.glob("*.*")) for one in (folder, pictures.shared_by(folder))
    ]
    return change, time, *(size / 1e6 for size in sizes)


def _pictures(folder):
    paths, random = [folder / "none.campaign", folder / "pictures.campaign"], Random(0)
    for path, amount in zip(paths, (0, _PICTURES), strict=True):
        with crowded_campaign(path, 500) as campaign:
            for number in range(amount):
                campaign.pictures.add(f"Map {number}.jpg", random.randbytes(_PICTURE_BYTES))
    turns = [[start_up._start(start_up._APP, path)[0] for path in paths] for _ in range(4)][1:]
    starts = map(statistics.median, zip(*turns, strict=True))
    none, full = ((start, *_evening(path)) for start, path in zip(starts, paths, strict=True))
    rows = (("start", "ms"), ("a saved change", "ms"), ("a backup", "ms"), ("an evening's backups", "MB"))
    return [
        *(
            Measure(f"{what}, 200 MB of pictures", value, unit, 1.5 * usual, None, usual, "with none")
            for (what, unit), value, usual in zip(rows, full, none, strict=False)
        ),
        Measure("the pictures that all backups share", full[-1], "MB", _PICTURES * _PICTURE_BYTES / 1e6),
    ]


def measure():
    _application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield Measure("import 2,000 pages", _import(folder / "vault", folder / "pages.campaign"), "ms", 5000)
        yield from _window(folder / "pages.campaign")
        yield from _pictures(folder)

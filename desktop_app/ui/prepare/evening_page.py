"""An evening in the main window: its pages and encounters, the party's chances, and what happened."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QStackedWidget, QTabBar, QWidget

from desktop_app.campaign import Campaign, EncounterEntry, Entry, EveningEntry, Report, Status
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, Name, natural_key, phrase, tr
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.squads import opponents_label
from desktop_app.core.forms.fields import Text
from desktop_app.ui.forecast import scheduler
from desktop_app.ui.forecast.scheduler import Priority
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.forms.typed import NameEditor, ProseEditor
from desktop_app.ui.game_widgets.rest import fill_rest_menu
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.journal.page import JournalPage
from desktop_app.ui.prepare.cast_lines import paint_menu_words
from desktop_app.ui.prepare.evening_odds import EveningOdds
from desktop_app.ui.prepare.texts import notes_field
from desktop_app.ui.prepare.verdicts import Verdicts
from desktop_app.ui.roster.model import status_of
from desktop_app.ui.theme import Ink, Role, colour, icon, metrics, px
from desktop_app.ui.widgets.buttons import action_button, button, icon_button
from desktop_app.ui.widgets.focus import ENTER_KEYS, chain_focus
from desktop_app.ui.widgets.folding import FoldingRow, UpDownPane
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.painting import paint_box, text_width
from desktop_app.ui.widgets.panes import GAP, Pane, below, column, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic
from desktop_app.ui.widgets.timers import single_shot

_COLUMN_WIDTH = 400


class MenuLabel(QAbstractButton):
    """Words that open a menu, which `fill` makes afresh each time. They are elided if they must be."""

    def __init__(self, role: Role, ink: Ink, fill: Callable[[QMenu], object]) -> None:
        super().__init__()
        self._role, self._ink, self.fill = role, ink, fill
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._pop_up)

    def show_words(self, words: str) -> None:
        self.setAccessibleName(words)  # `setText` would take an & for a shortcut.
        self.setToolTip(tooltip(words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.accessibleName(), self._role) + px(18), metrics(self._role).height() + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), self.sizeHint().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if self.hasFocus() or self.underMouse():
                paint_box(
                    painter, area, colour("text", 0.06), colour("accent") if self.hasFocus() else None, 4
                )
            paint_menu_words(painter, self.rect(), self.accessibleName(), self._role, self._ink)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _pop_up(self) -> None:
        menu = QMenu(self.window())  # What it does may take this label away.
        self.fill(menu)
        menu.exec(below(self))
        menu.deleteLater()


class StopRow(QWidget):
    opened, removed, ticked = Signal(), Signal(), Signal()
    moved = Signal(int)  # by so many places
    rest_chosen = Signal(int)  # days

    def __init__(self, number: int) -> None:
        super().__init__()
        self.name, self.foes = RichLabel(role="strong"), RichLabel("", "small", "dim")
        self.status, self.risk = TextLabel(role="label"), TextLabel("", "small", "dim")
        self.open = button(tr("Open", "verb"), self.opened.emit)
        self.up = self._mover("arrow-up", tr("Earlier"), "Alt+Up", -1)
        self.down = self._mover("arrow-down", tr("Later", "in an evening"), "Alt+Down", 1)
        self.remove = icon_button("x", tr("Take out of the evening"), self.removed.emit)
        self.tick = icon_button("circle", tr("Played, or skipped"), self.ticked.emit)
        self.rest = MenuLabel("small", "dim", self._fill_rests)
        for label in (self.status, self.risk):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row(TextLabel(str(number), "title", "accent"), self.tick, spacing=8)
        line.addLayout(column(self.name, self.foes, spacing=0), 1)
        line.addLayout(column(self.status, self.risk, spacing=0))
        line.addLayout(row(self.open, self.up, self.down, self.remove, spacing=2))
        card = Pane(kind="well")
        card.body.addLayout(line)
        self.setLayout(column(card, row(None, self.rest, None), spacing=2))

    def show_stop(self, name: str, foes: Label, rest: int, *, first: bool, last: bool) -> None:
        self.name.show_label(name)
        self.foes.show_or_hide(foes)
        self.open.setAccessibleDescription(name)
        self.up.setEnabled(not first)
        self.down.setEnabled(not last)
        self.rest.show_words(tr("Rest for %n day(s)", "", rest) if rest else tr("No rest"))
        self.rest.setVisible(not last)

    def show_tick(self, *, passed: bool, can_change: bool) -> None:
        self.tick.setIcon(icon("circle-check", "good") if passed else icon("circle", "dim"))
        self.tick.setAccessibleDescription(tr("Done", "a scene") if passed else "")
        self.tick.setEnabled(can_change)

    def show_odds(self, status: Status, ends_here: Chance | None, *, worst: bool) -> None:
        self.status.setText(str(status.label))
        self.status.set_ink(status.ink or "dim")
        self.risk.setText(tr("the evening ends here: {chance}", chance=str(ends_here)) if ends_here else "")
        self.risk.setVisible(ends_here is not None)
        self.risk.set_ink("alert" if worst else "dim")

    def _mover(self, picture: str, name: str, keys: str, step: int) -> QWidget:
        mover = icon_button(picture, name, partial(self.moved.emit, step))
        shortcut = QShortcut(QKeySequence(keys), self)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.activated.connect(mover.click)
        mover.setToolTip(tooltip(name, shortcut.key().toString(QKeySequence.SequenceFormat.NativeText)))
        return mover

    def _fill_rests(self, menu: QMenu) -> None:
        menu.addAction(tr("No rest"), partial(self.rest_chosen.emit, 0))
        fill_rest_menu(menu, self, self.rest_chosen)


class EveningPage(QWidget):
    entry_wanted = Signal(str)  # to be chosen in the roster
    page_made = Signal(str)

    def __init__(
        self, campaign: Campaign, verdicts: Verdicts, new_encounter: QAction, print_pack: QAction
    ) -> None:
        super().__init__()
        self._campaign, self._evenings, self._verdicts = campaign, campaign.evenings, verdicts
        self._id = ""
        self._stops: list[Entry] = []
        self._drafts = Drafts(self)
        self.rows: list[StopRow] = []  # Those past the last stop are hidden.
        self._list = column()
        self.add = button(tr("Add a page or an encounter"), icon="list-plus")
        self.add.setMenu(menu := QMenu(self.add))
        menu.aboutToShow.connect(partial(self._offer_stops, menu, new_encounter))
        adders = row(self.add, None)
        self.notes = ProseEditor(notes_field(""))
        self.notes.edited.connect(lambda _key, text: self._save(self._evenings.write, "notes", text))

        plan = column(self._odds_line(), self._list, adders, None)
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        notes = column(Heading(tr("GM's notes")), self.notes)
        panes = UpDownPane(holding(plan)), UpDownPane(holding(notes))
        halves = FoldingRow(*panes, wants=lambda _pane: px(_COLUMN_WIDTH))
        halves.box.setStretch(0, 3)
        halves.box.setStretch(1, 2)
        self.journal, self._sides = JournalPage(campaign), QStackedWidget()
        self.tabs = QTabBar(expanding=False, drawBase=False)
        self.tabs.setAccessibleName(tr("Evening"))
        for title, side in ((tr("Plan and notes"), halves), (tr("What happened"), self.journal)):
            self.tabs.addTab(title)
            self._sides.addWidget(side)
        self.tabs.currentChanged.connect(self._sides.setCurrentIndex)
        layout = column(self._head(print_pack), spacing=GAP)
        layout.addWidget(self._sides, 1)
        self.setLayout(layout)

        # This page stays behind the fight's window, and must not slow each die that is typed there.
        self._later = single_shot(self, self._catch_up)
        verdicts.changed.connect(self._show_odds)
        self.odds = EveningOdds(campaign, self, Priority.SHOWN)
        self.odds.changed.connect(self._show_odds)
        watch(campaign, self, self._follow)

    def show_evening(self, entry: EveningEntry) -> None:
        """Raises a `Refusal` if it can't be read."""
        self.journal.show_entry(entry)
        evening_id = entry.id
        if evening_id != self._id or not self.isVisible():
            self.tabs.setCurrentIndex(entry.is_begun)
        if self._id and evening_id != self._id:
            self.name.commit()
            self.notes.commit()
        self._id = evening_id
        with self._drafts.turning_to(evening_id):
            self._refresh()
        self.odds.follow(evening_id)

    def start_naming(self) -> None:
        self.name.start_naming()

    def start_writing(self) -> None:
        self.tabs.setCurrentIndex(1)
        self.journal.start_writing()

    def showEvent(self, _event: QShowEvent) -> None:
        self._show_odds()

    def _head(self, print_pack: QAction) -> Pane:
        self.name = NameEditor(phrase("Name"))
        self.name.edited.connect(lambda _key, name: self._save(self._evenings.rename, name))
        top = row(self.tabs, action_button(print_pack), spacing=12)
        top.insertWidget(0, self.name, 1)
        head = Pane()
        head.body.addLayout(top)
        return head

    def _odds_line(self) -> QWidget:
        self.figure, self.chance, self.worst = TextLabel(role="title"), RichLabel(), RichLabel(ink="dim")
        odds = row(self.figure, spacing=12)
        odds.addLayout(column(self.chance, self.worst, spacing=0), 1)
        return holding(odds)

    def _follow(self, report: Report) -> None:
        """The window itself shows the evening again when that or the listing has changed."""
        if self.isVisible() and any(stop.id in report.encounters for stop in self._stops):
            self._later.start(scheduler.PAUSE)

    def _catch_up(self) -> None:
        if self.isVisible():
            with suppress(Refusal):
                self._refresh()

    def _refresh(self) -> None:
        plan, stops = self._evenings.get(self._id), self._evenings.stops(self._id)
        evening = self._evenings.entry(self._id)
        self.name.show_field(Text("name", phrase("Name"), plan.name or str(plan.public_name)))
        self.notes.show_field(notes_field(plan.notes))
        self._stops, done = [entry for entry, _ in stops], evening.done if evening else ()
        while len(self.rows) < len(stops):
            self._add_row(len(self.rows))
        for place, line in enumerate(self.rows):
            line.setVisible(place < len(stops))
        for place, (entry, rest) in enumerate(stops):
            self.rows[place].show_stop(
                entry.name, self._foes(entry), rest, first=place == 0, last=place == len(stops) - 1
            )
            passed = bool(evening and evening.has_passed(entry))
            self.rows[place].show_tick(passed=passed, can_change=not passed or entry.id in done)
        self._show_odds()

    def _foes(self, entry: Entry) -> str:
        if not isinstance(entry, EncounterEntry):
            return ""
        try:
            return opponents_label(self._campaign.encounters.get(entry.id).play.fight) or tr("No foe yet")
        except Refusal as refusal:
            return str(refusal)

    def _add_row(self, place: int) -> None:
        self.rows.append(line := StopRow(place + 1))
        self._list.addWidget(line)
        line.opened.connect(lambda: self.entry_wanted.emit(self._stops[place].id))
        line.removed.connect(lambda: self._save(self._evenings.remove, self._stops[place].id))
        line.ticked.connect(lambda: self._tick(self._stops[place].id))
        line.rest_chosen.connect(
            lambda days: self._save(self._evenings.set_rest, self._stops[place].id, days)
        )
        line.moved.connect(lambda step: self._move(place, place + step))
        chain_focus(self)

    def _move(self, place: int, to: int) -> None:
        """The focus follows the stop, so that the same key moves it on."""
        self._save(self._evenings.swap, self._stops[place].id, self._stops[to].id)
        line = self.rows[to]
        mover = line.up if to < place else line.down
        (mover if mover.isEnabled() else line.open).setFocus()

    def _tick(self, stop_id: str) -> None:
        """Tidying up an evening on a later day does not make that day one of its nights."""
        if evening := self._evenings.entry(self._id):
            night = max((night for night in evening.nights if night <= tonight()), default=tonight())
            self._save(self._evenings.set_done, stop_id, None if stop_id in evening.done else night)

    def _offer_stops(self, menu: QMenu, new_encounter: QAction) -> None:
        menu.clear()
        menu.addAction(tr("New page"), partial(self._save, self._add_new_page))
        menu.addAction(new_encounter)
        menu.addSeparator()
        self._offer(menu, self._evenings.unplanned(self._evenings.system(self._id)))
        menu.addSeparator()
        folders, held = defaultdict[str, list[Entry]](list), {one.id for one in self._stops}
        for page in self._campaign.pages.listing():
            if page.id not in held:
                folders[page.folder].append(page)
        for name in sorted(filter(None, folders), key=natural_key):
            inner = menu.addMenu(unmnemonic(name))
            once = Qt.ConnectionType.SingleShotConnection
            inner.aboutToShow.connect(partial(self._offer, inner, folders[name]), once)
        self._offer(menu, folders[""])

    def _offer(self, menu: QMenu, entries: list[Entry]) -> None:
        for entry in sorted(entries, key=lambda one: one.order):
            menu.addAction(unmnemonic(entry.name), partial(self._save, self._evenings.add, entry.id))

    def _add_new_page(self, evening_id: str) -> None:
        pages = self._campaign.pages
        with self._campaign.transaction():
            key = pages.create(unused_name(tr("New page"), (one.name for one in pages.listing())))
            self._evenings.add(evening_id, key)
        self.page_made.emit(key)

    def _save(self, operation: Callable[..., object], *arguments: object) -> None:
        try:
            operation(self._id, *arguments)
        except Refusal as refusal:
            refuse_edit(self, refusal)

    def _show_odds(self) -> None:
        if not self.isVisible():
            return
        odds = self.odds.odds
        ends, worst = (odds.ends_at, odds.worst()) if odds else ({}, "")
        self.worst.show_label("")
        for entry, line in zip(self._stops, self.rows, strict=False):
            verdict = (
                self._verdicts.status(entry.id)
                if isinstance(entry, EncounterEntry) and entry.state == "prepared"
                else None
            )
            line.show_odds(verdict or status_of(entry), ends.get(entry.id), worst=entry.id == worst)
            if entry.id == worst:
                self.worst.show_label(phrase("It is likeliest to fall in {name}.", name=Name(entry.name)))
        self.figure.setVisible(bool(ends))
        self.worst.setVisible(bool(worst))
        if odds:
            through = odds.through
            self.figure.setText(str(through))
            self.figure.setToolTip(tooltip(tr("%n evening(s) played", "", through.fights)))
            self.chance.show_label(
                phrase(
                    "{margin} that the party comes through the %n fight(s) ahead, wounds carried",
                    "",
                    len(ends),
                    margin=f"±{max(1, round(through.margin * 100))}",
                )
            )
        else:
            self.chance.show_label(self._why_no_figure())

    def _why_no_figure(self) -> str:
        if not self._stops:
            return tr("Add pages and encounters in the order that you will play them.")
        evening, fights = (
            self._evenings.entry(self._id),
            [one for one in self._stops if isinstance(one, EncounterEntry)],
        )
        if not (evening and fights):
            return ""
        if all(map(evening.has_passed, fights)):
            return tr("All of this evening’s fights have been played.")
        if self.odds.busy:
            return tr("Playing the first fights…")
        return tr("A verdict needs a hero and a foe who can fight.")

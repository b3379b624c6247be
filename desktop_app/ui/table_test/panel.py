"""The panel of a test for the table: what is asked, a row for each hero, and tonight's results."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.campaign.documents.names import checked_name
from desktop_app.campaign.evenings.table_tests import TESTS, Tonight
from desktop_app.core.base.text import Name, phrase, tr
from desktop_app.core.forms.fields import Choice, Field, Number, Option, Toggle
from desktop_app.core.party.table_test import OPPONENT, Listed, count
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.testing import key_of
from desktop_app.exchange.vocabulary import spellings
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.forms.dialog import ask_name
from desktop_app.ui.forms.field_row import editor_for
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.table_test.dice import TableEntry
from desktop_app.ui.table_test.opponent import ask_opponent
from desktop_app.ui.table_test.rows import RollerRow, small_button
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.focus import ENTER_KEYS, chain_focus, digit_of
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import FlowLayout, Pane, column, flowing, holding, row, scrolling
from desktop_app.ui.widgets.rich import inked
from desktop_app.ui.widgets.topics import set_game

_ANOTHER = None  # the option that asks for a skill's name


class Setting(QWidget):
    """One field of the call, after its name."""

    def __init__(self, field: Field, edited: Callable[[str, Any], object]) -> None:
        super().__init__()
        self.editor: FieldEditor = editor_for(field)
        self.editor.edited.connect(edited)
        names = [] if isinstance(field, Toggle) else [TextLabel(field.label, ink="dim")]
        self.setLayout(row(*names, self.editor))


class EarlierTest(QWidget):
    def __init__(self, toggle_pin: Callable[[], object]) -> None:
        super().__init__()
        self.text = RichLabel("", "small")
        self.pin = small_button("pin", tr("Pin to the journal"), toggle_pin)
        self.pin.setCheckable(True)
        self._shown: Listed | None = None
        layout = row(self.text, column(self.pin, None))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_test(self, test: Listed) -> None:
        self.pin.setChecked(bool(test.pinned))
        if test != self._shown:
            self._shown = test
            note = tr("in the journal") if test.pinned else ""
            self.text.show_html(lambda markup: f"{markup.html(test.text)} {inked(note, 'accent')}")
            self.pin.setToolTip(tr("Take out of the journal") if test.pinned else tr("Pin to the journal"))


class TestPanel(Pane):
    close_wanted = Signal()

    now: Tonight

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._tests, self.system, self.random = campaign, campaign.tests, "", Random()
        self.entry = TableEntry(campaign, self, self._focus, self._repaint_dice)
        self.subject = ChoiceEditor(Choice("subject", tr("Skill"), None, ()))
        self.subject.edited.connect(self._set)
        self.subject.installEventFilter(self)
        self._settings, rows, earlier = FlowLayout(8), column(spacing=8), column(spacing=2)
        self.settings = KeyedWidgets[tuple[str, str], Setting]()
        self.rows = KeyedWidgets[tuple[str, str], RollerRow](rows)
        self.earlier = KeyedWidgets[int, EarlierTest](earlier)
        self.nobody = RichLabel(tr("This game has no hero yet."), ink="dim")
        self.add_opponent = button(tr("An opponent"), self._ask_opponent, icon="plus")
        self.roll = button(
            tr("Roll", "verb"), self._roll, icon="dices", tip=tr("Roll every die that was not typed.")
        )
        self.next = button(tr("Next test"), self._next, tip=tr("Enter", "key"))
        self._heading, self.count = Heading(tr("Tonight")), RichLabel("", "small")
        self.new_count = small_button("rotate-ccw", tr("Start a new count"), self._start_count)
        counted = row(self.count, self.new_count)
        counted.setStretch(0, 1)
        buttons = flowing(self.add_opponent, self.roll, self.next, spacing=6)
        self._scroll = scrolling(
            holding(column(rows, self.nobody, self._heading, counted, earlier, None, spacing=8))
        )
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        close = icon_button("x", tr("Close"), self.close_wanted.emit)
        self.body.addLayout(row(Heading(tr("A test for the table")), None, close))
        self.body.addWidget(self.subject)
        self.body.addLayout(self._settings)
        self.body.addWidget(self._scroll, 1)
        self.body.addLayout(buttons)
        watch(campaign, self, self._follow)

    @property
    def document(self) -> str:
        return TESTS.id_for(self.system)

    def show_game(self, system: str) -> None:
        self.system = system
        set_game(self, system)
        self.refresh()

    def ask(self, words: str, number: int | None, scene: str) -> None:
        """Open the test that a page writes, in either language. A second click leaves its dice alone."""
        call = self.now.referee.read(words, number, spellings)
        test = self.now.test
        is_under_way = any(one.replies for one in test.rollers) and not test.has_results
        if not (is_under_way and (call, scene) == (test.call, test.scene)):
            with refusals_shown(self):
                self._tests.begin(self.system, call, scene)
        self.refresh()

    def start_typing(self) -> None:
        waiting = [question.key[0] for question in self.entry.table.open]
        if first := next(iter(waiting or [one.id for one in self.now.test.rollers]), None):
            self._focus(first)

    def row(self, roller_id: str) -> RollerRow:
        return self.rows[self.system, roller_id]

    def refresh(self) -> None:
        with refusals_shown(self):
            self.now = now = self._tests.tonight(self.system)
            shape = list(self.settings), list(self.rows), list(self.earlier)
            self.entry.follow(self.system, now)
            self._show_call(now)
            with self.rows.refreshing():
                for roller in now.test.rollers:
                    self.rows.keep((self.system, roller.id), partial(self._new_row, roller.id)).show_roller(
                        now, roller
                    )
            self.nobody.setVisible(not now.test.rollers)
            self.add_opponent.setVisible(now.test.roller(OPPONENT) is None)
            self.roll.setEnabled(bool(self.entry.waiting()))
            self.next.setEnabled(now.test.has_results)
            self._show_earlier(now)
            if shape != (list(self.settings), list(self.rows), list(self.earlier)):
                chain_focus(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.start_typing()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, _editor: QObject, event: QEvent) -> bool:
        """A digit that is typed straight after a choice is a die."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and digit_of(event) is not None
        ):
            self.start_typing()
            if isinstance(typing := self.focusWidget(), RollerRow):
                return typing.dice.take_key(event)
        return False

    def _show_call(self, now: Tonight) -> None:
        referee, call = now.referee, now.test.call
        subject = key_of(referee.subjects, call.subject) or call.subject
        options = options_of({**referee.subjects, subject: referee.subjects.get(subject, subject)})
        another = [Option(_ANOTHER, tr("Another skill…"))] * referee.testing.is_open
        self.subject.show_field(Choice("subject", tr("Skill"), subject, (*options, *another)))
        companions = {**{key: key for key in call.along}, **referee.companions}
        with self.settings.refreshing():
            for field in referee.testing.fields(call, companions):
                setting = self.settings.keep((self.system, field.key), partial(self._new_setting, field))
                setting.editor.show_field(field)

    def _show_earlier(self, now: Tonight) -> None:
        tests = [*now.earlier, *([now.referee.listed(now.test)] if now.test.has_results else [])]
        with self.earlier.refreshing():
            for place, test in reversed(list(enumerate(tests))):
                self.earlier.keep(place, partial(EarlierTest, partial(self._toggle_pin, place))).show_test(
                    test
                )
        counts = tuple(
            phrase("{name} {won}/{rolled}", name=Name(name), won=won, rolled=rolled)
            for name, (won, rolled) in count(tests).items()
        )
        self.count.show_label(phrase("Tests won: {counts}", counts=counts))
        self._heading.setVisible(bool(tests))
        self.count.setVisible(bool(counts))
        self.new_count.setVisible(bool(counts))

    def _new_setting(self, field: Field) -> Setting:
        self._settings.addWidget(setting := Setting(field, self._set))
        if not isinstance(field, Number):
            setting.editor.installEventFilter(self)
        return setting

    def _new_row(self, roller_id: str) -> RollerRow:
        made = RollerRow(self._campaign, self.entry, roller_id)
        made.stepped.connect(partial(self._step, roller_id))
        made.roll_wanted.connect(partial(self._roll, roller_id))
        made.next_wanted.connect(self.next.click)
        made.edit_wanted.connect(self._ask_opponent)
        return made

    def _follow(self, report: Report) -> None:
        concerns = report.of(TESTS.word) or report.characters or report.encounters or report.rules
        if self.system and not self.isHidden() and (concerns or report.listing or report.everything):
            self.refresh()

    def _set(self, key: str, value: Any) -> None:
        if key == "subject" and value is _ANOTHER:
            ask_name(self, tr("Another skill"), "", lambda name: self._set(key, checked_name(name)))
        else:
            if key == "along":
                value = tuple(filter(None, [value] if isinstance(value, str) else value))
            call = self.now.test.call._replace(**{key: value})
            with refusals_shown(self):
                self._tests.set_call(
                    self.system, call._replace(along=tuple(one for one in call.along if one != call.subject))
                )
        self.refresh()

    def _roll(self, roller_id: str | None = None) -> None:
        with refusals_shown(self):
            self._tests.roll(self.system, self.random, roller_id)
        self.start_typing()

    def _next(self) -> None:
        with refusals_shown(self):
            self._tests.begin(self.system)
        self.start_typing()

    def _start_count(self) -> None:
        with refusals_shown(self):
            self._tests.start_count(self.system)
        self.start_typing()

    def _toggle_pin(self, place: int) -> None:
        with refusals_shown(self):
            self._tests.toggle_pin(self.system, place)

    def _ask_opponent(self) -> None:
        ask_opponent(self, self._campaign, self.system).finished.connect(self.start_typing)

    def _step(self, roller_id: str, step: int) -> None:
        order = [one.id for one in self.now.test.rollers]
        self._focus(order[(order.index(roller_id) + step) % len(order)])

    def _focus(self, roller_id: str) -> None:
        self.row(roller_id).setFocus()
        self._scroll.ensureWidgetVisible(self.row(roller_id), 0, 0)

    def _repaint_dice(self) -> None:
        for one in self.rows.values():
            one.dice.refresh()

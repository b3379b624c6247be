"""What happened in an evening: the GM's two texts beside the facts."""

from collections.abc import Callable, Container, Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLayout, QSizePolicy, QToolButton, QWidget

from desktop_app.campaign import Campaign, EveningEntry
from desktop_app.campaign.evenings.record import LABELS, numbered
from desktop_app.core.base.dates import DATE_FORMAT, typed_date
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.fields import Text
from desktop_app.core.journal.facts import Link, Shown
from desktop_app.core.journal.telling import Told
from desktop_app.translation import long_date
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.forms.typed import ProseEditor, TextEditor
from desktop_app.ui.journal.sharing import ShareButtons
from desktop_app.ui.players import players_screen
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import GAP, Pane, ScrollPane, column, discard, holding, row

_HINTS = {
    "text": phrase("Where the party went, whom it met, where the evening ended…"),
    "secret": phrase("Never shown to the players"),
}
_MOST_MENTIONS = 40


def _field(key: str, value: str = "") -> Text:
    return Text(key, LABELS[key], value, key in _HINTS, hint=_HINTS.get(key, LABELS[key]))


class _Prose(ProseEditor):
    links_bare_names = True

    def __init__(self, key: str) -> None:
        super().__init__(_field(key))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(self.sizeHint().height())


class FactsView(QWidget):
    """An evening's facts, each of which the GM can strike out."""

    shown_again = Signal(str)  # a fact's id
    struck = Signal(str, bool)  # a fact's id, and whether it is now left out

    def __init__(self, links: Links) -> None:
        super().__init__()
        self._links, self._lines = links, QWidget()
        self._shown: object = None
        self.toggles: dict[str, QToolButton] = {}
        self._column = column(self._lines, None)
        self.setLayout(self._column)

    def show_facts(self, facts: Sequence[Told], struck: Container[str], nights: Mapping[str, date]) -> None:
        if (facts, struck, self._links.names) == self._shown:
            return
        self._shown = facts, struck, self._links.names
        focused = next((key for key, toggle in self.toggles.items() if toggle.hasFocus()), "")
        self.toggles = {}
        lines, night, several = list[QLayout](), None, len(set(nights.values())) > 1
        for fact in facts:
            if several and nights.get(fact.id, night) != night:
                lines.append(column(RichLabel(long_date(night := nights[fact.id]), "small", "dim")))
            lines.append(self._line(fact, fact.id in struck))
        hint = tr("Fights, loot, points, rest and handouts write themselves here as they happen.")
        discard(self._lines)
        self._lines = holding(column(*lines, spacing=10) if lines else column(RichLabel(hint, ink="dim")))
        self._column.insertWidget(0, self._lines)
        if focused in self.toggles:
            self.toggles[focused].setFocus()

    def _line(self, fact: Told, is_struck: bool) -> QLayout:
        def write() -> str:
            text, *details = map(self._links.html, (fact.text, *fact.details))
            html = "<br>".join((f"<b>{text}</b>" if details else text, *details))
            return f"<s>{html}</s>" if is_struck else html

        if fact.is_secret:
            return column(RichLabel(LABELS["secret"], "small", "dim"), self._links.label(write), spacing=0)
        tip = tr("Tell this to the players") if is_struck else tr("Keep this from the players")
        toggle = icon_button(
            "eye-off" if is_struck else "eye", tip, partial(self.struck.emit, fact.id, not is_struck)
        )
        self.toggles[fact.id] = toggle
        line = row(column(toggle, None))
        if fact.kind == "shown":
            again = icon_button("monitor", tr("Show it again"), partial(self.shown_again.emit, fact.id))
            line.insertLayout(0, column(again, None))
        line.insertWidget(0, self._links.label(write, ink="dim" if is_struck else "text"), 1)
        return line


class JournalPage(QWidget):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._journal, self._evenings = campaign, campaign.journal, campaign.evenings
        self._id = self._system = ""
        self._drafts = Drafts(self)
        self.links = Links.of(campaign, self)
        self.links.game = lambda: self._system
        self.title, self.date = TextEditor(_field("title")), TextEditor(_field("date"))
        self.date.setPlaceholderText(str(LABELS["date"]))
        self._fit_date()
        theme().changed.connect(self._fit_date)
        self.text, self.secret = map(_Prose, _HINTS)
        self.share, self.facts = ShareButtons(campaign), FactsView(self.links)
        self._mentions = self.links.label(str)
        self._lay_out()
        for editor in self._editors():
            editor.edited.connect(self._edit)
        self.facts.struck.connect(
            lambda key, out: self._save(partial(self._journal.strike, self._id, key, out=out))
        )
        self.facts.shown_again.connect(self._show_again)

    def _fit_date(self) -> None:
        self.date.setFixedWidth(px(110))

    def show_entry(self, entry: EveningEntry) -> None:
        """Show an entry, or raise a `Refusal` if it can't be read."""
        self._evenings.get(entry.id)
        if entry.id != self._id:
            self.commit()
        self._id = self.share.entry_id = entry.id
        self._system = entry.system
        with self._drafts.turning_to(entry.id):
            self._refresh()

    def commit(self) -> None:
        """Save what is still being typed."""
        for editor in self._editors():
            editor.commit()

    def start_writing(self) -> None:
        self.text.setFocus()
        self.text.moveCursor(QTextCursor.MoveOperation.End)

    def _editors(self) -> tuple[TextEditor | ProseEditor, ...]:
        return self.title, self.date, self.text, self.secret

    def _lay_out(self) -> None:
        head, text, secret = Pane(), Pane(LABELS["text"]), Pane(LABELS["secret"])
        line = row(self.date, self.share, spacing=8)
        line.insertWidget(0, self.title, 1)
        line.insertWidget(0, Heading(tr("Title for the players")))
        head.body.addLayout(line)
        text.body.addWidget(self.text, 1)
        secret.body.addWidget(self.secret, 1)
        texts = column(spacing=GAP)
        texts.addWidget(text, 3)
        texts.addWidget(secret, 2)
        hint = tr("Names that you type are underlined: Ctrl+click or Ctrl+Enter opens one.")
        aside = column(Heading(LABELS["struck"]), self.facts)
        aside.addSpacing(10)
        aside.addLayout(column(Heading(tr("Mentioned")), self._mentions, RichLabel(hint, "small", "dim")))
        aside.addStretch(1)
        halves = row(spacing=GAP)
        halves.addLayout(texts, 3)
        halves.addWidget(ScrollPane(holding(aside)), 2)
        layout = column(head, spacing=GAP)
        layout.addLayout(halves, 1)
        self.setLayout(layout)

    def _refresh(self) -> None:
        writing, entry = self._evenings.get(self._id), self._evenings.entry(self._id)
        self.title.show_field(_field("title", str(writing.public_name)))
        self.date.show_field(_field("date", entry.date.strftime(DATE_FORMAT) if entry and entry.date else ""))
        for editor, text in ((self.text, writing.text), (self.secret, writing.secret)):
            editor.show_field(_field(editor.field.key, text))
        self.facts.show_facts(
            self._journal.told(self._id),
            self._journal.struck(self._system),
            self._journal.recorded.nights(self._id)[self._id],
        )
        targets = (
            target
            for text in (writing.text, writing.secret)
            for _, target in self.links.in_note(text)
            if target
        )
        mentioned = tuple(Link(id=one.id, name=one.name) for one in dict.fromkeys(targets))[:_MOST_MENTIONS]
        self._mentions.show_html(lambda _markup: self.links.html(mentioned))
        self._mentions.setVisible(bool(mentioned))
        chain_focus(self)

    def _show_again(self, fact_id: str) -> None:
        for fact in self._journal.facts(self._id):
            if fact.id == fact_id and isinstance(fact.what, Shown):
                players_screen(self._campaign).show_again(fact.what)

    def _edit(self, key: str, typed: str) -> None:
        def write() -> None:
            is_plain = key == "title" and typed == str(numbered(self._evenings.get(self._id).number))
            day = typed_date(typed) if key == "date" and typed.strip() else None
            value = day if key == "date" else "" if is_plain else typed
            self._evenings.write(self._id, key, value)

        self._save(write)

    def _save(self, write: Callable[[], None]) -> None:
        try:
            write()
            if self._evenings.entry(self._id):
                self._refresh()
        except Refusal as refusal:
            refuse_edit(self, refusal)

"""An evening's facts, each of which the GM can strike out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QToolButton, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.journal.telling import Told
from desktop_app.ui.journal.links import Links
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column, discard, holding, row


class FactsView(QWidget):
    struck = Signal(str, bool)  # a fact's id, and whether it is now left out

    def __init__(self, links: Links) -> None:
        super().__init__()
        self._links, self._lines = links, QWidget()
        self._shown: object = None
        self.toggles: dict[str, QToolButton] = {}
        self._column = column(self._lines, None)
        self.setLayout(self._column)

    def show_facts(self, facts: Sequence[Told], struck: Sequence[str]) -> None:
        if (facts, struck, self._links.names) == self._shown:
            return
        self._shown = facts, struck, self._links.names
        focused = next((key for key, toggle in self.toggles.items() if toggle.hasFocus()), "")
        self.toggles = {}
        lines = [self._line(fact, fact.id in struck) for fact in facts]
        hint = tr("Fights, loot, points and rest write themselves here as they happen.")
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

        tip = tr("Tell this to the players") if is_struck else tr("Keep this from the players")
        toggle = icon_button(
            "eye-off" if is_struck else "eye", tip, partial(self.struck.emit, fact.id, not is_struck)
        )
        self.toggles[fact.id] = toggle
        line = row(column(toggle, None))
        line.insertWidget(0, self._links.label(write, ink="dim" if is_struck else "text"), 1)
        return line

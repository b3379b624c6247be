"""What the encounter window's menus do, beyond the fight's own moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from desktop_app.campaign.evenings.shared_log import titled_log
from desktop_app.core.base.files import write_file
from desktop_app.core.base.scores import ORIGIN_NAMES, Origin
from desktop_app.core.base.text import labelled, signed, tr
from desktop_app.core.fight.rulings import End, Refresh
from desktop_app.core.forms.blocks import Grid, Paragraph
from desktop_app.core.forms.fields import Entry, Order, Section
from desktop_app.core.play.flow import focus_first
from desktop_app.exchange.exporting import file_name
from desktop_app.exchange.log_text import markdown
from desktop_app.ui.encounter.board.row import FighterRow
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import FormPopup
from desktop_app.ui.forms.links import Links
from desktop_app.ui.game_widgets.undoing import travel
from desktop_app.ui.party.reminders import show_ending
from desktop_app.ui.widgets.files import choose_target
from desktop_app.ui.widgets.notices import notify

if TYPE_CHECKING:
    from desktop_app.ui.forecast.window import ForecastWindow


def explain(row: FighterRow) -> QWidget:
    """A fighter's figures term by term, for those who have no mouse to hover with."""
    chips = [chip for field in row.fields if isinstance(field, Order) for chip in field.chips.values()]
    entries: list[Entry | Section] = []
    for figure in (*chips, *row.figures.figures):
        terms = tuple(
            (
                term.label,
                "" if term.origin == Origin.SOURCE else ORIGIN_NAMES[term.origin],
                signed(term.amount),
            )
            for term in figure.score.terms
        )
        entries.append(Section(labelled(figure.label, str(figure)), (Grid((), terms),)))
    entries += [Paragraph(badge.hint, badge.label, aside=True) for badge in row.identity.badges]
    popup = FormPopup(row.identity, lambda _key, _value: None)
    popup.form.show_entries(entries or [Paragraph(row.identity.accessibleName())])
    popup.pop_up()
    return popup


class Commands(QObject):
    tools_wanted = Signal(str, str)  # a game, and a character
    encounter_wanted = Signal(str)

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self.forecast: ForecastWindow | None = None

    def close(self) -> None:
        if self.forecast:
            self.forecast.close()
            self.forecast.deleteLater()

    def show_summary(self) -> None:
        show_ending(self._window, self._session.campaign, self._session.id)

    def undo(self, document_id: str = "") -> None:
        """In the encounter, unless another document is given."""
        self._travel(document_id, forward=False)

    def redo(self, document_id: str = "") -> None:
        self._travel(document_id, forward=True)

    def end(self) -> None:
        self._session.rule(End(over=not self._session.fight.ended))

    def restart(self) -> None:
        self._session.campaign.encounters.restart(self._session.id)
        notify(self._window, tr("Back to before the first die."), (tr("Undo"), self.undo))
        focus_first(self._session)

    def copy(self) -> None:
        self.encounter_wanted.emit(self._session.campaign.encounters.duplicate(self._session.id))

    def refresh_sheets(self) -> None:
        if sheets := self._session.campaign.encounters.stale_sheets(self._session.id):
            self._session.rule(Refresh(sheets=sheets))

    def show_tools(self, fighter_id: str) -> None:
        fighter = self._session.fight.fighters.get(fighter_id)
        self.tools_wanted.emit(self._session.game.id, fighter.character if fighter else "")

    def show_test(self) -> None:
        if links := Links.around(self._window):
            links.ask_test(system=self._session.game.id)

    def print(self) -> None:
        from desktop_app.ui.printing import print_encounter

        print_encounter(self._window, self._session.campaign, self._session.id)

    def export_log(self, *, secrets: bool) -> None:
        log = titled_log(self._session.campaign, self._session.id, public=not secrets)
        name = file_name(log.title, ".md")
        if path := choose_target(self._window, tr("Export the log"), tr("Markdown (*.md)"), name):
            write_file(path, markdown(*log).encode())
            notify(self._window, tr("The log is in {file}.", file=path.name))

    def show_forecast(self) -> None:
        from desktop_app.ui.forecast.window import ForecastWindow

        if self.forecast is None:
            self.forecast = ForecastWindow(self._window)
            self._session.changed.connect(self._feed_forecast)
        self._feed_forecast()
        self.forecast.show()
        self.forecast.raise_()

    def _feed_forecast(self) -> None:
        if self.forecast:
            self.forecast.set_fight(self._session.game, self._session.fight)

    def _travel(self, document_id: str, *, forward: bool) -> None:
        session = self._session
        plan = travel(self._window, session.campaign, [document_id or session.id], forward=forward)
        if plan and session.waiting() and not isinstance(self._window.focusWidget(), QPlainTextEdit):
            focus_first(self._session)

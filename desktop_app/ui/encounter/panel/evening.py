"""The rest of the evening, seen from a fight: its pages, and what comes next."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from desktop_app.campaign import Entry, PageEntry, Report
from desktop_app.core.base.text import tr
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.links import Links
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.journal.onward import onward_name
from desktop_app.ui.party.reminders import show_ending
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column
from desktop_app.ui.widgets.rich import unmnemonic

if TYPE_CHECKING:
    from desktop_app.ui.notebook.page import PageView


class EveningNotes(QWidget):
    """The encounter's own notes, or any page of its evening."""

    changed = Signal()  # the page on show, its text, or whether it has the keyboard

    def __init__(self, session: Session, own: QWidget) -> None:
        super().__init__()
        self._session, self._is_stale = session, True
        self.choice, self._stack = DropDown(tr("The evening’s pages")), QStackedWidget()
        self.page: PageView | None = None
        self.choice.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.activated.connect(self._turn)
        self._stack.addWidget(own)
        self.setLayout(column(self.choice, self._stack, spacing=4))
        watch(session.campaign, self, self._follow)

    @property
    def page_id(self) -> str:
        """The page on show, if any."""
        return self.page.page_id if self.page and self.page.isVisible() else ""

    def showEvent(self, _event: object) -> None:
        if self._is_stale:
            self._list_pages()

    def eventFilter(self, _editor: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.changed.emit()
        return False

    def _follow(self, report: Report) -> None:
        self._is_stale |= bool(report.listing or report.of("evening") or report.of("page"))
        if self._is_stale and self.isVisible():
            self._list_pages()
            self.changed.emit()

    def _list_pages(self) -> None:
        """A fight that is in no evening reaches tonight's."""
        self._is_stale, evenings, chosen = False, self._session.campaign.evenings, self.choice.currentData()
        evening = evenings.holding(self._session.id) or evenings.agenda(self._session.game.id).tonight
        entries = map(evenings.stop_entry, evening.stops if evening else ())
        pages = {entry.id: entry.name for entry in entries if isinstance(entry, PageEntry)}
        self.choice.offer({"": tr("This encounter"), **pages}, chosen)
        self.choice.setVisible(self.choice.count() > 1)
        if self.choice.currentData() != chosen:
            self._turn()

    def _turn(self) -> None:
        self._stack.setCurrentIndex(0)
        if page_id := self.choice.currentData():
            if self.page is None:
                from desktop_app.ui.notebook.page import PageView

                self.page = PageView(self._session.campaign)
                self.page.links.game = lambda: self._session.game.id
                self.page.title.hide()  # There is little room, and the list above names it.
                self.page.foot.hide()
                self.page.editor.installEventFilter(self)
                self._stack.addWidget(self.page)
            with refusals_shown(self):
                self.page.show_page(page_id)
                self._stack.setCurrentWidget(self.page)
        self.changed.emit()


class NextButton(QPushButton):
    """Once the fight is over, it leads through its summary to the evening's next page or encounter."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("kind", "primary")
        self.clicked.connect(self._go_on)

    def refresh(self) -> None:
        following = self._following() if self._session.is_over else None
        self.setVisible(following is not None)
        if following:
            self.setText(unmnemonic(tr("Next: {name}", name=onward_name(following))))

    def _following(self) -> Entry | None:
        evenings = self._session.campaign.evenings
        evening = evenings.holding(self._session.id)
        return evenings.after(evening, self._session.id) if evening else None

    def _go_on(self) -> None:
        session = self._session
        if following := self._following():
            entry, leave = session.campaign.encounters.entry(session.id), partial(self._leave, following.id)
            if entry and entry.pending:
                show_ending(self.window(), session.campaign, session.id, leave)
            else:
                leave()

    def _leave(self, following: str) -> None:
        if (links := Links.around(self)) and self.window().close():
            links.followed.emit(following, "")

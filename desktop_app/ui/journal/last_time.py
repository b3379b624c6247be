"""The last evening, on the party's page."""

from textwrap import shorten

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, EveningEntry, Report
from desktop_app.campaign.evenings.record import LABELS
from desktop_app.core.base.text import tr
from desktop_app.translation import long_date
from desktop_app.ui.forms.links import Links
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.journal.sharing import ShareButtons
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import Heading, TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, holding, row

_TEXT_LENGTH, _FACTS = 280, 3


class LastTime(QWidget):
    """Shows the last evening in a pane, and hides the pane while there is nothing to tell."""

    def __init__(self, campaign: Campaign, pane: Pane) -> None:
        super().__init__()
        self._campaign, self._pane = campaign, pane
        self._system, self._is_stale = "", True
        self.links, self.share = Links.of(campaign, self), ShareButtons(campaign)
        self.links.game = lambda: self._system
        self.title, self.date = TextLabel(role="strong"), TextLabel(role="small", ink="dim")
        self.text, self.facts = self.links.label(str), self.links.label(str, "small")
        self.secret = self.links.label(str, "small")
        self._secrets = holding(column(Heading(LABELS["secret"]), self.secret, spacing=2))
        self.open = button(
            tr("Read it all"), lambda: self.links.followed.emit(self.share.entry_id, ""), kind="quiet"
        )
        buttons = column(row(self.open, None), self.share, spacing=4)
        self.setLayout(
            column(column(self.title, self.date, spacing=0), self.text, self.facts, self._secrets, buttons)
        )
        pane.body.addWidget(self)
        watch(campaign, self, self._follow)

    def show_game(self, system: str) -> None:
        if self._is_stale or system != self._system:
            self._system = system
            self._refresh()

    def _follow(self, report: Report) -> None:
        if report.listing or report.characters or report.of(self._campaign.evenings.kind.word):
            self._is_stale = True
            if self._system and (self._pane.parentWidget() or self).isVisible():
                self._refresh()

    def _refresh(self) -> None:
        self._is_stale = False
        with refusals_shown(self):
            entry = self._campaign.journal.last_time(self._system)
            if entry:
                self._show(entry)
            self._pane.setVisible(entry is not None)

    def _show(self, entry: EveningEntry) -> None:
        story, links = self._campaign.journal.story(entry.id), self.links
        self.share.entry_id = entry.id
        self.title.setText(entry.name)
        self.date.setText(long_date(story.date))
        text = shorten(self._campaign.evenings.get(entry.id).text, _TEXT_LENGTH, placeholder="…")
        facts = sorted(story.facts, key=lambda fact: fact.kind != "fight")[:_FACTS]
        lines = [(fact.text, *fact.details[: 1 if fact.kind == "fight" else None]) for fact in facts]
        self.text.show_html(lambda _markup: links.prose_html(text))
        self.facts.show_html(lambda _markup: "<br>".join(" ".join(map(links.html, line)) for line in lines))
        secret = shorten(self._campaign.evenings.get(entry.id).secret, _TEXT_LENGTH, placeholder="…")
        self.secret.show_html(lambda _markup: links.prose_html(secret))
        self._secrets.setVisible(bool(secret))
        self.text.setVisible(bool(text))
        self.facts.setVisible(bool(lines))

"""The smallest changes that would give a wanted verdict, each applied by one click."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.balance import OFFERS, Offer, Search
from desktop_app.core.forecast.estimate import Verdict
from desktop_app.core.forecast.groups import Lineup, changes
from desktop_app.core.forecast.prepared import PreparedLineup
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.workers import Player
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import Pane, discard, row

MAKE_IT = {
    "easy": phrase("Make it easy"),
    "fair": phrase("Make it fair"),
    "hard": phrase("Make it hard"),
    "deadly": phrase("Make it deadly"),
}


class _OfferRow(QWidget):
    def __init__(self, words: Label, offer: Offer) -> None:
        super().__init__()
        self.words = RichLabel(words)
        self.use: QPushButton = button(tr("Use", "an offer"))
        self.use.setAccessibleDescription(str(words))
        wins = TextLabel(tr("wins {chance}", chance=str(offer.forecast.party_wins)), ink="dim")
        line = row(wins, self.use, spacing=8)
        line.insertWidget(0, self.words, 1)
        self.setLayout(line)


class OffersPane(Pane):
    """Hidden until asked, and again as soon as the encounter changes."""

    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__(kind="well")
        self._opened, self._request = opened, Request[list[Offer]](self, Priority.ASKED)
        self._request.changed.connect(self._follow_search)
        self._searched: tuple[str, Fight] | None = None
        self.rows: list[_OfferRow] = []
        self._offered: list[Lineup] = []
        self.title, self.note = TextLabel(role="strong"), RichLabel("", "small", "dim")
        self.body.addLayout(row(self.title, None, icon_button("x", tr("Close"), self.dismiss)))
        self.body.addWidget(self.note)
        self.body.setContentsMargins(12, 6, 8, 8)
        self.body.setSpacing(3)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._request.busy

    def search(self, wanted: Verdict, current: Verdict | None) -> None:
        self.dismiss()
        game, fight = self._opened.game, situation(self._opened.fight)
        self._searched, self._wanted = (self._opened.id, fight), wanted
        self._foes = foes = PreparedLineup(game, fight, self._opened.campaign.encounters.sheets(fight))
        self.title.setText(str(MAKE_IT[wanted.id]))
        self.show()
        if wanted == current:
            self._say(tr("No change is needed."))
            return
        self._say(tr("Trying changes…"))
        self._request.ask(game.id, _search, foes, wanted)

    def follow(self) -> None:
        if self._searched and self._searched != (self._opened.id, situation(self._opened.fight)):
            self.dismiss()

    def dismiss(self) -> None:
        self._searched = None
        self._request.clear()
        self.hide()

    def _say(self, text: str) -> None:
        self.note.show_label(text)
        self.note.setVisible(bool(text or self.rows))  # Hiding it would move the offers under the mouse.

    def _show(self, offers: list[Offer]) -> None:
        """Better offers replace the lines, unless the user is already reaching for one."""
        in_use = any(line.underMouse() or line.use.hasFocus() for line in self.rows)
        if not offers or not (in_use or self._offered == [offer.lineup for offer in offers]):
            for line in self.rows:
                discard(line)
            self.rows, self._offered = [], []
        for offer in offers:
            if offer.lineup not in self._offered and len(self.rows) < OFFERS:
                words = changes(self._foes.lineup, offer.lineup, offer.forecast.rounds)
                line = _OfferRow(" · ".join(map(str, words)), offer)
                line.use.clicked.connect(partial(self._use, offer))
                self.body.insertWidget(self.body.indexOf(self.note), line)
                self.rows.append(line)
                self._offered.append(offer.lineup)

    def _follow_search(self) -> None:
        self._show(offers := self._request.result or [])
        if self.busy or not self._searched:
            return
        verdict = offers[0].forecast.verdict if offers else None
        if verdict == self._wanted:
            self._say("")
        elif verdict:
            self._say(tr("These foes can’t give that. The nearest is “{verdict}”.", verdict=verdict.label))
        else:
            self._say(tr("These foes can’t give that. Try others from the bestiary."))

    def _use(self, offer: Offer) -> None:
        self._opened.edit(MAKE_IT[self._wanted.id], lambda editor: self._foes.apply(editor, offer.lineup))


def _search(player: Player, foes: PreparedLineup, wanted: Verdict) -> Iterator[list[Offer]]:
    return Search(foes.lineup, foes.build, player, wanted).offers()

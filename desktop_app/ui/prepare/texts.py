"""What an encounter says and gives: the text to read aloud, the GM's notes and the rewards."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.fields import Text
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.players import players_screen
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.prepare.rewards import RewardsView
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.panes import column, row

_READ_ALOUD, _NOTES = phrase("Read aloud"), phrase("GM's notes")


def _read_aloud(text: str) -> Text:
    return Text("read_aloud", _READ_ALOUD, text, True, hint=phrase("What the players see and hear…"))


def notes_field(text: str) -> Text:
    return Text("notes", _NOTES, text, True, hint=phrase("Never shown to the players"))


class TextsView(QWidget):
    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__()
        self._opened = opened
        self._shown: object = None
        self.read_aloud, self.notes = ProseEditor(_read_aloud("")), ProseEditor(notes_field(""))
        self.read_aloud.setProperty("kind", "read_aloud")
        self.rewards = RewardsView(opened)
        self.show_players = icon_button("monitor", tr("Show to the players"), self._show_players)
        campaign = opened.campaign
        self.read_aloud.edited.connect(
            lambda _key, text: opened.save(campaign.preparing.set_read_aloud, text)
        )
        self.read_aloud.textChanged.connect(self._offer_to_show)
        self.notes.edited.connect(lambda _key, text: opened.save(campaign.encounters.write_notes, text))
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        layout = column(
            column(row(Heading(_READ_ALOUD), None, self.show_players), self.read_aloud, spacing=2),
            column(Heading(_NOTES), self.notes),
            column(Heading(tr("Rewards")), self.rewards, spacing=4),
            spacing=14,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def commit(self) -> None:
        for part in (self.read_aloud, self.notes, self.rewards):
            part.commit()

    def refresh(self) -> None:
        encounter = self._opened.encounter
        shown = self._opened.id, encounter.read_aloud, encounter.notes, encounter.rewards
        if shown != self._shown:
            self._shown = shown
            self.read_aloud.show_field(_read_aloud(encounter.read_aloud))
            self._offer_to_show()
            self.notes.show_field(notes_field(encounter.notes))
            self.rewards.refresh()

    def _offer_to_show(self) -> None:
        self.show_players.setEnabled(bool(self.read_aloud.toPlainText().strip()))

    def _show_players(self) -> None:
        self.commit()
        if text := self._opened.encounter.read_aloud.strip():
            players_screen(self._opened.campaign).show_text("", text)  # Its name could give the game away.

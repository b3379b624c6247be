"""What an encounter says and gives: the text to read aloud, the GM's notes and the rewards."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.forms.fields import Number, Text
from desktop_app.core.journal.facts import Shown
from desktop_app.core.notebook.links import words_only
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.party.holdings import GoodsEditor
from desktop_app.ui.players import players_screen
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column, row

_READ_ALOUD, _NOTES = phrase("Read aloud"), phrase("GM's notes")


class RewardsView(QWidget):
    """What an encounter gives: points, coins, items, and anything else in words."""

    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__()
        self._opened, self._shown = opened, ""
        self.points, self.loot, self.other = FormView(), _RewardGoods(opened), FormView()
        self.loot.list.setAccessibleName(tr("Rewards"))
        for part in (self.points, self.other):
            part.edited.connect(self.edit)
        self.setLayout(column(self.points, self.loot, self.other, spacing=6))

    def commit(self) -> None:
        for part in (self.points, self.other):
            part.commit()

    def refresh(self) -> None:
        encounter = self._opened.encounter
        if self._opened.id != self._shown:
            self._shown = self._opened.id
            self.loot.adder.box.clear()
        points = Number("points", phrase("Points for each hero"), encounter.rewards.points, 0, limits.FIGURE)
        self.points.show_entries((points,))
        self.loot.show_goods(encounter.system)
        hint = phrase("Anything else: a favour, a sealed letter…")
        self.other.show_entries((Text("text", "", encounter.rewards.text, True, hint=hint),))

    def edit(self, key: str, value: object) -> None:
        if not self._opened.save(self._opened.campaign.preparing.set_reward, key, value):
            self.refresh()


class _RewardGoods(GoodsEditor):
    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__(opened.campaign)
        self._opened = opened

    def goods(self) -> Goods:
        rewards = self._opened.encounter.rewards
        return Goods(inventory=rewards.items, purse=rewards.purse)

    def store(self, goods: Character | Goods, action: Label) -> None:
        self._campaign.preparing.set_loot(self._opened.id, goods, action)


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
            shown = Shown(text=words_only(text))  # Its name could give the game away.
            with refusals_shown(self):
                screen = players_screen(self._opened.campaign)
                screen.show_handout(shown, self._opened.encounter.system, self._opened.id)

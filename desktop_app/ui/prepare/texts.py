"""What an encounter says and gives: the text to read aloud, the GM's notes and the rewards."""

from itertools import count
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core import limits
from desktop_app.core.errors import Refusal
from desktop_app.core.fields import Entry, Number, Rows, Text
from desktop_app.core.paths import with_value
from desktop_app.core.rewards import Rewards
from desktop_app.core.text import phrase, tr
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.players import players_screen
from desktop_app.ui.prepare.open_encounter import OpenEncounter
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
        self.rewards = FormView()
        self.show_players = icon_button("monitor", tr("Show to the players"), self._show_players)
        campaign = opened.campaign
        self.read_aloud.edited.connect(
            lambda _key, text: opened.save(campaign.preparing.set_read_aloud, text)
        )
        self.notes.edited.connect(lambda _key, text: opened.save(campaign.encounters.write_notes, text))
        self.rewards.edited.connect(self._edit_reward)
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
            self.show_players.setEnabled(bool(encounter.read_aloud.strip()))
            self.notes.show_field(notes_field(encounter.notes))
            self.rewards.show_entries(_reward_fields(encounter.rewards))

    def _show_players(self) -> None:
        self.commit()
        if text := self._opened.encounter.read_aloud.strip():
            players_screen(self._opened.campaign).show_text("", text)  # Its name could give the game away.

    def _edit_reward(self, key: str, value: Any) -> None:
        def save(encounter_id: str) -> None:
            rewards = self._opened.encounter.rewards
            stored = ("purse", _purse(rewards, key, value)) if key.startswith("purse.") else (key, value)
            self._opened.campaign.preparing.set_reward(encounter_id, *stored)

        if not self._opened.save(save):
            self.rewards.show_entries(_reward_fields(self._opened.encounter.rewards))


def _purse(rewards: Rewards, key: str, value: Any) -> dict[str, int]:
    """The purse after an edit to its table, whose lines go by place since a coin's name can change."""
    lines = with_value([list(line) for line in rewards.purse.items()], key.removeprefix("purse."), value)
    purse: dict[str, int] = {}
    for name, amount in lines:
        if name.strip() in purse:
            raise Refusal(phrase("“{name}” is already there.", name=name))
        purse[name.strip()] = amount
    return purse


def _reward_fields(rewards: Rewards) -> tuple[Entry, ...]:
    coin, item, amount = phrase("Coins"), phrase("Item"), phrase("How many")
    coins = tuple(
        (Text(f"purse.{at}.0", coin, name), Number(f"purse.{at}.1", amount, value, 0, limits.COINS))
        for at, (name, value) in enumerate(rewards.purse.items())
    )
    items = tuple(
        (
            Text(f"items.{at}.name", item, one.name),
            Number(f"items.{at}.count", amount, one.count, 0, limits.FIGURE),
        )
        for at, one in enumerate(rewards.items)
    )
    usual = [tr("silver", "coins"), tr("gold", "coins"), tr("copper", "coins")]
    free = next(
        name for n in count(1) for name in (usual if n == 1 else [f"{coin} {n}"]) if name not in rewards.purse
    )
    return (
        Number("points", phrase("Points for each hero"), rewards.points, 0, limits.FIGURE),
        Rows("purse", "", coins, (coin, amount), [free, 10], coin),
        Rows("items", "", items, (item, amount), {"name": str(item)}, phrase("An item")),
        Text("text", "", rewards.text, True, hint=phrase("Anything else: a favour, a sealed letter…")),
    )

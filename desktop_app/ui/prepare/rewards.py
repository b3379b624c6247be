"""What an encounter gives: points, coins, items, and anything else in words."""

from itertools import count
from typing import Any

from PySide6.QtWidgets import QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import REMOVE, with_value
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.belongings.rewards import Rewards
from desktop_app.core.forms.fields import Entry, Number, Rows, Text
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import Caption, Cross
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.panes import column, row

_AMOUNT = phrase("How many")


class RewardsView(QWidget):
    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__()
        self._opened = opened
        self.figures, self.items, self.other = FormView(), CellTable(True), FormView()
        self.items.setAccessibleName(tr("Items"))
        self.add_item = button(tr("An item"), lambda: self.open_item(None), icon="plus", kind="quiet")
        for part in (self.figures, self.items, self.other):
            part.edited.connect(self.edit)
        self.items.opened.connect(self.open_item)
        self.items.removed.connect(lambda place: self.edit(f"items.{place}", REMOVE))
        self.setLayout(column(self.figures, self.items, row(self.add_item, None), self.other, spacing=2))

    def commit(self) -> None:
        for part in (self.figures, self.items, self.other):
            part.commit()

    def refresh(self) -> None:
        rewards = self._opened.encounter.rewards
        self.figures.show_entries(_figures(rewards))
        lines = tuple(
            (
                Caption(item.name, hint=self._described(item)),
                Number(f"items.{at}.count", _AMOUNT, item.count, 0, limits.FIGURE),
                Cross(),
            )
            for at, item in enumerate(rewards.items)
        )
        self.items.show_lines((phrase("Item"), _AMOUNT), lines)
        self.items.setVisible(bool(lines))
        hint = phrase("Anything else: a favour, a sealed letter…")
        self.other.show_entries((Text("text", "", rewards.text, True, hint=hint),))

    def edit(self, key: str, value: Any) -> None:
        def save(encounter_id: str) -> None:
            rewards = self._opened.encounter.rewards
            stored = ("purse", _purse(rewards, key, value)) if key.startswith("purse.") else (key, value)
            self._opened.campaign.preparing.set_reward(encounter_id, *stored)

        if not self._opened.save(save):
            self.refresh()

    def open_item(self, place: int | None) -> None:
        """None for a new one."""
        from desktop_app.ui.party.entry_dialogs import BelongingDialog

        self.commit()
        campaign, encounter_id, encounter = self._opened.campaign, self._opened.id, self._opened.encounter
        items = encounter.rewards.items
        item, key = (None, f"items.{len(items)}") if place is None else (items[place], f"items.{place}")

        def save(entry: Belonging) -> None:
            campaign.preparing.set_reward(encounter_id, key, entry)

        BelongingDialog(self, campaign, encounter.system, item, save).open()

    def _described(self, item: Belonging) -> str:
        use = item.use.sentence(self._opened.game.combat.effects.vocabulary) if item.use else ""
        return " ".join(filter(None, (item.about, use)))


def _purse(rewards: Rewards, key: str, value: Any) -> dict[str, int]:
    """The purse after an edit to its table, whose lines go by place since a coin's name can change."""
    lines = with_value([list(line) for line in rewards.purse.items()], key.removeprefix("purse."), value)
    purse: dict[str, int] = {}
    for name, amount in lines:
        if name.strip() in purse:
            raise Refusal(phrase("“{name}” is already there.", name=name))
        purse[name.strip()] = amount
    return purse


def _figures(rewards: Rewards) -> tuple[Entry, ...]:
    coin = phrase("Coins")
    coins = tuple(
        (Text(f"purse.{at}.0", coin, name), Number(f"purse.{at}.1", _AMOUNT, value, 0, limits.COINS))
        for at, (name, value) in enumerate(rewards.purse.items())
    )
    usual = [tr("silver", "coins"), tr("gold", "coins"), tr("copper", "coins")]
    free = next(
        name for n in count(1) for name in (usual if n == 1 else [f"{coin} {n}"]) if name not in rewards.purse
    )
    return (
        Number("points", phrase("Points for each hero"), rewards.points, 0, limits.FIGURE),
        Rows("purse", "", coins, (coin, _AMOUNT), [free, 10], coin),
    )

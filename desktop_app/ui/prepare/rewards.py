"""What an encounter gives: points, coins, items, and anything else in words."""

from PySide6.QtWidgets import QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.forms.fields import Number, Text
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.party.holdings import GoodsEditor
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.widgets.panes import column


class RewardsView(QWidget):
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

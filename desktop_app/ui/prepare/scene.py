"""What a page offers as a scene of an evening: its rewards, and the way to what comes next."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, EveningEntry, Report
from desktop_app.core.base.text import Label, tr
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.journal.writing import tonight
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.journal.onward import onward_name
from desktop_app.ui.party.award import AwardDialog
from desktop_app.ui.party.holdings import GoodsEditor
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import row
from desktop_app.ui.widgets.rich import unmnemonic


class _Finds(GoodsEditor):
    """Things and coins that are not in the campaign yet."""

    def __init__(self, campaign: Campaign, system: str) -> None:
        super().__init__(campaign)
        self._goods = Goods()
        self.list.setAccessibleName(tr("For the stash"))
        self.show_goods(system)

    def goods(self) -> Goods:
        return self._goods

    def store(self, goods: Character | Goods, action: Label) -> None:
        self._goods = Goods(inventory=goods.inventory, purse=goods.purse)
        self.show_goods(self._system)


class RewardsDialog(AwardDialog):
    """The reason starts empty: the players read it, and a page's title may give the game away."""

    def __init__(self, parent: QWidget, campaign: Campaign, system: str) -> None:
        heroes = [hero for hero in campaign.party.heroes(system) if not hero.dead]
        super().__init__(parent, campaign, heroes, tr("Give rewards"))
        self._system, self.finds = system, _Finds(campaign, system)
        self.body.addWidget(Heading(tr("For the stash")))
        self.body.addWidget(self.finds)

    def accept(self) -> None:
        self.finds.adder.submit()
        if not self.finds.adder.box.text().strip():  # or else it was refused
            super().accept()

    def save(self) -> None:
        with self._campaign.transaction(self.windowTitle()):
            if self.points.value():
                super().save()
            self._campaign.party.find(self._system, self.finds.goods())


class SceneButtons(QWidget):
    entry_wanted = Signal(str)

    def __init__(self, campaign: Campaign, links: Links) -> None:
        super().__init__()
        self._campaign, self._evenings, self._links = campaign, campaign.evenings, links
        self._id = ""
        self.add = icon_button("list-plus", tr("Add to tonight’s evening"), self._add)
        self.rewards = button(tr("Give rewards"), self._give_rewards)
        self.done = button("", self._finish, kind="primary")
        self.setLayout(row(self.add, self.rewards, self.done, spacing=8))
        watch(campaign, self, self._follow)

    def show_page(self, page_id: str) -> None:
        self._id, evening = page_id, self._evening(page_id)
        self.add.setVisible(evening is None)
        for each in (self.rewards, self.done):
            each.setVisible(evening is not None)
        if evening:
            name = onward_name(self._evenings.after(evening, page_id))
            is_done = page_id in evening.done
            text = tr("Next: {name}", name=name) if is_done else tr("Done · next: {name}", name=name)
            self.done.setText(unmnemonic(text))

    def _evening(self, page_id: str) -> EveningEntry | None:
        """The one that has this page, unless it is past."""
        evening = self._evenings.holding(page_id)
        return None if evening is None or evening in self._evenings.agenda(evening.system).past else evening

    def _follow(self, report: Report) -> None:
        if self.isVisible() and (report.listing or report.of(self._evenings.kind.word)):
            self.show_page(self._id)

    def _add(self) -> None:
        with refusals_shown(self), self._campaign.transaction():
            self._evenings.add(self._campaign.journal.tonight(self._links.system()), self._id)

    def _give_rewards(self) -> None:
        window, campaign = self.window(), self._campaign
        if evening := self._evening(self._id):
            before = campaign.history.last_step
            if (
                accepted(RewardsDialog(window, campaign, evening.system))
                and campaign.history.last_step != before
            ):
                notify(window, tr("The rewards are given."), undo_offer(window, campaign))

    def _finish(self) -> None:
        window, page_id = self.window(), self._id
        with refusals_shown(self):
            save_typing(window)
            if evening := self._evening(page_id):
                following = self._evenings.after(evening, page_id)
                if page_id not in evening.done:
                    self._evenings.set_done(evening.id, page_id, tonight())
                    back = undo_offer(window, self._campaign, lambda _plan: self.entry_wanted.emit(page_id))
                    notify(window, tr("Done: {name}", name=self._campaign.pages.get(page_id).name), back)
                self.entry_wanted.emit(following.id)

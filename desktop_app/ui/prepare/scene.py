"""What a page offers as a scene of an evening: its rewards, and the way to what comes next."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign, EveningEntry, Report
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.text import Label, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, Rewards
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.journal.onward import onward_name
from desktop_app.ui.party.award import AwardDialog
from desktop_app.ui.party.holdings import GoodsEditor
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.menus import add_action, popup_menu
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import below, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class _Finds(GoodsEditor):
    """Things and coins that are not in the campaign yet."""

    def __init__(self, campaign: Campaign, system: str, goods: Goods) -> None:
        super().__init__(campaign)
        self._goods = goods
        self.list.setAccessibleName(tr("For the stash"))
        self.show_goods(system)

    def goods(self) -> Goods:
        return self._goods

    def store(self, goods: Character | Goods, action: Label) -> None:
        self._goods = Goods(inventory=goods.inventory, purse=goods.purse)
        self.show_goods(self._system)


class RewardsDialog(AwardDialog):
    """The reason starts empty: the players read it, and a page's title may give the game away."""

    def __init__(self, parent: QWidget, campaign: Campaign, evening: EveningEntry, page_id: str) -> None:
        heroes = campaign.party.living(evening.system)
        super().__init__(parent, campaign, heroes, tr("Give rewards"))
        self._evening, self._page_id, self.is_for_later = evening, page_id, False
        stop = campaign.evenings.stop(evening.id, page_id)
        prepared = (
            stop.rewards if stop.rewards and not stop.rewarded else Rewards(points=0 if stop.rewarded else 1)
        )
        self.points.show_field(replace(self.points.field, value=prepared.points))
        self.points.selectAll()
        self.reason.setText(prepared.text)
        self.finds = _Finds(campaign, evening.system, Goods(inventory=prepared.items, purse=prepared.purse))
        self.body.addWidget(Heading(tr("For the stash")))
        self.body.addWidget(self.finds)
        self.later = self.buttons.addButton(tr("Keep for later"), QDialogButtonBox.ButtonRole.ActionRole)
        self.later.setAutoDefault(False)
        self.later.setToolTip(tr("The points and the things wait here until you give them."))
        self.later.clicked.connect(lambda: self.accept(for_later=True))

    def accept(self, *, for_later: bool = False) -> None:
        self.is_for_later = for_later
        self.finds.adder.submit()
        if not self.finds.adder.box.text().strip():  # or else it was refused
            super().accept()

    def save(self) -> None:
        """As a step of the roster: the page itself does not change, and Undo is pressed there."""
        evenings, goods, points = self._campaign.evenings, self.finds.goods(), self.points.value()
        if self.is_for_later:
            finds = {"purse": goods.purse, "items": goods.inventory}
            rewards = parse(Rewards, {"points": points, "text": self.reason.text(), **finds})
            with self._campaign.transaction(roster=True):
                evenings.set_rewards(self._evening.id, self._page_id, rewards)
        elif points or not goods.is_empty:
            with self._campaign.transaction(self.windowTitle(), roster=True):
                if points:
                    self.award(self._page_id)
                self._campaign.party.find(self._evening.system, goods, self._page_id)
                evenings.note_rewarded(self._evening.id, self._page_id)


class SceneButtons(QWidget):
    entry_wanted = Signal(str)

    def __init__(self, campaign: Campaign, links: Links) -> None:
        super().__init__()
        self._campaign, self._evenings, self._links = campaign, campaign.evenings, links
        self._id = ""
        self.add = button(tr("Add to an evening"), self._choose_evening, icon="list-plus", kind="quiet")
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
            stop = self._evenings.stop(evening.id, page_id)
            waiting = stop.rewards.parts() if stop.rewards and not stop.rewarded else []
            unprepared = tr("Rewards given") if stop.rewarded else tr("Rewards…")
            self.rewards.setText(tr("Give rewards") if waiting else unprepared)
            self.rewards.setToolTip(tooltip(*waiting))

    def _evening(self, page_id: str) -> EveningEntry | None:
        """The one that has this page, unless it is past."""
        evening = self._evenings.holding(page_id)
        return None if evening is None or evening in self._evenings.agenda(evening.system).past else evening

    def _follow(self, report: Report) -> None:
        if self.isVisible() and (report.listing or report.of(self._evenings.kind.word)):
            self.show_page(self._id)

    def _choose_evening(self) -> None:
        agenda = self._evenings.agenda(self._links.system())
        if not agenda.later:
            self._add()
            return
        menu = popup_menu(self)
        for evening in filter(None, (agenda.tonight, *agenda.later)):
            add_action(menu, unmnemonic(evening.name), partial(self._add, evening.id))
        menu.popup(below(self.add))

    def _add(self, evening_id: str = "") -> None:
        """By default to tonight's. As a step of the roster, it is the one that Undo takes back next."""
        with refusals_shown(self), self._campaign.transaction(roster=True):
            self._evenings.add(evening_id or self._campaign.journal.tonight(self._links.system()), self._id)
        self.entry_wanted.emit(self._id)  # The button that had the keyboard is gone.

    def _give_rewards(self) -> None:
        window, campaign = self.window(), self._campaign
        if evening := self._evening(self._id):
            before = campaign.history.last_step
            dialog = RewardsDialog(window, campaign, evening, self._id)
            if accepted(dialog) and campaign.history.last_step != before:
                news = tr("The rewards are ready.") if dialog.is_for_later else tr("The rewards are given.")
                notify(window, news, undo_offer(window, campaign))

    def _finish(self) -> None:
        window, page_id = self.window(), self._id
        with refusals_shown(self):
            save_typing(window)
            if evening := self._evening(page_id):
                following = self._evenings.after(evening, page_id)
                if page_id not in evening.done:
                    with self._campaign.transaction(roster=True):  # Undo is pressed on the next page.
                        self._evenings.set_done(evening.id, page_id, tonight())
                    back = undo_offer(window, self._campaign, lambda _plan: self.entry_wanted.emit(page_id))
                    notify(window, tr("Done: {name}", name=self._campaign.pages.get(page_id).name), back)
                self.entry_wanted.emit(following.id)

"""What a sheet or the stash holds, with all that can be done to it by mouse and by keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import placed
from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import Label, fold, phrase, tr
from desktop_app.core.belongings.goods import even_share, given, taken
from desktop_app.core.belongings.item_lines import ItemLine
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.systems import load_game
from desktop_app.ui.party.adding import AddBox
from desktop_app.ui.party.goods_list import MIME_TYPE, GoodsLine, GoodsList, lines_of
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, row


class Holdings(QWidget):
    """Its owner calls `show_holder` again after each change."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._party, self.holder = campaign, campaign.party, ""
        self.list, self.adder = GoodsList(), AddBox(lambda: self._party.coin_names(self._system), self._add)
        self.use = self._action(tr("Use…"), self._use, "U")
        self.give = self._action(tr("Give…"), self._give, "G")
        self.share = self._action(tr("Share out evenly"), self._share, "S")
        self.edit = self._action(tr("Edit…"), self._edit, "Return", "Enter", "F2")
        self.more = self._action(tr("One more"), partial(self._count, 1), "+", "=")
        self.fewer = self._action(tr("One fewer"), partial(self._count, -1), "-")
        self.remove = self._action(tr("Remove"), self._remove, "Del", "Backspace")
        self.new_thing = QAction(tr("New item…"), self)
        self.new_thing.triggered.connect(lambda: self._open_entry(None))
        self.menu_button = icon_button("ellipsis", tr("Use, give or edit the chosen line"), self._pop_up)
        self.menu_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.customContextMenuRequested.connect(self._pop_up)
        self.list.doubleClicked.connect(self.edit.trigger)
        self.list.currentRowChanged.connect(self._enable)
        self.setLayout(column(self.list, row(self.adder, self.menu_button, spacing=2), spacing=4))

    def show_holder(self, holder_id: str) -> None:
        if holder_id != self.holder:
            self.holder = holder_id
            self.adder.box.clear()
        holders, had_focus = self._party.holders, self.list.hasFocus()
        self._system = holders.system(holder_id)
        self.list.setAccessibleName(tr("Carried by {name}", name=holders.name(holder_id)))
        self.list.show_lines(
            lines_of(holders.get(holder_id)), load_game(self._system).combat.effects.vocabulary
        )
        if had_focus and not self.list.lines:
            self.adder.box.setFocus()
        self.list.setVisible(bool(self.list.lines))
        self._enable()

    def hand_to(self, taker: str, line: GoodsLine) -> None:
        """At once if there is only one, and else after asking how many."""
        from desktop_app.ui.party.handing import GiveDialog

        with refusals_shown(self):
            if line.amount == 1:
                self._party.move(self.holder, taker, line.goods(1))
            else:
                GiveDialog(self, self._campaign, self.holder, line, taker).open()

    def _action(self, text: str, run: Callable[[GoodsLine], object], *keys: str) -> QAction:
        def on_line() -> None:
            if line := self.list.line:
                with refusals_shown(self):
                    run(line)

        action = QAction(text, self.list)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(on_line)
        self.list.addAction(action)
        return action

    def _enable(self) -> None:
        line = self.list.line
        for action in self.list.actions():
            action.setEnabled(line is not None)
        if line:
            self.share.setEnabled(line.amount > 1)
            for action in (self.give, self.fewer):
                action.setEnabled(line.amount > 0)

    def _pop_up(self, point: QPoint | None = None) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if line := self.list.line:
            menu.addAction(line.name[:40].replace("&", "&&")).setEnabled(False)
            menu.addActions([action for action in self.list.actions() if action.isEnabled()])
            menu.addSeparator()
        menu.addAction(self.new_thing)
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomLeft())
        menu.popup(corner if point is None else self.list.viewport().mapToGlobal(point))

    def _add(self, typed: ItemLine, coins: bool) -> None:
        """A name that the party already has a thing of stands for that thing, with its use."""
        goods, holders = typed.goods(coins=coins), self._party.holders
        if not (coins or typed.about):
            own = (line.entry for line in self.list.lines if line.entry)
            known = (*own, *self._party.things(self._system))
            if like := next((one for one in known if fold(one.name) == fold(typed.name)), None):
                goods = GoodsLine(like.name, like.count, like).goods(abs(typed.amount))
        change, action = (
            (taken, phrase("Give up {what}")) if typed.amount < 0 else (given, phrase("Receive {what}"))
        )
        with placed(holders.name(self.holder)):
            holder = change(holders.get(self.holder), goods)
        holders.save(self.holder, holder, action.fill(what=goods.parts()))

    def _use(self, line: GoodsLine) -> None:
        from desktop_app.ui.party.handing import UseDialog

        if not (line.entry and line.entry.use):
            offer = [(tr("Edit…"), partial(self._edit, line))] if line.entry else []
            notify(self, phrase("{item} can’t be used.", item=line.name), *offer)
        elif not line.amount:
            notify(self, phrase("{item}: none left.", item=line.name))
        else:
            UseDialog(self, self._campaign, self.holder, line.entry).open()

    def _give(self, line: GoodsLine) -> None:
        from desktop_app.ui.party.handing import GiveDialog

        GiveDialog(self, self._campaign, self.holder, line).open()

    def _share(self, line: GoodsLine) -> None:
        heroes = [entry.id for entry in self._party.heroes(self._system) if not entry.dead]
        each = even_share(line.goods(line.amount), len(heroes))
        self._party.share(self.holder, heroes, each)
        told = phrase("Too few to share out.") if each.is_empty else phrase("{what} each.", what=each.parts())
        notify(self, told)

    def _edit(self, line: GoodsLine) -> None:
        from desktop_app.ui.party.entry_dialogs import CoinsDialog

        if line.entry:
            self._open_entry(line)
        else:
            CoinsDialog(self, self._campaign, self.holder, line.name).open()

    def _open_entry(self, line: GoodsLine | None) -> None:
        from desktop_app.ui.party.entry_dialogs import BelongingDialog

        holder, before = self.holder, line.entry if line else None

        def save(entry: Belonging) -> None:
            held = self._party.holders.get(holder).inventory
            place = held.index(before) if before in held else len(held)
            self._party.edit(holder, f"inventory.{place}", entry, phrase("Change {field}", field=entry.name))

        BelongingDialog(self, self._campaign, self._system, before, save).open()

    def _count(self, step: int, line: GoodsLine) -> None:
        action = phrase("Change {field}", field=line.name)
        self._set(line, line.amount + step, action)

    def _remove(self, line: GoodsLine) -> None:
        self._set(line, REMOVE, phrase("Remove {name}", name=line.name))

    def _set(self, line: GoodsLine, amount: object, action: Label) -> None:
        if line.entry:
            path = f"inventory.{line.place}" + ("" if amount is REMOVE else ".count")
            self._party.edit(self.holder, path, amount, action)
        else:  # A coin's name may have a dot in it, and so can't be part of a path.
            purse = {**self._party.holders.get(self.holder).purse, line.name: amount}
            kept = {name: value for name, value in purse.items() if value is not REMOVE}
            self._party.edit(self.holder, "purse", kept, action)


class HolderPane(Pane):
    """A pane with holdings in it. What is dropped anywhere on it goes to their holder."""

    def __init__(self, campaign: Campaign, title: str = "") -> None:
        super().__init__(title)
        self.holdings = Holdings(campaign)
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._source(event):
            event.acceptProposedAction()
            self.set_kind("notice")

    def dragLeaveEvent(self, _event: object) -> None:
        self.set_kind("true")

    def dropEvent(self, event: QDropEvent) -> None:
        self.set_kind("true")
        if (source := self._source(event)) and (line := source.list.line):
            event.acceptProposedAction()
            # Later: the list that it came from is still in the middle of its drag.
            QTimer.singleShot(0, source, partial(source.hand_to, self.holdings.holder, line))

    def _source(self, event: QDropEvent) -> Holdings | None:
        view = event.source() if event.mimeData().hasFormat(MIME_TYPE) else None
        source = view.parent() if view else None
        return source if isinstance(source, Holdings) and source is not self.holdings else None

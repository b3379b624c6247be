"""Lists of things and coins that the GM edits, by mouse and by keyboard."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.stash import is_stash
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import REMOVE, changed
from desktop_app.core.base.text import Label, fold, phrase, tr
from desktop_app.core.belongings.goods import Goods, even_share, given, pooled, taken
from desktop_app.core.belongings.item_lines import ItemLine, Reader
from desktop_app.core.catalogue.items import Item, Priced
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.gear import with_gear, without_gear
from desktop_app.core.sheets.inventory import Belonging, packed, unpacked
from desktop_app.systems import load_game
from desktop_app.ui.party.adding import AddBox
from desktop_app.ui.party.goods_list import MIME_TYPE, GoodsLine, GoodsList, lines_of
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, below, column, row


class GoodsEditor(QWidget):
    """A list with a box to add to it. A subclass says where its goods are kept, and calls `show_goods`."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._party, self._system = campaign, campaign.party, ""
        self.list, self.adder = GoodsList(), AddBox(self._reader, self._add)
        self.edit = self._action(tr("Edit…"), self._edit, "Return", "Enter", "F2")
        self.more = self._action(tr("One more"), partial(self._count, 1), "+", "=")
        self.fewer = self._action(tr("One fewer"), partial(self._count, -1), "-")
        self.remove = self._action(tr("Remove"), self._remove, "Del", "Backspace")
        self.new_thing = QAction(tr("New item…"), self)
        self.new_thing.triggered.connect(lambda: self._open_entry(None))
        self.menu_button = icon_button(
            "ellipsis", tr("Equip, use, give or edit the chosen line"), self._pop_up
        )
        self.menu_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.customContextMenuRequested.connect(self._pop_up)
        self.list.doubleClicked.connect(self.edit.trigger)
        self.setLayout(column(self.list, row(self.adder, self.menu_button, spacing=2), spacing=4))

    def goods(self) -> Character | Goods:
        raise NotImplementedError

    def store(self, goods: Character | Goods, action: Label) -> None:
        raise NotImplementedError

    def show_goods(self, system: str) -> None:
        self._system, lines = system, lines_of(self.goods())
        if self.list.hasFocus() and not lines:
            self.adder.box.setFocus()
        self.list.show_lines(lines, load_game(system))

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

    def _applies(self, action: QAction, line: GoodsLine) -> bool:
        """Whether the menu offers this action. Its key works anyway, and says why nothing happens."""
        return action is not self.fewer or line.amount > 0

    def _pop_up(self, point: QPoint | None = None) -> None:
        menu = popup_menu(self)
        if line := self.list.line:
            menu.addAction(line.name[:40].replace("&", "&&")).setEnabled(False)
            menu.addActions([action for action in self.list.actions() if self._applies(action, line)])
            menu.addSeparator()
        menu.addAction(self.new_thing)
        corner = below(self.menu_button)
        menu.popup(corner if point is None else self.list.viewport().mapToGlobal(point))

    def _reader(self) -> Reader:
        return self._party.reader(self._system, self.goods())

    def _add(self, typed: list[ItemLine]) -> None:
        gained = pooled(line.goods() for line in typed if line.amount > 0)
        lost = pooled(line.goods() for line in typed if line.amount < 0)
        holder = self.goods()
        with placed(holder.name) if isinstance(holder, Character) else nullcontext():
            holder = given(taken(holder, lost), gained)
        action = phrase("Receive {what}") if lost.is_empty else phrase("Give up {what}")
        self.store(holder, action.fill(what=(gained if lost.is_empty else lost).parts()))
        self.list.choose(
            lambda line: not line.path and any(fold(line.name) == fold(one.name) for one in typed)
        )

    def _edit(self, line: GoodsLine) -> None:
        from desktop_app.ui.party.entry_dialogs import CoinsDialog

        def save(coins: Goods) -> None:
            """Renamed to another coin of the purse, they are counted with it."""
            holder = self._with_amount(line, 0 if line.name in coins.purse else None)
            self.store(given(holder, coins), phrase("Change {field}", field=line.name))

        if line.is_gear:
            self._open_gear(line)
        elif line.entry:
            self._open_entry(line)
        else:
            CoinsDialog(self, line.name, line.amount, save).open()

    def _open_gear(self, line: GoodsLine) -> None:
        from desktop_app.ui.effects.item_dialog import ItemDialog

        game, holder, before = load_game(self._system), self.goods(), line.entry
        assert before
        bearer = (
            holder
            if isinstance(holder, Character)
            else game.sheets.blank("?", self._campaign.rules.get(game.id))
        )

        def save(item: Item) -> None:
            assert isinstance(item, Priced)
            if line not in lines_of(holder := self.goods()):
                raise Refusal(phrase("no longer has {what}", what=line.name))
            entry = changed(packed(item), "use", before.use).times(before.count)
            path, value = (line.path, item) if line.path else (f"inventory.{line.place}", entry)
            self.store(changed(holder, path, value), phrase("Edit {name}", name=item.label))

        def wielding(item: Item) -> Character:
            assert isinstance(item, Priced)
            return with_gear(bearer, packed(item))

        _, item = unpacked(before, bearer.gear_models())
        ItemDialog(self, self._campaign, item, save, wielding).open()

    def _open_entry(self, line: GoodsLine | None) -> None:
        from desktop_app.ui.party.entry_dialogs import BelongingDialog

        before = line.entry if line else None

        def save(entry: Belonging) -> None:
            held = self.goods().inventory
            place = held.index(before) if before in held else len(held)
            holder = changed(self.goods(), f"inventory.{place}", entry)
            self.store(holder, phrase("Change {field}", field=entry.name))
            self.list.choose(lambda one: one.entry == entry)

        BelongingDialog(self, self._campaign, self._system, before, save).open()

    def _count(self, step: int, line: GoodsLine) -> None:
        if line.path:
            raise Refusal(phrase("{item} is in use. Put it away first, with E.", item=line.name))
        holder = self._with_amount(line, max(0, line.amount + step))
        self.store(holder, phrase("Change {field}", field=line.name))

    def _remove(self, line: GoodsLine) -> None:
        self.store(self._with_amount(line, None), phrase("Remove {name}", name=line.name))

    def _with_amount(self, line: GoodsLine, amount: int | None) -> Character | Goods:
        """The goods with another amount on this line, or without the line."""
        holder = self.goods()
        if line.path and isinstance(holder, Character):
            return without_gear(holder, line.path)
        if line.entry:
            path = f"inventory.{line.place}"
            return (
                changed(holder, path, REMOVE) if amount is None else changed(holder, f"{path}.count", amount)
            )
        purse = {**holder.purse, line.name: amount}  # A coin's name may have a dot, so it is no path.
        return changed(holder, "purse", {name: value for name, value in purse.items() if value is not None})


class Holdings(GoodsEditor):
    """What a sheet or the stash holds. Its owner calls `show_holder` again after each change."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.holder = ""
        self.use = self._action(tr("Use…"), self._use, "U")
        self.give = self._action(tr("Give…"), self._give, "G")
        self.share = self._action(tr("Share out evenly"), self._share, "S")
        self.equip = self._action(tr("Equip"), self._equip, "E")
        self.list.insertActions(self.edit, [self.equip, self.use, self.give, self.share])

    def goods(self) -> Character | Goods:
        return self._party.holder(self.holder)

    def store(self, goods: Character | Goods, action: Label) -> None:
        self._party.save_all(action, {self.holder: goods})

    def show_holder(self, holder_id: str) -> None:
        if holder_id != self.holder:
            self.holder = holder_id
            self.adder.box.clear()
        self.list.setAccessibleName(tr("Carried by {name}", name=self._party.holder_name(holder_id)))
        self.show_goods(self._party.system_of(holder_id))

    def hand_to(self, taker: str, line: GoodsLine) -> None:
        """At once if there is only one, and else after asking how many."""
        with refusals_shown(self):
            if line.path:
                self._party.hand_over(self.holder, line.path, taker)
            elif line.amount == 1:
                self._party.move(self.holder, taker, line.goods(1))
            else:
                self._give(line, taker)

    def _applies(self, action: QAction, line: GoodsLine) -> bool:
        if action is self.equip:
            action.setText(tr("Put away") if line.path else tr("Equip"))
            return line.is_gear and line.amount > 0
        if line.path:
            return action in (self.give, self.edit, self.remove)
        if action is self.use:
            return bool(line.amount and line.entry and line.entry.use)
        return line.amount >= {self.give: 1, self.fewer: 1, self.share: 2}.get(action, 0)

    def _equip(self, line: GoodsLine) -> None:
        """Or put it away, if it is in use. The line stays chosen, wherever it goes."""
        if not (line.is_gear and (entry := line.entry)):
            raise Refusal(phrase("{item} is no weapon, shield or armour.", item=line.name))
        _check_some_left(line)
        if is_stash(self.holder):
            self._give(line, equip=True)
            return
        if line.path:
            self._party.put_away(self.holder, line.path)
        else:
            self._party.equip(self.holder, entry)
        self.list.choose(
            lambda one: bool(one.entry and one.entry.is_like(entry)) and bool(one.path) != bool(line.path)
        )

    def _use(self, line: GoodsLine) -> None:
        from desktop_app.ui.party.entry_dialogs import UseDialog

        if not (line.entry and line.entry.use):
            told = phrase("{item} has no use. Press Enter on it to give it one.")
            notify(self, (told if line.entry else phrase("{item} can’t be used.")).fill(item=line.name))
        else:
            _check_some_left(line)
            UseDialog(self, self._campaign, self.holder, line.entry).open()

    def _give(self, line: GoodsLine, taker: str = "", *, equip: bool = False) -> None:
        from desktop_app.ui.party.entry_dialogs import GiveDialog

        _check_some_left(line)
        GiveDialog(self, self._campaign, self.holder, line, taker, equip=equip or bool(line.path)).open()

    def _share(self, line: GoodsLine) -> None:
        heroes = [entry.id for entry in self._party.living(self._system)]
        each = Goods() if line.path else even_share(line.goods(line.amount), len(heroes))
        self._party.share(self.holder, heroes, each)
        told = phrase("Too few to share out.") if each.is_empty else phrase("{what} each.", what=each.parts())
        notify(self, told)


def _check_some_left(line: GoodsLine) -> None:
    if not line.amount:
        raise Refusal(phrase("{item}: none left.", item=line.name))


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

"""The roster under its search field and its choice of game and tag."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit

from desktop_app.campaign import Campaign, Entry
from desktop_app.campaign.seats import Seats
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, tr
from desktop_app.core.forms.fields import Text
from desktop_app.systems import SHORT_TITLES, SYSTEMS, game_title
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.forms.typed import TextEditor
from desktop_app.ui.roster.model import Filter, Group, Place, RosterModel
from desktop_app.ui.roster.view import RosterView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.focus import ENTER_KEYS, leave_undo_to_window
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, discard, holding, row

_CHOOSER_FRAME = 36  # what its margins and its arrow take


class NameBox(TextEditor):
    """A box over the chosen line. An item editor would not do: each save sorts the list, and closes it."""

    def __init__(self, view: RosterView, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(Text("name", tr("Name"), name))
        self._view, self._first_name, self._rename, self._chosen = view, name, rename, view.chosen
        self.setParent(view.viewport())
        self.edited.connect(self._save_name)
        view.model().modelReset.connect(self._follow_line)
        self._follow_line()
        self.show()
        self.setFocus()
        self.selectAll()

    def forget_typing(self) -> None:
        super().forget_typing()
        if not self.hasFocus():
            discard(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.forget_typing()
            self.report(self._first_name)  # A pause may have saved another.
            self._view.setFocus()
        elif event.key() in ENTER_KEYS:
            self.commit()
            if not self.is_refused:
                self._view.setFocus()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the list would take Enter and the arrows

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.commit()
            if not self.is_refused:
                discard(self)

    def _save_name(self, _key: str, name: str) -> None:
        try:
            self._rename(name)
        except Refusal as refusal:
            refuse_edit(self, with_labels(refusal, {"name": self.field.label}))

    def _follow_line(self) -> None:
        if self._view.chosen == self._chosen and self._view.currentIndex().isValid():
            self.setGeometry(self._view.visualRect(self._view.currentIndex()))


class RosterPanel(Pane):
    def __init__(self, campaign: Campaign, places: Mapping[str, Place[Any]]) -> None:
        super().__init__()
        self._campaign = campaign
        self.players_only = False
        self.search = QLineEdit(placeholderText=tr("Search everything"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search everything"))
        leave_undo_to_window(self.search)
        self.game, self.tag = _chooser(tr("Game")), _chooser(tr("Tag"))
        self.model = RosterModel(campaign, places, self)
        self.view = RosterView(self.model)
        nothing = RichLabel(tr("Nothing matches."), ink="dim")
        self._no_match = holding(column(nothing, button(tr("Show everything"), self.clear_filter), margin=4))
        self.body.addWidget(self.search)
        self._choosers = row(self.game, self.tag, spacing=4)
        self.body.addLayout(self._choosers)
        self.body.addWidget(self.view, 1)
        # Inside the list, so that showing it does not lay out and repaint the whole window.
        self.view.viewport().setLayout(column(self._no_match, None))

        self.search.textChanged.connect(self._filter)
        self.tag.activated.connect(self._narrow)
        self.game.activated.connect(self._narrow)
        self.model.found_more.connect(self._say_if_empty)
        self.model.reloaded.connect(self._reloaded)
        self._refresh()

    @property
    def chosen(self) -> list[Entry]:
        """An entry that is no stored document counts only when it is chosen alone."""
        chosen = [self.model.entries[key] for key in self.view.chosen if key in self.model.entries]
        return (
            chosen if len(chosen) == 1 else [one for one in chosen if not self.model.places[one.kind].derived]
        )

    @property
    def likely_system(self) -> str:
        """The game that the user is most likely thinking of."""
        if self.players_only:
            return Seats(self._campaign).system
        likely = (*(entry.system for entry in self.chosen), self.model.filter.system, *self.model.systems())
        return next((system for system in likely if system in SYSTEMS), "") or self._campaign.games[0]

    def with_game(self, then: Callable[[str], object]) -> None:
        """Go on with the game on show. If several are, a menu asks which, with the likely one ready."""
        if self.model.filter.system or len(self.model.systems()) < 2:
            then(self.likely_system)
            return

        def go_on(system: str) -> None:
            with refusals_shown(self):
                then(system)

        menu = popup_menu(self)
        actions = {
            system: menu.addAction(str(SHORT_TITLES[system]), partial(go_on, system))
            for system in self._campaign.games
        }
        window, pointer = self.window(), QCursor.pos()
        menu.popup(pointer if window.frameGeometry().contains(pointer) else window.frameGeometry().center())
        menu.setActiveAction(actions.get(self.likely_system, menu.actions()[0]))

    def choose(self, ids: Sequence[str]) -> None:
        """Select these, and lift whatever hides one of them."""
        self.model.unfold(ids)
        if not self._shows(ids):
            self.search.clear()
            systems = {self.model.entries[key].system for key in ids}
            stays_narrow = self.model.filter.system and len(systems) == 1
            self.show_game(systems.pop() if stays_narrow else "")
            self.model.unfold(ids)
        self.view.choose(ids)

    def show_game(self, system: str) -> None:
        """Only this game, or all of them for an empty string."""
        self.game.setCurrentIndex(max(0, self.game.findData(system)))
        self.tag.setCurrentIndex(0)
        self._refresh()

    def show_players_only(self, only: bool) -> None:
        """Players start with nothing chosen."""
        self.players_only = only
        if only:
            self.search.clear()
            self._refresh()
            self.view.choose([])
        else:
            self._narrow()

    def clear_filter(self) -> None:
        self.search.clear()
        self.show_game("")

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def start_renaming(self) -> None:
        self.choose(self.view.chosen[:1])
        for entry in self.chosen:
            NameBox(self.view, entry.name, partial(self._campaign.collections[entry.kind].rename, entry.id))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(150), px(200))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.search.hasFocus():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        elif event.key() in (Qt.Key.Key_Down, *ENTER_KEYS) and self.model.rows:
            self.view.choose_near(self.model.best_row())
            self.view.setFocus()

    def _shows(self, ids: Sequence[str]) -> bool:
        return {row.id for row in self.model.rows if not isinstance(row, Group)}.issuperset(ids)

    def _narrow(self) -> None:
        self._refresh()
        if not self.view.chosen or not self._shows(self.view.chosen):
            self.view.choose_near()

    def _reloaded(self) -> None:
        if self.view.choice_was_in_view:  # It may have moved under a folded heading.
            self.model.unfold(self.view.chosen)
        self._refresh()
        kept = [
            entry.id
            for entry in self.chosen
            if not self.players_only or entry.group in self.model.places[entry.kind].public
        ]
        if kept != self.view.chosen:
            self.view.choose(kept)

    def _refresh(self) -> None:
        systems = self.model.systems()
        _offer(self.game, tr("Games"), {one: game_title(one) for one in systems if len(systems) > 1})
        system = self.game.currentData()
        entries = self.model.public() if self.players_only else self.model.entries.values()
        tags = {tag for entry in entries if system in ("", entry.system) for tag in entry.tags}
        _offer(self.tag, tr("Tags", "a filter"), {tag: tag for tag in sorted(tags, key=natural_key)})
        self.view.delegate.names_games = len(systems) > 1 and not system
        self._filter()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_choosers()

    def _fit_choosers(self) -> None:
        """Side by side, unless that would cut the name of the game or of the tag."""
        widest = max(box.fontMetrics().horizontalAdvance(box.currentText()) for box in (self.game, self.tag))
        room = self.contentsRect().marginsRemoved(self.body.contentsMargins()).width()
        is_cut = widest + px(_CHOOSER_FRAME) > room / 2
        ways = QBoxLayout.Direction
        self._choosers.setDirection(ways.TopToBottom if is_cut else ways.LeftToRight)

    def _filter(self) -> None:
        self._fit_choosers()
        wanted = Filter(
            self.search.text(), self.game.currentData(), self.tag.currentData(), self.players_only
        )
        had_search = self.model.filter.search
        self.model.set_filter(wanted)
        if had_search and not wanted.search:
            self.model.unfold(self.view.chosen)
        self._say_if_empty()

    def _say_if_empty(self) -> None:
        self._no_match.setVisible(not self.model.rows and any(self.model.filter[:3]))


def _chooser(name: str) -> DropDown:
    box = DropDown(name)
    box.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _offer(box: DropDown, everything: str, options: dict[str, str]) -> None:
    """Keep the choice if it is still on offer, and hide a box that offers nothing."""
    box.offer({"": everything, **options}, box.currentData())
    box.setVisible(bool(options))

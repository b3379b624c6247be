"""What creation mode opens on: who has a hero, and who is next."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.campaign.seats import Seats
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.creation.handing_in import is_being_made
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game
from desktop_app.ui.creation.cards import game_chooser
from desktop_app.ui.game_widgets.token import HeroHeading
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.theme import Ink, px
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.focus import chain_focus, leave_undo_to_window, let_enter_press_buttons
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, Pane, column, holding, row, scrolling

_WIDEST = 1100


class _HeroLine(Pane):
    def __init__(self, table: "TablePage", hero_id: str) -> None:
        super().__init__(kind="well")
        self.who, self.state = HeroHeading(), TextLabel()
        self.open = button("", partial(table.hero_wanted.emit, hero_id))
        self.discard = icon_button("trash-2", tr("Give up this hero"), partial(table.give_up, hero_id))
        line = row(self.who, self.state, self.discard, self.open, spacing=10)
        line.setStretch(0, 1)
        self.body.addLayout(line)

    def show_sheet(self, sheet: Character, state: Label, ink: Ink) -> None:
        self.who.show_sheet(sheet)
        self.state.setText(str(state))
        self.state.set_ink(ink)
        self.open.setText(tr("Go on", "making a hero") if is_being_made(sheet) else tr("Open", "verb"))
        self.open.setAccessibleDescription(f"{sheet.name} · {state}")
        self.discard.setVisible(is_being_made(sheet))


class _PlayerLine(QWidget):
    def __init__(self, table: "TablePage", name: str) -> None:
        super().__init__()
        self.start = button(name, partial(table.new_hero_wanted.emit, name), icon="user", kind="quiet")
        self.start.setMaximumWidth(px(240))
        self.remove = icon_button("x", tr("Remove {name}", name=name), partial(table.remove_player, name))
        self.setLayout(row(self.start, None, self.remove))


class TablePage(QWidget):
    hero_wanted = Signal(str)  # its id
    new_hero_wanted = Signal(str)  # for this player, or for whoever it may be

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._seats = campaign, Seats(campaign)
        self._gm_is_here = False
        self.games = game_chooser(campaign, self._seats.system)
        self.games.activated.connect(self._choose_game)
        title = column(TextLabel(tr("The table", "of players"), "name"), spacing=0)
        title.addWidget(RichLabel(tr("Each player makes a hero in turn, in about five minutes."), ink="dim"))
        top = row(title, self.games)
        top.setStretch(0, 1)
        panes = FoldingRow(self._make_turn(), self._make_party(), wants=lambda _pane: px(380))
        panes.box.setStretch(0, 2)
        panes.box.setStretch(1, 3)
        content = holding(column(top, self._make_offer(), panes, None, spacing=GAP + 4, margin=GAP))
        content.setMaximumWidth(px(_WIDEST))
        centred = row(None, content, None, spacing=0)
        centred.setStretch(1, 1000)
        self.setLayout(column(scrolling(holding(centred))))
        chain_focus(self, last=(self.games,))
        watch(campaign, self, self._on_report)

    def _make_offer(self) -> QWidget:
        self.offer, self._why = Pane(tr("For the GM, before you hand over"), "notice"), RichLabel()
        self.adopt = button(tr("Adopt the limits"), self._adopt_limits)
        line = row(self._why, self.adopt, spacing=GAP)
        line.setStretch(0, 1)
        self.offer.body.addLayout(line)
        return self.offer

    def _make_turn(self) -> QWidget:
        pane, self.next = Pane(tr("Who is next")), TextLabel("", "title")
        self.new_hero = button(tr("New hero"), self.start_next, icon="plus", kind="primary")
        self.new_hero.setMinimumHeight(px(42))
        let_enter_press_buttons(self)
        self.names = QLineEdit(placeholderText=tr("Add players, such as Léa, Hugo, Inès"))
        self.names.setAccessibleName(tr("Players"))
        leave_undo_to_window(self.names)
        self.names.editingFinished.connect(self.add_players)
        lines = column(spacing=0)
        self.players = KeyedWidgets[str, _PlayerLine](lines)
        pane.body.addLayout(column(self.next, self.new_hero, lines, self.names, None, spacing=GAP))
        return pane

    def _make_party(self) -> QWidget:
        pane, lines = Pane(tr("The party so far")), column()
        self.heroes = KeyedWidgets[str, _HeroLine](lines)
        self._nobody = RichLabel(tr("Nobody has a hero yet."), ink="dim")
        pane.body.addLayout(column(lines, self._nobody, None))
        return pane

    def show_table(self, *, gm_is_here: bool) -> None:
        """The GM is here from the start of creation mode until the first hero is opened."""
        self._gm_is_here = gm_is_here
        self._refresh()

    def start_next(self) -> None:
        self.add_players()
        self.new_hero_wanted.emit(next(iter(self._seats.waiting()), ""))

    def add_players(self) -> None:
        if text := self.names.text():
            with refusals_shown(self):
                self._seats.add_players(text)
                self.names.clear()

    def remove_player(self, name: str) -> None:
        with refusals_shown(self):
            self._seats.remove_player(name)

    def give_up(self, hero_id: str) -> None:
        with refusals_shown(self):
            name = self._campaign.characters.get(hero_id).name
            self._campaign.bin.put(hero_id)
            notify(self, phrase("Put in the bin: {what}", what=name), undo_offer(self, self._campaign))

    def _choose_game(self) -> None:
        with refusals_shown(self):
            self._seats.choose_game(self.games.currentData())

    def _adopt_limits(self) -> None:
        with refusals_shown(self):
            self._seats.adopt_limits()
            self.new_hero.setFocus(Qt.FocusReason.OtherFocusReason)

    def _on_report(self, _report: Report) -> None:
        if self.isVisible():
            with refusals_shown(self):
                self._refresh()

    def _refresh(self) -> None:
        game, waiting = load_game(self._seats.system), self._seats.waiting()
        rules, usual = self._campaign.rules.get(game.id), game.creation
        self.games.setCurrentIndex(self.games.findData(game.id))
        self.offer.setVisible(self._gm_is_here and not rules.limits)
        why = phrase(
            "This campaign has no limits for a new hero. The game’s own are {budget} points, {purse} {coin} "
            "for gear, and a range for each figure. The heroes who are already here stay as they are."
        )
        self._why.show_label(why.fill(budget=usual.budget, purse=usual.purse, coin=usual.coin))
        self.next.setText(
            tr("Your turn, {player}", player=waiting[0]) if waiting else tr("Whose turn is it?")
        )
        with self.players.refreshing():
            for name in waiting:
                self.players.keep(name, partial(_PlayerLine, self, name))
        heroes = {key: sheet for key, sheet in self._seats.heroes(game.id).items() if not sheet.dead}
        with self.heroes.refreshing():
            # Tonight's heroes come first.
            for key, sheet in sorted(heroes.items(), key=lambda hero: hero[1].review is None):
                left = points_left(game, sheet, rules)
                state = _state(sheet, left.score.value if left else 0)
                self.heroes.keep(key, partial(_HeroLine, self, key)).show_sheet(sheet, *state)
        self._nobody.setVisible(not heroes)


def _state(sheet: Character, points: int) -> tuple[Label, Ink]:
    if is_being_made(sheet):
        return phrase("Being made"), "accent"
    if sheet.review:
        return phrase("Ready for the GM"), "good"
    return (
        (phrase("%n point(s) to spend", "", points), "accent") if sheet.awards and points > 0 else ("", "dim")
    )

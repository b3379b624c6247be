"""The party at a glance: its heroes, its stash, last time, and the fights that still want the GM."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from desktop_app.campaign import Campaign, EncounterEntry, Report, RosterEntry
from desktop_app.campaign.encounters.endings import CARRY_BACK_FIRST
from desktop_app.campaign.stash import STASH, STASH_NAME
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.belongings.goods import BELONGINGS
from desktop_app.core.party.standing import points_left
from desktop_app.systems import load_game
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.rest import RestButton
from desktop_app.ui.game_widgets.token import TokenView, hero_token
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.party.conditions import Conditions
from desktop_app.ui.party.holdings import HolderPane
from desktop_app.ui.party.reminders import FightReminders, reminders_of, show_ending
from desktop_app.ui.roster.model import RosterModel
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import (
    GAP,
    Pane,
    column,
    fill_grid,
    flowing,
    holding,
    row,
    scrolling,
)
from desktop_app.ui.widgets.rich import Markup
from desktop_app.ui.widgets.topics import set_game

CARDS_AT_A_TIME = 12  # Each takes time to build, and a campaign may have thousands of players.
_CARD_WIDTH, _ASIDE_WIDTH = 196, 260
_LONGEST_TEXT = 200


class HeroCard(HolderPane):
    """One hero on the party's page."""

    sheet_wanted = Signal(str)

    def __init__(self, campaign: Campaign, character_id: str) -> None:
        super().__init__(campaign)
        self._campaign, self.id = campaign, character_id
        self._shown: object = None
        self.token = TokenView(40)
        self.name = TextLabel("", "strong")
        self.player = TextLabel("", "small", "dim")
        self.gauge, self.conditions, self.figures = WoundGauge(110), Conditions(campaign), RichLabel()
        self.figures.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.open = icon_button("scroll-text", tr("Open the sheet"), self._ask_for_sheet)
        head = row(self.token, column(None, self.name, self.player, None, spacing=0), self.open, spacing=8)
        head.setStretch(1, 1)
        self.body.addLayout(head)
        for widget in (self.gauge, self.conditions, self.figures):
            self.body.addWidget(widget)
        self.body.addSpacing(4)
        self.body.addWidget(Heading(str(BELONGINGS)))
        self.body.addWidget(self.holdings)
        self.other_things = RichLabel("", "small", "dim")
        self.body.addWidget(self.other_things)
        self.body.addStretch(1)

    def refresh(self) -> None:
        sheet = self._campaign.characters.get(self.id)
        game, rules = load_game(sheet.system), self._campaign.rules.get(sheet.system)
        if (sheet, rules) == self._shown:
            return
        self._shown = sheet, rules
        self.setAccessibleName(sheet.name)
        self.token.show_token(hero_token(sheet))
        self.name.setText(sheet.name)
        self.player.setText(sheet.player)
        self.player.setVisible(bool(sheet.player))
        vitality = game.combat.vitality(sheet, rules)
        self.gauge.show_wounds(vitality.full if sheet.dead else sheet.wounds, vitality)
        self.conditions.show_character(self.id)
        # The gauge has the health, and the full figure beside it would read as the present one.
        totals = (one for one in game.sheets.totals(sheet, rules) if str(one.label) != tr("Health"))
        figures = [*totals, *filter(None, [points_left(game, sheet, rules)])]
        self.figures.show_html(lambda markup: _table(markup, figures))
        self.holdings.show_holder(self.id)
        text = " ".join(sheet.items.split())
        self.other_things.show_label(text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…")
        self.other_things.setVisible(bool(text))

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._ask_for_sheet()

    def _ask_for_sheet(self) -> None:
        self.sheet_wanted.emit(self.id)


def _table(markup: Markup, figures: Sequence[Figure]) -> str:
    line = '<tr><td>{}</td><td align="right">{}</td></tr>'
    lines = (line.format(markup.html(figure.label), markup.html(figure)) for figure in figures)
    return f'<table width="100%" cellspacing="0" cellpadding="1">{"".join(lines)}</table>'


class PartyPage(QWidget):
    sheet_wanted = Signal(str)
    fight_wanted = Signal(str)

    def __init__(self, campaign: Campaign, roster: RosterModel, award: QAction, compare: QAction) -> None:
        super().__init__()
        self._campaign, self._roster, self.system = campaign, roster, ""
        self._heroes: list[RosterEntry] = []
        self._fights: dict[str, EncounterEntry] = {}
        self._arranged: object = None
        self._is_stale, self._most_cards = False, CARDS_AT_A_TIME
        self.cards = KeyedWidgets[str, HeroCard]()
        self.about, self.rest = RichLabel(ink="dim"), RestButton(tr("Rest everyone"), "plain")
        self.rest.chosen.connect(self._rest)
        buttons = flowing(
            self.rest, *(button(one.iconText(), one.trigger) for one in (award, compare)), spacing=8
        )
        head = Pane()
        title = TextLabel(tr("The party"), "name")
        title.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        titles = column(title, self.about, spacing=0)
        line = row(titles, column(None, holding(buttons), None))
        line.setStretch(0, 1)
        head.body.addLayout(line)
        self.reminders = FightReminders(campaign)
        self.reminders.fight_wanted.connect(self.fight_wanted)

        self.stash, self.last_time = HolderPane(campaign, str(STASH_NAME)), Pane(tr("Last time"))
        hint = tr("Drag a line onto a hero or here. On a line, E equips, G gives, U uses and Enter edits.")
        self.stash.body.addWidget(self.stash.holdings)
        self.stash.body.addWidget(RichLabel(hint, "small", "dim"))
        self.stash.body.addStretch(1)
        self.last_time.hide()
        self._aside = aside = holding(column(self.last_time, self.stash, spacing=GAP))
        theme().changed.connect(self._arrange)
        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.more = button(tr("Show more heroes"), self._show_more)
        cards = column(holding(self._grid), self.more, spacing=GAP)
        self._area = scrolling(holding(row(holding(cards), aside, spacing=GAP)))
        self._area.installEventFilter(self)
        layout = column(head, self.reminders, spacing=GAP)
        layout.addWidget(self._area, 1)
        self.setLayout(layout)
        watch(campaign, self, self._follow)

    def show_party(self, system: str) -> None:
        if system != self.system or self._is_stale:
            self.system = system
            self._read_all()

    def showEvent(self, _event: QShowEvent) -> None:
        if self._is_stale:
            with refusals_shown(self):
                self._read_all()

    def eventFilter(self, _area: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _follow(self, report: Report) -> None:
        """The page stays behind a fight's window, so a typed die must cost it next to nothing."""
        if self.isHidden():
            self._is_stale = True
            return
        with refusals_shown(self):
            if report.listing:
                self._read_all()
            elif report.rules or report.characters or report.of(STASH.word):
                self._show_holders()
            if report.encounters:
                fresh = (
                    self._campaign.encounters.entry(key) for key in report.encounters & self._fights.keys()
                )
                self._fights |= {entry.id: entry for entry in fresh if entry}
                self.reminders.show_reminders(reminders_of(list(self._fights.values())))

    def _read_all(self) -> None:
        campaign, self._is_stale = self._campaign, True
        set_game(self, self.system)
        self._fights = {entry.id: entry for entry in campaign.encounters.listing(self.system)}
        self.reminders.show_reminders(reminders_of(list(self._fights.values())))
        self._show_holders()

    def _show_holders(self) -> None:
        # The roster has them listed and sorted, which takes time among thousands of characters.
        players = (one for one in self._roster.group("player") if isinstance(one, RosterEntry))
        self._heroes = sorted((one for one in players if one.system == self.system), key=lambda one: one.dead)
        with self.cards.refreshing():
            for entry in self._heroes[: self._most_cards]:
                with suppress(Refusal):  # The roster flags a sheet that can't be read.
                    self._campaign.characters.get(entry.id)
                    self.cards.keep(entry.id, partial(self._new_card, entry.id)).refresh()
        count = phrase("%n hero(es)", "", len(self._heroes))
        if len(self.cards) < len(self._heroes):
            count = phrase("{shown} of {count} are shown", shown=len(self.cards), count=count)
        self.about.show_label(f"{load_game(self.system).title} · {count}")
        self.more.setVisible(len(self._heroes) > self._most_cards)
        self._arrange()
        self.stash.holdings.show_holder(self._campaign.party.stash_id(self.system))
        self._is_stale = False

    def _show_more(self) -> None:
        self._most_cards += CARDS_AT_A_TIME
        with refusals_shown(self):
            self._show_holders()

    def _new_card(self, character_id: str) -> HeroCard:
        card = HeroCard(self._campaign, character_id)
        card.sheet_wanted.connect(self.sheet_wanted)
        return card

    def _arrange(self) -> None:
        """Lay the cards out in as few rows as fit, of even length."""
        self._aside.setFixedWidth(px(_ASIDE_WIDTH))
        room = self._area.width() - px(_ASIDE_WIDTH) - GAP
        rows = -(-len(self.cards) // max(1, room // (px(_CARD_WIDTH) + GAP)))
        across = -(-len(self.cards) // rows) if rows else 1
        if (across, list(self.cards.values())) == self._arranged:
            return
        self._arranged = across, list(self.cards.values())
        fill_grid(self._grid, self.cards.values(), across)
        chain_focus(self)

    def _rest(self, days: int) -> None:
        """Rest everyone, unless a finished fight has wounds to carry back first."""
        if pending := [entry for entry in self._fights.values() if entry.pending]:
            told = CARRY_BACK_FIRST.fill(fight=pending[0].name)
            offer = tr("Carry it back…"), lambda: show_ending(self, self._campaign, pending[0].id)
            notify(self, told, offer, alert=True)
            return
        with refusals_shown(self):
            living = [entry.id for entry in self._heroes if not (entry.dead or entry.unreadable)]
            self._campaign.party.rest(self.system, living, days)
            notify(self, tr("The party has rested for %n day(s).", "", days))

"""One hero on the party's page."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from desktop_app.campaign import Campaign
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import tr
from desktop_app.core.party.standing import points_left
from desktop_app.systems import load_game
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.token import Token, TokenView
from desktop_app.ui.party.conditions import Conditions
from desktop_app.ui.party.holdings import HolderPane
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, row
from desktop_app.ui.widgets.rich import Markup


class HeroCard(HolderPane):
    sheet_wanted = Signal(str)

    def __init__(self, campaign: Campaign, character_id: str) -> None:
        super().__init__(campaign)
        self._campaign, self.id = campaign, character_id
        self._shown: object = None
        self.token, self.name, self.player = (
            TokenView(40),
            TextLabel("", "strong"),
            TextLabel("", "small", "dim"),
        )
        self.gauge, self.conditions, self.figures = WoundGauge(110), Conditions(campaign), RichLabel()
        self.figures.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.open = icon_button("scroll-text", tr("Open the sheet"), self._ask_for_sheet)
        head = row(self.token, column(None, self.name, self.player, None, spacing=0), self.open, spacing=8)
        head.setStretch(1, 1)
        self.body.addLayout(head)
        for widget in (self.gauge, self.conditions, self.figures):
            self.body.addWidget(widget)
        self.body.addSpacing(4)
        self.body.addWidget(Heading(tr("Carries")))
        self.body.addWidget(self.holdings)
        self.body.addStretch(1)

    def refresh(self) -> None:
        sheet = self._campaign.characters.get(self.id)
        game, rules = load_game(sheet.system), self._campaign.rules.get(sheet.system)
        if (sheet, rules) == self._shown:
            return
        self._shown = sheet, rules
        self.setAccessibleName(sheet.name)
        self.token.show_token(Token(sheet.name, sheet.portrait, "defence", sheet.dead))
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

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._ask_for_sheet()

    def _ask_for_sheet(self) -> None:
        self.sheet_wanted.emit(self.id)


def _table(markup: Markup, figures: Sequence[Figure]) -> str:
    line = '<tr><td>{}</td><td align="right">{}</td></tr>'
    lines = (line.format(markup.html(figure.label), markup.html(figure)) for figure in figures)
    return f'<table width="100%" cellspacing="0" cellpadding="1">{"".join(lines)}</table>'

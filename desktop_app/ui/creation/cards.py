"""A new hero: a game's archetypes as cards, beside one at random and one from nothing."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLineEdit, QSizePolicy, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import tr
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.builds import fitted, random_hero
from desktop_app.core.creation.newcomers import drawn_names, free_emblem
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.emblems import EMBLEMS, Emblem
from desktop_app.look.icons import paint_icon
from desktop_app.systems import game_title, load_game
from desktop_app.ui.theme import Ink, colour, font, metrics, px
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.focus import ENTER_KEYS, chain_focus, grid_step
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import paint_box, paint_text, wrapped_size
from desktop_app.ui.widgets.panes import GAP, column, discard, fill_grid, holding, row, scrolling

AT_RANDOM, FROM_NOTHING = "/random", "/nothing"  # beside the archetypes' keys
_NARROWEST_CARD, _PADDING, _DISC, _MARK = 225, 11, 38, 19


class _Paragraph(NamedTuple):
    text: str
    icon: str = ""
    ink: Ink = "text"  # of its icon


class Card(QAbstractButton):
    def __init__(self, icon: str, title: str, who: str, good_at: str = "", bad_at: str = "") -> None:
        super().__init__()
        self._icon, self.title = icon, title
        self._paragraphs = [_Paragraph(who)]
        told = who
        if good_at:
            self._paragraphs += (
                _Paragraph(good_at, icon="thumbs-up", ink="good"),
                _Paragraph(bad_at, icon="thumbs-down", ink="attack"),
            )
            told = " ".join((who, tr("Good at:"), f"{good_at}.", tr("Bad at:"), bad_at))
        self.setAccessibleName(title)
        self.setAccessibleDescription(told)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(px(_NARROWEST_CARD), self.heightForWidth(px(_NARROWEST_CARD)))

    def heightForWidth(self, width: int) -> int:
        return self._areas(width)[-1].bottom() + px(_PADDING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # The arrows are the grid's.

    def paintEvent(self, _event: QPaintEvent) -> None:
        edge, is_lit = px(_PADDING), self.hasFocus() or self.underMouse()
        disc = QRect(edge, edge, px(_DISC), px(_DISC))
        title = QRect(disc.right() + px(9), edge, self.width() - disc.right() - px(9) - edge, disc.height())
        with QPainter(self) as painter:
            border = colour("accent" if is_lit else "line")
            paint_box(painter, self.rect(), colour("pane"), border, 8, 2 if self.hasFocus() else 1)
            paint_box(painter, disc, colour("well"), colour("accent"), disc.width() / 2, 1.5)
            paint_icon(
                painter, disc.toRectF().adjusted(px(8), px(8), -px(8), -px(8)), self._icon, colour("accent")
            )
            paint_text(painter, title, self.title, "strong")
            for paragraph, area in zip(self._paragraphs, self._areas(self.width()), strict=True):
                if paragraph.icon:
                    mark = QRect(edge, area.top(), px(13), metrics("small").height())
                    paint_icon(painter, mark.toRectF(), paragraph.icon, colour(paragraph.ink))
                painter.setFont(font("small"))
                painter.setPen(colour("text" if paragraph.icon else "dim"))
                painter.drawText(area, Qt.TextFlag.TextWordWrap, paragraph.text)

    def _areas(self, width: int) -> list[QRect]:
        areas, top = [], px(_PADDING + _DISC + 7)
        for paragraph in self._paragraphs:
            left = px(_PADDING + (_MARK if paragraph.icon else 0))
            room = max(1, width - left - px(_PADDING))
            areas.append(QRect(left, top, room, wrapped_size(paragraph.text, room, "small").height()))
            top = areas[-1].bottom() + px(5)
        return areas


class HeroCards(QWidget):
    """As many across as fit."""

    chosen = Signal(str)  # an archetype's key, `AT_RANDOM` or `FROM_NOTHING`

    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[str, Card] = {}
        self._across = 0
        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        self.setLayout(column(self._grid, None))

    def show_game(self, game: Game) -> None:
        for card in self.cards.values():
            self._grid.removeWidget(card)
            discard(card)
        self.cards = {
            key: Card(one.emblem, one.sheet.name, one.who, one.good_at, one.bad_at)
            for key, one in archetypes(game).items()
        }
        self.cards[AT_RANDOM] = Card(
            "dices", tr("At random"), tr("The dice choose a hero that is ready to play.")
        )
        blank = tr("A blank sheet, with every point still to spend.")
        self.cards[FROM_NOTHING] = Card("file", tr("From nothing"), blank)
        for key, card in self.cards.items():
            card.clicked.connect(lambda _checked=False, key=key: self.chosen.emit(key))
        self._arrange()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._fitting() != self._across:
            self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, cards = grid_step(event, self._across), list(self.cards.values())
        at = next((place for place, card in enumerate(cards) if card.hasFocus()), None)
        if at is None or not step:
            event.ignore()
        elif 0 <= at + step < len(cards):
            for _ in range(abs(step)):  # as Tab does, which scrolls to the card
                self.focusNextPrevChild(step > 0)

    def _fitting(self) -> int:
        return max(1, (self.width() + GAP) // (px(_NARROWEST_CARD) + GAP))

    def _arrange(self) -> None:
        self._across = self._fitting()
        fill_grid(self._grid, self.cards.values(), self._across)
        chain_focus(self)


class NewHeroDialog(Dialog):
    """A click on a card makes the hero, whose id is then `hero_id`."""

    def __init__(self, parent: QWidget | None, campaign: Campaign, system: str, player: str = "") -> None:
        super().__init__(parent, tr("New hero"), 1060, 680)
        self._campaign, self._random, self.hero_id = campaign, Random(), ""
        self.games = game_chooser(campaign, system)
        self.player, self.name = QLineEdit(player), QLineEdit()
        for box, name in ((self.player, tr("Played by")), (self.name, tr("Name"))):
            box.setMaxLength(limits.NAME_LENGTH)
            box.setAccessibleName(name)
        self._pitch, self.cards = RichLabel(ink="dim"), HeroCards()
        question = tr("{player}, who will you play?", player=player) if player else tr("Who will you play?")
        self.body.addLayout(
            column(row(TextLabel(question, "name"), None, self.games), self._pitch, spacing=2)
        )
        names = row(TextLabel(tr("Played by"), "strong"), self.player, spacing=10)
        names.addWidget(TextLabel(tr("Hero’s name"), "strong"))
        names.addWidget(self.name)
        self.body.addLayout(names)
        self.body.addWidget(scrolling(holding(column(self.cards))), 1)
        self.buttons.addButton(tr("Cancel"), self.buttons.ButtonRole.RejectRole).setAutoDefault(False)
        if campaign.creation_mode:
            self.games.hide()  # The table has chosen.
        self.games.currentIndexChanged.connect(self._show_game)
        self.cards.chosen.connect(self._make)
        self._show_game()
        chain_focus(self)
        (self.player if campaign.creation_mode and not player else self._first_card()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._first_card().setFocus()
        else:
            super().keyPressEvent(event)

    def _first_card(self) -> QWidget:
        return next(iter(self.cards.cards.values()))

    def _show_game(self) -> None:
        self._game = game = load_game(self.games.currentData())
        advice = tr("Pick the card that tempts you most: everything can be changed afterwards.")
        self._pitch.show_label(f"{game.pitch} {advice}")
        self.cards.show_game(game)
        taken = {entry.name for entry in self._campaign.party.heroes(game.id)}
        self.name.setPlaceholderText(unused_name(drawn_names(game, taken, self._random)[0], taken))

    def _make(self, key: str) -> None:
        try:
            self.hero_id = self._campaign.characters.add(self._sheet(key))
        except Refusal as refusal:
            self.show_fault(refusal)
        else:
            self.accept()

    def _sheet(self, key: str) -> Character:
        game, rules = self._game, self._campaign.rules.get(self._game.id)
        name = self.name.text().strip() or self.name.placeholderText()
        icon = self._random.choice(list(EMBLEMS))
        if key == AT_RANDOM:
            sheet = random_hero(game, name, rules, self._random)
        elif key == FROM_NOTHING:
            sheet = game.sheets.blank(name, rules)
        else:
            archetype = archetypes(game)[key]
            sheet, icon = fitted(game, archetype.sheet, rules), archetype.emblem
        emblem: Emblem = free_emblem(icon, (one.emblem for one in self._campaign.party.heroes(game.id)))
        return replaced(sheet, name=name, player=self.player.text().strip(), emblem=str(emblem))


def game_chooser(campaign: Campaign, system: str) -> DropDown:
    """The campaign's games. With only one, it is hidden."""
    box = DropDown(tr("Game"), {one: game_title(one) for one in campaign.games}, system)
    if box.count() < 2:
        box.hide()
    return box

"""The rules of a game in our own words, with this campaign's figures, to browse or to search."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QStandardItem, QStandardItemModel, QTextDocumentFragment
from PySide6.QtWidgets import QListView

from desktop_app.campaign import Campaign
from desktop_app.core.base.scores import ORIGIN_MEANINGS, Origin
from desktop_app.core.base.text import fold, phrase, tr
from desktop_app.core.forms.blocks import Paragraph, Topic
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import HouseRules
from desktop_app.ui.forms.blocks import block_html
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.game_window import GameWindow
from desktop_app.ui.theme import colour, font, px, theme
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.panes import GAP, Pane, column, discard, framed, holding, row, scrolling
from desktop_app.ui.widgets.rich import Markup, origin_html, rich
from desktop_app.ui.widgets.search import SearchBox

_ID = Qt.ItemDataRole.UserRole


def _topics(game: Game, rules: HouseRules) -> dict[str, Topic]:
    """The topics by id: the game's own, then one for each condition that it says no more about."""
    topics = {topic.id: topic for topic in game.reference(rules)}
    for key, condition in game.combat.all_conditions().items():
        rule = Paragraph(condition.hint, origin=condition.origin)
        topics.setdefault(key, Topic(key, condition.label, phrase("Conditions"), (rule,)))
    return topics


def _searchable(topic: Topic) -> str:
    html = " ".join(block_html(block, Markup(), in_rules=True) for block in topic.blocks)
    return fold(f"{topic.title} {topic.chapter} {QTextDocumentFragment.fromHtml(html).toPlainText()}")


class TopicCard(Pane):
    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic = topic
        text = FormView(FormStyle(in_rules=True))
        text.show_entries(topic.blocks)
        self.body.setContentsMargins(16, 10, 16, 10)
        self.body.addWidget(TextLabel(topic.title, "title"))
        self.body.addWidget(text)


class ReferenceWindow(GameWindow):
    """A topic is shown among the others of its chapter, or alone if it was searched for."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign, tr("Rules reference"))
        self.current = ""
        self.cards: list[TopicCard] = []
        self._topics: dict[str, Topic] = {}
        self._texts: dict[str, str] = {}
        self.found: list[Topic] = []
        self.contents, self._rows = QListView(), QStandardItemModel(self)
        self.contents.setModel(self._rows)
        self.contents.setAccessibleName(tr("Topics"))
        self.contents.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.selectionModel().currentChanged.connect(self._turn_to)
        self.search = SearchBox(self.contents)
        self.search.textChanged.connect(self._search)
        side = framed(self.search, self.contents)
        side.setFixedWidth(px(270))
        self._cards = column(spacing=8)
        self._nothing = EmptyState(
            "search-x", tr("No rule has these words"), tr("Try fewer, or another game.")
        )
        self._legend = RichLabel("", "small", "dim")
        self._page = scrolling(holding(column(self._nothing, self._cards, None, self._legend)))
        self._page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._page.setAccessibleName(tr("Rules reference"))
        # The cards get their heights later, and again whenever the window is resized.
        self._page.verticalScrollBar().rangeChanged.connect(self._scroll_soon)
        self.set_body(row(side, self._page, spacing=GAP), 1060, 700)
        self.search.setFocus()
        theme().changed.connect(self._list)

    def show_topic(self, topic: str) -> None:
        if topic not in self._topics:
            notify(self, tr("The reference has no entry for this."))
            return
        self.search.clear()
        self.current = topic
        self._list()

    def start_game(self) -> None:
        self.current = ""

    def refresh(self) -> None:
        self._topics = _topics(self.game, self.campaign.rules.get(self.system))
        self._texts = {}
        origins = [origin for origin in Origin if origin != Origin.SOURCE]
        credit = rich(f"{self.game.title} · {self.game.credit}")
        self._legend.show_html(
            lambda _markup: (
                credit
                + "<br>"
                + " ".join(
                    f"{origin_html(origin, True)} {rich(ORIGIN_MEANINGS[origin])}" for origin in origins
                )
            )
        )
        self._list()

    def _search(self) -> None:
        if self.search.words():
            self.current = ""
        self._list()

    def _matches(self) -> list[Topic]:
        """The topics to list: all by chapter, or those found, with matching titles first."""
        topics, words = list(self._topics.values()), self.search.words()
        if not words:
            chapters = [str(topic.chapter) for topic in topics]
            return sorted(topics, key=lambda topic: chapters.index(str(topic.chapter)))
        self._texts = self._texts or {topic.id: _searchable(topic) for topic in topics}
        found = [topic for topic in topics if all(word in self._texts[topic.id] for word in words)]
        return sorted(found, key=lambda topic: -sum(word in fold(str(topic.title)) for word in words))

    def _list(self) -> None:
        self.found, chapter = self._matches(), ""
        ids = [topic.id for topic in self.found]
        current = self.current if self.current in ids else next(iter(ids), "")
        self._rows.clear()
        for topic in self.found:
            if str(topic.chapter) != chapter and not self.search.words():
                chapter = str(topic.chapter)
                heading = QStandardItem(chapter)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(font("heading"))
                heading.setForeground(colour("accent"))
                self._rows.appendRow(heading)
            item = QStandardItem(str(topic.title))
            item.setData(topic.id, _ID)
            self._rows.appendRow(item)
            if topic.id == current:
                self.contents.setCurrentIndex(item.index())
        self._nothing.setVisible(not self.found)
        if not self.found:
            self._lay_out([])

    def _turn_to(self, index: QModelIndex) -> None:
        if topic := self._topics.get(index.data(_ID) or ""):
            self.current = topic.id
            searching = bool(self.search.words())
            self._lay_out(
                [topic]
                if searching
                else [each for each in self.found if str(each.chapter) == str(topic.chapter)]
            )
            for card in self.cards:
                card.set_kind("notice" if card.topic.id == topic.id else "true")
            self._scroll_soon()

    def _scroll_soon(self) -> None:
        QTimer.singleShot(0, self, self._scroll_to_current)

    def _lay_out(self, topics: Sequence[Topic]) -> None:
        if list(topics) != [card.topic for card in self.cards]:
            for card in self.cards:
                discard(card)
            self.cards = [TopicCard(topic) for topic in topics]
            for card in self.cards:
                self._cards.addWidget(card)

    def _scroll_to_current(self) -> None:
        for card in self.cards:
            if card.topic.id == self.current:
                self._page.verticalScrollBar().setValue(card.y())

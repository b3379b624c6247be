"""The log of one round, a blow a line. A blow opens into its dice and its sums."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from PySide6.QtCore import (
    QAbstractListModel,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QTextDocument
from PySide6.QtWidgets import QListView, QPushButton, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop_app.core.base.text import Name, number, phrase, tr
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.fight.log import LogEntry, LogKind, Roll
from desktop_app.core.play.recap import damage_of, last_played_round, story_lines
from desktop_app.ui.encounter.dialogs.whole_log import WholeLog, sums_html
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.game_widgets.dice import DieView
from desktop_app.ui.theme import colour, colours, px, theme
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text
from desktop_app.ui.widgets.panes import FlowLayout, Pane, below, column, holding, row
from desktop_app.ui.widgets.rich import Markup, aside, rich, rich_document, tooltip
from desktop_app.ui.widgets.timers import single_shot

_MARGIN, _LINE = 30, 22  # the room for the rank and for the damage; a line's height


def _is_alert(entry: LogEntry) -> bool:
    return entry.kind == LogKind.ALERT and bool(entry.actors)


def _is_action(entry: LogEntry) -> bool:
    return entry.kind == LogKind.BLOW or entry.rank is not None


def _can_open(entry: LogEntry) -> bool:
    return entry.kind == LogKind.BLOW or bool(entry.details) or _is_alert(entry)


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[LogEntry] = []

    def show_entries(self, entries: list[LogEntry]) -> None:
        """Show these entries. If they only add to the last ones, an open line stays open."""
        shown = len(self.entries)
        if entries[:shown] != self.entries:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()
        elif len(entries) > shown:
            self.beginInsertRows(ROOT, shown, len(entries) - 1)
            self.entries = entries
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_text = index.isValid() and role == Qt.ItemDataRole.DisplayRole
        return str(self.entries[index.row()].text) if is_text else None


class LogDelegate(QStyledItemDelegate):
    """Paints a line: its rank, what happened in a few words, and the damage."""

    def __init__(self, session: Session, view: "LogView") -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self._documents: dict[int, QTextDocument] = {}  # by row
        view.lines.modelReset.connect(self.forget_documents)

    def forget_documents(self) -> None:
        self._documents.clear()

    def document(self, row: int) -> QTextDocument:
        entry = self._view.lines.entries[row]
        if row not in self._documents:
            self._documents[row] = rich_document(self._headline(entry), "dim")
        document = self._documents[row]
        width = self._view.viewport().width() - px(_MARGIN) * (2 if entry.kind == LogKind.BLOW else 1)
        if document.textWidth() != width:
            document.setTextWidth(width)
        return document

    def headline_height(self, row: int) -> int:
        is_action = _is_action(self._view.lines.entries[row])
        return max(px(_LINE) * is_action, ceil(self.document(row).size().height()) + 2 * px(1))

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        height, width = self.headline_height(index.row()), self._view.viewport().width()
        if details := self._view.indexWidget(index):
            details.setContentsMargins(0, height, 0, 0)
            height = max(details.heightForWidth(width), details.minimumSizeHint().height())
        return QSize(width, height)

    def updateEditorGeometry(self, details: QWidget, option: QStyleOptionViewItem, _index: Index) -> None:
        details.setGeometry(option.rect)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area = self._view, option.rect
        entry, document = view.lines.entries[index.row()], self.document(index.row())
        line = QRect(px(5), area.top(), area.width() - px(10), px(_LINE))
        has_focus = view.hasFocus() and view.currentIndex() == index
        painter.save()
        if has_focus or view.indexWidget(index):
            paint_box(painter, area, colour("well"), colour("accent") if has_focus else None)
        if entry.rank is not None:
            paint_text(painter, line, number(entry.rank), "strong", "initiative")
        if entry.kind == LogKind.BLOW:
            damage = damage_of(entry)
            text = "–" if damage is None else number(damage)
            paint_text(painter, line, text, "strong", "attack" if damage else "dim", RIGHT)
        above = (self.headline_height(index.row()) - document.size().height()) // 2
        painter.translate(px(_MARGIN), area.top() + above)
        document.drawContents(painter)
        painter.restore()

    def _headline(self, entry: LogEntry) -> str:
        markup, palette = Markup(), colours()
        if _is_action(entry):
            html = self._blow_html(entry, markup) if entry.kind == LogKind.BLOW else markup.html(entry.text)
            return html.removesuffix(".").replace("<b>", f'<b style="color:{palette.text}">')
        if entry.kind in (LogKind.RULING, LogKind.NOTE):
            return aside(f"{rich(phrase('GM:'))} {markup.html(entry.text)}") if entry.text else ""
        ink = {LogKind.ALERT: palette.alert, LogKind.END: palette.accent}.get(entry.kind, palette.dim)
        return f'<span style="color:{ink}; font-size:{px(12)}px">{markup.html(entry.text)}</span>'

    def _blow_html(self, entry: LogEntry, markup: Markup) -> str:
        conditions = self._session.combat.all_conditions()
        if entry.felled:
            text = phrase("{name} fells {target}")
        elif damage_of(entry) is not None:
            text = phrase("{name} hits {target}")
        elif entry.public:  # in the game's own words, which tell a parry from a miss
            return markup.html(entry.public).removesuffix(".")
        else:
            text = phrase("{name} misses {target}")
        html = markup.html(text.fill(name=self._name(entry.actors[0]), target=self._name(entry.actors[1])))
        for moment in entry.moments:
            html += f' · <span style="color:{colours().accent}">{rich(moment).removesuffix(".")}</span>'
        gave = tuple(conditions[key].label for key in entry.gave if key in conditions)
        return f"{html} {aside('· ' + rich(gave))}" if gave else html

    def _name(self, fighter_id: str) -> Name:
        return self._session.fight.fighters[fighter_id].named


class LogView(QListView):
    """One line is open at a time, with its dice and its sums in a widget under its words."""

    turned = Signal(int)  # so many rounds later
    ruling_wanted = Signal(object, QPoint)  # on this entry

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._follows_end = session, True
        self._opened = QPersistentModelIndex()
        self.lines = LogModel(self)
        self.delegate = LogDelegate(session, self)
        self.setModel(self.lines)
        self.setItemDelegate(self.delegate)
        self.setAccessibleName(tr("Log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the dice.
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(px(_LINE))
        self.verticalScrollBar().rangeChanged.connect(self._keep_end_in_view)
        theme().changed.connect(self._restyle)

    @property
    def details(self) -> QWidget | None:
        return self.indexWidget(self._opened)

    def show_entries(self, entries: list[LogEntry]) -> None:
        if entries != self.lines.entries:
            self._follows_end = True
            self.lines.show_entries(entries)
            self._keep_end_in_view()

    def go_to(self, row: int) -> None:
        self._follows_end = False
        self.setFocus()
        self.setCurrentIndex(self.lines.index(row))
        self.scrollTo(self.currentIndex())

    def toggle(self, row: int) -> None:
        index, was_open = self.lines.index(row), self._opened.row() == row
        self._close_details()
        if index.isValid() and not was_open and _can_open(entry := self.lines.entries[row]):
            self._opened = QPersistentModelIndex(index)
            self.setIndexWidget(index, details := self._make_details(entry))
            if change := details.findChild(QPushButton):
                QWidget.setTabOrder(self, change)
        self._follows_end = False
        self.doItemsLayout()
        self.scrollTo(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (row := self._headline_at(event)) is not None:
            self.toggle(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, shapes = self._headline_at(event), Qt.CursorShape
        opens = row is not None and _can_open(self.lines.entries[row])
        self.viewport().setCursor(shapes.PointingHandCursor if opens else shapes.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            if isinstance(focused := self.focusWidget(), QPushButton):
                focused.click()
            else:
                self.toggle(self.currentIndex().row())
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.turned.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.text():  # A digit is for the dice.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _headline_at(self, event: QMouseEvent) -> int | None:
        index = self.indexAt(point := event.position().toPoint())
        below_top = point.y() - self.visualRect(index).top()
        return (
            index.row()
            if index.isValid() and below_top <= self.delegate.headline_height(index.row())
            else None
        )

    def _close_details(self) -> None:
        if details := self.details:
            details.hide()
            self.setIndexWidget(self._opened, None)  # type: ignore[arg-type]
        self._opened = QPersistentModelIndex()

    def _restyle(self) -> None:
        self._close_details()
        self.delegate.forget_documents()
        self.doItemsLayout()

    def _keep_end_in_view(self) -> None:
        if self._follows_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _make_details(self, entry: LogEntry) -> QWidget:
        parts = column(spacing=4)
        parts.setContentsMargins(px(_MARGIN), px(2), px(6), px(6))
        if entry.rolls:
            parts.addWidget(self._dice(entry.rolls))
        if entry.kind == LogKind.BLOW or entry.details:
            sums = RichLabel(role="small")
            sums.show_html(lambda markup: "<br>".join([markup.html(entry.text), *sums_html(entry, markup)]))
            parts.addWidget(sums)
        revisable = any(record.opening.round == entry.round for record in self._session.play.records)
        if _is_alert(entry) or (entry.kind == LogKind.BLOW and revisable):
            change = button(tr("Note or apply…") if _is_alert(entry) else tr("Change…"), icon="pencil")
            change.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            change.clicked.connect(lambda: self.ruling_wanted.emit(entry, below(change)))
            parts.addLayout(row(change, None))
        return holding(parts)

    def _dice(self, rolls: Sequence[Roll]) -> QWidget:
        """The dice in groups, each labelled with what it was rolled for."""
        line = FlowLayout(px(8))
        for (fighter_id, purpose), group in groupby(rolls, lambda roll: roll[:2]):
            label = str(purpose_label(self._session.combat, purpose))
            dice = holding(row(TextLabel(label, "small", "dim"), *map(DieView, group), spacing=px(3)))
            dice.setToolTip(tooltip(self._session.fight.fighters[fighter_id].named, label))
            line.addWidget(dice)
        return holding(line)


_MOST_LINES = 200  # each is laid out as rich text


def _shortened(entries: list[LogEntry]) -> list[LogEntry]:
    """At most `_MOST_LINES`: the blows, then the latest of the rest, with a count of what is left out."""
    if len(entries) <= _MOST_LINES:
        return entries
    by_worth = sorted(range(len(entries)), key=lambda at: entries[at].kind == LogKind.BLOW)
    more = phrase("%n more line(s) in the whole log.", "", len(entries) - _MOST_LINES)
    return [*(entries[at] for at in sorted(by_worth[-_MOST_LINES:])), LogEntry(LogKind.EVENT, more)]


class RoundLog(Pane):
    """The pane that shows the last played round, or an earlier one that the GM turns back to."""

    ruling_wanted = Signal(object, QPoint)  # on this entry

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._turned_back = session, 0
        self.title = Heading()
        self.earlier = icon_button("chevron-left", tr("Earlier"), lambda: self.turn(-1))
        self.later = icon_button("chevron-right", tr("Later"), lambda: self.turn(1))
        whole = button(tr("Whole log"), self.show_whole, kind="quiet")
        for each in (self.earlier, self.later, whole):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._hint = RichLabel(
            tr("Declare, then type the dice or roll them. Each blow is written here."), "small", "dim"
        )
        self._hint.setContentsMargins(6, 0, 6, 0)
        self.view = LogView(session)
        self.view.ruling_wanted.connect(self.ruling_wanted)
        self.view.turned.connect(self._turn_by_key)
        top = row(self.title, None, self.earlier, self.later, whole, spacing=0)
        top.setContentsMargins(6, 0, 0, 0)
        self.body.setContentsMargins(6, 4, 6, 6)
        self.body.setSpacing(0)
        self.body.addLayout(top)
        self.body.addWidget(self._hint)
        self.body.addWidget(self.view, 1)

        self._soon = single_shot(self, self.refresh)
        session.changed.connect(self._follow_play)
        self.refresh()

    @property
    def entries(self) -> list[LogEntry]:
        return self.view.lines.entries

    def refresh(self) -> None:
        session = self._session
        number = max(0, last_played_round(session.fight) - self._turned_back)
        entries = _shortened(story_lines(session.round_log(number)))
        self.title.setText(str(session.combat.rounds.numbered(number)) if number else tr("Log"))
        self.earlier.setEnabled(number > 0)
        self.later.setEnabled(self._turned_back > 0)
        self._hint.setVisible(not entries and not number)
        self.view.show_entries(entries)

    def turn(self, rounds: int) -> None:
        self._turned_back = max(0, min(last_played_round(self._session.fight), self._turned_back - rounds))
        self.refresh()

    def show_whole(self) -> WholeLog:
        return WholeLog(self._session, self.window())

    def take_keyboard(self) -> None:
        self.refresh()
        if self.entries:
            self.view.go_to(0)

    def _follow_play(self) -> None:
        self._turned_back = 0
        self._soon.start()

    def _turn_by_key(self, rounds: int) -> None:
        """Turn to another round, unless it has no line to take the focus."""
        number = last_played_round(self._session.fight) - self._turned_back + rounds
        if story_lines(self._session.round_log(max(0, number))):
            self.turn(rounds)
            self.view.go_to(0)

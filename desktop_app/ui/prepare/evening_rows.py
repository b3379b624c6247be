"""The lines of an evening's page: an encounter, and the rest that follows it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from desktop_app.campaign import Status
from desktop_app.core.base.text import Label, tr
from desktop_app.core.forecast.estimate import Chance
from desktop_app.ui.game_widgets.rest import fill_rest_menu
from desktop_app.ui.prepare.cast_lines import paint_menu_words
from desktop_app.ui.theme import Ink, Role, colour, metrics, px
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import paint_box, text_width
from desktop_app.ui.widgets.panes import Pane, column, row
from desktop_app.ui.widgets.rich import tooltip


class MenuLabel(QAbstractButton):
    """Words that open a menu, which `fill` makes afresh each time. They are elided if they must be."""

    def __init__(self, role: Role, ink: Ink, fill: Callable[[QMenu], object]) -> None:
        super().__init__()
        self._role, self._ink, self.fill = role, ink, fill
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._pop_up)

    def show_words(self, words: str) -> None:
        self.setAccessibleName(words)  # `setText` would take an & for a shortcut.
        self.setToolTip(tooltip(words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.accessibleName(), self._role) + px(18), metrics(self._role).height() + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), self.sizeHint().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if self.hasFocus() or self.underMouse():
                paint_box(
                    painter, area, colour("text", 0.06), colour("accent") if self.hasFocus() else None, 4
                )
            paint_menu_words(painter, self.rect(), self.accessibleName(), self._role, self._ink)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _pop_up(self) -> None:
        menu = QMenu(self.window())  # What it does may take this label away.
        self.fill(menu)
        menu.exec(self.mapToGlobal(self.rect().bottomLeft()))
        menu.deleteLater()


class StopRow(QWidget):
    opened, removed = Signal(), Signal()
    moved = Signal(int)  # by so many places
    rest_chosen = Signal(int)  # days

    def __init__(self, number: int) -> None:
        super().__init__()
        self.name, self.foes = RichLabel(role="strong"), RichLabel("", "small", "dim")
        self.status, self.risk = TextLabel(role="label"), TextLabel("", "small", "dim")
        self.open = button(tr("Open", "verb"), self.opened.emit)
        self.up = self._mover("arrow-up", tr("Earlier"), "Alt+Up", -1)
        self.down = self._mover("arrow-down", tr("Later", "in an evening"), "Alt+Down", 1)
        self.remove = icon_button("x", tr("Take out of the evening"), self.removed.emit)
        self.rest = MenuLabel("small", "dim", self._fill_rests)
        for label in (self.status, self.risk):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row(TextLabel(str(number), "title", "accent"), spacing=12)
        line.addLayout(column(self.name, self.foes, spacing=0), 1)
        line.addLayout(column(self.status, self.risk, spacing=0))
        line.addLayout(row(self.open, self.up, self.down, self.remove, spacing=2))
        card = Pane(kind="well")
        card.body.addLayout(line)
        self.setLayout(column(card, row(None, self.rest, None)))

    def show_stop(self, name: str, foes: Label, rest: int, *, first: bool, last: bool) -> None:
        self.name.show_label(name)
        self.foes.show_label(foes)
        self.open.setAccessibleDescription(name)
        self.up.setEnabled(not first)
        self.down.setEnabled(not last)
        self.rest.show_words(tr("Rest for %n day(s)", "", rest) if rest else tr("No rest"))
        self.rest.setVisible(not last)

    def show_odds(self, status: Status, ends_here: Chance | None, *, worst: bool) -> None:
        self.status.setText(str(status.label))
        self.status.set_ink(status.ink or "dim")
        self.risk.setText(tr("the evening ends here: {chance}", chance=str(ends_here)) if ends_here else "")
        self.risk.set_ink("alert" if worst else "dim")

    def _mover(self, icon: str, name: str, keys: str, step: int) -> QWidget:
        mover = icon_button(icon, name, partial(self.moved.emit, step))
        shortcut = QShortcut(QKeySequence(keys), self)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.activated.connect(mover.click)
        mover.setToolTip(tooltip(name, shortcut.key().toString(QKeySequence.SequenceFormat.NativeText)))
        return mover

    def _fill_rests(self, menu: QMenu) -> None:
        menu.addAction(tr("No rest"), partial(self.rest_chosen.emit, 0))
        fill_rest_menu(menu, self, self.rest_chosen)

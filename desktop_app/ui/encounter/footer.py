"""The foot of the window: the phase, the order of action, and the buttons that move the fight on."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.text import isolated, number, tr
from desktop_app.core.play import flow
from desktop_app.core.play.flow import Phase
from desktop_app.core.play.preview import Place, is_ordered, order_of_action
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.theme import colour, icon, px
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.painting import CENTRE, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import Bar, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic
from desktop_app.ui.widgets.timers import single_shot


class FlowActions(QObject):
    ending_wanted = Signal()  # Enter, once the fight is over

    def __init__(self, session: BoardSession, parent: QObject, ending: str = "") -> None:
        """`ending` names what follows the fight, if not its summary."""
        super().__init__(parent)
        self._session, self._ending = session, ending
        self.roll_rest = QAction(tr("Roll the rest"), self)
        self.roll_rest.setShortcut("Ctrl+R")
        self.roll_rest.setToolTip(tooltip(tr("Have the app roll every blank die (Ctrl+R)")))
        self.next_blow = QAction(self)
        _name(self.next_blow, tr("Next blow"), tr("Space"))
        self.next_blow.setToolTip(tooltip(tr("Resolve one instant (Space)")))
        self.go_on = QAction(icon("corner-down-left", "on_accent"), "", self)
        self.go_on.setIconVisibleInMenu(False)
        self.roll_rest.triggered.connect(lambda: flow.roll_rest(session))
        self.next_blow.triggered.connect(lambda: flow.next_blow(session))
        self.go_on.triggered.connect(self.press_enter)
        session.changed.connect(self._refresh)
        self._refresh()

    def press_enter(self) -> None:
        if self._session.is_over:
            self.ending_wanted.emit()
        else:
            flow.go_on(self._session)

    def _refresh(self) -> None:
        controls = flow.controls(self._session)
        self.phase = controls.phase
        text = (controls.phase == Phase.OVER and self._ending) or controls.go_on_text
        _name(self.go_on, text, tr("Enter"))
        self.go_on.setEnabled(controls.can_go_on)
        self.roll_rest.setEnabled(controls.can_roll_rest)
        self.next_blow.setEnabled(controls.can_next_blow)


def _name(action: QAction, text: str, key: str) -> None:
    """Name an action, and show its key without binding it, as a focused button must get it first."""
    action.setText(f"{unmnemonic(text)}\t{key}")
    action.setIconText(text)


_ROOM_FOR_PHASES, _ROOM_FOR_STATUS, _WIDEST_STATUS = 1000, 780, 230


class OrderStrip(QWidget):
    """The order of action on one line. Short of room, it leaves out those who have acted."""

    def __init__(self) -> None:
        super().__init__()
        self.places: Sequence[Place] = ()
        self._title = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_order(self, places: Sequence[Place], title: str) -> None:
        self.places, self._title = places, title if places else ""
        lines = [f"{number(place.rank)} {place.fighter.name}" for place in places]
        self.setAccessibleName(f"{self._title} {', '.join(lines)}")
        self.setToolTip(tooltip(*lines[:30]))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(28))

    def paintEvent(self, _event: QPaintEvent) -> None:
        left = text_width(self._title, "small") + px(8)
        places = list(self.places)
        while places and places[0].played and left + sum(map(self._width, places[:12])) > self.width():
            places.pop(0)
        upcoming = next((place for place in places if not place.played), None)
        if left + px(30) > self.width():
            return
        with QPainter(self) as painter:
            paint_text(painter, self.rect(), self._title, "small", "dim")
            for index, place in enumerate(places):
                area = QRect(left, 0, self._width(place) - px(4), self.height())
                if area.right() > self.width() - (px(30) if index + 1 < len(places) else 0):
                    paint_text(
                        painter,
                        QRect(left, 0, px(30), self.height()),
                        f"+{len(places) - index}",
                        "small",
                        "dim",
                        CENTRE,
                    )
                    break
                is_next = place is upcoming and any(other.played for other in self.places)
                paint_box(
                    painter,
                    area,
                    None if place.played else colour("well"),
                    colour("accent" if is_next else "line"),
                )
                rank = number(place.rank)
                paint_text(
                    painter,
                    area.adjusted(px(6), 0, 0, 0),
                    rank,
                    "label",
                    "dim" if place.played else "initiative",
                )
                name = area.adjusted(px(9) + text_width(rank, "label"), 0, -px(4), 0)
                paint_text(painter, name, place.fighter.name, "small", "dim" if place.played else "text")
                left += self._width(place)

    def _width(self, place: Place) -> int:
        return text_width(number(place.rank), "label") + text_width(place.fighter.name, "small") + px(19)


class Footer(Bar):
    def __init__(self, session: BoardSession, flow: FlowActions) -> None:
        super().__init__("bottom")
        self._session, self._flow = session, flow
        names = {Phase.DECLARE: tr("Declare"), Phase.ROLL: tr("Roll", "phase"), Phase.RESOLVE: tr("Resolve")}
        self._phases = {phase: TextLabel(name, "label") for phase, name in names.items()}
        declare, roll, resolve = self._phases.values()
        first, second = (TextLabel("›", "small", "dim") for _ in range(2))
        self._steps = holding(row(declare, first, roll, second, resolve, spacing=8))
        self._steps.setContentsMargins(0, 0, px(10), 0)
        self.order, self.status, self._selected = OrderStrip(), TextLabel(ink="dim"), 0
        for fixed in (self._steps, self.status):
            fixed.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.row.addWidget(self._steps)
        self.row.addWidget(self.order, 1)
        self.row.addWidget(self.status)
        self.buttons = [
            action_button(flow.roll_rest),
            action_button(flow.next_blow),
            action_button(flow.go_on, kind="primary"),
        ]
        for each in self.buttons:
            self.row.addWidget(each)
        self._later = single_shot(self, self.refresh)
        session.changed.connect(self._later.start)
        self.refresh()

    def add_while_enabled(self, action: QAction) -> None:
        """A button that shows only while its action is enabled."""
        passing = action_button(action)
        passing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.row.insertWidget(self.row.indexOf(self.buttons[0]), passing)
        passing.setVisible(action.isEnabled())
        action.enabledChanged.connect(passing.setVisible)

    def fit(self, width: int) -> None:
        self._steps.setVisible(width >= px(_ROOM_FOR_PHASES))
        self.status.setVisible(width >= px(_ROOM_FOR_STATUS))

    def show_selected(self, amount: int) -> None:
        if amount != self._selected:
            self._selected = amount
            self._later.start()

    def refresh(self) -> None:
        session = self._session
        for phase, label in self._phases.items():
            label.set_ink("accent" if phase == self._flow.phase else "dim")
        fight = session.preview.fight
        title = tr("Order") if is_ordered(fight) else tr("Order so far")
        self.order.show_order(order_of_action(session.combat, session.preview), title)
        names = tuple(dict.fromkeys(fight.fighters[question.key[0]].name for question in session.waiting()))
        status = tr("Waiting for {names}", names=tuple(map(isolated, names))) if names else ""
        if self._selected:
            status = tr("%n fighter(s) selected", "", self._selected)
        elif text_width(status) > px(_WIDEST_STATUS):
            status = tr("Waiting for %n fighter(s)", "", len(names))
        self.status.setText(status)
        self.status.updateGeometry()

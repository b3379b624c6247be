"""The Melee tab: the declarations as a picture, in which a target is set by dragging or by keys."""

from math import ceil, inf

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.core.play.melee import Arrow, aimed_at, declared_melee
from desktop_app.core.play.melee_layout import rows_needed
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.game_widgets.melee import MeleeView
from desktop_app.ui.game_widgets.melee_painting import SMALL, Figurine, paint_arrow
from desktop_app.ui.game_widgets.token import side_inks
from desktop_app.ui.theme import Ink, colour, px, theme
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column, scrolling
from desktop_app.ui.widgets.rich import tooltip

_WAYS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class MeleePage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.view = TargetingView(session)
        self._measured: object = None
        self._rows = 0.0
        self._area = scrolling(self.view)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        hint = RichLabel(tr("Drag from a fighter to its target."), "small", "dim")
        hint.setToolTip(
            tooltip(tr("By keyboard: the arrows move, and Space takes a fighter, then its target."))
        )
        self.setLayout(column(self._area, hint, spacing=2))
        self.setFocusProxy(self.view)
        self.view.pointed.connect(self._scroll_to)

    def spare_height(self) -> int:
        """The height left under the picture; negative if the picture has to scroll."""
        sizes = SMALL.times(theme().scale)
        grounds = self.view.melee, self._area.width() / sizes.cell_width
        if grounds != self._measured:
            self._measured, self._rows = grounds, rows_needed(*grounds)
        return self._area.height() - ceil(self._rows * sizes.cell_height) - 1

    def _scroll_to(self, point: QPointF) -> None:
        self._area.ensureVisible(round(point.x()), round(point.y()), 0, px(44))


class TargetingView(MeleeView):
    pointed = Signal(QPointF)

    def __init__(self, session: Session) -> None:
        super().__init__(large=False)
        self._session = session
        self.current = self.held = ""  # the token under the keyboard, and the one that an arrow is drawn from
        self._pointer: QPointF | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Melee", "picture"))

    def show_fighter(self, fighter_id: str) -> None:
        fight = self._session.fight
        self.show_melee(declared_melee(self._session.combat, fight), side_inks(fight.fighters.values()))
        tokens = {key: member.id for member in self.melee.members for key in member.ids}
        self.held = tokens.get(self.held, "")
        if not (self.hasFocus() and self.current in tokens.values()):
            self.current = tokens.get(fighter_id, "")
        self.update()

    def arrow_ink(self, arrow: Arrow, source: Figurine) -> tuple[Ink, float]:
        return source.ink, 1 if (self.held or self.current) in (*arrow[:2], "") else 0.55

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        placed = self.figurines()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent"), 2.5 if self.hasFocus() or self.held else 1.5))
            for key in {self.current, self.held} & placed.keys():
                painter.drawEllipse(placed[key].disc.adjusted(-2.5, -2.5, 2.5, 2.5))
            if self.held in placed and self.current != self.held:
                end = placed[self.current].centre if self.current in placed else self._pointer
                if end is not None:
                    paint_arrow(painter, QLineF(placed[self.held].centre, end), "accent", px(2))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tip(self._token_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hold(self._token_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else "")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.held:
            self._pointer, self.current = event.position(), self._token_at(event.position())
            self.pointed.emit(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self.held
        self._aim(self._token_at(event.position()))
        if held:
            self._session.focus(held)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _WAYS:
            self._move(*_WAYS[event.key()])
        elif self.held and event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self._aim(self.current)
        elif event.key() == Qt.Key.Key_Space:
            self._hold(self.current)
        elif self.held and event.key() == Qt.Key.Key_Escape:
            self._hold("")
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._hold("")

    def _hold(self, token: str) -> None:
        self.held, self.current, self._pointer = token, token or self.held or self.current, None
        self.update()

    def _aim(self, target: str) -> None:
        session, held = self._session, self.figurines().get(self.held)
        self._hold("")
        if held is None or target in ("", held.member.id) or session.is_over:
            return
        try:
            for key in held.member.ids:
                if key in session.fight.declarations:
                    session.declare(
                        key, aimed_at(session.combat, session.fight, session.fight.fighters[key], target)
                    )
        except Refusal as refusal:
            session.tell(refusal)

    def _move(self, right: int, down: int) -> None:
        """Go to the nearest token in this direction."""
        placed = self.figurines()
        if not placed:
            return
        start = placed[self.current].centre if self.current in placed else QPointF()

        def distance(key: str) -> float:
            gap = placed[key].centre - start
            ahead, aside = gap.x() * right + gap.y() * down, gap.x() * down + gap.y() * right
            return ahead + 2 * abs(aside) if ahead > 1 else inf

        if distance(nearest := min(placed, key=distance)) < inf:
            self.current = nearest
            self.pointed.emit(placed[nearest].centre)
            self.update()

    def _token_at(self, point: QPointF) -> str:
        under = (key for key, one in self.figurines().items() if one.disc.united(one.label).contains(point))
        return next(under, "")

    def _tip(self, token: str) -> str:
        if not token:
            return ""
        fight, combat = self._session.fight, self._session.combat
        fighters = [
            fight.fighters[key] for key in self.figurines()[token].member.ids if key in fight.fighters
        ]
        if len(fighters) == 1 and token in fight.declarations:
            return tooltip(fighters[0].name, combat.intent(fight, fighters[0]))
        return tooltip(tuple(one.name for one in fighters))

"""The left of a fighter's row: name, weapon, health and badges."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_app.core.fight.combat import Badge, Combat
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.audience import held_conditions
from desktop_app.core.scores import Tone
from desktop_app.core.text import phrase, signed
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.gauge import WoundGauge
from desktop_app.ui.widgets.painting import badge_width, paint_badge, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.topics import open_topic


def condition_badges(combat: Combat, fighter: Fighter) -> list[Badge]:
    conditions = combat.all_conditions()
    return [
        Badge(conditions[key].label, conditions[key].hint, topic=key)
        for key in held_conditions(combat, fighter)
    ]


def badges_of(combat: Combat, fight: Fight, fighter: Fighter) -> list[Badge]:
    """Warnings first."""
    badges = condition_badges(combat, fighter)
    if not fighter.present:
        return badges
    for given in fighter.modifiers:
        scores = tuple(combat.scores[score] for score in given.scores)
        hint = phrase(
            "{amount} to {scores}, {duration}",
            amount=signed(given.amount),
            scores=scores,
            duration=combat.rounds.duration(given.rounds),
        )
        badges.append(Badge(f"{given.name} {signed(given.amount)}", hint))
    if fighter.id in fight.declarations:
        badges += [*_new_target(fight, fighter), *combat.badges(fight, fighter)]
    return sorted(badges, key=lambda badge: badge.tone == Tone.PLAIN)


def _new_target(fight: Fight, fighter: Fighter) -> list[Badge]:
    before = fight.previous.get(fighter.id)
    if before is None or fighter.tactic or fight.played or not fight.declarations[fighter.id].targets:
        return []
    lost = [fight.fighters[key].name for key in before.targets if not fight.fighters[key].present]
    hint = phrase("{name} is out of the fight", name=tuple(lost))
    return [Badge(phrase("new target"), hint, Tone.ALERT)] if lost else []


class Identity(QWidget):
    health_clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._gauge = WoundGauge(bar_width=68)
        self._gauge.setParent(self)
        self._gauge.setCursor(Qt.CursorShape.PointingHandCursor)
        self.name, self._caption, self._gone, self._one_line = "", "", False, False
        self.badges: list[Badge] = []
        self._placed: list[tuple[QRect, Sequence[Badge]]] = []

    def show_fighter(self, combat: Combat, fight: Fight, fighter: Fighter) -> None:
        caption = str(combat.caption(fight, fighter)) if fighter.present else ""
        shown = (fighter.name, caption, not GONE.isdisjoint(fighter.conditions), not fighter.present)
        badges = badges_of(combat, fight, fighter)
        self._gauge.show_wounds(fighter.wounds, combat.vitality(fighter.sheet, fight.rules))
        if (shown, badges) != ((self.name, self._caption, self._gone, self._one_line), self.badges):
            (self.name, self._caption, self._gone, self._one_line), self.badges = shown, badges
            self._arrange()
        self.setAccessibleName(
            ", ".join((self.name, self._gauge.accessibleName(), *(str(one.label) for one in badges)))
        )

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, _event: QPaintEvent) -> None:
        line = self._line(0)
        line.setRight(
            min(
                [area.left() - px(4) for area, _ in self._placed if area.top() == line.top()],
                default=line.right(),
            )
        )
        width = min(text_width(self.name, "strong"), line.width())
        with QPainter(self) as painter:
            paint_text(painter, line, self.name, "strong", "dim" if self._one_line else "text")
            if line.width() - width > px(30):
                paint_text(painter, line.adjusted(width + px(5), px(2), 0, 0), self._caption, "small", "dim")
            if self._gone:
                painter.setPen(colour("dim"))
                painter.drawLine(0, line.center().y() + 2, width, line.center().y() + 2)
            for area, badges in self._placed:
                tone = badges[0].tone
                text = str(badges[0].label) if len(badges) == 1 else f"+{len(badges)}"
                paint_badge(painter, area, text, "dim" if tone == Tone.PLAIN else tone)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            under = [badges for area, badges in self._placed if area.contains(event.pos())]
            lines = [
                phrase("{place}: {message}", place=one.label, message=one.hint)
                for badges in under
                for one in badges
            ]
            QToolTip.showText(event.globalPos(), tooltip(*lines or (self.name, self._caption)), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = event.position().toPoint()
        if self._gauge.isVisible() and self._gauge.geometry().contains(point):
            self.health_clicked.emit()
        for area, badges in self._placed:
            if area.contains(point):
                open_topic(self, badges[0].topic)

    def _line(self, number: int) -> QRect:
        if self._one_line:
            return self.rect()
        height = min(px(21), self.height() // 2)
        return QRect(0, self.height() // 2 + (number - 1) * height, self.width(), height)

    def _arrange(self) -> None:
        """Badges go beside the gauge, then over the weapon's name; any left over are counted."""
        top, bottom = self._line(0), self._line(1)
        self._gauge.setVisible(not self._one_line)
        self._gauge.setGeometry(0, bottom.top(), self._gauge.sizeHint().width(), bottom.height())
        name_end = min(text_width(self.name, "strong"), self.width() * 3 // 5) + px(8)
        spaces = [top.adjusted(name_end, 0, 0, 0)]
        if not self._one_line:
            spaces.insert(0, bottom.adjusted(self._gauge.width() + px(4), 0, 0, 0))
        self._placed, left_over = [], []
        for badge in self.badges:
            if not self._place([badge], badge_width(str(badge.label)), spaces):
                left_over.append(badge)
        if left_over:
            spaces.sort(key=lambda space: -space.width())
            if spaces[0].width() < px(26) and self._placed:
                area, badges = self._placed.pop()
                spaces, left_over = [area], [*badges, *left_over]
            self._place(
                left_over,
                spaces[0].width() if len(left_over) == 1 else min(px(28), spaces[0].width()),
                spaces,
            )
        self.update()

    def _place(self, badges: Sequence[Badge], width: int, spaces: list[QRect]) -> bool:
        for space in spaces:
            if width <= space.width():
                self._placed.append((QRect(space.left(), space.top(), width, space.height()), badges))
                space.setLeft(space.left() + width + px(3))
                return True
        return False

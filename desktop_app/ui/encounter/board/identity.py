"""The left of a fighter's row: token, name, weapon, health and badges."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import language, phrase, signed
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight.combat import Badge, Combat
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.morale import morale_words, wants_to_flee
from desktop_app.core.fight.state import Fight, Fighter, Held
from desktop_app.core.play.audience import held_conditions
from desktop_app.ui.encounter.board.row_layout import token_width
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.token import Token, paint_token, token_of
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.painting import badge_width, paint_badge, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.topics import open_topic

_BADGE_LINE = 21


def condition_badges(combat: Combat, fighter: Fighter) -> list[Badge]:
    conditions = combat.all_conditions()
    return [
        Badge(conditions[key].label, conditions[key].hint, topic=key)
        for key in held_conditions(combat, fighter)
    ]


@lru_cache(maxsize=8192)
def _given_badge(model: type[Effect], held: Held, _language: str) -> Badge:
    """A condition's name with its rounds left, and its sentence as the hint."""
    said, names = sentence(held.effect, model.vocabulary), model.vocabulary.rounds
    if held.rounds is None:
        hint = phrase("{sentence} Lasts {duration}.", sentence=said, duration=names.duration(None))
        return Badge(held.effect.label, hint)
    hint = phrase("{sentence} {rounds} left.", sentence=said, rounds=names.counted(held.rounds))
    return Badge(f"{held.effect.label} · {held.rounds}", hint)


def badges_of(combat: Combat, fight: Fight, fighter: Fighter) -> list[Badge]:
    """A fighter's conditions and warnings, with the warnings first."""
    badges = condition_badges(combat, fighter)
    if not fighter.present:
        return badges
    badges += (_given_badge(combat.effects.model, held, language()) for held in fighter.effects)
    if (fighter.flees_below or fighter.flees_after) and wants_to_flee(combat, fight, fighter):
        hint = phrase(
            "It will flee in place of its action: {why}. Run it by hand to keep it here.",
            why=tuple(morale_words(fight, fighter)),
        )
        badges.append(Badge(phrase("will flee"), hint, Tone.ALERT))
    if fighter.id in fight.declarations:
        badges += combat.badges(fight, fighter)
    return sorted(badges, key=lambda badge: badge.tone == Tone.PLAIN)


class _Badges(QWidget):
    """Paints badges where they were placed. A hover explains one, and a click opens its rule."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.placed: list[tuple[QRect, Badge]] = []

    def plain_tip(self) -> str:
        return ""

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for area, badge in self.placed:
                paint_badge(
                    painter, area, str(badge.label), "dim" if badge.tone == Tone.PLAIN else badge.tone
                )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            badge = self._badge_at(event.pos())
            tip = tooltip(badge.label, badge.hint) if badge else self.plain_tip()
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()
        if event.button() == Qt.MouseButton.LeftButton and (
            badge := self._badge_at(event.position().toPoint())
        ):
            open_topic(self, badge.topic)

    def _badge_at(self, point: QPoint) -> Badge | None:
        return next((badge for area, badge in self.placed if area.contains(point)), None)


class BadgeLines(_Badges):
    """The foot of a row, for the badges that have no room beside the name."""

    def show_badges(self, badges: Sequence[Badge], width: int) -> None:
        """Wrap them to this width, and take the height that they need."""
        self.placed, left, top = [], 0, 0
        for badge in badges:
            wanted = min(badge_width(str(badge.label)), width)
            if left + wanted > width:
                left, top = 0, top + px(_BADGE_LINE)
            self.placed.append((QRect(left, top, wanted, px(_BADGE_LINE)), badge))
            left += wanted + px(3)
        self.resize(width, top + px(_BADGE_LINE) if badges else 0)
        self.update()


class Identity(_Badges):
    health_clicked = Signal()
    name_double_clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._gauge = WoundGauge(bar_width=60)
        self._gauge.setParent(self)
        self._gauge.setCursor(Qt.CursorShape.PointingHandCursor)
        self._token, self._caption, self._change, self._gone = Token("", "", "dim"), "", "", False
        self.badges: list[Badge] = []
        self.left_over: list[Badge] = []  # those that have no room here

    @property
    def name(self) -> str:
        return self._token.name

    def show_fighter(self, combat: Combat, fight: Fight, fighter: Fighter, just_lost: int) -> None:
        shown = (
            token_of(fight, fighter),
            str(combat.caption(fight, fighter)) if fighter.present else "",
            signed(-just_lost) if just_lost else "",
            not GONE.isdisjoint(fighter.conditions),
            badges_of(combat, fight, fighter),
        )
        self._gauge.show_wounds(fighter.wounds, combat.vitality(fighter.sheet, fight.rules), just_lost)
        if shown != (self._token, self._caption, self._change, self._gone, self.badges):
            self._token, self._caption, self._change, self._gone, self.badges = shown
            self.arrange()
        words = (self.name, self._gauge.accessibleName(), self._change, *(one.label for one in self.badges))
        self.setAccessibleName(", ".join(str(word) for word in words if word))

    def plain_tip(self) -> str:
        return tooltip(self.name, self._caption)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, side = self._line(0), min(token_width() - px(7), self.height() - px(8))
        width = min(text_width(self.name, "strong"), line.width())
        with QPainter(self) as painter:
            paint_token(painter, QRect(0, (self.height() - side) // 2, side, side), self._token)
            paint_text(painter, line, self.name, "strong", "dim" if self._token.faded else "text")
            after_name = line.adjusted(width + px(5), px(2), 0, 0)
            is_free = all(area.top() != line.top() for area, _ in self.placed)
            if is_free and text_width(self._caption, "small") <= after_name.width():
                paint_text(painter, after_name, self._caption, "small", "dim")
            if not self._token.faded:
                beside_gauge = self._line(1).adjusted(self._gauge.width() + px(4), 0, 0, 0)
                ink = "good" if self._change.startswith("+") else "attack"
                paint_text(painter, beside_gauge, self._change, "label", ink)
            if self._gone:
                painter.setPen(colour("dim"))
                painter.drawLine(
                    line.left(), line.center().y() + 2, line.left() + width, line.center().y() + 2
                )
        super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_gauge = self._gauge.isVisible() and self._gauge.geometry().contains(event.position().toPoint())
        if on_gauge and event.button() == Qt.MouseButton.LeftButton:
            self.health_clicked.emit()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._line(0).contains(event.position().toPoint()) and not event.modifiers():
            self.name_double_clicked.emit()

    def _line(self, number: int) -> QRect:
        """The name's line, or the gauge's. Someone who takes no part has only the first."""
        if self._token.faded:
            return self.rect().adjusted(token_width(), 0, 0, 0)
        height = min(px(21), self.height() // 2 - 1)
        top = self.height() // 2 + (number - 1) * height
        return QRect(token_width(), top, self.width() - token_width(), height)

    def arrange(self) -> None:
        """Badges go over the weapon's name, then beside the gauge."""
        top, bottom = self._line(0), self._line(1)
        self._gauge.setVisible(not self._token.faded)
        self._gauge.setGeometry(bottom.left(), bottom.top(), self._gauge.sizeHint().width(), bottom.height())
        spaces = [top.adjusted(text_width(self.name, "strong") + px(6), 0, 0, 0)]
        if not self._token.faded:
            taken = self._gauge.width() + text_width(self._change, "label") + px(8)
            spaces.append(bottom.adjusted(taken, 0, 0, 0))
        self.placed, self.left_over = [], []
        for badge in self.badges:
            width = badge_width(str(badge.label))
            if space := next((space for space in spaces if width <= space.width()), None):
                self.placed.append((QRect(space.left(), space.top(), width, space.height()), badge))
                space.setLeft(space.left() + width + px(3))
            else:
                self.left_over.append(badge)
        self.update()

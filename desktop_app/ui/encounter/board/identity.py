"""The left of a fighter's row: token, name, weapon, health and badges."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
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

_MORE = "…"
_CUT_BADGE = 56  # the least width at which the start of a badge's name tells which it is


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


def _has_room(area: QRect, badges: Sequence[Badge]) -> bool:
    return len(badges) == 1 and badge_width(str(badges[0].label)) <= area.width()


class Identity(QWidget):
    health_clicked = Signal()
    name_double_clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._gauge = WoundGauge(bar_width=60)
        self._gauge.setParent(self)
        self._gauge.setCursor(Qt.CursorShape.PointingHandCursor)
        self._token, self._caption, self._change, self._gone = Token("", "", "dim"), "", "", False
        self.badges: list[Badge] = []
        self._placed: list[tuple[QRect, Sequence[Badge]]] = []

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
            self._arrange()
        words = (self.name, self._gauge.accessibleName(), self._change, *(one.label for one in self.badges))
        self.setAccessibleName(", ".join(str(word) for word in words if word))

    def unshown_badges(self) -> list[Badge]:
        """The badges that have no room for their words."""
        return [one for area, badges in self._placed if not _has_room(area, badges) for one in badges]

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, _event: QPaintEvent) -> None:
        line, side = self._line(0), min(token_width() - px(7), self.height() - px(8))
        width = min(text_width(self.name, "strong"), line.width())
        with QPainter(self) as painter:
            paint_token(painter, QRect(0, (self.height() - side) // 2, side, side), self._token)
            paint_text(painter, line, self.name, "strong", "dim" if self._token.faded else "text")
            after_name = line.adjusted(width + px(5), px(2), 0, 0)
            is_free = all(area.top() != line.top() for area, _ in self._placed)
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
            for area, badges in self._placed:
                text, tone = str(badges[0].label), badges[0].tone
                if len(badges) > 1 or area.width() == badge_width(_MORE):
                    text = _MORE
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

    def _arrange(self) -> None:
        """Badges go over the weapon's name, then beside the gauge; any left over share one pill."""
        top, bottom = self._line(0), self._line(1)
        self._gauge.setVisible(not self._token.faded)
        self._gauge.setGeometry(bottom.left(), bottom.top(), self._gauge.sizeHint().width(), bottom.height())
        spaces = [top.adjusted(text_width(self.name, "strong") + px(6), 0, 0, 0)]
        if not self._token.faded:
            taken = self._gauge.width() + text_width(self._change, "label") + px(8)
            spaces.append(bottom.adjusted(taken, 0, 0, 0))
        self._placed, left_over = [], []
        for badge in self.badges:
            if not self._place([badge], badge_width(str(badge.label)), spaces):
                left_over.append(badge)
        widest = max(space.width() for space in spaces)
        if len(left_over) == 1 and widest >= px(_CUT_BADGE):
            self._place([left_over.pop()], widest, spaces)
        while left_over and not self._place(left_over, badge_width(_MORE), spaces):
            if not self._placed:  # Not even that has room: it goes on the token.
                spaces = [QRect(0, bottom.top(), self.width(), bottom.height())]
                self._place(left_over, badge_width(_MORE), spaces)
                break
            area, badges = self._placed.pop()
            spaces, left_over = [area], [*badges, *left_over]
        self.update()

    def _place(self, badges: Sequence[Badge], width: int, spaces: list[QRect]) -> bool:
        for space in spaces:
            if width <= space.width():
                self._placed.append((QRect(space.left(), space.top(), width, space.height()), badges))
                space.setLeft(space.left() + width + px(3))
                return True
        return False

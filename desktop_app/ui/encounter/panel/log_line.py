"""One line of a round's log. A blow opens into its dice and its sums."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.scores import Figure, spell_out
from desktop_app.core.base.text import Name, number, phrase, tr
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.fight.log import Kind, LogEntry, Roll
from desktop_app.core.play.recap import damage_of
from desktop_app.ui.encounter.board.die_painting import Face, face_areas, face_mark, paint_face
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import colour, colours, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.flow import FlowLayout
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text
from desktop_app.ui.widgets.panes import column, discard, holding, row
from desktop_app.ui.widgets.rich import Markup, aside, rich, tooltip

_MARGIN, _LINE = 30, 22  # the room for the rank and for the damage; a line's height


def sums_html(entry: LogEntry, markup: Markup) -> list[str]:
    """An entry's details, with each figure term by term."""
    return [
        f"{rich(detail.label)} {markup.html(detail)}"
        + f" = {rich(spell_out(detail.score))}" * bool(detail.score.terms)
        if isinstance(detail, Figure)
        else markup.html(detail)
        for detail in entry.details
    ]


class DieView(QWidget):
    def __init__(self, roll: Roll) -> None:
        super().__init__()
        self._sides, self._faces = roll.sides, [Face(str(roll.faces[0]), "text")]
        for before, face in pairwise(roll.faces):
            self._faces.append(Face(str(face), "accent", face_mark(roll.sides, before, face)))
        self.setAccessibleName(" ".join(map(str, roll.faces)))

    def sizeHint(self) -> QSize:
        return QSize(self._areas()[-1].right() + 1, px(24))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), colour("pane"), colour("line"), 5)
            for area, face in zip(self._areas(), self._faces, strict=True):
                paint_face(painter, area, face)

    def _areas(self) -> list[QRect]:
        return face_areas(self._faces, self._sides, 0, 0, px(24))


class LogLine(QWidget):
    toggled = Signal(QWidget)
    stepped = Signal(int)  # so many lines down
    turned = Signal(int)  # so many rounds later
    ruling_wanted = Signal(object, QPoint)  # on this entry

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.entry = LogEntry(Kind.NOTE, "")
        self.text = RichLabel(ink="dim")
        self.text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.details: QWidget | None = None
        self._column = column(self.text, spacing=0)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_entry(self, entry: LogEntry) -> None:
        self.entry = entry
        is_blow = entry.kind == Kind.BLOW
        self.set_open(False)
        self.text.setContentsMargins(px(_MARGIN), px(1), px(_MARGIN) * is_blow, px(1))
        self.text.setMinimumHeight(px(_LINE) * is_blow)
        self.text.show_html(self._headline)
        self.setAccessibleName(str(entry.text))
        self.setCursor(Qt.CursorShape.PointingHandCursor if self.can_open() else Qt.CursorShape.ArrowCursor)
        self.update()

    def can_open(self) -> bool:
        return self.entry.kind == Kind.BLOW or bool(self.entry.details) or self._is_alert()

    def set_open(self, opened: bool) -> None:
        if self.details:
            self._column.removeWidget(self.details)
            discard(self.details)
        self.details = self._make_details() if opened and self.can_open() else None
        if self.details:
            self._column.addWidget(self.details)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        entry, line = self.entry, QRect(px(5), 0, self.width() - px(10), px(_LINE))
        with QPainter(self) as painter:
            if self.details or self.hasFocus():
                paint_box(painter, self.rect(), colour("well"), colour("accent") if self.hasFocus() else None)
            if entry.rank is not None:
                paint_text(painter, line, number(entry.rank), "strong", "initiative")
            if entry.kind == Kind.BLOW:
                damage = damage_of(entry)
                text = "–" if damage is None else number(damage)
                paint_text(painter, line, text, "strong", "attack" if damage else "dim", RIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().y() <= self.text.height():
            self.toggled.emit(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self.toggled.emit(self)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.turned.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            event.ignore()

    def _is_alert(self) -> bool:
        return self.entry.kind == Kind.ALERT and bool(self.entry.actors)

    def _headline(self, markup: Markup) -> str:
        entry, palette = self.entry, colours()
        if entry.kind == Kind.BLOW:
            return self._blow_html(markup).replace("<b>", f'<b style="color:{palette.text}">')
        if entry.kind in (Kind.RULING, Kind.NOTE):
            return aside(f"{rich(phrase('GM:'))} {markup.html(entry.text)}") if entry.text else ""
        ink = {Kind.ALERT: palette.alert, Kind.END: palette.accent}.get(entry.kind, palette.dim)
        return f'<span style="color:{ink}; font-size:{px(12)}px">{markup.html(entry.text)}</span>'

    def _blow_html(self, markup: Markup) -> str:
        entry, conditions = self.entry, self._session.combat.all_conditions()
        if entry.felled:
            text = phrase("{name} fells {target}")
        elif damage_of(entry) is not None:
            text = phrase("{name} hits {target}")
        elif entry.public:  # in the game's own words, which tell a parry from a miss
            return markup.html(entry.public).removesuffix(".")
        else:
            text = phrase("{name} misses {target}")
        html = markup.html(text.fill(name=self._name(entry.actors[0]), target=self._name(entry.actors[1])))
        gave = tuple(conditions[key].label for key in entry.gave if key in conditions)
        return f"{html} {aside('· ' + rich(gave))}" if gave else html

    def _name(self, fighter_id: str) -> Name:
        return self._session.fight.fighters[fighter_id].named

    def _make_details(self) -> QWidget:
        entry, parts = self.entry, column(spacing=4)
        parts.setContentsMargins(px(_MARGIN), px(2), px(6), px(6))
        if entry.rolls:
            parts.addWidget(self._dice(entry.rolls))
        if entry.kind == Kind.BLOW or entry.details:
            sums = RichLabel(role="small")
            sums.show_html(lambda markup: "<br>".join([markup.html(entry.text), *sums_html(entry, markup)]))
            parts.addWidget(sums)
        revisable = any(record.opening.round == entry.round for record in self._session.play.records)
        if self._is_alert() or (entry.kind == Kind.BLOW and revisable):
            change = button(tr("Note or apply…") if self._is_alert() else tr("Change…"), icon="pencil")
            change.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            change.clicked.connect(
                lambda: self.ruling_wanted.emit(entry, change.mapToGlobal(change.rect().bottomLeft()))
            )
            parts.addLayout(row(change, None))
            QTimer.singleShot(0, change, lambda: QWidget.setTabOrder(self, change))
        return holding(parts)

    def _dice(self, rolls: Sequence[Roll]) -> QWidget:
        """In groups, each after what it was rolled for."""
        line = FlowLayout(px(8))
        for (fighter_id, purpose), group in groupby(rolls, lambda roll: roll[:2]):
            label = str(purpose_label(self._session.combat, purpose))
            dice = holding(row(TextLabel(label, "small", "dim"), *map(DieView, group), spacing=px(3)))
            dice.setToolTip(tooltip(self._name(fighter_id), label))
            line.addWidget(dice)
        return holding(line)

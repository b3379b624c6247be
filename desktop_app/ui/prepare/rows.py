"""The lines of an encounter's cast: a heading, a hero, a squad."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QMenu, QSizePolicy, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.combat import Vitality
from desktop_app.core.fight.squads import Squad
from desktop_app.core.sheets.character import Character
from desktop_app.look.icons import paint_icon
from desktop_app.ui.game_widgets.token import Token, TokenView
from desktop_app.ui.theme import Ink, Role, colour, metrics, px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import CENTRE, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import column, row
from desktop_app.ui.widgets.rich import tooltip

_TOKEN = 30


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
            paint_text(painter, area.adjusted(0, 0, -px(17), 0), self.accessibleName(), self._role, self._ink)
            arrow = QRectF(area.right() - px(15), 0, px(13), area.height())
            paint_icon(painter, arrow, "chevron-down", colour(self._ink))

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


class EntranceHeading(QWidget):
    def __init__(self, fill: Callable[[QMenu], object], add_here: Callable[[], object]) -> None:
        super().__init__()
        self.label = MenuLabel("heading", "accent", fill)
        self.adder = icon_button("user-plus", tr("Add foes here"), add_here)
        self.adder.setCheckable(True)
        self.setLayout(row(self.label, None, self.adder))


class HeroRow(QWidget):
    def __init__(self, toggle: Callable[[bool], object]) -> None:
        super().__init__()
        self._token, self._name = TokenView(_TOKEN), TextLabel(role="strong")
        self._health, self.comes = TextLabel("", "small", "dim"), QCheckBox(tr("comes", "a hero"))
        self.comes.clicked.connect(lambda: toggle(self.comes.isChecked()))
        self.setLayout(row(self._token, self._name, self._health, None, self.comes, spacing=8))

    def show_hero(self, sheet: Character, vitality: Vitality, *, comes: bool) -> None:
        self._token.show_token(Token(sheet.name, sheet.portrait, "defence", faded=not comes))
        self._name.setText(sheet.name)
        self._name.set_ink("text" if comes else "dim")
        health = f"{max(0, vitality.full - sheet.wounds)}/{vitality.full}"
        self._health.setText(tr("dead") if sheet.dead else health)
        self._health.set_ink("alert" if sheet.wounds or sheet.dead else "dim")
        self.comes.setChecked(comes)
        self.comes.setAccessibleName(sheet.name)


class SquadRow(QWidget):
    squad: Squad

    def __init__(
        self, fill: Callable[[QMenu, Squad], object], resize: Callable[[Squad, int], object]
    ) -> None:
        super().__init__()
        self._token, self._name = TokenView(_TOKEN), RichLabel(role="strong")
        self.details = MenuLabel("small", "dim", lambda menu: fill(menu, self.squad))
        self.fewer = icon_button(
            "minus", "", lambda: resize(self.squad, len(self.squad.fighters) - 1), kind="plain"
        )
        self.more = icon_button(
            "plus", "", lambda: resize(self.squad, len(self.squad.fighters) + 1), kind="plain"
        )
        self.amount = TextLabel(role="strong")
        self.amount.setAlignment(CENTRE)
        self.amount.setMinimumWidth(px(20))
        line = row(self._token, spacing=8)
        line.addLayout(column(self._name, row(self.details, None), spacing=0), 1)
        line.addLayout(row(self.fewer, self.amount, self.more, spacing=3))
        self.setLayout(line)

    def show_squad(self, squad: Squad, words: str, ink: Ink) -> None:
        self.squad = squad
        self._token.show_token(Token(squad.name, squad.first.sheet.portrait, ink))
        self._name.show_label(squad.name)
        self.details.show_words(words)
        self.amount.setText(str(len(squad.fighters)))
        for button, name in (
            (self.fewer, tr("One {name} fewer", name=squad.name)),
            (self.more, tr("One {name} more", name=squad.name)),
        ):
            button.setAccessibleName(name)
            button.setToolTip(tooltip(name))

"""A small view, for the GM, of what the players see."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import tr
from desktop_app.ui.players.screen import PlayersScreen
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.painting import paint_box
from desktop_app.ui.widgets.panes import Pane, row
from desktop_app.ui.widgets.timers import single_shot

_DELAY = 150  # ms, so that dice typed in a row are not slowed by it
_TALLEST = 126  # A test above it needs the room.


class _Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pixmap = QPixmap()

    def resizeEvent(self, _event: object) -> None:
        self.setFixedHeight(min(self.width() * 9 // 16, px(_TALLEST)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        size = QSizeF(self.pixmap.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRectF(0, 0, size.width(), size.height())
        frame.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(frame, self.pixmap, QRectF(self.pixmap.rect()))
            paint_box(painter, frame, None, colour("line"), 0)


class Mirror(Pane):
    """It draws the players' own window, so that the two can't differ."""

    def __init__(self, screen: PlayersScreen) -> None:
        super().__init__()
        self._screen, self.picture = screen, _Picture()
        self.picture.setAccessibleName(tr("The players see"))
        self.next = icon_button("chevron-right", tr("Tell the next blow, or turn the page"), screen.tell_next)
        self.take_back = icon_button("x", tr("Take the text or picture off"), screen.take_back)
        self.blank = icon_button(
            "eye-off", tr("Blank the players' screen"), lambda: screen.set_blank(not screen.is_blank)
        )
        self.blank.setCheckable(True)
        head = row(Heading(tr("The players see")), None, self.next, self.take_back, self.blank, spacing=0)
        self.body.addLayout(head)
        self.body.addWidget(self.picture)
        self.body.setSpacing(2)
        self.body.setContentsMargins(12, 4, 12, 10)
        self._later = single_shot(self, self.refresh, _DELAY)
        screen.changed.connect(self._later.start)
        self._later.start()

    def resizeEvent(self, _event: object) -> None:
        self._later.start()

    def refresh(self) -> None:
        screen = self._screen
        if not screen.is_open:
            return
        self.next.setVisible(bool(screen.untold))
        self.take_back.setVisible(bool(screen.sent))
        self.blank.setChecked(screen.is_blank)
        width = round(self.picture.width() * self.devicePixelRatioF())
        self.picture.pixmap = screen.window.grab().scaledToWidth(
            width, Qt.TransformationMode.SmoothTransformation
        )
        page = screen.window.pages.currentWidget()
        self.picture.setAccessibleDescription(page.accessibleDescription() if page else "")
        self.picture.update()

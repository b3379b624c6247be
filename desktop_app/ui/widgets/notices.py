"""Notices: short messages over a window, which need no answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, render, tr
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.dialogs import message_box
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.painting import text_width
from desktop_app.ui.widgets.panes import Pane, discard, row

Offer = tuple[Label, Callable[[], object]]

_FAULTS_IN_A_TOAST = 3
_FAULTS_IN_A_DIALOG = 10


class Toast(Pane):
    """A message at the foot of a window. It leaves once there has been time to read it."""

    def __init__(self, window: QWidget, label: Label, action: Offer | None, alert: bool) -> None:
        super().__init__(kind="alert" if alert else "notice")
        self.text = render(label)
        self._action = action
        self.setParent(window)
        self.setAccessibleName(self.text)
        line = row(spacing=10)
        line.addWidget(RichLabel(label), 1)
        if action:
            offer = button(action[0], self.accept)
            # If a click gave it the keyboard, that would pass to the toolbar as the notice leaves.
            offer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            line.addWidget(offer)
        close = icon_button("x", tr("Close"), self.dismiss)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        line.addWidget(close)
        self.body.addLayout(line)
        self.body.setContentsMargins(14, 8, 8, 8)
        window.installEventFilter(self)
        self._timer = QTimer(self, interval=(9000 if action or alert else 3500) + 45 * len(self.text))
        self._timer.timeout.connect(self._expire)
        self._timer.start()
        self._place()

    def accept(self) -> None:
        self.dismiss()
        if self._action:
            self._action[1]()

    def stay(self) -> None:
        """Keep the message on show until it is dismissed or replaced."""
        self._timer.stop()

    def dismiss(self) -> None:
        discard(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _expire(self) -> None:
        if not self.underMouse():
            self.dismiss()

    def _place(self) -> None:
        self.ensurePolished()
        wanted = max(map(text_width, self.text.split("\n"))) + px(90)
        wanted += text_width(str(self._action[0])) + px(34) if self._action else 0
        width = min(wanted, px(680), self.window().width() - 32)
        height = max(self.heightForWidth(width), px(42))
        left, top = (self.window().width() - width) // 2, self.window().height() - height - px(68)
        self.setGeometry(left, top, width, height)


def shown_toast(widget: QWidget) -> Toast | None:
    toasts = widget.window().findChildren(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return next((toast for toast in toasts if not toast.isHidden()), None)


def notify(widget: QWidget, label: Label, action: Offer | None = None, *, alert: bool = False) -> None:
    """Show a message in the widget's window, in place of the last, with a button if there is an action."""
    if last := shown_toast(widget):
        last.dismiss()
    toast = Toast(widget.window(), label, action, alert)
    toast.show()
    toast.raise_()
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(toast, toast.text))


def show_refusal(widget: QWidget, refusal: Refusal) -> None:
    """A few faults pass as a notice; many wait in a dialog, to be read and copied."""
    lines = [str(fault) for fault in refusal.faults]
    if len(lines) <= _FAULTS_IN_A_TOAST:
        notify(widget, "\n".join(lines), alert=True)
        return
    box = message_box(widget.window(), tr("Nothing was changed"), "\n".join(lines[:_FAULTS_IN_A_DIALOG]))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(QMessageBox.Icon.Warning)
    if len(lines) > _FAULTS_IN_A_DIALOG:
        box.setDetailedText("\n".join(lines))
    box.open()


@contextmanager
def refusals_shown(widget: QWidget) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        show_refusal(widget, refusal)

"""The three actions that move the fight on."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from desktop_app.core.base.text import tr
from desktop_app.core.play import flow
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class FlowActions(QObject):
    summary_wanted = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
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
            self.summary_wanted.emit()
        else:
            flow.go_on(self._session)

    def _refresh(self) -> None:
        controls = flow.controls(self._session)
        self.phase = controls.phase
        _name(self.go_on, controls.go_on_text, tr("Enter"))
        self.go_on.setEnabled(controls.can_go_on)
        self.roll_rest.setEnabled(controls.can_roll_rest)
        self.next_blow.setEnabled(controls.can_next_blow)


def _name(action: QAction, text: str, key: str) -> None:
    """The menu shows the key, but it is no shortcut: a focused button or list must get it first."""
    action.setText(f"{unmnemonic(text)}\t{key}")
    action.setIconText(text)

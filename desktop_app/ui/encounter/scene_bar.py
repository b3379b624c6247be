"""The scene's settings in the top bar: as many as fit, and all of them in a pop-up."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.fields import Choice, Toggle
from desktop_app.core.fight.rulings import SetScene
from desktop_app.core.text import tr
from desktop_app.core.validation import Model
from desktop_app.ui.encounter.popups import FormPopup
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.editors import editor_for
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import icon_button

_GAP = 6


class SceneBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._scene: Model | None = None
        self.editors: dict[str, FieldEditor] = {}
        self._all = icon_button("mountain", tr("Change the scene"), self.show_all, kind="plain")
        self._all.setParent(self)
        self._all.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        session.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return self._all.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def show_all(self) -> None:
        def edit(key: str, value: object) -> None:
            self._set(key, value)
            popup.show_entries(self._session.combat.scene_form(self._scene))

        if fields := self._session.combat.scene_form(self._scene):
            popup = FormPopup(self, edit)
            popup.show_entries(fields)
            popup.pop_up()

    def _set(self, key: str, value: object) -> None:
        if not self._session.rule(SetScene(key=key, value=value)):
            self._scene = None
            self._refresh()

    def _refresh(self) -> None:
        if self._session.fight.scene == self._scene:
            return
        self._scene = self._session.fight.scene
        for field in self._session.combat.scene_form(self._scene):
            if field.key in self.editors:
                self.editors[field.key].show_field(field)
            elif isinstance(field, Choice | Toggle):
                editor = editor_for(field, compact=True)
                self.editors[field.key] = editor
                editor.setParent(self)
                editor.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The arrows stay with the rows.
                editor.edited.connect(self._set)
        self._arrange()

    def _arrange(self) -> None:
        fields = self._session.combat.scene_form(self._scene)
        shown: list[QWidget] = [self.editors[field.key] for field in fields if field.key in self.editors]

        def width() -> int:
            return sum(widget.sizeHint().width() + px(_GAP) for widget in shown)

        if len(shown) < len(fields) or width() > self.width():
            shown.append(self._all)
            while len(shown) > 1 and width() > self.width():
                del shown[-2]
        left = max(0, (self.width() - width()) // 2)
        for widget in (*self.editors.values(), self._all):
            widget.setVisible(widget in shown)
        for widget in shown:
            size = widget.sizeHint()
            widget.setGeometry(left, (self.height() - size.height()) // 2, size.width(), size.height())
            left += size.width() + px(_GAP)

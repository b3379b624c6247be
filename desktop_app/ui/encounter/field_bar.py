"""Settings in a bar, such as the scene's: as many as fit, and all of them in a pop-up."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.rulings import SetScene
from desktop_app.core.forms.fields import Choice, Field, Toggle
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.dialog import FormPopup
from desktop_app.ui.forms.field_row import editor_for
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.keyed import KeyedWidgets

_GAP = 6


class FieldBar(QWidget):
    """A line of fields. After an edit, even a refused one, its owner calls `show_fields` again."""

    edited = Signal(str, object)

    def __init__(self, icon: str, name: str, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter) -> None:
        super().__init__()
        self._align = align
        self._fields: Sequence[Field] = ()
        self.editors = KeyedWidgets[str, FieldEditor]()
        self._all = icon_button(icon, name, self.show_all, kind="plain")
        self._all.setParent(self)
        self._all.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._all.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def show_fields(self, fields: Sequence[Field]) -> None:
        self._fields = fields
        with self.editors.refreshing():
            for field in fields:
                if isinstance(field, Choice | Toggle):
                    self.editors.keep(field.key, partial(self._new_editor, field)).show_field(field)
        self._arrange()

    def show_all(self) -> None:
        def edit(key: str, value: object) -> None:
            self.edited.emit(key, value)
            popup.show_entries(self._fields)

        if self._fields:
            popup = FormPopup(self, edit)
            popup.show_entries(self._fields)
            popup.pop_up()

    def _new_editor(self, field: Field) -> FieldEditor:
        editor = editor_for(field, compact=True)
        editor.setParent(self)
        editor.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The arrows stay with the rows.
        editor.edited.connect(self.edited)
        return editor

    def _arrange(self) -> None:
        shown: list[QWidget] = [self.editors[one.key] for one in self._fields if one.key in self.editors]

        def width() -> int:
            return sum(widget.sizeHint().width() + px(_GAP) for widget in shown) - px(_GAP)

        if len(shown) < len(self._fields) or width() > self.width():
            shown.append(self._all)
            while len(shown) > 1 and width() > self.width():
                del shown[-2]
        spare = max(0, self.width() - width())
        left = spare if self._align == Qt.AlignmentFlag.AlignRight else spare // 2
        for widget in (*self.editors.values(), self._all):
            widget.setVisible(widget in shown)
        for widget in shown:
            size = widget.sizeHint()
            widget.setGeometry(left, (self.height() - size.height()) // 2, size.width(), size.height())
            left += size.width() + px(_GAP)


class SceneBar(FieldBar):
    def __init__(self, session: Session) -> None:
        super().__init__("mountain", tr("Change the scene"))
        self._session = session
        self._scene: object = None
        self.edited.connect(self._set)
        session.changed.connect(self._refresh)
        self._refresh()

    def _set(self, key: str, value: object) -> None:
        if not self._session.rule(SetScene(key=key, value=value)):
            self._scene = None
            self._refresh()

    def _refresh(self) -> None:
        if self._session.fight.scene != self._scene:
            self._scene = self._session.fight.scene
            self.show_fields(self._session.combat.scene_form(self._scene))

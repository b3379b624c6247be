"""A drop-down list outside a form."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox

from desktop_app.core.base.text import Label
from desktop_app.ui.theme import px


def widen_list(box: QComboBox) -> None:
    """Qt makes the list as narrow as its box, which cuts the longer choices."""
    widest = box.view().sizeHintForColumn(0) + px(18)
    box.view().setMinimumWidth(min(widest, box.screen().availableGeometry().width() * 2 // 3))


class DropDown(QComboBox):
    """Labels by key, and `currentData` is the chosen key. `name` is what a screen reader says."""

    def __init__(
        self, name: Label, labels: Mapping[Any, Label] | None = None, current: object = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(str(name))
        self.offer(labels or {}, current)

    def offer(self, labels: Mapping[Any, Label], current: object = None) -> None:
        """List these in place of the others. If `current` is not among them, the first is chosen."""
        self.clear()
        for key, label in labels.items():
            self.addItem(str(label), key)
        self.setCurrentIndex(max(0, self.findData(current)))

    def showPopup(self) -> None:
        widen_list(self)
        super().showPopup()

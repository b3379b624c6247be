"""A drop-down list outside a form."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox

from desktop_app.core.base.text import Label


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

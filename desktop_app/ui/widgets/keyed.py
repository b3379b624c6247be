"""Widgets that are reused from one refresh to the next, so that the focus and any typing stay in place."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from PySide6.QtWidgets import QBoxLayout, QWidget

from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.panes import discard

K = TypeVar("K")
W = TypeVar("W", bound=QWidget)
Made = TypeVar("Made", bound=QWidget)


class KeyedWidgets(dict[K, W]):
    """Widgets by key, in the order of the last refresh. Given a layout, it puts them at its start."""

    def __init__(self, layout: QBoxLayout | None = None) -> None:
        super().__init__()
        self._layout = layout
        self._unused: dict[K, W] = {}
        self.changed = False  # the last refresh added, dropped or moved a widget

    @contextmanager
    def refreshing(self) -> Iterator[None]:
        """Call `keep` inside, once for each widget to show. All the others are then discarded."""
        self._unused, order = dict(self), list(self)
        self.clear()
        try:
            yield
        finally:
            while self._unused:
                self._drop(self._unused.popitem()[1])
            self.changed = order != list(self)
            if self.changed and self._layout is not None:
                self._lay_out(self._layout)

    def keep(self, key: K, make: Callable[[], Made]) -> Made:
        """The widget that had this key, or else a new one."""
        widget = self[key] = self._unused.pop(key) if key in self._unused else cast(W, make())
        return cast(Made, widget)

    def _drop(self, widget: W) -> None:
        if self._layout is not None:
            self._layout.removeWidget(widget)
        discard(widget)

    def _lay_out(self, layout: QBoxLayout) -> None:
        for index, widget in enumerate(self.values()):
            if layout.indexOf(widget) != index:
                layout.removeWidget(widget)
                layout.insertWidget(index, widget)
                widget.show()
        if owner := layout.parentWidget():
            chain_focus(owner)

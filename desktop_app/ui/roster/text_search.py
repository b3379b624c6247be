"""Fills the search index between keys, and only once somebody searches."""

import time
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_app.campaign import Campaign, Entry
from desktop_app.campaign.documents.search import SearchIndex

_SLICE = 0.004  # seconds for which a key may be kept waiting
_BETWEEN_NEWS = 0.4


class IndexFiller(QObject):
    grew = Signal()

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self.index = SearchIndex(campaign)
        self._waiting: list[Entry] = []
        self._told = 0.0
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._read_some)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def want(self, entries: Iterable[Entry]) -> None:
        """Read those of these that the index lacks, from the last to the first."""
        self._waiting = [entry for entry in entries if entry.id not in self.index]
        self._told = time.monotonic()
        if self._waiting:
            self._timer.start()
        else:
            self._timer.stop()

    def _read_some(self) -> None:
        start = time.monotonic()
        while self._waiting and time.monotonic() - start < _SLICE:
            self.index.read(self._waiting.pop())
        if not self._waiting:
            self._timer.stop()
        if not self._waiting or start - self._told > _BETWEEN_NEWS:
            self._told = start
            self.grew.emit()

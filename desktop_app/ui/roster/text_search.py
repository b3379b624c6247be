"""Keeps the search index up to date: a few documents at once, and many in the background."""

import math
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from desktop_app.campaign import Campaign, Report
from desktop_app.campaign.search import Search
from desktop_app.core.base.errors import Refusal
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.widgets.timers import single_shot

_FEW = 40  # documents, which take about a frame
_REST_MS = 1500  # after the start or an import, before the index catches up unasked
_NEWS_MS = 400


class TextSearch(QObject):
    grew = Signal()  # the background work has read further

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self.index = Search(campaign)
        self._job = Job(self)
        self._is_current = False
        self._found: dict[tuple[str, bool], set[str]] = {}
        self._rest = single_shot(self, lambda: self._catch_up(0), _REST_MS)
        self._news = single_shot(self, self._tell_progress, _NEWS_MS)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def follow(self, report: Report) -> None:
        self._is_current = False
        if report.listing or self.busy:
            self._job.cancel()
            self._rest.start()

    def having(self, word: str, *, secrets: bool) -> set[str]:
        """The ids of the documents with this folded word in their texts."""
        was_in_memory = self.index.is_in_memory
        self._catch_up(_FEW)
        if (word, secrets) not in self._found:
            self._found[word, secrets] = self.index.having(word, secrets=secrets)
        if self.index.is_in_memory != was_in_memory:
            self._is_current = False
            return self.having(word, secrets=secrets)
        return self._found[word, secrets]

    def forget_words(self) -> None:
        self._found.clear()

    def close(self) -> None:
        self._job.cancel()
        self._rest.stop()
        self.index.close()

    def _catch_up(self, few: float) -> None:
        """Read the outdated documents: here and now if they are this few, and else on another thread."""
        if self._is_current:
            return
        self._is_current = True
        self._found.clear()
        with suppress(Refusal):  # The window tells of a file that is out of reach.
            self.index.compare()
            if len(self.index.outdated) <= few:
                self.index.update()
            else:
                update = self.index.prepare_update()

                def work(task: Task[None]) -> None:
                    with suppress(Refusal):
                        update(task.check)

                self._job.start(work, self._finish)
                self._news.start()

    def _tell_progress(self) -> None:
        if self.busy:
            with suppress(Refusal):
                self.index.compare()
            self._found.clear()
            self._news.start()
            self.grew.emit()

    def _finish(self, _: None) -> None:
        self._is_current = False
        self._catch_up(math.inf)
        self.grew.emit()

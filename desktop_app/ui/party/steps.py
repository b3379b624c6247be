"""Which document undo and redo act on while the party's page, which shows several, is on show."""

from desktop_app.campaign import Campaign, Report, Steps
from desktop_app.campaign.party.holders import STASH
from desktop_app.core.base.text import Label


class PartySteps:
    """What changed since the page was turned to, latest first. Before that, the stash's own history."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._done: list[str] = []
        self._undone: list[str] = []
        self._is_travelling = False
        campaign.listen(self._note)

    def forget(self) -> None:
        self._done, self._undone = [], []

    def steps(self, stash_id: str) -> Steps:
        undo, redo = (
            self._campaign.steps(ids[-1] if ids else stash_id) for ids in (self._done, self._undone)
        )
        return Steps(undo.undo, redo.redo)

    def travel(self, stash_id: str, *, forward: bool) -> Label | None:
        source, target = (self._undone, self._done) if forward else (self._done, self._undone)
        document_id = source[-1] if source else stash_id
        self._is_travelling = True
        try:
            # One report, once the lists are right, since the menus read them as they hear it.
            with self._campaign.transaction():
                step = (self._campaign.redo if forward else self._campaign.undo)(document_id)
                del source[-1:]
                target.append(document_id)
        finally:
            self._is_travelling = False
        return step

    def _note(self, report: Report) -> None:
        if self._is_travelling:
            return
        # Any side of a joint step undoes it, but a rest or a fight's end goes whole only from the stash.
        changed = [*map(STASH.id_for, report.of(STASH.word)), *report.characters]
        if report.everything or report.rules:
            self.forget()
        elif changed:
            self._done.append(changed[0])
            self._undone.clear()

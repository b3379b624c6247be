"""Undo and redo: which steps go, whether to ask the GM first, and taking them back."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from desktop_app.campaign.documents.storage import Documents
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.store import history, steps
from desktop_app.store.database import Transaction
from desktop_app.store.steps import Found

_TOO_LATE = phrase("This can no longer be undone.")
_CHANGED = phrase("The campaign has changed meanwhile. Try again.")
_NAMELESS = {
    "stash": phrase("The stash"),
    "rules": phrase("House rules"),
    "library": phrase("Library"),
    "tests": phrase("A test for the table"),
}


class Steps(NamedTuple):
    """The names of what can be undone and redone; None where there is nothing."""

    undo: Label | None = None
    redo: Label | None = None


class Plan(NamedTuple):
    """What one undo or redo would do."""

    forward: bool  # it is a redo
    action: Label  # the name of the step that was asked for
    steps: frozenset[int]
    along: tuple[int, ...]  # the steps that have to go with it, oldest first
    is_far: bool  # it reaches well beyond what is on show, in a way that the GM may not expect
    documents: tuple[str, ...]  # all that it changes
    returning: tuple[str, ...]  # those that come out of the bin

    @property
    def needs_asking(self) -> bool:
        return self.is_far or bool(self.along)


class History:
    """`shown` is the ids of the documents on show. With `roster`, deletions and imports count too."""

    def __init__(self, documents: Documents, with_parts: Callable[[Collection[str]], set[str]]) -> None:
        """`with_parts` adds to some documents those that their pages also show."""
        self._documents, self._with_parts = documents, with_parts

    @property
    def last_step(self) -> int:
        """The id of the step that was last made, undone or redone, or 0."""
        with self._documents.database.transaction() as session:
            return max(steps.moved_at(session, steps.clock(session)), default=0)

    def steps(self, shown: Collection[str], *, roster: bool = False) -> Steps:
        with self._documents.database.transaction() as session:
            shown = self._with_parts(shown)
            found = (self._next(session, shown, forward, roster) for forward in (False, True))
            return Steps(*(step.action if step else None for step in found))

    def plan(self, shown: Collection[str], *, forward: bool, roster: bool = False) -> Plan | None:
        """None if there is nothing to undo, or to redo."""
        self._documents.end_step()
        with self._documents.database.transaction() as session:
            shown = self._with_parts(shown)
            step = self._next(session, shown, forward, roster)
            return self._plan(session, step, shown, forward) if step else None

    def plan_for(self, step_id: int) -> Plan:
        """To undo one step in particular, such as `last_step`."""
        with self._documents.database.transaction() as session:
            for step in steps.find(session, [step_id], undone=False):
                if step.moved > self._documents.fence:
                    return self._plan(session, step, [], False)._replace(is_far=False)
        raise Refusal(_TOO_LATE)

    def carry_out(self, plan: Plan) -> None:
        with self._documents.writing() as session:
            needed = steps.with_needed(session, plan.steps, later=not plan.forward, undone=plan.forward)
            if {step.id for step in steps.find(session, needed, undone=plan.forward)} != plan.steps:
                raise Refusal(_CHANGED)
            self._documents.move(plan.steps, forward=plan.forward)

    def describe(self, step_id: int, *, undone: bool) -> tuple[Label, list[str]]:
        """A step's name, and the ids of its documents."""
        with self._documents.database.transaction() as session:
            (step,) = steps.find(session, [step_id], undone=undone)
            return step.action, steps.documents_of(session, [step_id])

    def names(self, document_ids: Collection[str]) -> list[str]:
        """What the GM calls these documents."""
        wanted = set(document_ids)
        rows = (row for row in self._documents.listing(binned=None) if row.id in wanted)
        return [str((row.heading or {}).get("name") or _NAMELESS.get(row.kind, "?")) for row in rows]

    def _next(
        self, session: Transaction, shown: Collection[str], forward: bool, roster: bool
    ) -> Found | None:
        step = steps.next_step(session, shown, forward=forward, roster=roster)
        return step if step and step.moved > self._documents.fence else None

    def _plan(self, session: Transaction, step: Found, shown: Collection[str], forward: bool) -> Plan:
        asked = steps.moved_at(session, step.moved) if forward else {step.id}
        ids = steps.with_needed(session, asked, later=not forward, undone=forward)
        along = tuple(one.id for one in steps.find(session, ids - asked, undone=forward))
        targets, binned = steps.targets(session, ids, forward=forward), history.binned(session)
        beyond = targets.keys() - set(shown)
        deletes = any(goes and key not in binned for key, (_, goes) in targets.items())
        is_unseen, is_older = len(beyond) == len(targets), step.moved < steps.clock(session)
        is_far = (
            (deletes or is_unseen or len(beyond) > 1) if is_older else (deletes and is_unseen and not forward)
        )
        returning = tuple(key for key, (_, goes) in targets.items() if key in binned and not goes)
        return Plan(forward, step.action, frozenset(ids), along, is_far, tuple(targets), returning)

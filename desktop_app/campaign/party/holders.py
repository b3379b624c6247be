"""Those who hold things, which are sheets and stashes, and the steps that several of them take together.

History is by document, so undoing a gift on one side alone would copy the gift or lose it. Each revision of
a joint step therefore bears a mark that says what it gave and got. Whenever undo or redo crosses that
mark, the other side is put right in the same transaction: by its own undo or redo if that is the same step,
or else by a new step, which bears a mark in turn. If it no longer has what it must give up, nothing moves.
"""

from collections.abc import Mapping, Sequence
from secrets import token_hex
from typing import Any, NamedTuple

from desktop_app.campaign.characters.sheets import CHARACTER
from desktop_app.campaign.documents.storage import Documents, Kind
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.belongings.goods import Goods, given, taken
from desktop_app.core.sheets.character import Character
from desktop_app.store import history

STASH = Kind("stash", Goods, default=lambda _: Goods())
STASH_NAME = phrase("The stash")
_JOINT = "joint:"


class Transfer(Model):
    giver: str
    taker: str
    goods: Goods


class _Part(Model):
    """One document's part in a joint step, as its mark has it."""

    step: str
    leads: tuple[str, ...] = ()  # the documents whose own part is undone and redone with this one
    transfers: tuple[Transfer, ...] = ()


class _Crossing(NamedTuple):
    """What one undo or redo of a document would cross."""

    parts: list[_Part]
    other_marks: bool


def is_stash(holder_id: str) -> bool:
    return holder_id.startswith(STASH.id_for(""))


class Holders:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def get(self, holder_id: str) -> Character | Goods:
        holder: Character | Goods = self._documents.read(_kind(holder_id), holder_id)
        return holder

    def name(self, holder_id: str) -> Label:
        return STASH_NAME if is_stash(holder_id) else self._documents.read(CHARACTER, holder_id).name

    def system(self, holder_id: str) -> str:
        return self._documents.system(_kind(holder_id), holder_id)

    def save(self, holder_id: str, holder: Character | Goods, action: Label, merge: str = "") -> None:
        """A step of this holder alone."""
        self._documents.save(_kind(holder_id), holder_id, holder, action, merge)

    def step(
        self,
        action: Label,
        changed: Mapping[str, Character | Goods],
        transfers: Sequence[Transfer] = (),
        *,
        leader: str = "",
    ) -> None:
        """Save these holders, and then whatever the transfers do to them and to others, as one joint step.

        Undoing it on the `leader`, or on any of them if there is none, undoes it on all that have not changed
        since.
        """
        holders, step = dict(changed), token_hex(8)
        for transfer in transfers:
            for key, change in ((transfer.giver, taken), (transfer.taker, given)):
                with placed(self.name(key)):
                    holders[key] = change(holders[key] if key in holders else self.get(key), transfer.goods)
        with self._documents.writing():
            for key, holder in holders.items():
                leads = [other for other in holders if other != key and leader in ("", key)]
                own = tuple(one for one in transfers if key in (one.giver, one.taker))
                self._save_part(key, holder, action, _Part(step=step, leads=tuple(leads), transfers=own))

    def move_head(self, document_id: str, *, forward: bool) -> Label | None:
        """Undo or redo any document, and keep every thing and coin in exactly one place."""
        with self._documents.writing():
            crossed = {document_id: self._crossing(document_id, forward)}
            if len(parts := crossed[document_id].parts) == 1:
                for key in parts[0].leads:
                    crossing = self._crossing(key, forward, single_step=True)
                    if [part.step for part in crossing.parts] == [parts[0].step]:
                        crossed[key] = crossing
            action, *_ = [self._documents.move_head(key, forward=forward) for key in crossed]
            for key, crossing in crossed.items():
                # The other marks say that a fight was carried back, which the roster shows.
                self._documents.report.listing |= crossing.other_marks
                transfers = [one for part in crossing.parts for one in part.transfers]
                for transfer in transfers if forward else map(_reversed, reversed(transfers)):
                    other = transfer.taker if transfer.giver == key else transfer.giver
                    if other not in crossed:
                        self._put_right(other, transfer)
            return action

    def _put_right(self, holder_id: str, transfer: Transfer) -> None:
        """Do this holder's side of a transfer whose other side has just been done by undo or redo."""
        with self._documents.database.transaction() as session:
            if history.find(session, holder_id) is None:
                raise Refusal(phrase("This moved things to or from a character who has since been erased."))
        gets = transfer.taker == holder_id
        with placed(self.name(holder_id)):
            holder = (given if gets else taken)(self.get(holder_id), transfer.goods)
        action = (phrase("Receive {what}") if gets else phrase("Give up {what}")).fill(
            what=transfer.goods.parts()
        )
        self._save_part(holder_id, holder, action, _Part(step=token_hex(8), transfers=(transfer,)))

    def _save_part(self, holder_id: str, holder: Character | Goods, action: Label, part: _Part) -> None:
        self._documents.save(_kind(holder_id), holder_id, holder, action, mark=_mark(part))

    def _crossing(self, document_id: str, forward: bool, *, single_step: bool = False) -> _Crossing:
        with self._documents.database.transaction() as session:
            document = history.find(session, document_id)
            steps, marks = history.next_move(session, document, forward=forward) if document else (0, [])
        if single_step and steps != 1:
            marks = []
        joint = [word.removeprefix(_JOINT) for word in marks if word.startswith(_JOINT)]
        return _Crossing(list(map(_Part.model_validate_json, joint)), len(joint) < len(marks))


def _kind(holder_id: str) -> Kind[Any]:
    return STASH if is_stash(holder_id) else CHARACTER


def _mark(part: _Part) -> str:
    return _JOINT + part.model_dump_json(exclude_defaults=True)


def _reversed(transfer: Transfer) -> Transfer:
    return Transfer(giver=transfer.taker, taker=transfer.giver, goods=transfer.goods)

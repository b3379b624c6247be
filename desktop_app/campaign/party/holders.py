"""Those who hold things, which are sheets and stashes."""

from typing import Any

from desktop_app.campaign.characters.sheets import CHARACTER
from desktop_app.campaign.documents.storage import Documents, Kind
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.sheets.character import Character

STASH = Kind("stash", Goods, default=lambda _: Goods())
STASH_NAME = phrase("The stash")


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
        self._documents.save(_kind(holder_id), holder_id, holder, action, merge)


def _kind(holder_id: str) -> Kind[Any]:
    return STASH if is_stash(holder_id) else CHARACTER

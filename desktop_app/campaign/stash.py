"""A game's stash, which holds things and coins as a character does."""

from typing import Any

from desktop_app.campaign.characters.sheets import CHARACTER
from desktop_app.campaign.documents.storage import DocumentKind, for_the_gm_alone
from desktop_app.core.base.text import phrase
from desktop_app.core.belongings.goods import Goods

STASH = DocumentKind("stash", Goods, default=lambda _: Goods(), by_a_player=for_the_gm_alone)
STASH_NAME = phrase("The stash")


def is_stash(holder_id: str) -> bool:
    return holder_id.startswith(STASH.id_for(""))


def holder_kind(holder_id: str) -> DocumentKind[Any]:
    return STASH if is_stash(holder_id) else CHARACTER

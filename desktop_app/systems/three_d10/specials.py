"""The twenty special skills and moves, and what each adds to a pass."""

from typing import Annotated, NamedTuple

from pydantic import Field

from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.base.validation import Whole
from desktop_app.core.sheets.model_fields import Shown

ATTACK = "attack"  # linked to the melee skill of the weapon in hand
SHIELD_BASH = "shield_bash"
TOP_SPECIAL = 5

SpecialRank = Annotated[Whole, Field(ge=0, le=TOP_SPECIAL), Shown(phrase("Rank"), pips=True)]


class Parts(NamedTuple):
    """A special's share of each figure."""

    init: int = 0
    att: int = 0
    defence: int = 0
    damage: int = 0
    test: int = 0  # counts only towards a move's threshold


NO_PARTS = Parts()


class Move(NamedTuple):
    offset: int  # the bonus is the rank plus this
    untrained: int = -2
    threshold: int = 5


class Special(NamedTuple):
    label: Label
    link: str
    hint: Label
    per_rank: Parts = NO_PARTS
    flat: Parts = NO_PARTS
    move: Move | None = None
    needs_attack: bool = True

    def at_rank(self, rank: int) -> Label:
        return phrase("{special} {rank}", special=self.label, rank=rank) if rank else self.label


SPECIALS = {
    "careful_attack": Special(
        phrase("Careful attack"),
        ATTACK,
        phrase("Strike and keep your guard: DEF +1 a rank."),
        Parts(defence=1),
    ),
    "lightning_attack": Special(
        phrase("Lightning attack"),
        ATTACK,
        phrase("Strike sooner: INIT +1 a rank. Not with a spear, nor a reach above 2."),
        Parts(init=1),
    ),
    "violent_attack": Special(
        phrase("Violent attack"),
        ATTACK,
        phrase("Strike harder: damage +1 a rank, for −1 ATT."),
        Parts(damage=1),
        Parts(att=-1),
    ),
    "backstab": Special(
        phrase("Backstab"),
        ATTACK,
        phrase("From behind: damage +2, and +1 for each further rank."),
        Parts(damage=1),
        Parts(damage=1),
    ),
    "blind_fighting": Special(
        phrase("Blind fighting"),
        ATTACK,
        phrase("In the dark, each score wins back 1 a rank; not INIT with a spear."),
        Parts(1, 1, 1),
    ),
    "multiple_attack": Special(
        phrase("Multiple attack"),
        ATTACK,
        phrase("One blow at each target. ATT loses 6 − its rank, and 1 for each target beyond the second."),
        Parts(att=1),
        Parts(att=-6),
    ),
    "disarm": Special(
        phrase("Disarm"), ATTACK, phrase("The target loses its weapon until it picks it up."), move=Move(-2)
    ),
    "push_back": Special(
        phrase("Push back"),
        ATTACK,
        phrase("The target is driven back, and is no longer inside your spear."),
        move=Move(-1),
    ),
    "blind": Special(
        phrase("Blind"),
        ATTACK,
        phrase("On loose ground, sand or mud in the eyes lowers all the target's scores."),
        move=Move(-1),
    ),
    "trip": Special(
        phrase("Trip"), ATTACK, phrase("The target is prone, at −3 until it stands up."), move=Move(-1)
    ),
    "bind": Special(
        phrase("Bind"),
        ATTACK,
        phrase("The target's weapon is locked until it breaks free or you strike again."),
        move=Move(-1),
    ),
    "mutilate": Special(
        phrase("Mutilate"),
        ATTACK,
        phrase("Two more wound levels, and −1 to the target's scores for the whole fight."),
        move=Move(-1),
    ),
    "behead": Special(phrase("Behead"), ATTACK, phrase("The target dies at once."), move=Move(-2, -4, 10)),
    "under_armour": Special(
        phrase("Under the armour"), ATTACK, phrase("The target's armour absorbs 2 less."), move=Move(-2)
    ),
    "hold_at_bay": Special(
        phrase("Hold at bay"),
        "points",
        phrase("Keep them off with a spear: INIT +1 a rank."),
        Parts(init=1),
        needs_attack=False,
    ),
    "riposte": Special(
        phrase("Riposte"),
        "parry",
        phrase("Parry and strike back: ATT +1 a rank, for −2 DEF."),
        Parts(att=1),
        Parts(defence=-2),
    ),
    "shield_bash": Special(
        phrase("Shield bash"),
        "parry",
        phrase("While parrying, adds its rank − 2 to ATT. A hit stuns, and deals the margin alone."),
        Parts(att=1),
        Parts(att=-2),
    ),
    "behind_shield": Special(
        phrase("Behind the shield"),
        "parry",
        phrase("Parry from behind a shield: DEF +2, and +1 a rank, for −4 ATT."),
        Parts(defence=1),
        Parts(att=-4, defence=2),
        needs_attack=False,
    ),
    "feint": Special(
        phrase("Feint"),
        "dodge",
        phrase("Dodge and find an opening: ATT +1 a rank, for −2 DEF."),
        Parts(att=1),
        Parts(defence=-2),
    ),
    "leap": Special(
        phrase("Leap"),
        "dodge",
        phrase("While dodging, moves and adds its rank − 2 to DEF."),
        Parts(defence=1),
        Parts(defence=-2),
        needs_attack=False,
    ),
}


def move_hint(special: Special, rank: int, *, bonus_adds_to_att: bool) -> Label:
    """What a special does. For a move, what it takes at this rank too."""
    if not special.move:
        return special.hint
    parts = _move_parts(special.move, rank, bonus_adds_to_att=bonus_adds_to_att)
    text = (
        phrase("{effect} Needs a hit by {margin}, at {att} ATT; ranks help.")
        if parts.att
        else phrase("{effect} Needs a hit by {margin}; ranks help.")
    )
    margin = max(1, special.move.threshold - parts.test)
    return text.fill(effect=special.hint, margin=margin, att=signed(parts.att))


def _move_parts(move: Move, rank: int, *, bonus_adds_to_att: bool) -> Parts:
    bonus = rank + move.offset if rank else move.untrained
    return Parts(att=bonus) if bonus < 0 or bonus_adds_to_att else Parts(test=bonus)


def parts_of(
    special_id: str, rank: int, *, darkness: int, spear: bool, targets: int, bonus_adds_to_att: bool
) -> Parts:
    """What one of the game's specials adds, at this rank."""
    special = SPECIALS[special_id]
    if special.move:
        return _move_parts(special.move, rank, bonus_adds_to_att=bonus_adds_to_att)
    if special_id == "blind_fighting":
        regained = min(rank, darkness)
        return Parts(0 if spear else regained, regained, regained)
    parts = Parts(*(each * rank + flat for each, flat in zip(special.per_rank, special.flat, strict=True)))
    if special_id == "multiple_attack":
        return Parts(att=parts.att - max(0, targets - 2))
    return parts

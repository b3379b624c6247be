"""The GM's last word. Each ruling is data, so that it can be stored, scripted and played again."""

from desktop_app.core.fight.rulings.base import Ruling, apply_ruling
from desktop_app.core.fight.rulings.figures import AddModifier, Overrule, Redeclare, Redirect
from desktop_app.core.fight.rulings.health import (
    Drop,
    GiveEffect,
    LiftEffect,
    LiftModifier,
    Loot,
    Revive,
    SetCondition,
    SetStatus,
    SetWounds,
)
from desktop_app.core.fight.rulings.roster import (
    Arrive,
    CallWave,
    ChangeSide,
    Control,
    Keep,
    Refresh,
    Remove,
    Rename,
    Withdraw,
)
from desktop_app.core.fight.rulings.story import Correction, End, Note, SetScene

__all__ = [
    "RULINGS",
    "AddModifier",
    "Arrive",
    "CallWave",
    "ChangeSide",
    "Control",
    "Correction",
    "Drop",
    "End",
    "GiveEffect",
    "Keep",
    "LiftEffect",
    "LiftModifier",
    "Loot",
    "Note",
    "Overrule",
    "Redeclare",
    "Redirect",
    "Refresh",
    "Remove",
    "Rename",
    "Revive",
    "Ruling",
    "SetCondition",
    "SetScene",
    "SetStatus",
    "SetWounds",
    "Withdraw",
    "apply_ruling",
]

# By the word that names them in scripts and in campaigns.
RULINGS: dict[str, type[Ruling]] = {kind.do: kind for kind in Ruling.kinds}

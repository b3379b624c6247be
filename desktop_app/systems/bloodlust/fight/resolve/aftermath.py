"""What a fight leaves on a sheet: a coma and a convalescence, a scar, and prestige."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.conditions import DEAD, FALLEN, SURRENDERED
from desktop_app.core.forms.fields import Choice, Field, Number, Text, values_of
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.names import PLACES, TOP_FIGURE
from desktop_app.systems.bloodlust.rules import skills
from desktop_app.systems.bloodlust.rules.care import coma_hours, shared_prestige
from desktop_app.systems.bloodlust.sheet import Sheet

_BEATEN = FALLEN | {SURRENDERED}


def _fell(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter fell in this fight, and was not already in a coma when it began."""
    health = skills.health(fighter.sheet, fight.rules).value
    return fighter.sheet.wounds < health <= fighter.wounds and DEAD not in fighter.conditions


def _beaten(fight: Fight, fighter: Fighter) -> dict[str, Fighter]:
    """The beaten foes whom it fought, by the key of their field."""
    return {
        f"prestige_{place}": foe
        for place, foe in enumerate(fight.fighters.values())
        if foe.side != fighter.side and _BEATEN & foe.conditions and fighter.id in foe.status.attackers
    }


def _wounders(foe: Fighter) -> int:
    return max(1, len(foe.status.wounders))


def _coma_fields(fight: Fight, fighter: Fighter) -> Iterator[Field]:
    yield Number(
        "days",
        phrase("Days of convalescence"),
        fight.rules.convalescence,
        0,
        TOP_FIGURE,
        hint=phrase("The coma lasts a tenth of it."),
        origin=Origin.HOUSE,
        topic="coma",
    )
    hint = phrase("Leave it blank for none. An after-effect leaves a scar, which gives prestige.")
    yield Text("after_effect", phrase("After-effect"), "", hint=hint, topic="prestige")
    yield Choice("location", phrase("Scar"), fighter.status.last_wound, options_of(PLACES), topic="prestige")


def aftermath_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    fields = list(_coma_fields(fight, fighter)) if _fell(fight, fighter) else []
    for key, foe in _beaten(fight, fighter).items() if DEAD not in fighter.conditions else ():
        shared = phrase("Divided by {wounders}, then by 2", wounders=_wounders(foe))
        fields.append(
            Number(
                key,
                phrase("Prestige for {name}", name=foe.name),
                min(limits.FIGURE, skills.prestige(foe.sheet).value * fight.rules.prestige_share // 100),
                0,
                limits.FIGURE,
                note=shared if len(foe.status.attackers) > 1 else "",
                hint=phrase("What beating this foe in single combat would give."),
                origin=Origin.HOUSE,
                topic="prestige",
            )
        )
    return tuple(fields)


def aftermath(fight: Fight, fighter: Fighter, sheet: Sheet, given: dict[str, Any]) -> Sheet:
    values = values_of(aftermath_form(fight, fighter)) | given
    data = sheet.model_dump(mode="json")
    for key, foe in _beaten(fight, fighter).items():
        won = values.get(key, 0)
        if len(foe.status.attackers) > 1:
            won = shared_prestige(won, _wounders(foe)).value
        data["prestige"] = min(limits.FIGURE, data["prestige"] + won)
    if _fell(fight, fighter):
        data["recovery"] = {"days": values["days"], "coma_hours": coma_hours(values["days"])}
        # A convalescent falls with few wounds, yet lies in a coma at 0 health like anyone else.
        data["wounds"] = skills.full_health(sheet, fight.rules).value
        if values["after_effect"].strip():
            data["scars"].append({"location": values["location"], "effect": values["after_effect"]})
    return parse(Sheet, data)

"""Escapades as the shared fight sees it."""

from functools import partial
from typing import Any

from desktop_app.core import limits
from desktop_app.core.fields import Field, Number, Toggle
from desktop_app.core.fight.combat import Badge, Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import amend
from desktop_app.core.kit.aiming import simple_tactics
from desktop_app.core.kit.blows import DAMAGE, INITIATIVE, BareScene, Turn, equipment, one_action_each
from desktop_app.core.kit.damage_odds import duel_odds
from desktop_app.core.paths import changed
from desktop_app.core.scores import Figure, Tone
from desktop_app.core.text import Label, phrase
from desktop_app.systems.escapades import declaring, odds, rules, turn
from desktop_app.systems.escapades.declaring import Declaration, Status, mana_left
from desktop_app.systems.escapades.sheet import NAMES, Sheet, arsenal


def _figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    figures = [
        Figure(phrase("INIT"), fight.modified(fighter, "init", turn.initiative(fight, fighter)), Tone.INIT)
    ]
    fight = declaring.AIMING.foreseen(fight, fighter)
    declared = fight.declarations.get(fighter.id)
    if declared and declared.targets and (means := declaring.means_of(fight, fighter, declared)):
        attack = turn.prepare(fight, fighter, means, fight.fighters[declared.targets[0]])
        figures.append(Figure(phrase("Under"), attack.target, Tone.ATT))
    return (
        *figures,
        Figure(phrase("DEF"), fight.modified(fighter, "defence", fighter.sheet.scores["defence"]), Tone.DEF),
    )


def _caption(fight: Fight, fighter: Fighter) -> Label:
    sheet, declared = fighter.sheet, fight.declarations.get(fighter.id, Declaration())
    return equipment(arsenal(sheet, fight.rules)[declared.weapon], sheet.armour, sheet.shield)


def _badges(_fight: Fight, fighter: Fighter) -> list[Badge]:
    if not fighter.sheet.spells:
        return []
    left = mana_left(fighter)
    tone = Tone.ALERT if all(spell.cost > left for spell in fighter.sheet.spells) else Tone.PLAIN
    return [Badge(phrase("{amount} mana", amount=left), tone=tone, topic="magic")]


def _status_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    most = max(fighter.sheet.scores["mana"].value, fighter.status.mana_spent)
    return (Number("mana_spent", phrase("Mana spent"), fighter.status.mana_spent, 0, most, topic="magic"),)


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    scores = {key: fighter.sheet.scores[key].value for key in ("combat", "defence", "magic")}
    return {"init": fight.turns[fighter.id].init, **scores}


def _aftermath_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    successes = fighter.status.hits + fighter.status.casts
    if not (fighter.hero and successes):
        return ()
    return (Toggle("tally", phrase("Tally %n successful test(s)", "", successes), True, topic="tallies"),)


def _aftermath(_fight: Fight, fighter: Fighter, sheet: Sheet, values: dict[str, Any]) -> Sheet:
    status = fighter.status
    if values.get("tally", fighter.hero):
        sheet = changed(sheet, "tallies.combat", min(limits.FIGURE, sheet.tallies.combat + status.hits))
        sheet = changed(sheet, "tallies.magic", min(limits.FIGURE, sheet.tallies.magic + status.casts))
    return changed(sheet, "mana_spent", status.mana_spent)


COMBAT = Combat(
    round_name=phrase("Turn {number}"),
    scene=BareScene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions={
        turn.HELPLESS: Condition(phrase("helpless"), phrase("Asleep or held fast: neither acts nor defends."))
    },
    scores={
        "init": INITIATIVE,
        "attack": rules.TARGET_NUMBER,
        "defence": NAMES["defence"],
        "damage": DAMAGE,
        "spell": phrase("Percentage of a spell"),
    },
    purposes={"attack": phrase("Attack"), "spell": phrase("Spell")},
    tactics=simple_tactics(declaring.declare),
    fresh_status=lambda sheet, _rules: Status(sheet.mana_spent),
    vitality=lambda sheet, _rules: Vitality(sheet.scores["health"].value),
    faults=declaring.faults,
    make_legal=declaring.make_legal,
    amend=amend,
    enter=partial(one_action_each, initiative=turn.initiative),
    act=turn.act,
    declaration_form=declaring.declaration_form,
    row_fields=3,
    figures=_figures,
    caption=_caption,
    intent=declaring.intent,
    badges=_badges,
    status_form=_status_form,
    odds=odds.odds,
    duel_odds=partial(duel_odds, initiative=turn.initiative, declared=odds.declared_odds),
    report=_report,
    report_status=lambda _fight, fighter: {"mana": mana_left(fighter)},
    aftermath_form=_aftermath_form,
    aftermath=_aftermath,
)

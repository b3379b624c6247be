"""A fighter's row in the encounter window."""

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.fight.combat import Badge
from desktop_app.core.forms.fields import Field, Number, Toggle
from desktop_app.core.skirmish.actions import action_field, intent_with, starting_weapon_field
from desktop_app.core.skirmish.blows import equipment, init_figure
from desktop_app.systems.escapades.fight.declare import AIMING, spell_fault, ways_to_act
from desktop_app.systems.escapades.fight.scores import (
    initiative,
    own_defence,
    prepare_attack,
    prepare_casting,
)
from desktop_app.systems.escapades.fight.state import (
    Fight,
    Fighter,
    declared_by,
    mana_left,
    means_of,
    sheet_in_use,
)
from desktop_app.systems.escapades.gear import Spell
from desktop_app.systems.escapades.sheet import arsenal


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared = fight.declarations[fighter.id]
    ways = (
        (means.label, way, spell_fault(fighter, way) or AIMING.why_not(fight, fighter, way))
        for means, way in ways_to_act(fight, fighter, declared)
    )
    hint = phrase("Against someone who does not defend, the attacker's Combat or Magic counts three times.")
    return (
        AIMING.field(fight, fighter),
        action_field(fight, fighter, ways),
        Toggle("defends", phrase("Defends"), declared.defends, hint=hint, topic="undefended"),
    )


def intent(fight: Fight, fighter: Fighter) -> Label:
    means = means_of(fight, fighter, fight.declarations[fighter.id])
    return intent_with(AIMING.foreseen(fight, fighter), fighter, means.label if means else "")


def figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    shown = [init_figure(fight, fighter, initiative(fight, fighter))]
    fight = AIMING.foreseen(fight, fighter)
    declared = declared_by(fight, fighter)
    means = means_of(fight, fighter, declared)
    target = fight.fighters[declared.targets[0]] if declared.targets else fighter
    if isinstance(means, Spell) and not means.offensive:
        needed = prepare_casting(fight, fighter, means, target).percent
        shown.append(Figure(phrase("Under"), needed, Tone.ATT, text=as_percent(needed.value)))
    elif means and declared.targets:
        shown.append(Figure(phrase("Under"), prepare_attack(fight, fighter, target).target, Tone.ATT))
    return (*shown, Figure(phrase("DEF"), own_defence(fight, fighter), Tone.DEF))


def caption(fight: Fight, fighter: Fighter) -> Label:
    sheet, declared = fighter.sheet, declared_by(fight, fighter)
    return equipment(
        arsenal(sheet, fight.rules)[declared.weapon], sheet.armour, sheet_in_use(fight, fighter).shield
    )


def badges(_fight: Fight, fighter: Fighter) -> list[Badge]:
    if not fighter.sheet.spells:
        return []
    left = mana_left(fighter)
    tone = Tone.ALERT if all(spell.cost > left for spell in fighter.sheet.spells) else Tone.PLAIN
    return [Badge(phrase("{amount} mana", amount=left), tone=tone, topic="magic")]


def status_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    most = max(fighter.sheet.scores["mana"].value, fighter.status.mana_spent)
    return (
        starting_weapon_field(fight, fighter),
        Number("mana_spent", phrase("Mana spent"), fighter.status.mana_spent, 0, most, topic="magic"),
    )

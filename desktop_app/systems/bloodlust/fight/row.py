"""What the encounter window shows of a fighter: its figures, its weapons, its badges and its status."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.fight.brawl import weapon_field
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.state import Slot
from desktop_app.core.forms.blocks import Panel
from desktop_app.core.forms.fields import Field, Number, Toggle
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight import scores
from desktop_app.systems.bloodlust.fight.kit import kit_of, last_declared, stance_of
from desktop_app.systems.bloodlust.fight.narrate import cancelled_attacks
from desktop_app.systems.bloodlust.fight.resolve.blows import attack_of
from desktop_app.systems.bloodlust.fight.resolve.guard import aimed_at, defences_left
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.names import MELEE, NOTHING, OPTION_TABLE, TOP_FIGURE
from desktop_app.systems.bloodlust.reference import option_grid

# The side panel is narrow: a translation may shorten these.
_NARROW_HEADINGS = (
    "",
    phrase("Brutal", "narrow"),
    phrase("Normal", "narrow"),
    phrase("Quick", "narrow"),
    phrase("Feint", "narrow"),
    phrase("Parry", "narrow"),
    phrase("Dodge", "narrow"),
)


def _attack_figure(fight: Fight, fighter: Fighter, coming: list[Slot], opponent: Fighter | None) -> Figure:
    slot = next((slot for slot in coming if slot.fighter == fighter.id), None)
    if slot:
        use, target = attack_of(fight, slot), fight.fighters.get(aimed_at(fight, slot))
    else:
        use, target = next(iter(stance_of(fight, fighter).attacks), None), opponent
    if not use or not target:
        return Figure(names.ATT, total(), Tone.ATT, text=NOTHING)
    chance = scores.attack_chance(fight, fighter, target, use, slot.tag if slot else "1")
    return names.chance_figure(names.ATT, chance, Tone.ATT)


def _defence_figure(fight: Fight, fighter: Fighter, coming: list[Slot], opponent: Fighter | None) -> Figure:
    slot = next((slot for slot in coming if aimed_at(fight, slot) == fighter.id), None)
    attacker = fight.fighters[slot.fighter] if slot else opponent
    chances = [scores.defence_chance(fight, fighter, attacker, use) for use in defences_left(fight, fighter)]
    if not chances:
        return Figure(names.DEF, total(), Tone.DEF, text=NOTHING)
    return names.chance_figure(names.DEF, max(chances, key=lambda chance: chance.value), Tone.DEF)


def row_figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    """Initiative, and what to roll under next: to attack, and with its best defence left."""
    if fighter.id not in fight.declarations:
        return ()
    opponent = fight.fighters.get(fight.declarations[fighter.id].opponent)
    coming = [slot for slot in fight.agenda if slot.tag and fight.fighters[slot.fighter].present]
    return (
        Figure(names.INIT, scores.initiative(fight, fighter, stance_of(fight, fighter)), Tone.INIT),
        _attack_figure(fight, fighter, coming, opponent),
        _defence_figure(fight, fighter, coming, opponent),
    )


def caption(fight: Fight, fighter: Fighter) -> Label:
    declared, kit = last_declared(fight, fighter), kit_of(fight, fighter)
    held = [kit.arm(declared.weapon)]
    held += [kit.arms[declared.second_weapon]] if declared.second_weapon in kit.arms else []
    held += [
        use.arm
        for use in stance_of(fight, fighter).defences
        if use.die[0] == "shield" and use.arm not in held
    ]
    return phrase("{options}", options=tuple(arm.label for arm in held))


def badges(fight: Fight, fighter: Fighter) -> Iterator[Badge]:
    status = fighter.status
    if not fighter.present or fighter.id not in fight.declarations:
        return
    ladder = scores.ladder_of(fight, fighter, stance_of(fight, fighter))
    if len(ladder.at) > 1:
        hint = phrase("Attacks at {ladder}.", ladder=ladder.at)
        yield Badge(phrase("%n attack(s)", "", len(ladder.at)), hint, Tone.ATT, "initiative")
    if ladder.lost_chance:
        hint = phrase(
            "{chance} chance that the attack does not happen.", chance=as_percent(ladder.lost_chance)
        )
        yield Badge(phrase("slow"), hint, Tone.ALERT, "initiative")
    elif ladder.cancelled:
        yield Badge(phrase("slow"), cancelled_attacks(ladder.cancelled), Tone.ALERT, "initiative")
    if status.carried:
        yield Badge(
            phrase("INIT {bonus}", bonus=signed(status.carried)), scores.CARRIED, Tone.INIT, "initiative"
        )
    if status.reloading:
        yield Badge(phrase("reloading"), phrase("for %n round(s)", "", status.reloading), topic="shots")
    if status.mounted:
        yield Badge(phrase("mounted"), phrase("A lance takes only one hand."), topic="riding")
    if fighter.sheet.recovery.convalescent:
        yield Badge(phrase("convalescent"), tone=Tone.ALERT, topic="coma")
    if fight.declarations[fighter.id].move == "break_off":
        yield Badge(phrase("breaking off"), phrase("Leaves the fight at the end of the turn."), topic="turn")


def status_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    status = fighter.status
    return (
        weapon_field(fighter, ((held, arm.label) for held, arm in kit_of(fight, fighter).arms.items())),
        Toggle("mounted", phrase("In the saddle"), status.mounted, topic="riding"),
        Number(
            "carried", phrase("Initiative carried over"), status.carried, 0, TOP_FIGURE, topic="initiative"
        ),
        Number("reloading", phrase("Turns to reload"), status.reloading, 0, TOP_FIGURE, topic="shots"),
    )


def lookup_table(fight: Fight) -> Panel:
    """The table of options, with the cell of the next attack, or else of the last. A shot has none."""
    slots = (slot for slot in (*fight.agenda, *reversed(fight.played)) if slot.tag)
    slot = next((slot for slot in slots if fight.fighters[slot.fighter].present), None)
    cell = None
    if slot:
        attacker = fight.fighters[slot.fighter]
        attacks = stance_of(fight, attacker).attacks
        target = fight.fighters.get(aimed_at(fight, slot))
        if attacks and target and attacks[0].option in MELEE:
            cell = attacks[0].option, scores.options_against(fight, target, attacker)
    return Panel(OPTION_TABLE, (option_grid(fight.rules, cell)._replace(headings=_NARROW_HEADINGS),))


def report(fight: Fight, fighter: Fighter) -> dict[str, object]:
    turn = fight.turns[fighter.id]
    return {"init": turn.initiative, "at": list(turn.ladder.at), "lost_chance": turn.ladder.lost_chance}

"""Who fights whom, as tokens and arrows. A crowd is summed up until it can be read."""

from collections.abc import Callable, Container, Hashable, Iterable
from typing import Literal, NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, name_stem, phrase
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.sides import in_row_order, side_label
from desktop_app.core.fight.state import Declared, Fight, Fighter
from desktop_app.core.fight.targets import target_fault
from desktop_app.core.forms.fields import Choice

MOST_TOKENS = 20


class Member(NamedTuple):
    """One token: a fighter, or several who are summed up."""

    ids: tuple[str, ...]
    name: Label
    side: str
    face: str = ""
    hero: bool = False
    standing: bool = True
    health: tuple[int, Vitality] | None = None  # its wounds, for those who may know them
    state: Label = ""  # in place of a gauge
    conditions: tuple[Label, ...] = ()
    lost: int = 0  # to the blow that is being told; below 0, healed

    @property
    def id(self) -> str:
        return self.ids[0]


class Arrow(NamedTuple):
    source: str
    target: str
    kind: Literal["plain", "hit", "miss"] = "plain"  # a hit or a miss is the blow that is being told


class Melee(NamedTuple):
    members: tuple[Member, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    near: tuple[tuple[str, str], ...] = ()  # pairs who stand together though no arrow joins them

    def links(self) -> list[tuple[str, str]]:
        return [*((arrow.source, arrow.target) for arrow in self.arrows), *self.near]


def declared_melee(combat: Combat, fight: Fight) -> Melee:
    """The GM's picture: all who take part, with every declaration."""
    arrows = tuple(
        Arrow(fighter.id, target)
        for fighter in fight.present()
        if fighter.id in fight.declarations and not rounds.is_decided(fight)
        for target in fight.declarations[fighter.id].targets
        if target != fighter.id and fight.fighters[target].present
    )
    members = tuple(
        member_of(one)._replace(health=(one.wounds, combat.vitality(one.sheet, fight.rules)))
        for one in in_row_order(fight)
        if one.present
    )
    return Melee(members, arrows)


def member_of(fighter: Fighter) -> Member:
    return Member(
        (fighter.id,), fighter.name, fighter.side, fighter.sheet.face, fighter.hero, fighter.present
    )


def summed_up(melee: Melee, apart: Container[str] = ()) -> Melee:
    """At most `MOST_TOKENS`, by joining ever less similar fighters. Those `apart` keep their own token."""
    if len(melee.members) <= MOST_TOKENS:
        return melee
    foe_of = dict(reversed(melee.links()))
    likenesses: tuple[Callable[[Member], Hashable], ...] = (
        lambda one: one.id if one.hero else (_kind(one), foe_of.get(one.id) if one.standing else None),
        lambda one: one.id if one.hero else _kind(one),
        lambda one: one.id if one.hero else None,
        lambda _one: None,
    )
    for likeness in likenesses:
        groups: dict[Hashable, list[Member]] = {}
        for one in melee.members:
            key = one.id if one.id in apart else (one.side, one.standing, likeness(one))
            groups.setdefault(key, []).append(one)
        if len(groups) <= MOST_TOKENS:
            break
    members = tuple(map(_joined, groups.values()))
    token = {key: member.id for member in members for key in member.ids}
    arrows = (one._replace(source=token[one.source], target=token[one.target]) for one in melee.arrows)
    return Melee(
        members,
        tuple(dict.fromkeys(arrow for arrow in arrows if arrow.source != arrow.target)),
        tuple(dict.fromkeys((token[one], token[other]) for one, other in melee.near)),
    )


def _kind(member: Member) -> str:
    """What kind of fighter this is, from the name on show, since the sheet's may be a secret."""
    return name_stem(str(member.name))


def _joined(members: list[Member]) -> Member:
    first = members[0]
    if len(members) == 1:
        return first
    alike = len(set(map(_kind, members))) == 1
    return Member(
        tuple(one.id for one in members),
        _kind(first) if alike else side_label(first.side),
        first.side,
        first.face if alike else "",
        standing=first.standing,
        state=phrase("× {count}", count=len(members)),
    )


def aimed_at(combat: Combat, fight: Fight, fighter: Fighter, target: str) -> Declared:
    """The fighter's declaration turned on this target, keeping all of it that can be kept."""
    if fault := target_fault(fight, fighter, target, melee=False):
        raise Refusal(fault)
    reason: Label = ""
    for declaration in _ways_to_aim(combat, fight, fighter, target):
        if (legal := combat.make_legal(fight, fighter, declaration)).targets[:1] == (target,):
            aimed: Declared = legal
            return aimed
        reason = reason or next(iter(combat.faults(fight, fighter, declaration)), "")
    raise Refusal(reason or phrase("nobody is within reach"))


def _ways_to_aim(combat: Combat, fight: Fight, fighter: Fighter, target: str) -> Iterable[Declared]:
    """As the row's list of targets would, or else as a tactic would attack."""
    declared = fight.declarations[fighter.id]
    for field in combat.declaration_form(fight, fighter):
        for option in field.options if isinstance(field, Choice) else ():
            if isinstance(option.id, str) and target in (option.id, option.id.partition(":")[2]):
                yield combat.amend(fight, fighter, declared, field.key, option.id)
    yield rounds.suggest(combat, fight, fighter)._replace(targets=(target,))

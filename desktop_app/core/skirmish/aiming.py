"""Declarations that are an `action`, a `weapon` and `targets`: what is legal, and whom a blow goes to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic

from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK
from desktop_app.core.fight.common_actions import COMMON, common_faults, with_legal_details
from desktop_app.core.fight.state import Fighter, FighterT, FightT, quick_replace
from desktop_app.core.fight.targets import pick_target, target_fault, target_options
from desktop_app.core.fight.using import USE, receiver_field
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.skirmish.actions import (
    ATTACK,
    CLOSE_IN,
    WAIT,
    ActionT,
    closing_fault,
    footwork_fault,
    has_weapon,
    quarry,
)


class Reach(Enum):
    NOBODY = auto()  # no attack, though closing in may name a foe
    MELEE = auto()
    FAR = auto()
    ANYONE = auto()  # no attack either: it goes to one fighter, or with none named to whoever acts


_ATTACKS = (Reach.MELEE, Reach.FAR)


@dataclass(frozen=True)
class Aiming(Generic[FightT, FighterT, ActionT]):
    """A game's rules about targets."""

    reach: Callable[[FightT, FighterT, ActionT], Reach]
    barred: Callable[[FightT, FighterT, Fighter], Phrase | None] | None = None
    """A reason of the game's own why this attacker can't take this target."""
    most: int = 1  # targets in a declaration

    def fault(self, fight: FightT, fighter: FighterT, target: str, reach: Reach) -> Phrase | None:
        if shared := target_fault(fight, fighter, target, melee=reach is Reach.MELEE):
            return shared
        if reach is Reach.NOBODY:
            return closing_fault(fighter, fight.fighters[target])
        return self.barred(fight, fighter, fight.fighters[target]) if self.barred else None

    def faults(self, fight: FightT, fighter: FighterT, declaration: ActionT) -> Iterator[Phrase]:
        if not has_weapon(fighter, declaration):
            yield phrase("{name} has no such weapon", name=fighter.name)
            return
        reach, targets = self.reach(fight, fighter, declaration), declaration.targets
        if fault := footwork_fault(fight, fighter, declaration.action):
            yield fault
        yield from common_faults(fight, fighter, declaration)
        if reach is Reach.NOBODY and declaration.action != CLOSE_IN:
            if targets:
                yield phrase("this action takes no target")
        elif reach in _ATTACKS and not targets:
            yield phrase("this action needs a target")
        elif len(targets) > self.most:
            yield phrase("this action takes at most %n target(s)", "", self.most)
        elif len(set(targets)) < len(targets):
            yield phrase("a target is named twice")
        else:
            yield from filter(None, (self.fault(fight, fighter, target, reach) for target in targets))

    def make_legal(
        self, fight: FightT, fighter: FighterT, declaration: ActionT, tactic: str = AGGRESSIVE
    ) -> ActionT:
        """Keep the legal targets, or find one. With nobody to strike, close in or wait."""
        if not has_weapon(fighter, declaration):
            declaration = declaration._replace(weapon=0)
        declaration = with_legal_details(fight, fighter, declaration)
        if footwork_fault(fight, fighter, declaration.action) or (
            declaration.action in COMMON and not (declaration.item or declaration.text)
        ):
            declaration = declaration._replace(action=ATTACK)
        reach = self.reach(fight, fighter, declaration)
        named = dict.fromkeys(declaration.targets)
        kept = tuple(target for target in named if not self.fault(fight, fighter, target, reach))
        if reach is Reach.NOBODY:
            return declaration._replace(targets=kept[:1] if declaration.action == CLOSE_IN else ())
        if kept or reach is Reach.ANYONE:
            return declaration._replace(targets=kept[: self.most])
        if foe := self.pick(fight, fighter, reach, tactic):
            return declaration._replace(targets=(foe.id,))
        action = WAIT if footwork_fault(fight, fighter, CLOSE_IN) else CLOSE_IN
        return declaration._replace(action=action, targets=())

    def pick(
        self, fight: FightT, fighter: FighterT, reach: Reach, tactic: str = AGGRESSIVE
    ) -> Fighter | None:
        """The foe that a tactic attacks: for the careful, whoever attacked it; for the quick, the wounded."""

        melee, barred = reach is Reach.MELEE, self.barred
        allowed = (lambda foe: not barred(fight, fighter, foe)) if barred else None
        if tactic == CAREFUL and (attackers := fight.aims.last_at(fighter.id)):
            preferred = pick_target(fight, fighter, melee=melee, allowed=allowed, among=attackers)
        elif tactic == QUICK:
            preferred = pick_target(
                fight,
                fighter,
                melee=melee,
                allowed=lambda foe: foe.wounds > 0 and (not allowed or allowed(foe)),
            )
        else:
            preferred = None
        return preferred or pick_target(fight, fighter, melee=melee, allowed=allowed)

    def options(self, fight: FightT, fighter: FighterT, reach: Reach) -> tuple[Option, ...]:
        return tuple(
            option._replace(why_not=self.fault(fight, fighter, option.id, reach) or "")
            for option in target_options(fight, fighter, melee=False)
        )

    def field(self, fight: FightT, fighter: FighterT) -> Choice:
        """The row's field `target`, which is the first of `targets`."""
        fight = self.foreseen(fight, fighter)
        declaration, label = fight.declarations[fighter.id], phrase("Target")
        if declaration.action == USE:
            return receiver_field(fight, fighter, declaration.on)
        reach = self.reach(fight, fighter, declaration)
        options = self.options(fight, fighter, reach)
        if reach is Reach.ANYONE:
            options = (Option("", fighter.name), *options)
            if not declaration.targets:
                return Choice("target", label, "", options)
        if declaration.action == CLOSE_IN and (foe := quarry(fight, fighter)):
            return Choice("target", label, foe.id, options)
        if not declaration.targets:
            return Choice(
                "target", label, "", (Option("", "—"),), why_not=phrase("this action takes no target")
            )
        target = fight.fighters[declaration.targets[0]]
        fallen = (
            ()
            if target.present
            else (Option(target.id, target.name, self.fault(fight, fighter, target.id, Reach.FAR) or ""),)
        )
        return Choice("target", label, target.id, (*options, *fallen))

    def why_not(self, fight: FightT, fighter: FighterT, declaration: ActionT) -> Label:
        """Why an attack can't be chosen, if it can find nobody to strike."""
        reach = self.reach(fight, fighter, declaration)
        if reach not in _ATTACKS or any(not self.fault(fight, fighter, key, reach) for key in fight.fighters):
            return ""
        return phrase("nobody is within reach")

    def foreseen(self, fight: FightT, fighter: FighterT) -> FightT:
        """The fight to show: if a fighter's targets fell before its blow, it has turned on the next."""
        targets = fight.declarations[fighter.id].targets if fighter.id in fight.declarations else ()
        lost = targets and not any(fight.fighters[target].present for target in targets)
        waits = lost and any(slot.fighter == fighter.id for slot in fight.agenda)
        if waits and self.reach(fight, fighter, fight.declarations[fighter.id]) in _ATTACKS:
            fight = fight.fork()
            for target in targets:
                self.victim(fight, fight, fighter, target, "")
        return fight

    def victim(self, seen: FightT, fight: FightT, fighter: FighterT, wanted: str, blow: str) -> str | None:
        """The id of whom a blow goes to, as `seen` when its instant began. The fallen are replaced."""
        if (
            seen.redirected
            and (other := seen.aim(fighter.id, wanted, blow)) != wanted
            and seen.fighters[other].present
        ):
            return other
        if not target_fault(seen, fighter, wanted, melee=True):  # Whoever a sword reaches, so does a bow.
            return wanted
        reach = self.reach(seen, fighter, seen.declarations[fighter.id])
        if reach is not Reach.MELEE and not target_fault(seen, fighter, wanted, melee=False):
            return wanted
        foe = self.pick(seen, fighter, reach) if seen.rules.retarget and reach in _ATTACKS else None
        if foe is None:
            fight.tell(phrase("{name} has nobody left to strike.", name=fighter.named), fighter)
            return None
        declaration = fight.declarations[fighter.id]
        targets = dict.fromkeys(foe.id if target == wanted else target for target in declaration.targets)
        fight.declarations[fighter.id] = quick_replace(declaration, targets=tuple(targets))
        if fight.log is not None:
            fight.tell(
                phrase("{name} turns on {target}.", name=fighter.named, target=foe.named), fighter, foe
            )
        return foe.id

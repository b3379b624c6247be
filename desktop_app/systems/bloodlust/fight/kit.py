"""All that follows from a sheet and the house rules, worked out once: a forecast reads it at every blow."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from desktop_app.core.base.scores import Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import quick_replace
from desktop_app.core.sheets.model_fields import origin_at, term_at
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.gear import Arm, Shield, is_lance
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import ATTACKS, DEFENCES, PLACES, RANGES, Melee
from desktop_app.systems.bloodlust.rules import arms, damage, skills
from desktop_app.systems.bloodlust.rules.arms import Held, has_power
from desktop_app.systems.bloodlust.sheet import Sheet

MAIN_HAND = Term(phrase("Main hand"), -25, topic="two_weapons")
OTHER_HAND = Term(phrase("Other hand"), -50, topic="two_weapons")
_NO_PENALTY = Term("", 0)


class Use(NamedTuple):
    """One attack or one defence."""

    option: str
    arm: Arm
    chance: Score  # before the opponent is known
    letters: tuple[Score, ...] = ()  # an attack's damage letter, then that of a critical
    die: tuple[str, int] = ("", 0)  # a defence's purpose and die


class Stance(NamedTuple):
    """What a declaration amounts to."""

    initiative: Score
    options: tuple[Melee, ...] = ()  # what its opponent reads in the table
    attacks: tuple[Use, ...] = ()
    weapons: tuple[Use, ...] = ()  # the attacks that a very high initiative adds
    defences: tuple[Use, ...] = ()
    shoots: bool = False
    opponent: str = ""
    moves: bool = False


class Kit:
    def __init__(self, sheet: Sheet, rules: Rules, brawl: bool) -> None:
        self.sheet, self.rules, self.brawl = sheet, rules, brawl
        self.health = skills.health(sheet, rules).value
        self.arms = arms.arms_of(sheet, rules)
        covers = {place: damage.protection(sheet, place, rules) for place in PLACES}
        self.covers = {place: cover._replace(amount=-cover.amount) for place, cover in covers.items()}
        # Where armour is even, a quick attacker goes for the body.
        self.weak_spots = tuple(sorted(PLACES, key=lambda place: (covers[place].amount, place != "torso")))
        self.chance_floor = rules.least_chance, origin_at(rules, "least_chance")
        self.idle = Stance(total(*arms.initiative_terms(sheet, (), "")))
        self.stance: Callable[[Declaration, bool], Stance] = lru_cache(512)(self._facing)
        self._untargeted = lru_cache(512)(self._stance)
        self.option_term = cache(partial(arms.option_term, rules))
        self.rolled_damage = cache(partial(damage.rolled_damage, rules=rules))
        self.places = cache(
            partial(damage.chances, rules, {place: one.amount for place, one in covers.items()})
        )
        self.plans: dict[object, Declaration] = {}  # what tactics chose, by all that they saw

    def shield_in_hand(self, declared: Declaration, mounted: bool) -> Shield | None:
        if "shield" in (declared.weapon, declared.second_weapon):
            return self.sheet.shield
        if self.brawl and declared.weapon == "fist":
            return None
        main = self.arm(declared.weapon)
        busy = declared.second_option or arms.takes_both_hands(main, self.sheet, self.rules, mounted=mounted)
        return None if busy or declared.option == "shot" else self.sheet.shield

    def arm(self, held: Held) -> Arm:
        return self.arms.get(held) or self.arms["fist"]

    def _attack(self, declared: Declaration, option: str, arm: Arm, penalty: Term) -> Use:
        sheet, rules = self.sheet, self.rules
        terms = arms.letter_terms(sheet, arm, option, rules)
        if option == "shot":
            terms.append(term_at(rules, f"range_letters.{declared.range}", label=RANGES[declared.range]))
        elif declared.move == "charge" and is_lance(arm):
            terms.append(term_at(rules, "charge_letters"))
        letters = tuple(damage.letter_rank(rules, *terms, critical=critical) for critical in (False, True))
        return Use(option, arm, total(*arms.chance_terms(sheet, arm, option, rules), penalty), letters)

    def _defence(self, option: str, arm: Arm, penalty: Term, earlier: list[Use], purpose: str = "") -> Use:
        chance = total(*arms.chance_terms(self.sheet, arm, option, self.rules), penalty)
        purpose = purpose or option
        return Use(option, arm, chance, die=(purpose, sum(use.die[0] == purpose for use in earlier)))

    def _hands(self, declared: Declaration) -> list[tuple[Held, Melee, Term]]:
        """Each hand that has an option, with its penalty."""
        hands: list[tuple[Held, Melee, Term]] = []
        if declared.option != "none" and declared.option != "shot":
            hands.append(
                (declared.weapon, declared.option, MAIN_HAND if declared.second_option else _NO_PENALTY)
            )
        if declared.second_option and declared.second_weapon in self.arms:
            hands.append((declared.second_weapon, declared.second_option, OTHER_HAND))
        return hands

    def _facing(self, declared: Declaration, mounted: bool) -> Stance:
        """A declaration's stance. The rest of it is worked out once for all opponents."""
        return quick_replace(
            self._untargeted(quick_replace(declared, targets=()), mounted), opponent=declared.opponent
        )

    def _stance(self, declared: Declaration, mounted: bool) -> Stance:
        sheet, facing = self.sheet, (declared.opponent, declared.move != "stay")
        if declared.option == "shot":
            distance = term_at(self.rules, f"ranges.{declared.range}", label=RANGES[declared.range])
            shot = self._attack(declared, "shot", self.arm(declared.weapon), distance)
            return Stance(self.idle.initiative, (), (shot,), (), (), True, *facing)
        shield, hands = self.shield_in_hand(declared, mounted), self._hands(declared)
        options, attacks, weapons, paced_by = [], [], [], []
        defences: list[Use] = []
        for held, option, penalty in hands:
            arm = self.arm(held)
            options.append(option)
            paced_by += [arm] if arm is not shield or option in ATTACKS else []
            if option in DEFENCES:
                if shield and option == "parry" and len(hands) == 1 and shield.parry >= arm.parry:
                    arm = shield
                defences.append(self._defence(option, arm, penalty, defences))
                continue
            twice = option == "quick" and has_power(sheet, held, "multiple_quick_attack")
            weapons.append(self._attack(declared, option, arm, penalty))
            attacks += weapons[-1:] * (1 + twice)
            if declared.combination and has_power(sheet, held, "offensive_combination"):
                options.append(declared.combination)
                defences.append(self._defence(declared.combination, arm, penalty, defences))
        if shield:
            defences.append(self._defence("parry", shield, term_at(self.rules, "shield_parry"), [], "shield"))
        initiative = total(*arms.initiative_terms(sheet, paced_by, attacks[0].option if attacks else ""))
        return Stance(
            initiative, tuple(options), tuple(attacks), tuple(weapons), tuple(defences), False, *facing
        )


def kit_of(fight: Fight, fighter: Fighter) -> Kit:
    sheet, brawl = fighter.sheet, fight.scene.brawl
    kit = sheet.prepared.kit
    if (
        not isinstance(kit, Kit)
        or kit.rules is not fight.rules
        or kit.sheet is not sheet
        or kit.brawl != brawl
    ):
        kit = sheet.prepared.kit = Kit(sheet, fight.rules, brawl)
    return kit


def stance_of(fight: Fight, fighter: Fighter) -> Stance:
    kit, declared = kit_of(fight, fighter), fight.declarations.get(fighter.id)
    if declared is None or SURPRISED in fighter.conditions:
        return kit.idle
    return kit.stance(declared, fighter.status.mounted)


def last_declared(fight: Fight, fighter: Fighter) -> Declaration:
    """This turn's declaration, or else last turn's: it says what the fighter has in hand."""
    return fight.declarations.get(fighter.id) or fight.previous.get(fighter.id) or Declaration()

"""A character, and the caps on its special skills."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.paths import REMOVE, with_value
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import Count, Line, Model, Several, Title, Whole, unknown
from desktop_app.core.effects.model import Effects
from desktop_app.core.sheets import character
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.model_fields import Shown, labels_of
from desktop_app.systems.three_d10.gear import Armour, Effect, Shield, Weapon
from desktop_app.systems.three_d10.names import MELEE_FAMILIES, SCORES, SKILL_NAMES, SYSTEM, Defence
from desktop_app.systems.three_d10.own_specials import OwnSpecial
from desktop_app.systems.three_d10.specials import ATTACK, SPECIALS, Special, SpecialRank

TOP_SKILL = 10
LEFT_OUT = ""  # as a plan's special, since None there means no special

Stat = Annotated[Whole, Field(ge=1, le=10)]
Skill = Annotated[Whole, Field(ge=0, le=TOP_SKILL), Shown(phrase("Rank"), pips=True)]


class Stats(Model):
    strength: Annotated[
        Stat, Shown(phrase("Strength"), hint=phrase("Heavy weapons need it, and it breaks a bind."))
    ] = 5
    wisdom: Annotated[Stat, Shown(phrase("Wisdom"), hint=phrase("Helps to ignore a mutilation."))] = 5
    health: Annotated[Count, Field(ge=1), Shown(phrase("Health"), hint=phrase("At 0 a fighter is out."))] = 20


STAT_NAMES = labels_of(Stats)


class Skills(Model):
    blades: Skill = 0
    blunt: Skill = 0
    points: Skill = 0
    whips: Skill = 0
    parry: Skill = 0
    dodge: Skill = 0
    bow: Skill = 0
    thrown: Skill = 0


class Specials(Model):
    careful_attack: SpecialRank = 0
    lightning_attack: SpecialRank = 0
    violent_attack: SpecialRank = 0
    backstab: SpecialRank = 0
    blind_fighting: SpecialRank = 0
    multiple_attack: SpecialRank = 0
    disarm: SpecialRank = 0
    push_back: SpecialRank = 0
    blind: SpecialRank = 0
    trip: SpecialRank = 0
    bind: SpecialRank = 0
    mutilate: SpecialRank = 0
    behead: SpecialRank = 0
    under_armour: SpecialRank = 0
    hold_at_bay: SpecialRank = 0
    riposte: SpecialRank = 0
    shield_bash: SpecialRank = 0
    behind_shield: SpecialRank = 0
    feint: SpecialRank = 0
    leap: SpecialRank = 0


class OtherSkill(Model):
    name: Annotated[Title, Shown(phrase("Skill"))]
    rank: Skill = 0


class Plan(character.Plan):
    """A declaration without its target."""

    priority: Several[Line] | None = None
    defence: Defence | None = None
    special: Line | None = LEFT_OUT

    @field_validator("priority")
    @classmethod
    def _once_each(cls, priority: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if priority is not None and sorted(priority) != sorted(SCORES):
            raise Refusal(phrase("the priority must be init, att and def, once each"))
        return priority


class Sheet(Character):
    system = SYSTEM

    stats: Annotated[Stats, Shown("", topic="character")] = Field(default_factory=Stats)
    skills: Skills = Field(default_factory=Skills)
    specials: Specials = Field(default_factory=Specials)
    own_specials: Effects[OwnSpecial] = ()
    other_skills: Several[OtherSkill] = ()
    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    abilities: Effects[Effect] = ()
    plan: Plan | None = None  # type: ignore[assignment]

    @model_validator(mode="after")
    def _within_caps(self) -> Self:
        skills = dict(self.skills)
        ranks = [(f"specials.{key}", SPECIALS[key].link, rank) for key, rank in self.specials]
        ranks += [
            (f"own_specials.{index}.rank", own.linked, own.rank)
            for index, own in enumerate(self.own_specials)
        ]
        too_high = phrase("{reason}, so this one is at most {cap}")
        faults = [
            Fault(too_high.fill(reason=needs(link, rank), cap=cap(skills, link)), (path,))
            for path, link, rank in ranks
            if rank and rank > cap(skills, link)
        ]
        faults += [
            Fault(
                phrase("another special is already named “{name}”", name=own.name),
                (f"own_specials.{index}.name",),
            )
            for index, own in enumerate(self.own_specials)
            if self.own_special(own.name) is not own
        ]
        if self.plan and self.plan.special and self.plan.special not in self.all_specials:
            faults.append(Fault(unknown(self.plan.special, self.all_specials), ("plan.special",)))
        if self.wounds > self.stats.health:
            limit = phrase("must be at most {le}, not {value}", le=self.stats.health, value=self.wounds)
            faults.append(Fault(limit, ("wounds",)))
        if faults:
            raise Refusal.of(faults)
        return self

    def own_special(self, name: str | None) -> OwnSpecial | None:
        return next((own for own in self.own_specials if own.name == name), None)

    @cached_property
    def all_specials(self) -> dict[str, Special]:
        """The game's specials by id, then the character's own by name."""
        return SPECIALS | {own.name: own.special for own in self.own_specials}

    def rank(self, special_id: str, weapon: Weapon | None = None) -> int:
        """A special's rank on the sheet, or else in a fight with this weapon in hand."""
        own = self.own_special(special_id)
        rank: int = own.rank if own else getattr(self.specials, special_id)
        if rank and weapon and self.all_specials[special_id].link == ATTACK:
            return min(rank, getattr(self.skills, weapon.family) // 2)
        return rank

    @cached_property
    def can_shoot(self) -> bool:
        return any(weapon.shoots for weapon in self.weapons)

    @cached_property
    def has_spear(self) -> bool:
        return any("spear" in weapon.traits for weapon in self.weapons)

    def usable_shield(self, weapon: Weapon) -> Shield | None:
        return None if "two_handed" in weapon.traits else self.shield


def linked_skill(skills: Mapping[str, int], link: str) -> str:
    return max(MELEE_FAMILIES, key=skills.__getitem__) if link == ATTACK else link


def cap(skills: Mapping[str, int], link: str) -> int:
    """The highest rank for a special with this link."""
    return max(0, skills[linked_skill(skills, link)] // 2)


def needs(link: str, rank: int) -> Phrase:
    skill: Label = phrase("a melee skill") if link == ATTACK else SKILL_NAMES[link]
    return phrase("Rank {rank} needs {skill} at {level}", rank=rank, skill=skill, level=2 * rank)


def _with_known_special(
    data: dict[str, Any], path: str, value: object
) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    """The plan follows a special of the character's own that is renamed, and loses one that is removed."""
    special = (data["plan"] or {}).get("special")
    own = [one.get("name") if isinstance(one, dict) else one.name for one in data["own_specials"]]
    if not special or special in (*SPECIALS, *own):
        return data, ()
    if path != "own_specials" and value is not REMOVE:
        return with_value(data, "plan.special", str(own[int(path.split(".")[1])]).strip()), ()
    return with_value(data, "plan.special", None), (
        phrase("“{special}” has left the plan.", special=special),
    )


def follow_edit(
    data: dict[str, Any], path: str, value: object = None
) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    """Lower the specials that their skill no longer supports, and the wounds that health can't hold."""
    health, skills = data["stats"]["health"], data["skills"]
    if path == "stats.health" and isinstance(health, int) and 0 < health < data["wounds"]:
        return {**data, "wounds": health}, ()
    notices: tuple[Phrase, ...] = ()
    if path.startswith("own_specials"):
        data, notices = _with_known_special(data, path, value)
    if not path.startswith(("skills.", "own_specials")) or path.endswith(".rank"):
        return data, ()
    if not all(isinstance(level, int) for level in skills.values()):
        return data, ()
    ranks = [
        (f"specials.{key}", SPECIALS[key].label, SPECIALS[key].link, rank)
        for key, rank in data["specials"].items()
    ]
    ranks += [
        (f"own_specials.{index}.rank", str(own.get("name")), own.get("linked", ATTACK), own.get("rank"))
        for index, own in enumerate(data["own_specials"])
        if isinstance(own, dict)
    ]
    changes = []
    for place, label, link, rank in ranks:
        if link in (ATTACK, *skills) and isinstance(rank, int) and rank > (top := cap(skills, link)):
            data = with_value(data, place, top)
            changes.append(phrase("{special} to {rank}", special=label, rank=top))
    notice = phrase("A special can't pass half its skill. Lowered: {changes}.", changes=tuple(changes))
    return data, (*notices, notice) if changes else notices

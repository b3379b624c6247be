"""A character, and the caps on its special skills."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from desktop_app.core.character import Character
from desktop_app.core.errors import Fault, Refusal
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.core.validation import Count, Model, Several, Title, Whole
from desktop_app.systems.three_d10.gear import MELEE_FAMILIES, SYSTEM, Armour, Shield, Weapon
from desktop_app.systems.three_d10.specials import ATTACK, SPECIALS

TOP_SKILL, TOP_SPECIAL = 10, 5

Stat = Annotated[Whole, Field(ge=1, le=10)]
Skill = Annotated[Whole, Field(ge=0, le=TOP_SKILL)]
SpecialRank = Annotated[Whole, Field(ge=0, le=TOP_SPECIAL)]

STAT_NAMES = {"strength": phrase("Strength"), "wisdom": phrase("Wisdom"), "health": phrase("Health")}
SKILL_NAMES = {
    "blades": phrase("Blades"),
    "blunt": phrase("Blunt"),
    "points": phrase("Points", "weapons"),
    "whips": phrase("Whips"),
    "parry": phrase("Parry"),
    "dodge": phrase("Dodge"),
    "bow": phrase("Bow"),
    "thrown": phrase("Thrown"),
}


class Stats(Model):
    strength: Stat = 5
    wisdom: Stat = 5
    health: Annotated[Count, Field(ge=1)] = 20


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
    name: Title
    rank: Skill = 0


class Sheet(Character):
    system = SYSTEM

    stats: Stats = Field(default_factory=Stats)
    skills: Skills = Field(default_factory=Skills)
    specials: Specials = Field(default_factory=Specials)
    other_skills: Several[OtherSkill] = ()
    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None

    @model_validator(mode="after")
    def _within_caps(self) -> Self:
        skills = dict(self.skills)
        faults = [
            Fault(
                phrase(
                    "{reason}, so this one is at most {cap}", reason=needs(key, rank), cap=cap(skills, key)
                ),
                (f"specials.{key}",),
            )
            for key, rank in self.specials
            if rank and rank > cap(skills, key)
        ]
        if self.wounds > self.stats.health:
            limit = phrase("must be at most {le}, not {value}", le=self.stats.health, value=self.wounds)
            faults.append(Fault(limit, ("wounds",)))
        if faults:
            raise Refusal.of(faults)
        return self


def linked_skill(skills: Mapping[str, int], link: str) -> str:
    return max(MELEE_FAMILIES, key=skills.__getitem__) if link == ATTACK else link


def cap(skills: Mapping[str, int], special_id: str) -> int:
    return skills[linked_skill(skills, SPECIALS[special_id].link)] // 2


def needs(special_id: str, rank: int) -> Phrase:
    link = SPECIALS[special_id].link
    skill: Label = phrase("a melee skill") if link == ATTACK else SKILL_NAMES[link]
    return phrase("Rank {rank} needs {skill} at {level}", rank=rank, skill=skill, level=2 * rank)


def rank_with(sheet: Sheet, special_id: str, weapon: Weapon) -> int:
    """A special's rank in a fight, which for an attack depends on the weapon in hand."""
    rank: int = getattr(sheet.specials, special_id)
    if rank and SPECIALS[special_id].link == ATTACK:
        return min(rank, getattr(sheet.skills, weapon.family) // 2)
    return rank


def follow_edit(data: dict[str, Any], path: str) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    """Lower the specials that a lowered skill no longer supports, and the wounds that health can't hold."""
    health = data["stats"]["health"]
    if path == "stats.health" and isinstance(health, int) and 0 < health < data["wounds"]:
        return {**data, "wounds": health}, ()
    if not path.startswith("skills.") or not all(isinstance(level, int) for level in data["skills"].values()):
        return data, ()
    caps = {key: max(0, cap(data["skills"], key)) for key in SPECIALS}
    lowered = {key: caps[key] for key, rank in data["specials"].items() if rank > caps[key]}
    if not lowered:
        return data, ()
    changes = tuple(
        phrase("{special} to {rank}", special=SPECIALS[key].label, rank=rank) for key, rank in lowered.items()
    )
    notice = phrase("A special can't pass half its skill. Lowered: {changes}.", changes=changes)
    return {**data, "specials": {**data["specials"], **lowered}}, (notice,)

"""The steps of a hero, in their usual order."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import Label, phrase, render
from desktop_app.core.creation.gear import TOO_FEW_COINS
from desktop_app.core.creation.limits import purse_left
from desktop_app.core.creation.talents import talents_of
from desktop_app.core.sheets.gear import gear_in_use
from desktop_app.ui.creation.bout import BoutStep
from desktop_app.ui.creation.concept import ConceptStep, dice_to_roll
from desktop_app.ui.creation.face import FaceStep
from desktop_app.ui.creation.fighting import FightingStep
from desktop_app.ui.creation.gear import GearStep
from desktop_app.ui.creation.step import Hero, Step
from desktop_app.ui.creation.talents import TalentsStep


def _gear(hero: Hero) -> Label:
    return render(tuple(item.label for item in gear_in_use(hero.sheet).values()))


def _too_dear(hero: Hero) -> Label:
    left = purse_left(hero.game, hero.sheet, hero.rules)
    return TOO_FEW_COINS if left and left.score.value < 0 else ""


def _talents(hero: Hero) -> Label:
    return render(tuple(talents_of(hero.game, hero.sheet, hero.rules)))


class StepKind(NamedTuple):
    key: str
    title: Label
    make: Callable[[Campaign], Step]
    summary: Callable[[Hero], Label] = lambda _hero: ""  # a few words beside its title
    missing: Callable[[Hero], Label] = lambda _hero: ""  # what keeps it from being ticked


STEPS = (
    StepKind("concept", phrase("Concept"), ConceptStep, lambda hero: hero.sheet.concept, dice_to_roll),
    StepKind("fighting", phrase("Fighting", "step"), FightingStep),
    StepKind("gear", phrase("Gear", "step"), GearStep, _gear, _too_dear),
    StepKind("talents", phrase("Talents"), TalentsStep, _talents),
    StepKind("face", phrase("Face and story"), FaceStep),
    StepKind("bout", phrase("Try a bout"), BoutStep),
)

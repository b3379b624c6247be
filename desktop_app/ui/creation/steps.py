"""The steps of a hero, in their usual order."""

from desktop_app.core.base.text import phrase
from desktop_app.ui.creation.concept import ConceptStep
from desktop_app.ui.creation.step import StepKind

STEPS = (StepKind("concept", phrase("Concept"), ConceptStep),)

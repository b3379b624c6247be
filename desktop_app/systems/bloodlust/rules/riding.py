"""The penalty on an unfamiliar mount."""

from desktop_app.core.base.scores import Term
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.systems.bloodlust.house_rules import Rules, riding_origin
from desktop_app.systems.bloodlust.names import ANIMALS, KINS, Animal, Kin


def riding_penalty(people: Kin, animal: Animal, rules: Rules) -> Term | None:
    """The penalty, or None if this people can't ride this animal at all."""
    if people == "creature" or (penalty := rules.riding[people][animal]) is None:
        return None
    return Term(phrase("Unfamiliar mount"), penalty, riding_origin(rules, people, animal), "riding")


def can_ride(people: Kin, animal: Animal | None, rules: Rules) -> bool:
    return animal is not None and riding_penalty(people, animal, rules) is not None


def cannot_ride(people: Kin, animal: Animal) -> Phrase:
    return phrase("{animal}: no {people} can ride one.", animal=ANIMALS[animal], people=KINS[people])

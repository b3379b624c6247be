"""The penalty on an unfamiliar mount."""

from desktop_app.core.scores import Origin, Term
from desktop_app.core.text import Phrase, phrase
from desktop_app.systems.bloodlust.names import ANIMALS, PEOPLES, Animal, People
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import Sheet


def riding_origin(people: People, animal: Animal) -> Origin:
    """The source's table has no row for the Gadhars, and its Batranoban row is a cell short."""
    if people == "gadhar":
        return Origin.HOUSE
    return Origin.RULING if (people, animal) == ("batranoban", "camel") else Origin.SOURCE


def riding_penalty(people: People, animal: Animal, rules: Rules) -> Term | None:
    """None if this people can't ride this animal at all."""
    penalty = rules.riding[people][animal]
    if penalty is None:
        return None
    origin = rules.origin("riding", people, animal, usual=riding_origin(people, animal))
    return Term(phrase("Unfamiliar mount"), penalty, origin, "riding")


def cannot_ride(people: People, animal: Animal) -> Phrase:
    return phrase("{animal}: no {people} can ride one.", animal=ANIMALS[animal], people=PEOPLES[people])


def starts_mounted(sheet: Sheet, rules: Rules) -> bool:
    animal = sheet.mount.animal
    return sheet.mount.ridden and animal is not None and rules.riding[sheet.people][animal] is not None

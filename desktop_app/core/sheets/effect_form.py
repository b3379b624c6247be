"""An effect as a form of plain choices, and what each edit of that form does to it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from desktop_app.core.base import limits
from desktop_app.core.base.paths import REMOVE, with_value
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, capitalised, fold, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.amounts import Roll, roll_of
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import describe
from desktop_app.core.effects.vocabulary import AGAINST, Vocabulary
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Choices, Entry, Field, Number, Option, Section, Text, Toggle
from desktop_app.core.sheets.model_fields import form_field, held_at, labels_of, options_of

EffectT = TypeVar("EffectT", bound=Effect)

GIFT = "on_hit.gives"
OWN_GIFT = "own"  # a condition that is not in the library
WOUNDS, HEALS = "wounds", "heals"
_USUAL_AMOUNTS = ("1", "2", "3", "5", "1d4", "1d6", "2d6")
_USUAL_ROUNDS = 2


def effect_sections(effect: Effect, library: Mapping[str, Effect], tags: Sequence[str] = ()) -> list[Section]:
    """What it does to its bearer in column 0, and to those it hits in column 1. `tags` are suggested."""
    vocabulary = effect.vocabulary
    about = Text("about", phrase("Description"), effect.about, True, hint=phrase("In your own words"))
    sections = [
        *_games_own_sections(effect),
        Section(phrase("For its bearer"), tuple(_figures(effect, vocabulary, ""))),
        Section(phrase("Only sometimes"), tuple(_when(effect, vocabulary, "", tags))),
        Section(phrase("When its bearer hits"), tuple(_on_hit(effect, library)), 1),
    ]
    if effect.on_hit:
        gift, place = effect.on_hit.gives, f"{GIFT}."
        name = Text(f"{place}name", phrase("Name"), str(gift.label))
        entries = (name, *_figures(gift, vocabulary, place), *_when(gift, vocabulary, place, tags))
        sections.append(Section(phrase("For the one who is hit"), entries, 1))
    return [*sections, Section(about.label, (about,))]


def edited(effect: EffectT, key: str, value: Any, library: Mapping[str, Effect]) -> EffectT:
    """The effect after an edit of one of the fields of `effect_sections`, or of its name."""
    data = effect.model_dump(mode="json")
    if key == GIFT:
        data["on_hit"] = _with_gift(data["on_hit"], value, library)
    elif key.startswith(f"{GIFT}."):
        data = with_value(data, GIFT, _edited(data["on_hit"]["gives"], key.removeprefix(f"{GIFT}."), value))
    else:
        data = _edited(data, key, value)
    return parse(type(effect), data)


def started_from(effect: EffectT, ready: Effect) -> EffectT:
    """A ready effect in the place of this one, which keeps what its game adds, such as a special's rank."""
    shared = ready.model_dump(mode="json", include=set(Effect.model_fields))
    return parse(type(effect), {**effect.model_dump(mode="json"), **shared})


def score_fields(amounts: Mapping[str, int], vocabulary: Vocabulary, key: str) -> Iterator[Number]:
    """A number for each score, which says whether its bearer is better or worse off."""
    for score, label in vocabulary.scores.items():
        amount = amounts.get(score, 0)
        better = (amount < 0) == (score in vocabulary.low_is_good)
        yield Number(
            f"{key}.{score}",
            capitalised(label),
            amount,
            -limits.FIGURE,
            limits.FIGURE,
            signed=True,
            note="" if not amount else phrase("better") if better else phrase("worse"),
            step=vocabulary.step.get(score, 1),
        )


def _games_own_sections(effect: Effect) -> Iterator[Section]:
    """What a game's subclass adds to an effect."""
    labels = labels_of(type(effect))
    by_score = [name for name in labels if isinstance(held_at(effect, name), Mapping)]
    plain = (form_field(effect, name, label=labels[name]) for name in labels if name not in by_score)
    yield Section(phrase("As a special skill"), tuple(_unmarked(field) for field in plain))
    for name in by_score:
        yield Section(labels[name], tuple(score_fields(held_at(effect, name), effect.vocabulary, name)))


def _unmarked(field: Field) -> Field:
    """The fields without their origin, since all of an invented effect is the GM's."""
    field.origin = Origin.SOURCE
    return field


def _figures(effect: Effect, vocabulary: Vocabulary, place: str) -> Iterator[Field]:
    yield from score_fields(effect.adds, vocabulary, f"{place}adds")
    roll = roll_of(effect.each_round)
    ways: dict[str, Label] = {"": phrase("nothing"), WOUNDS: phrase("takes wounds"), HEALS: phrase("heals")}
    way = "" if not effect.each_round else HEALS if roll.heals else WOUNDS
    label = phrase("Once {each}", each=vocabulary.rounds.each)
    yield Choice(f"{place}recurs", label, way, options_of(ways))
    if way:
        size = str(roll.opposite() if roll.heals else roll)
        hint = phrase("A number, or dice such as 1d6+1.")
        yield Text(f"{place}amount", phrase("How much"), size, suggestions=_USUAL_AMOUNTS, hint=hint)
    hint = phrase("Asleep, or frozen with fear. It still defends itself.")
    yield Toggle(f"{place}no_action", phrase("Loses its action"), effect.no_action, hint=hint)


def _when(effect: Effect, vocabulary: Vocabulary, place: str, tags: Sequence[str]) -> Iterator[Field]:
    words = tuple(word for word in effect.when if not word.startswith(AGAINST))
    hint = phrase("All that you tick must be true, or the effect does nothing just then.")
    yield Choices(f"{place}words", phrase("Circumstances"), words, options_of(vocabulary.words), hint=hint)
    against = ", ".join(word.removeprefix(AGAINST) for word in effect.when if word not in words)
    hint = phrase("A tag on the other fighter's sheet, such as “undead”.")
    yield Text(f"{place}against", phrase("Against the tag"), against, suggestions=tuple(tags), hint=hint)


def _on_hit(effect: Effect, library: Mapping[str, Effect]) -> Iterator[Entry]:
    on_hit, vocabulary = effect.on_hit, effect.vocabulary
    ready = sorted((one for one in library.values() if not one.on_hit), key=lambda one: fold(str(one.label)))
    options = (
        Option("", phrase("nothing")),
        Option(OWN_GIFT, phrase("a condition of your own")),
        *(Option(one.id, one.label, hint=describe(one)) for one in ready),
    )
    chosen = (
        "" if not on_hit else on_hit.gives.id if any(one.id == on_hit.gives.id for one in ready) else OWN_GIFT
    )
    yield Choice(GIFT, phrase("The blow gives"), chosen, options)
    if not on_hit:
        yield Paragraph(phrase("Poison, fire, sleep: a condition for the one who is hit."), aside=True)
        return
    yield Toggle("on_hit.wound", phrase("Only if it wounds"), on_hit.wound)
    yield Number(
        "on_hit.margin", phrase("Least margin"), on_hit.margin, 1, limits.FIGURE, hint=vocabulary.margin
    )
    yield rounds_field("on_hit.rounds", on_hit.rounds, vocabulary)


def rounds_field(key: str, rounds: int | None, vocabulary: Vocabulary) -> Choice:
    """How long a condition lasts."""
    lengths = sorted({*range(1, 11), 15, 20, 30, 60, rounds or 1})
    options = tuple(Option(length, vocabulary.rounds.duration(length)) for length in (*lengths, None))
    return Choice(key, phrase("Lasts"), rounds, options)


def _with_gift(on_hit: dict[str, Any] | None, chosen: str, library: Mapping[str, Effect]) -> object:
    if not chosen:
        return None
    gift = {"name": tr("New condition")} if chosen == OWN_GIFT else library[chosen].model_dump(mode="json")
    return {**(on_hit or {"rounds": _USUAL_ROUNDS}), "gives": gift}


def _edited(data: dict[str, Any], key: str, value: Any) -> Any:
    roll = roll_of(data["each_round"])
    against = [word for word in data["when"] if word.startswith(AGAINST)]
    match key.split("."):
        case ["name"]:
            return {**data, "name": value, "id": ""}  # no longer the library's
        case ["recurs"]:
            size = (roll.opposite() if roll.heals else roll) if data["each_round"] else Roll(bonus=1)
            return {**data, "each_round": {WOUNDS: size, HEALS: size.opposite()}.get(value, Roll()).written}
        case ["amount"]:
            return {
                **data,
                "each_round": (roll_of(value).opposite() if roll.heals else roll_of(value)).written,
            }
        case ["words"]:
            return {**data, "when": [*value, *against]}
        case ["against"]:
            tags = dict.fromkeys(AGAINST + tag.strip() for tag in value.split(",") if tag.strip())
            return {**data, "when": [*(word for word in data["when"] if word not in against), *tags]}
        case [table, _] if table != "on_hit":
            return with_value(data, key, value or REMOVE)
    return with_value(data, key, value)

"""What the sheets and the house rules of every game have in common."""

import datetime
from functools import cache, cached_property
from itertools import starmap
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    StringConstraints,
    field_validator,
    model_serializer,
    model_validator,
)

from desktop_app.core.base import limits
from desktop_app.core.base.by_name import ByName
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.interning import Internable
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Bonus, Coins, Count, Line, Model, Prose, Several, Title
from desktop_app.core.effects.model import Effect, Effects, Equipment, Rounds
from desktop_app.core.sheets.emblems import EmblemText
from desktop_app.core.sheets.inventory import (
    Inventory,
    Purse,
    use_faults,
    with_gear_checked,
    with_ready_effect,
)

Role = Literal["player", "foe"]
UsualTactic = Literal["aggressive", "careful", "quick"]  # those that every game has

# A field of `Character` is the GM's until it is listed here.
PUBLIC = frozenset(
    {"name", "role", "player", "portrait", "notes", "purchases", "approved", "tactic", "plan", "flees_below"}
    | {"wounds", "dead", "conditions", "abilities", "inventory", "purse", "items", "emblem", "concept"}
)


class Award(Model):
    date: datetime.date
    points: Bonus
    reason: Line = ""


class Purchase(Model):
    """What points bought. With a price below 0, what was given up."""

    date: datetime.date
    key: str = ""  # the path of the figure
    what: Line
    start: int | None = None
    end: int | None = None
    points: int


class Lasting(Model):
    """A condition that a sheet keeps between fights, and brings into the next one."""

    effect: Effect
    rounds: Rounds | None = None  # of that fight; None until it is lifted


class Plan(Model):
    """How a character fights unless it has a reason not to. Any key may be left out."""

    @model_serializer(mode="wrap")
    def _given_keys(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = type(self).model_fields
        return {key: value for key, value in dump(self).items() if value != fields[key].default}


class TacticPlan(Plan):
    tactic: UsualTactic | None = None


class Review(Model):
    """That the GM has yet to look at what a player made, or changed."""

    finished_as: str = ""  # the sheet in JSON, to tell later changes by; empty while it is being made


class Character(Internable):
    """Each game's sheet adds its own figures, all with defaults: a name alone makes a blank sheet."""

    system: ClassVar[str]
    replaced_by_fights: ClassVar[tuple[str, ...]] = ()  # fields that a fight sets, and does not add to
    passing_state: ClassVar[tuple[str, ...]] = ()  # the game's own fields that are like wounds
    possessions: ClassVar[tuple[str, ...]] = ()  # and those that are like gear

    name: Title
    role: Role = "player"
    player: Line = ""
    concept: Line = ""  # who it is, in a few words
    tags: Several[Title] = ()
    wounds: Count = 0  # in the game's own unit: health lost, or wound steps
    dead: bool = False
    tactic: UsualTactic = "aggressive"  # what a foe starts a fight with, as is its morale
    plan: TacticPlan | None = None  # A game may declare it again, with a `Plan` of its own.
    flees_below: Count = 0  # health left; 0 to fight to the end
    conditions: Effects[Lasting] = ()
    abilities: Effects[Effect] = ()  # Each game declares it again, with its own subclass.
    inventory: Inventory = ()
    purse: Purse = Field(default_factory=dict)
    items: Prose = ""
    notes: Prose = ""
    gm_notes: Prose = ""
    awards: Several[Award] = ()
    purchases: Several[Purchase] = ()
    approved: bool = False  # free of the limits for a new hero
    review: Review | None = None  # It stays in its campaign: no file or spreadsheet has it.
    emblem: EmblemText = ""
    portrait: Annotated[str, StringConstraints(max_length=limits.PORTRAIT_LENGTH)] = ""  # base64 image

    @classmethod
    def _effect_model(cls) -> type[Effect]:
        model: type[Effect] = get_args(cls.model_fields["abilities"].annotation)[0]
        return model

    @field_validator("plan")
    @classmethod
    def _empty_is_none(cls, plan: Plan | None) -> Plan | None:
        return plan if plan and plan != type(plan)() else None

    @classmethod
    @cache
    def gear_models(cls) -> dict[str, type[Equipment]]:
        """The kinds of gear that can be carried, by the field that holds those in use."""
        held = {name: (get_args(info.annotation) or (None,))[0] for name, info in cls.model_fields.items()}
        return {
            name: model
            for name, model in held.items()
            if isinstance(model, type) and issubclass(model, Equipment) and model.is_carried
        }

    @field_validator("inventory", mode="before")
    @classmethod
    def _look_up_gifts(cls, given: Any) -> Any:
        def spelled_out(place: int, entry: Any) -> Any:
            match entry:
                case {"use": {"gives": str()} as use}:
                    with placed(f"{place}.use"):
                        return {**entry, "use": with_ready_effect(use, "gives", cls._effect_model())}
            return entry

        return list(starmap(spelled_out, enumerate(given))) if isinstance(given, list) else given

    @field_validator("conditions", mode="before")
    @classmethod
    def _look_up_conditions(cls, given: Any) -> Any:
        def spelled_out(place: int, held: Any) -> Any:
            with placed(str(place)):
                return with_ready_effect(held, "effect", cls._effect_model())

        return list(starmap(spelled_out, enumerate(given))) if isinstance(given, list) else given

    @field_validator("inventory")
    @classmethod
    def _check_gear(cls, inventory: Inventory) -> Inventory:
        return with_gear_checked(inventory, cls.gear_models())

    @model_validator(mode="after")
    def _uses_are_in_the_games_words(self) -> Self:
        if self.inventory or self.conditions:
            model = self._effect_model()
            faults = list(use_faults(self.inventory, model.vocabulary))
            for place, held in enumerate(self.conditions):
                faults += held.effect.faults(model.vocabulary, f"conditions.{place}.effect.")
            if faults:
                raise Refusal.of(faults)
        return self

    @property
    def face(self) -> str:
        """What its tokens show: its portrait, or else its emblem."""
        return self.portrait or self.emblem

    def for_players(self) -> Self:
        """A new sheet with what players may read: the game's own figures, and the `PUBLIC` fields."""
        shown = type(self).model_fields.keys() - Character.model_fields.keys() | PUBLIC
        # The reason for an award may be the name of a struck fight.
        awards = tuple(Award(date=award.date, points=award.points) for award in self.awards)
        return self.model_construct(awards=awards, **{name: getattr(self, name) for name in shown})

    def all_effects(self) -> list[tuple[Effect, Equipment | None]]:
        """Every effect on the sheet, each with the item that bears it, if any."""
        found: list[tuple[Effect, Equipment | None]] = []
        for name in type(self).model_fields:
            value = getattr(self, name)
            for one in value if isinstance(value, tuple) else (value,):
                if isinstance(one, Effect):
                    found.append((one, None))
                elif isinstance(one, Equipment):
                    found += ((effect, one) for effect in one.effects)
        return found

    @cached_property
    def has_effects(self) -> bool:
        return bool(self.all_effects())


class Range(Model):
    low: Bonus
    high: Bonus

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low > self.high:
            raise Refusal(phrase("the least can't be above the most"))
        return self


class Limits(Model):
    """What holds a new hero, beside the budget."""

    purse: Coins = 0  # to buy gear with; at 0, gear is free
    ranges: ByName[Range] = Field(default_factory=dict)  # by the keys of the game's `Creation.bounds`


class HouseRules(Internable):
    """Each game adds its options, house figures and tables, all with defaults."""

    budget: Count = 0  # points for a new character; 0 for no budget
    limits: Limits | None = None
    sparring: tuple[Line, Line, Line] = ("", "", "")  # characters' ids, in place of the game's sparring foes

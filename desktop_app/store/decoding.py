"""JSON back to values. pydantic reads each record's fields; this module says where our format differs."""

import zlib
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, JsonValue, PlainValidator, TypeAdapter
from typing_extensions import TypedDict

from desktop_app.core.base.validation import parse
from desktop_app.core.fight import state
from desktop_app.core.fight.rulings import Arrive, Redeclare, Refresh, Ruling
from desktop_app.core.fight.state import Fighter
from desktop_app.core.game import Game
from desktop_app.core.play.state import Declare
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.store.encoding import BLOB, EVENTS, TAG, TAGGED, record_defaults, unpack

# All that decoding raises on data that is not what we wrote. A Refusal is a ValueError.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, zlib.error)

_BY_TAG = TAGGED | EVENTS
_PLAIN_JSON = ((str, Any), (str, object), (str, JsonValue))  # mappings whose lists stay lists
_READ_BY_TAG = (Any, object, Ruling, *_BY_TAG.values())

_readers: dict[str, "_Reader"] = {}  # by game
_stored_model: ContextVar[Callable[..., BaseModel]] = ContextVar("stored_model")  # of the campaign being read


class Decoder:
    """Without a game it reads only what all games share, such as the log."""

    def __init__(self, game: Game | None = None, blob: Callable[[str], bytes] = lambda _: b"") -> None:
        system = game.id if game else ""
        if system not in _readers:
            _readers[system] = _Reader(game)
        self._blob, self._reader = blob, _readers[system]
        self._stored_model = lru_cache(maxsize=256)(self._load_model)

    def decode(self, kind: Any, data: object) -> Any:
        token = _stored_model.set(self._stored_model)
        try:
            return self._reader.read(kind, data)
        finally:
            _stored_model.reset(token)

    def _load_model(self, model: type[BaseModel], data: str, portrait: str = "") -> BaseModel:
        fields = self._follow(data)
        return parse(model, fields | {"portrait": self._follow(portrait)} if portrait else fields)

    def _follow(self, reference: str) -> Any:
        return unpack(self._blob(reference.removeprefix(BLOB)))


class _Reader:
    """One game's validators. They are slow to build, so all campaigns share them."""

    def __init__(self, game: Game | None) -> None:
        self._adapter = cache(lambda kind: TypeAdapter(self._annotation(kind)))
        self._fields = cache(self._fields_adapter)
        self._by_tag = Annotated[Any, PlainValidator(self._read_by_tag)]
        self._game_types: dict[object, object] = {}  # by the type variable or base class that stands for it
        self._game_fields: dict[type, dict[str, object]] = {}
        if game:
            sheet: Any = game.sheets.model
            declaration: Any = game.combat.declaration
            self._game_types = {
                state.Sheet: sheet,
                Character: sheet,
                HouseRules: game.rules,
                state.Status: game.combat.status,
                state.Declaration: declaration,
                state.Turn: game.combat.turn,
                state.Scene: game.combat.scene,
                state.Rules: game.rules,
            }
            # Events leave these untyped, so that a script's parser leaves them alone.
            self._game_fields = {
                Arrive: {"fighters": tuple[Fighter, ...]},
                Refresh: {"sheets": dict[str, sheet]},
                Redeclare: {"declaration": declaration},
                Declare: {"declarations": dict[str, declaration]},
            }

    def read(self, kind: Any, data: object) -> Any:
        return self._adapter(kind).validate_python(data)

    def _annotation(self, kind: Any) -> Any:
        """The annotation under which pydantic reads this type as the encoder wrote it."""
        if isinstance(kind, TypeVar) or kind in (Character, HouseRules):
            kind = self._game_types[kind]
        origin, arguments = get_origin(kind) or kind, get_args(kind)
        if origin in _READ_BY_TAG:
            return self._by_tag
        if record_defaults(origin) is not None:
            return Annotated[Any, PlainValidator(partial(self._read_record, origin))]
        if isinstance(origin, type) and issubclass(origin, Character | HouseRules):
            return Annotated[Any, PlainValidator(lambda stored: _stored_model.get()(origin, **stored))]
        if origin is Literal or not arguments:
            return kind
        if origin in (dict, Mapping):
            if arguments in _PLAIN_JSON:
                return dict
            return Annotated[Any, PlainValidator(partial(self._read_mapping, *arguments))]
        return (Union if origin is UnionType else origin)[tuple(map(self._annotation, arguments))]

    def _read_by_tag(self, data: object) -> object:
        if isinstance(data, list):
            return tuple(map(self._read_by_tag, data))
        if not isinstance(data, dict):
            return data
        if TAG in data:
            return self._read_record(_BY_TAG[data[TAG]], data)
        return {key: self._read_by_tag(item) for key, item in data.items()}

    def _read_mapping(self, key: Any, item: Any, data: object) -> object:
        """It is stored as a list of pairs, unless its keys are text."""
        pairs = list(data.items()) if isinstance(data, dict) else data
        return dict(self.read(list[tuple[key, item]], pairs))

    def _read_record(self, kind: type, data: object) -> object:
        # An event was checked when it was made, against limits that may have changed since.
        build = kind.model_construct if issubclass(kind, BaseModel) else kind
        return build(**self._fields(kind).validate_python(data))

    def _fields_adapter(self, record: type) -> TypeAdapter[dict[str, Any]]:
        """Reads a record's fields by name, and skips those that it no longer has."""
        hints = get_type_hints(record) | self._game_fields.get(record, {})
        fields = {name: self._annotation(hints[name]) for name in record_defaults(record) or ()}
        return TypeAdapter(TypedDict(record.__name__, fields, total=False))  # type: ignore[operator]

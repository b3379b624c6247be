"""JSON back to values, led by the annotations of their types."""

import dataclasses
import zlib
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, TypeAlias, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from desktop_app.core.character import Character, HouseRules
from desktop_app.core.fight import state
from desktop_app.core.fight.rulings import Arrive, Redeclare, Refresh, Ruling
from desktop_app.core.game import Game
from desktop_app.core.play.state import Declare
from desktop_app.core.validation import parse
from desktop_app.store.encoding import BLOB, EVENTS, TAG, TAGGED, unpack

Read: TypeAlias = Callable[[Any], Any]

# All that decoding raises on data that is not what we wrote. A Refusal is a ValueError.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, zlib.error)

_SELF_NAMED = TAGGED | EVENTS


class Decoder:
    """Without a game it reads only what all games share, such as the log."""

    def __init__(self, game: Game | None = None, blob: Callable[[str], bytes] | None = None) -> None:
        self._blob = blob
        self._readers: dict[Any, Read] = {}
        self._stored_model = lru_cache(maxsize=256)(self._load_model)
        self._game_types: dict[Any, Any] = {}
        self._game_fields: dict[Any, dict[str, Any]] = {}
        if game:
            sheet: Any = game.sheets.model
            declaration: Any = game.combat.declaration
            variables: Any = state
            self._game_types = {
                variables.Sheet: sheet,
                variables.Status: game.combat.status,
                variables.Declaration: declaration,
                variables.Turn: game.combat.turn,
                variables.Scene: game.combat.scene,
                variables.Rules: game.rules,
            }
            # Events hold these as Any, so that pydantic leaves them alone.
            self._game_fields = {
                Arrive: {"fighters": tuple[state.Fighter, ...]},
                Refresh: {"sheets": dict[str, sheet]},
                Redeclare: {"declaration": declaration},
                Declare: {"declarations": dict[str, declaration]},
            }

    def decode(self, kind: Any, data: Any) -> Any:
        return self._reader(kind)(data)

    def _reader(self, kind: Any) -> Read:
        if kind not in self._readers:
            self._readers[kind] = self._make_reader(self._game_types.get(kind, kind))
        return self._readers[kind]

    def _make_reader(self, kind: Any) -> Read:
        origin, arguments = get_origin(kind) or kind, get_args(kind)
        if origin in (Union, UnionType):
            return self._union(arguments)
        if not isinstance(origin, type) or origin is Ruling:
            return self._untyped
        if hasattr(origin, "_fields") or dataclasses.is_dataclass(origin) or origin in EVENTS.values():
            return self._record(origin)
        if issubclass(origin, Character | HouseRules):
            return lambda data: self._stored_model(origin, data["data"], data.get("portrait"))
        if issubclass(origin, BaseModel):
            return lambda data: parse(origin, data)
        if issubclass(origin, Enum):
            return origin
        return self._collection(origin, arguments) if arguments else self._untyped

    def _collection(self, origin: type, arguments: tuple[Any, ...]) -> Read:
        readers = [self._reader(argument) for argument in arguments if argument is not ...]
        if issubclass(origin, Mapping):
            if arguments == (str, Any):  # plain JSON, whose lists stay lists
                return dict
            read_key, read_item = readers
            return lambda data: {
                read_key(key): read_item(item)
                for key, item in (data.items() if isinstance(data, dict) else data)
            }
        if origin is tuple and ... not in arguments:
            return lambda data: tuple(read(item) for read, item in zip(readers, data, strict=True))
        build: Any = origin if origin in (frozenset, list) else tuple
        return lambda data: build(map(readers[0], data))

    def _untyped(self, data: Any) -> Any:
        if type(data) is list:
            return tuple(map(self._untyped, data))
        if type(data) is not dict:
            return data
        if TAG in data:
            return self._reader(_SELF_NAMED[data[TAG]])(data)
        return {key: self._untyped(item) for key, item in data.items()}

    def _union(self, arms: tuple[Any, ...]) -> Read:
        """Beside plain values and those that name themselves, a union may have one arm of any type."""
        obvious = (NoneType, str, int, float, bool, Ruling, *_SELF_NAMED.values())
        others = [arm for arm in arms if arm not in obvious]
        if not others:
            return self._untyped
        (other,) = others
        read = self._reader(other)
        return lambda data: (
            self._untyped(data) if type(data) in arms or (type(data) is dict and TAG in data) else read(data)
        )

    def _record(self, kind: Any) -> Read:
        build = kind.model_construct if issubclass(kind, BaseModel) else kind

        @cache  # Not at once, as a type may hold itself.
        def readers() -> dict[str, Read]:
            hints = get_type_hints(kind) | self._game_fields.get(kind, {})
            return {name: self._reader(hint) for name, hint in hints.items()}

        def read(data: dict[str, Any]) -> Any:
            fields = readers()
            return build(**{name: fields[name](item) for name, item in data.items() if name in fields})

        return read

    def _load_model(self, model: type[BaseModel], reference: str, portrait: str | None) -> Any:
        data = self._follow(reference)
        return parse(model, data | {"portrait": self._follow(portrait)} if portrait else data)

    def _follow(self, reference: str) -> Any:
        if self._blob is None:
            raise LookupError(reference)
        return unpack(self._blob(reference.removeprefix(BLOB)))

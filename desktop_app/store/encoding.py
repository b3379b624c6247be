"""Values to JSON. Records go by field name, without their defaults, and no class is named."""

import dataclasses
import re
import zlib
from collections.abc import Mapping
from enum import Enum
from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from desktop_app.core.character import Character, HouseRules
from desktop_app.core.fight.play import Advance, Declare
from desktop_app.core.fight.rulings import RULINGS
from desktop_app.core.scores import Figure
from desktop_app.core.text import Name, Phrase

TAG = "@"
# These go wherever text goes, so no annotation can tell them apart.
TAGGED: dict[str, Any] = {"phrase": Phrase, "name": Name, "figure": Figure}
EVENTS: dict[str, Any] = {"declare": Declare, "advance": Advance, **RULINGS}
BLOB = "blob:"

_TAGS = {kind: word for word, kind in (TAGGED | EVENTS).items()}
_PLAIN = frozenset({str, int, float, bool, type(None)})
_REFERENCE = re.compile(rb'"blob:([0-9a-f]{32})"')
_REMEMBERED = 20_000
_REQUIRED = object()


class Packed(NamedTuple):
    body: bytes
    blobs: dict[str, bytes]  # all that the body refers to, by digest


def unpack(body: bytes) -> Any:
    return from_json(zlib.decompress(body))


class Encoder:
    """Values are immutable, and most of a fight outlasts a step, so it remembers them by identity."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Any]] = {}  # Holding the value keeps its id from being reused.
        self._blobs: dict[str, bytes] = {}

    def pack(self, value: object) -> Packed:
        if len(self._known) > _REMEMBERED:
            self._known, self._blobs = {}, {}
        text = to_json(self.encode(value))
        digests = {digest.decode() for digest in set(_REFERENCE.findall(text))} & self._blobs.keys()
        return Packed(zlib.compress(text, 1), {digest: self._blobs[digest] for digest in sorted(digests)})

    def encode(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        known = self._known.get(id(value))
        if known:
            return known[1]
        if isinstance(value, Mapping):
            if all(isinstance(key, str) for key in value):
                return {key: self.encode(item) for key, item in value.items()}
            return [[self.encode(key), self.encode(item)] for key, item in value.items()]
        if isinstance(value, list):
            return [self.encode(item) for item in value]
        data = self._encode_frozen(value)
        self._known[id(value)] = (value, data)
        return data

    def _encode_frozen(self, value: Any) -> Any:
        if isinstance(value, tuple):
            kind: Any = type(value)
            if kind is tuple:
                return [self.encode(item) for item in value]
            return self._record(value, kind._fields, kind._field_defaults)
        if isinstance(value, frozenset):
            return [self.encode(item) for item in sorted(value)]
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, BaseModel):
            return self._model(value)
        fields = dataclasses.fields(value)
        return self._record(value, [field.name for field in fields], {f.name: f.default for f in fields})

    def _model(self, value: BaseModel) -> Any:
        """Sheets and house rules keep their defaults too, as a later version may choose others."""
        if type(value) in _TAGS:
            fields = type(value).model_fields
            return self._record(value, fields, {name: field.default for name, field in fields.items()})
        data = value.model_dump(mode="json")
        if isinstance(value, Character):
            portrait = data.pop("portrait")
            return {"data": self._blob(data)} | ({"portrait": self._blob(portrait)} if portrait else {})
        return {"data": self._blob(data)} if isinstance(value, HouseRules) else data

    def _record(self, value: object, names: Any, defaults: Mapping[str, Any]) -> dict[str, Any]:
        data = {TAG: _TAGS[type(value)]} if type(value) in _TAGS else {}
        for name in names:
            item = getattr(value, name)
            if item != defaults.get(name, _REQUIRED):
                data[name] = item if type(item) in _PLAIN else self.encode(item)
        return data

    def _blob(self, data: Any) -> str:
        text = to_json(data)
        digest = blake2b(text, digest_size=16).hexdigest()
        if digest not in self._blobs:
            self._blobs[digest] = zlib.compress(text)
        return BLOB + digest

"""Values to JSON. Records go by field name, without their defaults, and no class is named."""

import dataclasses
import re
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import blake2b
from json.encoder import encode_basestring
from types import MappingProxyType
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Name, Phrase
from desktop_app.core.fight.rulings import RULINGS
from desktop_app.core.play.state import Advance, Declare
from desktop_app.core.sheets.character import Character, HouseRules

TAG = "@"
# These go wherever text goes, so no annotation can tell them apart.
TAGGED: dict[str, Any] = {"phrase": Phrase, "name": Name, "figure": Figure}
EVENTS: dict[str, Any] = {"declare": Declare, "advance": Advance, **RULINGS}
BLOB = "blob:"

_TAGS = {kind: word for word, kind in (TAGGED | EVENTS).items()}
_REFERENCE = re.compile(rb'"blob:([0-9a-f]{32})"')
_REMEMBERED = 50_000
_REQUIRED = object()


class Packed(NamedTuple):
    body: bytes
    blobs: dict[str, bytes]  # all that the body refers to, by digest


class _Layout(NamedTuple):
    tag: tuple[str, ...]
    names: tuple[str, ...]
    keys: tuple[str, ...]  # the names, as JSON
    defaults: tuple[Any, ...]


def record_defaults(kind: Any) -> dict[str, object] | None:
    """Each field of a NamedTuple, a dataclass or an event, with its default. None for any other type."""
    if hasattr(kind, "_fields"):
        return {name: kind._field_defaults.get(name, _REQUIRED) for name in kind._fields}
    if dataclasses.is_dataclass(kind):
        return {field.name: field.default for field in dataclasses.fields(kind)}
    if kind in _TAGS:
        return {name: field.default for name, field in kind.model_fields.items()}
    return None


@cache
def _layout(kind: type) -> _Layout | None:
    defaults = record_defaults(kind)
    if defaults is None:
        return None
    tag = (f'"{TAG}":"{_TAGS[kind]}"',) if kind in _TAGS else ()
    return _Layout(tag, tuple(defaults), tuple(f'"{name}":' for name in defaults), tuple(defaults.values()))


def unpack(body: bytes) -> Any:
    return from_json(zlib.decompress(body))


class Encoder:
    """It remembers the text of each value by `id()`, as `pickle` does, to encode only what has changed.

    A value must therefore never be changed in place once it has been saved. Lists and dicts, which could
    be, are not remembered by themselves. Hashing would walk a whole value, and tuples take no weak reference.
    """

    def __init__(self) -> None:
        self._text_by_id: dict[int, str] = {}
        self._held: list[object] = []  # Holding a value keeps its id from being reused.
        self._blobs: dict[str, bytes] = {}

    def pack(self, value: object) -> Packed:
        if len(self._held) > _REMEMBERED:
            self._text_by_id, self._held, self._blobs = {}, [], {}
        text = self.text(value).encode()
        digests = {digest.decode() for digest in set(_REFERENCE.findall(text))} & self._blobs.keys()
        return Packed(zlib.compress(text, 1), {digest: self._blobs[digest] for digest in sorted(digests)})

    def text(self, value: Any) -> str:
        kind: Any = type(value)
        if kind is str:
            return encode_basestring(value)
        if kind is int:
            return str(value)
        if known := self._text_by_id.get(id(value)):
            return known
        if kind is tuple:
            text = self._list(value)
        elif layout := _layout(kind):
            text = self._record(value, layout)
        elif kind in (dict, MappingProxyType):
            return self._mapping(value)
        elif kind is list:
            return self._list(value)
        else:
            text = self._frozen(value)
        self._text_by_id[id(value)] = text
        self._held.append(value)
        return text

    def _list(self, items: Iterable[Any]) -> str:
        return f"[{','.join(map(self.text, items))}]"

    def _mapping(self, mapping: Mapping[Any, Any]) -> str:
        known, text = self._text_by_id.get, self.text
        if all(type(key) is str for key in mapping):
            entries = [f"{encode_basestring(k)}:{known(id(v)) or text(v)}" for k, v in mapping.items()]
            return f"{{{','.join(entries)}}}"
        pairs = [f"[{known(id(k)) or text(k)},{known(id(v)) or text(v)}]" for k, v in mapping.items()]
        return f"[{','.join(pairs)}]"

    def _frozen(self, value: Any) -> str:
        if type(value) is frozenset:
            return self._list(sorted(value))
        return self._model(value) if isinstance(value, BaseModel) else to_json(value).decode()

    def _model(self, value: BaseModel) -> str:
        """Sheets and house rules keep their defaults too, as a later version may choose others."""
        data = value.model_dump(mode="json")
        if isinstance(value, Character | HouseRules):
            portrait = data.pop("portrait", "")
            data = {"data": self._blob(data)} | ({"portrait": self._blob(portrait)} if portrait else {})
        return to_json(data).decode()

    def _record(self, value: Any, layout: _Layout) -> str:
        entries, text = [*layout.tag], self.text
        items = value if isinstance(value, tuple) else [getattr(value, name) for name in layout.names]
        for item, key, default in zip(items, layout.keys, layout.defaults, strict=True):
            if item != default:
                entries.append(key + text(item))
        return f"{{{','.join(entries)}}}"

    def _blob(self, data: Any) -> str:
        text = to_json(data)
        digest = blake2b(text, digest_size=16).hexdigest()
        if digest not in self._blobs:
            self._blobs[digest] = zlib.compress(text)
        return BLOB + digest

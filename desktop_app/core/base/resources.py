"""The data that ships with the app: catalogues, house tables, samples, translations."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from desktop_app.core.base.text import Phrase

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel has the folder inside the package, and a checkout beside it.
RESOURCES = next(path for path in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if path.is_dir())


def read_resource(system: str, name: str, words: Callable[[Phrase], object] = str) -> Any:
    """Read `resources/<system>/<name>.json`, where `{"tr": "Wolf"}` is text in the user's language."""
    text = (RESOURCES / system / f"{name}.json").read_text(encoding="utf-8")
    return json.loads(text, object_hook=lambda node: words(Phrase(node["tr"])) if "tr" in node else node)

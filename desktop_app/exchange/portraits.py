"""Checking that an imported portrait is a whole picture."""

import base64
import io

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_MOST_PIXELS = 25_000_000


def check_portrait(encoded: str) -> None:
    """Refuse base64 that does not decode to the last pixel. Qt would show half of a JPEG without a word."""
    if not encoded or len(encoded) > limits.PORTRAIT_LENGTH:  # The sheet's own check names that limit.
        return
    from PIL import Image

    refusal = Refusal(phrase("is not a whole picture; it may have been cut short"))
    try:
        with Image.open(io.BytesIO(base64.b64decode(f"{encoded}==")), formats=_FORMATS) as image:
            pixels = image.width * image.height
            if pixels <= _MOST_PIXELS:
                image.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise refusal from None
    if pixels > _MOST_PIXELS:
        raise Refusal(phrase("is a picture of more than {limit} pixels", limit=_MOST_PIXELS))

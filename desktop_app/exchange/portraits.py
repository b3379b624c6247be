"""An imported portrait, checked and turned upright."""

import base64
import io

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import phrase
from desktop_app.core.sheets.character import Character

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_MOST_PIXELS = 25_000_000


def checked_portrait(encoded: str) -> str:
    """The portrait, upright. Refuses one that was cut short, of which Qt would show half without a word."""
    if not encoded or len(encoded) > limits.PORTRAIT_LENGTH:  # The sheet's own check names that limit.
        return encoded
    from PIL import ExifTags, Image, ImageOps

    try:
        with Image.open(io.BytesIO(base64.b64decode(f"{encoded}==")), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise Refusal(phrase("is a picture of more than {limit} pixels", limit=_MOST_PIXELS))
            image.load()
            if image.getexif().get(ExifTags.Base.Orientation, 1) == 1:
                return encoded
            content, quality = io.BytesIO(), getattr(image, "quantization", None)
            ImageOps.exif_transpose(image).save(content, image.format, qtables=quality, exif=b"")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Refusal(phrase("is not a whole picture; it may have been cut short")) from None
    upright = base64.b64encode(content.getvalue()).decode()
    return upright if len(upright) <= limits.PORTRAIT_LENGTH else encoded  # It is also turned when shown.


def with_checked_portrait(sheet: Character) -> Character:
    with placed("portrait"):
        return (
            sheet.model_copy(update={"portrait": checked_portrait(sheet.portrait)})
            if sheet.portrait
            else sheet
        )

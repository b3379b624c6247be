import base64
import io
import json

import pytest
from PIL import Image, ImageOps

from desktop_app.exchange.importing import Pasted, read_files
from desktop_app.look.pictures import picture
from tests.expectations import CASES

FILE = (CASES / "files" / "turned-portrait.json").read_text(encoding="utf-8")
TURNED = json.loads(FILE)["portrait"]
SCRIPT = {"system": "3d10", "combatants": [{"side": "A", "character": json.loads(FILE)}]}


def opened(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded)))


UPRIGHT = ImageOps.exif_transpose(opened(TURNED))


@pytest.mark.parametrize(
    "text", [FILE, f"name,portrait\nPhoto,{TURNED}", json.dumps(SCRIPT)], ids=["file", "table", "script"]
)
def test_a_photo_comes_in_upright(text):
    (sheet,) = read_files([Pasted(text)]).characters
    image = opened(sheet.portrait)
    assert image.size == UPRIGHT.size != opened(TURNED).size
    assert image.getpixel((2, 2)) == pytest.approx(UPRIGHT.getpixel((2, 2)), abs=12)
    assert not image.getexif()


def test_a_photo_that_was_stored_turned_is_shown_upright():
    assert picture(TURNED).size().toTuple() == UPRIGHT.size

import shutil
import subprocess
import sys
from importlib.resources import files
from itertools import product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontInfo, QImage, QPainter

from desktop_app.core.base.scores import Tone
from desktop_app.look.fonts import SANS, SERIF, load_fonts
from desktop_app.look.icons import TONE_ICONS, paint_icon
from desktop_app.look.palette import DARK, INKS, LIGHT


def luminance(colour):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(colour).getRgbF()]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    low, high = sorted((luminance(first), luminance(second)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_every_ink_reads_on_every_surface(palette):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    pairs = [*product(INKS, ("ground", "pane", "well")), ("on_accent", "accent")]
    assert [pair for pair in pairs if contrast(*map(palette.named, pair)) < 4.5] == []


def test_tones_differ_by_colour_and_by_icon():
    assert (
        len({LIGHT.tone(tone) for tone in Tone}) == len({TONE_ICONS.get(tone) for tone in Tone}) == len(Tone)
    )


def test_both_typefaces_load(qapp):
    load_fonts()
    assert [QFontInfo(QFont(family)).family() for family in (SANS, SERIF)] == [SANS, SERIF]


def test_the_typefaces_load_from_a_folder_with_brackets_in_its_name(tmp_path):
    for package in ("font_source_sans_pro", "font_source_serif_pro"):
        shutil.copytree(files(package), tmp_path / "[JdR]" / package, ignore=shutil.ignore_patterns("*.otf"))
    code = (
        "import sys; sys.path.insert(0, sys.argv[1])\n"
        "from PySide6.QtGui import QFontDatabase, QGuiApplication\n"
        "from desktop_app.look.fonts import load_fonts\n"
        "application = QGuiApplication([]); load_fonts()\n"
        "print(*(QFontDatabase.applicationFontFamilies(number)[0] for number in (0, 5)), sep=',')"
    )
    shown = subprocess.check_output([sys.executable, "-c", code, tmp_path / "[JdR]"], text=True)
    assert shown.strip() == f"{SANS},{SERIF}"


@pytest.mark.parametrize("name", TONE_ICONS.values())
def test_an_icon_takes_its_colour(qapp, name):
    image = QImage(48, 48, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        paint_icon(painter, QRectF(image.rect()), name, "#1f65a8")
    assert "#1f65a8" in {image.pixelColor(x, y).name() for x, y in product(range(48), repeat=2)}

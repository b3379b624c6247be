"""The user's language. English is the source text; French is read by Qt, which is loaded only for it."""

from __future__ import annotations

import datetime
import os
import sys
from functools import cache
from typing import TYPE_CHECKING

from desktop_app.core.base import text
from desktop_app.core.base.resources import RESOURCES
from desktop_app.core.base.text import tr

if TYPE_CHECKING:
    from PySide6.QtCore import QLocale, QTranslator

LANGUAGES = {"fr": "Français", "en": "English"}
FRENCH_FILE = RESOURCES / "translations" / "fr.qm"

_ENGLISH_MONTHS = "January February March April May June July August September October November December"


def system_language() -> str:
    """The first of the user's languages that the app speaks, else English."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), "").split(":")
    if wanted == [""] and sys.platform in ("win32", "darwin"):
        from PySide6.QtCore import QLocale

        wanted = QLocale.system().uiLanguages()
    return next((name[:2] for name in wanted if name[:2] in LANGUAGES), "en")


def set_language(code: str) -> None:
    """From now on, show text in this language. Call it again once Qt's application exists."""
    try:
        translator = french() if code == "fr" else text.english
    except ImportError:  # Qt lacks a system library, and there must be a language to say so in
        code, translator = "en", text.english
    text.use_language(code, translator)
    if "PySide6.QtCore" in sys.modules:
        _translate_qt(code)


@cache
def french() -> text.Translator:
    """French, whatever the current language: `render(label, translator=french())`."""
    catalogue = _catalogue(str(FRENCH_FILE))

    @cache
    def translate(source: str, sense: str, amount: int | None) -> str:
        found = catalogue.translate("", source, sense, -1 if amount is None else abs(amount))
        return found or text.english(source, sense, amount)

    return translate


text.TRANSLATORS.append(french)


def long_date(day: datetime.date) -> str:
    """Such as "25 December 2026" or "1er mai 2027"."""
    if text.language() == "en":
        return f"{day.day} {_ENGLISH_MONTHS.split()[day.month - 1]} {day.year}"
    return f"{'1er' if day.day == 1 else day.day} {_locale('fr').monthName(day.month)} {day.year}"


def short_date(day: datetime.date) -> str:
    """Such as "25 Dec" or "1 déc.", with the year if it is not this one."""
    if text.language() == "en":
        month = _ENGLISH_MONTHS.split()[day.month - 1][:3]
    else:
        french = _locale("fr")
        month = french.monthName(day.month, french.FormatType.ShortFormat)
    return f"{day.day} {month}" + f" {day.year}" * (day.year != datetime.date.today().year)


def date_and_time(moment: datetime.datetime) -> str:
    """A moment in local time, to the minute."""
    local = moment.astimezone()
    return tr("{date} at {time}", date=long_date(local), time=f"{local:%H:%M}")


@cache
def _catalogue(path: str) -> QTranslator:
    from PySide6.QtCore import QTranslator

    catalogue = QTranslator()
    catalogue.load(path)
    return catalogue


def _locale(code: str) -> QLocale:
    from PySide6.QtCore import QLocale

    return QLocale("fr_FR" if code == "fr" else "en_GB")


def _translate_qt(code: str) -> None:
    """Qt's own buttons, file dialogs, key names and number formats."""
    from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale

    QLocale.setDefault(_locale(code))
    if QCoreApplication.instance() is None:
        return
    catalogue = _catalogue(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_fr.qm")
    QCoreApplication.removeTranslator(catalogue)
    if code == "fr":
        QCoreApplication.installTranslator(catalogue)

import datetime

import pytest
from PySide6.QtWidgets import QDialogButtonBox

from desktop_app import translation
from desktop_app.core.base.text import language, phrase, render, tr
from desktop_app.systems import SYSTEMS, load_game


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "br:fr:en"}, "fr"),
    ],
)
def test_the_system_language(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert translation.system_language() == expected


def test_french_on_demand_leaves_the_language_alone():
    assert render(phrase("answer in JSON"), translator=translation.french()) == "répondre en JSON"
    assert language() == "en"


def test_a_string_without_french_stays_english_with_its_plural():
    translation.set_language("fr")
    assert tr("%n unheard-of thing(s)", "", 2) == "2 unheard-of things"


@pytest.mark.parametrize(("code", "expected"), [("fr", "Annuler"), ("en", "Cancel")])
def test_qt_follows(qapp, code, expected):
    translation.set_language("fr")
    translation.set_language(code)
    box = QDialogButtonBox(QDialogButtonBox.Cancel)
    assert box.buttons()[0].text().replace("&", "") == expected
    translation.set_language("en")


@pytest.mark.parametrize(
    ("code", "day", "expected"),
    [
        ("en", 1, "1 August 2027 at 09:05"),
        ("fr", 1, "1er août 2027 à 09:05"),
        ("fr", 21, "21 août 2027 à 09:05"),
    ],
)
def test_dates(code, day, expected):
    translation.set_language(code)
    assert translation.date_and_time(datetime.datetime(2027, 8, day, 9, 5)) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Aélis", "d’Aélis"),
        ("Éloi", "d’Éloi"),
        ("Hrolda", "de Hrolda"),
        ("Yann", "de Yann"),
        ("Ysolde", "d’Ysolde"),
        (8, "de 8"),
    ],
)
def test_french_elides_before_a_vowel(name, expected):
    translation.set_language("fr")
    assert tr("Held by: {names}", names=(name, "Isaure")) == f"Dans l’équipement {expected}, Isaure"


def test_the_log_and_the_journal_have_their_own_names_in_french():
    translation.set_language("fr")
    assert (tr("Log"), tr("Journal")) == ("Déroulé", "Journal")


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_state_of_a_fighter_gives_it_a_gender_in_french(system):
    translation.set_language("fr")
    states = [str(each.label) for each in load_game(system).combat.all_conditions().values()]
    assert states
    assert [state for state in states if state.split()[0].endswith(("é", "di", "is", "mort", "if"))] == []

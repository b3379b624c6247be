import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.exchange.character_files import read_character

CLEAN = """{"format": "passe-darmes/character", "version": 1, "system": "3d10", "name": "Géof",
 "stats": {"strength": 7}, "skills": {"blades": 6}, "specials": {"lightning_attack": 3},
 "weapons": ["sword", {"name": "Fouet", "family": "whips", "init": 4, "parry": -4}],
 "armour": {"name": "Mailles", "protection": "1/3+1", "dodge": -2}}"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "geof.json").write_bytes(text.encode(encoding))
        return read_character(tmp_path / "geof.json")

    return read


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_as_notepad_saves_it(read, encoding):
    assert read(CLEAN.replace("\n", "\r\n"), encoding) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (": 4", ": +4"),
        ("-4", "−4"),
        ("-2", '"−2"'),
        (": 7", ': "7,0"'),
        (": 1,", ': "1",'),
        ("1/3+1", "1/3 + 1"),
        ('"sword"', '" SWORD "'),
        ('"sword"', '"Épée"'),
        ("whips", "Whips"),
        ("lightning_attack", "Lightning attack"),
        ("format", "Format"),
        ("3d10", "3D10"),
    ],
)
def test_as_a_person_types_it(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


def test_a_key_given_in_two_cases_is_not_guessed_at(read):
    with pytest.raises(Refusal, match=r"geof\.json: stats: “Strength” is unknown; did you mean “strength”"):
        read(CLEAN.replace('"strength": 7', '"Strength": 8, "strength": 7'))

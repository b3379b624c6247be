import io
import sys

import pytest

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.reading import decode, read_json

TEXT = '{"name": "Garde du péage", "notes": "Très âgé"}'


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_any_encoding_gives_the_same_text(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("name", ["Géant", "Œil d’aigle", "Aïeul", "Créée", "Škoda", "À l’affût…", "São"])
def test_a_short_file_in_windows_1252_is_never_taken_for_another(name):
    assert decode(f"Nom;Force\n{name};7".encode("cp1252")) == f"Nom;Force\n{name};7"


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("name", ["Géant", "Chèvre", "Bête", "Maître", "Rôdeur", "Pâtre", "Maçon", "Élan"])
def test_another_code_page_is_refused_until_it_is_named(name, encoding):
    with pytest.raises(Refusal, match=r"line 2, .* is in another encoding"):
        decode(content := f"Nom;Force\n{name};7".encode(encoding))
    assert name in decode(content, encoding)


def test_text_that_was_encoded_twice_is_refused_unless_it_is_meant():
    with pytest.raises(Refusal, match="“HÃ©lÃ¨ne” shows"):
        decode(content := "Nom\nHÃ©lÃ¨ne".encode())
    assert decode(content, "utf-8") == "Nom\nHÃ©lÃ¨ne"


def test_a_named_code_page_leaves_unicode_files_alone():
    assert decode(TEXT.encode(), "mac-roman") == TEXT


def test_accents_as_macos_writes_them_are_composed():
    assert decode("pe\u0301age".encode()) == "péage"


def test_a_picture_is_not_text():
    with pytest.raises(Refusal, match="not a text file"):
        decode(b"\x89PNG\0\0\1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \r\n", "The file is empty."),
        ('{"a": 1\r\n "b": 2}', "line 2, column 2: a comma or a closing bracket is missing"),
        ('{"a": 1,\n}', "the last entry must have no comma after it"),
        ("{“a”: 1}", "line 1, column 2: quotes must be straight"),
        ('{"a": "C:\\Users"}', "a backslash must be doubled"),
        ('{"a": 1 // one\n}', "JSON has no comments"),
        ('{"a": [1', "the file ends too soon"),
        ('{"a": 1, "a": 2}', "“a” is given twice"),
        ('{"a": NaN}', "“NaN” is not allowed here"),
        ("9" * 5000, "is not allowed here"),
        ('"\\ud83d"', "half of a letter"),
        ("[" + "[]," * 200_000 + "[]]", "more than 200000 values"),
        ('""' * 400_001, "more than 200000 values"),
        ("{" + ",".join(f'"{key}": 0' for key in range(1001)) + "}", "more than 1000 keys"),
        ("[]" + "]" * 100, "line 1, column 3: there is more after the end"),
        ("[" * 300_000, "line 1, column 21: nested more than 20 levels deep"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_and_placed(text, message):
    with pytest.raises(Refusal) as caught:
        parse_json(text)
    assert message in str(caught.value)


def test_a_no_break_space_is_a_space_outside_text_and_brackets_are_text_inside():
    assert parse_json('{"a"\xa0:\xa0"\xa0' + "[" * 30 + '"}') == {"a": "\xa0" + "[" * 30}


def test_signs_as_typed_are_read_outside_text_only():
    assert parse_json('[+3, −2, 1e+2, "+3 −2 \\" +3"]') == [3, -2, 100, '+3 −2 " +3']


def test_a_forum_s_fence_is_taken_off():
    assert decode(b"```json\r\n[1]\r\n```\r\n").strip() == "[1]"


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("[1]".encode("utf-16"))))
    assert read_json("-") == [1]


def test_a_file_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "large.json").write_bytes(b" " * (limits.FILE_BYTES + 1))
    with pytest.raises(Refusal, match=r"large\.json: The file is larger than 10 MB"):
        read_json(path)

import json
import subprocess
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.actions import JavaScript
from pypdf.generic import NameObject

from desktop_app.core.base import limits
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.pdf import document
from desktop_app.printing.parts import Parts
from tests.campaign.playing import sheet

FORM = Path(__file__).parent / "saved" / "evince.pdf"
GEOF = json.dumps({"format": "passe-darmes/character", "version": 1, "system": "3d10", "name": "Geof"})


@pytest.fixture
def refusal(tmp_path, capfd):
    def read(pdf):
        (path := tmp_path / "given.pdf").write_bytes(pdf if isinstance(pdf, bytes) else written(pdf))
        [fault] = read_files([path]).faults
        assert (fault.place[0], capfd.readouterr().err) == (str(path), "")
        return fault.message

    return read


def written(writer):
    writer.write(content := BytesIO())
    return content.getvalue()


def with_file(name, content):
    (writer := PdfWriter()).add_blank_page(100, 100)
    return writer, writer.add_attachment(name, content).pdf_object["/EF"]["/F"]


def test_a_flattened_form(refusal):
    (writer := PdfWriter(FORM)).remove_annotations("/Widget")
    assert refusal(writer) == document.FLATTENED


def test_pages_of_ours_with_no_character(refusal, saved):
    assert refusal(saved(Parts().cards([sheet()])).read_bytes()) == document.NO_CHARACTER
    (copy := PdfWriter()).append(saved(Parts().sheets([sheet()])))
    assert refusal(copy) == document.NO_CHARACTER


def test_a_scan(refusal):
    Image.new("L", (60, 80), 200).save(content := BytesIO(), "PDF")
    assert refusal(content.getvalue()) == document.SCANNED


def test_a_password(refusal, tmp_path):
    (writer := PdfWriter(FORM)).encrypt("secret")
    assert refusal(writer) == document.LOCKED
    (writer := PdfWriter(FORM)).encrypt("", "only to change it")
    writer.write(tmp_path / "open.pdf")
    assert read_files([tmp_path / "open.pdf"]).characters[0].player == "François"


def test_another_programs_pdf(refusal):
    assert refusal(with_file("data.json", b"{}")[0]) == document.NOT_OURS


@pytest.mark.parametrize("kept", [0, 5, 2000, -200])
def test_a_file_cut_short(refusal, kept):
    assert refusal(FORM.read_bytes()[:kept]) == document.DAMAGED


def test_damage_anywhere_is_refused_or_harmless(tmp_path):
    whole, random = FORM.read_bytes(), Random(1)
    [hero] = read_files([FORM]).characters
    for _ in range(12):
        start = random.randrange(len(whole))
        (path := tmp_path / "a.pdf").write_bytes(whole[:start] + bytes(40) + whole[start + 40 :])
        preview = read_files([path])
        assert preview.faults or preview.characters == [hero]


def test_a_small_file_that_unpacks_to_a_huge_one(refusal):
    writer, stream = with_file("a.json", GEOF.encode() + b" " * limits.FILE_BYTES)
    packed = stream.flate_encode()
    stream._data, stream[NameObject("/Filter")] = packed._data, packed["/Filter"]
    assert refusal(writer) == document.TOO_MUCH


def test_nothing_is_run(refusal, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *command, **_: started.append(command))
    writer, stream = with_file("a.json", GEOF.encode())
    writer.add_open_action(JavaScript("app.alert('Hello')"))
    writer.write(tmp_path / "script.pdf")
    assert read_files([tmp_path / "script.pdf"]).characters == [sheet()]
    stream[NameObject("/Filter")] = NameObject("/JBIG2Decode")
    with document.apply_configuration(jbig2dec_binary="jbig2dec"):  # as where that program is installed
        assert (refusal(writer), started) == (document.DAMAGED, [])

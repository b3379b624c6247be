import datetime
import zipfile

import openpyxl
import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.exchange.character_files import character_bytes
from desktop_app.exchange.importing import Pasted, read_files
from desktop_app.exchange.tables.choices import Options
from desktop_app.exchange.tables.writing import TableWriter
from tests.campaign.playing import sheet
from tests.exchange.workbooks import ERROR, Formula, Percent, picture, save_ods, save_workbook
from tests.expectations import CASES


@pytest.fixture(params=["xlsx", "xls", "ods"])
def read(request, tmp_path):
    def read(sheets, **options):
        return read_files(
            [save_workbook(tmp_path / f"a.{request.param}", sheets)], options=Options(**options)
        )

    return read


def only_fault(*sources):
    (fault,) = read_files(sources).faults
    return str(fault)


def test_every_table_is_read_and_gear_serves_on_another_sheet(read):
    preview = read(
        {
            "Lisez-moi": [["Mon bestiaire"], ["Version", 2]],
            "Bêtes": [[], ["", "Monstre", "PV", "Arme"], ["", "Loup", Formula("=7*2", 14), "Crocs"]],
            "Vide": [],
            "Armes": [["Arme", "Dégâts", "Prix"], ["Crocs", 3, 1.5]],
        }
    )
    (wolf,) = preview.characters
    assert (preview.faults, wolf.role, wolf.stats.health) == ((), "foe", 14)
    assert (wolf.weapons[0].damage, wolf.weapons[0].about) == (3, "Prix: 1.5")
    assert "sheet “Lisez-moi”: left out" in str(preview.notices[0])


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (datetime.date(2026, 5, 1), "“2026-05-01” looks like a date"),
        (ERROR, "“#DIV/0!” is a spreadsheet's error"),
    ],
)
def test_a_date_or_an_error_is_refused_with_its_place(read, cell, message):
    (fault,) = read({"A": [[], ["", "Nom", "Protection"], ["", "Cuir", cell]]}).faults
    assert f"sheet “A”: row 3: column C (Protection): {message}" in str(fault)


def test_a_percentage_is_the_figure_that_it_shows(read):
    (orc,) = read({"A": [["Nom", "Parade"], ["Orc", Percent(0.55)]]}, system="bloodlust").characters
    assert orc.skills.parry == 55


def test_one_sheet_tells_the_game_of_the_others(read):
    preview = read(
        {"A": [["Nom", "Dégâts"], ["Faux", 3]], "B": [["Nom", "Jeu", "Arme"], ["Orc", "Escapades", "Faux"]]}
    )
    assert preview.characters[0].weapons == (preview.items[0],)


def test_a_table_without_names_is_not_passed_over(read):
    preview = read({"A": [["Nom"], ["Loup"]], "B": [["Force", "PV"], [9, 30]]})
    assert "sheet “B”: No column is headed" in str(preview.faults[0])


def test_a_workbook_without_a_table_is_refused(read):
    assert read({"A": [["Bonjour"]], "B": [["Au revoir"]]}).faults


def test_the_limit_on_rows_is_the_whole_file_s(read):
    rows = [["Nom"], *[["Rat"]] * 5001]
    assert "more than 10000 rows" in str(read({"A": rows, "B": rows}).faults[0])


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"B2": "=1+1"}, "this formula has no stored value"),
        ({"C1000000": 1}, "more than 10000 rows"),
        ({"XFD2": 1}, "more than 1024 columns"),
    ],
)
def test_an_uncomputed_formula_and_sprawl_are_refused(tmp_path, cells, message):
    book = openpyxl.Workbook()
    for address, value in ({"A1": "Nom", "B1": "Force", "A2": "Loup"} | cells).items():
        book.active[address] = value
    book.save(tmp_path / "a.xlsx")
    assert message in only_fault(tmp_path / "a.xlsx")


def test_what_is_small_packed_and_large_unpacked_is_refused(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", {"A": [["Nom", "Notes"], *[["Rat", "x" * 30_000]] * 400]})
    assert "more than 10 MB of text" in only_fault(path)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("filler.xml", bytes(101 * 2**20))
    assert "Unpacked, the workbook is larger than 100 MB" in only_fault(path)
    cell = (
        '<table:table-cell table:number-columns-repeated="900" office:value-type="float" office:value="1"/>'
    )
    row = f'<table:table-row table:number-rows-repeated="90000">{cell}</table:table-row>'
    assert "more than 10 MB of text" in only_fault(
        save_ods(tmp_path / "a.ods", f'<table:table table:name="A">{row}</table:table>')
    )


def test_gaps_count_as_cells(tmp_path):
    gap = '<table:table-cell table:number-columns-repeated="1000"/>'
    cell = '<table:table-cell office:value-type="float" office:value="1"/>'
    row = f'<table:table-row table:number-rows-repeated="11000">{gap}{cell}</table:table-row>'
    assert "cells" in only_fault(save_ods(tmp_path / "a.ods", f"<table:table>{row}</table:table>"))


def test_a_password_has_its_own_message(tmp_path):
    ods = save_ods(tmp_path / "a.ods", "", "<manifest:encryption-data/>")
    xls, xlsx = save_workbook(tmp_path / "a.xls", {"A": [["Nom"]]}), tmp_path / "a.xlsx"
    xlsx.write_bytes(xls.read_bytes() + "EncryptedPackage".encode("utf-16-le"))
    xls.write_bytes(xls.read_bytes().replace(b"\xe1\0\2\0", b"\x2f\0\2\0", 1))  # a FILEPASS record
    assert all("has a password" in only_fault(path) for path in (ods, xls, xlsx))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_cut_short_is_refused(tmp_path, suffix):
    path = save_workbook(tmp_path / f"a.{suffix}", {"A": [["Nom"], ["Loup"]]})
    path.write_bytes(path.read_bytes()[:400])
    assert "not a workbook that can be read" in only_fault(path)


def test_pasted_rows_are_read_like_a_file():
    (wolf,) = read_files([Pasted('Monstre\tPV\tNotes\r\nLoup, gris\t14\t"a\nb"\r\n')]).characters
    assert (wolf.name, wolf.stats.health, wolf.notes) == ("Loup, gris", 14, "a\nb")


def test_an_exported_workbook_has_text_as_text_under_a_frozen_heading(tmp_path):
    sheets = [sheet(name=name) for name in ("=1+1", "1/5", "007", "<r>a</r>", "--")]
    TableWriter(sheets).write(path := tmp_path / "a.xlsx")
    page = openpyxl.load_workbook(path).active
    assert (page.freeze_panes, page["B2"].data_type) == ("B2", "n")
    assert [(cell.value, cell.data_type) for cell in page["A"][1:4]] == [
        ("=1+1", "s"),
        ("1/5", "s"),
        ("007", "s"),
    ]
    assert read_files([path]).characters == sheets


def test_cells_that_excel_would_cut_are_named_and_can_be_left_out(tmp_path):
    writer = TableWriter([sheet(name="Geof", portrait=picture(250), notes="🐺" * 20_000, items="rope")])
    assert [(name, str(column)) for name, column in writer.long_cells()] == [
        ("Geof", "Notes"),
        ("Geof", "Portrait"),
    ]
    with pytest.raises(Refusal, match="at most 32767"):
        writer.write(tmp_path / "a.xlsx")
    writer.leave_out_long_cells()
    writer.write(tmp_path / "a.xlsx")
    assert read_files([tmp_path / "a.xlsx"]).characters == [sheet(name="Geof", items="rope")]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_portrait_that_was_cut_is_refused(kind):
    whole = picture(250, kind)
    assert read_files([Pasted(f"name,portrait\nGeof,{whole}")]).characters[0].portrait == whole
    assert "Excel has cut this cell" in only_fault(Pasted(f"name,portrait\nGeof,{whole[:32_767]}"))
    assert "not a whole picture" in only_fault(Pasted(character_bytes(sheet(portrait=whole[:9000])).decode()))


@pytest.mark.parametrize("stored", ['office:value-type="float" office:value="0"', ""])
def test_an_ods_error_is_neither_zero_nor_empty(tmp_path, stored):
    heading, name = (
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        for text in ("Nom", "Loup")
    )
    error = f'<table:table-cell {stored} calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>'
    lines = (heading + heading.replace("Nom", "Force"), name + error)
    rows = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    path = save_ods(tmp_path / "a.ods", f'<table:table table:name="A">{rows}</table:table>')
    assert "“#REF!” is a spreadsheet's error" in only_fault(path)


def test_an_xlsx_error_without_a_value_is_not_empty(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Nom", "Force"])
    book.active.append(["Loup", ""])
    book.active["B2"].data_type = "e"
    book.save(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as saved, zipfile.ZipFile(tmp_path / "b.xlsx", "w") as copy:
        for name in saved.namelist():
            copy.writestr(name, saved.read(name).replace(b't="e" />', b't="e"><v></v></c>'))
    assert "“#N/A” is a spreadsheet's error" in only_fault(tmp_path / "b.xlsx")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_that_libreoffice_saved(suffix):
    preview = read_files([CASES / "files" / f"libreoffice.{suffix}"])
    assert preview.faults == ()
    assert [
        (one.name, one.role, one.stats.strength, one.stats.wisdom, one.stats.health, one.weapons[0].name)
        for one in preview.characters
    ] == [
        ("Garde  1", "foe", 6, 4, 30, "Serpe"),
        ("Garde 2", "foe", 7, 7, 30, "Serpe"),
        ("Géant", "foe", 9, 2, 44, "FAUX"),
    ]
    assert preview.characters[0].notes == "Borgne.\nBoite.\nChance: 55%"
    assert [(one.damage, one.about) for one in preview.items] == [(2, "Prix: 30 po"), (3, "Prix: 2.5 €")]


@pytest.mark.parametrize(
    ("file", "sheet", "role"),
    [
        ("Bestiaire v2", "Feuille1", "foe"),
        ("campagne", "Mes PNJ", "foe"),
        ("MonsterList", "Sheet1", "foe"),
        ("non-player_characters", "Sheet1", "foe"),
        ("monstres", "Joueurs", "player"),
        ("jeudi", "Feuille1", "player"),
    ],
)
def test_the_name_of_a_worksheet_or_else_of_its_file_tells_the_role(tmp_path, file, sheet, role):
    path = save_workbook(tmp_path / f"{file}.ods", {sheet: [["Nom", "Force"], ["Loup", 5]]})
    assert read_files([path]).characters[0].role == role
    assert read_files([path], options=Options(role="player")).characters[0].role == "player"


@pytest.mark.parametrize(
    ("heading", "rows", "role", "notices"),
    [("Nom", 12, "", 0), ("Nom", 13, "", 1), ("Nom", 13, "player", 0), ("PJ", 13, "", 0)],
)
def test_more_than_twelve_players_unasked_get_a_notice(heading, rows, role, notices):
    text = f"{heading};Force\n" + "".join(f"Loup {number};5\n" for number in range(rows))
    preview = read_files([Pasted(text)], options=Options(role=role))
    assert ["13 rows will be player" in str(one) for one in preview.notices] == [True] * notices


def test_a_strict_open_xml_workbook_is_read_like_any_other(tmp_path):
    usual = save_workbook(tmp_path / "a.xlsx", {"A": [["Nom", "Parade"], ["Géant", Percent(0.55)]]})
    with zipfile.ZipFile(usual) as source, zipfile.ZipFile(tmp_path / "strict.xlsx", "w") as strict:
        for name in source.namelist():
            part = source.read(name).decode().replace("<workbook ", '<workbook conformance="strict" ')
            for space in ("spreadsheetml", "officeDocument", "drawingml"):
                part = part.replace(
                    f"schemas.openxmlformats.org/{space}/2006/", f"purl.oclc.org/ooxml/{space}/"
                )
            strict.writestr(name, part)
    (giant,) = read_files([tmp_path / "strict.xlsx"], options=Options(system="bloodlust")).characters
    assert (giant.name, giant.skills.parry) == ("Géant", 55)


def test_only_a_whole_number_is_a_price(tmp_path):
    (path := tmp_path / "armes.csv").write_text(
        "Arme;Dégâts;Prix\nA;1;30\nB;1;30 po\nC;1;variable\nD;1;-2\n", "utf-8"
    )
    found = [(one.price, one.about) for one in read_files([path]).items]
    assert found == [(30, ""), (0, "Prix: 30 po"), (0, "Prix: variable"), (0, "Prix: -2")]

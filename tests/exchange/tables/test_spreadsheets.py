import pytest

from desktop_app.core.base import limits
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.tables.choices import Options
from tests.expectations import CASES

CLEAN = (CASES / "foes.csv").read_text(encoding="utf-8")
HEADINGS, _, ROWS = CLEAN.partition("\n")
FRENCH = "NOM,Force,sagesse,Sante,Lames,blunt,Pointes,Parade,Esquive,Attaque violente,Arme,Bouclier,Armure"


@pytest.fixture
def read(tmp_path):
    def read(*contents, **options):
        paths = [tmp_path / f"{number}.csv" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_files(paths, options=Options(**options))

    return read


def test_the_clean_sample(read):
    bandit, chief, guard = read(CLEAN).characters
    assert (bandit.stats.health, bandit.shield, bandit.weapons[0].id) == (16, None, "dagger")
    assert (chief.specials.violent_attack, chief.armour.protection) == (2, "1/5+1")
    assert (guard.name, guard.skills.points, guard.shield.id) == ("Garde du péage", 5, "targe")


AS_SAVED = {
    "semicolons in Windows-1252": CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "a mark and a separator line": f"sep=;\n{CLEAN.replace(',', ';')}".encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "a title and empty rows": f"Les bandits; acte 2,,\n\n,,,\n{HEADINGS}\n,,,\n{ROWS}\n\n",
    "padding after a name": CLEAN.replace("Bandit,", "Bandit\0\0,"),
    "stray spaces": CLEAN.replace(",", "\xa0 , ").replace("Bandit", '"Bandit"'),
    "copied from a forum": f"```csv\n{CLEAN}```\n",
    "empty margins": "\n".join(f",{line},," for line in CLEAN.splitlines()),
    "French headings": f"{FRENCH}\n{ROWS}",
    "items by name": CLEAN.replace("dagger", "DAGUE").replace("studded_leather", "Studded Leather"),
    "spelled numbers": CLEAN.replace(",", ";")
    .replace(";5;", ";+5;")
    .replace(";3;", ";3,0;")
    .replace(";0;", ";-;"),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, form):
    preview = read(AS_SAVED[form])
    assert (preview.faults, preview.characters) == ((), read(CLEAN).characters)


def test_gear_is_told_by_its_columns_and_can_be_named_in_the_same_import(read):
    armours = "Nom;Protection;Esquive\nÉcailles;1/5 + 1;−2\nHarnois;½+2;-4\n"
    preview = read('name,armour,weapon,weapon 2\nGeof,ecailles,"sword, dagger",bow', armours)
    assert [(item.protection, item.dodge) for item in preview.items] == [("1/5+1", -2), ("1/2+2", -4)]
    (geof,) = preview.characters
    assert geof.armour == preview.items[0]
    assert [weapon.id for weapon in geof.weapons] == ["sword", "dagger", "bow"]
    assert str(preview.arrivals[1].source) == "1.csv, row 3"


def test_homebrew_never_takes_a_built_in_item_s_place(read):
    preview = read("name,damage\nWhip,9", "name,weapon\nOurs,Whip\nStock,whip")
    assert [sheet.weapons[0].damage for sheet in preview.characters] == [9, 1]


def test_a_word_that_two_columns_share_goes_to_the_plainer(read):
    (orc,) = read("name,Strength,tallies.strength,skills\nOrc,14,2,Hunting 60", system="escapades").characters
    assert (orc.stats.strength, orc.tallies.strength, orc.skills[0].percent) == (14, 2, 60)


def test_lists_and_yes_or_no(read):
    (geof,) = read("name;other skills;tags;dead;role\nGeof;Riding 3, Old tongues: 2;a, b;VRAI;Foe").characters
    assert [(skill.name, skill.rank) for skill in geof.other_skills] == [("Riding", 3), ("Old tongues", 2)]
    assert (geof.tags, geof.dead, geof.role) == (("a", "b"), True, "foe")


def test_another_game_is_told_by_a_column_by_the_caller_or_by_its_headings(read):
    previews = (
        read("name,system\nOrc,Escapades"),
        read("name\nOrc", system="escapades"),
        read("name,profession,mana_spent,pool\nOrc,Raider,1,"),
    )
    assert [preview.characters[0].system for preview in previews] == ["escapades"] * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,strenght\nA,1", "row 1: column B (strenght): “strenght” is unknown; did you mean “strength”?"),
        (
            "name,weapon\n\nA,claymor",
            "row 3: column B (weapon): “claymor” is unknown; did you mean “claymore”?",
        ),
        ("name,strength\nA,11", "row 2: column B (strength): must be at most 10, not 11"),
        ("name;health\nA;3,5", "row 2: column B (health): “3,5” is not a whole number"),
        ("name;health\nA;1.000", "“1.000” could be 1 or 1000"),
        ("name,strength\n,1", "row 2: column A (name): is missing"),
        ("name,strength\nA,3,0", "row 2: column C: “0” is under no heading"),
        ("name,force,strength\nA,1,1", "column C (strength): “strength” is given twice"),
        ("name,trip\nA,2", "row 2: column B (trip): Rank 2 needs"),
        ('name,notes\nA,"open\nB,shut', "row 2: a quote is opened and never closed"),
        ("name\n#NOM?", "“#NOM?” is a spreadsheet's error"),
        ("name,protection\nA,1/5\na,1/4", "row 3: “a” is given twice"),
        ("name,system\nA,3d10\nB,escapades", "row 3: column B (system): must be the same in every row"),
        ("health,strength\n9,1", "No column is headed “name”."),
        ("name,strength\n", "There is no row under the headings."),
        ("name,damage\nAxe,2\nTotal,2", "row 3: This looks like a row of totals."),
        ("PK\3\4", "not a workbook that can be read"),
        ("name\n" + "A\n" * (limits.SPREADSHEET_ROWS + 1), "more than 10000 rows"),
        *(
            (f"name,protection\nA,{date}", f"row 2: column B (protection): “{date}” looks like a date")
            for date in ("01/05/2026", "01-mai", "5-Jan", "2026-05-01", "46143", "1/5/26")
        ),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_names_row_column_and_cause(read, text, message):
    (fault,) = read(text).faults
    assert message in str(fault)
    assert "0.csv: " in str(fault)


def test_the_preview_has_the_good_rows_and_at_most_a_hundred_faults(read):
    preview = read("name,strength\nGood,1\n" + "Bad,x\n" * 500)
    assert ([sheet.name for sheet in preview.characters], len(preview.faults)) == (["Good"], 101)


def test_a_rulebook_s_abbreviations_and_spellings(read):
    [orc] = read(
        "Nom;Race;FOR;DEX;VOL;INT;CD;PdV;Arme;Armure\nOrc;Orque;12;9;5;4;8;20;Hache simple;cuir"
    ).characters
    assert (orc.system, orc.people, orc.stats.points, orc.figures.defence) == ("escapades", "Orque", 30, 8)
    assert (orc.figures.health, orc.weapons[0].id, orc.armour.id) == (20, "axe", "leather")
    [rider] = read("Nom;Peuple;FO;RA;Monture\nUlf;Piorad;18;7;chagar").characters
    assert (rider.stats.strength, rider.stats.speed, rider.mount.animal) == (18, 7, "chagar")


def test_a_spreadsheet_s_million_empty_rows_and_its_empty_columns_are_passed_over(read):
    wide = "\r\n".join(line + "," * 16_000 for line in CLEAN.splitlines())
    assert read(wide + "\r\n,,," * 1_000_000).characters == read(CLEAN).characters


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name\n" + "\n" * 100_001 + "Geof", "more than 10000 rows"),
        ("name\nGeof" + "," * 1024 + "x", "more than 1024 columns"),
        ("name,strength\nGeof," + "1" * 1000, "is not a whole number"),
    ],
    ids=["rows", "columns", "digits"],
)
def test_sprawl_is_refused(read, text, message):
    assert message in str(read(text).faults[0])


def test_a_campaign_given_as_a_file_is_called_one(read):
    assert "looks like a campaign" in str(read(b"SQLite format 3\0\x10").faults[0])

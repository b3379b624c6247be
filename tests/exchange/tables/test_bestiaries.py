"""Tables as game masters keep them."""

import pytest

from desktop_app.exchange.importing import Pasted, read_files
from desktop_app.exchange.tables.choices import Options
from desktop_app.exchange.tables.columns import Layout, no_homebrew
from desktop_app.systems import SYSTEMS, load_game


def read(*texts, **options):
    return read_files(map(Pasted, texts), options=Options(**options))


def accepted(*texts, **options):
    preview = read(*texts, **options)
    preview.check()
    return preview


@pytest.mark.parametrize(
    "cell",
    ["14 (3d8)", "14(3d8+1)", "14 hp", "14PV", "14 [max]", "14*", "14 de base", "14 m", "+14 avec armure"],
)
def test_a_remark_after_a_figure_is_kept(cell):
    preview = accepted(f"Nom;Santé\nLoup;{cell}")
    assert (preview.characters[0].stats.health, preview.characters[0].notes) == (14, f"Santé: {cell}")
    assert len(preview.notices) == 1


@pytest.mark.parametrize(
    ("cell", "health"),
    [("--", 20), ("n/a", 20), ("N/A", 20), ("—", 20), ("6E+00", 6), ("1,4E+01", 14), ("1.00E+01", 10)],
)
def test_other_spellings_of_nothing_and_of_figures(cell, health):
    (wolf,) = accepted(f"Nom;Santé;Arme;Habitat\nLoup;{cell};n/a;--").characters
    assert (wolf.stats.health, wolf.weapons, wolf.notes) == (health, (), "")


@pytest.mark.parametrize(
    "cell",
    ["2d6", "2 D6", "2D", "2 dés", "2d6 (7)", "12-15", "12 – 15", "12 à 15", "12 to 15", "4 ou 5", "12/15",
     "12+3", "1O", "2k", "1,5 m", "6.5E+00", "1E+99", "5 mai", "(3)"],
)  # fmt: skip
def test_what_is_no_single_figure_is_refused(cell):
    assert cell in str(read(f"Nom;Santé\nLoup;{cell}").faults[0])


@pytest.mark.parametrize(
    "heading", ["Froce", "Forc", "Sagese", "Esqiuve", "Strenght", "Helath", "Attaque violante"]
)
def test_a_slip_is_refused_with_its_hint(heading):
    assert "did you mean" in str(read(f"Nom;{heading}\nLoup;2").faults[0])


@pytest.mark.parametrize("system", SYSTEMS)
def test_usual_columns_of_one_s_own_are_no_slips(system):
    headings = [
        "Butin",
        "Poids",
        "Taille",
        "Page",
        "Source",
        "Rang",
        "Niveau",
        "Wealth",
        "Weight",
        "Size",
        "Type",
        "Level",
        "CR",
        "XP",
        "AC",
        "CA",
        "Moral",
        "Bonus",
        "Lore",
        "Trésor",
        "Alignement",
        "Vitesse",
        "Langues",
        "Senses",
        "Sight",
        "Nombre",
        "Number",
        "Âge",
        "Attaques",
        "Attacks",
        "Milieu",
        "Tier",
        "Mouvement",
    ]
    (wolf,) = accepted(f"Monstre;{';'.join(headings)}\nLoup{';3' * len(headings)}", system=system).characters
    assert wolf.notes.splitlines() == [f"{heading}: 3" for heading in headings]


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_name_of_a_column_is_ambiguous(system):
    game = load_game(system)
    for layout in (Layout(game, kind, no_homebrew) for kind in (None, *game.items)):
        assert all(layout.column_for(word) for word, _ in layout.headings.words())


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("heading", ["FOR", "STR"])
def test_every_game_has_abbreviations(system, heading):
    (wolf,) = accepted(f"Nom;{heading}\nLoup;4", system=system, strict=True).characters
    assert next(iter(wolf.stats.model_dump().values())) == 4


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("N°;Créature;FOR\n1;Loup;7", "foe"),
        ("Type,Monster Name,STR\nAnimal,Loup,7", "foe"),
        ("Arme;Nom du PNJ;Force\ndague;Loup;7", "foe"),
        ("Arme;NPC;Force (FOR)\ndague;Loup;7", "foe"),
        ("Monstres\n\nNom;Force;Type\nLoup;7;Monstre", "player"),
        ("Personnage;Force\nLoup;7", "player"),
        ("N°;Qui;Force\n1;Loup;7", "player"),
        (";Force;Santé\nLoup;7;9", "player"),
        ("Monstre;Caractéristiques;\n;FOR;SAG\nLoup;7;3", "foe"),
        ("| Monster | STR |\n|:---|---:|\n| Loup | 7 |", "foe"),
    ],
)
def test_the_names_are_found(text, role):
    (wolf,) = accepted(text).characters
    assert (wolf.name, wolf.stats.strength, wolf.role) == ("Loup", 7, role)


def test_a_heading_that_is_the_game_s_by_chance():
    rows = "Loup;Brute;13 (natural);loup.png;Bête;Gris\nOurs;Soldat;11;;Bête;\nRat;Éclaireur;10;;Nuée;"
    wolf, *_ = accepted(f"Monstre;Rôle;Armure;Portrait;Forme;Description\n{rows}").characters
    assert (wolf.role, wolf.armour) == ("foe", None)
    assert wolf.notes == "Gris\nRôle: Brute\nArmure: 13 (natural)\nPortrait: loup.png\nForme: Bête"


@pytest.mark.parametrize(
    ("headings", "kind"),
    [
        ("Nom;Dégâts;Force", "weapons"),
        ("Weapon;Cost;Weight (lb)", "weapons"),
        ("ID;Dmg;Item", "weapons"),
        ("Bouclier;Parade;Force", "shields"),
        ("Nom;Esquive;Prix", "armours"),
        ("Nom;PV;Dégâts", "characters"),
        ("Monstre;Dégâts;Allonge", "characters"),
        ("Nom;Force;Poids", "characters"),
    ],
)
def test_gear_is_told_from_characters(headings, kind):
    assert read(f"{headings}\n2;1;1").tables[0].layout.holds == kind


def test_abilities_in_words_are_kept_as_text():
    (wolf,) = accepted("Monster;Abilities\nWolf;Keen smell, hunts in packs").characters
    assert (wolf.abilities, wolf.notes) == ((), "Abilities: Keen smell, hunts in packs")


def test_tables_one_under_another():
    preview = accepted("Arme;Dégâts\nFaux;3\n\nNos armures\nArmure;Protection;Esquive\nPeau;1/6;0")
    assert [(item.kind, item.name) for item in preview.items] == [("weapons", "Faux"), ("armours", "Peau")]


def test_a_section_s_title_does_not_pass_in_silence():
    (notice,) = accepted("Nom;Force;PV\nLes bêtes\nLoup;5;14").notices
    assert "A name alone" in str(notice)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Nom;Loup;Ours\nForce;5;9\nSanté;14;30", "Transpose the table"),
        ("Nom;Prix\nCorde;2 sous", "a list of prices"),
        ("FOR;PV;Arme;Habitat\n5;14;dague;Forêt", "No column is headed"),
        ("Lieu;Description\nGué;Profond", "No column is headed"),
        ("Loup;5;14\nOurs;9;30", "No column is headed"),
    ],
)
def test_what_would_be_misread_is_refused(text, message):
    assert message in str(read(text).faults[0])


def test_rows_with_faults_can_be_left_out_however_many():
    preview = accepted("Nom;PV\n" + "Rat;1d4\n" * 150 + "Loup;14", skip_faulty_rows=True)
    assert [sheet.name for sheet in preview.characters] == ["Loup"]
    assert "150 rows with faults left out" in str(preview.notices[0])

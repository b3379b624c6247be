import re
from itertools import combinations
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.constants import AnnotationFlag

from desktop_app.core.base.text import english, in_language
from desktop_app.core.creation.handing_in import as_finished, awaits_review, handed_in, is_being_made
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.forms.blocks import blanks_of
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.pdf.forms import FormReader
from desktop_app.exchange.tables.columns import Layout, no_homebrew
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import Parts, lay_out
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.translation import french
from tests.campaign.playing import sheet

SAVED = Path(__file__).parent / "saved"


def told(faults):
    return [str(fault._replace(place=fault.place[1:])) for fault in faults]


def overlap(one, other):
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis]) > 0.01
        for axis in (0, 1)
    )


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter")])
def test_each_blank_has_a_field_and_every_choice_is_read(qapp, campaign, system, language, paper):
    game = load_game(system)
    campaign.rules.replace(system, rules := with_usual_limits(game, game.rules()))
    with in_language(language, french() if language == "fr" else english):
        [page] = lay_out([Parts(campaign).blank(system)], PAPERS[paper])
    fields = {field.path: field for field in page.fields}
    assert len(fields) == len(page.fields)
    assert [word for field in page.fields for word in field.options if "_" in word or word.islower()] == []
    assert {blank.path.replace("*", "0") for blank in blanks_of(game.paper.blank(rules))} <= fields.keys()
    assert not any(overlap(one.area, other.area) for one, other in combinations(page.fields, 2))
    assert all(
        fields[f"{kind.key}.0" if kind.key.endswith("s") else kind.key].options for kind in game.items[:-1]
    )

    reader, notices = FormReader(Layout(game, None, no_homebrew), rules), []
    for path, field in fields.items():
        if not path.endswith((".1", ".2")):
            heroes = [reader.read({"name": "Ann", path: word}, {}, notices) for word in field.options]
            assert len({hero.model_dump_json() for hero in heroes}) == len(field.options), path
    assert notices == []


def test_the_fields_have_a_character_files_paths_and_no_script(saved):
    path = saved([Parts().blank("3d10")])
    fields = PdfReader(path).get_fields()
    assert {"name", "player", "stats.strength", "skills.blades", "specials.feint", "notes"} < fields.keys()
    assert ["Sword" in fields[name]["/Opt"] for name in ("weapons.0", "shield", "armour")] == [
        True,
        False,
        False,
    ]
    assert not any(word in path.read_bytes() for word in (b"/JavaScript", b"/AA ", b"/OpenAction"))


def test_a_form_saved_by_chromium(imported):
    [hero] = imported(SAVED / "chromium.pdf")
    assert (hero.name, hero.player, hero.items) == ("Maëlle Cœur-d'Acier", "Zoé", "Une corde")
    assert hero.notes == "Née à Besançon.\nDéteste l’été."
    assert (hero.stats.strength, hero.stats.health, hero.skills.blades) == (6, 22, 6)
    assert (hero.weapons[0].id, hero.plan.priority) == ("sword", ("att", "def", "init"))


def test_a_form_saved_by_evince(imported):
    [hero] = imported(SAVED / "evince.pdf")
    assert (hero.name, hero.player, hero.notes) == (
        "Hélène d’Ouvray",
        "François",
        "Née à Pôle.\nSon cœur brûle.",
    )
    assert (hero.system, hero.stats.strength, hero.skills.brutal) == ("bloodlust", 14, 30)
    assert (hero.weapons[0].id, hero.other_skills[0].name, hero.other_skills[0].points) == (
        "bastard_sword",
        "Pêche",
        10,
    )


@pytest.mark.parametrize(
    ("system", "values", "expected"),
    [
        ("3d10", {"other_skills.2": "Riding 3"}, {"other_skills": [{"name": "Riding", "rank": 3}]}),
        (
            "bloodlust",
            {"weapons.1": "Épée bâtarde", "god_weapon.weapon": "Épée bâtarde"},
            {"god_weapon": {"weapon": "bastard_sword"}},
        ),
        (
            "escapades",
            {"skills.3.Name": "Cooking", "skills.3.percent": "45 %"},
            {"skills": [{"name": "Cooking", "percent": 45}]},
        ),
        (
            "ethorydwen",
            {"other_stats.0.Name": "Luck", "other_stats.0.value": "55"},
            {"other_stats": [{"name": "Luck", "value": 55}]},
        ),
        (
            "indecises",
            {"other_skills.1.Name": "Song", "other_skills.1.value": "+10"},
            {"other_skills": [{"name": "Song", "value": 10}]},
        ),
    ],
)
def test_a_hero_comes_in_and_waits_for_the_gm(filled, imported, system, values, expected):
    [hero] = imported(filled({"name": "Ann", **values}, [Parts().blank(system)]))
    assert hero.model_dump(mode="json", exclude_defaults=True, include=set(expected)) == expected
    assert (hero.notes, awaits_review(hero, load_game(system).rules()), is_being_made(hero)) == (
        "",
        True,
        False,
    )


@pytest.mark.parametrize(
    ("values", "starts"),
    [
        (
            {"name": "Ann", "stats.wisdom": "lots", "weapons.2": "Swrod"},
            ["Wisdom: “lots” is not", "Weapon 3: "],
        ),
        ({"name": "Ann", "stats.strength": "11"}, ["Strength: "]),
        ({"name": "Ann", "other_skills.0": "Song 1", "other_skills.2": "Riding 99"}, ["Other skill 3: "]),
        ({"name": "Ann", "specials.feint": "5"}, ["Feint: "]),
        ({"stats.strength": "4"}, ["Name: "]),
        ({}, ["Nothing is filled in"]),
    ],
)
def test_a_fault_names_its_field(filled, values, starts):
    faults = told(read_files([filled(values)]).faults)
    assert [fault[: len(start)] for fault, start in zip(faults, starts, strict=True)] == starts
    assert not any("rank" in fault or "_" in fault for fault in faults)


def test_the_lists_have_the_campaigns_own_gear(campaign, filled, imported):
    weapon = load_game("3d10").items[0].model(id="custom-1", name="Fléau, à pointes", damage=7, price=5)
    campaign.library.import_items([weapon, type(weapon)(id="custom-2", name="Doombringer")])
    path = filled({"name": "Ann", "weapons.0": weapon.name}, [Parts(campaign).blank("3d10")])
    assert weapon.name in PdfReader(path).get_fields()["weapons.0"]["/Opt"]
    assert b"Doombringer" not in path.read_bytes()  # It has no price, and may be a secret.
    assert imported(path)[0].weapons[0].damage == 7
    assert told(read_files([path]).notices)[0].startswith("Weapon 1: not in the library")


def test_each_copy_has_its_own_values_and_empty_ones_are_passed_over(filled, imported):
    parts = [Parts().blank("3d10")] * 2 + [Parts().blank("escapades")]
    values = {"name": "Ann", "name-3": "Bob", "stats-3.will": "12"}
    ann, bob = imported(filled(values, parts))
    assert (ann.name, ann.system, bob.name, bob.stats.will) == ("Ann", "3d10", "Bob", 12)
    assert told(read_files([filled(values | {"stats-3.will": "?"}, parts)]).faults)[0].startswith("Bob: Will")


def test_forms_that_were_joined_into_one_pdf(tmp_path, imported):
    writer = PdfWriter()
    for name in ("chromium.pdf", "evince.pdf"):
        writer.append(SAVED / name)
    writer.write(tmp_path / "both.pdf")
    assert [hero.player for hero in imported(tmp_path / "both.pdf")] == ["Zoé", "François"]


def test_an_update_changes_the_filled_figures_and_shows_the_gm_what_changed(campaign, filled, imported):
    old = sheet(wounds=3, items="A key", gm_notes="Spy", weapons=["dagger"], approved=True)
    campaign.characters.add(old)
    [new] = imported(filled({"name": "geof", "stats.strength": "7", "items": "A rope"}), update=True)
    assert new.model_copy(update={"review": None, "stats": old.stats}) == old
    assert (new.stats.strength, as_finished(new).stats.strength) == (7, 5)


@pytest.mark.parametrize(("approved", "weapon"), [(False, "mace"), (True, "sword")])
def test_a_form_changes_gear_only_until_the_hero_is_approved(campaign, filled, imported, approved, weapon):
    old = sheet(weapons=["sword"], approved=approved)
    campaign.characters.add(handed_in(old))
    [new] = imported(filled({"name": "Geof", "weapons.0": "Mace"}), update=True)
    assert [one.id for one in new.weapons] == [weapon]


def test_things_from_the_kit_are_bought_and_other_lines_stay_text(filled, imported):
    [hero] = imported(filled({"name": "Ann", "items": "2 healing draughts, rope\nA ring, a rope\n9 silver"}))
    assert [(one.name, one.count, one.price) for one in hero.inventory] == [
        ("Healing draught", 2, 25),
        ("Rope", 1, 2),
    ]
    assert (hero.items, hero.purse) == ("A ring, a rope\n9 silver", {})


def test_things_are_bought_from_a_kit_in_the_other_language(filled, imported):
    [hero] = imported(filled({"name": "Ann", "items": "Corde, 2 potions de soins\nÉpée"}))
    assert [(one.name, one.count) for one in hero.inventory] == [
        ("Rope", 1),
        ("Healing draught", 2),
        ("Sword", 1),
    ]


@pytest.mark.parametrize(
    ("system", "values", "cost"),
    [
        *((system, {}, 0) for system in SYSTEMS),
        ("bloodlust", {"people": "Piorad", "stats.strength": "15"}, 10),
        ("indecises", {"stats.deftness": "4"}, 15),
    ],
)
def test_an_empty_figure_is_where_the_kit_starts_it(filled, imported, system, values, cost):
    game = load_game(system)
    [hero] = imported(filled({"name": "Ann", **values}, [Parts().blank(system)]))
    assert game.sheets.cost(hero, game.rules()).value == cost
    assert not values.get("people") or tuple(dict(hero.stats).values()) == (15, 12, 8, 8, 10, 12)


@pytest.mark.parametrize("power", ["Offensive combination", "Combinaison offensive"])
def test_a_bloodlust_form_takes_the_power_that_the_kit_sells(filled, imported, power):
    values = {"name": "Ann", "weapons.0": "Dagger", "god_weapon.weapon": "Dagger"}
    path = filled(values | {"god_weapon.powers": power}, [Parts().blank("bloodlust")])
    assert imported(path)[0].god_weapon.powers == ("offensive_combination",)


def test_a_form_is_read_when_joining_has_lost_the_parents_of_its_fields(filled, imported):
    path = filled({"name": "Ann", "stats.strength": "7"})
    path.write_bytes(re.sub(rb"/Parent \d\d+", lambda found: b"/Parent 99999", path.read_bytes()))
    assert imported(path)[0].stats.strength == 7


def test_a_hidden_field_lies_under_the_whole_form(saved):
    """Or Chromium does not save the last choice from a list."""
    [page] = PdfReader(saved([Parts().blank("3d10")])).pages
    lowest = page.annotations[0].get_object()
    assert (lowest["/Rect"], lowest["/F"]) == (page.mediabox, AnnotationFlag.HIDDEN)


@pytest.mark.parametrize("plan", ["ATT › DEF › INIT · Parade · Feinte", "ATT > DEF > INIT - Parry - Feint"])
def test_a_plan_may_be_copied_from_the_kit(filled, imported, plan):
    [hero] = imported(filled({"name": "Ann", "plan": plan}))
    assert hero.plan.model_dump() == {
        "priority": ("att", "def", "init"),
        "defence": "parry",
        "special": "feint",
    }

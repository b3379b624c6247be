import re
from contextlib import suppress
from itertools import count

import pytest
from pypdf import PdfReader

from desktop_app.campaign.importing import holdings
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.gear import put_away
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.pdf.document import contents_of
from desktop_app.exchange.pdf.importing import GEAR_KEPT
from desktop_app.exchange.tables.choices import Options
from desktop_app.printing.parts import Parts
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.playing import sheet
from tests.printing.reading import page_texts

AWARDS = [{"date": "2020-01-02", "points": 3, "reason": "The bribe"}, {"date": "2020-02-03", "points": 2}]
MARKER = re.compile(r"zq\d+x")


def marked(data, numbers):
    """With a marker in every text that a user may type."""
    if isinstance(data, list):
        return [marked(one, numbers) for one in data]
    if not isinstance(data, dict):
        return data
    texts = {"about", "player", "concept", "gm_notes", "reason", "what", "other_powers", "profession"}
    return {key: f"zq{next(numbers)}x" if key in texts else marked(one, numbers) for key, one in data.items()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_sheets_of_a_pdf_come_back_and_print_the_same(saved, system):
    heroes = list(sample_characters(load_game(system)).values())[:5]
    pages = page_texts(path := saved(Parts().sheets(heroes) * 2))
    back = read_files([path]).characters
    assert [hero.name for hero in back] == [hero.name for hero in heroes]
    assert page_texts(saved(Parts().sheets(back) * 2)) == pages


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_text_is_attached_that_the_page_does_not_show(saved, system):
    game = load_game(system)
    hero = next(one.sheet for one in archetypes(game).values() if one.sheet.weapons)
    effect = {"name": "Keen", "adds": {"init": 1}}
    weapon = hero.weapons[0].model_dump() | {"effects": [effect]}
    hero = put_away(replaced(hero, weapons=[weapon, weapon]), "weapons.0")
    things = [{"name": "Key"}, {"name": "zq900x", "count": 0}]
    hero = replaced(hero, inventory=[*hero.inventory, *things], abilities=[effect], awards=AWARDS)
    more = {
        "tags": ["zq901x"],
        "notes": "Owes [[zq902x|a stranger]]",
        "items": "[[zq903x|A map]]",
        "conditions": [{"effect": effect | {"name": "zq904x", "about": "zq905x"}}],
        "purchases": [{"date": "2020-01-02", "what": "zq906x", "points": 1}],
    }
    hero = parse(game.sheets.model, marked(hero.model_dump(mode="json"), count()) | more)
    [attached] = PdfReader(path := saved(Parts().sheets([hero]))).attachment_list
    carried = set(MARKER.findall(text := attached.content.decode()))
    assert carried == set(MARKER.findall(" ".join(page_texts(path)))) > {"zq904x"}
    assert "2020" not in text


@pytest.mark.parametrize("budget", [0, 50])
def test_the_points_left_come_back(campaign, saved, imported, budget):
    game = load_game("3d10")
    campaign.rules.replace("3d10", rules := game.rules(budget=budget))
    hero = sheet(awards=AWARDS, purchases=[{"date": "2020-03-04", "what": "Blades", "points": 2}])
    [back] = imported(saved(Parts(campaign).sheets([hero])))
    assert points_left(game, back, rules).score.value == points_left(game, hero, rules).score.value


def test_a_name_cannot_break_the_pdf(saved, imported):
    names = ["Zoé (la \\ rousse", "龍", "../Ann)"]
    assert [
        one.name for one in imported(saved(Parts().sheets([sheet(name=name) for name in names])))
    ] == names


def test_last_weeks_pdf_leaves_alone_what_happened_since_and_what_it_does_not_show(campaign, saved, imported):
    figures = {"system": "escapades", "weapons": ["axe"], "notes": "Owes [[The prince|a stranger]]"}
    path = saved(
        Parts().sheets([sheet(**figures, stats={"will": 12}, wounds=1, items="A key", purse={"gold": 9})])
    )
    since = {"wounds": 5, "mana_spent": 2, "conditions": [{"effect": {"name": "Ill"}}], "awards": AWARDS}
    now = put_away(sheet(**figures, **since, gm_notes="Spy", tags=["elf"], approved=True), "weapons.0")
    campaign.characters.add(now)
    assert imported(path, update=True) == [replaced(now, stats={"will": 12})]


@pytest.mark.parametrize(
    ("system", "then", "now"),
    [
        ("3d10", {"weapons": ["dagger"]}, {"weapons": ["sword", "dagger"], "shield": "targe"}),
        ("3d10", {"weapons": ["sword", "dagger"]}, {"weapons": ["dagger"]}),
        ("bloodlust", {}, {"weapons": ["dagger"], "god_weapon": {"weapon": "dagger"}}),
    ],
)
def test_last_weeks_pdf_neither_takes_what_was_bought_nor_brings_back_what_was_sold(
    campaign, saved, imported, system, then, now
):
    path = saved(Parts().sheets([sheet(system=system, player="Ann", **then)]))
    campaign.characters.add(hero := sheet(system=system, **now))
    [notice] = read_files([path], holdings(campaign), Options(update=True)).notices
    assert notice.message == GEAR_KEPT
    assert imported(path, update=True) == [replaced(hero, player="Ann")]


def test_damage_to_an_attached_sheet_is_refused_or_harmless(saved):
    whole = saved(Parts().sheets([sheet(), sheet(name="Ann")])).read_bytes()
    contents, end = contents_of(whole), whole.index(b"/Filespec")
    for place in range(end - 500, end, 7):
        with suppress(Refusal):
            assert contents_of(whole[:place] + b"x" + whole[place + 1 :]) == contents

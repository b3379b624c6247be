"""Cards, encounter sheets, references and logs."""

from functools import partial

import pytest

from desktop_app import translation
from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import changed
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.public import public_log
from desktop_app.core.fight.state import Held
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.printing.encounter import encounter_sheet
from desktop_app.printing.layout import style
from desktop_app.printing.layout.pages import MARGIN, PAPERS
from desktop_app.printing.log import fight_log
from desktop_app.printing.parts import Parts, encounter_part, lay_out
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.preparing import START, THIRD, Prepared
from tests.playing import Evening
from tests.printing.reading import assert_tidy, squeezed, text_areas
from tests.samples import sample_fight

GAME = load_game("3d10")


def foes(game):
    return [sample for sample in sample_characters(game).values() if sample.role == "foe"]


@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("fr", "a4")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_page_of_every_game_is_tidy(qapp, system, language, paper):
    translation.set_language(language)
    game = load_game(system)
    evening = Evening(game)
    evening.resolve()
    cards = lay_out(Parts().cards((foes(game) * 6)[:6]), PAPERS[paper])
    assert len(cards) == 1
    others = [
        Parts().reference(system),
        partial(encounter_sheet, game, "Ambush", evening.fight),
        partial(fight_log, game, "Ambush", evening.log),
    ]
    assert_tidy(cards + lay_out(others, PAPERS[paper]))


def test_cards_go_six_to_a_page(printed):
    pages = printed(Parts().cards([GAME.sheets.model(name="Rat", gm_notes="Secret")] * 7))
    assert [text.count("Rat") for text in pages] == [6, 1]
    assert "Secret" not in pages[0]


def test_a_card_has_the_gms_notes_if_they_are_asked_for(printed):
    (text,) = printed(Parts().cards([GAME.sheets.model(name="Rat", gm_notes="Secret")], gm_notes=True))
    assert "Secret" in text


def test_a_foe_too_large_for_its_card_takes_more(printed):
    name = "Hydra of " + "many " * 22 + "heads"
    (text,) = printed(Parts().cards([GAME.sheets.model(name=name, weapons=["dagger"] * 30)]))
    assert text.count("Dagger") == 30
    assert squeezed(f"{name} (continued)") in squeezed(text)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_encounter_sheet_has_its_texts_waves_and_morale(printed, tmp_path, system):
    with Campaign.create(tmp_path / "road.campaign") as campaign:
        ambush = Prepared(campaign, system)
        ambush.add(START, THIRD)
        with ambush.editing() as editor:
            editor.set_note(ambush.foes[1].entrance, "From the reeds")
            editor.update(ambush.foes[1], flees_below=2)
        campaign.preparing.set_read_aloud(ambush.id, "Loud water")
        campaign.preparing.set_reward(ambush.id, "points", 3)
        text = " ".join(" ".join(printed([encounter_part(campaign, ambush.id)])).split())
    for words in ("Loud water", "3 points each", "Wolf 2 — From the reeds", "flees below 2"):
        assert words in text


def test_an_encounter_sheet_has_the_fight_as_it_stands(printed):
    fight = sample_fight(GAME)
    fight.round = 4
    foe = [fighter for fighter in fight.fighters.values() if not fighter.hero][-1]
    fight.update(foe.id, tactic="careful", effects=(Held(Effect(name="Curse", adds={"att": -2}), 3),))
    fight.give(foe.id, "prone")
    text = " ".join(printed([partial(encounter_sheet, GAME, "Brawl", fight)]))
    assert all(f"{fighter.name} {fighter.side}" in text for fighter in fight.fighters.values())
    assert "Pass 4 Pass 5" in text
    assert squeezed(f"{foe.name}: Careful") in squeezed(text)
    assert squeezed("prone · Curse (−2 ATT, 3 passes left)") in squeezed(text)


def test_a_crowd_flows_over_several_pages(printed):
    fight = sample_fight(GAME)
    model = list(fight.fighters.values())[-1]
    fight.fighters |= {f"x{n}": model._replace(id=f"x{n}", name=f"Extra {n}.") for n in range(80)}
    pages = printed([partial(encounter_sheet, GAME, "Riot", fight)])
    assert "Fighter Side Pass 1" in pages[-1]
    assert all(" ".join(pages).count(f"Extra {n}.") == 2 for n in range(80))


def test_the_reference_follows_the_campaign(printed, tmp_path):
    weapon = GAME.items[0].model
    with Campaign.create(tmp_path / "own.campaign") as campaign:
        campaign.library.add(changed(weapon.builtins()["dagger"], "name", "Moon sickle"))
        campaign.library.delete(weapon, "sarissa")
        campaign.rules.edit("3d10", "budget", 137)
        text = " ".join(printed([Parts(campaign).reference("3d10")]))
    assert "Moon sickle [custom]" in text
    assert "137 points to spend" in text
    assert "Claymore" in text
    assert "Sarissa" not in text


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_page_of_a_reference_ends_on_a_heading(qapp, system):
    for page in lay_out([Parts().reference(system)], PAPERS["letter"]):
        body = [area for area, _ in text_areas(page.content) if area.top() < MARGIN + page.paper.text_height]
        assert max(body, key=lambda area: area.bottom()).height() < 0.7 * style.TITLE.size - 0.1


def test_a_log_spells_out_each_figure_but_not_for_the_players(printed):
    evening = Evening(GAME)
    evening.resolve()
    log = [*evening.log, LogEntry(LogKind.NOTE, "<i>The chief</i> is a spy")]
    whole = " ".join(printed([partial(fight_log, GAME, "Brawl", log)]))
    assert all(squeezed(text) in squeezed(whole) for text in evening.texts(LogKind.BLOW))
    assert "= Highest die" in whole
    assert "<i>The chief</i> is a spy" in whole
    public = " ".join(
        printed([partial(fight_log, GAME, "Brawl", public_log(evening.fight, log), public=True)])
    )
    assert "Pass 1" in public
    assert "Highest die" not in public
    assert "spy" not in public


def test_an_empty_log_says_so(printed):
    assert "Nothing has happened yet." in printed([partial(fight_log, GAME, "Brawl", [])])[0]

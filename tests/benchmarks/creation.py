"""Making a hero beside five others, from the input to the end of the repaint. The rating plays meanwhile."""

import statistics
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import changed
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.builds import dials
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.creation.hero_steps import HeroSteps
from desktop_app.ui.creation.steps import STEPS
from desktop_app.ui.practice.dialog import HeroBout
from tests.benchmarks.measure import Measure
from tests.benchmarks.windows import application, until_painted


def party(campaign, system, size=6):
    game = load_game(system)
    campaign.rules.replace(system, with_usual_limits(game, game.rules()))
    sheets = islice(cycle(one.sheet for one in archetypes(game).values()), size)
    return campaign.characters.add_all(changed(one, "name", f"Hero {n}") for n, one in enumerate(sheets))


def _measures(campaign, system):
    hero_id, page = party(campaign, system)[0], None

    def open_page():
        nonlocal page
        page = HeroSteps(campaign)
        page.resize(1340, 700)
        page.show_character(hero_id)
        page.show()

    yield Measure(f"Open a hero's steps, {system}", until_painted(open_page), "ms", at_most=300)
    opened = [until_painted(page.show_step, kind.key) for kind in STEPS[1:]]
    yield Measure(f"The slowest step to open, {system}", max(opened), "ms", at_most=200)

    game, sheet, rules, _ = page.hero
    page.show_step("fighting")
    path = next(
        one.path for one in dials(game, sheet, rules) if not one.talent and held_at(sheet, one.path) > one.low
    )
    values = [held_at(sheet, path) - 1, held_at(sheet, path)] * 5
    edits = [until_painted(page.step.edit, path, value) for value in values]
    yield Measure(f"Change a figure, {system}", statistics.median(edits), "ms", at_most=100)

    opened = until_painted(lambda: HeroBout(page, sheet, rules).show())
    yield Measure(f"Open a bout, {system}", opened, "ms", at_most=300)
    page.findChild(HeroBout).close()
    page.show_character(None)
    page.close()


def measure():
    application()
    with TemporaryDirectory() as folder:
        for system in SYSTEMS:
            with Campaign.create(Path(folder, f"{system}.campaign")) as campaign:
                yield from _measures(campaign, system)

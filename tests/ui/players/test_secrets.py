"""A marker is planted in every secret. However the GM then plays, nothing for the players holds one.

For a new kind of secret, add a function marked `@secret`. For a new way to reach the players, add its text
to `Table.handed_out`.
"""

import re
from contextlib import suppress
from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.evenings.shared_log import titled_log
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight import rulings
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.sides import FOES, HEROES
from desktop_app.core.forecast.squads import Entrance
from desktop_app.core.journal.facts import Shown
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.core.play.telling import Telling
from desktop_app.exchange.log_text import markdown
from desktop_app.exchange.markdown import stories_as_markdown
from desktop_app.printing.layout.marks import Group, TextLine
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.notebook import handout_part
from desktop_app.printing.output import save_pdf
from desktop_app.printing.parts import Parts, journal_part, lay_out, log_part
from desktop_app.systems import SYSTEMS
from desktop_app.ui.creation.cards import NewHeroDialog
from desktop_app.ui.creation.steps import STEPS
from desktop_app.ui.forms.field_row import EffectList
from desktop_app.ui.players import close_players_screen, players_screen
from desktop_app.ui.players.views import fight_view, party_view
from tests.campaign.playing import Seat, sheet
from tests.playing import next_change
from tests.samples import passages_of

MARKER = re.compile(r"zqx[a-z]*", re.IGNORECASE)
SECRETS = {"prepared": [], "running": [], "finished": []}


def secret(when):
    """Plant this secret once the fight is in that state. The function gets the table, and its own marker."""

    def register(plant):
        SECRETS[when].append(plant)
        return plant

    return register


def marker_of(plant):
    return "Zqx" + plant.__name__.replace("_", "")


@secret("prepared")
def gm_notes(table, marker):
    for key in (*table.heroes, table.foe):
        table.campaign.characters.edit(key, "gm_notes", marker)


@secret("prepared")
def tags(table, marker):
    for key in (*table.heroes, table.foe):
        table.campaign.characters.edit(key, "tags", [marker])


@secret("prepared")
def foe_sheet(table, marker):
    """Its fighters go by other names."""
    table.campaign.characters.rename(table.foe, marker)
    table.campaign.characters.edit(table.foe, "notes", marker)
    for number, one in enumerate(table.fighters(table.foe)):
        table.rule(rulings.Rename(fighter=one.id, name=f"Hooded man {number}"))


@secret("prepared")
def fight_name(table, marker):
    """Its fact is struck out as soon as it has one."""
    table.campaign.encounters.rename(table.id, marker)


@secret("prepared")
def fight_notes(table, marker):
    table.campaign.encounters.write_notes(table.id, marker)
    table.campaign.preparing.set_read_aloud(table.id, marker)
    table.campaign.preparing.set_reward(table.id, "text", marker)


@secret("prepared")
def wave(table, marker):
    table.campaign.preparing.add(table.id, table.new_foe(marker), Entrance(marker, None))
    with table.campaign.preparing.squads(table.id, "Note") as editor:
        editor.set_note(Entrance(marker, None, table.play.fight.waves[0].id), marker)


@secret("prepared")
def plan(table, marker):
    evenings = table.campaign.evenings
    evenings.write(key := evenings.create(marker, table.system), "notes", marker)
    evenings.add(key, table.id)


@secret("prepared")
def scene(table, marker):
    """A page of tonight's plan. All that it has for the players is sent to them."""
    campaign = table.campaign
    stranger = campaign.pages.create("The stranger", f"> [!read]\n> {marker}", marker, [marker])
    campaign.pictures.add(f"{marker}.png", b"a map")
    lines = (
        f"{marker} `test: {marker} 12`\n",
        f"%%\n> [!read]\n> {marker}\n%%\n",
        f"- > [!read]\n  > {marker}\n",
        f"> [!note]\n> {marker}\n",
        f"> [!read] The hall\n> [[The stranger]] waits, %%{marker}%% [[{marker}|smiling]].",
        f"> ![[The stranger]] ![[{marker}.png]] ![[{marker} lost.png]]",
        f"> > [!secret]\n> > {marker}\n>\n> It is cold.",
        marker,
    )
    table.page = campaign.pages.create(marker, "\n".join(lines), marker, [marker])
    campaign.pages.rename(stranger, f"{marker} the prince")
    campaign.evenings.add(table.entry, table.page)
    campaign.evenings.write(table.entry, "text", f"They met [[{marker} the prince|a stranger]].")


@secret("finished")
def shown_scene(table, marker):
    campaign, screen = table.campaign, players_screen(table.campaign)
    campaign.pages.rename(table.page, marker)
    for passage in passages_of(campaign, table.page):
        screen.show_handout(Shown(**passage._asdict()), table.system)
        table.shown += screen.window.text.title, *screen.window.text.leaves, repr(screen.handout)
    campaign.evenings.set_done(table.entry, table.page, tonight())
    close_players_screen(campaign)


@secret("running")
def hidden_fighters(table, marker):
    for side in (marker, FOES):
        [one] = table.recruit(table.new_foe(f"{marker} {len(side)}"), side)
        table.rule(rulings.Arrive(fighters=(one._replace(conditions=frozenset({"hidden"})),)))


@secret("running")
def foe_condition(table, marker):
    effect = {"name": marker, "adds": {"init": 1}}
    table.rule(rulings.GiveEffect(fighter=table.fighters(table.foe)[0].id, effect=effect))


@secret("running")
def note_in_the_log(table, marker):
    table.rule(rulings.Note(text=marker))


@secret("running")
def latecomer(table, marker):
    """It is due in the next round, and is hidden before that."""
    while not table.play.fight.begun:
        table.apply(next_change(table.combat, table.play, table.random))
    [one] = table.recruit(table.new_foe(marker), FOES)
    table.rule(rulings.Arrive(fighters=(one,), now=False))
    for condition in ("distant", "hidden"):
        table.rule(rulings.SetCondition(fighter=one.id, condition=condition))


@secret("finished")
def journal_secret(table, marker):
    table.campaign.evenings.write(table.entry, "secret", marker)


@secret("finished")
def struck_award(table, marker):
    table.campaign.party.award(table.system, table.heroes, 1, marker)
    table.campaign.journal.strike(table.entry, table.campaign.journal.facts(table.entry)[-1].id)


class Table(Seat):
    """Two heroes against two foes, with the players' screen following."""

    def __init__(self, campaign, system, seed):
        self.system = system
        *self.heroes, self.foe = campaign.characters.add_all(
            [sheet(system, "Ann"), sheet(system, "Bob"), sheet(system, "Thug", role="foe")]
        )
        recruits = [*(Recruit(key, HEROES) for key in self.heroes), Recruit(self.foe, FOES, 2)]
        super().__init__(campaign, campaign.encounters.create("Ambush", system, recruits), Random(seed))
        self.telling, self.shown = Telling(self.play), []

    @property
    def entry(self):
        return self.campaign.journal.tonight(self.system)

    @property
    def preview(self):
        return preview_of(self.combat, self.play)

    def log_end(self, amount):
        return self.campaign.encounters.log(self.id)[-amount:]

    def new_foe(self, name):
        return self.campaign.characters.add_all([sheet(self.system, name, role="foe")])[0]

    def recruit(self, character, side):
        return self.campaign.encounters.recruit(self.id, [Recruit(character, side)])

    def fighters(self, character):
        return [one for one in self.play.fight.fighters.values() if one.character == character]

    def apply(self, change):
        super().apply(change)
        self.telling.follow(self.play, change)
        while True:
            self.shown.append(repr(fight_view(self, self.telling)))
            if not self.telling.is_behind:
                return
            self.telling.tell_next()

    def plant(self, when):
        for plant in SECRETS[when]:
            plant(self, marker_of(plant))

    def meddle(self):
        """Any ruling but one that reveals, on anyone."""
        one = self.random.choice(list(self.play.fight.fighters.values()))
        choices = [
            rulings.SetWounds(fighter=one.id, wounds=1),
            rulings.SetCondition(fighter=one.id, condition=self.random.choice(("surprised", "distant"))),
            rulings.GiveEffect(fighter=one.id, effect={"name": "Slow", "adds": {"init": -1}}),
            rulings.Rename(fighter=one.id, name=f"{one.name} II"),
            rulings.Revive(fighter=one.id),
        ]
        if "hidden" in one.conditions:
            choices += [rulings.Remove(fighter=one.id)] * (one.side == FOES)
        with suppress(Refusal):
            self.rule(self.random.choice(choices))

    def play_the_evening(self):
        """Those who were seen all fall, or only the foes do, and the GM stops there."""
        self.plant("prepared")
        self.shown.clear()  # A fight takes the screen at its first die.
        self.step()
        self.plant("running")
        for _ in range(10):
            self.meddle() if self.random.random() < 0.4 else self.step()
        self.shown += self.handed_out(on_paper=False)
        losers = self.random.choice(((FOES,), (FOES, HEROES)))
        for one in self.play.fight.present():
            if one.side in losers:
                self.rule(rulings.SetCondition(fighter=one.id, condition="out"))
        if losers != (FOES,):  # One unseen side is left, to be named the winner.
            for one in self.play.fight.fighters.values():
                if one.side != marker_of(hidden_fighters) and not one.conditions & {"out", "dead", "removed"}:
                    self.rule(rulings.SetCondition(fighter=one.id, condition="out"))
            self.rule(rulings.CallWave(wave=self.play.fight.waves[0].id, when="never"))
        self.rule(rulings.End())
        [fought] = (one for one in self.campaign.journal.facts(self.entry) if one.what.kind == "fight")
        assert not MARKER.search(repr(fought.what.model_dump(exclude={"encounter"})))
        self.campaign.journal.strike(self.entry, fought.id)
        self.campaign.endings.conclude(self.id, Ending(points=2, earners=tuple(self.heroes)))
        self.plant("finished")
        self.rule(rulings.SetCondition(fighter=self.fighters(self.foe)[0].id, condition="dead"))
        self.campaign.encounters.rename(self.id, marker_of(fight_name) + " again")
        self.apply(
            moves.rule_all(self.combat, self.play, [rulings.End(over=False), rulings.End()], self.random)
        )

    def handed_out(self, on_paper=True):
        campaign = self.campaign
        stories = [campaign.journal.story(one.id) for one in campaign.evenings.listing(self.system)]
        yield repr(party_view(campaign, self.system))
        yield markdown(*titled_log(campaign, self.id, public=True))
        yield stories_as_markdown(stories)
        yield from (story.plain_text() for story in stories)
        if on_paper:
            parts = Parts(campaign).sheets([campaign.characters.get(self.heroes[0])])
            parts += log_part(campaign, self.id, public=True), journal_part(campaign, self.entry, self.system)
            parts.append(handout_part(campaign, self.page))
            pages = lay_out(parts, PAPERS["a4"])
            yield from (text for page in pages for text in printed(page.content))
            list(save_pdf(pdf := campaign.path.with_suffix(".pdf"), pages[:1], PAPERS["a4"], "Ann"))
            [attached] = PdfReader(pdf).attachment_list
            yield attached.name + attached.content.decode()

    def kept_by_the_gm(self):
        kinds = self.campaign.collections.values()
        documents = [kind.get(entry.id) for kind in kinds for entry in kind.listing()]
        return repr((documents, self.seen, self.campaign.journal.facts(self.entry)))


def printed(group):
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from printed(mark)
        elif isinstance(mark, TextLine):
            yield mark.paragraph.layout.text()


def on_show(window):
    """Every text that the window shows, or would under the mouse or in a list."""
    QApplication.processEvents()
    roles = (
        Qt.ItemDataRole.DisplayRole,
        Qt.ItemDataRole.ToolTipRole,
        Qt.ItemDataRole.AccessibleDescriptionRole,
    )
    yield from (one.text() for one in window.findChildren(QAction) if one.isVisible())
    for widget in (one for one in (window, *window.findChildren(QWidget)) if one.isVisibleTo(window)):
        yield repr([widget.property(name) for name in ("text", "plainText", "toolTip", "accessibleName")])
        yield repr(vars(widget))  # The figures that it explains, and the fields that it offers.
        if isinstance(widget, QAbstractItemView | QComboBox):
            model = widget.model()
            yield repr([model.index(row, 0).data(role) for row in range(model.rowCount()) for role in roles])
            yield repr(getattr(model, "lines", ""))


def leaks(texts):
    """Each marker found, with some of the text around it."""
    found = (one for text in texts for one in MARKER.finditer(text))
    return {one[0].lower(): one.string[max(0, one.start() - 80) : one.end() + 40] for one in found}


@pytest.mark.parametrize("seed", range(5))
def test_no_secret_is_on_the_screen_on_paper_or_in_a_file(qapp, tmp_path, seed):
    with Campaign.create(tmp_path / "secrets.campaign") as campaign:
        table = Table(campaign, list(SYSTEMS)[seed % len(SYSTEMS)], seed)
        table.play_the_evening()
        texts = [*table.shown, *table.handed_out()]
        assert leaks(texts) == {}
        assert all(
            word in " ".join(texts)
            for word in ("Hooded man", "2 points for Ann", "The stranger waits", "Shown: “The hall”")
        )
        planted = {marker_of(plant).lower() for plants in SECRETS.values() for plant in plants}
        assert leaks([table.kept_by_the_gm()]).keys() == planted


def test_no_secret_shows_in_creation_mode(start, tmp_path):
    with Campaign.create(tmp_path / "secrets.campaign") as campaign:
        table = Table(campaign, "3d10", 0)
        table.play_the_evening()
        for finished in (False, True):  # A paused fight, and one that is still to be carried back.
            other = Seat(campaign, campaign.encounters.duplicate(table.id), Random(1))
            other.step()
            other.rule(rulings.SetWounds(fighter="f1", wounds=2))
            if finished:
                other.rule(rulings.End())
                campaign.journal.strike(table.entry, other.encounter.run)
    window = start(campaign.path).window
    roster, found = window.roster, {}
    pages = [*([entry.id] for entry in roster.model.public()), table.heroes]
    for chosen in (*pages, [campaign.party.stash_id("3d10")]):  # The GM was here first.
        roster.choose(chosen)
    window.menus.creation_mode.trigger()
    found["at once"] = leaks(on_show(window))
    for chosen in pages:
        roster.choose(chosen)
        found[str(chosen)] = leaks(on_show(window))
    for hero in table.heroes:
        window.campaign.characters.edit(hero, "player", "Léa")  # which keeps the sheet as it was
        kept = window.campaign.characters.get(hero).review
        found[f"kept of {hero}"] = leaks([repr(kept)])
    window.menus.table.trigger()
    found["the table"] = leaks(on_show(window))
    found["the cards"] = leaks(on_show(cards := NewHeroDialog(window, window.campaign, "3d10")))
    cards.cards.chosen.emit("knife")
    roster.choose([cards.hero_id])
    for step in STEPS:
        window.pages.currentWidget().show_step(step.key)
        found[step.key] = leaks(on_show(window))
    assert not window.menus.review.isEnabled()
    roster.choose([next(key for key in table.heroes if window.campaign.characters.get(key).awards)])
    window.pages.of("character").header.rested.emit(1)
    found["a rest"] = leaks(on_show(window))
    editors = window.findChildren(EffectList)
    next(one for one in editors if one.isVisible() and one.field.key == "abilities").inventor.click()
    found["a new effect"] = leaks(on_show(dialog := QApplication.activeModalWidget()))
    dialog.reject()
    assert {place: markers for place, markers in found.items() if markers} == {}
    roster.search.setText("zqx")
    assert roster.model.rows == []


def test_the_screen_follows_the_entry_that_it_shows(qapp, tmp_path):
    with Campaign.create(tmp_path / "secrets.campaign") as campaign:
        campaign.party.award("3d10", campaign.characters.add_all([sheet()]), 1, "The bribe")
        screen, journal = players_screen(campaign), campaign.journal
        screen.show_story(entry := journal.tonight("3d10"))
        assert "bribe" in screen.window.text.accessibleDescription()
        journal.strike(entry, journal.facts(entry)[0].id)
        assert "bribe" not in screen.window.text.accessibleDescription()
        campaign.bin.put(entry)
        assert screen.sent == ""
        close_players_screen(campaign)
